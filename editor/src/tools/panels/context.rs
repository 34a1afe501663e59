//! What a panel is given in each frame.

use voidbreaker_engine::balance::Series;
use voidbreaker_engine::files::StoragePath;

use super::command::Command;
use super::file_task::FileTask;
use super::pane::Workspace;
use crate::common::setups::Setups;
use crate::game::playback::{Driver, Playback};
use crate::platform::jobs::Jobs;
use crate::tools::document::Document;

/// What every panel can read, and where it leaves its commands.
pub struct PanelContext<'a> {
    pub document: &'a Document,
    pub playback: &'a Playback,
    /// The setup and bot style chosen in the toolbar, on the document's content. The next run
    /// starts from them.
    pub choices: &'a Series,
    pub workspace: Workspace,
    pub setups: &'a Setups,
    /// The content folder that the editor was started on, unless that was the built-in content.
    pub first_folder: Option<&'a StoragePath>,
    pub save_dir: &'a StoragePath,
    pub jobs: &'a Jobs,
    pub commands: &'a mut Vec<Command>,
}

impl PanelContext<'_> {
    /// Whether a command would do anything now. Buttons for those that would not are greyed out.
    pub fn allows(&self, command: &Command) -> bool {
        let (document, playback) = (self.document, self.playback);
        let can_play_on = !playback.is_replay() && !playback.sim().is_over();
        match command {
            Command::Undo => document.can_undo(),
            Command::Redo => document.can_redo(),
            Command::SaveContent | Command::RevertAll => !document.changes().is_empty(),
            Command::TakeControl => !playback.sim().is_over() && !playback.is_played_by_hand(),
            Command::HandToBot => can_play_on && !matches!(playback.driver(), Some(Driver::Bot(_))),
            Command::Branch => !playback.sim().is_over() && !playback.plays_new_ticks(),
            Command::Mark(None) | Command::AskForPath(FileTask::SaveClip | FileTask::SaveGif) => {
                playback.range().is_some()
            }
            Command::Rerun => playback.origin().is_some(),
            Command::PlayAsRecorded => playback.origin().is_some() && !playback.is_replay(),
            Command::ToggleLoop => playback.timeline().replay().ticks() > 0,
            Command::RestoreEarlier => playback.retry().is_some(),
            Command::StepBack | Command::PlayBackward | Command::PreviousEvent => {
                playback.position() > 0
            }
            Command::NextEvent => !playback.timeline().is_at_end(),
            Command::StepForward => can_play_on || !playback.timeline().is_at_end(),
            Command::ShowWorkspace(workspace) => *workspace != self.workspace,
            _ => true,
        }
    }

    /// Draws a button that issues a command, greyed out while the command would do nothing.
    pub fn command_button(&mut self, ui: &mut egui::Ui, command: Command) -> egui::Response {
        let response = ui.add_enabled(self.allows(&command), egui::Button::new(command.label()));
        self.commands.extend(response.clicked().then_some(command));
        response
    }
}
