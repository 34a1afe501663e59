//! The buttons that lead to the rest of the editor.

use egui::{Button, Role, Ui};

use crate::tools::panels::{Command, PanelContext, Workspace};
use crate::tools::widgets;

/// Draws a button for each workspace, and one for the command palette.
pub fn navigation_ui(ui: &mut Ui, context: &mut PanelContext) {
    for workspace in Workspace::ALL {
        let command = Command::ShowWorkspace(workspace);
        let is_shown = context.workspace == workspace;
        let button = ui.add(Button::selectable(is_shown, format!("{workspace:?}")));
        let keys = command.keys_text(ui);
        let button = widgets::named(button, Role::Button, command.label());
        if button.on_hover_text(format!("{} ({keys})", command.label())).clicked() && !is_shown {
            context.commands.push(command);
        }
    }
    let command = Command::ShowPalette(String::new());
    let button = ui.add(Button::new(command.label()).shortcut_text(command.keys_text(ui)));
    let button = widgets::named(button, Role::Button, command.label());
    if button.on_hover_text("Any command, panel, row or field, by its name").clicked() {
        context.commands.push(command);
    }
}
