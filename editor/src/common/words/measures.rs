//! The figures of balance studies.

use voidbreaker_engine::balance::{Difference, Measure, SweepFinding};
use voidbreaker_engine::math::{TICKS_PER_SEC, Tick};

use super::text::{clock, number};

/// Writes a value of a measure: a wave's number, or a time as `7:30`.
pub fn measured(measure: Measure, value: f64) -> String {
    match measure {
        Measure::Wave => number(value),
        Measure::Progress => format!("{value:.1}"),
        Measure::Seconds => clock((value * f64::from(TICKS_PER_SEC)).round() as Tick),
    }
}

/// The noun that follows "median".
pub fn measure_name(measure: Measure) -> &'static str {
    match measure {
        Measure::Wave => "wave",
        Measure::Progress => "progress",
        Measure::Seconds => "time",
    }
}

/// What progress is counted in, in a mode with this measure.
pub fn progress_unit(measure: Measure) -> &'static str {
    if measure == Measure::Seconds { "minutes" } else { "waves" }
}

/// Writes an interval as `8 to 12`, or as a dash where there are too few runs.
pub fn interval(measure: Measure, interval: Option<[f64; 2]>) -> String {
    interval.map_or("–".into(), |ends| ends.map(|end| measured(measure, end)).join(" to "))
}

/// Writes a difference with its interval, as in `+1.5 (+0.2 to +2.8)`.
pub fn difference(&Difference { mean, interval: [low, high], .. }: &Difference) -> String {
    format!("{mean:+.1} ({low:+.1} to {high:+.1})")
}

/// Says what a sweep found about the values at which `baseline` is matched.
pub fn sweep_finding(finding: SweepFinding, baseline: &str) -> String {
    match finding {
        SweepFinding::CannotTell => format!(
            "Cannot tell: no value is clearly weaker or stronger than {baseline}. Try more runs, \
             or a wider range."
        ),
        SweepFinding::NoMatch => format!("No value in this range matches {baseline}."),
        SweepFinding::Open { range: [least, most] } => {
            let values =
                if least == most { least.to_string() } else { format!("{least} to {most}") };
            format!(
                "Cannot be told from {baseline} at {values}. More runs or a wider range may narrow that."
            )
        }
        SweepFinding::Bounded { range: [least, most], likeliest } => {
            format!("Matches {baseline} at about {likeliest}, between {least} and {most}.")
        }
    }
}
