//! The chart of how long each boss and each of its phases lasts.

use voidbreaker_engine::content::GoalMeasure;
use voidbreaker_engine::lab::{BossPace, Judgement, Pacing, RowName};

use super::figures::{phase_word, typical_visit};
use crate::common::page::{Chart, ChartAxis, ChartMark, Ink};
use crate::common::palette;
use crate::common::studies::cohort::{Cohort, lane_in};
use crate::common::studies::headlines::{percent, rounded, wanted_ranges};

/// A bar for each boss, if any was met.
pub(super) fn chart(paced: &[(&Cohort, Pacing)], wanted: &[Judgement]) -> Option<Chart> {
    let mut rows: Vec<&RowName> = Vec::new();
    for boss in paced.iter().flat_map(|(_, pacing)| &pacing.bosses) {
        rows.extend(rows.iter().all(|row| row.id != boss.boss.id).then_some(&boss.boss));
    }
    let names = ChartAxis::Names(rows.iter().map(|row| row.name.clone()).collect());
    let mut chart = Chart::new("Boss fights, phase by phase", ChartAxis::of("Seconds"), names);
    for (_, range) in wanted_ranges(wanted, GoalMeasure::BossSeconds) {
        chart.marks.push(ChartMark::area(
            range,
            ChartMark::THROUGHOUT,
            Ink::faint(palette::GOOD, 0.07),
        ));
        chart.explain("wanted", palette::GOOD);
    }
    for (place, (cohort, pacing)) in paced.iter().enumerate() {
        chart.explain(cohort.name, cohort.colour);
        for boss in &pacing.bosses {
            let row = rows.iter().position(|row| row.id == boss.boss.id)?;
            add_bar(&mut chart, cohort, boss, lane_in(row, place, paced.len()), paced.len() == 1);
        }
    }
    (!rows.is_empty()).then_some(chart)
}

fn add_bar(
    chart: &mut Chart,
    cohort: &Cohort,
    boss: &BossPace,
    (y, half_height): (f64, f64),
    has_room_for_words: bool,
) {
    let (name, secs) = (&boss.boss.name, boss.pace.secs.value);
    // Medians do not add up, so the phases share the median of the whole fight in proportion.
    let phases = || boss.phases.iter().filter_map(|phase| Some((phase, phase.pace.as_ref()?)));
    let sum: f64 = phases().map(|(_, pace)| pace.secs.value).sum();
    let mut from = 0.0;
    for (phase, pace) in phases().filter(|_| sum > 0.0) {
        let to = from + secs * pace.secs.value / sum;
        let colour = if phase_word(phase).is_some() { palette::GOLD } else { cohort.colour };
        let seen = phase.seen_rate.map_or(String::new(), |rate| {
            format!(", seen in {} of won fights", percent(rate.value))
        });
        let hint = format!(
            "{name}, phase {}: {:.1} s{seen}\n{} damage taken, and {} die here\n{} damage a second, against {} health",
            phase.phase,
            pace.secs.value,
            rounded(pace.damage_taken.value),
            percent(pace.death_rate.value),
            rounded(pace.damage_per_sec.value),
            rounded(pace.enemy_health.value),
        );
        let ink = Ink::faint(colour, if phase.phase % 2 == 1 { 0.85 } else { 0.55 });
        let bar = ChartMark::area([from, to], [y - half_height, y + half_height], ink);
        chart.marks.push(bar.hinting(hint, typical_visit(cohort, pace)));
        from = to;
    }

    let unseen = boss
        .phases
        .iter()
        .filter_map(|phase| Some(format!("phase {} {}", phase.phase, phase_word(phase)?)));
    let unseen = Vec::from_iter(unseen);
    if !unseen.is_empty() {
        chart.explain("a phase that is rarely seen", palette::GOLD);
    }
    if has_room_for_words {
        let text = match &unseen[..] {
            [] => format!("{secs:.1} s"),
            [only] => format!("{secs:.1} s; {only}"),
            several => format!("{secs:.1} s; {} phases rarely seen", several.len()),
        };
        chart.marks.push(ChartMark::label(
            [secs, y],
            text,
            if unseen.is_empty() { palette::TEXT } else { palette::GOLD },
        ));
    }
}
