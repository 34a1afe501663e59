//! The charts that go wave by wave, or minute by minute.

use voidbreaker_engine::balance::Estimate;
use voidbreaker_engine::content::{Colour, GoalMeasure};
use voidbreaker_engine::lab::{Judgement, PaceFigures, Pacing, Visit, WaveMarks, WavePace};

use super::figures::{a_death, nearest_visit, typical_visit};
use crate::common::page::{Chart, ChartAxis, ChartMark, Ink, NumberUnit};
use crate::common::studies::cohort::{Cohort, scatter_of};
use crate::common::studies::headlines::wanted_ranges;
use crate::common::studies::numbers::{interval, percent, rounded};
use crate::common::{palette, words};

/// Only so many runs are drawn singly. More would be a smear.
const MOST_DRAWN_RUNS: usize = 40;

/// One figure of each wave, as a line.
#[derive(Clone, Copy)]
struct WaveFigure {
    name: &'static str,
    of_pace: fn(&PaceFigures) -> Estimate,
    /// The figure in one run. Deaths have none.
    of_visit: Option<fn(&Visit) -> f64>,
    write: fn(f64) -> String,
    /// Whether each run has a dot. Otherwise the interval is drawn.
    shows_runs: bool,
    /// The mark that a wave has for this figure, with its colour.
    mark_in: fn(WaveMarks) -> Option<(&'static str, Colour)>,
}

const ENEMIES: WaveFigure = WaveFigure {
    name: "enemies alive",
    of_pace: |pace| pace.enemies_alive,
    of_visit: Some(|visit| visit.episode.enemies_alive),
    write: rounded,
    shows_runs: true,
    mark_in: |marks| marks.is_lull.then_some(("lull", palette::GOLD)),
};
const LENGTH: WaveFigure = WaveFigure {
    name: "seconds",
    of_pace: |pace| pace.secs,
    of_visit: Some(|visit| visit.episode.secs),
    mark_in: |_| None,
    ..ENEMIES
};
const DAMAGE_TAKEN: WaveFigure = WaveFigure {
    name: "damage taken",
    of_pace: |pace| pace.damage_taken,
    of_visit: Some(|visit| visit.episode.damage_taken),
    write: rounded,
    shows_runs: false,
    mark_in: |marks| marks.is_spike_of_damage.then_some(("spike", palette::DANGER)),
};
const DEATHS: WaveFigure = WaveFigure {
    name: "die here",
    of_pace: |pace| pace.death_rate,
    of_visit: None,
    write: percent,
    shows_runs: false,
    mark_in: |marks| marks.is_spike_of_deaths.then_some(("spike", palette::DANGER)),
};
const FIREPOWER: WaveFigure = WaveFigure {
    name: "damage a second",
    of_pace: |pace| pace.damage_per_sec,
    of_visit: Some(|visit| visit.episode.damage_per_sec),
    mark_in: |_| None,
    ..DAMAGE_TAKEN
};
const ENEMY_HEALTH: WaveFigure = WaveFigure {
    name: "health for each enemy",
    of_pace: |pace| pace.enemy_health,
    of_visit: Some(|visit| visit.episode.enemy_health),
    ..FIREPOWER
};

pub(super) fn charts(paced: &[(&Cohort, Pacing)], unit: &str, wanted: &[Judgement]) -> Vec<Chart> {
    let chart = |title: &str, y, figure: WaveFigure, measure: Option<GoalMeasure>| {
        let mut chart = Chart::new(title, ChartAxis::Linear(unit.into(), NumberUnit::Whole), y);
        for (goal, range) in measure.into_iter().flat_map(|measure| wanted_ranges(wanted, measure))
        {
            let first = goal.from_wave.map_or(f64::NEG_INFINITY, |wave| f64::from(wave) - 0.5);
            let last = goal.to_wave.map_or(f64::INFINITY, |wave| f64::from(wave) + 0.5);
            chart.add_wanted([first, last], range);
        }
        for (cohort, pacing) in paced {
            chart.explain(cohort.name, cohort.colour);
            add_boss_stripes(&mut chart, pacing);
        }
        for (cohort, pacing) in paced {
            add_line(
                &mut chart,
                &WaveLine { cohort, waves: &pacing.waves, unit, figure },
                cohort.colour,
            );
        }
        chart
    };
    let mut power = chart(
        "The player's damage a second, against an enemy's health",
        ChartAxis::Logarithmic,
        FIREPOWER,
        None,
    );
    for (cohort, pacing) in paced.iter().take(1) {
        let line = WaveLine { cohort, waves: &pacing.waves, unit, figure: ENEMY_HEALTH };
        add_line(&mut power, &line, palette::GOLD);
        power.explain("an enemy's health", palette::GOLD);
    }
    vec![
        chart("Enemies alive", ChartAxis::of(""), ENEMIES, Some(GoalMeasure::EnemiesAlive)),
        chart(
            "Chance of dying there",
            ChartAxis::of_shares(),
            DEATHS,
            Some(GoalMeasure::DeathRate),
        ),
        chart("Damage taken", ChartAxis::of(""), DAMAGE_TAKEN, None),
        chart("Length in seconds", ChartAxis::of(""), LENGTH, Some(GoalMeasure::WaveSeconds)),
        power,
    ]
}

fn add_boss_stripes(chart: &mut Chart, pacing: &Pacing) {
    for wave in &pacing.waves {
        let x_range = [-0.5, 0.5].map(|offset| f64::from(wave.wave) + offset);
        chart.make_room(x_range);
        if wave.is_boss {
            chart.marks.push(ChartMark::area(
                x_range,
                ChartMark::THROUGHOUT,
                Ink::faint(palette::DIM, 0.1),
            ));
            chart.explain("stripes are bosses", palette::OUTLINE);
        }
    }
}

struct WaveLine<'a> {
    cohort: &'a Cohort<'a>,
    waves: &'a [WavePace],
    unit: &'a str,
    figure: WaveFigure,
}

fn add_line(chart: &mut Chart, line: &WaveLine, colour: Colour) {
    let &WaveLine { cohort, waves, unit, figure } = line;
    let WaveFigure { name, of_pace, of_visit, write, shows_runs, mark_in } = figure;
    let point = |wave: &WavePace| [f64::from(wave.wave), of_pace(&wave.pace).value];
    for wave in waves {
        let x = f64::from(wave.wave);
        if let Some(of_visit) = of_visit.filter(|_| shows_runs) {
            chart.marks.extend(wave.pace.visits.iter().take(MOST_DRAWN_RUNS).map(|visit| {
                let hint =
                    format!("{unit} {}: {} {name} in this run", wave.wave, write(of_visit(visit)));
                let link = cohort.sources[visit.run].at(visit.episode.first_tick);
                ChartMark::speck([x + 0.3 * scatter_of(visit.run), of_visit(visit)], colour)
                    .hinting(hint, Some(link))
            }));
        } else if let Some(ends) =
            of_pace(&wave.pace).interval.filter(|_| of_pace(&wave.pace).value > 0.0)
        {
            chart.marks.push(ChartMark::whisker(ends.map(|end| [x, end]), colour));
        }
    }
    // A boss is another kind of fight, and a line through it would hide the trend of the others.
    chart.marks.push(ChartMark::line(waves.iter().filter(|wave| !wave.is_boss).map(point), colour));
    for wave in waves {
        let (pace, estimate) = (&wave.pace, of_pace(&wave.pace));
        if let Some((word, colour)) = mark_in(wave.marks) {
            chart.marks.push(ChartMark::halo(point(wave), colour));
            chart.explain(word, colour);
        }
        let link = match of_visit {
            Some(of_visit) => nearest_visit(cohort, pace, of_visit, estimate.value),
            None => a_death(cohort, pace).or_else(|| typical_visit(cohort, pace)),
        };
        let (value, ends, runs) = (
            write(estimate.value),
            interval(estimate, write),
            words::count(pace.visits.len(), "run"),
        );
        let hint =
            format!("{unit} {}: {value} {name}\n95% interval: {ends}, from {runs}", wave.wave);
        chart.marks.push(ChartMark::dot(point(wave), colour).hinting(hint, link));
    }
}
