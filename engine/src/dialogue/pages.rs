//! The pages that lie in the arena. The rules know nothing of them.

use crate::content::{Id, Map, Moment, Scene};
use crate::math::Vec2;
use crate::sim::Sim;

/// The ship picks up a page from this far away.
const REACH: f32 = 42.0;

/// The scenes whose pages lie in the arena.
#[derive(Clone, Debug, Default)]
pub(super) struct Pages {
    scenes: Vec<Id<Scene>>,
    /// The map and the wave that they were laid out for.
    laid_for: Option<(Option<Id<Map>>, u32)>,
}

impl Pages {
    /// Whether a new wave or map has come since they were laid out.
    pub fn are_stale(&self, sim: &Sim) -> bool {
        self.laid_for != Some(occasion(sim))
    }

    /// Lays out the pages of those of the mode's scenes that are in this map and are `wanted`.
    pub fn lay_out(&mut self, sim: &Sim, wanted: impl Fn(Id<Scene>) -> bool) {
        let scenes = sim.rules().mode.dialogue.iter().copied();
        self.scenes = scenes.filter(|&id| place_of(sim, id).is_some() && wanted(id)).collect();
        self.laid_for = Some(occasion(sim));
    }

    pub fn places(&self, sim: &Sim) -> impl Iterator<Item = Vec2> {
        self.scenes.iter().filter_map(move |&id| place_of(sim, id))
    }

    /// The scene of a page that the ship is over.
    pub fn touched(&self, sim: &Sim) -> Option<Id<Scene>> {
        let is_near = |place: Vec2| place.distance(sim.world().player.position) <= REACH;
        self.scenes.iter().copied().find(|&id| place_of(sim, id).is_some_and(is_near))
    }

    pub fn remove(&mut self, scene: Id<Scene>) {
        self.scenes.retain(|&id| id != scene);
    }
}

fn occasion(sim: &Sim) -> (Option<Id<Map>>, u32) {
    (sim.world().terrain.map, sim.world().progress.wave)
}

/// Where a scene's page lies, if it has one in the run's map.
fn place_of(sim: &Sim, scene: Id<Scene>) -> Option<Vec2> {
    let Moment::Page { map, x, y } = sim.content().dialogue[scene].when else { return None };
    (sim.world().terrain.map == Some(map)).then_some(Vec2::new(x, y))
}
