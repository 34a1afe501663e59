//! Putting a study's judgements into words.

use serde_json::{Value, json};

use voidbreaker_engine::content::{BalanceGoal, GoalMeasure};
use voidbreaker_engine::lab::{Judgement, Reading};

use super::numbers::{interval, percent, rounded, seconds};
use crate::common::page::{Headline, Standing};

fn figure(measure: GoalMeasure, value: f64) -> String {
    use GoalMeasure::*;
    match measure {
        _ if measure.is_share() => percent(value),
        // These two can be more than the whole.
        ProgressAgainstBaseline | ShopShareOfARun => percent(value),
        WaveSeconds | BossSeconds => seconds(value),
        WinMinutes => format!("{value:.1} min"),
        HoursToEnding | HoursToEverything => format!("{value:.1} h"),
        Synergy | PairGain => format!("{}×", rounded(value)),
        LinesPerWave => format!("{value:.2}"),
        _ => rounded(value),
    }
}

/// What a measure is called, and what is said where the runs had nothing to measure.
fn wording(measure: GoalMeasure) -> (&'static str, &'static str) {
    match measure {
        GoalMeasure::WinRate => ("Wins", "No run has ended"),
        GoalMeasure::WinMinutes => ("Length of a win", "No run was won"),
        GoalMeasure::MedianWave => ("Wave reached", "No run has ended"),
        GoalMeasure::EnemiesAlive => ("Enemies alive", "No ordinary wave was reached"),
        GoalMeasure::WaveSeconds => ("Length of a wave", "No ordinary wave was reached"),
        GoalMeasure::DeathRate => ("Chance of dying in a wave", "No wave was reached"),
        GoalMeasure::BossSeconds => ("Length of a boss fight", "No boss was met"),
        GoalMeasure::PhaseSeenRate => ("Fights that show a phase", "No boss was beaten"),
        GoalMeasure::Overlap => ("Cards that two wins share", "It takes two wins"),
        GoalMeasure::CardShareOfWins => ("Wins that hold a card", "No run was won"),
        GoalMeasure::CardsTaken => ("Share of a win's cards", "No run was won"),
        GoalMeasure::WinsLedByWeapon => ("Wins that one weapon leads", "No run was won"),
        GoalMeasure::TagWinRate => ("Wins with a tag", "No run has a tag"),
        GoalMeasure::WorstTagAgainstBest => {
            ("Worst tag's wins, against the best's", "No tag has won")
        }
        GoalMeasure::DetonationShare => ("Damage by detonation", "No run was played"),
        GoalMeasure::BestTagsDetonationShare => ("Detonation, in the best tag", "No run has a tag"),
        GoalMeasure::ProgressAgainstBaseline => {
            ("Progress, against the baseline's", "The baseline got nowhere")
        }
        GoalMeasure::Synergy => ("Synergy of a pair", "No pair was measured"),
        GoalMeasure::PairGain => ("A pair's damage, against plain", "No pair was measured"),
        GoalMeasure::HoursToEnding => ("Time to the ending", "No run was played"),
        GoalMeasure::HoursToEverything => ("Time to everything", "No run was played"),
        GoalMeasure::LongestGapRuns => ("Most runs with nothing new", "No run was played"),
        GoalMeasure::RepeatedLines => ("Lines repeated in 20 runs", "Nothing was said"),
        GoalMeasure::LinesPerWave => ("Lines in a wave", "No wave was played"),
        GoalMeasure::ShopShareOfARun => ("Shop that one run pays for", "No run paid into a shop"),
    }
}

fn range_of(goal: &BalanceGoal) -> Option<String> {
    let write = |value| figure(goal.measure, value);
    match (goal.at_least.map(write), goal.at_most.map(write)) {
        (Some(least), Some(most)) => Some(format!("{least} to {most}")),
        (Some(least), None) => Some(format!("{least} or more")),
        (None, Some(most)) => Some(format!("{most} at most")),
        (None, None) => None,
    }
}

/// A measure's name with the waves that a goal is about, which tell goals of one measure apart.
fn label_of(goal: &BalanceGoal, name: &str) -> String {
    match (goal.from_wave, goal.to_wave) {
        (None, None) => name.into(),
        (Some(first), None) => format!("{name} from wave {first}"),
        (first, Some(last)) => format!("{name} in waves {} to {last}", first.unwrap_or(1)),
    }
}

/// The headline of a judgement. `players` names whose runs it is of, where a page has several kinds.
pub fn headline_of(judgement: &Judgement, players: Option<&str>) -> Headline {
    let (Judgement { goal, is_stated, readings, blind_spot }, misses) =
        (judgement, judgement.misses().len());
    let ((name, lack), write) = (wording(goal.measure), |value| figure(goal.measure, value));
    let (figure, detail) = match readings.first() {
        None => ("–".into(), lack.into()),
        Some(Reading { subject, estimate, is_lower_bound }) => {
            let spread = estimate
                .interval
                .filter(|_| !is_lower_bound)
                .map(|_| format!("95%: {}", interval(*estimate, write)));
            let bound = if *is_lower_bound { "over " } else { "" };
            (
                format!("{bound}{}", write(estimate.value)),
                subject.clone().or(spread).unwrap_or_default(),
            )
        }
    };
    let kind = if *is_stated { "Goal" } else { "Rule of thumb" };
    let range = range_of(goal).map_or(String::new(), |range| format!("{kind}: {range}"));
    let detail = if misses > 1 { format!("{detail}, and {} more", misses - 1) } else { detail };
    let detail = blind_spot.clone().filter(|_| misses == 0).unwrap_or(detail);
    let is_low =
        |reading: &Reading| goal.at_least.is_some_and(|least| reading.estimate.value < least);
    let (standing, verdict) = match (judgement.misses().first(), is_stated) {
        (Some(worst), _) => {
            let verdict = match worst {
                Reading { is_lower_bound: true, .. } => "not reached",
                _ if is_low(worst) => "too low",
                _ => "too high",
            };
            (if *is_stated { Standing::Missed } else { Standing::Doubtful }, verdict)
        }
        (None, true) if judgement.is_met() => (Standing::Met, "met"),
        (None, true) => {
            (Standing::Missed, if readings.is_empty() { "not measured" } else { "partly measured" })
        }
        (None, false) => (Standing::Plain, ""),
    };
    let aside = players.map_or(String::new(), |players| format!(" ({players})"));
    let label = label_of(goal, name) + &aside;
    Headline { label, figure, verdict, detail, range, standing }
}

/// The goals that a mode states, each with how the study stands to it.
pub fn goals_json(judgements: &[Judgement]) -> Value {
    let describe = |judgement: &Judgement| {
        let (goal, worst) = (judgement.goal, judgement.readings.first());
        json!({
            "measure": goal.measure,
            "at_least": goal.at_least,
            "at_most": goal.at_most,
            "met": judgement.is_met(),
            "unmeasured": judgement.blind_spot,
            "value": worst.map(|reading| reading.estimate.value),
            "interval": worst.and_then(|reading| reading.estimate.interval),
            "subject": worst.and_then(|reading| reading.subject.as_ref()),
        })
    };
    judgements.iter().filter(|judgement| judgement.is_stated).map(describe).collect()
}

/// The range that a chart of a measure shows as wanted, with infinite ends where it is open.
pub(super) fn wanted_ranges(
    judgements: &[Judgement],
    measure: GoalMeasure,
) -> impl Iterator<Item = (&BalanceGoal, [f64; 2])> {
    let ranged = judgements
        .iter()
        .filter(move |judgement| judgement.goal.measure == measure && judgement.has_range());
    ranged.map(|Judgement { goal, .. }| {
        (goal, [goal.at_least.unwrap_or(f64::NEG_INFINITY), goal.at_most.unwrap_or(f64::INFINITY)])
    })
}
