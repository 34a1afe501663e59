//! Adding up the ticks of a wave, a boss fight or a phase.

use crate::balance::Spread;
use crate::lab::{Episode, EpisodeEnd};
use crate::math::{Tick, secs_from_ticks};

/// What one tick adds to each episode that is under way.
#[derive(Clone, Copy)]
pub(super) struct TickShare {
    pub tick: Tick,
    /// The enemies alive, unless the game was halted for cards.
    pub enemies_alive: Option<u32>,
    pub is_fighting: bool,
    pub damage_taken: f64,
    pub damage_dealt: f64,
}

/// An episode that is under way.
#[derive(Default)]
pub(super) struct Meter {
    first_tick: Tick,
    last_tick: Tick,
    /// The enemies alive in each tick of play.
    crowds: Vec<u32>,
    fighting_ticks: Tick,
    damage_taken: f64,
    damage_dealt: f64,
    healths: Vec<f32>,
}

impl Meter {
    /// The meter of an episode that begins in this tick.
    pub fn starting_at(tick: Tick) -> Self {
        Self { first_tick: tick, last_tick: tick, ..Self::default() }
    }

    /// The meter of a fight against one enemy, which has this much health to lose.
    pub fn against(health: f32, tick: Tick) -> Self {
        Self { healths: vec![health], ..Self::starting_at(tick) }
    }

    pub fn add_enemy(&mut self, health: f32) {
        self.healths.push(health);
    }

    pub fn forget_enemies(&mut self) {
        self.healths.clear();
    }

    pub fn add(&mut self, share: TickShare) {
        self.last_tick = share.tick;
        self.crowds.extend(share.enemies_alive);
        self.fighting_ticks += Tick::from(share.is_fighting && share.enemies_alive.is_some());
        self.damage_taken += share.damage_taken;
        self.damage_dealt += share.damage_dealt;
    }

    pub fn close(self, end: EpisodeEnd) -> Episode {
        let crowds = Spread::of(self.crowds.iter().map(|&crowd| crowd.into()));
        let health = self.healths.iter().fold(0.0, |sum, &health| sum + f64::from(health));
        Episode {
            first_tick: self.first_tick,
            last_tick: self.last_tick,
            secs: secs_from_ticks(self.crowds.len() as Tick),
            enemies_alive: crowds.map_or(0.0, |crowds| crowds.median),
            damage_taken: self.damage_taken,
            damage_per_sec: self.damage_dealt / secs_from_ticks(self.fighting_ticks.max(1)),
            enemy_health: health / self.healths.len().max(1) as f64,
            end,
        }
    }
}
