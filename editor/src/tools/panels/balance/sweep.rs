//! The outcome as one field moves, and the values that match the baseline.

use egui::{Color32, Ui};
use egui_plot::{HLine, LineStyle, VLine};
use voidbreaker_engine::balance::{Measure, Report, SweepFinding, ValueSweep};
use voidbreaker_engine::content::{Content, Path, Quantity, Shape, Value};

use super::plot::{self, RunColumn};
use super::results::ResultsSoFar;
use super::study::SweepRange;
use crate::common::words;
use crate::game::theme;
use crate::tools::panels::tuning::number_box_ui;
use crate::tools::panels::{Command, PanelContext};
use crate::tools::widgets::{self, NumberBox};

const USUAL_STEPS: u32 = 6;

fn quantity_at<'a>(content: &'a Content, path: &Path) -> Option<(&'a Quantity, f64)> {
    let (shape, value) = content.get(path).ok()?;
    shape.quantity().zip(value.as_f64())
}

/// Returns a range from half of a field's value to three times it, within the field's limits. A
/// value of 0 gets the whole range of its slider.
pub fn range_around(path: Path, content: &Content) -> SweepRange {
    let ends = quantity_at(content, &path).map_or([0.0, 1.0], |(quantity, value)| {
        let ends = if value == 0.0 {
            quantity.slider
        } else {
            [0.5, 3.0].map(|factor| (factor * value * 1e6).round() / 1e6)
        };
        ends.map(|end| {
            if quantity.whole { end.round() } else { end }
                .clamp(quantity.limits[0], quantity.limits[1])
        })
    });
    SweepRange { path, ends, steps: USUAL_STEPS }
}

/// Returns the path of every number in a value, except for those in lists.
fn numbers_in(shape: &Shape, value: &Value, path: &Path) -> Vec<Path> {
    let inside = shape
        .fields_of(value)
        .iter()
        .flat_map(|field| numbers_in(&field.shape, &value[&field.name], &path.join(&field.name)));
    inside.chain(value.is_number().then(|| path.clone())).collect()
}

/// Draws the controls that choose the swept field, its two ends and the number of steps.
pub fn range_ui(ui: &mut Ui, range: &mut SweepRange, context: &PanelContext) {
    let content = context.choices.content();
    let weapon = content.weapons.key(context.choices.weapon()).path();
    let mut paths = content
        .get(&weapon)
        .map(|(shape, row)| numbers_in(shape, row, &weapon))
        .unwrap_or_default();
    paths.retain(|path| *path != range.path);
    paths.insert(0, range.path.clone());
    let options = paths.iter().map(Path::to_string).enumerate();
    if let Some(index) = widgets::choice_ui(ui, "Swept field", ui.available_width(), 0, options) {
        *range = range_around(paths.swap_remove(index), content);
    }
    let Some((quantity, _)) = quantity_at(content, &range.path) else { return };
    ui.horizontal(|ui| {
        for (end, label) in range.ends.iter_mut().zip(["From", "to"]) {
            ui.weak(label);
            *end = number_box_ui(ui, quantity, *end, &format!("Sweep {}", label.to_lowercase()))
                .and_then(|value| value.as_f64())
                .unwrap_or(*end);
        }
        ui.add(NumberBox::new("Sweep steps", &mut range.steps, 2..=25).speed(0.05).unit("steps"));
    });
}

/// Plots the sweep. Returns a command if a run's dot or the Apply button was clicked.
pub fn sweep_ui(ui: &mut Ui, results: ResultsSoFar, sweep: &ValueSweep) -> Option<Command> {
    let finding = sweep.finding(|series| results.of(series));
    let applied = ui.horizontal_wrapped(|ui| finding_ui(ui, results, sweep, finding)).inner;

    let (subject, range) = (&results.question.subject, &results.question.sweep);
    let median = |series| Some(Report::of(results.of(series))?.median(Measure::Progress));
    let [left, right] = [range.ends[0].min(range.ends[1]), range.ends[0].max(range.ends[1])];
    let gap = (right - left).max(1e-6) / sweep.steps().len() as f64;
    let columns = sweep.steps().iter().map(|(x, series)| RunColumn {
        series,
        runs: results.of(series),
        x: *x,
        width: gap * 0.45,
        measure: Measure::Progress,
    });
    let columns: Vec<_> = columns.collect();
    let highest = columns
        .iter()
        .flat_map(|column| column.runs)
        .chain(results.of(sweep.baseline()))
        .map(|run| run.summary.progress)
        .fold(4.0, f64::max);

    let shown = plot::fixed("sweep", ui.available_height())
        .x_axis_label(words::field_label(range.path.steps().last().unwrap_or(&"")))
        .x_grid_spacer(|_| {
            columns
                .iter()
                .map(|column| egui_plot::GridMark { value: column.x, step_size: right - left })
                .collect()
        })
        .x_axis_formatter(|mark, _| words::number(mark.value))
        .y_axis_label(words::field_label(words::progress_unit(subject.measure())))
        // Fractions are too wide for the room beside the axis's name.
        .y_axis_formatter(|mark, _| match mark.value.fract() {
            0.0 => words::number(mark.value),
            _ => String::new(),
        })
        .show(ui, |plot| {
            plot.set_plot_bounds_x(left - gap / 2.0..=right + gap / 2.0);
            plot.set_plot_bounds_y(0.0..=highest * 1.06);
            if let Some(baseline) = median(sweep.baseline()) {
                if let Some(interval) = baseline.interval {
                    plot::band(plot, interval);
                }
                plot.hline(HLine::new("", baseline.value).color(theme::GOOD).allow_hover(false));
            }
            let mut medians = Vec::new();
            for (column, median) in
                columns.iter().filter_map(|column| Some((column, median(column.series)?)))
            {
                column.show(plot);
                if let Some([low, high]) = median.interval {
                    plot.line(plot::line(
                        vec![[column.x, low], [column.x, high]],
                        Color32::WHITE.gamma_multiply(0.6),
                        3.0,
                    ));
                }
                medians.push([column.x, median.value]);
            }
            plot.line(plot::line(medians, Color32::WHITE, 2.0));
            if let Some(value) = finding.likeliest() {
                plot.vline(
                    VLine::new("", value)
                        .color(theme::GOLD)
                        .style(LineStyle::dashed_dense())
                        .allow_hover(false),
                );
            }
        });
    plot::pick_ui(ui, shown, &columns).or(applied)
}

fn finding_ui(
    ui: &mut Ui,
    results: ResultsSoFar,
    sweep: &ValueSweep,
    finding: SweepFinding,
) -> Option<Command> {
    let baseline = plot::name_of(sweep.baseline());
    if !sweep.series().iter().all(|series| results.is_whole(series)) {
        ui.weak(format!("Looking for the value that matches {baseline}, in green…"));
        return None;
    }
    let text = words::sweep_finding(finding, baseline);
    let Some(value) = finding.likeliest() else {
        ui.weak(text);
        return None;
    };
    ui.colored_label(theme::GOLD, text);
    ui.button("Apply").clicked().then(|| Command::Edit(sweep.edit(value)))
}
