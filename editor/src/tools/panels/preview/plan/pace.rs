//! An onslaught's pace, dragged by its points.

use egui::{Align2, Color32, CursorIcon, Rect, Role, Sense, Shape, Stroke, Ui, pos2, vec2};
use serde_json::json;
use voidbreaker_engine::content::{Onslaught, Pace};

use super::route::RunPlan;
use crate::common::words;
use crate::game::theme;
use crate::tools::panels::Command;
use crate::tools::panels::preview::editing::{changing_list, rounded, setting};
use crate::tools::panels::preview::hotspot::hotspot;
use crate::tools::panels::preview::tool::Workbench;

/// One of the two figures of a pace.
struct Curve {
    name: &'static str,
    field: &'static str,
    unit: &'static str,
    colour: Color32,
    /// The least and the greatest value that the field takes.
    limits: [f32; 2],
    of: fn(&Pace) -> f32,
}

const CURVES: [Curve; 2] = [
    Curve {
        name: "Toughness",
        field: "health_factor",
        unit: "× health",
        colour: theme::NEON,
        limits: [0.1, 100.0],
        of: |pace| pace.health_factor,
    },
    Curve {
        name: "Pace",
        field: "per_sec",
        unit: "a second",
        colour: theme::GOOD,
        limits: [0.0, 1e4],
        of: |pace| pace.per_sec,
    },
];

/// The value at the top of each curve's scale. They hold still during a drag.
#[derive(Default)]
pub struct PaceCurves([f32; CURVES.len()]);

impl PaceCurves {
    /// Draws both curves on one ground, where a double click adds a point.
    pub fn ui(
        &mut self,
        ui: &mut Ui,
        bench: &mut Workbench,
        plan: &RunPlan,
        onslaught: &Onslaught,
        height: f32,
    ) {
        let (rect, list) = (plan.axis.row(ui, "", height), plan.path.join("pace"));
        ui.painter().rect_filled(rect, 2.0, theme::SUNKEN);
        let ground = hotspot(ui, rect, Role::Canvas, "Pace curve", Sense::CLICK)
            .on_hover_text("Drag a point. A double click adds one, and a right click removes one.");
        if let Some(pointer) = ground.interact_pointer_pos().filter(|_| ground.double_clicked()) {
            // The new point lies on both curves, so that adding it changes nothing.
            let secs = plan.axis.progress(pointer.x) * 60.0;
            let Pace { per_sec, health_factor, .. } = onslaught.pace_at(secs);
            let point = json!({
                "at_secs": plan.secs_at(pointer.x),
                "per_sec": rounded(per_sec, 100.0),
                "health_factor": rounded(health_factor, 100.0),
            });
            let index = onslaught.pace.iter().filter(|point| point.at_secs <= secs).count();
            bench.edit(changing_list(plan.content, &list, |points| points.insert(index, point)));
        }
        for (line, (curve, top)) in CURVES.iter().zip(&mut self.0).enumerate() {
            let most = onslaught.pace.iter().map(curve.of).fold(0.0, f32::max);
            if *top == 0.0 || !ui.input(|input| input.pointer.any_down()) {
                // The curves get different headroom, so that their last points do not coincide.
                *top = most.max(1.0) * (2.5 - line as f32);
            }
            let at = pos2(ui.min_rect().left(), rect.bottom() - 27.0 * line as f32);
            let legend = format!("{}\nto {}", curve.name, words::number(most));
            ui.painter().text(
                at,
                Align2::LEFT_BOTTOM,
                legend,
                theme::text_font(10.5),
                curve.colour,
            );
            curve.ui(ui, bench, plan, &onslaught.pace, rect.shrink2(vec2(0.0, 5.0)), *top);
        }
    }
}

impl Curve {
    /// Draws the curve by the root of its values, so that the slow start can be dragged too.
    fn ui(
        &self,
        ui: &Ui,
        bench: &mut Workbench,
        plan: &RunPlan,
        points: &[Pace],
        rect: Rect,
        top: f32,
    ) {
        let place = |pace: &Pace| {
            pos2(
                plan.axis.x(pace.at_secs / 60.0),
                rect.bottom() - rect.height() * ((self.of)(pace) / top).sqrt().min(1.0),
            )
        };
        let mut line = Vec::from_iter(points.iter().map(place));
        line.sort_by(|a, b| a.x.total_cmp(&b.x));
        ui.painter().add(Shape::line(line, Stroke::new(1.5, self.colour)));

        let list = plan.path.join("pace");
        for (index, point) in points.iter().enumerate() {
            let name = format!("{} point {}", self.name, index + 1);
            let reach = Rect::from_center_size(place(point), vec2(11.0, 11.0));
            let grip = hotspot(ui, reach, Role::Button, &name, Sense::CLICK | Sense::DRAG)
                .on_hover_and_drag_cursor(CursorIcon::Grab);
            let is_held = grip.hovered() || grip.dragged();
            ui.painter().circle_filled(
                place(point),
                3.5,
                if is_held { Color32::WHITE } else { self.colour },
            );
            if is_held {
                let text = format!(
                    "{} {} at {} s",
                    words::number((self.of)(point)),
                    self.unit,
                    words::number(point.at_secs)
                );
                let anchor = if place(point).x < rect.center().x {
                    Align2::LEFT_TOP
                } else {
                    Align2::RIGHT_TOP
                };
                ui.painter().text(
                    pos2(place(point).x, rect.top() - 4.0),
                    anchor,
                    text,
                    theme::text_font(11.0),
                    Color32::WHITE,
                );
            }
            if let Some(pointer) = grip.interact_pointer_pos().filter(|_| grip.dragged()) {
                let value = top * ((rect.bottom() - pointer.y) / rect.height()).max(0.0).powi(2);
                let fields = [
                    (self.field, rounded(value.clamp(self.limits[0], self.limits[1]), 10.0)),
                    ("at_secs", plan.secs_at(pointer.x)),
                ];
                let edits = fields.map(|(field, value)| {
                    setting(plan.content, &list.join(index).join(field), value)
                });
                bench.commands.push(Command::EditInGesture(edits.into()));
            } else if grip.secondary_clicked() {
                bench.edit(changing_list(plan.content, &list, |points| _ = points.remove(index)));
            } else if grip.clicked() {
                bench.show_form(list.join(index));
            }
        }
    }
}
