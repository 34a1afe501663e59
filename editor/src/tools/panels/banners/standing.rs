//! How the content stands: its warnings, and its unsaved changes.

use egui::{Button, RichText, ScrollArea, Ui};

use crate::common::words;
use crate::game::theme;
use crate::tools::panels::{Command, PanelContext};
use crate::tools::widgets::Stack;

const LIST_SIZE: [f32; 2] = [520.0, 420.0];

/// Draws the counts from right to left.
pub fn standing_ui(ui: &mut Ui, context: &mut PanelContext) {
    let warnings = context.document.warnings().len();
    if warnings > 0 {
        let title = RichText::new(words::count(warnings, "warning")).color(theme::GOLD);
        ui.menu_button(title, |ui| warnings_ui(ui, context));
    }
    let unsaved = context.document.differences().len();
    if unsaved > 0 {
        context.command_button(ui, Command::SaveContent);
        ui.colored_label(theme::GOLD, format!("{unsaved} unsaved"));
    }
}

/// Lists the warnings. A click on one shows its field in Tuning.
fn warnings_ui(ui: &mut Ui, context: &mut PanelContext) {
    let [width, height] = LIST_SIZE;
    ui.set_width(width);
    ScrollArea::vertical().max_height(height).show(ui, |ui| {
        let warnings = context.document.warnings();
        let id = ui.scope_id().with("warnings");
        Stack { id, count: warnings.len(), pinned: None }.show(ui, |ui, index| {
            let warning = &warnings[index];
            if ui.add(Button::new(warning.to_string()).wrap()).clicked() {
                context.commands.extend(warning.path.clone().map(Command::Reveal));
            }
        });
    });
}
