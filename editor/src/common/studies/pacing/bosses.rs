//! The chart of how long each boss and each of its phases lasts.

use std::collections::BTreeMap;

use voidbreaker_engine::content::GoalMeasure;
use voidbreaker_engine::lab::{BossPace, Judgement, Pacing};

use super::figures::{phase_word, typical_visit};
use crate::common::page::{Chart, ChartAxis, ChartMark, Ink};
use crate::common::palette;
use crate::common::studies::cohort::{Cohort, lane_in};
use crate::common::studies::headlines::wanted_ranges;
use crate::common::studies::numbers::{percent, rounded, seconds};

/// The axis is this many times as long as the longest bar, which leaves room for its words.
const ROOM_FOR_WORDS: f64 = 1.9;

/// A bar for each boss, if any was met.
pub(super) fn chart(paced: &[(&Cohort, Pacing)], wanted: &[Judgement]) -> Option<Chart> {
    let mut rows = BTreeMap::<(u32, &str), Vec<(usize, &BossPace)>>::new();
    for (place, (_, pacing)) in paced.iter().enumerate() {
        for boss in &pacing.bosses {
            rows.entry((boss.wave, &boss.boss.id)).or_default().push((place, boss));
        }
    }
    let names = ChartAxis::Names(rows.values().map(|fights| fights[0].1.label.clone()).collect());
    let mut chart = Chart::new("Boss fights, phase by phase", ChartAxis::of("Seconds"), names);
    for (_, range) in wanted_ranges(wanted, GoalMeasure::BossSeconds) {
        chart.add_wanted(range, ChartMark::THROUGHOUT);
    }
    paced.iter().for_each(|(cohort, _)| chart.explain(cohort.name, cohort.colour));
    for (row, fights) in rows.values().enumerate() {
        for &(place, boss) in fights {
            add_bar(&mut chart, paced[place].0, boss, lane_in(row, place, paced.len()));
        }
        add_words(&mut chart, row, &Vec::from_iter(fights.iter().map(|&(_, boss)| boss)));
    }
    (!rows.is_empty()).then_some(chart)
}

/// Writes each cohort's length after the bars of a row, and what the first does not see.
fn add_words(chart: &mut Chart, row: usize, fights: &[&BossPace]) {
    let length = |boss: &&BossPace| match boss.pace.passed {
        0 => format!("unbeaten after {}", seconds(boss.pace.secs.value)),
        _ => seconds(boss.pace.secs.value),
    };
    let lengths = Vec::from_iter(fights.iter().map(length)).join(" and ");
    let unseen = Vec::from_iter(
        fights[0].phases.iter().filter_map(|phase| Some((phase.phase, phase_word(phase)?))),
    );
    let (text, colour) = match unseen[..] {
        [] => (lengths, palette::TEXT),
        [(phase, word)] => (format!("{lengths}; phase {phase} {word}"), palette::GOLD),
        _ => (format!("{lengths}; {} phases rarely seen", unseen.len()), palette::GOLD),
    };
    let longest_secs = fights.iter().map(|boss| boss.pace.secs.value).fold(0.0, f64::max);
    chart.make_room([0.0, longest_secs * ROOM_FOR_WORDS]);
    chart.marks.push(ChartMark::label([longest_secs, row as f64], text, colour));
}

fn add_bar(chart: &mut Chart, cohort: &Cohort, boss: &BossPace, (y, half_height): (f64, f64)) {
    let (name, secs) = (&boss.label, boss.pace.secs.value);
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
            "{name}, phase {}: {}{seen}\n{} damage taken, and {} die here\n{} damage a second, against {} health",
            phase.phase,
            seconds(pace.secs.value),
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
    if boss.phases.iter().any(|phase| phase_word(phase).is_some()) {
        chart.explain("a phase that is rarely seen", palette::GOLD);
    }
}
