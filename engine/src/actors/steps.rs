//! Playing a pattern's steps: wait, warn, act, and on to the next.

use super::patterns::{Actor, PatternTurn};
use super::released::finishers;
use crate::content::{Action, Id, Pattern};
use crate::math::{Random, SLACK_TICKS, TICK_SECS};
use crate::world::{CurrentStep, PatternStage, Playhead, Rules, StepCursor, World};

/// Nested repeats with no waits could ask for billions of actions at once. In a tick each pattern
/// can finish one, and all of them together this many more. The rest follow in later ticks.
const MOST_FURTHER_ACTIONS: u32 = 1024;

/// How a pattern stands after a tick.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Played {
    /// It goes on, and the enemy may walk meanwhile.
    Freely,
    /// It goes on, and keeps the enemy from walking.
    Holding,
    ToTheEnd,
}

/// Plays the patterns of one tick.
pub(super) struct Stepper<'r> {
    pub rules: Rules<'r>,
    further_actions_left: u32,
}

impl Playhead {
    /// Whether it is in a stage, and that stage's time is up.
    pub(super) fn is_due(&self, stage: PatternStage) -> bool {
        self.stage == stage && self.secs_left < SLACK_TICKS * TICK_SECS
    }

    /// Whether the enemy must not walk now.
    pub(super) fn holds_owner(&self, current: CurrentStep) -> bool {
        let is_rooting = matches!(
            current.step.action,
            Action::Charge { .. } | Action::Cutter(_) | Action::Rings(_) | Action::Move { .. }
        );
        self.stage == PatternStage::Warning || (self.stage == PatternStage::Acting && is_rooting)
    }

    pub(super) fn enter(&mut self, stage: PatternStage, secs: f32) {
        self.stage = stage;
        self.secs_left += secs;
    }
}

impl<'r> Stepper<'r> {
    pub fn new(rules: Rules<'r>) -> Self {
        Self { rules, further_actions_left: MOST_FURTHER_ACTIONS }
    }

    /// Plays what is due of a pattern whose playhead has had this tick's time taken off. One that
    /// was waiting begins. A stage of no length passes within the tick.
    pub fn play(
        &mut self,
        world: &mut World,
        actor: Actor,
        pattern: Id<Pattern>,
        playhead: &mut Playhead,
        random: &mut Random,
    ) -> Played {
        let (rules, step_secs) = (self.rules, world.player.kit.world_secs(self.rules));
        let Some(current) = playhead.cursor.step_in(rules.content, pattern) else {
            playhead.cursor = StepCursor::default();
            return Played::ToTheEnd;
        };
        if playhead.stage == PatternStage::Waiting {
            playhead.enter(PatternStage::Pausing, current.pause_secs());
        }
        let turn = &mut PatternTurn { world, rules, actor, current, playhead, random };
        while play_action(turn, step_secs) {
            let Some(next) = turn.playhead.cursor.advance(rules.content, pattern) else {
                turn.playhead.cursor = StepCursor::default();
                return Played::ToTheEnd;
            };
            turn.current = next;
            turn.playhead.enter(PatternStage::Pausing, next.pause_secs());
            let Some(left) = self.further_actions_left.checked_sub(1) else { break };
            self.further_actions_left = left;
        }
        if turn.playhead.holds_owner(turn.current) { Played::Holding } else { Played::Freely }
    }
}

/// Plays what is due of the present step, and tells whether its action has ended.
fn play_action(turn: &mut PatternTurn, step_secs: f32) -> bool {
    if turn.playhead.is_due(PatternStage::Pausing) {
        turn.take_aim();
        turn.playhead.enter(PatternStage::Warning, turn.current.warning_secs());
    }
    if turn.playhead.stage == PatternStage::Warning {
        turn.track(step_secs);
    }
    if turn.playhead.is_due(PatternStage::Warning) {
        turn.begin();
        turn.playhead.enter(PatternStage::Acting, turn.current.step.duration_secs);
    }
    let has_ended = turn.playhead.is_due(PatternStage::Acting);
    if has_ended {
        turn.finish();
        finishers::play(turn);
    } else if turn.playhead.stage == PatternStage::Acting {
        turn.sustain(step_secs);
    }
    has_ended
}
