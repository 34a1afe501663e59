//! The flame graph: each call a bar from its start to its end, with its own calls below it.
//! Each thread has a lane.

use egui::ecolor::Hsva;
use egui::{
    Align2, Color32, CursorIcon, Painter, Rangef, Rect, Role, Sense, Stroke, Ui, pos2, vec2,
};

use super::format::duration;
use crate::common::calls::{Call, CallProfile};
use crate::game::theme;
use crate::tools::widgets;

const BAR_HEIGHT: f32 = 20.0;
const LANE_NAME_HEIGHT: f32 = 15.0;
/// The smallest share of the time that can fill the graph's width.
const CLOSEST_ZOOM: f32 = 1e-4;

/// A flame graph that can be zoomed and panned.
pub struct FlameGraph {
    /// The stretch of the time that is in view, where 0 is its start and 1 is its end.
    shown: Rangef,
}

impl Default for FlameGraph {
    fn default() -> Self {
        Self { shown: Rangef::new(0.0, 1.0) }
    }
}

fn depth(calls: &[Call]) -> u8 {
    calls.iter().map(|call| 1 + depth(&call.children)).max().unwrap_or(0)
}

impl FlameGraph {
    /// Draws a profile, with `span_nanos` from its start filling the width before any zoom.
    pub fn ui(&mut self, ui: &mut Ui, profile: &CallProfile, span_nanos: f64) {
        let root = &profile.own;
        let own_height = BAR_HEIGHT * f32::from((1 + depth(&root.children)).max(3));
        let height_of = |calls: &[Call]| LANE_NAME_HEIGHT + BAR_HEIGHT * f32::from(depth(calls));
        let lanes_height: f32 = profile.lanes.iter().map(|lane| height_of(&lane.calls)).sum();
        let size = vec2(ui.available_width(), own_height + lanes_height);
        let (rect, response) = ui.allocate_exact_size(size, Sense::click_and_drag());
        let threads =
            String::from_iter(profile.lanes.iter().map(|lane| format!(", {}", lane.thread)));
        let zoom = format!("Flame graph{threads}, zoomed {:.1} times", 1.0 / self.shown.span());
        let response = widgets::named(response, Role::Canvas, &zoom);
        let painter = ui.painter_at(rect);
        painter.rect_filled(rect, 2.0, theme::SUNKEN);

        let shares = |call: &Call| {
            let share = |nanos: f64| ((nanos - root.start_nanos) / span_nanos.max(1.0)) as f32;
            Rangef::new(share(call.start_nanos), share(call.start_nanos + call.nanos))
        };
        let (mut calls, mut hovered) = (vec![(root, rect.top())], None);
        let mut lane_top = rect.top() + own_height;
        for lane in &profile.lanes {
            let (corner, font) = (pos2(rect.left() + 4.0, lane_top + 2.0), theme::text_font(10.5));
            painter.hline(rect.x_range(), lane_top + 0.5, Stroke::new(1.0, theme::HOVERED));
            painter.text(corner, Align2::LEFT_TOP, &lane.thread, font, theme::DIM);
            calls.extend(lane.calls.iter().map(|call| (call, lane_top + LANE_NAME_HEIGHT)));
            lane_top += height_of(&lane.calls);
        }
        while let Some((call, top)) = calls.pop() {
            let [left, right] = [shares(call).min, shares(call).max]
                .map(|share| egui::remap(share, self.shown, rect.x_range()));
            let bar = Rect::from_x_y_ranges(left..=right, top..=top + BAR_HEIGHT).intersect(rect);
            if bar.width() > 0.2 {
                let is_hovered = response.hover_pos().is_some_and(|pointer| bar.contains(pointer));
                hovered = hovered.or(is_hovered.then_some(call));
                paint_bar(&painter, call, bar, is_hovered);
                calls.extend(call.children.iter().map(|child| (child, top + BAR_HEIGHT)));
            }
        }

        if let Some(pointer) = response.hover_pos() {
            let factor =
                ui.input(|input| (input.smooth_scroll_delta.y / 150.0).exp() * input.zoom_delta());
            let pivot = egui::remap(pointer.x, rect.x_range(), self.shown);
            let span = (self.shown.span() / factor).clamp(CLOSEST_ZOOM, 1.0);
            self.show(pivot - (pivot - self.shown.min) * span / self.shown.span(), span);
        }
        self.show(
            self.shown.min - response.drag_delta().x / rect.width() * self.shown.span(),
            self.shown.span(),
        );
        if let Some(call) = hovered {
            let text = format!(
                "{}: {}\nClick to fill the width with it. Scroll to zoom, and drag to pan.",
                call.name,
                duration(call.nanos)
            );
            if response.on_hover_cursor(CursorIcon::ZoomIn).on_hover_text_at_pointer(text).clicked()
            {
                self.show(shares(call).min, shares(call).span().clamp(CLOSEST_ZOOM, 1.0));
            }
        }
    }

    fn show(&mut self, from: f32, span: f32) {
        let from = from.min(1.0 - span).max(0.0);
        self.shown = Rangef::new(from, from + span);
    }
}

fn paint_bar(painter: &Painter, call: &Call, bar: Rect, is_hovered: bool) {
    let colour = if is_hovered { Color32::WHITE } else { colour_of(&call.name) };
    painter.rect_filled(bar.shrink(0.5_f32.min(bar.width() / 4.0)), 2.0, colour);
    // The bar gets the longest of these labels that fits whole.
    let short = call.name.rsplit(": ").next().unwrap_or_default();
    let labels =
        [format!("{}  {}", call.name, duration(call.nanos)), call.name.clone(), short.into()];
    let candidates = labels.into_iter().filter(|label| label.len() as f32 * 4.0 < bar.width());
    let mut galleys =
        candidates.map(|label| painter.layout_no_wrap(label, theme::text_font(11.0), theme::VOID));
    if let Some(galley) = galleys.find(|galley| galley.size().x + 4.0 < bar.width()) {
        let at = Align2::CENTER_CENTER.align_size_within_rect(galley.size(), bar).min;
        painter.galley(at, galley, theme::VOID);
    }
}

/// Returns a scope's colour. Scopes of one family, such as `collision: grid` and `collision:
/// sweep`, share a hue.
pub fn colour_of(name: &str) -> Color32 {
    let family = name.split(':').next().unwrap_or_default();
    let hue = family.bytes().fold(0_u32, |hash, byte| (hash * 31 + u32::from(byte)) % 360);
    Hsva::new(hue as f32 / 360.0, 0.72, 0.8, 1.0).into()
}
