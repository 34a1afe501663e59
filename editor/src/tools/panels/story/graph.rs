//! The graph of scenes. A line runs from each scene down to those that wait for it.

use std::collections::HashMap;

use egui::epaint::CubicBezierShape;
use egui::text::{LayoutJob, TextWrapping};
use egui::{Color32, Rect, Role, ScrollArea, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};
use voidbreaker_engine::content::{Id, Mode, Scene, SceneRank};
use voidbreaker_engine::dialogue::{Backstory, Prospect};

use super::placing::{GraphLayout, GridSpot};
use super::wording;
use crate::game::theme;
use crate::tools::document::Document;
use crate::tools::widgets::{self, named};

const NODE: Vec2 = vec2(146.0, 34.0);
const PITCH: Vec2 = vec2(154.0, 54.0);

/// How a scene stands under the chosen history.
#[derive(Clone, Copy)]
enum NodeState {
    Plays,
    Waits,
    Heard,
    Warned,
}

impl NodeState {
    fn legend(self) -> (&'static str, Color32) {
        match self {
            Self::Plays => ("would play", theme::GOOD),
            Self::Waits => ("would not", theme::DIM),
            Self::Heard => ("heard", theme::ACCENT),
            Self::Warned => ("has a warning", theme::GOLD),
        }
    }
}

/// Says what the graph's colours and lines mean.
pub fn legend_ui(ui: &mut Ui) {
    ui.horizontal_wrapped(|ui| {
        for state in [NodeState::Plays, NodeState::Waits, NodeState::Heard, NodeState::Warned] {
            let (meaning, colour) = state.legend();
            widgets::swatch(ui, colour);
            ui.weak(meaning);
        }
        ui.weak("·  A line runs down to what waits.");
    });
}

/// The scenes to draw, and what colours them.
pub struct SceneGraph<'a> {
    pub document: &'a Document,
    pub mode: &'a Mode,
    pub backstory: &'a Backstory,
    pub shown: Vec<Id<Scene>>,
    pub selected: Option<Id<Scene>>,
}

impl SceneGraph<'_> {
    /// Draws the graph, and returns the scene that was clicked.
    pub fn ui(
        &self,
        ui: &mut Ui,
        placement: &mut GraphLayout,
        seeks_selected: bool,
    ) -> Option<Id<Scene>> {
        if self.shown.is_empty() {
            ui.weak("No scene of this mode was found.");
        }
        let scrolled = ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            let columns = (ui.available_width() / PITCH.x) as usize;
            let spots = placement.spots(self.document.content(), &self.shown, columns);
            let rows = spots.values().map(|spot| spot.row + 1).max().unwrap_or(0);
            let (_, area) = ui.allocate_space(vec2(ui.available_width(), PITCH.y * rows as f32));
            let rect_at = |spot: GridSpot| {
                let cell = vec2(spot.column as f32 + 0.5, spot.row as f32 + 0.5);
                Rect::from_center_size(area.min + cell * PITCH, NODE)
            };
            let rects: HashMap<_, _> =
                spots.iter().map(|(&id, &spot)| (id, rect_at(spot))).collect();
            if seeks_selected && let Some(&rect) = self.selected.and_then(|id| rects.get(&id)) {
                ui.scroll_to_rect(rect, Some(egui::Align::Center));
            }
            self.paint_waits(ui, &rects);
            let in_view = self.shown.iter().filter(|id| ui.is_rect_visible(rects[id]));
            in_view.fold(None, |clicked, &id| {
                self.node_ui(ui, id, rects[&id]).then_some(id).or(clicked)
            })
        });
        scrolled.inner
    }

    fn paint_waits(&self, ui: &Ui, rects: &HashMap<Id<Scene>, Rect>) {
        for &id in &self.shown {
            for earlier in self.document.content().dialogue[id].awaited() {
                let Some(above) = rects.get(&earlier) else { continue };
                let (from, to) = (above.center_bottom(), rects[&id].center_top());
                let stroke =
                    match self.selected.is_some_and(|scene| scene == id || scene == earlier) {
                        true => Stroke::new(2.0, theme::TEXT),
                        // A long line passes behind other scenes, and must not seem to join them.
                        false if to.y - from.y > PITCH.y => {
                            Stroke::new(1.0, theme::DIM.gamma_multiply(0.28))
                        }
                        false => Stroke::new(1.0, theme::DIM),
                    };
                // A line that passes other rows swings out, so that it is not hidden behind a column.
                let swing = ((to.y - from.y - PITCH.y) * 0.6).clamp(0.0, 1.2 * PITCH.x);
                let bend = |down: f32| vec2(swing, down * 0.3 * PITCH.y);
                let points = [from, from + bend(1.0), to + bend(-1.0), to];
                if ui.is_rect_visible(Rect::from_points(&points)) {
                    ui.painter().add(CubicBezierShape::from_points_stroke(
                        points,
                        false,
                        Color32::TRANSPARENT,
                        stroke,
                    ));
                }
            }
        }
    }

    fn state_of(&self, id: Id<Scene>) -> NodeState {
        let content = self.document.content();
        if self.document.warnings_within(&content.dialogue.key(id).path()).next().is_some() {
            NodeState::Warned
        } else if self.backstory.prospect(content, self.mode, id) == Prospect::Plays {
            NodeState::Plays
        } else if self.backstory.has_heard(content, id) {
            NodeState::Heard
        } else {
            NodeState::Waits
        }
    }

    /// Draws a scene, and returns whether it was clicked.
    fn node_ui(&self, ui: &Ui, id: Id<Scene>, rect: Rect) -> bool {
        let content = self.document.content();
        let (scene, key) = (&content.dialogue[id], content.dialogue.key(id));
        let response = ui.interact(rect, ui.scope_id().with(key.reference()), Sense::click());
        let (meaning, colour) = self.state_of(id).legend();
        let is_selected = self.selected == Some(id);
        let outline = match is_selected || response.has_focus() {
            true => Stroke::new(2.0, Color32::WHITE),
            false => Stroke::new(1.0, colour),
        };
        let fill = theme::SUNKEN.lerp_to_gamma(colour, if response.hovered() { 0.3 } else { 0.12 });
        let rounding = if scene.rank == SceneRank::Plot { 2.0 } else { 10.0 };
        ui.painter().rect(rect, rounding, fill, outline, StrokeKind::Inside);

        let moment = wording::moment(content, scene.when);
        let below = if scene.chapter.is_empty() {
            (&moment, theme::DIM)
        } else {
            (&scene.chapter, theme::NEON)
        };
        for (y, size, (text, ink)) in [(-7.0, 12.0, (&key.id, theme::TEXT)), (8.0, 10.5, below)] {
            let mut job = LayoutJob::simple_singleline(text.clone(), theme::text_font(size), ink);
            job.wrap = TextWrapping::truncate_at_width(NODE.x - 8.0);
            let galley = ui.painter().layout_job(job);
            ui.painter().galley(rect.center() + vec2(0.0, y) - galley.size() / 2.0, galley, ink);
        }
        let first_line = scene.lines.first().map_or("", |line| &line.text);
        let hint = format!("{}: {:?}, {meaning}\n{moment}\n{first_line}", key.id, scene.rank);
        named(response, Role::Button, &format!("Scene {}", key.id)).on_hover_text(hint).clicked()
    }
}
