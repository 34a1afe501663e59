//! One file of the inbox, and all that is known of it so far.

use std::collections::BTreeSet;

use voidbreaker_engine::files::{Metadata, StoragePath};
use voidbreaker_engine::math::Tick;
use voidbreaker_engine::replay::{Death, Fault, ReadError, Replay, Synopsis};

use super::{Examination, InboxFile, ReportId, ReportMark};
use crate::common::recordings::{ReplayStatus, any_replays_in, reported_tick};

/// What a quick read of a file gives.
pub struct Skim {
    /// There is none if the file cannot be read at all.
    id: Option<ReportId>,
    synopsis: Result<Synopsis, ReadError>,
}

impl Skim {
    pub fn of(file: &StoragePath) -> Self {
        match Replay::read_bytes(file) {
            Ok(bytes) => Self::of_bytes(&bytes),
            Err(error) => Self { id: None, synopsis: Err(error.into()) },
        }
    }

    /// Skims a file that has been read already.
    pub fn of_bytes(bytes: &[u8]) -> Self {
        Self { id: Some(ReportId::of(bytes)), synopsis: Synopsis::from_bytes(bytes) }
    }
}

/// One file of the inbox.
pub struct ReportFile {
    pub file: StoragePath,
    /// Its size and age when it was listed.
    metadata: Option<Metadata>,
    pub id: Option<ReportId>,
    pub synopsis: Option<Synopsis>,
    pub examination: Option<Examination>,
}

impl ReportFile {
    /// Each replay at or under some paths, once. What cannot be searched is listed as damaged.
    pub fn all_in(sources: &[StoragePath]) -> Vec<Self> {
        let mut listed = BTreeSet::new();
        let reports = sources.iter().flat_map(any_replays_in).map(|found| {
            let (file, cause) =
                found.map_or_else(|(path, cause)| (path, Some(cause)), |file| (file, None));
            let examination =
                cause.map(|cause| Examination::bare(ReplayStatus::Damaged, Some(cause)));
            Self { metadata: file.metadata().ok(), file, id: None, synopsis: None, examination }
        });
        let one_spelling =
            |file: &StoragePath| file.canonical().unwrap_or_else(|_| file.path().into());
        reports.filter(|report| listed.insert(one_spelling(&report.file))).collect()
    }

    /// Whether what is known of this report holds for a later listing of its file. One that could
    /// not be read at all is worth another try.
    pub fn is_unchanged_in(&self, later: &Self) -> bool {
        self.id.is_some() && self.metadata == later.metadata
    }

    /// Whether it is a replay that this build can open, as far as is known.
    pub fn can_be_played(&self) -> bool {
        self.synopsis.is_some() && self.status() != Some(ReplayStatus::Damaged)
    }

    /// Whether it has yet to be skimmed.
    pub fn is_unread(&self) -> bool {
        self.synopsis.is_none() && self.examination.is_none()
    }

    pub fn take_in(&mut self, Skim { id, synopsis }: Skim) {
        self.id = id;
        match synopsis {
            Ok(synopsis) => self.synopsis = Some(synopsis),
            Err(error) => self.examination = Some(Examination::of_unreadable(&error)),
        }
    }

    pub fn status(&self) -> Option<ReplayStatus> {
        self.examination.as_ref().map(|examination| examination.status)
    }

    pub fn mark(&self, marks: &InboxFile) -> ReportMark {
        self.id.as_ref().map_or(ReportMark::New, |id| marks.mark_of(id))
    }

    pub fn build(&self) -> Option<&str> {
        Some(&self.synopsis.as_ref()?.build)
    }

    /// The mode's id, without its folder.
    pub fn mode(&self) -> Option<&str> {
        self.synopsis.as_ref()?.setup.mode.rsplit('.').next()
    }

    /// The tick that the report is about.
    pub fn tick(&self) -> Option<Tick> {
        self.synopsis.as_ref().map(|synopsis| reported_tick(&synopsis.annotations, synopsis.ticks))
    }

    /// All that people have written in it, nearest to its tick first.
    pub fn notes(&self) -> Vec<&str> {
        let mut notes =
            Vec::from_iter(self.synopsis.iter().flat_map(|synopsis| &synopsis.annotations.notes));
        notes.retain(|note| !note.text.is_empty());
        notes.sort_by_key(|note| self.tick().map(|tick| tick.abs_diff(note.tick)));
        notes.into_iter().map(|note| &*note.text).collect()
    }

    /// Whether it ended in a crash, even one that playing it does not repeat.
    pub fn has_crashed(&self) -> bool {
        self.synopsis.as_ref().is_some_and(|synopsis| synopsis.annotations.crash.is_some())
    }

    pub fn death(&self) -> Option<&Death> {
        self.examination.as_ref()?.death.as_ref()
    }

    /// The crash that this build meets in it, or else the fault or the crash that it records.
    pub fn fault(&self) -> Option<Fault> {
        let repeated = self.examination.as_ref().and_then(|examination| examination.crash.clone());
        repeated.or_else(|| {
            let Synopsis { annotations, ticks, .. } = self.synopsis.as_ref()?;
            let crashed = || Some(Fault::of_panic(&annotations.crash.as_ref()?.panic, *ticks));
            annotations.fault.clone().or_else(crashed)
        })
    }

    /// What the program has to say about it: the detail of a fault, or why it does not verify.
    pub fn remark(&self) -> Option<String> {
        self.fault()
            .map(|fault| fault.detail)
            .or_else(|| self.examination.as_ref()?.message.clone())
    }
}
