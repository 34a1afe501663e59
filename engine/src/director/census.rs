//! Counting what a director sends, by having it send everything to an empty arena.

use super::conduct::{judge, spawn};
use crate::progression::cards;
use crate::world::{Rules, World};

/// What is sent in one wave or minute. Summons, offspring and the parts of bosses are left out.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct WaveCount {
    /// The wave or the minute, counted from 1.
    pub wave: u32,
    /// How many enemies.
    pub enemies: u32,
    /// Their health in all.
    pub health: f64,
}

/// Gives the count of each wave in turn, as if every enemy died on arriving. It takes no cards,
/// and at a fork that the setup has left open it takes the first stage.
pub struct Census<'a> {
    world: World,
    rules: Rules<'a>,
    count: WaveCount,
}

impl<'a> Census<'a> {
    pub(crate) fn new(world: World, rules: Rules<'a>) -> Self {
        Self { world, rules, count: WaveCount::default() }
    }

    fn play_tick(&mut self) -> WaveCount {
        let (world, rules) = (&mut self.world, self.rules);
        if world.progress.is_at_fork() {
            cards::take(world, rules, 0);
        }
        world.progress.offer.clear();
        world.progress.picks_left = 0;
        world.events.clear();
        spawn(world, rules);
        let enemies = &mut world.enemies;
        let health = enemies.health.iter().map(|health| f64::from(health.current())).sum();
        let count = WaveCount { wave: world.progress.wave, enemies: enemies.len() as u32, health };
        enemies.remove(&Vec::from_iter(0..enemies.len()));
        judge(world, rules);
        count
    }
}

impl Iterator for Census<'_> {
    type Item = WaveCount;

    fn next(&mut self) -> Option<WaveCount> {
        // A director without stages either never ends, or waits for the player.
        while self.rules.director().route().is_some() && self.world.progress.outcome.is_none() {
            let sent = self.play_tick();
            if sent.wave == self.count.wave {
                self.count.enemies += sent.enemies;
                self.count.health += sent.health;
            } else if self.count.wave == 0 {
                self.count = sent;
            } else {
                return Some(std::mem::replace(&mut self.count, sent));
            }
        }
        Some(std::mem::take(&mut self.count)).filter(|count| count.wave > 0)
    }
}
