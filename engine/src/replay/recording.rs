//! Everything needed to play a run again.

use std::sync::Arc;

use super::checkpoint::Checkpoint;
use super::{Annotations, Crash, Fault, Panic};
use crate::content::{Content, Edit, Problem, Problems};
use crate::dialogue::{Telling, Transcript};
use crate::math::{Checksum, TICKS_PER_SEC, Tick};
use crate::sim::{Checksums, Setup, Sim};
use crate::world::Input;

/// The longest replay: 12 hours.
pub const MAX_TICKS: Tick = 12 * 60 * 60 * TICKS_PER_SEC;

/// The most live edits in a replay. Dragging a slider for half an hour makes about this many.
pub(super) const MAX_EDITS: usize = 100_000;
pub(super) const MAX_EDITS_IN_A_TICK: usize = 10_000;

/// The most that a replay keeps of its dialogue. A whole run of Story has about a hundredth of it.
pub(super) const MAX_TELLINGS: usize = 10_000;

/// Ticks from one checkpoint to the next.
pub(super) const CHECKPOINT_TICKS: Tick = TICKS_PER_SEC;

/// A recorded run. It carries its own content, so it plays the same whatever is on disk.
#[derive(Clone)]
pub struct Replay {
    pub(super) setup: Setup,
    /// The run at tick 0.
    pub(super) start: Sim,
    /// Input N leads from tick N to tick N + 1.
    pub(super) inputs: Vec<Input>,
    /// The live edits, sorted by tick. The edits of tick N are made together, just before input N.
    pub(super) edits: Vec<(Tick, Vec<Edit>)>,
    /// The checksums of tick 0 and of every [`CHECKPOINT_TICKS`] after it.
    pub(super) checkpoints: Vec<Checkpoint>,
    /// The checksums of the last tick, unless the recording was cut short.
    pub(super) closing: Option<Checksums>,
    /// The version of the program that recorded the run.
    pub(super) build: String,
    /// The number of edits in all ticks, which [`MAX_EDITS`] limits.
    pub(super) edit_count: usize,
    pub(super) annotations: Annotations,
    pub(super) transcript: Vec<(Tick, Telling)>,
    /// The step under way. It is still there afterwards only if the step panicked.
    pub(super) unfinished: Option<(Vec<Edit>, Input)>,
}

impl Replay {
    pub(super) fn new(
        content: Arc<Content>,
        setup: Setup,
        rules_version: u16,
    ) -> Result<Self, Problem> {
        let start = Sim::under_rules(rules_version, content, &setup)?;
        Ok(Self {
            setup,
            checkpoints: vec![Checkpoint::Known(start.checksums())],
            closing: Some(start.checksums()),
            start,
            inputs: Vec::new(),
            edits: Vec::new(),
            build: env!("CARGO_PKG_VERSION").into(),
            edit_count: 0,
            annotations: Annotations::default(),
            transcript: Vec::new(),
            unfinished: None,
        })
    }

    /// The choices made before the run.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The run at tick 0.
    pub fn start(&self) -> &Sim {
        &self.start
    }

    /// The last tick.
    pub fn ticks(&self) -> Tick {
        self.inputs.len() as Tick
    }

    /// The input of the step from `tick` to the next, or `None` if the recording has no such step.
    pub fn input_after(&self, tick: Tick) -> Option<Input> {
        self.inputs.get(tick as usize).copied()
    }

    /// The edits and the input of the step that panicked, if one did.
    pub(super) fn crashed_step(&self) -> Option<&(Vec<Edit>, Input)> {
        self.annotations.crash.as_ref()?.step.as_ref()
    }

    /// The steps that were begun, which counts one that panicked.
    #[doc(hidden)]
    pub fn attempted_ticks(&self) -> Tick {
        self.ticks() + Tick::from(self.crashed_step().is_some())
    }

    /// As [`Self::input_after`], with the input of a step that panicked.
    pub(crate) fn attempted_input_after(&self, tick: Tick) -> Option<Input> {
        let crashed = || self.crashed_step().filter(|_| tick == self.ticks()).map(|step| step.1);
        self.input_after(tick).or_else(crashed)
    }

    /// Each live edit, with the last tick that it did not affect.
    pub fn edits(&self) -> impl Iterator<Item = (Tick, &Edit)> {
        self.edits.iter().flat_map(|(tick, edits)| edits.iter().map(|edit| (*tick, edit)))
    }

    /// Whether any step had a live edit, one that panicked included.
    pub(crate) fn has_edits(&self) -> bool {
        !self.edits.is_empty() || self.crashed_step().is_some_and(|(edits, _)| !edits.is_empty())
    }

    /// Whether the recording was closed, and not cut short by a kill or a crash.
    pub fn is_complete(&self) -> bool {
        self.closing.is_some() && self.annotations.crash.is_none()
    }

    /// The replay's notes, and what else it says about the run.
    #[doc(hidden)]
    pub fn annotations(&self) -> &Annotations {
        &self.annotations
    }

    /// The replay's annotations, for changing them.
    #[doc(hidden)]
    pub fn annotations_mut(&mut self) -> &mut Annotations {
        &mut self.annotations
    }

    /// What was said to the person who played or watched the run as it was recorded. A run with no
    /// window has nothing here.
    #[doc(hidden)]
    pub fn transcript(&self) -> &Transcript {
        &self.transcript
    }

    /// A replay that opens on a stretch of this one, and ends soon after it. It still begins at
    /// tick 0, since a state is only ever reached by playing.
    pub fn clip(&self, [from, to]: [Tick; 2]) -> Self {
        let (mut clip, to) = (self.clone(), to.min(self.ticks()));
        // The clip ends at a checkpoint, so that its closing checksums are recorded ones.
        let end = to.next_multiple_of(CHECKPOINT_TICKS);
        if end < self.ticks() {
            clip.truncate(end);
            clip.closing = clip.checkpoints.last().map(Checkpoint::checksums);
        }
        (clip.annotations.opens_at, clip.annotations.range) =
            (from.min(to), Some([from.min(to), to]));
        clip
    }

    /// Records that a panic ended the run. If a step was under way, its edits and input are kept,
    /// so that verifying can try that step again.
    #[doc(hidden)]
    pub fn record_crash(&mut self, mut panic: Panic) {
        panic.message = panic.message.chars().take(Annotations::MAX_CHARS).collect();
        self.annotations.crash = Some(Crash { panic, step: self.unfinished.take() });
        self.annotations.opens_at = self.ticks();
    }

    /// Records the fault that the run came to, and has the replay open there.
    pub(crate) fn record_fault(&mut self, mut fault: Fault) {
        for text in [&mut fault.subject, &mut fault.detail] {
            *text = text.chars().take(Annotations::MAX_CHARS).collect();
        }
        self.annotations.opens_at = fault.tick;
        self.annotations.fault = Some(fault);
    }

    /// The checksum of the last tick, unless the recording was cut short.
    #[doc(hidden)]
    pub fn closing_checksum(&self) -> Option<Checksum> {
        self.closing.map(|checksums| checksums.combined())
    }

    /// The version of the program that recorded the run, such as `0.1.0`.
    pub fn build(&self) -> &str {
        &self.build
    }

    /// Advances `sim`, a state of this run, by the edits and the input that were recorded for its
    /// tick. At the last tick it does nothing.
    pub fn step(&self, sim: &mut Sim) {
        let tick = sim.tick();
        let Some(&input) = self.inputs.get(tick as usize) else { return };
        if let Ok(index) = self.edits.binary_search_by_key(&tick, |(tick, _)| *tick) {
            sim.edit(&self.edits[index].1).expect("edits are checked when recorded or read");
        }
        sim.step(input);
    }

    /// Whether a step with these edits can follow `tick` within the limits of a replay.
    pub(super) fn check_room(&self, tick: Tick, edits: &[Edit]) -> Result<(), Problem> {
        let later = self.edits.iter().rev().take_while(|&&(made_after, _)| made_after >= tick);
        let count = self.edit_count - later.map(|(_, forgotten)| forgotten.len()).sum::<usize>()
            + edits.len();
        if tick == MAX_TICKS {
            Err(Problem::new("the run has reached the limit of 12 hours"))
        } else if count > MAX_EDITS || edits.len() > MAX_EDITS_IN_A_TICK {
            Err(Problem::new("the run has had more edits than a replay can hold; restart it"))
        } else {
            Ok(())
        }
    }

    /// Makes the edits and takes a step with `sim`, which is at the last tick, and records both.
    pub(super) fn record(
        &mut self,
        sim: &mut Sim,
        edits: &[Edit],
        input: Input,
        take_checkpoint: impl FnOnce(&Sim) -> Checkpoint,
    ) -> Result<(), Problems> {
        self.unfinished = Some((edits.to_vec(), input));
        let stepped = sim.edit(edits).map(|()| sim.step(input));
        self.unfinished = None;
        stepped?;

        if !edits.is_empty() {
            self.edits.push((self.ticks(), edits.to_vec()));
        }
        self.edit_count += edits.len();
        self.inputs.push(input);
        self.closing = None;
        if sim.tick().is_multiple_of(CHECKPOINT_TICKS) {
            self.checkpoints.push(take_checkpoint(sim));
        }
        Ok(())
    }

    /// Forgets everything after `tick`.
    pub(super) fn truncate(&mut self, tick: Tick) {
        self.inputs.truncate(tick as usize);
        self.edits.retain(|(made_after, _)| *made_after < tick);
        self.edit_count = self.edits().count();
        self.annotations.truncate(tick);
        self.transcript.retain(|(told_at, _)| *told_at <= tick);
        self.checkpoints.truncate((tick / CHECKPOINT_TICKS) as usize + 1);
        self.closing = None;
    }
}
