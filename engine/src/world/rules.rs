//! The rows that govern one run.

use crate::content::{Content, Director, Mode, Scenario};
use crate::math::{Purpose, Random, Vec2};

/// The rows that govern one run, as they are in this tick.
#[derive(Clone, Copy)]
pub struct Rules<'a> {
    /// All rows.
    pub content: &'a Content,
    /// The mode being played.
    pub mode: &'a Mode,
    /// The scenario being staged, if any.
    pub scenario: Option<&'a Scenario>,
    /// The seed of all chance in the run.
    pub seed: u64,
}

impl<'a> Rules<'a> {
    /// The scenario's director, or else the mode's.
    pub fn director(self) -> &'a Director {
        self.scenario.and_then(|it| it.director.as_ref()).unwrap_or(&self.mode.director)
    }

    /// The arena's far corner. Its near one is the origin.
    pub fn arena(self) -> Vec2 {
        self.mode.arena.into()
    }

    /// The nearest place where a body of this radius is wholly inside the arena.
    pub(crate) fn confine(self, position: Vec2, radius: f32) -> Vec2 {
        let margin = Vec2::splat(radius).min(self.arena() / 2.0);
        position.max(margin).min(self.arena() - margin)
    }

    pub(crate) fn random(self, purpose: Purpose, occasion: [u32; 2]) -> Random {
        Random::new(self.seed, purpose, occasion.map(u64::from))
    }
}
