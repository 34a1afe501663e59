//! Every row of the content, with a control for each field.

mod controls;
mod form;
mod number;
mod proposals;
mod search;
mod spotlight;
#[cfg(test)]
mod tests;

use egui::collapsing_header::CollapsingState;
use egui::{Align, Label, Layout, RichText, Role, ScrollArea, Sense, TextEdit, Ui};
use voidbreaker_engine::balance::Trial;
use voidbreaker_engine::content::{Colour, Edit, Kind, Path, RowKey};

use super::trials::{TrialQuestion, Trials};
use super::{Command, NewRow, Workspace};
use crate::common::words;
use crate::game::theme;
use crate::tools::widgets;
use crate::tools::widgets::Icon;
use form::Form;
pub use number::number_box_ui;
use search::SearchMatch;
use spotlight::Spotlight;

/// This many kinds of row have a tab. The rest are in a drop-down list.
const TABS: usize = 4;

/// Lists the rows of one kind, or those that match a search, each with a form for its fields.
pub struct TuningPanel {
    kind: Kind,
    search: String,
    spotlight: Option<Spotlight>,
}

impl Default for TuningPanel {
    fn default() -> Self {
        Self { kind: Kind::Weapon, search: String::new(), spotlight: None }
    }
}

impl TuningPanel {
    /// Clears the search, and goes to a row or to a value within one.
    pub fn reveal(&mut self, path: Path) {
        if let Some(RowKey { kind, .. }) = RowKey::of(&path) {
            *self = Self { kind, search: String::new(), spotlight: Some(Spotlight::on(path)) };
        }
    }

    pub fn ui(&mut self, ui: &mut Ui, workspace: &mut Workspace, trials: &mut Trials) {
        let (content, playing) = (workspace.document.content(), workspace.choices.start().mode());
        let playing = &content.modes.key(playing).folder;
        let last_search = self.search.clone();
        ui.horizontal(|ui| {
            let search = TextEdit::singleline(&mut self.search).hint_text("Search rows and fields");
            widgets::named(
                ui.add(search.desired_width(ui.available_width() - 40.0)),
                Role::TextInput,
                "Search",
            );
            if widgets::icon_button(
                ui,
                Icon::Add,
                &format!("Add a row to {}", self.kind.file_stem()),
            )
            .clicked()
            {
                let key = RowKey { folder: playing.clone(), kind: self.kind, id: "new".into() };
                workspace.commands.push(Command::AskForId(NewRow { key, original: None }));
            }
        });
        ui.horizontal_wrapped(|ui| self.kinds_ui(ui));
        ui.separator();

        let search = self.search.to_lowercase();
        let words: Vec<_> = search.split_whitespace().collect();
        let rows = content.rows().filter(|(key, _)| !words.is_empty() || key.kind == self.kind);
        let mut rows: Vec<_> =
            rows.filter_map(|(key, row)| SearchMatch::search(key, row, &words)).collect();
        if rows.is_empty() {
            ui.weak("No row matches.");
        }
        // The folder of the mode being played comes first.
        rows.sort_by_key(|found| (found.key.folder != *playing, &found.key.folder));
        self.spotlight.iter_mut().for_each(|spotlight| spotlight.begin_frame(ui, content));
        // Each kind keeps its place. The results of a search have their own, and start at the top.
        let place = words.is_empty().then_some(self.kind);
        let mut list = ScrollArea::vertical().id_salt(place).auto_shrink(false);
        if self.search != last_search && place.is_none() {
            list = list.vertical_scroll_offset(0.0);
        }
        list.show(ui, |ui| {
            for folder in rows.chunk_by(|a, b| a.key.folder == b.key.folder) {
                widgets::section(ui, &folder[0].key.folder);
                for found in folder {
                    row_ui(ui, workspace, trials, found, self.spotlight.as_ref());
                }
            }
        });
    }

    fn kinds_ui(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.x = 2.0;
        let label = |kind: Kind| words::field_label(kind.file_stem());
        let (tabs, others) = Kind::ALL.split_at(TABS);
        let mut chosen = None;
        for &kind in tabs {
            let is_shown = self.kind == kind && self.search.trim().is_empty();
            chosen =
                chosen.or(ui.selectable_label(is_shown, label(kind)).clicked().then_some(kind));
        }
        let current = others.contains(&self.kind).then_some(self.kind);
        let options = current.is_none().then(|| (None, "More".to_owned())).into_iter();
        let options = options.chain(others.iter().map(|&kind| (Some(kind), label(kind))));
        if let Some(kind) =
            chosen.or(widgets::choice_ui(ui, "More kinds", 60.0, current, options).flatten())
        {
            self.kind = kind;
            self.search.clear();
        }
    }
}

fn row_ui(
    ui: &mut Ui,
    workspace: &mut Workspace,
    trials: &mut Trials,
    found: &SearchMatch,
    spotlight: Option<&Spotlight>,
) {
    let (document, choices, key) = (workspace.document, workspace.choices, found.key);
    // The toolbar's weapon starts open, and so does a row that the search found by a field.
    let is_open = key == choices.content().weapons.key(choices.weapon()) || found.is_by_field;
    let id = ui.scope_id().with((key.path(), is_open));
    let mut state = CollapsingState::load_with_default_open(ui.ctx(), id, is_open);
    if let Some(spotlight) = spotlight.filter(|spotlight| spotlight.opens(&key.path())) {
        state.set_open(true);
        // The row opens at once, since there is no scrolling to what is still folded away.
        ui.animate_bool_with_time(id, true, 0.0);
        spotlight.falls_on(ui, &key.path(), ui.cursor().with_max_y(ui.cursor().top()));
    }

    let (is_open, mut is_clicked) = (state.is_open(), false);
    let mut header = state.show_header(ui, |ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.add_space(10.0);
            if is_open {
                buttons_ui(ui, workspace, key);
            }
            damage_ui(ui, workspace, trials, key);
            warned_ui(ui, workspace, key);
            is_clicked = ui
                .with_layout(Layout::left_to_right(Align::Center), |ui| {
                    name_ui(ui, workspace, found)
                })
                .inner;
        });
    });
    if is_clicked {
        header.toggle();
    }
    header.body_unindented(|ui| {
        let form = Form::new(ui, document, spotlight);
        workspace.commands.extend(form.row_ui(ui, key, found.row, &found.fields));
        ui.separator();
    });
}

/// Draws a row's colour and name, and returns whether the name was clicked.
fn name_ui(ui: &mut Ui, workspace: &Workspace, found: &SearchMatch) -> bool {
    if let Some(colour) =
        found.row["colour"].as_str().and_then(|hex| Colour::try_from(hex.to_owned()).ok())
    {
        widgets::swatch(ui, theme::colour(colour));
    }
    let path = found.key.path();
    let is_changed =
        workspace.document.changes().iter().any(|change| path.contains(&change.edit.path));
    let colour = if is_changed { theme::GOLD } else { theme::TEXT };
    let name = RichText::new(found.name).font(theme::strong_font(13.0)).color(colour);
    let name = ui.add(Label::new(name).truncate().sense(Sense::click()));
    widgets::named(name, Role::Button, path.as_str()).on_hover_text(path.as_str()).clicked()
}

/// Marks a row that has warnings, which its form shows only while it is open.
fn warned_ui(ui: &mut Ui, workspace: &Workspace, key: &RowKey) {
    let (row, all) = (key.path(), workspace.document.warnings().iter());
    let own = all.filter(|warning| warning.path.as_ref().is_some_and(|path| row.contains(path)));
    let lines = Vec::from_iter(own.map(ToString::to_string));
    if !lines.is_empty() {
        let name = format!("{} in {key}", words::count(lines.len(), "warning"));
        widgets::named(widgets::warning_sign(ui), Role::Image, &name)
            .on_hover_text(lines.join("\n"));
    }
}

fn buttons_ui(ui: &mut Ui, workspace: &mut Workspace, key: &RowKey) {
    if widgets::icon_button(ui, Icon::Remove, &format!("Delete {key}")).clicked() {
        workspace.commands.push(Command::Edit(Edit::removing(key)));
    }
    if widgets::icon_button(ui, Icon::Copy, &format!("Duplicate {key}")).clicked() {
        let copy = RowKey { id: format!("{}_copy", key.id), ..key.clone() };
        workspace
            .commands
            .push(Command::AskForId(NewRow { key: copy, original: Some(key.clone()) }));
    }
}

/// Shows the damage per second against the first dummy, if the row is a weapon.
fn damage_ui(ui: &mut Ui, workspace: &Workspace, trials: &mut Trials, key: &RowKey) {
    let content = workspace.choices.content();
    if key.kind == Kind::Weapon
        && ui.is_rect_visible(ui.max_rect())
        && let Ok(weapon) = content.find(&key.folder, &key.id)
        && let Some(&scenario) = Trial::scenarios(workspace.choices).first()
    {
        let answer = trials.ask(TrialQuestion { weapon, scenario, victim: None });
        answer.ui(ui, key.path().as_str(), " DPS").on_hover_text(
            "Measured over a minute against the dummy, with the toolbar's mode, build and bot",
        );
    }
}
