//! The Story view: scenes and what they wait for, and what each would do under a chosen history.

mod details;
mod flight;
mod graph;
mod history;
mod placing;
mod wording;

use egui::{CentralPanel, Panel, ScrollArea, TextEdit, Ui};
use voidbreaker_engine::content::{Condition, Content, Id, Mode, Scene, SceneRank};

use super::{Command, PanelContext};
use crate::game::screens::{self, Canvas};
use crate::game::staging::{Screening, ScreeningEnd, StagedSet};
use crate::tools::widgets::{choice_ui, named};
use details::SceneRequest;
use history::SupposedHistory;
use placing::GraphLayout;

const SIDE_WIDTH: f32 = 330.0;

/// The graph of a mode's scenes, beside the details of the selected one.
///
/// Rows are kept by name, since an edit of the content can move them.
#[derive(Default)]
pub struct StoryPanel {
    mode: String,
    selected: String,
    search: String,
    /// Whether the graph has every scene of the mode, and not only the plot.
    shows_all: bool,
    /// Whether the graph has yet to scroll to a scene that was selected from outside it.
    seeks_selected: bool,
    placement: GraphLayout,
    history: SupposedHistory,
    screening: Option<Screening>,
}

impl StoryPanel {
    /// The set of the scene that is being played, if there is one.
    pub fn staged_set(&self) -> Option<&StagedSet> {
        self.screening.as_ref()?.set()
    }

    pub fn ui(&mut self, ui: &mut Ui, context: &mut PanelContext) {
        let content = context.document.content();
        let longest = content.modes.iter().max_by_key(|(_, mode)| mode.dialogue.len());
        let Some(mode) = content.find_mode(&self.mode).ok().or(longest.map(|(id, _)| id)) else {
            return;
        };
        self.history.follow(context.playback);
        Panel::right("story side").default_size(SIDE_WIDTH).show(ui, |ui| {
            ScrollArea::vertical()
                .auto_shrink(false)
                .show(ui, |ui| self.side_ui(ui, context, mode));
        });
        CentralPanel::no_frame().show(ui, |ui| {
            if self.screening.is_some() {
                self.screening_ui(ui);
            } else {
                self.filter_ui(ui, content, mode);
                self.graph_ui(ui, context, mode);
            }
        });
    }

    fn selection(&self, content: &Content) -> Option<Id<Scene>> {
        content.named(&self.selected)
    }

    fn select(&mut self, context: &mut PanelContext, scene: Id<Scene>) {
        let key = context.document.content().dialogue.key(scene);
        self.selected = key.reference();
        context.commands.push(Command::ShowForm(key.path()));
    }

    fn filter_ui(&mut self, ui: &mut Ui, content: &Content, mode: Id<Mode>) {
        ui.horizontal_wrapped(|ui| {
            let modes = content.modes.iter().map(|(id, row)| (id, row.name.clone()));
            if let Some(picked) = choice_ui(ui, "Mode of the scenes", 110.0, mode, modes) {
                self.mode = content.modes.reference(picked);
            }
            let count = content.modes[mode].dialogue.len();
            let plot = ui.selectable_value(&mut self.shows_all, false, "Plot");
            let all = ui.selectable_value(&mut self.shows_all, true, format!("All {count} scenes"));
            self.seeks_selected |= plot.changed() || all.changed();
            let field =
                TextEdit::singleline(&mut self.search).hint_text("An id, a speaker or some words");
            named(ui.add(field.desired_width(200.0)), egui::Role::TextInput, "Find a scene");
        });
        graph::legend_ui(ui);
        ui.separator();
    }

    fn graph_ui(&mut self, ui: &mut Ui, context: &mut PanelContext, mode: Id<Mode>) {
        let (document, content) = (context.document, context.document.content());
        let (selected, search) = (self.selection(content), self.search.trim().to_lowercase());
        let scenes = &content.modes[mode].dialogue;
        let has_plot = scenes.iter().any(|&id| content.dialogue[id].rank == SceneRank::Plot);
        let is_shown = |&id: &Id<Scene>| {
            if !search.is_empty() {
                return mentions(content, id, &search) || selected == Some(id);
            }
            let is_neighbour = |selected: Id<Scene>| {
                let waits_for = |later: Id<Scene>, earlier| {
                    content.dialogue[later].awaited().any(|id| id == earlier)
                };
                id == selected || waits_for(id, selected) || waits_for(selected, id)
            };
            self.shows_all
                || !has_plot
                || content.dialogue[id].rank == SceneRank::Plot
                || selected.is_some_and(is_neighbour)
                || document.warnings_within(&content.dialogue.key(id).path()).next().is_some()
        };
        let graph = graph::SceneGraph {
            document,
            mode: &content.modes[mode],
            backstory: &self.history.backstory,
            shown: scenes.iter().copied().filter(is_shown).collect(),
            selected,
        };
        let seeks_selected = std::mem::take(&mut self.seeks_selected);
        if let Some(clicked) = graph.ui(ui, &mut self.placement, seeks_selected) {
            self.select(context, clicked);
        }
    }

    fn side_ui(&mut self, ui: &mut Ui, context: &mut PanelContext, mode: Id<Mode>) {
        self.history.ui(ui, context, mode);
        ui.separator();
        let content = context.document.content();
        let Some(scene) = self.selection(content) else {
            ui.weak("Click a scene to read it, play it, and see why it would play or not.");
            return;
        };
        match details::details_ui(ui, context, (mode, scene), &mut self.history) {
            Some(SceneRequest::Select(other)) => {
                self.select(context, other);
                self.seeks_selected = true;
            }
            Some(SceneRequest::Play) => {
                let mut backstory = self.history.backstory.clone();
                // A scene counts as heard from when it is set off, and its set shows that.
                backstory.told.scenes.insert(self.selected.clone());
                self.screening = Some(Screening::new(content, vec![scene], backstory));
            }
            None => {}
        }
    }

    fn screening_ui(&mut self, ui: &mut Ui) {
        let Some(screening) = &mut self.screening else { return };
        let canvas = Canvas::new(ui, ui.available_rect_before_wrap());
        if let Some(ScreeningEnd { scene, choice }) = screens::screening_ui(&canvas, screening) {
            let (content, history) = (&screening.content, self.history.edit());
            history.suppose(content, &Condition::Heard { scene }, true);
            history.told.choices.extend(choice.clone());
            history.memory.choices.extend(choice);
        }
        self.screening.take_if(|screening| screening.is_over());
    }
}

/// Whether a scene's id, title, speakers or lines have some lower-case text in them.
fn mentions(content: &Content, id: Id<Scene>, text: &str) -> bool {
    let scene = &content.dialogue[id];
    let of_lines =
        scene.lines.iter().flat_map(|line| [&content.speakers[line.speaker].name, &line.text]);
    let mut all = [&content.dialogue.key(id).id, &scene.title].into_iter().chain(of_lines);
    all.any(|words| words.to_lowercase().contains(text))
}
