//! How far a bot has to walk, with the solids in its way.

use crate::math::{Circle, Vec2};
use crate::motion;
use crate::pathfinding::{Pathfinder, Way};
use crate::world::{Rules, Terrain, World};

/// The walks that the player could take from where it is now.
pub(super) struct Walks<'a> {
    terrain: &'a Terrain,
    rules: Rules<'a>,
    player: Circle,
    pathfinder: &'a mut Pathfinder,
}

impl<'a> Walks<'a> {
    pub fn new(world: &'a World, rules: Rules<'a>, pathfinder: &'a mut Pathfinder) -> Self {
        Self { terrain: &world.terrain, rules, player: world.player.body(rules), pathfinder }
    }

    /// Whether the way to a place leads around something.
    pub fn is_roundabout(&mut self, place: Vec2) -> bool {
        let way = self.pathfinder.way(self.terrain, self.rules, self.player, place);
        matches!(way, Way::Round { .. })
    }

    /// The length of the walk to a place, if there is one.
    pub fn length_to(&mut self, place: Vec2) -> Option<f32> {
        // It is measured from the far end, so that one search serves every place.
        let there = Circle { centre: place, ..self.player };
        self.pathfinder.distance(self.terrain, self.rules, there, self.player.centre)
    }

    /// How much each unit walked in a direction shortens the way to a place, from -1 to 1.
    pub fn gain_toward(&mut self, place: Vec2, direction: Vec2) -> f32 {
        /// A longer trial step would pass a narrow door by.
        const TRIAL_LENGTH: f32 = 16.0;
        let Self { terrain, rules, player, .. } = *self;
        let stepped = motion::slide(terrain, rules, player, direction * TRIAL_LENGTH);
        let [now, then] = [player.centre, stepped].map(|centre| {
            self.pathfinder.distance(terrain, rules, Circle { centre, ..player }, place)
        });
        now.zip(then).map_or(0.0, |(now, then)| ((now - then) / TRIAL_LENGTH).clamp(-1.0, 1.0))
    }
}

/// The first of the candidates with the least remoteness. Each comes with a remoteness as the crow
/// flies, and `measure` is asked for the true one only if that could win.
pub(super) fn nearest(
    candidates: impl Iterator<Item = (usize, f32)>,
    mut measure: impl FnMut(usize, f32) -> Option<f32>,
) -> Option<usize> {
    let (mut best, mut least) = (None, f32::INFINITY);
    for (index, at_least) in candidates {
        if at_least < least
            && let Some(remoteness) = measure(index, at_least).filter(|&found| found < least)
        {
            (best, least) = (Some(index), remoteness);
        }
    }
    best
}
