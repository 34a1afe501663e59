//! The rows that govern one run.

use crate::content::{Content, Director, Mode, ProgressUnit, Rulebook, Scenario};
use crate::math::{Purpose, Random, Vec2};

/// The version of the rules that new runs are played by. `docs/formats.md` says when it goes up,
/// and how the versions differ.
pub const RULES_VERSION: u16 = 2;

/// The rows that govern one run, as they are in this tick.
#[derive(Clone, Copy)]
pub struct Rules<'a> {
    /// All of the content, with the edits made so far.
    #[doc(hidden)]
    pub content: &'a Content,
    /// The mode being played.
    #[doc(hidden)]
    pub mode: &'a Mode,
    /// The mode's rulebook.
    #[doc(hidden)]
    pub book: &'a Rulebook,
    /// The scenario being staged, if any.
    #[doc(hidden)]
    pub scenario: Option<&'a Scenario>,
    /// The seed of all chance in the run.
    pub seed: u64,
    /// The version of the rules. A replay keeps the one that it was recorded with.
    pub version: u16,
    arena: Vec2,
}

impl<'a> Rules<'a> {
    /// The rules of a mode, with no scenario and a seed of 0.
    #[doc(hidden)]
    pub fn of(content: &'a Content, mode: &'a Mode) -> Self {
        Self::staged(content, mode, None, 0, RULES_VERSION)
    }

    pub(crate) fn staged(
        content: &'a Content,
        mode: &'a Mode,
        scenario: Option<&'a Scenario>,
        seed: u64,
        version: u16,
    ) -> Self {
        let book = &content.rulebooks[mode.rulebook];
        let arena = scenario.and_then(|scenario| scenario.arena).unwrap_or(book.arena).into();
        Self { content, mode, book, scenario, seed, version, arena }
    }

    /// The scenario's director, or else the mode's.
    #[doc(hidden)]
    pub fn director(self) -> &'a Director {
        &self.content.directors
            [self.scenario.and_then(|scenario| scenario.director).unwrap_or(self.mode.director)]
    }

    /// By how much the number of the wave, the minute or the lesson rises from one to the next.
    #[doc(hidden)]
    pub fn wave_stride(self) -> u32 {
        match self.director().progress_unit() {
            Some(ProgressUnit::Wave) => self.mode.wave_stride,
            Some(ProgressUnit::Minute | ProgressUnit::Lesson) | None => 1,
        }
    }

    /// The arena's far corner. Its near one is the origin.
    #[inline]
    pub fn arena(self) -> Vec2 {
        self.arena
    }

    /// The nearest place where a body of this radius is wholly inside the arena.
    #[inline]
    pub(crate) fn confine(self, position: Vec2, radius: f32) -> Vec2 {
        let margin = Vec2::splat(radius).min(self.arena() / 2.0);
        position.max(margin).min(self.arena() - margin)
    }

    /// A point on the line that runs `inset` inside the arena's edge.
    pub(crate) fn edge_point(self, inset: f32, random: &mut Random) -> Vec2 {
        let along = random.unit();
        let on_unit_square =
            [[along, 0.0], [along, 1.0], [0.0, along], [1.0, along]][random.index(4)];
        Vec2::splat(inset) + Vec2::from(on_unit_square) * (self.arena() - 2.0 * inset)
    }

    pub(crate) fn random(self, purpose: Purpose, occasion: [u32; 2]) -> Random {
        Random::new(self.seed, purpose, occasion.map(u64::from))
    }
}
