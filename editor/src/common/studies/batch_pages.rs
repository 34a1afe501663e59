//! The pages of the studies that compare how far a bot gets: weapons, changes, sweeps and cards.

use voidbreaker_engine::balance::{
    CardWorth, ChangeVerdict, Comparison, Confidence, Difference, Measure, Report, RunResult,
    Series, ValueSweep, WeaponReport,
};
use voidbreaker_engine::lab::{Conditions, Judgement, Parity, judge};

use super::cohort::scatter_of;
use super::headlines::headline_of;
use super::numbers::percent;
use super::remarks::{staging_of, subject_of};
use crate::common::page::{Chart, ChartAxis, ChartMark, Ink, Page, PageTable};
use crate::common::{palette, words};

/// Only so many runs of a series are drawn singly.
const MOST_DRAWN_RUNS: usize = 200;

/// The page of `sim`, and how the weapons stand to the mode's goals.
pub fn of_weapons(base: &Series, reports: &[WeaponReport]) -> (Page, Vec<Judgement>) {
    let (measure, judgements) = (base.measure(), judge(&Parity(reports), Conditions::Of(base)));
    let weapon_of = |series: &Series| {
        let row = &series.content().weapons[series.weapon()];
        (row.name.clone(), row.colour)
    };
    let name = words::measure_name(measure);
    let names = ChartAxis::Names(reports.iter().map(|weapon| weapon_of(weapon.series).0).collect());
    let unit = if measure == Measure::Seconds { "Seconds" } else { "Wave" };
    let mut medians = Chart::new(
        format!("Each run, and the median {name} with its 95% interval"),
        ChartAxis::of(unit),
        names,
    );
    if let Some(band) = reports.first().and_then(|weapon| weapon.band) {
        medians.marks.push(ChartMark::area(
            band,
            ChartMark::THROUGHOUT,
            Ink::faint(palette::GOOD, 0.07),
        ));
        medians.explain("the band", palette::GOOD);
    }
    let progress = ChartAxis::of(&words::capitalised(words::progress_unit(base.measure())));
    let mut survival = Chart::new("Runs that are still alive", progress, ChartAxis::of_shares());
    for (y, weapon) in (0..).map(f64::from).zip(reports) {
        let ((name, colour), median) = (weapon_of(weapon.series), weapon.report.median(measure));
        let runs = weapon.report.runs().iter().take(MOST_DRAWN_RUNS).enumerate();
        medians.marks.extend(runs.map(|(place, run)| {
            ChartMark::speck([measure.of(&run.summary), y + 0.3 * scatter_of(place)], colour)
        }));
        medians.marks.extend(
            median.interval.map(|ends| ChartMark::line(ends.map(|end| [end, y]), palette::TEXT)),
        );
        let hint = format!("{name}: {}", words::measured(measure, median.value));
        medians.marks.push(ChartMark::dot([median.value, y], palette::TEXT).hinting(hint, None));
        survival.marks.push(ChartMark::line(weapon.report.survival(), colour));
        survival.explain(&name, colour);
    }
    let (charts, tables) = (vec![medians, survival], vec![weapon_table(reports, measure)]);
    let page = Page {
        title: "Weapons".into(),
        subject: subject_without_weapon(base),
        headlines: judgements.iter().map(|goal| headline_of(goal, None)).collect(),
        charts,
        tables,
        ..Page::default()
    };
    (page, judgements)
}

fn subject_without_weapon(series: &Series) -> String {
    let (mode, step) = (&series.start().rules().mode.name, series.setup().ladder);
    let step = if step > 0 { format!(" at ladder step {step}") } else { String::new() };
    let (staging, skill) = (staging_of(series), series.playstyle().skill);
    format!("{mode}{step}{staging}; the {skill} bot, from seed {}", series.setup().seed)
}

fn weapon_table(reports: &[WeaponReport], measure: Measure) -> PageTable {
    let median = format!("median {}", words::measure_name(measure));
    let has_stops = reports.iter().any(|weapon| weapon.report.stopped() > 0);
    let headings = [
        "weapon",
        "runs",
        &median,
        "95% interval",
        "middle half",
        "median seconds",
        "wins",
        "in band",
        if has_stops { "stopped" } else { "" },
    ];
    let rows = reports.iter().map(|weapon| {
        let (report, spread) = (weapon.report, weapon.report.spread(measure));
        let cells = vec![
            weapon.series.weapon_id(),
            report.runs().len().to_string(),
            words::measured(measure, weapon.median),
            words::interval(measure, report.median(measure).interval),
            words::interval(measure, Some([spread.lower_quartile, spread.upper_quartile])),
            format!("{:.0}", report.spread(Measure::Seconds).median),
            percent(report.win_rate()),
            if weapon.is_in_band() { "yes" } else { "no" }.to_owned(),
            if has_stops { report.stopped().to_string() } else { String::new() },
        ];
        cells.into()
    });
    PageTable::new("Medians", &headings, rows)
}

/// The page of `compare`. `against` names the older content.
pub fn of_comparison<'a>(
    base: &Series,
    comparison: &Comparison,
    against: &str,
    confidence: Confidence,
    results_of: impl Fn(&Series) -> &'a [RunResult],
) -> Page {
    let median = |series| Some(Report::of(results_of(series))?.spread(Measure::Progress).median);
    let (bars, rows): (Vec<_>, Vec<_>) = (comparison.pairs.iter())
        .filter_map(|pair| {
            let (difference, after) = (pair.difference_at(confidence, &results_of)?, &pair.after);
            let cells = vec![
                after.weapon_id(),
                format!("{:.1} → {:.1}", median(&pair.before)?, median(after)?),
                words::difference(&difference),
                difference.verdict.to_string(),
            ];
            Some(((after.content().weapons[after.weapon()].name.clone(), difference), cells.into()))
        })
        .unzip();
    let unit = words::progress_unit(base.measure());
    let headings = ["weapon", &format!("median {unit}"), "mean gain (95% interval)", "verdict"];
    Page {
        title: "Comparison".into(),
        subject: format!("{}; against {against}", subject_without_weapon(base)),
        charts: vec![difference_chart(unit, bars)],
        tables: vec![PageTable::new("Gains", &headings, rows)],
        ..Page::default()
    }
}

/// The page of `cards`.
pub fn of_cards(base: &Series, worths: &[CardWorth]) -> Page {
    let (upgrades, unit) = (&base.content().upgrades, words::progress_unit(base.measure()));
    let bars = worths.iter().map(|worth| (upgrades[worth.upgrade].name.clone(), worth.difference));
    let rows = worths.iter().map(|worth| {
        let flag = match worth {
            CardWorth { is_dead: true, .. } => "dead",
            CardWorth { is_must_pick: true, .. } => "must-pick",
            _ => "",
        };
        let id = upgrades.key(worth.upgrade).reference_from(base.folder());
        vec![
            id,
            words::difference(&worth.difference),
            worth.difference.verdict.to_string(),
            flag.into(),
        ]
        .into()
    });
    Page {
        title: "Cards".into(),
        subject: format!("{}; each card from the start, against never having it", subject_of(base)),
        charts: vec![difference_chart(unit, bars.collect())],
        tables: vec![PageTable::new(
            "Gains",
            &["upgrade", &format!("{unit} gained (95% interval)"), "verdict", ""],
            rows,
        )],
        ..Page::default()
    }
}

fn difference_chart(unit: &str, bars: Vec<(String, Difference)>) -> Chart {
    let names = ChartAxis::Names(bars.iter().map(|(name, _)| name.clone()).collect());
    let gained = ChartAxis::of(&format!("{} gained", words::capitalised(unit)));
    let mut chart =
        Chart::new("The mean gain on the same seeds, with its 95% interval", gained, names);
    chart.marks.push(ChartMark::line(ChartMark::THROUGHOUT.map(|y| [0.0, y]), palette::DIM));
    for (y, (name, difference)) in (0..).map(f64::from).zip(bars) {
        let colour = match difference.verdict {
            ChangeVerdict::Identical => palette::DIM,
            ChangeVerdict::Unclear => palette::TEXT,
            ChangeVerdict::Stronger => palette::GOOD,
            ChangeVerdict::Weaker => palette::DANGER,
        };
        chart.explain(&difference.verdict.to_string(), colour);
        chart.marks.push(ChartMark::line(difference.interval.map(|end| [end, y]), colour));
        let hint = format!(
            "{name}: {}, from {}",
            words::difference(&difference),
            words::count(difference.pairs, "seed")
        );
        chart.marks.push(ChartMark::dot([difference.mean, y], colour).hinting(hint, None));
    }
    Chart { is_wide: true, ..chart }
}

/// The page of `sweep`, whose subject is its finding.
pub fn of_sweep<'a>(
    sweep: &ValueSweep,
    path: &str,
    results_of: impl Fn(&Series) -> &'a [RunResult],
) -> Page {
    let (baseline, unit) = (sweep.baseline(), words::progress_unit(sweep.baseline().measure()));
    let median_of = |series| Some(Report::of(results_of(series))?.median(Measure::Progress));
    let mut chart = Chart::new(
        format!("Median {unit}, with 95% intervals"),
        ChartAxis::of(path),
        ChartAxis::of(""),
    );
    if let Some(median) = median_of(baseline) {
        chart.marks.extend(median.interval.map(|ends| {
            ChartMark::area(ChartMark::THROUGHOUT, ends, Ink::faint(palette::GOOD, 0.07))
        }));
        chart
            .marks
            .push(ChartMark::line(ChartMark::THROUGHOUT.map(|x| [x, median.value]), palette::GOOD));
        chart.explain(&format!("{} (baseline)", baseline.weapon_id()), palette::GOOD);
    }
    let medians = Vec::from_iter(
        sweep.steps().iter().filter_map(|(value, series)| Some((*value, median_of(series)?))),
    );
    chart.marks.push(ChartMark::line(
        medians.iter().map(|&(value, median)| [value, median.value]),
        palette::ACCENT,
    ));
    for (value, median) in medians {
        chart.marks.extend(median.interval.map(|ends| {
            ChartMark::line(ends.map(|end| [value, end]), Ink::faint(palette::ACCENT, 0.5))
        }));
        let hint = format!("At {value}: {:.1} {unit}", median.value);
        chart
            .marks
            .push(ChartMark::dot([value, median.value], palette::ACCENT).hinting(hint, None));
    }

    let labelled = sweep.steps().iter().map(|(value, series)| (value.to_string(), series));
    let rows = labelled
        .chain([(format!("{} (baseline)", baseline.weapon_id()), baseline)])
        .filter_map(|(label, series)| {
            let (median, wins) =
                (median_of(series)?, percent(Report::of(results_of(series))?.win_rate()));
            let (value, ends) = (
                words::measured(Measure::Progress, median.value),
                words::interval(Measure::Progress, median.interval),
            );
            Some(vec![label, value, ends, wins].into())
        });
    let (weapon, finding) = (sweep.steps()[0].1.weapon_id(), sweep.finding(&results_of));
    Page {
        title: "Sweep".into(),
        subject: format!(
            "{weapon}, as {path} varies:\n{}",
            words::sweep_finding(finding, &baseline.weapon_id())
        ),
        charts: vec![Chart { is_wide: true, ..chart }],
        tables: vec![PageTable::new(
            "Medians",
            &["value", &format!("median {unit}"), "95% interval", "wins"],
            rows,
        )],
        ..Page::default()
    }
}
