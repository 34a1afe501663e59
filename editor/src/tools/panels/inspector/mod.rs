//! The live state of whatever was clicked in the game.

mod attacker;
mod sighting;

use egui::{Grid, Label, RichText, Role, ScrollArea, Ui};
use voidbreaker_engine::combat::{Hit, Target};
use voidbreaker_engine::content::RowKey;
use voidbreaker_engine::math::Tick;
use voidbreaker_engine::replay::{History, HistoryEntry, Timeline};
use voidbreaker_engine::sim::{Entity, Sim};

use super::{Command, PanelContext, hits};
use crate::common::words;
use crate::game::playback::StepBudget;
use crate::game::theme;
use crate::platform::jobs::{Job, JobNews, Jobs};
use crate::tools::widgets;
use sighting::Sighting;

const HISTORY_LINES: usize = 60;

/// Which outlines are drawn over the game.
#[derive(Clone, Copy, Default)]
pub struct Overlays {
    pub hitboxes: bool,
    pub ranges: bool,
    pub grid_cells: bool,
}

/// Shows the fields and the history of the selected entity.
pub struct InspectorPanel {
    /// The inspected entity. It stays selected at ticks where it does not exist, since a seek can
    /// bring it back.
    pub selected: Entity,
    /// Where the selected entity was last seen.
    sighting: Option<Sighting>,
    /// The search for an attacker, who is selected when it ends.
    search: Option<Job<Sighting>>,
    pub overlays: Overlays,
    /// The pass of egui in which the panel was last drawn.
    shown_in_pass: Option<u64>,
    /// The selected entity's history, and the playback's count of rewrites when it was begun. It is
    /// stale once that count changes.
    history: Option<(History, u32)>,
}

impl Default for InspectorPanel {
    fn default() -> Self {
        Self {
            selected: Entity::Run,
            sighting: None,
            search: None,
            overlays: Overlays::default(),
            shown_in_pass: None,
            history: None,
        }
    }
}

impl InspectorPanel {
    /// Whether the panel was drawn in this pass of egui or the one before.
    pub fn is_in_view(&self, ctx: &egui::Context) -> bool {
        self.shown_in_pass.is_some_and(|pass| pass + 1 >= ctx.cumulative_pass_nr())
    }

    /// Selects an entity, and ends any search for an attacker.
    pub fn select(&mut self, entity: Entity) {
        (self.selected, self.sighting, self.search) = (entity, None, None);
    }

    /// Selects whatever dealt a hit to the player, once a job has found it. Until then, and if
    /// nothing in the arena dealt it, the player is selected.
    pub fn select_attacker(&mut self, timeline: &Timeline, tick: Tick, hit: Hit, jobs: &Jobs) {
        self.select(Entity::Body(Target::Player));
        let timeline = timeline.clone();
        self.search = Some(jobs.start(async move |reporter| {
            if let Some(found) = attacker::find(timeline, tick, hit).await {
                reporter.deliver(found);
            }
            Ok(())
        }));
    }

    pub fn ui(&mut self, ui: &mut Ui, context: &mut PanelContext) {
        if let Some(JobNews { mut results, ending }) = self.search.as_mut().map(Job::news) {
            self.search.take_if(|_| ending.is_some());
            if let Some(found) = results.pop() {
                (self.selected, self.sighting) = (found.entity, Some(found));
            }
            ui.request_repaint();
        }
        self.shown_in_pass = Some(ui.cumulative_pass_nr());
        ui.horizontal_wrapped(|ui| {
            ui.checkbox(&mut self.overlays.hitboxes, "Hitboxes");
            ui.checkbox(&mut self.overlays.ranges, "Ranges");
            ui.checkbox(&mut self.overlays.grid_cells, "Grid cells");
        });
        ui.separator();
        let (sim, selected) = (context.playback.sim(), self.selected);
        ui.horizontal_wrapped(|ui| {
            ui.heading(words::field_label(&selected.to_string()));
            let others = [Entity::Body(Target::Player), Entity::Run];
            for entity in others.into_iter().filter(|&other| other != selected) {
                if ui.small_button(format!("Show the {entity}")).clicked() {
                    context.commands.push(Command::Inspect(entity));
                }
            }
        });
        self.sighting = Sighting::of(sim, selected).or(self.sighting.take());
        if let Some(Sighting { tuned_at, .. }) = &self.sighting {
            let content = context.document.content();
            let has_row = RowKey::of(tuned_at).is_some_and(|key| content.row(&key).is_some());
            let link = ui.add_enabled(has_row, egui::Link::new(format!("Tune {tuned_at}")));
            if link.on_disabled_hover_text("Today's data has no such row").clicked() {
                context.commands.push(Command::Reveal(tuned_at.clone()));
            }
        }
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            fields_ui(ui, sim, selected);
            self.history_ui(ui, context);
        });
    }

    /// Clears the selection and its history, because the same ids name other entities in a new run.
    pub fn forget(&mut self) {
        self.select(Entity::Run);
        self.history = None;
    }

    fn history_ui(&mut self, ui: &mut Ui, context: &mut PanelContext) {
        let (playback, timeline) = (context.playback, context.playback.timeline());
        self.history.take_if(|(history, rewrites)| {
            history.entity() != self.selected || *rewrites != playback.rewrites()
        });
        let entries: Vec<_> = match self.selected {
            Entity::Run => return,
            // The chronicle already lists the player's hits, so the run need not be played again to
            // find them.
            Entity::Body(Target::Player) => {
                let hits = timeline.chronicle().hits_taken();
                hits.map(|(tick, hit)| (tick, HistoryEntry::Hit(hit))).collect()
            }
            entity => {
                let Some(seen) = &self.sighting else { return };
                let (history, _) = self.history.get_or_insert_with(|| {
                    (History::new(timeline, entity, seen.tick), playback.rewrites())
                });
                let mut budget = StepBudget::brief();
                if history.extend(timeline, || budget.take_step()) {
                    ui.request_repaint();
                }
                history.entries().iter().rev().copied().collect()
            }
        };
        ui.separator();
        widgets::section(ui, "History, latest first");
        // A dummy takes thousands of hits. Those around the cursor are the ones that matter.
        let later = entries.partition_point(|&(tick, _)| tick > playback.position());
        let skipped = later
            .saturating_sub(HISTORY_LINES / 2)
            .min(entries.len().saturating_sub(HISTORY_LINES));
        for (tick, happening) in entries.iter().skip(skipped).take(HISTORY_LINES) {
            let is_clicked = match happening {
                HistoryEntry::Hit(hit) => hits::hit_ui(ui, context, *tick, hit),
                HistoryEntry::Appeared => hits::moment_ui(ui, context, *tick, "Appeared".into()),
                HistoryEntry::Gone => hits::moment_ui(ui, context, *tick, "Gone".into()),
            };
            context.commands.extend(is_clicked.then_some(Command::Seek(*tick)));
        }
        if entries.len() > HISTORY_LINES {
            ui.weak(format!(
                "These are the {HISTORY_LINES} of {} that are nearest to the cursor.",
                entries.len()
            ));
        }
    }
}

/// Draws each field of an entity, with its value in this state.
fn fields_ui(ui: &mut Ui, sim: &Sim, entity: Entity) {
    let Some(fields) = sim.inspect(entity) else {
        ui.weak("It is not there at this tick.");
        return;
    };
    Grid::new("fields").striped(true).num_columns(2).min_row_height(16.0).show(ui, |ui| {
        for (name, reading) in fields {
            let unit = if name.ends_with("_secs") { " s" } else { "" };
            let (name, text) = (words::field_label(&name), format!("{reading:.2}{unit}"));
            ui.colored_label(theme::DIM, &name);
            let value = ui.add(Label::new(RichText::new(&text).monospace()).wrap());
            widgets::named(value, Role::Cell, &format!("{name}: {text}"));
            ui.end_row();
        }
    });
}
