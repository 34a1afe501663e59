//! A run that can be played on, rewound and branched.

use std::sync::Arc;

use super::keyframes::Keyframes;
use super::{Chronicle, Replay, Verdict};
use crate::content::{Content, Edit, Problem, Problems};
use crate::math::Tick;
use crate::profiling;
use crate::sim::{Setup, Sim};
use crate::world::Input;

/// A recording with a cursor in it. Live runs and opened replays are both this.
#[derive(Clone)]
pub struct Timeline {
    replay: Replay,
    cursor: Sim,
    keyframes: Keyframes,
    chronicle: Chronicle,
    /// The latest tick that the keyframes and the chronicle have seen.
    indexed: Tick,
    /// Whether the recording's end was made here, and not read from a file.
    owns_end: bool,
}

impl Timeline {
    /// A new run, with nothing recorded yet.
    pub fn new(content: Arc<Content>, setup: Setup) -> Result<Self, Problem> {
        Replay::new(content, setup).map(Self::open)
    }

    /// A recorded run, with the cursor at tick 0.
    pub fn open(replay: Replay) -> Self {
        let cursor = replay.start.clone();
        let mut chronicle = Chronicle::default();
        chronicle.observe(cursor.world());
        let keyframes = Keyframes::new(cursor.clone());
        Self { replay, cursor, keyframes, chronicle, indexed: 0, owns_end: false }
    }

    /// The run at the cursor.
    pub fn sim(&self) -> &Sim {
        &self.cursor
    }

    /// What has been recorded. To store it, use [`Self::to_replay`].
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// The landmarks and curves of every tick that the cursor has been through.
    pub fn chronicle(&self) -> &Chronicle {
        &self.chronicle
    }

    /// Whether the cursor is at the last recorded tick.
    pub fn is_at_end(&self) -> bool {
        self.cursor.tick() == self.replay.ticks()
    }

    /// Makes the edits, takes a step and records both. Anything recorded after the cursor is
    /// forgotten. Invalid edits change nothing.
    pub fn record(&mut self, edits: &[Edit], input: Input) -> Result<(), Problems> {
        if !self.is_at_end() {
            self.cursor.content().with_live_edits(edits)?;
            self.branch();
        }
        self.replay.record(&mut self.cursor, edits, input)?;
        self.owns_end = true;
        self.index_cursor();
        Ok(())
    }

    /// Forgets everything recorded after the cursor.
    pub fn branch(&mut self) {
        let tick = self.cursor.tick();
        self.replay.truncate(tick);
        self.keyframes.truncate(tick);
        self.chronicle.truncate(tick);
        self.indexed = tick;
        self.owns_end = true;
    }

    /// Takes the next recorded step. At the end it does nothing.
    pub fn advance(&mut self) {
        if !self.is_at_end() {
            self.replay.step(&mut self.cursor);
            self.index_cursor();
        }
    }

    /// Moves the cursor to `tick`, or to the end if that comes first.
    pub fn seek(&mut self, tick: Tick) {
        self.seek_watching(tick, 0, |_| {});
    }

    /// Seeks, and shows `watch` each of the last `lead_in` ticks up to the destination.
    pub fn seek_watching(&mut self, tick: Tick, lead_in: Tick, mut watch: impl FnMut(&Sim)) {
        profiling::scope!("seek");
        let tick = tick.min(self.replay.ticks());
        let last_unwatched = tick.saturating_sub(lead_in);
        let keyframe = self.keyframes.before(last_unwatched);
        if !(keyframe.tick()..=last_unwatched).contains(&self.cursor.tick()) {
            self.cursor = keyframe.clone();
        }
        while self.cursor.tick() < tick {
            self.advance();
            if self.cursor.tick() > last_unwatched {
                watch(&self.cursor);
            }
        }
    }

    /// Plays the whole recording against its checksums, and leaves the cursor at the end.
    pub fn verify(&mut self) -> Verdict {
        self.cursor = self.replay.start.clone();
        let mut desync = self.replay.desync_at(&self.cursor);
        while !self.is_at_end() {
            self.advance();
            desync = desync.or_else(|| self.replay.desync_at(&self.cursor));
        }
        match desync {
            Some(desync) => Verdict::Desync(desync),
            None if self.replay.is_complete() => Verdict::Verified,
            None => Verdict::Incomplete,
        }
    }

    /// The recording, ready to store. A live one is closed with the checksums of its last tick;
    /// an opened one stays as it was, even if it was cut short.
    pub fn to_replay(&self) -> Replay {
        let mut replay = self.replay.clone();
        if self.owns_end {
            let nearest = self.keyframes.before(replay.ticks());
            let mut last = if self.is_at_end() { &self.cursor } else { nearest }.clone();
            while last.tick() < replay.ticks() {
                replay.step(&mut last);
            }
            replay.closing = Some(last.checksums());
        }
        replay
    }

    fn index_cursor(&mut self) {
        if self.cursor.tick() > self.indexed {
            self.indexed = self.cursor.tick();
            self.keyframes.offer(&self.cursor);
            self.chronicle.observe(self.cursor.world());
        }
    }
}
