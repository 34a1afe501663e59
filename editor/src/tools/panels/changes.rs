//! The values that differ from the saved content.

use egui::{Label, RichText, ScrollArea, Sense, Ui};

use super::{Command, Workspace};
use crate::game::theme;
use crate::tools::widgets::{self, Icon};

pub fn changes_ui(ui: &mut Ui, workspace: &mut Workspace) {
    let changes = workspace.document.changes();
    ui.horizontal_wrapped(|ui| {
        workspace.command_button(ui, Command::SaveContent);
        workspace.command_button(ui, Command::RevertAll);
        let copy = ui.add_enabled(!changes.is_empty(), egui::Button::new("Copy as text"));
        if copy
            .on_hover_text("One PATH=VALUE to a line, as --set and `data set` take them")
            .clicked()
        {
            ui.copy_text(changes.iter().map(|change| format!("{}\n", change.edit)).collect());
        }
    });
    ui.weak(match workspace.document.folder().directory() {
        None => "This is the built-in content. Saving asks for a folder.".to_owned(),
        Some(directory) => format!("Saves into {directory}"),
    });
    ui.separator();
    if changes.is_empty() {
        ui.weak("Nothing differs from the saved content.");
    }
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        for change in changes {
            let path = Label::new(RichText::new(change.edit.path.as_str()).monospace());
            if ui.add(path.sense(Sense::click())).on_hover_text("Show it in Tuning").clicked() {
                workspace.commands.push(Command::Reveal(change.edit.path.clone()));
            }
            ui.horizontal_wrapped(|ui| {
                let name = format!("Revert {}", change.edit.path);
                if widgets::icon_button(ui, Icon::Revert, &name).clicked() {
                    workspace.commands.push(Command::Edit(change.reverse()));
                }
                if change.is_addition() {
                    ui.colored_label(theme::GOOD, "A new row");
                } else if change.edit.is_removal() {
                    ui.colored_label(theme::DANGER, "Deleted");
                } else {
                    ui.weak(format!("{}  →", change.old_ron));
                    ui.colored_label(theme::GOLD, &change.edit.ron);
                }
            });
            ui.add_space(4.0);
        }
    });
}
