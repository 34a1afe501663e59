//! Figures that people read: how a run went, and what a weapon does on paper.

use crate::actors::weapons;
use crate::combat::{Power, Side, Source};
use crate::content::{Stats, Weapon};
use crate::math::{Tick, secs_from_ticks};
use crate::world::{Outcome, Phase, Rules, World};

/// What a run has come to. The combat figures are the ledger's.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Summary {
    /// Steps taken.
    pub ticks: Tick,
    /// How it ended, if it has.
    pub outcome: Option<Outcome>,
    /// The latest wave to arrive.
    pub wave: u32,
    /// Waves cleared, plus the share of the present wave's enemies that are dead.
    pub progress: f64,
    /// Points earned.
    pub score: u64,
    /// Enemies killed.
    pub kills: u64,
    /// Bosses among them.
    pub bosses_killed: u32,
    /// The player's trigger pulls.
    pub shots: u64,
    /// The player's hits.
    pub hits: u64,
    /// Health that the player took from enemies, without overkill.
    pub damage_dealt: f64,
    /// Health that the player lost.
    pub damage_taken: f64,
}

impl Summary {
    pub(super) fn of(world: &World) -> Self {
        let (progress, totals) = (&world.progress, world.ledger.totals(Side::Player));
        let arrived = world.enemies.spawned() - progress.spawned_before_wave;
        let share_alive = match progress.phase {
            Phase::Fighting if progress.wave > 0 && arrived > 0 => {
                world.enemies.len() as f64 / f64::from(arrived)
            }
            Phase::Fighting | Phase::Waiting => 0.0,
        };
        Self {
            ticks: world.tick,
            outcome: progress.outcome,
            wave: progress.wave,
            progress: f64::from(progress.wave) - share_alive,
            score: progress.score,
            kills: totals.kills,
            bosses_killed: progress.bosses_killed,
            shots: world
                .player
                .weapons
                .iter()
                .map(|it| world.ledger.shots_of(Source::Weapon(it.weapon)))
                .sum(),
            hits: totals.hits,
            damage_dealt: totals.dealt,
            damage_taken: world.ledger.totals(Side::Enemy).dealt,
        }
    }

    /// The time played.
    pub fn seconds(&self) -> f64 {
        secs_from_ticks(self.ticks)
    }
}

/// What a weapon does on paper, by the same arithmetic as its shots.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct WeaponSheet {
    /// Mean damage of a hit, critical and overcharged ones included.
    pub mean_hit: f32,
    /// Trigger pulls in a second.
    pub shots_per_sec: f32,
    /// Damage in a second to one target that every projectile hits.
    pub damage_per_sec: f32,
    /// How far its projectiles fly.
    pub range: f32,
}

impl WeaponSheet {
    /// The figures of `weapon` for a player with these stats.
    pub fn new(rules: Rules, weapon: &Weapon, stats: &Stats) -> Self {
        let mean = |power: Power| {
            let crit_gain = power.critical(rules.book.combat.round_crits) - power.ordinary();
            power.ordinary() + power.crit_chance * crit_gain
        };
        let power = weapons::power(rules, weapon, stats);
        let overcharged_share =
            weapons::overcharge_period(rules, stats).map_or(0.0, |it| 1.0 / it as f32);
        let mean_hit = mean(power)
            + overcharged_share * (mean(weapons::overcharged(rules, power)) - mean(power));
        let shots_per_sec = 1.0 / stats.interval_secs(weapon);
        let damage_per_sec = mean_hit * stats.projectiles(weapon) as f32 * shots_per_sec;
        Self { mean_hit, shots_per_sec, damage_per_sec, range: stats.range(weapon) }
    }
}
