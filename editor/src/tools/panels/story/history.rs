//! The history that the Story view judges scenes under.

use egui::Ui;
use voidbreaker_engine::content::{Id, Mode, Row, Table};
use voidbreaker_engine::dialogue::Backstory;
use voidbreaker_engine::profile::ProfileStore;

use crate::common::words;
use crate::game::playback::Playback;
use crate::game::theme;
use crate::tools::panels::PanelContext;
use crate::tools::widgets::{self, NumberBox, choice_ui};

/// What a writer supposes that the player has heard and done.
#[derive(Default)]
pub struct SupposedHistory {
    pub backstory: Backstory,
    /// Whether the history is that of the run on screen, at its cursor.
    follows_run: bool,
    /// Why the profile could not be taken.
    fault: Option<String>,
}

impl SupposedHistory {
    /// Takes the history of the run on screen, if that is being followed.
    pub fn follow(&mut self, playback: &Playback) {
        if self.follows_run {
            self.backstory = playback.narrator().backstory_at(playback.sim());
        }
    }

    /// The history, for changing it by hand. It no longer follows the run.
    pub fn edit(&mut self) -> &mut Backstory {
        (self.follows_run, self.fault) = (false, None);
        &mut self.backstory
    }

    /// Draws the ways to choose a history, and sums up the present one.
    pub fn ui(&mut self, ui: &mut Ui, context: &PanelContext, mode: Id<Mode>) {
        widgets::section(ui, "History");
        ui.horizontal_wrapped(|ui| {
            if ui.button("New player").clicked() {
                *self.edit() = Backstory::default();
            }
            if ui.button("My profile").on_hover_text("What the game itself has saved").clicked() {
                self.take_profile(context, mode);
            }
            ui.checkbox(&mut self.follows_run, "The run on screen").on_hover_text(
                "Follows its cursor. A replay knows what it said, and nothing of earlier runs.",
            );
        });
        if let Some(fault) = &self.fault {
            ui.colored_label(theme::DANGER, fault);
        }
        self.run_ui(ui, context);
        let Backstory { memory, told, .. } = &self.backstory;
        let answers = Vec::from_iter(memory.choices.union(&told.choices).map(String::as_str));
        let heard = told.scenes.iter().filter(|name| !memory.heard.contains_key(*name)).count();
        ui.weak(format!(
            "{} heard, {} done. Answers: {}.",
            words::count(heard + memory.heard.len(), "scene"),
            words::count(memory.feats.len(), "feat"),
            if answers.is_empty() { "none".into() } else { answers.join(", ") },
        ));
    }

    fn take_profile(&mut self, context: &PanelContext, mode: Id<Mode>) {
        match ProfileStore::in_folder(context.save_dir).peek() {
            Ok(Some(profile)) => {
                let memory = profile.memory(context.document.content(), mode);
                *self.edit() = Backstory { memory, ..Backstory::default() };
            }
            Ok(None) => self.fault = Some(format!("There is no profile in {}.", context.save_dir)),
            Err(error) => self.fault = Some(error.to_string()),
        }
    }

    /// The facts of the run that most scenes ask about. A scene's own conditions set the others.
    fn run_ui(&mut self, ui: &mut Ui, context: &PanelContext) {
        let (content, mut run) = (context.document.content(), self.backstory.run.clone());
        ui.horizontal_wrapped(|ui| {
            row_ui(ui, "character", &content.characters, |row| &row.name, &mut run.character);
            row_ui(ui, "place", &content.stages, |row| &row.name, &mut run.stage);
            ui.add(NumberBox::new("Supposed wave", &mut run.wave, 0..=1000).prefix("wave "));
        });
        if run != self.backstory.run {
            self.edit().run = run;
        }
    }
}

/// Picks a row of a table by its reference, or none.
fn row_ui<T: Row>(
    ui: &mut Ui,
    what: &str,
    table: &Table<T>,
    name_of: fn(&T) -> &String,
    picked: &mut Option<String>,
) {
    let reference = |id| table.reference(id);
    let current = table.iter().map(|(id, _)| id).find(|&id| Some(reference(id)) == *picked);
    let rows = table.iter().map(|(id, row)| (Some(id), name_of(row).clone()));
    let options = [(None, format!("No {what}"))].into_iter().chain(rows);
    if let Some(chosen) = choice_ui(ui, &format!("Supposed {what}"), 105.0, current, options) {
        *picked = chosen.map(reference);
    }
}
