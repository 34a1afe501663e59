//! The three jobs, written once over whatever can find candidates.

use std::fmt;

use voidbreaker_engine::math::{Circle, Sweep, Vec2};
use voidbreaker_engine::stress::StressScene;

/// How far [`Query::Nearest`] looks.
pub const NEAREST_RANGE: f32 = 260.0;

/// A question that a spatial index answers. Its time includes bringing the index up to date.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Query {
    /// Every projectile against the enemies along its path.
    Hits,
    /// All enemies that touch.
    Pairs,
    /// The nearest enemy to each projectile.
    Nearest,
}

/// One tick of a scene.
#[derive(Clone, Copy)]
pub struct SceneTick<'a> {
    pub centres: &'a [Vec2],
    pub radii: &'a [f32],
    pub shots: &'a [Sweep],
}

impl<'a> SceneTick<'a> {
    pub fn of(scene: &'a StressScene, number: usize) -> Self {
        Self { centres: &scene.centres[number % 2], radii: &scene.radii, shots: &scene.shots }
    }

    #[inline]
    pub fn enemy(self, index: u32) -> Circle {
        Circle { centre: self.centres[index as usize], radius: self.radii[index as usize] }
    }

    pub fn enemies(self) -> impl Iterator<Item = (u32, Circle)> {
        (0..).zip(
            self.centres.iter().zip(self.radii).map(|(&centre, &radius)| Circle { centre, radius }),
        )
    }

    pub fn shots(self) -> impl Iterator<Item = (u32, Sweep)> {
        (0..).zip(self.shots.iter().copied())
    }
}

/// A count and a fingerprint of everything found, in any order.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Tally {
    count: u64,
    fingerprint: u64,
}

impl Tally {
    #[inline]
    fn add(&mut self, one: u32, other: u32, extra: u32) {
        let mixed = (u64::from(one) << 32 | u64::from(other)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        self.count += 1;
        self.fingerprint = self.fingerprint.wrapping_add(mixed ^ mixed >> 29 ^ u64::from(extra));
    }

    #[inline]
    pub fn hit(&mut self, shot: u32, enemy: u32, distance: f32) {
        self.add(shot, enemy, distance.to_bits());
    }

    #[inline]
    pub fn pair(&mut self, one: u32, other: u32) {
        self.add(one.min(other), one.max(other), 0);
    }

    /// Counts a nearest enemy by its distance, so that either of two equally near enemies is right.
    #[inline]
    pub fn nearest(&mut self, shot: u32, distance_squared: Option<f32>) {
        if let Some(found) =
            distance_squared.filter(|&squared| squared <= NEAREST_RANGE * NEAREST_RANGE)
        {
            self.add(shot, found.to_bits(), 0);
        }
    }

    /// Adds a candidate if it is a hit, by the game's own exact test.
    #[inline]
    pub fn try_hit(&mut self, (shot, sweep): (u32, Sweep), enemy: u32, body: Circle) {
        if let Some(distance) = sweep.distance_to(body) {
            self.hit(shot, enemy, distance);
        }
    }

    #[inline]
    pub fn try_pair(&mut self, (one, body): (u32, Circle), other: u32, other_body: Circle) {
        if body.touches(other_body) {
            self.pair(one, other);
        }
    }
}

impl fmt::Debug for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} found, {:016x}", self.count, self.fingerprint)
    }
}

/// A spatial index, as it is best used.
pub trait Contestant {
    fn run(&mut self, job: Query, tick: SceneTick) -> Tally;
}

/// The box around a circle or a path, a hair wide so that rounding loses nothing at its edge.
#[inline]
pub fn bounds(from: Vec2, to: Vec2, radius: f32) -> [Vec2; 2] {
    const MARGIN: f32 = 0.05;
    [from.min(to) - (radius + MARGIN), from.max(to) + (radius + MARGIN)]
}
