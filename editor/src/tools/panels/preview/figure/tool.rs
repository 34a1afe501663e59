//! The figure tool's buttons and picture.

use egui::{Align2, Color32, Popup, Ui, vec2};
use serde_json::json;
use voidbreaker_engine::balance::Series;
use voidbreaker_engine::content::{Colour, Content, Figure, RowKey, Shape, Value};
use voidbreaker_engine::math::{Circle, Rect, Vec2};
use voidbreaker_engine::rehearsal::Act;
use voidbreaker_engine::sim::Sim;

use super::handles::{self, Picked, SHOWN_RADIUS, part_name};
use super::signals::SignalSliders;
use crate::game::render::{self, Picture, SceneList};
use crate::game::settings::{Look, Viewpoint};
use crate::game::theme;
use crate::tools::document::PerContent;
use crate::tools::panels::preview::board::Board;
use crate::tools::panels::preview::editing::{appending, changing_list};
use crate::tools::panels::preview::tool::{RowTool, Workbench, viewpoint_ui};
use crate::tools::widgets;

/// The board shows this many radii around the figure's centre.
const FRAMED_RADII: f32 = 2.2;
/// The radii in points at which the figure is also shown as the interface draws it.
const THUMBNAIL_RADII: [f32; 2] = [14.0, 34.0];

/// Shows a figure alone, with handles on its parts and shapes.
#[derive(Default)]
pub struct FigureTool {
    viewpoint: Viewpoint,
    picked: Option<Picked>,
    signals: SignalSliders,
    wearer_colour: PerContent<Color32>,
}

impl FigureTool {
    fn pick(&mut self, bench: &mut Workbench, picked: Option<Picked>) {
        self.picked = picked;
        bench.show_form(picked.map_or(bench.key.path(), |picked| picked.path(bench)));
    }

    /// Draws the choice of a part, and then of one of its shapes.
    fn pickers_ui(&mut self, ui: &mut Ui, bench: &mut Workbench, figure: &Figure) {
        let parts = figure
            .parts
            .iter()
            .enumerate()
            .map(|(index, part)| (Some(index), part_name(index, part)));
        let parts = [(None, "All parts".to_owned())].into_iter().chain(parts);
        let current = self.picked.map(|picked| picked.part);
        if let Some(part) = widgets::choice_ui(ui, "Picked part", 130.0, current, parts) {
            self.pick(bench, part.map(|part| Picked { part, shape: None }));
        }
        let Some(picked) = self.picked else { return };
        let shapes = figure.parts[picked.part].shapes.shapes().iter().enumerate();
        let shapes = shapes
            .map(|(index, shape)| (Some(index), format!("Shape {index}: {:?}", shape.row.paint)));
        let shapes = [(None, "All its shapes".to_owned())].into_iter().chain(shapes);
        if let Some(shape) = widgets::choice_ui(ui, "Picked shape", 110.0, picked.shape, shapes) {
            self.pick(bench, Some(Picked { shape, ..picked }));
        }
    }

    /// Draws the buttons that add and remove parts and shapes.
    fn buttons_ui(&mut self, ui: &mut Ui, bench: &mut Workbench, figure: &Figure) {
        let (content, parts) = (bench.content, bench.path("parts"));
        let has_room = figure.parts.len() < Figure::MOST_PARTS;
        if ui.add_enabled(has_room, egui::Button::new("Add a part")).clicked() {
            let dot =
                json!({ "y": -1, "shapes": [{ "form": { "variant": "Circle", "radius": 0.3 } }] });
            bench.edit(appending(content, &parts, &dot));
            // The new part is not picked, since its own handle shows only among all the parts.
            self.picked = None;
            bench.show_form(parts.join(figure.parts.len()));
        }
        let Some(picked) = self.picked else { return };
        let shapes = parts.join(format_args!("{}.shapes", picked.part));
        Popup::menu(&ui.button("Add a shape…")).show(|ui| {
            let Ok((Shape::List(shape), _)) = content.get(&shapes) else { return };
            let Some(Shape::Choice(forms)) =
                shape.fields_of(&Value::Null).first().map(|form| &form.shape)
            else {
                return;
            };
            for form in forms {
                if ui.button(&form.name).on_hover_text(&form.description).clicked() {
                    let new = json!({ "form": { "variant": form.name } });
                    bench.edit(appending(content, &shapes, &new));
                    let shape = Some(figure.parts[picked.part].shapes.shapes().len());
                    self.pick(bench, Some(Picked { shape, ..picked }));
                }
            }
        });
        let (label, list, index, left) = match picked.shape {
            Some(shape) => {
                ("Remove the shape", &shapes, shape, Some(Picked { shape: None, ..picked }))
            }
            None => ("Remove the part", &parts, picked.part, None),
        };
        if ui.button(label).clicked() {
            bench.edit(changing_list(content, list, |items| _ = items.remove(index)));
            self.pick(bench, left);
        }
    }
}

impl RowTool for FigureTool {
    fn script(&mut self, bench: &Workbench) -> anyhow::Result<(Series, Act)> {
        Ok((bench.home.clone(), Act::Deserted))
    }

    fn framing(&self, _: &Sim) -> Rect {
        Rect { centre: Vec2::ZERO, half_size: Vec2::splat(FRAMED_RADII * SHOWN_RADIUS) }
    }

    fn shows_run(&self) -> bool {
        false
    }

    fn viewpoint(&self) -> Viewpoint {
        self.viewpoint
    }

    fn hint(&self) -> &'static str {
        "Drag a white square to move it, or click it to go in. Click beside them to go back out. The ring is the body."
    }

    fn bar_ui(&mut self, ui: &mut Ui, bench: &mut Workbench) {
        let (Ok(id), content) = (bench.id(), bench.content) else { return };
        let figure = &content.figures[id];
        // An undo, or an edit of the form, may have taken away what was picked.
        self.picked.take_if(|picked| content.get(&picked.path(bench)).is_err());
        viewpoint_ui(ui, &mut self.viewpoint);
        let picked = self.picked;
        self.pickers_ui(ui, bench, figure);
        if self.picked == picked {
            self.buttons_ui(ui, bench, figure);
        }
    }

    fn strip_ui(&mut self, ui: &mut Ui, bench: &mut Workbench, _: f32) {
        let Ok(id) = bench.id() else { return };
        self.signals.ui(ui, &bench.content.figures[id], bench.content);
    }

    fn board_ui(&mut self, board: &Board, bench: &mut Workbench) {
        let (Ok(id), content) = (bench.id(), bench.content) else { return };
        let figure = &content.figures[id];
        let colour = *self.wearer_colour.get(content, || colour_of_wearer(content, bench.key));
        let stance = &self.signals.stance(bench.projector.secs());
        board.painter.rect_filled(board.camera.screen, 0.0, theme::VOID);
        let scene = SceneList::of_figure(figure, stance, (SHOWN_RADIUS, colour), board.camera);
        render::paint(
            &board.painter,
            Picture::Preview,
            board.camera,
            scene,
            Look::of(board.ui).quality,
        );

        let mut corner = board.camera.screen.left_bottom() + vec2(8.0, -8.0);
        for radius in THUMBNAIL_RADII {
            let room = Align2::LEFT_BOTTOM.anchor_size(corner, egui::Vec2::splat(2.0 * radius));
            let place = (room.center(), radius / figure.reach().max(0.1));
            render::paint_figure(&board.painter, figure, stance, place, colour);
            corner = room.right_bottom() + vec2(8.0, 0.0);
        }

        if self.viewpoint == Viewpoint::Flat {
            board.ring(
                Circle { centre: Vec2::ZERO, radius: SHOWN_RADIUS },
                (1.0, theme::DIM.gamma_multiply(0.5)),
            );
        }
        if let Some(clicked) = handles::ui(board, bench, figure, self.picked) {
            self.pick(bench, Some(clicked));
        } else if let Some(picked) = self.picked.filter(|_| board.response.clicked()) {
            self.pick(bench, picked.shape.map(|_| Picked { shape: None, ..picked }));
        }
    }
}

/// The colour of the first row that has one and names a figure.
fn colour_of_wearer(content: &Content, figure: &RowKey) -> Color32 {
    let names_it = |key: &RowKey, row: &Value| {
        let references = ["figure", "portrait"].map(|field| row[field].as_str());
        references.into_iter().flatten().any(|reference| {
            let found = content.find::<Figure>(&key.folder, reference);
            found.is_ok_and(|id| content.figures.key(id) == figure)
        })
    };
    let wearers = content.rows().filter(|(key, row)| names_it(key, row));
    let mut colours =
        wearers.filter_map(|(_, row)| Colour::try_from(row["colour"].as_str()?.to_owned()).ok());
    colours.next().map_or(theme::ACCENT, theme::colour)
}
