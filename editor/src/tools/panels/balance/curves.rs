//! The share of each weapon's runs that is still alive, as a run goes on.

use egui::Ui;
use voidbreaker_engine::balance::{Measure, Survey};

use super::plot;
use super::results::ResultsSoFar;
use crate::common::words;
use crate::tools::widgets;

pub fn curves_ui(ui: &mut Ui, results: ResultsSoFar, survey: &Survey) {
    let (subject, reports) =
        (&results.question.subject, survey.reports(Measure::Progress, |series| results.of(series)));
    let mut highlighted = subject;
    ui.horizontal_wrapped(|ui| {
        for weapon in &reports {
            if ui
                .colored_label(plot::colour_of(weapon.series), plot::name_of(weapon.series))
                .hovered()
            {
                highlighted = weapon.series;
            }
        }
    });
    let farthest = reports
        .iter()
        .map(|weapon| weapon.report.spread(Measure::Progress).max)
        .fold(1.0, f64::max);
    let shown = plot::fixed("curves", ui.available_height())
        .x_axis_label(words::field_label(words::progress_unit(subject.measure())))
        .y_axis_label("Still alive")
        .y_axis_formatter(|mark, _| format!("{:.0}%", mark.value * 100.0))
        .y_grid_spacer(|_| {
            (0..=4)
                .map(|quarter| egui_plot::GridMark {
                    value: f64::from(quarter) / 4.0,
                    step_size: 1.0,
                })
                .collect()
        })
        .show(ui, |plot| {
            plot.set_plot_bounds_x(0.0..=farthest * 1.03);
            plot.set_plot_bounds_y(0.0..=1.04);
            for weapon in &reports {
                let (opacity, width) =
                    if weapon.series == highlighted { (1.0, 2.5) } else { (0.5, 1.2) };
                plot.line(plot::line(
                    weapon.report.survival(),
                    plot::colour_of(weapon.series).gamma_multiply(opacity),
                    width,
                ));
            }
        });
    widgets::named(
        shown.response,
        egui::Role::Figure,
        &format!("Survival curves of {}", words::count(reports.len(), "weapon")),
    );
}
