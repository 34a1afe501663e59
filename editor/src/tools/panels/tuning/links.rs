//! Following references: to the row that one names, and to the places that name a row.

use std::sync::Arc;

use egui::{Id, Label, RichText, Role, Sense, Ui};
use voidbreaker_engine::content::{Content, Kind, Path, RowKey, Use};

use crate::common::words;
use crate::game::theme;
use crate::tools::panels::Command;
use crate::tools::widgets::{self, FOLD_ARROW_WIDTH, Icon, Pick, Stack};

/// Draws the button that goes to the row which `text`, written at `from`, names. For a pattern it
/// opens a list of the rows that match.
pub fn jump_ui(
    ui: &mut Ui,
    content: &Content,
    from: &Path,
    kind: Kind,
    text: &str,
) -> Option<Command> {
    let rows = || content.rows_named(from.steps()[0], kind, text);
    let name = format!("Follow {from}");
    let button = widgets::sensing_icon(ui, Icon::Follow, &name, Sense::click());
    let to = if text.ends_with('*') {
        let pick = |key: &RowKey| Pick { value: key.to_string(), label: key.reference() };
        let options = || rows().into_iter().map(pick).collect();
        let button = button.on_hover_text("Go to a row that this matches");
        widgets::picker_menu_ui(ui, &button, &name, options)?.as_str().into()
    } else {
        let is_clicked = button.on_hover_text(format!("Go to {text}")).clicked();
        is_clicked.then(rows)?.first()?.path()
    };
    Some(Command::Follow { from: from.clone(), to })
}

/// Draws how many places name a row, which unfolds into a link to each.
pub fn uses_ui(ui: &mut Ui, key: &RowKey, uses: &[Arc<Use>]) -> Option<Command> {
    let id = Id::unique("uses").with(key);
    let mut is_open = ui.data(|data| data.get_temp(id)).unwrap_or(false);
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        if uses.is_empty() {
            ui.add_space(FOLD_ARROW_WIDTH);
            ui.weak("No row names this one");
        } else {
            let text = format!("Used in {}", words::count(uses.len(), "place"));
            let arrow = widgets::fold_arrow(ui, is_open, &format!("Uses of {key}"));
            let label = ui.add(Label::new(RichText::new(text).weak()).sense(Sense::CLICK));
            is_open ^= arrow.clicked() || label.clicked();
        }
    });
    ui.data_mut(|data| data.insert_temp(id, is_open));

    let (count, mut followed) = (if is_open { uses.len() } else { 0 }, None);
    Stack { id: id.with("links"), count, pinned: None }.show(ui, |ui, index| {
        let Use { path, pattern } = &*uses[index];
        ui.horizontal(|ui| {
            ui.add_space(2.0 * FOLD_ARROW_WIDTH);
            let text = pattern.as_ref().map_or(path.to_string(), |text| format!("{path} ({text})"));
            let link = Label::new(RichText::new(&text).color(theme::ACCENT)).truncate();
            let link = widgets::named(ui.add(link.sense(Sense::click())), Role::Link, &text);
            if link.on_hover_cursor(egui::CursorIcon::PointingHand).clicked() {
                followed = Some(Command::Follow { from: key.path(), to: path.clone() });
            }
        });
    });
    followed
}
