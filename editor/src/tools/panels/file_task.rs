//! The things to open or save, and what a file dialog must know of each.

use crate::common::recordings::REPLAY_FILES;
use crate::common::{archive, capture};
use crate::platform::file_choice::{FileFilter, Wanted};

/// A panel that shows studies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StudyPanel {
    Balance,
    Lab,
}

/// Something to open or save, for which a person is asked for a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileTask {
    OpenReplay,
    SaveReplay,
    /// Saves the marked stretch as a replay that opens there.
    SaveClip,
    SaveGif,
    /// Saves the run as one HTML page for a bug ticket.
    SaveTicket,
    /// Lists a file or a folder of reports in the Inbox panel.
    AddReports,
    /// Saves the profiler's frames as a `.puffin` file.
    SaveCapture,
    /// Opens a `.puffin` file in the profiler, to compare with.
    OpenCapture,
    /// Saves the figures of a panel's study as CSV.
    SaveTable(StudyPanel),
    /// Saves a panel's study as an HTML page.
    SavePage(StudyPanel),
    /// Opens a folder of replays in the Lab panel.
    StudyReplays,
    /// The built-in content has no files to save into, so it is given a folder first.
    SaveContentInto,
    /// Opens the content of a zip, in a folder of its own.
    ImportContent,
    /// Saves the content as a zip, with the unsaved changes.
    ExportContent,
}

impl FileTask {
    /// Returns the extension of the file that the task writes, or `None` if it opens a file or
    /// fills a folder.
    pub fn saved_extension(self) -> Option<&'static str> {
        match self {
            Self::SaveReplay | Self::SaveClip => Some(voidbreaker_engine::replay::FILE_EXTENSION),
            Self::SaveGif => Some("gif"),
            Self::SaveCapture => Some(capture::FILE_EXTENSION),
            Self::SaveTable(_) => Some(crate::common::csv_file::FILE_EXTENSION),
            Self::SavePage(_) | Self::SaveTicket => Some(crate::common::page::FILE_EXTENSION),
            Self::ExportContent => Some(archive::FILE_EXTENSION),
            Self::OpenReplay
            | Self::OpenCapture
            | Self::StudyReplays
            | Self::AddReports
            | Self::SaveContentInto
            | Self::ImportContent => None,
        }
    }

    /// What a dialog should ask for.
    pub fn wanted(self) -> (Wanted, Option<FileFilter>) {
        const CAPTURES: FileFilter =
            FileFilter { kind: "Capture", extensions: &[capture::FILE_EXTENSION] };
        const ZIPS: FileFilter = FileFilter { kind: "Zip", extensions: &[archive::FILE_EXTENSION] };
        match self {
            Self::OpenReplay => (Wanted::FileToOpen, Some(REPLAY_FILES)),
            Self::OpenCapture => (Wanted::FileToOpen, Some(CAPTURES)),
            Self::ImportContent => (Wanted::FileToOpen, Some(ZIPS)),
            Self::SaveReplay | Self::SaveClip => (Wanted::FileToSave, Some(REPLAY_FILES)),
            Self::ExportContent => (Wanted::FileToSave, Some(ZIPS)),
            Self::SaveCapture
            | Self::SaveGif
            | Self::SaveTicket
            | Self::SaveTable(_)
            | Self::SavePage(_) => (Wanted::FileToSave, None),
            Self::StudyReplays | Self::AddReports => (Wanted::Folder, Some(REPLAY_FILES)),
            Self::SaveContentInto => (Wanted::Folder, None),
        }
    }
}
