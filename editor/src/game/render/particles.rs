//! Particles. Each follows from its effect's age alone, so they keep no state and scrub both ways.

use egui::Color32;
use voidbreaker_engine::feel::ActiveCue;
use voidbreaker_engine::math::Vec2;

use super::sprite::{Sprite, SpriteShape};

/// Multiplying by this spreads neighbouring numbers evenly. A general hash would cost more than the
/// rest of a spark.
const GOLDEN_RATIO_BITS: u64 = 0x9e37_79b9_7f4a_7c15;

/// A number from 0 to 1 that is fixed for a seed and a part of what it seeds.
#[inline]
pub fn dice(seed: u32, part: u32) -> f32 {
    let key =
        (u64::from(seed) << 32 | u64::from(part)).wrapping_add(1).wrapping_mul(GOLDEN_RATIO_BITS);
    ((key ^ key >> 32).wrapping_mul(GOLDEN_RATIO_BITS) >> 40) as f32 / (1 << 24) as f32
}

/// One effect at one moment of its life, from which its particles are worked out.
#[derive(Clone, Copy)]
pub struct Burst<'a> {
    pub effect: &'a ActiveCue,
    /// How much of the effect's life has passed, from 0 to 1.
    pub progress: f32,
    /// The share of its particles that is drawn.
    pub density: f32,
}

/// One particle: its direction, and two random numbers from 0 to 1 that vary its look.
pub struct Particle {
    pub heading: Vec2,
    pub dice: [f32; 2],
}

impl Burst<'_> {
    /// A number from 0 to 1 that is fixed for one part of the effect.
    fn scatter(self, part: u32) -> f32 {
        dice(self.effect.variation, part)
    }

    /// The progress from 0 to 1, eased so that it is fast at first.
    pub fn eased(self) -> f32 {
        1.0 - self.fade() * self.fade()
    }

    /// The share of the effect's life that is left, from 1 to 0.
    pub fn fade(self) -> f32 {
        1.0 - self.progress
    }

    pub fn ring(self, radius: f32, colour: Color32) -> Sprite {
        Sprite::new(SpriteShape::Ring, self.effect.position, radius, colour).faded(self.fade())
    }

    /// Makes `count` particles, thinned by the density, that head within `half_angle` radians of
    /// `direction`.
    pub fn particles(
        self,
        count: u32,
        direction: Vec2,
        half_angle: f32,
    ) -> impl Iterator<Item = Particle> {
        (0..(count as f32 * self.density).ceil() as u32).map(move |number| Particle {
            heading: Vec2::from_angle((2.0 * self.scatter(3 * number) - 1.0) * half_angle)
                .rotate(direction),
            dice: [1, 2].map(|part| self.scatter(3 * number + part)),
        })
    }

    /// Sparks that fly up to `reach`, and slow as they go.
    pub fn sparks(
        self,
        count: u32,
        direction: Vec2,
        half_angle: f32,
        reach: f32,
        colour: Color32,
    ) -> impl Iterator<Item = Sprite> {
        let fade = self.fade();
        self.particles(count, direction, half_angle).map(move |Particle { heading, dice }| {
            let distance = reach * (0.4 + 0.6 * dice[0]) * (1.0 - fade * fade * fade);
            let (head, length) = (
                self.effect.position + heading * distance,
                (2.0 + (10.0 + 0.08 * reach) * fade).min(distance),
            );
            let hop = 0.8 * reach * dice[1] * self.progress * fade;
            Sprite::trailing(SpriteShape::Streak, head, heading, length, 1.1, colour)
                .raised(hop)
                .faded(fade)
                .glowing(6.0)
        })
    }

    /// A jagged line from the effect's position.
    pub fn lightning(self, to: Vec2, colour: Color32) -> impl Iterator<Item = Sprite> {
        let from = self.effect.position;
        let joints = (from.distance(to) / 22.0).clamp(2.0, 24.0) as u32;
        let sideways = (to - from).normalize_or_zero().perp();
        let joint = move |index: u32| {
            let is_end = index == 0 || index == joints;
            let swerve = if is_end { 0.0 } else { 24.0 * (self.scatter(index) - 0.5) };
            from.lerp(to, index as f32 / joints as f32) + sideways * swerve
        };
        (0..joints).map(move |index| {
            Sprite::between(SpriteShape::Streak, joint(index), joint(index + 1), 1.4, colour)
        })
    }
}
