//! Where the time of a frame goes, from puffin's scopes.

mod capture;
mod flame;

use egui::{Grid, ScrollArea, Ui};

use crate::{theme, widgets};
use capture::{Capture, Scope};

/// How often the figures change, so that they can be read.
const REFRESH_SECS: f64 = 0.5;
/// The engine's outermost scope, which is what most people come for.
const TICK_SCOPE: &str = "tick";

pub struct ProfilerPanel {
    capture: Capture,
    /// The mean frame, and when it was taken.
    profile: Option<(Scope, f64)>,
    /// The scope that fills the graph's width.
    focus: String,
    is_frozen: bool,
}

impl ProfilerPanel {
    pub fn new() -> Self {
        Self { capture: Capture::new(), profile: None, focus: TICK_SCOPE.into(), is_frozen: false }
    }

    /// Closes puffin's frame. Frames in which the game stood still are left out.
    pub fn end_frame(&mut self, has_stepped: bool) {
        self.capture.end_frame(has_stepped && !self.is_frozen);
    }

    pub fn ui(&mut self, ui: &mut Ui) {
        let now_secs = ui.input(|input| input.time);
        if self.profile.as_ref().is_none_or(|(_, taken_secs)| now_secs - taken_secs > REFRESH_SECS)
        {
            self.profile = self.capture.mean_frame().map(|frame| (frame, now_secs));
        }
        let Some((frame, _)) = &self.profile else {
            ui.weak("Play the game, and the time of its frames shows here.");
            return;
        };
        ui.horizontal_wrapped(|ui| {
            ui.selectable_value(&mut self.focus, frame.name.clone(), "Whole frame");
            ui.selectable_value(&mut self.focus, TICK_SCOPE.into(), "Simulation");
            ui.checkbox(&mut self.is_frozen, "Freeze");
        });
        ui.weak(format!("Mean of the last {} frames played", self.capture.frame_count()));

        let focus = frame.find(&self.focus).unwrap_or(frame);
        if let Some(clicked) = flame::flame_ui(ui, focus) {
            self.focus.clone_from(&clicked.name);
        }
        ScrollArea::both().auto_shrink(false).show(ui, |ui| {
            let grid = Grid::new("scopes")
                .striped(true)
                .spacing([10.0, 2.0])
                .min_row_height(16.0)
                .min_col_width(24.0);
            grid.show(ui, |ui| {
                for heading in ["Scope", "Per frame", "Share", "Calls"] {
                    ui.weak(heading);
                }
                ui.end_row();
                rows_ui(ui, focus, focus.nanos, 0.0);
            });
        });
    }
}

fn rows_ui(ui: &mut Ui, scope: &Scope, whole_nanos: f64, indent: f32) {
    ui.horizontal(|ui| {
        ui.add_space(indent);
        widgets::swatch(ui, flame::colour_of(scope));
        ui.label(&scope.name);
    });
    ui.monospace(format!("{:>9}", flame::duration(scope.nanos)));
    ui.monospace(format!("{:>3.0}%", 100.0 * scope.nanos / whole_nanos.max(1.0)));
    ui.colored_label(theme::DIM, format!("{:.1}", scope.calls));
    ui.end_row();
    for child in &scope.children {
        rows_ui(ui, child, whole_nanos, indent + 7.0);
    }
}
