//! One row in the list: a heading that folds it, and its form.

use egui::collapsing_header::CollapsingState;
use egui::{Align, Label, Layout, RichText, Role, Sense, Ui};
use voidbreaker_engine::content::{Colour, Edit, Id, Kind, RowKey, Scenario, Value};

use super::form::RowForm;
use super::links::uses_ui;
use super::listing::RowListing;
use super::search::{SearchMatch, row_name};
use super::spotlight::FormSpotlight;
use crate::common::words;
use crate::game::theme;
use crate::tools::panels::preview::is_drawn;
use crate::tools::panels::trials::{TrialQuestion, Trials};
use crate::tools::panels::{Command, NewRow, PanelContext};
use crate::tools::widgets::{self, Icon};

/// The tooltip of a row's warning sign lists at most this many.
const MOST_WARNINGS_LISTED: usize = 8;

/// What all rows of the list are drawn with.
pub struct RowDrawing<'a> {
    pub listing: &'a RowListing,
    pub spotlight: Option<&'a FormSpotlight>,
    pub trials: &'a mut Trials,
    /// The scenario that weapons are measured in.
    pub dummy: Option<Id<Scenario>>,
}

impl RowDrawing<'_> {
    /// Draws a row's heading, and its form while that is unfolded.
    pub fn ui(&mut self, ui: &mut Ui, context: &mut PanelContext, found: &SearchMatch) {
        let (document, choices, key) = (context.document, context.choices, &found.key);
        // The listing waits for the end of a drag, and an undo in between can take a row away.
        let Some(row) = document.content().row(key) else { return };
        // The toolbar's weapon starts open, and so does a row that the search found by a field.
        let is_open = key == choices.content().weapons.key(choices.weapon()) || found.is_by_field;
        let id = egui::Id::unique("tuning row").with((key, is_open, found.is_by_field));
        let mut state = CollapsingState::load_with_default_open(ui.ctx(), id, is_open);
        if let Some(spotlight) = self.spotlight.filter(|spotlight| spotlight.opens(&key.path())) {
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
                    buttons_ui(ui, context, key);
                }
                self.damage_ui(ui, context, key);
                warned_ui(ui, context, key);
                let name = |ui: &mut Ui| name_ui(ui, context, key, row);
                is_clicked = ui.with_layout(Layout::left_to_right(Align::Center), name).inner;
            });
        });
        if is_clicked {
            header.toggle();
        }
        if header.is_open() && !is_open {
            context.commands.push(Command::Preview(key.clone()));
        }
        header.body_unindented(|ui| {
            if !found.is_by_field {
                trial_ui(ui, context, key);
                context.commands.extend(uses_ui(ui, key, self.listing.uses_of(key)));
            }
            let mut form = RowForm::new(ui, document, self.spotlight);
            (form.is_search_result, form.run) = (found.is_by_field, Some(context.playback.sim()));
            context.commands.extend(form.row_ui(ui, key, row, &found.fields));
            ui.separator();
        });
    }

    /// Shows the damage per second against the dummy, if the row is a weapon.
    fn damage_ui(&mut self, ui: &mut Ui, context: &PanelContext, key: &RowKey) {
        if key.kind == Kind::Weapon
            && ui.is_rect_visible(ui.max_rect())
            && let Ok(weapon) = context.choices.content().find(&key.folder, &key.id)
            && let Some(scenario) = self.dummy
        {
            let answer = self.trials.ask(TrialQuestion { weapon, scenario, victim: None });
            answer.ui(ui, key.path().as_str(), " DPS").on_hover_text(
                "Measured over a minute against the dummy, with the toolbar's mode, build and bot",
            );
        }
    }
}

/// Draws a row's colour and name, and returns whether the name was clicked.
fn name_ui(ui: &mut Ui, context: &PanelContext, key: &RowKey, row: &Value) -> bool {
    if let Some(colour) =
        row["colour"].as_str().and_then(|hex| Colour::try_from(hex.to_owned()).ok())
    {
        widgets::swatch(ui, theme::colour(colour));
    }
    let path = key.path();
    let colour = if context.document.is_changed(&path) { theme::GOLD } else { theme::TEXT };
    let name = RichText::new(row_name(key, row)).font(theme::strong_font(13.0)).color(colour);
    let name = ui.add(Label::new(name).truncate().sense(Sense::click()));
    widgets::named(name, Role::Button, path.as_str()).on_hover_text(path.as_str()).clicked()
}

/// Marks a row that has warnings, which its form shows only while it is open.
fn warned_ui(ui: &mut Ui, context: &PanelContext, key: &RowKey) {
    let warnings = context.document.warnings_within(&key.path());
    if warnings.len() > 0 {
        let name = format!("{} in {key}", words::count(warnings.len(), "warning"));
        widgets::named(widgets::warning_sign(ui), Role::Image, &name).on_hover_ui(|ui| {
            warnings
                .take(MOST_WARNINGS_LISTED)
                .for_each(|warning| _ = ui.label(warning.to_string()));
        });
    }
}

/// Draws the button that stages a card or a weapon, or that opens a row which is shaped by hand.
fn trial_ui(ui: &mut Ui, context: &mut PanelContext, key: &RowKey) {
    let trial = |tooltip| ("Try", "Try it", tooltip, Command::Try(key.clone()));
    let (verb, label, tooltip, command) = match key.kind {
        Kind::Upgrade => {
            trial("Starts a run with this card and all that it needs, and measures it in Balance")
        }
        Kind::Weapon => trial("Starts a run with this weapon"),
        kind if is_drawn(kind) => (
            "Preview",
            "Open in Preview",
            "Shows it running, with the tools to shape it by hand",
            Command::OpenInPreview(key.clone()),
        ),
        _ => return,
    };
    ui.horizontal(|ui| {
        ui.add_space(widgets::FOLD_ARROW_WIDTH);
        let button = widgets::named(ui.button(label), Role::Button, &format!("{verb} {key}"));
        if button.on_hover_text(tooltip).clicked() {
            context.commands.push(command);
        }
    });
}

fn buttons_ui(ui: &mut Ui, context: &mut PanelContext, key: &RowKey) {
    if widgets::icon_button(ui, Icon::Remove, &format!("Delete {key}")).clicked() {
        context.commands.push(Command::Edit(Edit::removing(key)));
    }
    if widgets::icon_button(ui, Icon::Copy, &format!("Duplicate {key}")).clicked() {
        let copy = RowKey { id: format!("{}_copy", key.id), ..key.clone() };
        let row = NewRow { key: copy, original: Some(key.clone()), named_at: None };
        context.commands.push(Command::AskForId(row));
    }
    if widgets::icon_button(ui, Icon::Rename, &format!("Rename {key}")).clicked() {
        context.commands.push(Command::AskForNewId(key.clone()));
    }
}
