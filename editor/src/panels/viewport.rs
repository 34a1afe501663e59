//! The game, with a line that says who is playing.

use egui::{Align2, Color32, Ui, vec2};

use super::{Command, FileTask, Workspace};
use crate::input::Controls;
use crate::play::{self, Canvas};
use crate::theme;

pub fn viewport_ui(ui: &mut Ui, workspace: &mut Workspace, controls: &mut Controls) {
    let playback = workspace.playback;
    let game = play::game_ui(ui, playback, controls);
    let canvas = Canvas::new(ui, game.rect);
    if game.wants_pause {
        workspace.commands.push(Command::Pause);
    }

    let can_take_control = workspace.allows(&Command::TakeControl);
    let can_resume =
        playback.is_played_by_hand() && playback.is_paused && !playback.sim().is_over();
    if game.is_clicked && (can_take_control || can_resume) {
        workspace.commands.push(Command::TakeControl);
    }
    if can_take_control {
        hint(&canvas, "The bot is playing. Click to take control.", theme::ACCENT);
    } else if can_resume {
        hint(&canvas, "Paused. Click to play.", theme::ACCENT);
    }

    let buttons = [
        ("Play again", &Command::Restart),
        ("Save replay", &Command::AskForPath(FileTask::SaveReplay)),
    ];
    let buttons = if playback.is_opened() { &[][..] } else { &buttons };
    workspace.commands.extend(play::results_ui(&canvas, playback, "", buttons).cloned());
    play::speech_over(&canvas, playback, controls);
}

fn hint(canvas: &Canvas, text: &str, colour: Color32) {
    let galley = canvas.painter.layout_no_wrap(text.into(), theme::text_font(11.5), colour);
    let rect = Align2::CENTER_BOTTOM
        .anchor_size(canvas.rect.center_bottom() - vec2(0.0, 84.0), galley.size());
    canvas.painter.rect_filled(
        rect.expand2(vec2(8.0, 4.0)),
        4.0,
        theme::SUNKEN.gamma_multiply(0.9),
    );
    canvas.painter.galley(rect.min, galley, colour);
}
