//! What an enemy knows when it moves.

use fearless_simd::f32x8;
use fearless_simd::prelude::*;

use crate::math::wide::Vec2x8;
use crate::math::{Circle, TICK_SECS, Vec2};
use crate::world::{Player, Rules};

/// How far a chaser presses into the player. Any deeper and it would sit behind the muzzle.
const CHASE_OVERLAP: f32 = 2.0;

/// What enemies head for.
pub(super) struct Goals {
    pub player: Circle,
    /// The area from which a decoy draws all but bosses, if there is one.
    lure: Option<Circle>,
}

impl Goals {
    pub fn of(player: &Player, rules: Rules) -> Self {
        Self { player: player.body(rules), lure: player.kit.lure.map(|lure| lure.area) }
    }

    /// The centre of the decoy that draws a body, if one does.
    #[inline]
    pub fn lure_of(&self, body: Circle) -> Option<Vec2> {
        self.lure.filter(|area| area.touches(body)).map(|area| area.centre)
    }

    /// The goal of an enemy that is no boss.
    #[inline]
    pub fn of_body(&self, body: Circle) -> Vec2 {
        self.lure_of(body).unwrap_or(self.player.centre)
    }

    /// [`Self::of_body`], for eight.
    #[inline(always)]
    pub fn of_bodies<S: Simd>(&self, centres: Vec2x8<S>, radii: f32x8<S>) -> Vec2x8<S> {
        let player = Vec2x8::splat(radii.simd, self.player.centre);
        let Some(lure) = self.lure else { return player };
        let (decoy, reach) = (Vec2x8::splat(radii.simd, lure.centre), radii + lure.radius);
        Vec2x8::select((centres - decoy).length_squared().simd_le(reach * reach), decoy, player)
    }
}

/// What an enemy knows when it moves.
pub(super) struct Situation {
    /// From the enemy to its goal: the player, or a lure.
    pub offset: Vec2,
    /// The unit vector to that goal.
    pub toward: Vec2,
    /// The unit vector to the goal, or to the corner of what is in the way.
    pub route: Vec2,
    pub distance: f32,
    /// The distance at which the two bodies touch.
    pub touching_distance: f32,
    pub speed: f32,
    /// The share of any speed, a lunge's too, that the enemy's aura leaves it.
    pub vigour: f32,
    pub step_secs: f32,
}

impl Situation {
    /// The velocity of one who heads for the goal at this speed.
    pub fn chase(&self, speed: f32) -> Vec2 {
        self.route * chasing_speed(speed, self.distance - self.touching_distance)
    }
}

/// A chaser slows so as to stop just inside its goal, when `gap` lies between the two bodies.
#[inline]
pub(super) fn chasing_speed(speed: f32, gap: f32) -> f32 {
    let room = gap + CHASE_OVERLAP;
    // Nearly all are far away, and need no division.
    if room > speed * 2.0 * TICK_SECS { speed } else { speed.min(room.max(0.0) / TICK_SECS) }
}

/// [`chasing_speed`], for eight.
#[inline(always)]
pub(super) fn chasing_speeds<S: Simd>(speeds: f32x8<S>, gaps: f32x8<S>) -> f32x8<S> {
    speeds.min((gaps + CHASE_OVERLAP).max(0.0) / TICK_SECS)
}
