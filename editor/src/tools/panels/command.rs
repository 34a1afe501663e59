//! Everything that a panel, a menu or a shortcut can ask for.

use std::path::PathBuf;

use egui::{Key, KeyboardShortcut, Modifiers};
use voidbreaker_engine::balance::Series;
use voidbreaker_engine::bot::Style;
use voidbreaker_engine::content::{Edit, Path, RowKey};
use voidbreaker_engine::math::Tick;
use voidbreaker_engine::sim::{Entity, Setup};

/// A job that needs a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileTask {
    OpenReplay,
    SaveReplay,
    /// The marked stretch, as a replay that opens there.
    SaveClip,
    SaveGif,
    /// The profiler's frames.
    SaveCapture,
    /// The built-in content has no files to save into, so it is given a folder first.
    SaveContentInto,
}

impl FileTask {
    /// The extension of the file that it writes, if it writes one.
    pub fn saved_extension(self) -> Option<&'static str> {
        match self {
            Self::SaveReplay | Self::SaveClip => Some(voidbreaker_engine::replay::FILE_EXTENSION),
            Self::SaveGif => Some("gif"),
            Self::SaveCapture => Some(crate::common::capture::FILE_EXTENSION),
            Self::OpenReplay | Self::SaveContentInto => None,
        }
    }
}

/// A row to add, and the one that it is a copy of, if any.
#[derive(Clone, PartialEq)]
pub struct NewRow {
    pub key: RowKey,
    pub original: Option<RowKey>,
}

#[derive(Clone, PartialEq)]
pub enum Command {
    Edit(Edit),
    RevertAll,
    /// Lets a person name the row first.
    AskForId(NewRow),
    AddRow(NewRow),
    Undo,
    Redo,
    SaveContent,
    AskForPath(FileTask),
    DoWithPath(FileTask, PathBuf),

    AskForNote,
    AddNote(String),
    RemoveNote(usize),
    AskForReport,
    Report(String),
    /// Plays the inputs of the replay on the edited content.
    Rerun,
    /// Goes back from a fork or a re-run to the replay itself.
    PlayAsRecorded,

    /// A new run with this setup, played by whoever was playing.
    Start(Setup),
    /// The run of a series that has this seed.
    Watch(Box<Series>, u64),
    /// Stores the toolbar's setup under a name.
    SaveSetup(String),
    ForgetSetup(String),
    Restart,
    TakeControl,
    HandToBot,
    SetBotStyle(Style),
    /// Plays on from the cursor, forgetting the rest of the recording.
    Branch,

    TogglePause,
    Pause,
    StepForward,
    StepBack,
    Seek(Tick),
    PlayBackward,
    PreviousEvent,
    NextEvent,
    SetSpeed(f32),
    /// Marks the stretch between two ticks, or nothing.
    Mark(Option<[Tick; 2]>),
    MarkFromHere,
    MarkToHere,
    ToggleLoop,
    /// Ends a loop, and goes back to the run as it was before.
    RestoreEarlier,

    /// Shows a row in the Tuning panel.
    Reveal(RowKey),
    /// Shows a sweep of a field in the Balance panel.
    Sweep(Path),
    Inspect(Entity),
    DismissAlert(usize),
    CopyPath(PathBuf),

    SwitchView,
    ShowSettings,
    ResetLayout,
    ShowKeys,
    Quit,
}

impl Command {
    /// The commands that have a shortcut. One with more modifiers comes first, since egui lets
    /// Shift through.
    pub const WITH_SHORTCUTS: [Self; 18] = [
        Self::AskForPath(FileTask::SaveReplay),
        Self::SaveContent,
        Self::AskForPath(FileTask::OpenReplay),
        Self::Redo,
        Self::Undo,
        Self::Restart,
        Self::HandToBot,
        Self::TogglePause,
        Self::StepForward,
        Self::StepBack,
        Self::MarkFromHere,
        Self::MarkToHere,
        Self::ToggleLoop,
        Self::PlayBackward,
        Self::PreviousEvent,
        Self::NextEvent,
        Self::AskForNote,
        Self::AskForReport,
    ];

    /// Its name in menus and tooltips. Commands that carry a value have none.
    pub fn label(&self) -> &'static str {
        match self {
            Self::RevertAll => "Revert all",
            Self::MarkFromHere => "Mark from here",
            Self::MarkToHere => "Mark to here",
            Self::Mark(None) => "Clear the mark",
            Self::ToggleLoop => "Loop",
            Self::RestoreEarlier => "Back to the earlier run",
            Self::AskForPath(FileTask::SaveClip) => "Export the marked stretch…",
            Self::AskForPath(FileTask::SaveGif) => "Export it as a GIF…",
            Self::AskForNote => "Add a note…",
            Self::AskForReport => "Report a bug…",
            Self::Rerun => "Re-run the inputs on today's data",
            Self::PlayAsRecorded => "Play as recorded",
            Self::PlayBackward => "Play backward",
            Self::PreviousEvent => "Previous event",
            Self::NextEvent => "Next event",
            Self::CopyPath(_) => "Copy the path",
            Self::Undo => "Undo",
            Self::Redo => "Redo",
            Self::SaveContent => "Save content",
            Self::AskForPath(FileTask::OpenReplay) => "Open replay…",
            Self::AskForPath(FileTask::SaveReplay) => "Save replay…",
            Self::AskForPath(FileTask::SaveCapture) => "Save capture…",
            Self::Restart => "Restart",
            Self::TakeControl => "Take control",
            Self::HandToBot => "Hand to the bot",
            Self::Branch => "Play on from here",
            Self::TogglePause => "Play or pause",
            Self::StepForward => "Step forward",
            Self::StepBack => "Step back",
            Self::SwitchView => "Switch between 2D and 3D",
            Self::ShowSettings => "Settings…",
            Self::ResetLayout => "Reset layout",
            Self::ShowKeys => "Keys",
            Self::Quit => "Quit",
            _ => "",
        }
    }

    /// Whether it discards ticks that have been played.
    pub fn replaces_ticks(&self) -> bool {
        matches!(
            self,
            Self::Start(_)
                | Self::Watch(..)
                | Self::Restart
                | Self::Branch
                | Self::ToggleLoop
                | Self::RestoreEarlier
                | Self::Rerun
                | Self::PlayAsRecorded
        )
    }

    pub fn shortcut(&self) -> Option<KeyboardShortcut> {
        let shifted = Modifiers::COMMAND | Modifiers::SHIFT;
        let (modifiers, key) = match self {
            Self::Undo => (Modifiers::COMMAND, Key::Z),
            Self::Redo => (shifted, Key::Z),
            Self::SaveContent => (Modifiers::COMMAND, Key::S),
            Self::AskForPath(FileTask::OpenReplay) => (Modifiers::COMMAND, Key::O),
            Self::AskForPath(FileTask::SaveReplay) => (shifted, Key::S),
            Self::Restart => (Modifiers::COMMAND, Key::R),
            Self::HandToBot => (Modifiers::COMMAND, Key::B),
            Self::TogglePause => (Modifiers::NONE, Key::Space),
            Self::StepForward => (Modifiers::NONE, Key::ArrowRight),
            Self::StepBack => (Modifiers::NONE, Key::ArrowLeft),
            Self::PlayBackward => (Modifiers::NONE, Key::J),
            Self::SwitchView => (Modifiers::NONE, crate::game::input::VIEW_KEY),
            Self::PreviousEvent => (Modifiers::NONE, Key::Comma),
            Self::NextEvent => (Modifiers::NONE, Key::Period),
            Self::AskForNote => (Modifiers::NONE, Key::N),
            Self::AskForReport => (Modifiers::NONE, crate::game::input::REPORT_KEY),
            Self::MarkFromHere => (Modifiers::NONE, Key::I),
            Self::MarkToHere => (Modifiers::NONE, Key::O),
            Self::ToggleLoop => (Modifiers::COMMAND, Key::L),
            _ => return None,
        };
        Some(KeyboardShortcut::new(modifiers, key))
    }
}
