//! A box for each weapon over the band around the baseline, and the same figures as a table.

use egui::{Color32, Grid, RichText, Role, ScrollArea, Stroke, Ui};
use egui_plot::{BoxElem, BoxPlot, BoxSpread, GridMark, LineStyle, PlotUi};
use voidbreaker_engine::balance::{
    ChangeVerdict, Comparison, Measure, Report, SeriesPair, Survey, WeaponReport,
};

use super::differences;
use super::plot::{self, RunColumn};
use super::results::{ResultsSoFar, watch};
use crate::common::words;
use crate::game::theme;
use crate::tools::panels::Command;
use crate::tools::widgets;

const BOX_WIDTH: f64 = 0.62;

/// One weapon's box in the plot, and its line in the table.
struct WeaponBox<'a> {
    weapon: WeaponReport<'a>,
    /// The weapon's series on the saved and the edited content, and the report on the saved one. It
    /// is `None` unless the two play differently.
    change: Option<(&'a SeriesPair, Report<'a>)>,
}

/// Draws the box plot and its table. Returns a command if a run was chosen to be watched.
pub fn boxes_ui(
    ui: &mut Ui,
    results: ResultsSoFar,
    survey: &Survey,
    comparison: &Comparison,
    counts_within_waves: &mut bool,
) -> Option<Command> {
    let (subject, mut measure) = (&results.question.subject, results.question.subject.measure());
    ui.horizontal(|ui| {
        if measure == Measure::Wave {
            let tooltip = "Counts how far into its last wave each run came. `sim --check` goes by whole waves.";
            ui.checkbox(counts_within_waves, "Within waves").on_hover_text(tooltip);
            measure = if *counts_within_waves { Measure::Progress } else { measure };
        }
        let (shown, all) = (survey.series().len(), subject.start().rules().mode.starting_weapons(subject.content()).count());
        if shown < all {
            ui.weak(format!("{shown} of {all} weapons")).on_hover_text("Those that suit the loadout, around the toolbar's");
        }
    });
    let row = |weapon: WeaponReport<'_>| {
        let pair = comparison.pairs.iter().find(|pair| pair.after == *weapon.series);
        let pair = pair.filter(|pair| {
            pair.difference(|series| results.of(series))
                .is_some_and(|difference| difference.verdict != ChangeVerdict::Identical)
        });
        pair.and_then(|pair| Some((pair, Report::of(results.of(&pair.before))?)))
    };
    let reports = survey.reports(measure, |series| results.of(series));
    let rows: Vec<_> =
        reports.into_iter().map(|weapon| WeaponBox { weapon, change: row(weapon) }).collect();

    // The verdict on a tweak comes first: it is what a designer is here for.
    let changed = rows.iter().filter_map(|row| row.change.map(|(pair, _)| pair));
    if let Some(pair) = changed.min_by_key(|pair| pair.after != *subject) {
        differences::headline_ui(ui, results, pair);
    }
    let table_height = ((rows.len() + 1) as f32 * 21.0 + 6.0).min(ui.available_height() * 0.42);
    let clicked = plot_ui(ui, ui.available_height() - table_height - 8.0, &rows, measure);
    ScrollArea::both()
        .auto_shrink(false)
        .show(ui, |ui| table_ui(ui, results, &rows, measure))
        .inner
        .or(clicked)
}

fn plot_ui(ui: &mut Ui, height: f32, rows: &[WeaponBox], measure: Measure) -> Option<Command> {
    let (axis_name, round_step) = match measure {
        Measure::Wave => ("Wave reached", 5.0),
        Measure::Progress => ("Waves cleared", 5.0),
        Measure::Seconds => ("Time survived", 120.0),
    };
    let band = rows.first().and_then(|row| row.weapon.band);
    let highest = rows
        .iter()
        .map(|row| row.weapon.report.spread(measure).max)
        .fold(band.map_or(4.0, |[_, high]| high.max(4.0)), f64::max);
    let step = (highest / round_step / 10.0).ceil() * round_step;
    let marks = |count: usize, step: f64| {
        Vec::from_iter(
            (0..count).map(|index| GridMark { value: index as f64 * step, step_size: 100.0 }),
        )
    };
    let columns = rows.iter().enumerate().map(|(x, WeaponBox { weapon, .. })| RunColumn {
        series: weapon.series,
        runs: weapon.report.runs(),
        x: x as f64,
        width: BOX_WIDTH * 0.85,
        measure,
    });
    let columns: Vec<_> = columns.collect();

    // Names that would overlap are left out, since the table below tells the weapons by colour.
    let label_room = (ui.available_width() - 50.0) / rows.len().max(1) as f32;
    let has_labels = rows
        .iter()
        .all(|row| row.weapon.series.weapon_id().chars().count() as f32 * 6.2 <= label_room);
    let shown = plot::fixed("boxes", height)
        .show_axes([has_labels, true])
        .show_grid([false, true])
        .y_axis_label(axis_name)
        .y_axis_formatter(|mark, _| words::measured(measure, mark.value))
        .y_grid_spacer(|_| marks((highest / step) as usize + 1, step))
        .x_grid_spacer(|_| marks(rows.len(), 1.0))
        .x_axis_formatter(|mark, _| {
            rows.get(mark.value as usize)
                .map(|row| row.weapon.series.weapon_id())
                .unwrap_or_default()
        })
        .show(ui, |plot| {
            plot.set_plot_bounds_x(-0.6..=rows.len().max(1) as f64 - 0.4);
            plot.set_plot_bounds_y(0.0..=highest * 1.06);
            if let Some(band) = band {
                plot::band(plot, band);
            }
            rows.iter().zip(&columns).for_each(|(row, column)| show_box(plot, row, column));
        });
    plot::pick_ui(ui, shown, &columns)
}

fn show_box(plot: &mut PlotUi, row: &WeaponBox, column: &RunColumn) {
    let (x, colour, report) = (column.x, plot::colour_of(column.series), row.weapon.report);
    let spread = report.spread(column.measure);
    let outline = BoxSpread::new(
        spread.min,
        spread.lower_quartile,
        spread.median,
        spread.upper_quartile,
        spread.max,
    );
    let element = BoxElem::new(x, outline).box_width(BOX_WIDTH).whisker_width(BOX_WIDTH / 2.5);
    let element = element.stroke(Stroke::new(1.2, colour)).fill(colour.gamma_multiply(0.14));
    plot.box_plot(BoxPlot::new("", vec![element]).allow_hover(false));
    column.show(plot);

    let across = |y: f64, half: f64| vec![[x - half, y], [x + half, y]];
    if let Some((_, saved)) = row.change {
        plot.line(
            plot::line(across(saved.spread(column.measure).median, 0.45), theme::GOLD, 1.5)
                .style(LineStyle::dashed_dense()),
        );
    }
    if let Some([low, high]) = report.median(column.measure).interval {
        plot.line(plot::line(vec![[x, low], [x, high]], Color32::WHITE.gamma_multiply(0.75), 3.5));
    }
    plot.line(plot::line(across(spread.median, BOX_WIDTH / 2.0), Color32::WHITE, 2.5));
}

fn table_ui(
    ui: &mut Ui,
    results: ResultsSoFar,
    rows: &[WeaponBox],
    measure: Measure,
) -> Option<Command> {
    let mut command = None;
    let grid = Grid::new("medians")
        .striped(true)
        .spacing([7.0, 3.0])
        .min_row_height(17.0)
        .min_col_width(24.0);
    grid.show(ui, |ui| {
        let headings = [
            ("Weapon", "Click a weapon to watch one of its runs"),
            ("Median", "Half of the runs got this far"),
            ("Interval", "Where the median of endless runs would be, with 95% confidence"),
            ("Band", "Whether the median is in the green stripe around the baseline weapon's"),
        ];
        for (heading, meaning) in headings {
            ui.weak(heading).on_hover_text(meaning);
        }
        ui.end_row();
        for &WeaponBox { weapon, change } in rows {
            let (name, report) = (plot::name_of(weapon.series), weapon.report);
            let button =
                egui::Button::new(RichText::new(name).color(plot::colour_of(weapon.series)))
                    .small()
                    .frame(false);
            let button = widgets::named(ui.add(button), Role::Button, &format!("Runs of {name}"));
            let wins =
                format!("Wins {:.0}% of its runs. Click to watch one.", report.win_rate() * 100.0);
            egui::Popup::menu(&button.on_hover_text(wins)).show(|ui| {
                for (rank, run) in ["worst", "median", "best"].into_iter().zip(report.landmarks()) {
                    if ui
                        .button(format!("Watch the {rank} run"))
                        .on_hover_text(plot::describe(weapon.series, run))
                        .clicked()
                    {
                        command = Some(watch(weapon.series, run));
                    }
                }
            });

            let median = words::measured(measure, weapon.median);
            let cell = change.map_or(RichText::new(&median), |(_, saved)| {
                RichText::new(format!(
                    "{} → {median}",
                    words::measured(measure, saved.spread(measure).median)
                ))
                .color(theme::GOLD)
            });
            let description =
                format!("{name}: median {} {}", words::measure_name(measure), cell.text());
            widgets::named(ui.label(cell), Role::Cell, &description);
            ui.weak(words::interval(measure, report.median(measure).interval));
            let (standing, colour) = standing(&weapon);
            // The band comes from the baseline's runs, so a verdict waits for those too.
            let is_ready =
                |row: &WeaponBox| !row.weapon.is_baseline || results.is_whole(row.weapon.series);
            let is_final = results.is_whole(weapon.series) && rows.iter().all(is_ready);
            ui.colored_label(if is_final { colour } else { theme::DIM }, standing);
            ui.end_row();
        }
    });
    command
}

fn standing(weapon: &WeaponReport) -> (&'static str, Color32) {
    match weapon.band {
        _ if weapon.is_baseline => ("baseline", theme::DIM),
        _ if weapon.report.median(Measure::Progress).interval.is_none() => {
            ("too few runs", theme::DIM)
        }
        _ if weapon.is_in_band() => ("inside", theme::GOOD),
        Some([low, _]) if weapon.median < low => ("too weak", theme::DANGER),
        Some(_) => ("too strong", theme::DANGER),
        None => ("", theme::DIM),
    }
}
