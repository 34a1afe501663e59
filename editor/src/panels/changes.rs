//! The values that differ from the saved content.

use egui::{RichText, ScrollArea, Ui};
use voidbreaker_engine::content::Source;

use super::{Command, Workspace};
use crate::theme;
use crate::widgets::{self, Icon};

pub fn changes_ui(ui: &mut Ui, workspace: &mut Workspace) {
    let changes = workspace.document.changes();
    ui.horizontal_wrapped(|ui| {
        workspace.command_button(ui, Command::SaveContent);
        let copy = ui.add_enabled(!changes.is_empty(), egui::Button::new("Copy as text"));
        if copy
            .on_hover_text("One PATH=VALUE to a line, as --set and `data set` take them")
            .clicked()
        {
            ui.copy_text(changes.iter().map(|change| format!("{}\n", change.edit)).collect());
        }
    });
    ui.weak(match workspace.document.source() {
        Source::BuiltIn => "This is the built-in content. Saving asks for a folder.".to_owned(),
        Source::Directory(directory) => format!("Saves into {}", directory.display()),
    });
    ui.separator();
    if changes.is_empty() {
        ui.weak("Nothing differs from the saved content.");
    }
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        for change in changes {
            ui.label(RichText::new(change.edit.path.as_str()).monospace());
            ui.horizontal_wrapped(|ui| {
                let name = format!("Revert {}", change.edit.path);
                if widgets::icon_button(ui, Icon::Revert, &name).clicked() {
                    workspace.commands.push(Command::Edit(change.reverse()));
                }
                ui.weak(format!("{}  →", change.old_ron));
                ui.colored_label(theme::GOLD, &change.edit.ron);
            });
            ui.add_space(4.0);
        }
    });
}
