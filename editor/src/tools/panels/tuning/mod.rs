//! Every row of the content, with a control for each field.

mod controls;
mod folds;
mod form;
mod links;
mod list;
mod listing;
mod number;
mod proposals;
mod rearranging;
mod row;
mod search;
mod sentences;
mod spotlight;
mod summary;
#[cfg(test)]
mod tests;

use egui::{Button, Role, ScrollArea, TextEdit, Ui};
use voidbreaker_engine::balance::Trial;
use voidbreaker_engine::content::{Id, Kind, Path, Rename, RowKey, Scenario};

use super::trials::Trials;
use super::{Command, NewRow, PanelContext};
use crate::common::words;
use crate::tools::document::PerContent;
use crate::tools::widgets::{self, Icon, Stack};
use listing::{RowListing, RowQuery};
pub use number::number_box_ui;
use row::RowDrawing;
pub use search::{SearchMatch, row_name};
use spotlight::FormSpotlight;

/// This many kinds of row have a tab. The rest are in a drop-down list.
const TABS: usize = 4;

/// Lists the rows of one kind, or those that match a search, each with a form for its fields.
pub struct TuningPanel {
    query: RowQuery,
    spotlight: Option<FormSpotlight>,
    /// The places that references were followed from, each with what was listed then.
    trail: Vec<(RowQuery, Path)>,
    listing: Option<RowListing>,
    /// The scenario that weapons are measured in, which is the first that holds a target.
    dummy: PerContent<Option<Id<Scenario>>>,
}

impl Default for TuningPanel {
    fn default() -> Self {
        let query = RowQuery { kind: Kind::Weapon, search: String::new() };
        Self {
            query,
            spotlight: None,
            trail: Vec::new(),
            listing: None,
            dummy: PerContent::default(),
        }
    }
}

impl TuningPanel {
    /// Clears the search, and goes to a row or to a value within one.
    pub fn reveal(&mut self, path: Path) {
        if let Some(RowKey { kind, .. }) = RowKey::of(&path) {
            self.query = RowQuery { kind, search: String::new() };
            self.spotlight = Some(FormSpotlight::on(path));
        }
    }

    /// Goes to a row that has just been renamed, and keeps the way back to it.
    pub fn show_renamed(&mut self, rename: Rename) {
        for (query, from) in &mut self.trail {
            let present = Rename::follow(std::slice::from_ref(&rename), from);
            if present != *from {
                // The search may have found the row by its old id.
                *query = RowQuery { kind: rename.new.kind, search: String::new() };
                *from = present;
            }
        }
        self.reveal(rename.new.path());
    }

    /// Goes to `to`, and offers the way back to `from`.
    pub fn follow(&mut self, from: Path, to: Path) {
        self.trail.push((self.query.clone(), from));
        self.reveal(to);
    }

    pub fn ui(&mut self, ui: &mut Ui, context: &mut PanelContext, trials: &mut Trials) {
        let (content, playing) = (context.document.content(), context.choices.start().mode());
        let playing = &content.modes.key(playing).folder;
        let is_new_search = ui.horizontal(|ui| self.search_ui(ui, context, playing)).inner;
        ui.horizontal_wrapped(|ui| self.kinds_ui(ui));
        self.back_ui(ui, context);
        ui.separator();

        // A drag changes the content in every frame, but neither the rows nor what names them.
        let is_dragging = ui.input(|input| input.pointer.any_down());
        self.listing.take_if(|listing| {
            !listing.answers(&self.query, playing) || !(is_dragging || listing.is_of(content))
        });
        let choices = context.choices;
        let dummy =
            *self.dummy.get(choices.content(), || Trial::scenarios(choices).first().copied());
        let listing =
            &*self.listing.get_or_insert_with(|| RowListing::of(content, &self.query, playing));
        let rows = &listing.rows;
        if rows.is_empty() {
            ui.weak("No row matches.");
        }
        if let Some(spotlight) = &mut self.spotlight {
            spotlight.begin_frame(ui, content);
        }
        let spotlight = self.spotlight.as_ref();
        let pinned = spotlight.and_then(FormSpotlight::row);
        let pinned = pinned.and_then(|key| rows.iter().position(|found| found.key == key));

        // Each kind keeps its place. The results of a search have their own, and start at the top.
        let RowQuery { kind, search } = &self.query;
        let place = search.trim().is_empty().then_some(kind);
        let mut list = ScrollArea::vertical().id_salt(place).auto_shrink(false);
        if is_new_search && place.is_none() {
            list = list.vertical_scroll_offset(0.0);
        }
        let id = egui::Id::unique("tuning rows").with((place, search));
        let mut view = RowDrawing { listing, spotlight, trials, dummy };
        list.show(ui, |ui| {
            Stack { id, count: rows.len(), pinned }.show(ui, |ui, index| {
                let folder = &rows[index].key.folder;
                if rows[..index].last().is_none_or(|above| above.key.folder != *folder) {
                    widgets::section(ui, folder);
                }
                view.ui(ui, context, &rows[index]);
            });
        });
    }

    /// Draws the search and the button that adds a row to `folder`. Returns whether the search
    /// changed.
    fn search_ui(&mut self, ui: &mut Ui, context: &mut PanelContext, folder: &str) -> bool {
        let RowQuery { kind, search } = &mut self.query;
        let search = TextEdit::singleline(search).hint_text("Search rows and fields");
        let search = ui.add(search.desired_width(ui.available_width() - 40.0));
        let name = format!("Add a row to {}", kind.file_stem());
        if widgets::icon_button(ui, Icon::Add, &name).clicked() {
            context.commands.push(Command::AskForId(NewRow::blank(folder, *kind)));
        }
        widgets::named(search, Role::TextInput, "Search").changed()
    }

    /// Draws the way back along the last reference that was followed.
    fn back_ui(&mut self, ui: &mut Ui, context: &mut PanelContext) {
        let Some((_, from)) = self.trail.last() else { return };
        let line = ui.horizontal(|ui| {
            let is_forgotten =
                widgets::icon_button(ui, Icon::Remove, "Forget the way back").clicked();
            let row = RowKey::of(from).map(|key| key.id).unwrap_or_default();
            let button = ui.add(Button::new(format!("Back to {row}")).truncate());
            let button = widgets::named(button, Role::Button, &format!("Back to {from}"));
            (is_forgotten, button.on_hover_text(from.as_str()).clicked())
        });
        let (is_forgotten, goes_back) = line.inner;
        if is_forgotten {
            self.trail.clear();
        } else if let Some((query, from)) = self.trail.pop_if(|_| goes_back) {
            context.commands.extend(RowKey::of(&from).map(Command::Preview));
            (self.query, self.spotlight) = (query, Some(FormSpotlight::on(from)));
        }
    }

    fn kinds_ui(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.x = 2.0;
        let label = |kind: Kind| words::field_label(kind.file_stem());
        let (tabs, others) = Kind::ALL.split_at(TABS);
        let mut chosen = None;
        for &kind in tabs {
            let is_shown = self.query.kind == kind && self.query.search.trim().is_empty();
            chosen =
                chosen.or(ui.selectable_label(is_shown, label(kind)).clicked().then_some(kind));
        }
        let current = others.contains(&self.query.kind).then_some(self.query.kind);
        let options = current.is_none().then(|| (None, "More".to_owned())).into_iter();
        let options = options.chain(others.iter().map(|&kind| (Some(kind), label(kind))));
        if let Some(kind) =
            chosen.or(widgets::choice_ui(ui, "More kinds", 60.0, current, options).flatten())
        {
            self.query.kind = kind;
            self.query.search.clear();
        }
    }
}
