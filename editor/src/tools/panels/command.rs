//! Everything that a panel, a menu or a shortcut can ask for.

use std::path::PathBuf;

use egui::{Key, KeyboardShortcut, Modifiers};
use voidbreaker_engine::balance::Series;
use voidbreaker_engine::bot::Style;
use voidbreaker_engine::combat::Hit;
use voidbreaker_engine::content::{Edit, Kind, Path, RowKey};
use voidbreaker_engine::dialogue::Backstory;
use voidbreaker_engine::math::Tick;
use voidbreaker_engine::sim::{Entity, Setup};

use super::file_task::FileTask;
use super::pane::{Pane, Workspace};
use crate::common::page::RunLink;
use crate::common::triage::MarkChange;
use crate::platform::window;

/// A row to add.
#[derive(Clone, PartialEq)]
pub struct NewRow {
    pub key: RowKey,
    /// The row that it is a copy of, if any.
    pub original: Option<RowKey>,
    /// The reference that is to name it, or the list that is to gain an item which does, if it was
    /// asked for from there.
    pub named_at: Option<Path>,
}

impl NewRow {
    /// A row of starting values, with an id for a person to type over.
    pub fn blank(folder: &str, kind: Kind) -> Self {
        let key = RowKey { folder: folder.into(), kind, id: "new".into() };
        Self { key, original: None, named_at: None }
    }
}

/// A request to change the editor. Panels only queue commands, and the editor applies them after it
/// has drawn the frame.
#[derive(Clone, PartialEq)]
pub enum Command {
    Edit(Edit),
    /// Makes all of the edits or none, in the undo step of the drag that is under way.
    EditInGesture(Vec<Edit>),
    /// Makes all of the edits or none, as an undo step of their own.
    EditTogether(Vec<Edit>),
    RevertAll,
    /// Opens a dialog in which a person names a new row before it is added.
    AskForId(NewRow),
    AddRow(NewRow),
    /// Opens a dialog in which a person gives a row another id.
    AskForNewId(RowKey),
    Undo,
    Redo,
    SaveContent,
    /// Edits the content in a folder, or else the built-in content.
    OpenContent(Option<PathBuf>),
    AskForPath(FileTask),
    DoWithPath(FileTask, PathBuf),

    AskForNote,
    AddNote(String),
    RemoveNote(usize),
    AskForReport,
    ReportBug(String),
    /// Plays the inputs of the replay on the edited content.
    Rerun,
    /// Goes back from a fork or a re-run to the replay itself.
    PlayAsRecorded,
    MarkReports(Vec<MarkChange>),
    /// Takes a file or a folder out of the inbox.
    DropReports(PathBuf),
    ListReportsAgain,

    /// Starts a new run with this setup. A person who was playing plays it, and otherwise the bot
    /// does.
    Start(Setup),
    /// Starts a new run that the person plays, and brings the game to the front.
    StartByHand(Setup),
    /// Does the same, as if all of this had been heard and done.
    StartWithBackstory(Setup, Box<Backstory>),
    /// Starts a new run with the card or the weapon of this row.
    Try(RowKey),
    /// Plays on screen the run of a series that has this seed.
    Watch(Box<Series>, u64),
    /// Shows a run of a study, paused at a tick. The toolbar keeps its choices.
    WatchAt(RunLink),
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
    /// Marks the stretch between two ticks. `None` clears the mark.
    Mark(Option<[Tick; 2]>),
    MarkFromHere,
    MarkToHere,
    ToggleLoop,
    /// Ends a loop, and goes back to the run as it was before.
    RestoreEarlier,

    /// Shows a row, or a value within one, in the Tuning panel, and turns the preview to that row.
    Reveal(Path),
    /// Does the same, and leaves the preview on the row that it has.
    ShowForm(Path),
    /// Turns the preview to a row, wherever that panel is.
    Preview(RowKey),
    /// Does the same, and brings the preview to the front.
    OpenInPreview(RowKey),
    /// Moves the preview beside the game, or back among its tabs.
    DockPreview,
    /// Reveals the other end of a reference, and offers the way back.
    Follow {
        from: Path,
        to: Path,
    },
    /// Shows a sweep of a field in the Balance panel.
    Sweep(Path),
    Inspect(Entity),
    /// Goes to the tick of a hit on the player, and inspects whatever dealt it.
    InspectAttacker(Tick, Hit),
    DismissAlert(usize),
    CopyPath(PathBuf),
    /// Puts a command line on the clipboard.
    CopyCommandLine(String),

    ShowWorkspace(Workspace),
    /// Brings a panel to the front, in another workspace if this one lacks it.
    ShowPane(Pane),
    /// Opens the command palette, with the text that has been typed for it already.
    ShowPalette(String),
    SwitchView,
    ShowSettings,
    ResetLayout,
    ShowKeys,
    Quit,
}

impl Command {
    /// The commands whose shortcuts the editor reads. Of two on the same key, the one with Shift
    /// comes first, because egui ignores an extra Shift when it matches a shortcut. The palette comes
    /// before all, since it takes the keys that follow it.
    pub const WITH_SHORTCUTS: [Self; 23] = [
        Self::ShowPalette(String::new()),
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
        Self::ShowWorkspace(Workspace::Game),
        Self::ShowWorkspace(Workspace::Balance),
        Self::ShowWorkspace(Workspace::Story),
        Self::ShowWorkspace(Workspace::Inbox),
    ];

    /// Returns the command's name in menus and tooltips, which is empty for a command that appears
    /// in neither.
    pub fn label(&self) -> &'static str {
        match self {
            Self::RevertAll => "Revert all",
            Self::MarkFromHere => "Mark from here",
            Self::MarkToHere => "Mark to here",
            Self::Mark(None) => "Clear the mark",
            Self::ToggleLoop => "Loop",
            Self::RestoreEarlier => "Back to the earlier run",
            Self::AskForPath(FileTask::SaveClip) => "Export a clip…",
            Self::AskForPath(FileTask::SaveGif) => "Export a GIF…",
            Self::AskForPath(FileTask::SaveTicket) => "Export a ticket…",
            Self::AskForPath(FileTask::AddReports) => "Add reports…",
            Self::ListReportsAgain => "Look again",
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
            Self::AskForPath(FileTask::ImportContent) => "Import content…",
            Self::AskForPath(FileTask::ExportContent) => "Export content…",
            Self::AskForPath(FileTask::OpenReplay) => "Open replay…",
            Self::AskForPath(FileTask::SaveReplay) => "Save replay…",
            Self::AskForPath(FileTask::SaveCapture) => "Save capture…",
            Self::AskForPath(FileTask::OpenCapture) => "Compare with…",
            Self::AskForPath(FileTask::SaveTable(_)) => "Export CSV…",
            Self::AskForPath(FileTask::SavePage(_)) => "Export HTML…",
            Self::AskForPath(FileTask::StudyReplays) => "Add replays…",
            Self::ShowWorkspace(Workspace::Game) => "Game workspace",
            Self::ShowWorkspace(Workspace::Balance) => "Balance workspace",
            Self::ShowWorkspace(Workspace::Story) => "Story workspace",
            Self::ShowWorkspace(Workspace::Inbox) => "Inbox workspace",
            Self::ShowPane(pane) => pane.title(),
            Self::ShowPalette(_) => "Find…",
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
            Self::Quit if window::CAN_CLOSE => "Quit",
            Self::Quit => "Go to the game",
            _ => "",
        }
    }

    /// Whether the command discards ticks that have been played.
    pub fn replaces_ticks(&self) -> bool {
        matches!(
            self,
            Self::Start(_)
                | Self::StartByHand(_)
                | Self::StartWithBackstory(..)
                | Self::OpenContent(_)
                | Self::Try(_)
                | Self::Watch(..)
                | Self::WatchAt(_)
                | Self::Restart
                | Self::Branch
                | Self::ToggleLoop
                | Self::RestoreEarlier
                | Self::Rerun
                | Self::PlayAsRecorded
        )
    }

    /// Whether the command shows an interest in this very run, which should then stay on screen
    /// when it ends. Tuning does not: it needs some run, and any will do.
    pub fn touches_run(&self) -> bool {
        matches!(
            self,
            Self::AskForNote
                | Self::AskForReport
                | Self::TakeControl
                | Self::Branch
                | Self::TogglePause
                | Self::Pause
                | Self::StepForward
                | Self::StepBack
                | Self::Seek(_)
                | Self::PlayBackward
                | Self::PreviousEvent
                | Self::NextEvent
                | Self::Mark(_)
                | Self::MarkFromHere
                | Self::MarkToHere
                | Self::ToggleLoop
                | Self::Inspect(_)
                | Self::InspectAttacker(..)
        )
    }

    /// Returns the command's shortcut as this system writes it, or nothing if it has none.
    pub fn keys_text(&self, ctx: &egui::Context) -> String {
        self.shortcut().map(|keys| ctx.format_shortcut(&keys)).unwrap_or_default()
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
            Self::ShowWorkspace(Workspace::Game) => (Modifiers::COMMAND, Key::Num1),
            Self::ShowWorkspace(Workspace::Balance) => (Modifiers::COMMAND, Key::Num2),
            Self::ShowWorkspace(Workspace::Story) => (Modifiers::COMMAND, Key::Num3),
            Self::ShowWorkspace(Workspace::Inbox) => (Modifiers::COMMAND, Key::Num4),
            Self::ShowPalette(_) => (Modifiers::COMMAND, Key::K),
            Self::ToggleLoop => (Modifiers::COMMAND, Key::L),
            _ => return None,
        };
        Some(KeyboardShortcut::new(modifiers, key))
    }
}
