//! Everything that a panel, a menu or a shortcut can ask for.

use std::path::PathBuf;

use egui::{Key, KeyboardShortcut, Modifiers};
use voidbreaker_engine::bot::Style;
use voidbreaker_engine::content::Edit;
use voidbreaker_engine::math::Tick;
use voidbreaker_engine::sim::Setup;

/// A job that needs a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileTask {
    OpenReplay,
    SaveReplay,
    /// The profiler's frames.
    SaveCapture,
    /// The built-in content has no files to save into, so it is given a folder first.
    SaveContentInto,
}

impl FileTask {
    /// The extension of the file that it writes, if it writes one.
    pub fn saved_extension(self) -> Option<&'static str> {
        match self {
            Self::SaveReplay => Some(voidbreaker_engine::replay::FILE_EXTENSION),
            Self::SaveCapture => Some(crate::capture::FILE_EXTENSION),
            Self::OpenReplay | Self::SaveContentInto => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Edit(Edit),
    Undo,
    Redo,
    SaveContent,
    AskForPath(FileTask),
    DoWithPath(FileTask, PathBuf),

    /// A new run with this setup, played by whoever was playing.
    Start(Setup),
    /// A new run with this setup, played by the bot.
    Watch(Setup),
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
    SetSpeed(f32),

    ResetLayout,
    ShowKeys,
    Quit,
}

impl Command {
    /// The commands that have a shortcut. One with more modifiers comes first, since egui lets
    /// Shift through.
    pub const WITH_SHORTCUTS: [Self; 10] = [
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
    ];

    /// Its name in menus and tooltips. Commands that carry a value have none.
    pub fn label(&self) -> &'static str {
        match self {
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
            Self::ResetLayout => "Reset layout",
            Self::ShowKeys => "Keys",
            Self::Quit => "Quit",
            _ => "",
        }
    }

    /// Whether it discards ticks that have been played.
    pub fn replaces_ticks(&self) -> bool {
        matches!(self, Self::Start(_) | Self::Watch(_) | Self::Restart | Self::Branch)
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
            _ => return None,
        };
        Some(KeyboardShortcut::new(modifiers, key))
    }
}

impl super::Workspace<'_> {
    /// Whether a command would do anything now. Buttons for those that would not are greyed out.
    pub fn allows(&self, command: &Command) -> bool {
        let (document, playback) = (self.document, self.playback);
        let can_play_on = !playback.is_opened() && !playback.sim().is_over();
        match command {
            Command::Undo => document.can_undo(),
            Command::Redo => document.can_redo(),
            Command::SaveContent => !document.changes().is_empty(),
            Command::TakeControl => {
                can_play_on && playback.is_live() && !playback.is_played_by_hand()
            }
            Command::HandToBot => can_play_on && playback.is_played_by_hand(),
            Command::Branch => can_play_on && !playback.is_live(),
            Command::StepBack => playback.sim().tick() > 0,
            Command::StepForward => can_play_on || !playback.timeline().is_at_end(),
            _ => true,
        }
    }

    /// A button that issues a command.
    pub fn command_button(&mut self, ui: &mut egui::Ui, command: Command) -> egui::Response {
        let response = ui.add_enabled(self.allows(&command), egui::Button::new(command.label()));
        self.commands.extend(response.clicked().then_some(command));
        response
    }
}
