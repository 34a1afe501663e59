//! The patterns under way, and what they do to the player's movement.

use super::{PatternStage, Performance, Rules, World};
use crate::content::{Action, Pattern};
use crate::math::Vec2;

/// What a pattern is doing to the player's movement, or is about to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Influence {
    /// Movement is reversed.
    Inversion,
    /// The player is dragged toward a point, at a speed.
    Pull(Vec2, f32),
}

impl World {
    /// Each performance that is warning or acting, with its owner's index and its pattern.
    pub(super) fn under_way<'a>(
        &'a self,
        rules: Rules<'a>,
    ) -> impl Iterator<Item = (&'a Performance, usize, &'a Pattern)> {
        self.performances
            .iter()
            .filter(|performance| performance.stage != PatternStage::Waiting)
            .filter_map(move |performance| {
                let index = self.enemies.index_of(performance.owner)?;
                let (_, routine) = self
                    .enemies
                    .routines(rules, index)
                    .find(|(slot, _)| *slot == performance.slot)?;
                Some((performance, index, &rules.content.patterns[performance.pattern(routine)]))
            })
    }

    /// The influences on the player, each with whether it has begun or is only announced.
    #[doc(hidden)]
    pub fn influences<'a>(&'a self, rules: Rules<'a>) -> impl Iterator<Item = (Influence, bool)> {
        self.under_way(rules).filter_map(|(performance, index, pattern)| {
            let influence = match pattern.action {
                Action::Invert if !self.player.loadout.has_steady_controls => Influence::Inversion,
                Action::Pull { speed } => Influence::Pull(self.enemies.position[index], speed),
                _ => return None,
            };
            Some((influence, performance.stage == PatternStage::Acting))
        })
    }
}
