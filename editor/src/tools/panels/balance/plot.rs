//! What the plots have in common: their frame, and runs as dots to click.

use egui::{Color32, CursorIcon, Stroke, Ui};
use egui_plot::{Line, Plot, PlotPoint, PlotResponse, PlotUi, Points, Span};
use voidbreaker_engine::balance::{Measure, RunResult, Series};

use super::results::watch;
use crate::common::words;
use crate::game::theme;
use crate::tools::panels::Command;

/// How near the pointer must be to a run's dot, in points.
const PICK_DISTANCE: f32 = 10.0;

/// Makes a plot that cannot be dragged, scrolled or zoomed.
pub fn fixed<'a>(id: &str, height: f32) -> Plot<'a> {
    Plot::new(id)
        .height(height.max(60.0))
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false)
        .show_x(false)
        .show_y(false)
        .grid_color(theme::OUTLINE)
}

pub fn line<'a>(points: Vec<[f64; 2]>, colour: Color32, width: f32) -> Line<'a> {
    // Points that share a column of pixels, as a step's corners do, would be merged into a band.
    Line::new("", points).color(colour).width(width).allow_band(false).allow_hover(false)
}

/// Draws a green stripe across the plot, between two values on the y axis.
pub fn band(plot: &mut PlotUi, [low, high]: [f64; 2]) {
    let band =
        Span::new("", low..=high).axis(egui_plot::Axis::Y).fill(theme::GOOD.gamma_multiply(0.07));
    plot.span(band.border(Stroke::new(1.0, theme::GOOD.gamma_multiply(0.35))));
}

pub fn colour_of(series: &Series) -> Color32 {
    theme::colour(series.content().weapons[series.weapon()].colour)
}

pub fn name_of(series: &Series) -> &str {
    &series.content().weapons[series.weapon()].name
}

/// The runs of one series, drawn as a column of dots centred on `x`.
pub struct RunColumn<'a> {
    pub series: &'a Series,
    pub runs: &'a [RunResult],
    pub x: f64,
    pub width: f64,
    pub measure: Measure,
}

impl RunColumn<'_> {
    /// Returns where a run's dot goes. Dots are spread across the column by seed, so that runs
    /// which ended alike can be told apart.
    fn dot_of(&self, run: &RunResult) -> [f64; 2] {
        let across = (run.seed as f64 * 0.618_034).fract() - 0.5;
        [self.x + across * self.width, self.measure.of(&run.summary)]
    }

    pub fn show(&self, plot: &mut PlotUi) {
        let dots = Points::new("", Vec::from_iter(self.runs.iter().map(|run| self.dot_of(run))));
        plot.points(
            dots.radius(1.6).color(colour_of(self.series).gamma_multiply(0.6)).allow_hover(false),
        );
    }
}

/// Describes the run under the pointer, and asks to watch it if it is clicked.
pub fn pick_ui(ui: &Ui, shown: PlotResponse<()>, columns: &[RunColumn]) -> Option<Command> {
    let pointer = shown.response.hover_pos()?;
    let runs = columns.iter().flat_map(|column| column.runs.iter().map(move |run| (column, run)));
    let dots = runs.map(|(column, run)| {
        (column, run, shown.transform.position_from_point(&PlotPoint::from(column.dot_of(run))))
    });
    let nearest =
        dots.min_by(|(.., a), (.., b)| a.distance(pointer).total_cmp(&b.distance(pointer)));
    let (column, run, dot) = nearest.filter(|(.., dot)| dot.distance(pointer) < PICK_DISTANCE)?;
    ui.painter().circle_stroke(dot, 4.5, Stroke::new(1.5, Color32::WHITE));
    let response = shown.response.on_hover_cursor(CursorIcon::PointingHand);
    let text = format!("{}\nClick to watch this run", describe(column.series, run));
    response.on_hover_text_at_pointer(text).clicked().then(|| watch(column.series, run))
}

/// Says how a run ended, such as "Railgun, seed 3: killed by Tank in wave 9 after 2:18".
pub fn describe(series: &Series, run: &RunResult) -> String {
    let end = run.killer.as_ref().map_or(words::outcome(run.summary.outcome).into(), |killer| {
        format!("killed by {}", killer.name)
    });
    let wave =
        (series.measure() == Measure::Wave).then(|| format!(" in wave {}", run.summary.wave));
    format!(
        "{}, seed {}: {end}{} after {}",
        name_of(series),
        run.seed,
        wave.unwrap_or_default(),
        words::clock(run.summary.ticks)
    )
}
