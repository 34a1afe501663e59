//! The patterns under way, and what they do to the player's movement.

use super::{CurrentStep, PatternStage, Performer, Playhead, Rules, World};
use crate::content::Action;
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
    /// Each step that is warning or acting, with who performs it.
    pub(super) fn under_way<'a>(
        &'a self,
        rules: Rules<'a>,
    ) -> impl Iterator<Item = (Performer, &'a Playhead, CurrentStep<'a>)> {
        let is_under_way = |playhead: &Playhead| {
            matches!(playhead.stage, PatternStage::Warning | PatternStage::Acting)
        };
        let performances =
            self.performances.iter().filter(move |performance| is_under_way(&performance.playhead));
        let of_enemies = performances.filter_map(move |performance| {
            let index = self.enemies.index_of(performance.owner)?;
            let routine = self.routine(rules, index, performance.slot)?;
            Some((
                self.enemies.performer(index),
                &performance.playhead,
                routine.choice(performance.choice),
            ))
        });
        let of_shots = (self.aftermaths.iter())
            .filter(move |aftermath| is_under_way(&aftermath.playhead))
            .map(|aftermath| (aftermath.performer, &aftermath.playhead, aftermath.pattern));
        of_enemies.chain(of_shots).filter_map(move |(performer, playhead, pattern)| {
            Some((performer, playhead, playhead.cursor.step_in(rules.content, pattern)?))
        })
    }

    /// The influences on the player, each with whether it has begun or is only announced.
    #[doc(hidden)]
    pub fn influences<'a>(&'a self, rules: Rules<'a>) -> impl Iterator<Item = (Influence, bool)> {
        self.under_way(rules).filter_map(|(performer, playhead, current)| {
            let influence = match current.step.action {
                Action::Invert if !self.player.loadout.has_steady_controls => Influence::Inversion,
                Action::Pull { speed } => Influence::Pull(performer.body.centre, speed),
                _ => return None,
            };
            Some((influence, playhead.stage == PatternStage::Acting))
        })
    }
}
