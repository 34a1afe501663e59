//! A run that can be played on, rewound and branched.

use std::sync::Arc;

use super::checkpoint::Checkpointer;
use super::recording::MAX_TELLINGS;
use super::{Annotations, Chronicle, DEFAULT_KEYFRAME_BYTES, Index, Replay, Verdict};
use crate::content::{Content, Edit, Problem, Problems};
use crate::dialogue::Telling;
use crate::math::Tick;
use crate::sim::{Setup, Sim};
use crate::world::{Input, RULES_VERSION};

/// A recording with a cursor in it. Both a live run and an opened replay are timelines.
#[derive(Clone)]
pub struct Timeline {
    pub(super) replay: Replay,
    pub(super) cursor: Sim,
    pub(super) index: Index,
    checkpointer: Checkpointer,
    /// Whether the recording's end was made here, and not read from a file.
    owns_end: bool,
}

impl Timeline {
    /// A new run, with nothing recorded yet.
    pub fn new(content: Arc<Content>, setup: Setup) -> Result<Self, Problem> {
        Replay::new(content, setup, RULES_VERSION).map(Self::open)
    }

    /// A recorded run, with the cursor at tick 0.
    pub fn open(replay: Replay) -> Self {
        let (cursor, index) =
            (replay.start.clone(), Index::new(&replay.start, DEFAULT_KEYFRAME_BYTES));
        Self { replay, cursor, index, checkpointer: Checkpointer::default(), owns_end: false }
    }

    /// Sets the memory that keyframes may take. With less they are further apart, and seeks slower.
    pub fn limit_keyframes(&mut self, budget_bytes: usize) {
        self.index.keyframes.keep_within(budget_bytes);
    }

    /// The run at the cursor.
    pub fn sim(&self) -> &Sim {
        &self.cursor
    }

    /// What has been recorded. To store it, use [`Self::to_replay`].
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// The recording's annotations, for changing them.
    #[doc(hidden)]
    pub fn annotations_mut(&mut self) -> &mut Annotations {
        &mut self.replay.annotations
    }

    /// Adds to the transcript at the last tick, as far as there is room.
    #[doc(hidden)]
    pub fn transcribe(&mut self, tellings: Vec<Telling>) {
        let (tick, transcript) = (self.replay.ticks(), &mut self.replay.transcript);
        let room = MAX_TELLINGS - transcript.len();
        transcript.extend(tellings.into_iter().take(room).map(|telling| (tick, telling)));
    }

    /// The landmarks and curves of every tick that has been indexed.
    #[doc(hidden)]
    pub fn chronicle(&self) -> &Chronicle {
        &self.index.chronicle
    }

    /// The content at the last indexed tick. It has every row that the chronicle names, which the
    /// cursor's may not: an edit can add rows.
    #[doc(hidden)]
    pub fn latest_content(&self) -> &Content {
        &self.index.content
    }

    /// The tick of every mark, edit and note, and of both ends, in no order.
    #[doc(hidden)]
    pub fn event_ticks(&self) -> impl Iterator<Item = Tick> {
        let marks = self.chronicle().marks.iter().map(|mark| mark.tick);
        let notes = self.replay.annotations.notes.iter().map(|note| note.tick);
        marks
            .chain(self.replay.edits.iter().map(|&(tick, _)| tick))
            .chain(notes)
            .chain([0, self.replay.ticks()])
    }

    /// The keyframes and the chronicle so far. The cursor adds every tick that it passes.
    #[doc(hidden)]
    pub fn index(&self) -> &Index {
        &self.index
    }

    /// Replaces the index with a copy that was extended elsewhere, as on another thread, if that
    /// copy reaches further.
    #[doc(hidden)]
    pub fn adopt(&mut self, index: Index) {
        if index.last_tick() > self.index.last_tick() {
            self.index = index;
        }
    }

    /// Takes over the recording and the index of a copy that was played on elsewhere. The cursor,
    /// the annotations and the transcript stay as they are.
    #[doc(hidden)]
    pub fn adopt_continuation(&mut self, mut further: Self) {
        further.note_closing();
        further.replay.annotations = std::mem::take(&mut self.replay.annotations);
        further.replay.transcript = std::mem::take(&mut self.replay.transcript);
        (self.replay, self.index, self.owns_end) =
            (further.replay, further.index, further.owns_end);
    }

    /// Keeps the checksums of the last tick while the cursor is there. Once it has left, getting
    /// them means playing from a keyframe, which in a horde takes seconds.
    pub(super) fn note_closing(&mut self) {
        if self.owns_end && self.is_at_end() && self.replay.unfinished.is_none() {
            self.replay.closing.get_or_insert_with(|| self.cursor.checksums());
        }
    }

    /// Whether the cursor is at the last recorded tick.
    pub fn is_at_end(&self) -> bool {
        self.cursor.tick() == self.replay.ticks()
    }

    /// Makes the edits, takes a step and records both. Anything recorded after the cursor is
    /// forgotten. Invalid edits change nothing.
    pub fn record(&mut self, edits: &[Edit], input: Input) -> Result<(), Problems> {
        self.replay.check_room(self.cursor.tick(), edits)?;
        if !self.is_at_end() || !self.owns_end {
            self.cursor.content().with_live_edits(edits)?;
            self.branch();
        }
        let mut keyframe = None;
        self.replay.record(&mut self.cursor, edits, input, |sim| {
            let (checkpoint, copy) = self.checkpointer.take(sim);
            keyframe = copy;
            checkpoint
        })?;
        if let Some(copy) = keyframe {
            self.index.keyframes.adopt(copy);
        }
        self.index.observe(&self.cursor);
        Ok(())
    }

    /// Forgets everything recorded after the cursor.
    pub fn branch(&mut self) {
        self.replay.truncate(self.cursor.tick());
        self.index.truncate(&self.cursor);
        self.owns_end = true;
    }

    /// Takes the next recorded step. At the end it does nothing.
    pub fn advance(&mut self) {
        self.replay.step(&mut self.cursor);
        self.index.observe(&self.cursor);
    }

    /// Plays the whole recording against its checksums, and leaves the cursor as far as that came.
    pub fn verify(&mut self) -> Verdict {
        let (verdict, last) = self.replay.verify_watching(|sim| self.index.observe(sim));
        self.cursor = last;
        verdict
    }

    /// Verifies only as far as it takes to check `tick`, and leaves the cursor there. Short of the
    /// end, there is a verdict only if something was wrong.
    #[doc(hidden)]
    pub fn verify_through(&mut self, tick: Tick) -> Option<Verdict> {
        let (verdict, last) = self.replay.verify_through(tick, |sim| self.index.observe(sim));
        self.cursor = last;
        verdict
    }

    /// The recording, ready to store. A live one is closed with the checksums of its last tick; an
    /// opened one stays as it was, even if it was cut short. This works after a step has panicked
    /// too.
    pub fn to_replay(&self) -> Replay {
        let mut replay = self.replay.clone();
        if self.owns_end && replay.closing.is_none() {
            // A step that panicked has left the cursor half way.
            let is_sound = self.is_at_end() && replay.unfinished.is_none();
            let mut last =
                if is_sound { &self.cursor } else { self.index.keyframes.before(replay.ticks()) }
                    .clone();
            while last.tick() < replay.ticks() {
                replay.step(&mut last);
            }
            replay.closing = Some(last.checksums());
        }
        replay
    }
}
