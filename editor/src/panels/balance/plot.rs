//! A box for each weapon, over the band around the baseline.

use egui::{Color32, CursorIcon, Stroke, Ui};
use egui_plot::{
    BoxElem, BoxPlot, BoxSpread, GridMark, Line, LineStyle, Plot, PlotPoint, Points, Span,
};
use voidbreaker_engine::balance::{Measure, RunResult, WeaponReport};

use super::job::Job;
use crate::{theme, words};

const BOX_WIDTH: f64 = 0.62;
/// How near the pointer must be to a run's dot, in points.
const PICK_DISTANCE: f32 = 10.0;

/// Returns the run whose dot was clicked.
pub fn plot_ui(
    ui: &mut Ui,
    height: f32,
    job: &Job,
    reports: &[WeaponReport],
    before: &[WeaponReport],
) -> Option<RunResult> {
    let (weapons, measure) = (&job.batch.content().weapons, job.batch.measure());
    let (axis_name, round_step) = match measure {
        Measure::Wave => ("Wave reached", 5.0),
        Measure::Seconds => ("Time survived", 120.0),
    };
    let column_of = |run: &RunResult| reports.iter().position(|it| it.weapon == run.weapon);
    // Spread across the box by seed, so that runs which reached the same wave can be told apart.
    let dot_of = |run: &RunResult| {
        let across = (run.seed as f64 * 0.618_034).fract() - 0.5;
        Some(PlotPoint::new(
            column_of(run)? as f64 + across * BOX_WIDTH * 0.85,
            measure.of(&run.summary),
        ))
    };
    let highest = reports
        .iter()
        .flat_map(|it| [it.measured.max, it.band.map_or(0.0, |band| band[1])])
        .fold(4.0, f64::max);

    // Where the names would collide there are none, and the table below has the colours.
    let label_room = (ui.available_width() - 50.0) / reports.len().max(1) as f32;
    let has_labels = reports
        .iter()
        .all(|it| weapons.key(it.weapon).id.chars().count() as f32 * 6.2 <= label_room);
    let plot = Plot::new("balance")
        .height(height)
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false)
        .show_axes([has_labels, true])
        .show_x(false)
        .show_y(false)
        .show_grid([false, true])
        .grid_color(theme::OUTLINE)
        .y_axis_label(axis_name)
        .y_axis_formatter(|mark, _| words::measured(measure, mark.value))
        .y_grid_spacer(|_| {
            marks(
                (0..=10)
                    .map(|step| f64::from(step) * (highest / round_step / 10.0).ceil() * round_step)
                    .filter(|&wave| wave <= highest),
                100.0,
            )
        })
        .x_grid_spacer(|_| marks((0..reports.len()).map(|column| column as f64), 100.0))
        .x_axis_formatter(|mark, _| {
            reports
                .get(mark.value as usize)
                .map(|it| weapons.key(it.weapon).id.clone())
                .unwrap_or_default()
        });
    let shown = plot.show(ui, |plot| {
        plot.set_plot_bounds_x(-0.6..=reports.len().max(1) as f64 - 0.4);
        plot.set_plot_bounds_y(0.0..=highest * 1.06);
        if let Some([low, high]) = reports.first().and_then(|report| report.band) {
            let band = Span::new("", low..=high)
                .axis(egui_plot::Axis::Y)
                .fill(theme::GOOD.gamma_multiply(0.07));
            plot.span(band.border(Stroke::new(1.0, theme::GOOD.gamma_multiply(0.35))));
        }
        for (column, report) in reports.iter().enumerate() {
            let (x, measured, colour) =
                (column as f64, report.measured, theme::colour(weapons[report.weapon].colour));
            let spread = BoxSpread::new(
                measured.min,
                measured.lower_quartile,
                measured.median,
                measured.upper_quartile,
                measured.max,
            );
            let element =
                BoxElem::new(x, spread).box_width(BOX_WIDTH).whisker_width(BOX_WIDTH / 2.5);
            let element =
                element.stroke(Stroke::new(1.2, colour)).fill(colour.gamma_multiply(0.14));
            plot.box_plot(BoxPlot::new("", vec![element]).allow_hover(false));

            let runs = job.results.iter().filter(|run| run.weapon == report.weapon);
            let dots: Vec<_> = runs.filter_map(dot_of).map(|dot| [dot.x, dot.y]).collect();
            plot.points(
                Points::new("", dots)
                    .radius(1.6)
                    .color(colour.gamma_multiply(0.6))
                    .allow_hover(false),
            );

            let across = |y: f64, half: f64| {
                Line::new("", vec![[x - half, y], [x + half, y]]).allow_hover(false)
            };
            if let Some(old) =
                before.iter().find(|it| it.weapon == report.weapon && it.measured != measured)
            {
                plot.line(
                    across(old.measured.median, 0.45)
                        .color(theme::GOLD)
                        .style(LineStyle::dashed_dense()),
                );
            }
            plot.line(across(measured.median, BOX_WIDTH / 2.0).color(Color32::WHITE).width(2.5));
        }
    });

    let pointer = shown.response.hover_pos()?;
    let dots = job
        .results
        .iter()
        .filter_map(|run| Some((run, shown.transform.position_from_point(&dot_of(run)?))));
    let nearest = dots.min_by(|a, b| a.1.distance(pointer).total_cmp(&b.1.distance(pointer)));
    let (run, dot) = nearest.filter(|(_, dot)| dot.distance(pointer) < PICK_DISTANCE)?;
    ui.painter().circle_stroke(dot, 4.5, Stroke::new(1.5, Color32::WHITE));
    let description = format!(
        "{}, seed {}: {}{} after {}\nClick to watch this run",
        weapons[run.weapon].name,
        run.seed,
        words::outcome(run.summary.outcome),
        if measure == Measure::Wave {
            format!(" in wave {}", run.summary.wave)
        } else {
            String::new()
        },
        words::clock(run.summary.ticks),
    );
    let response = shown
        .response
        .on_hover_cursor(CursorIcon::PointingHand)
        .on_hover_text_at_pointer(description);
    response.clicked().then_some(*run)
}

fn marks(values: impl Iterator<Item = f64>, step_size: f64) -> Vec<GridMark> {
    values.map(|value| GridMark { value, step_size }).collect()
}
