//! The menus, the choices for a run, and the transport buttons.

mod menus;
mod navigation;
mod setup;

use egui::{Button, Ui};
use voidbreaker_engine::bot::Style;

use super::{Command, PanelContext};
use crate::game::playback::Driver;
use crate::tools::widgets::{self, Icon, choice_ui};
pub use menus::menu_commands;
pub use navigation::navigation_ui;

const SPEEDS: [f32; 8] = [0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];

pub fn toolbar_ui(ui: &mut Ui, context: &mut PanelContext) {
    ui.horizontal_wrapped(|ui| {
        ui.scope(|ui| {
            egui::containers::menu::menu_style(ui.style_mut());
            ui.spacing_mut().button_padding.x = 5.0;
            menus::menus_ui(ui, context);
        });
        ui.separator();
        setup::setup_ui(ui, context);
        ui.separator();
        transport_ui(ui, context);
        ui.separator();
        bot_ui(ui, context);
    });
}

fn transport_ui(ui: &mut Ui, context: &mut PanelContext) {
    let playback = context.playback;
    let (play_icon, play_name) =
        if playback.is_paused() { (Icon::Play, "Play") } else { (Icon::Pause, "Pause") };
    let buttons = [
        (Icon::Restart, Command::Restart.label(), Command::Restart),
        (Icon::StepBack, Command::StepBack.label(), Command::StepBack),
        (Icon::PlayBackward, Command::PlayBackward.label(), Command::PlayBackward),
        (play_icon, play_name, Command::TogglePause),
        (Icon::StepForward, Command::StepForward.label(), Command::StepForward),
    ];
    for (icon, name, command) in buttons {
        let button = |ui: &mut Ui| widgets::icon_button(ui, icon, name);
        if ui.add_enabled(context.allows(&command), button).clicked() {
            context.commands.push(command);
        }
    }
    let speeds = SPEEDS.into_iter().map(|speed| (speed, format!("{speed}×")));
    context
        .commands
        .extend(choice_ui(ui, "Speed", 56.0, playback.speed, speeds).map(Command::SetSpeed));
}

fn bot_ui(ui: &mut Ui, context: &mut PanelContext) {
    let is_bot = matches!(context.playback.driver(), Some(Driver::Bot(_)));
    let command = if is_bot { Command::TakeControl } else { Command::HandToBot };
    let toggle = Button::selectable(is_bot, "Bot").frame_when_inactive(true);
    if ui.add_enabled(context.allows(&command), toggle).on_hover_text(command.label()).clicked() {
        context.commands.push(command);
    }
    let styles = Style::ALL
        .into_iter()
        .map(|style| (style, crate::common::words::field_label(&style.to_string())));
    context.commands.extend(
        choice_ui(ui, "Bot style", 85.0, context.choices.style(), styles).map(Command::SetBotStyle),
    );
}
