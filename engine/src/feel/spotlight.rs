//! Where a boss has lately been, so that the camera can follow it without a jump.

use std::collections::VecDeque;

use crate::math::{Circle, Tick, Vec2};
use crate::world::World;

/// The camera takes this long to take a boss in, to let it go, and to follow one that has jumped.
const EASING_TICKS: Tick = 45;

/// The boss's body at each of the last ticks that had one.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Spotlight {
    sightings: VecDeque<(Tick, Circle)>,
}

impl Spotlight {
    pub fn observe(&mut self, world: &World) {
        self.sightings.retain(|&(tick, _)| tick + EASING_TICKS >= world.tick);
        let boss = world.enemies.boss_index().map(|index| world.enemies.body(index));
        self.sightings.extend(boss.map(|body| (world.tick, body)));
    }

    /// The mean of the boss's body over the time up to `tick_fraction` of the way into `tick`, and the
    /// share of that time for which there was a boss.
    pub fn mean(&self, tick: Tick, tick_fraction: f32) -> Option<(Circle, f32)> {
        let (mut centre, mut radius, mut total) = (Vec2::ZERO, 0.0, 0.0);
        for &(seen, body) in &self.sightings {
            let weight = match tick.saturating_sub(seen) {
                0 => tick_fraction.min(1.0),
                EASING_TICKS => 1.0 - tick_fraction.min(1.0),
                _ => 1.0,
            };
            centre += body.centre * weight;
            radius += body.radius * weight;
            total += weight;
        }
        let body = Circle { centre: centre / total, radius: radius / total };
        (total > 0.0).then_some((body, total / EASING_TICKS as f32))
    }
}
