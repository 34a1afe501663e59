//! The flame graph: each scope a bar as wide as its time, with its children below it.

use egui::ecolor::Hsva;
use egui::{Align2, Color32, CursorIcon, Rect, Sense, Ui, vec2};

use super::capture::Scope;
use crate::theme;

const BAR_HEIGHT: f32 = 22.0;

/// Returns the scope whose bar was clicked.
pub fn flame_ui<'a>(ui: &mut Ui, root: &'a Scope) -> Option<&'a Scope> {
    let size = vec2(ui.available_width(), BAR_HEIGHT * root.depth() as f32);
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    ui.painter().rect_filled(rect, 2.0, theme::SUNKEN);

    let mut bars = vec![(root, rect.with_max_y(rect.top() + BAR_HEIGHT))];
    let mut hovered = None;
    while let Some((scope, bar)) = bars.pop() {
        let is_hovered = response.hover_pos().is_some_and(|pointer| bar.contains(pointer));
        hovered = hovered.or(is_hovered.then_some(scope));
        paint_bar(ui, scope, bar, is_hovered);
        let mut left = bar.left_bottom();
        for child in &scope.children {
            let width = bar.width() * (child.nanos / scope.nanos.max(1.0)) as f32;
            bars.push((child, Rect::from_min_size(left, vec2(width, BAR_HEIGHT))));
            left.x += width;
        }
    }

    let scope = hovered?;
    let description =
        format!("{}: {} a frame\nClick to zoom in", scope.name, duration(scope.nanos));
    let response =
        response.on_hover_cursor(CursorIcon::ZoomIn).on_hover_text_at_pointer(description);
    response.clicked().then_some(scope)
}

fn paint_bar(ui: &Ui, scope: &Scope, bar: Rect, is_hovered: bool) {
    let colour = if is_hovered { Color32::WHITE } else { colour_of(scope) };
    ui.painter().rect_filled(bar.shrink(0.5_f32.min(bar.width() / 4.0)), 2.0, colour);
    // The longest label that fits whole.
    let short = scope.name.rsplit(": ").next().unwrap_or_default();
    let labels =
        [format!("{}  {}", scope.name, duration(scope.nanos)), scope.name.clone(), short.into()];
    let mut galleys = labels
        .into_iter()
        .map(|it| ui.painter().layout_no_wrap(it, theme::text_font(11.0), theme::VOID));
    if let Some(galley) = galleys.find(|galley| galley.size().x + 4.0 < bar.width()) {
        let at = Align2::CENTER_CENTER.align_size_within_rect(galley.size(), bar).min;
        ui.painter().galley(at, galley, theme::VOID);
    }
}

/// Scopes of one family, such as `collision: grid` and `collision: sweep`, share a hue.
pub fn colour_of(scope: &Scope) -> Color32 {
    let family = scope.name.split(':').next().unwrap_or_default();
    let hue = family.bytes().fold(0_u32, |hash, byte| (hash * 31 + u32::from(byte)) % 360);
    Hsva::new(hue as f32 / 360.0, 0.72, 0.8, 1.0).into()
}

pub fn duration(nanos: f64) -> String {
    if nanos < 1e6 { format!("{:.1} µs", nanos / 1e3) } else { format!("{:.2} ms", nanos / 1e6) }
}
