//! Where a pattern has got to.

use crate::content::{Action, Content, Id, Pattern, Step};
use crate::math::{Digest, Vec2};

/// What a pattern is doing. The numbers are in checksums.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PatternStage {
    /// Its routine is waiting to begin it.
    Waiting = 0,
    Warning = 1,
    Acting = 2,
    /// A step, or a round of one, is waiting for its turn.
    Pausing = 3,
}

/// One playing of a pattern.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Playhead {
    pub stage: PatternStage,
    /// The time left in this stage. It goes below zero and carries over, so that quick patterns
    /// keep their rate.
    pub secs_left: f32,
    /// The direction that the step is aimed in.
    pub heading: Vec2,
    /// Where a `Move` ends.
    pub goal: Vec2,
    /// How often the routine has played a pattern to its end.
    pub times_done: u32,
    /// Rings sent, or hits landed, in the present action.
    pub blows: u16,
    pub cursor: StepCursor,
}

impl Playhead {
    pub fn new(heading: Vec2) -> Self {
        let (secs_left, goal, times_done, blows, cursor) = Default::default();
        Self { stage: PatternStage::Waiting, secs_left, heading, goal, times_done, blows, cursor }
    }

    /// Hashes the playhead, with the `choice` of its routine where release 0.1.0 had that.
    pub fn digest(&self, choice: u16, digest: &mut Digest) {
        let Self { stage, secs_left, heading, goal, times_done, blows, cursor } = *self;
        digest.int(stage as u8).float(secs_left).vector(heading).int(times_done);
        digest.unless_zero("choice", [choice.into(), blows.into()]);
        digest.unless_zero("goal", goal.to_array()).unless_zero("depth", [cursor.depth.into()]);
        for Nesting { step, round } in cursor.levels {
            digest.unless_zero("step", [step.into(), round.into()]);
        }
    }
}

/// A place among the steps of a pattern and of those that it plays. It holds only indices, so an
/// edit can never leave it in a pattern that its step no longer plays.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct StepCursor {
    levels: [Nesting; Pattern::MOST_NESTED],
    /// The index of the innermost level in use.
    depth: u8,
}

#[derive(Clone, Copy, Debug, Default)]
struct Nesting {
    step: u16,
    round: u16,
}

/// Names one step of one pattern.
#[derive(Clone, Copy, Debug)]
pub(crate) struct StepId {
    pub pattern: Id<Pattern>,
    pub index: u16,
}

impl StepId {
    /// The step, unless an edit has removed it.
    pub fn find(self, content: &Content) -> Option<&Step> {
        content.patterns[self.pattern].steps.get(usize::from(self.index))
    }

    pub fn digest(self, content: &Content, digest: &mut Digest) {
        digest.int(content.patterns.fingerprint(self.pattern));
        digest.unless_zero("step", [self.index.into()]);
    }
}

/// The step that a cursor is at, with what the repeats so far have added to it.
#[derive(Clone, Copy)]
pub(crate) struct CurrentStep<'a> {
    pub id: StepId,
    pub step: &'a Step,
    is_first_round: bool,
    pub turn_radians: f32,
    pub added_speed: f32,
    added_directions: i32,
}

impl CurrentStep<'_> {
    pub fn pause_secs(&self) -> f32 {
        let repeat = self.step.repeat.filter(|_| !self.is_first_round);
        repeat.map_or(self.step.wait_secs, |repeat| repeat.every_secs)
    }

    pub fn warning_secs(&self) -> f32 {
        if self.is_first_round { self.step.warning_secs } else { 0.0 }
    }

    /// The directions of a `Shoot` whose row has this many.
    pub fn directions(&self, written: u32) -> u32 {
        written.saturating_add_signed(self.added_directions).clamp(1, 64)
    }
}

impl StepCursor {
    /// The step that the cursor is at in `root`, unless the pattern is over or has been cut short.
    pub fn step_in(self, content: &Content, root: Id<Pattern>) -> Option<CurrentStep<'_>> {
        let (mut pattern, mut current) = (Some(root), None);
        let (mut turn_radians, mut added_speed, mut added_directions) = (0.0, 0.0, 0);
        for &Nesting { step: index, round } in &self.levels[..=self.depth.into()] {
            let id = StepId { pattern: pattern?, index };
            let step = id.find(content)?;
            if let Some(repeat) = step.repeat {
                turn_radians += repeat.turn_radians * f32::from(round);
                added_speed += repeat.add_speed * f32::from(round);
                added_directions += repeat.add_directions * i32::from(round);
            }
            pattern = if let Action::Play { pattern } = step.action { Some(pattern) } else { None };
            let is_first_round = round == 0;
            current = Some(CurrentStep {
                id,
                step,
                is_first_round,
                turn_radians,
                added_speed,
                added_directions,
            });
        }
        current
    }

    /// Goes on to what follows the present action, and returns that unless the pattern is over.
    pub fn advance<'a>(
        &mut self,
        content: &'a Content,
        root: Id<Pattern>,
    ) -> Option<CurrentStep<'a>> {
        if let Action::Play { .. } = self.step_in(content, root)?.step.action {
            self.depth += 1;
        } else {
            self.finish_round(content, root);
        }
        loop {
            let next = self.step_in(content, root);
            if next.is_some() || self.depth == 0 {
                return next;
            }
            self.levels[usize::from(self.depth)] = Nesting::default();
            self.depth -= 1;
            self.finish_round(content, root);
        }
    }

    fn finish_round(&mut self, content: &Content, root: Id<Pattern>) {
        let rounds = self.step_in(content, root).map_or(0, |current| current.step.rounds());
        let level = &mut self.levels[usize::from(self.depth)];
        level.round += 1;
        if u32::from(level.round) >= rounds {
            *level = Nesting { step: level.step + 1, round: 0 };
        }
    }
}
