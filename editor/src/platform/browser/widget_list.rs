//! Telling a script what is on the canvas, which has no elements. The browser tests find widgets so.

use std::cell::RefCell;

use egui::{Context, FullOutput};
use serde_json::{Value, json};

thread_local! {
    /// The widgets of the latest frame. Nothing is gathered until a script has asked once.
    static LATEST: RefCell<Option<Vec<Value>>> = const { RefCell::new(None) };
}

/// Gathers the widgets from what egui tells screen readers.
pub(super) struct WidgetGatherer;

impl egui::Plugin for WidgetGatherer {
    fn debug_name(&self) -> &'static str {
        "widget gatherer"
    }

    fn output_hook(&mut self, ctx: &Context, output: &mut FullOutput) {
        let Some(tree) = &output.platform_output.accesskit_update else { return };
        let css_pixels_per_point = f64::from(ctx.zoom_factor());
        let widgets = tree.nodes.iter().filter_map(|(_, node)| {
            let bounds = node.bounds()?;
            let sides = [bounds.x0, bounds.y0, bounds.x1, bounds.y1];
            Some(json!({
                "role": format!("{:?}", node.role()),
                "label": node.label(),
                "value": node.value(),
                "bounds": sides.map(|side| side * css_pixels_per_point),
            }))
        });
        LATEST.set(Some(widgets.collect()));
    }
}

/// A function that gives the widgets of the latest frame as JSON, and asks for another frame.
pub(super) fn lister(ctx: &Context) -> impl Fn() -> String + use<> {
    let ctx = ctx.clone();
    move || {
        ctx.enable_accesskit();
        ctx.request_repaint();
        LATEST.with_borrow(|widgets| json!(widgets.as_deref().unwrap_or_default()).to_string())
    }
}
