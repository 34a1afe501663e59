//! What a replay says about its run, beyond what is needed to play it.

use serde::{Deserialize, Serialize};

use super::{Fault, Panic};
use crate::content::Edit;
use crate::math::Tick;
use crate::world::Input;

/// Something that a person wrote about a tick.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Note {
    /// The tick that the note is about.
    pub tick: Tick,
    /// The words of the note.
    pub text: String,
}

/// The panic that ended a recording.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Crash {
    /// What the panic said, and where.
    #[serde(flatten)]
    pub panic: Panic,
    /// The edits and the input of the step after the last tick, if that step is what panicked.
    #[serde(default)]
    pub(super) step: Option<(Vec<Edit>, Input)>,
}

/// What a replay says about its run. None of it changes how the run plays.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Annotations {
    /// The notes that people have written, in order of tick.
    pub notes: Vec<Note>,
    /// The tick to show first.
    pub opens_at: Tick,
    /// The first and last tick of the stretch that matters, if one is marked.
    pub range: Option<[Tick; 2]>,
    /// The panic that ended the recording, if one did.
    pub crash: Option<Crash>,
    /// What the run came to, if it is a finding of the search for faults.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fault: Option<Fault>,
    /// Facts about the machine that the run was played on, each as a name and a value.
    pub environment: Vec<(String, String)>,
    /// The last lines of the program's log.
    pub log: Vec<String>,
}

impl Annotations {
    /// The most notes, lines of log or facts that a replay can have.
    const MAX_ENTRIES: usize = 1000;
    /// The most characters in one note, line of log, fact or crash message.
    pub const MAX_CHARS: usize = 10_000;

    /// Adds a note after any others of its tick.
    pub fn add_note(&mut self, note: Note) {
        self.notes.insert(self.notes.partition_point(|other| other.tick <= note.tick), note);
    }

    /// Checks that these annotations are within their limits, and fit a replay that ends at `last`.
    pub(super) fn check(&self, last: Tick) -> Result<(), String> {
        let mut ticks = self
            .notes
            .iter()
            .map(|note| note.tick)
            .chain(self.range.into_iter().flatten())
            .chain(self.fault.iter().map(|fault| fault.tick))
            .chain([self.opens_at]);
        let facts = self.environment.iter().flat_map(|(name, value)| [name, value]);
        let panics = self.crash.iter().map(|crash| &crash.panic);
        let mut texts = self
            .notes
            .iter()
            .map(|note| &note.text)
            .chain(&self.log)
            .chain(facts)
            .chain(self.fault.iter().flat_map(|fault| [&fault.subject, &fault.detail]))
            .chain(panics.clone().map(|panic| &panic.message))
            .chain(panics.flat_map(|panic| &panic.place));
        if self.notes.len().max(self.log.len()).max(self.environment.len()) > Self::MAX_ENTRIES {
            Err(format!("it has more than {} notes or lines of log", Self::MAX_ENTRIES))
        } else if texts.any(|text| text.chars().count() > Self::MAX_CHARS) {
            Err(format!("a note is longer than the limit of {} characters", Self::MAX_CHARS))
        } else if ticks.any(|tick| tick > last) || self.range.is_some_and(|[from, to]| from > to) {
            Err("a note or a mark lies outside the run".into())
        } else {
            Ok(())
        }
    }

    /// Drops whatever concerns the ticks after `last`, and any crash or fault.
    pub(super) fn truncate(&mut self, last: Tick) {
        self.notes.retain(|note| note.tick <= last);
        self.range.take_if(|[_, to]| *to > last);
        (self.opens_at, self.crash, self.fault) = (self.opens_at.min(last), None, None);
    }
}
