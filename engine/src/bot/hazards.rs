//! What a bot foresees of the map's hazards.

use crate::math::{Rect, Sweep, Vec2};
use crate::world::{Rules, World};

/// The shares of a path between which it is judged. It begins a little way on, so that the way off
/// a hazard is not itself shunned.
const STRETCHES: [[f32; 2]; 3] = [[0.3, 0.55], [0.55, 0.8], [0.8, 1.0]];
/// A hazard that will return within this time counts as there.
const CAUTION_SECS: f32 = 0.5;
/// The gap that a bot leaves between itself and a hazard.
const MARGIN: f32 = 4.0;
/// The cost of a path that touches a hazard, where grazing one threat costs 1.
const TOUCH_COST: f32 = 2.5;
/// The further cost of each unit that its end lies within one, which leads off a wide hazard.
const DEPTH_COST_PER_UNIT: f32 = 0.01;

/// Where the hazards will be during each stretch of a path.
#[derive(Clone, Default)]
pub(super) struct HazardForecast(Box<[Vec<Rect>; STRETCHES.len()]>);

impl HazardForecast {
    /// Looks ahead for paths that take this long.
    pub fn update(&mut self, world: &World, rules: Rules, path_secs: f32) {
        for (rects, [_, end]) in self.0.iter_mut().zip(STRETCHES) {
            let now_and_then =
                [0.0, end * path_secs].map(|secs| world.terrain.hazards_after(rules.content, secs));
            let near = now_and_then
                .into_iter()
                .flatten()
                .filter(|piece| piece.presence.secs_away < CAUTION_SECS);
            rects.clear();
            rects.extend(near.map(|piece| piece.rect));
        }
    }

    /// What the hazards add to the cost of a path.
    pub fn cost(&self, path: Sweep) -> f32 {
        let at = |share: f32| Sweep { length: path.length * share, ..path }.end();
        let is_touched = self.0.iter().zip(STRETCHES).any(|(rects, [from, to])| {
            let stretch = Sweep::between(at(from), at(to), path.start.radius + MARGIN);
            rects.iter().any(|&rect| stretch.distance_to_rect(rect).is_some())
        });
        let depth = |rect: &Rect| {
            (rect.half_size - (path.end() - rect.centre).abs()).max(Vec2::ZERO).min_element()
        };
        let deepest = self.0[STRETCHES.len() - 1].iter().map(depth).fold(0.0, f32::max);
        if is_touched { TOUCH_COST + deepest * DEPTH_COST_PER_UNIT } else { 0.0 }
    }
}
