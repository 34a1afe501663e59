//! Things that follow one another, each in a lane along one axis of time, to be dragged.

use egui::{
    Align2, Color32, CursorIcon, Rangef, Rect, Response, Role, ScrollArea, Sense, Stroke,
    StrokeKind, Ui, pos2, vec2,
};

use super::hotspot::hotspot;
use super::take::Projector;
use crate::common::words;
use crate::game::theme;
use crate::tools::widgets::{self, Icon};

const LANE_HEIGHT: f32 = 21.0;
/// There is always room for this many, so that the first few do not move the picture as they come.
const FEWEST_LANES: usize = 3;
const RULER_HEIGHT: f32 = 16.0;
/// The room for a lane's name and its button, in points.
const GUTTER_WIDTH: f32 = 150.0;
/// A last block that takes no time is still this wide, in points, so that it can be grabbed.
const NARROWEST_BLOCK: f32 = 16.0;
const EDGE_WIDTH: f32 = 7.0;

/// One thing on the axis.
pub struct SequenceLane {
    pub label: String,
    /// When the one before ends, and so where this one's wait begins.
    pub free_secs: f32,
    pub start_secs: f32,
    /// What it does from its start, one after another.
    pub blocks: Vec<Block>,
    /// A remark after the last block.
    pub remark: String,
}

/// A stretch of time within a lane.
pub struct Block {
    pub secs: f32,
    pub colour: Color32,
    /// What its end is called, if that can be dragged.
    pub edge: Option<&'static str>,
    /// It is drawn in this many equal parts.
    pub parts: u32,
}

/// What a person did to the lane at some index.
#[derive(Clone, Copy)]
pub enum LaneAction {
    Select,
    Remove,
    /// It is being dragged to wait this long after the one before.
    Wait(f32),
    /// The end of the block at an index is being dragged to make it this long.
    Stretch(usize, f32),
    /// Its name was dropped on the lane at this index.
    MoveTo(usize),
}

/// Maps between times and places on screen.
#[derive(Clone, Copy)]
struct Axis {
    xs: Rangef,
    span_secs: f32,
}

impl Axis {
    fn x(self, secs: f32) -> f32 {
        self.xs.min + self.xs.span() * secs / self.span_secs
    }

    fn secs(self, x: f32) -> f32 {
        (x - self.xs.min) / self.xs.span() * self.span_secs
    }
}

/// The lanes' state between frames.
#[derive(Default)]
pub struct SequenceLanes {
    pub selected: Option<usize>,
    /// The time in view. It holds still during a drag, or the axis would run from the pointer.
    span_secs: f32,
    /// How far after the dragged thing's own time it was grabbed.
    grab_secs: f32,
}

impl SequenceLanes {
    /// Draws the lanes, each of which is called `noun` and its number, and the projector's cursor,
    /// which the ruler moves. Returns what was done to a lane, with that lane's index.
    pub fn ui(
        &mut self,
        ui: &mut Ui,
        noun: &str,
        lanes: &[SequenceLane],
        projector: &mut Projector,
        most_height: f32,
    ) -> Option<(usize, LaneAction)> {
        let end_of = |lane: &SequenceLane| {
            lane.start_secs + lane.blocks.iter().map(|block| block.secs).sum::<f32>()
        };
        if self.span_secs == 0.0 || !ui.input(|input| input.pointer.any_down()) {
            self.span_secs =
                (lanes.iter().map(end_of).fold(0.0, f32::max) * 1.25 + 2.0).ceil().max(5.0);
        }
        self.selected = self.selected.filter(|&index| index < lanes.len());
        let (whole, _) =
            ui.allocate_exact_size(vec2(ui.available_width(), RULER_HEIGHT), Sense::hover());
        let left = whole.left() + GUTTER_WIDTH.min(0.4 * whole.width());
        let axis = Axis {
            xs: Rangef::new(left, (whole.right() - 12.0).max(left + 1.0)),
            span_secs: self.span_secs,
        };
        let cursor_secs = projector.secs();
        if let Some(secs) = ruler_ui(ui, Rect::from_x_y_ranges(axis.xs, whole.y_range()), axis) {
            projector.scrub_to(secs);
        }

        let mut action = None;
        let height = (lanes.len().max(FEWEST_LANES) as f32 * LANE_HEIGHT).min(0.6 * most_height);
        let list = ScrollArea::vertical()
            .id_salt(noun)
            .max_height(height)
            .min_scrolled_height(height)
            .auto_shrink(false);
        list.show_rows(ui, LANE_HEIGHT - ui.spacing().item_spacing.y, lanes.len(), |ui, rows| {
            for index in rows {
                let name = format!("{noun} {}", index + 1);
                let found = self.lane_ui(ui, &name, (index, &lanes[index]), axis);
                action = action.or(found.map(|found| (index, found)));
            }
        });
        if cursor_secs <= self.span_secs {
            let ys = Rangef::new(whole.top(), ui.min_rect().bottom());
            ui.painter().vline(axis.x(cursor_secs), ys, Stroke::new(1.0, Color32::WHITE));
        }
        match &mut action {
            Some((_, LaneAction::MoveTo(to))) => {
                *to = (*to).min(lanes.len() - 1);
                self.selected = Some(*to);
            }
            Some((_, LaneAction::Remove)) => self.selected = None,
            Some((index, _)) => self.selected = Some(*index),
            None => {}
        }
        action
    }

    fn lane_ui(
        &mut self,
        ui: &mut Ui,
        name: &str,
        (index, lane): (usize, &SequenceLane),
        axis: Axis,
    ) -> Option<LaneAction> {
        let size = vec2(ui.available_width(), LANE_HEIGHT - ui.spacing().item_spacing.y);
        let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
        let fill = if self.selected == Some(index) { theme::RAISED } else { theme::SUNKEN };
        ui.painter().rect_filled(rect, 2.0, fill);
        let of_gutter = gutter_ui(ui, rect.with_max_x(axis.xs.min - 4.0), name, index, &lane.label);

        let ys = rect.y_range().shrink(2.0);
        let painter = ui.painter_at(rect.with_min_x(axis.xs.min - 1.0));
        painter.hline(
            axis.x(lane.free_secs)..=axis.x(lane.start_secs),
            rect.center().y,
            Stroke::new(1.0, theme::DIM),
        );
        let (mut secs, mut x, mut edges) = (lane.start_secs, axis.x(lane.start_secs), Vec::new());
        for (number, block) in lane.blocks.iter().enumerate() {
            let least_width = if number + 1 == lane.blocks.len() { NARROWEST_BLOCK } else { 0.0 };
            let xs = Rangef::new(x, axis.x(secs + block.secs).max(x + least_width));
            paint_block(&painter, Rect::from_x_y_ranges(xs, ys), block);
            edges.extend(block.edge.map(|edge| (number, edge, xs.max, block.secs)));
            (secs, x) = (secs + block.secs, xs.max);
        }
        // A remark with no room after its blocks goes before them.
        let remark =
            painter.layout_no_wrap(lane.remark.clone(), theme::text_font(11.0), theme::DIM);
        let places = [x + 8.0, axis.x(lane.free_secs) - 8.0 - remark.size().x];
        let fits = |&left: &f32| left >= axis.xs.min && left + remark.size().x <= rect.right();
        let left = places.into_iter().find(fits).unwrap_or(places[0]);
        painter.galley(pos2(left, rect.center().y - remark.size().y / 2.0), remark, theme::DIM);

        let grip = |name: &str, xs: Rangef, cursor| {
            let rect = Rect::from_x_y_ranges(xs, ys);
            hotspot(ui, rect, Role::Button, name, Sense::CLICK | Sense::DRAG)
                .on_hover_and_drag_cursor(cursor)
        };
        let body = grip(name, Rangef::new(axis.x(lane.start_secs), x), CursorIcon::Grab);
        let mut action =
            self.dragged_secs(&body, axis, lane.start_secs - lane.free_secs).map(LaneAction::Wait);
        for (number, edge, x, secs) in edges {
            let xs = Rangef::point(x).expand(EDGE_WIDTH / 2.0);
            let edge = grip(&format!("{name} {edge}"), xs, CursorIcon::ResizeHorizontal);
            let edge = edge.on_hover_text(format!("{} s", words::number(secs)));
            let colour = if edge.hovered() { theme::GOLD } else { Color32::WHITE };
            painter.vline(x, ys, Stroke::new(2.0, colour));
            let stretched_secs = self.dragged_secs(&edge, axis, secs);
            action = action.or(stretched_secs.map(|secs| LaneAction::Stretch(number, secs)));
        }
        action.or(of_gutter).or(body.clicked().then_some(LaneAction::Select))
    }

    /// The time that a grip, which stands for `own_secs`, is being dragged to.
    fn dragged_secs(&mut self, grip: &Response, axis: Axis, own_secs: f32) -> Option<f32> {
        if let Some(origin) =
            grip.ctx.input(|input| input.pointer.press_origin()).filter(|_| grip.drag_started())
        {
            self.grab_secs = axis.secs(origin.x) - own_secs;
        }
        grip.interact_pointer_pos()
            .filter(|_| grip.dragged())
            .map(|pointer| axis.secs(pointer.x) - self.grab_secs)
    }
}

/// Draws a lane's name, which is dragged to reorder it, and the button that removes it.
fn gutter_ui(ui: &mut Ui, rect: Rect, name: &str, index: usize, label: &str) -> Option<LaneAction> {
    let (text, button) = rect.split_left_right_at_x(rect.right() - widgets::icon_size(ui).x);
    let at = text.left_center() + vec2(4.0, 0.0);
    ui.painter_at(text).text(
        at,
        Align2::LEFT_CENTER,
        format!("{}  {label}", index + 1),
        theme::text_font(12.0),
        theme::TEXT,
    );
    let grip =
        hotspot(ui, text, Role::Button, &format!("{name}: {label}"), Sense::CLICK | Sense::DRAG)
            .on_hover_and_drag_cursor(CursorIcon::Grab);
    let mut button_ui = ui.new_child(egui::UiBuilder::new().id_salt(name).max_rect(button));
    if widgets::icon_button(&mut button_ui, Icon::Remove, &format!("Remove {name}")).clicked() {
        return Some(LaneAction::Remove);
    }
    let lanes_down = ((grip.interact_pointer_pos()?.y - rect.center().y) / LANE_HEIGHT).round();
    if grip.dragged() {
        let target = rect.translate(vec2(0.0, lanes_down * LANE_HEIGHT));
        ui.painter().rect_stroke(target, 2.0, Stroke::new(1.0, theme::GOLD), StrokeKind::Inside);
    }
    let dropped = LaneAction::MoveTo(index.saturating_add_signed(lanes_down as isize));
    grip.drag_stopped().then_some(dropped).or(grip.clicked().then_some(LaneAction::Select))
}

fn paint_block(painter: &egui::Painter, rect: Rect, block: &Block) {
    painter.rect_filled(rect, 2.0, block.colour.gamma_multiply(0.7));
    let part_width = rect.width() / block.parts as f32;
    for part in (1..block.parts).filter(|_| part_width > 3.0) {
        painter.vline(
            rect.left() + part as f32 * part_width,
            rect.y_range(),
            Stroke::new(1.0, theme::SUNKEN),
        );
    }
}

/// Draws the times, and returns the one that is being pressed on.
fn ruler_ui(ui: &Ui, rect: Rect, axis: Axis) -> Option<f32> {
    const LEAST_GAP: f32 = 34.0;
    let steps = [0.5, 1.0, 2.0, 5.0, 10.0, 30.0, 60.0, 300.0];
    let step = steps
        .into_iter()
        .find(|&step| axis.x(step) - axis.x(0.0) >= LEAST_GAP)
        .unwrap_or(axis.span_secs);
    for secs in (0..=(axis.span_secs / step) as u32).map(|tick| tick as f32 * step) {
        let (x, text) = (axis.x(secs), format!("{} s", words::number(secs)));
        ui.painter().vline(x, rect.y_range(), Stroke::new(1.0, theme::OUTLINE));
        ui.painter_at(rect).text(
            pos2(x + 3.0, rect.center().y),
            Align2::LEFT_CENTER,
            text,
            theme::text_font(10.5),
            theme::DIM,
        );
    }
    hotspot(ui, rect, Role::Canvas, "Time axis", Sense::CLICK | Sense::DRAG)
        .interact_pointer_pos()
        .map(|pointer| axis.secs(pointer.x))
}
