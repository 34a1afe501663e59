//! The rows, list items and values that differ from the saved content.

use egui::text::{LayoutJob, TextFormat};
use egui::{Align, Color32, Label, Layout, RichText, ScrollArea, Sense, TextStyle, Ui, vec2};
use voidbreaker_engine::content::ContentDifference;

use super::{Command, PanelContext};
use crate::game::theme;
use crate::tools::widgets::{self, Icon};

/// Every entry has this height, in points, so that those in view are found without measuring any.
/// It holds a path and two lines of values.
const ENTRY_HEIGHT: f32 = 52.0;
/// An old and a new value that have more characters between them each get a line.
const MOST_CHARS_ON_ONE_LINE: usize = 32;

/// Lists the unsaved changes, each with a button that reverts it.
pub fn changes_ui(ui: &mut Ui, context: &mut PanelContext) {
    let (changes, differences) = (context.document.changes(), context.document.differences());
    ui.horizontal_wrapped(|ui| {
        context.command_button(ui, Command::SaveContent);
        context.command_button(ui, Command::RevertAll);
        let copy = ui.add_enabled(!changes.is_empty(), egui::Button::new("Copy as text"));
        if copy
            .on_hover_text("One PATH=VALUE to a line, as --set and `data set` take them")
            .clicked()
        {
            ui.copy_text(changes.iter().map(|change| format!("{}\n", change.edit)).collect());
        }
    });
    ui.weak(match context.document.whereabouts() {
        None => "This is the built-in content. Saving makes a copy of your own.".to_owned(),
        Some(place) => format!("Saves into {place}"),
    });
    ui.separator();
    if changes.is_empty() {
        ui.weak("Nothing differs from the saved content.");
    }
    let list = ScrollArea::vertical().auto_shrink(false);
    list.show_rows(ui, ENTRY_HEIGHT, differences.len(), |ui, in_view| {
        for difference in &differences[in_view] {
            let size = vec2(ui.available_width(), ENTRY_HEIGHT);
            ui.allocate_ui_with_layout(size, Layout::top_down(Align::Min), |ui| {
                ui.set_min_size(size);
                ui.spacing_mut().item_spacing.y = 1.0;
                entry_ui(ui, context, difference);
                let (rect, line) = (ui.max_rect(), ui.visuals().widgets.noninteractive.bg_stroke);
                ui.painter().hline(rect.x_range(), rect.bottom(), line);
            });
        }
    });
}

fn entry_ui(ui: &mut Ui, context: &mut PanelContext, difference: &ContentDifference) {
    let path = &difference.path;
    let label = Label::new(RichText::new(path.as_str()).monospace()).truncate();
    if ui.add(label.sense(Sense::click())).on_hover_text("Show it in Tuning").clicked() {
        context.commands.push(Command::Reveal(difference.newer_path().clone()));
    }
    ui.horizontal(|ui| {
        if widgets::icon_button(ui, Icon::Revert, &format!("Revert {path}")).clicked() {
            let edit = difference.reverting(context.document.content());
            context.commands.extend(edit.map(Command::Edit));
        }
        match (&difference.old, &difference.new) {
            (None, _) if path.is_row() => _ = ui.colored_label(theme::GOOD, "A new row"),
            (_, None) if path.is_row() => _ = ui.colored_label(theme::DANGER, "Deleted"),
            _ => values_ui(ui, difference),
        }
    });
}

fn values_ui(ui: &mut Ui, difference: &ContentDifference) {
    match difference.to_ron() {
        [Some(old), Some(new)] => {
            let is_short = old.chars().chain(new.chars()).nth(MOST_CHARS_ON_ONE_LINE).is_none();
            let pair_ui = |ui: &mut Ui| {
                lines_ui(ui, format!("{old}  →"), theme::DIM, 1);
                lines_ui(ui, new, theme::GOLD, 1);
            };
            if is_short { pair_ui(ui) } else { _ = ui.vertical(pair_ui) }
        }
        [Some(old), None] => lines_ui(ui, format!("Removed {old}"), theme::DANGER, 2),
        [None, new] => lines_ui(ui, format!("Added {}", new.unwrap_or_default()), theme::GOOD, 2),
    }
}

/// Draws text on at most `max_lines` lines. If it is cut short, its tooltip has all of it.
fn lines_ui(ui: &mut Ui, text: String, colour: Color32, max_lines: usize) {
    let format = TextFormat::simple(TextStyle::Body.resolve(ui.style()), colour);
    let mut job = LayoutJob::single_section(text, format);
    (job.wrap.max_width, job.wrap.max_rows) = (ui.available_width(), max_lines);
    job.wrap.break_anywhere = max_lines == 1;
    ui.label(ui.painter().layout_job(job));
}
