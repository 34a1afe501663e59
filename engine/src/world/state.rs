//! The whole state, and the few operations that span its parts.

use super::{Enemies, Event, Player, Progress, Projectiles, Rules};
use crate::combat::{Health, Hit, Ledger, Side, Strike, Target};
use crate::content::{Enemy, Id};
use crate::math::{Tick, Vec2};

/// Everything that a tick changes.
#[derive(Clone, Debug)]
pub struct World {
    /// Steps taken so far.
    pub tick: Tick,
    /// The player.
    pub player: Player,
    /// The enemies.
    pub enemies: Enemies,
    /// What each source has dealt.
    pub ledger: Ledger,
    /// Wave, score, cards on offer and outcome.
    pub progress: Progress,
    /// What happened in the step that led here.
    pub events: Vec<Event>,
    projectiles: [Projectiles; 2],
}

impl World {
    pub(crate) fn new(player: Player, seed: u64) -> Self {
        Self {
            tick: 0,
            player,
            enemies: Enemies::default(),
            ledger: Ledger::new(seed),
            progress: Progress::default(),
            events: Vec::new(),
            projectiles: Default::default(),
        }
    }

    /// The projectiles that one side fired.
    pub fn projectiles(&self, side: Side) -> &Projectiles {
        &self.projectiles[side as usize]
    }

    pub(crate) fn projectiles_mut(&mut self, side: Side) -> &mut Projectiles {
        &mut self.projectiles[side as usize]
    }

    /// Notes where everything is, so that a picture can be drawn between two ticks.
    pub(crate) fn remember_positions(&mut self) {
        self.player.previous_position = self.player.position;
        self.enemies.previous_position.copy_from_slice(&self.enemies.position);
        for pool in &mut self.projectiles {
            pool.previous_position.copy_from_slice(&pool.position);
        }
    }

    pub(crate) fn spawn_enemy(
        &mut self,
        rules: Rules,
        kind: Id<Enemy>,
        at: Vec2,
        warp_in_secs: f32,
    ) {
        let row = &rules.content.enemies[kind];
        let added_health = if row.fixed_health { 0.0 } else { self.progress.difficulty.health };
        let health = Health::full(row.health + added_health, row.indestructible);
        self.enemies.spawn(kind, rules.confine(at, row.radius), health, warp_in_secs);
    }

    /// Takes a strike to the damage door, and reports it if it lands.
    pub(crate) fn strike(&mut self, rules: Rules, target: Target, strike: Strike) -> Option<Hit> {
        let (health, position, is_invulnerable) = match target {
            Target::Player => {
                let is_invulnerable = self.player.invulnerability.is_running()
                    || rules.scenario.is_some_and(|scenario| scenario.invulnerable);
                (&mut self.player.health, self.player.position, is_invulnerable)
            }
            Target::Enemy(id) => {
                let index = self.enemies.index_of(id)?;
                let is_warping_in = self.enemies.warp_in[index].is_running();
                (&mut self.enemies.health[index], self.enemies.position[index], is_warping_in)
            }
        };
        let hit =
            self.ledger.resolve(&rules.mode.combat, strike, target, health, is_invulnerable)?;
        if target == Target::Player && hit.dealt > 0.0 {
            self.player.make_invulnerable(rules.mode.player.mercy_secs);
        }
        self.events.push(Event::Hit { hit, position });
        Some(hit)
    }

    pub(crate) fn is_alive(&self, target: Target) -> bool {
        match target {
            Target::Player => !self.player.health.is_dead(),
            Target::Enemy(id) => {
                self.enemies.index_of(id).is_some_and(|index| !self.enemies.health[index].is_dead())
            }
        }
    }

    pub(crate) fn heal_player(&mut self, amount: f32) {
        let amount = self.player.health.heal(amount);
        if amount > 0.0 {
            self.events.push(Event::Healed { position: self.player.position, amount });
        }
    }
}
