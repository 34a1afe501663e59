//! Random streams that hold no state between ticks.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng as _;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::{Vec2, direction};

/// What a random stream is for. The numbers decide every replay's outcome: never reuse one.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Purpose {
    WaveMix = 1,
    Placement = 2,
    Movement = 3,
    EnemyAttack = 4,
    Crit = 5,
    HealOnKill = 6,
    Cards = 7,
    Bot = 8,
    Stress = 9,
    Drops = 10,
    Traits = 11,
    Routine = 12,
    Cover = 13,
    Loadout = 14,
    Accuracy = 15,
    Band = 16,
    ProcChance = 17,
    ProcAction = 18,
    CardRarity = 19,
    Aftermath = 20,
    Route = 21,
    Encounter = 22,
    Whims = 23,
}

/// The random numbers for one occasion, such as the mix of wave 7.
///
/// Nothing is shared between occasions, so an extra draw for one cannot shift another. That keeps
/// runs paired when a weapon changes, and outcomes independent of the order of visiting.
pub(crate) struct Random(Pcg32);

impl Random {
    pub fn new(seed: u64, purpose: Purpose, occasion: [u64; 2]) -> Self {
        let key = occasion.map(u64::to_le_bytes);
        Self(Pcg32::new(xxh3_64_with_seed(key.as_flattened(), seed), purpose as u64))
    }

    /// Draws uniformly from `0.0..1.0`.
    pub fn unit(&mut self) -> f32 {
        (self.0.next_u32() >> 8) as f32 / (1 << 24) as f32
    }

    pub fn between(&mut self, from: f32, to: f32) -> f32 {
        from + (to - from) * self.unit()
    }

    /// Draws a unit vector, with every direction equally likely.
    pub fn direction(&mut self) -> Vec2 {
        direction(self.unit() * std::f32::consts::TAU)
    }

    /// Draws a point uniformly from the disc of radius 1.
    pub fn in_disc(&mut self) -> Vec2 {
        loop {
            let point = Vec2::new(self.between(-1.0, 1.0), self.between(-1.0, 1.0));
            if point.length_squared() <= 1.0 {
                return point;
            }
        }
    }

    pub fn chance(&mut self, probability: f32) -> bool {
        self.unit() < probability
    }

    /// Draws one of `items` by weight. Returns `None` if no item has a positive weight.
    pub fn weighted<'a, T>(&mut self, items: &'a [T], weight: impl Fn(&T) -> f32) -> Option<&'a T> {
        let mut left = self.unit() * items.iter().map(&weight).sum::<f32>();
        let drawn = items.iter().find(|item| {
            left -= weight(item);
            left < 0.0
        });
        // Rounding can leave a little of the draw over, which goes to the last item with a weight.
        drawn.or_else(|| items.iter().rfind(|item| weight(item) > 0.0))
    }

    /// Draws uniformly from `0..count`.
    pub fn index(&mut self, count: usize) -> usize {
        ((u64::from(self.0.next_u32()) * count as u64) >> 32) as usize
    }
}
