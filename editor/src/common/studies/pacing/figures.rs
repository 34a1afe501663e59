//! Pacing as rows of figures.

use serde_json::{Value, json};
use voidbreaker_engine::lab::{EpisodeEnd, PaceFigures, Pacing, PhasePace, Visit, WaveMarks};

use crate::common::page::{PageRow, PageTable, RunLink};
use crate::common::studies::Figures;
use crate::common::studies::cohort::{Cohort, titled};
use crate::common::studies::numbers::{percent, rounded};

/// A phase that fewer than this share of won fights show is marked.
const RARELY_SEEN_RATE: f64 = 0.5;

fn wave_word(marks: WaveMarks) -> Option<&'static str> {
    let is_spike = marks.is_spike_of_deaths || marks.is_spike_of_damage;
    is_spike.then_some("spike").or(marks.is_lull.then_some("lull"))
}

/// Says that a phase is never or rarely seen, if so.
pub(super) fn phase_word(phase: &PhasePace) -> Option<&'static str> {
    match phase.seen_rate?.value {
        0.0 => Some("never seen"),
        ..RARELY_SEEN_RATE => Some("rarely seen"),
        _ => None,
    }
}

/// The start of the visit whose figure is nearest to `value`.
pub(super) fn nearest_visit(
    cohort: &Cohort,
    pace: &PaceFigures,
    figure: fn(&Visit) -> f64,
    value: f64,
) -> Option<RunLink> {
    let distance = |visit: &Visit| (figure(visit) - value).abs();
    let visit = pace.visits.iter().min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
    Some(cohort.sources[visit.run].at(visit.episode.first_tick))
}

pub(super) fn typical_visit(cohort: &Cohort, pace: &PaceFigures) -> Option<RunLink> {
    nearest_visit(cohort, pace, |visit| visit.episode.secs, pace.secs.value)
}

/// The last moment of the first run that died there.
pub(super) fn a_death(cohort: &Cohort, pace: &PaceFigures) -> Option<RunLink> {
    let visit = pace.visits.iter().find(|visit| visit.episode.end == EpisodeEnd::Died)?;
    Some(cohort.sources[visit.run].at(visit.episode.last_tick.saturating_sub(1)))
}

/// Adds the figures of an episode to a row. They are all `null` for one that no run reached.
fn with_pace(mut row: Value, pace: Option<&PaceFigures>) -> Value {
    let of = |figure: fn(&PaceFigures) -> Value| pace.map_or(Value::Null, figure);
    row["runs"] = pace.map_or(0, |pace| pace.visits.len()).into();
    row["passed"] = pace.map_or(0, |pace| pace.passed).into();
    row["median_seconds"] = of(|pace| pace.secs.value.into());
    row["seconds_interval"] = of(|pace| json!(pace.secs.interval));
    row["median_enemies_alive"] = of(|pace| pace.enemies_alive.value.into());
    row["damage_taken"] = of(|pace| pace.damage_taken.value.into());
    row["death_rate"] = of(|pace| pace.death_rate.value.into());
    row["death_rate_interval"] = of(|pace| json!(pace.death_rate.interval));
    row["damage_per_second"] = of(|pace| pace.damage_per_sec.value.into());
    row["enemy_health"] = of(|pace| pace.enemy_health.value.into());
    row
}

pub fn figures(cohort: &Cohort) -> Figures {
    let traces = cohort.traces();
    let pacing = Pacing::of(&traces, cohort.confidence);
    let (mut waves, mut bosses, mut csv_rows) = (Vec::new(), Vec::new(), Vec::new());
    // A table has one set of columns, so each of its lines says what it is of.
    let mut add_line = |kind,
                        wave: u32,
                        boss: Option<&str>,
                        phase: Option<&PhasePace>,
                        mark: Option<&str>,
                        pace| {
        let (number, seen_rate) =
            (phase.map(|phase| phase.phase), phase.and_then(|phase| phase.seen_rate));
        let seen_rate = seen_rate.map(|rate| rate.value);
        let row = json!({ "kind": kind, "wave": wave, "boss": boss, "phase": number, "seen_rate": seen_rate, "mark": mark });
        csv_rows.push(with_pace(row, pace));
    };
    for wave in &pacing.waves {
        let (mark, pace) = (wave_word(wave.marks), Some(&wave.pace));
        waves.push(with_pace(
            json!({ "wave": wave.wave, "is_boss": wave.is_boss, "mark": mark }),
            pace,
        ));
        add_line(
            if wave.is_boss { "boss wave" } else { "wave" },
            wave.wave,
            None,
            None,
            mark,
            pace,
        );
    }
    for boss in &pacing.bosses {
        let id = &boss.boss.id;
        add_line("boss", boss.wave, Some(id), None, None, Some(&boss.pace));
        let phases = Value::from_iter(boss.phases.iter().map(|phase| {
            let (seen_rate, mark) = (phase.seen_rate.map(|rate| rate.value), phase_word(phase));
            add_line("phase", boss.wave, Some(id), Some(phase), mark, phase.pace.as_ref());
            with_pace(
                json!({ "phase": phase.phase, "seen_rate": seen_rate, "mark": mark }),
                phase.pace.as_ref(),
            )
        }));
        let mut row = with_pace(
            json!({ "id": id, "name": boss.boss.name, "wave": boss.wave }),
            Some(&boss.pace),
        );
        row["phases"] = phases;
        bosses.push(row);
    }
    let json = json!({
        "win_rate": pacing.win_rate().map(|rate| rate.value),
        "median_win_seconds": pacing.win_secs().map(|secs| secs.value),
        "waves": waves,
        "bosses": bosses,
    });
    Figures { json, csv_rows }
}

/// A table of the waves, and one of the bosses and their phases if there are any.
pub(super) fn tables(
    cohort: &Cohort,
    pacing: &Pacing,
    unit: &str,
    cohorts: usize,
) -> Vec<PageTable> {
    let row = |name: String, pace: Option<&PaceFigures>, marks: &[Option<&str>]| {
        let figures = pace.map_or_else(
            || ["0", "0", "–", "–", "–", "–", "–", "–"].map(String::from),
            |pace| {
                [
                    pace.visits.len().to_string(),
                    pace.passed.to_string(),
                    format!("{:.1}", pace.secs.value),
                    rounded(pace.enemies_alive.value),
                    rounded(pace.damage_taken.value),
                    percent(pace.death_rate.value),
                    rounded(pace.damage_per_sec.value),
                    rounded(pace.enemy_health.value),
                ]
            },
        );
        let marks = Vec::from_iter(marks.iter().copied().flatten()).join(", ");
        let cells = [name].into_iter().chain(figures).chain([marks]).collect();
        PageRow { cells, link: pace.and_then(|pace| typical_visit(cohort, pace)) }
    };
    let waves = pacing.waves.iter().map(|wave| {
        row(
            format!("{unit} {}", wave.wave),
            Some(&wave.pace),
            &[wave.is_boss.then_some("boss"), wave_word(wave.marks)],
        )
    });
    let bosses = pacing.bosses.iter().flat_map(|boss| {
        let phases = boss.phases.iter().map(|phase| {
            row(
                format!("{}, phase {}", boss.label, phase.phase),
                phase.pace.as_ref(),
                &[phase_word(phase)],
            )
        });
        [row(boss.label.clone(), Some(&boss.pace), &[])].into_iter().chain(phases)
    });
    let headings = |health| {
        [
            "",
            "runs",
            "got through",
            "seconds",
            "enemies",
            "damage taken",
            "deaths",
            "damage a second",
            health,
            "",
        ]
    };
    let tables = [
        PageTable::new(
            &titled(&format!("{unit}s"), cohort, cohorts),
            &headings("enemy health"),
            waves,
        ),
        PageTable::new(&titled("Bosses", cohort, cohorts), &headings("boss health"), bosses),
    ];
    tables.into_iter().filter(|table| !table.rows.is_empty()).collect()
}
