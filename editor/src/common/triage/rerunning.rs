//! Whether a report still ends as it did, on today's data and build.

use std::fmt;
use std::sync::Arc;

use voidbreaker_engine::content::Content;
use voidbreaker_engine::math::secs_from_ticks;
use voidbreaker_engine::replay::{ReadError, Replay};
use voidbreaker_engine::rerun::{Doubt, Ending, Rerun, RerunResult};

use crate::common::words;
use crate::platform::jobs::{TICKS_BETWEEN_PAUSES, pause};

/// What came of re-running a report, or why it could not be.
pub type RerunAnswer = Result<RerunResult, String>;

/// Plays a replay's inputs on some content. Returns the result, and the run that it came from.
pub async fn rerun(
    replay: &Replay,
    content: Arc<Content>,
) -> Result<(RerunResult, Rerun<'_>), String> {
    let mut rerun = Rerun::new(replay, content)
        .map_err(|problem| format!("today's data cannot play its setup: {problem}"))?;
    loop {
        match (0..TICKS_BETWEEN_PAUSES).find_map(|_| rerun.advance()) {
            Some(result) => return Ok((result, rerun)),
            None => pause().await,
        }
    }
}

/// The same for what reading a file gave, without the run.
pub async fn answer(read: Result<Replay, ReadError>, content: &Arc<Content>) -> RerunAnswer {
    let replay = read.map_err(|error| error.to_string())?;
    rerun(&replay, Arc::clone(content)).await.map(|(result, _)| result)
}

/// Says in a line how a re-run stands to its recording.
pub fn describe_rerun(answer: &RerunAnswer) -> String {
    let result = match answer {
        Ok(result) => result,
        Err(cause) => return format!("Cannot tell: {cause}"),
    };
    let today = match &result.today {
        Ending::Faulted(fault) => words::fault(fault),
        Ending::Died(death) => {
            format!("Killed by {} at {}", death.killer, words::clock(result.ticks))
        }
        Ending::Won => "Won".into(),
        Ending::Stopped => format!("Still playing at {}", words::clock(result.ticks)),
    };
    let parting = result.first_different_tick.unwrap_or(result.ticks);
    let course = match result.first_different_tick {
        Some(tick) => format!("Some details differ from tick {tick} on"),
        None => "Every tick is the same".into(),
    };
    match result.ends_alike {
        Ok(true) if result.idle_ticks > 0 => format!(
            "Only later: {:.1} s after the inputs end, with the ship standing still. {today}. {course}.",
            secs_from_ticks(result.idle_ticks)
        ),
        Ok(true) => format!("Still as it was. {today}. {course}."),
        Ok(false) => format!("Ends otherwise. {today}. {course}."),
        Err(Doubt::NoTrouble) => {
            format!("Cannot tell: it has no crash or death to look for. {course}.")
        }
        Err(Doubt::CrashOutsideSteps) => {
            "Cannot tell: its crash was outside the game's step, as in drawing. Open it and see."
                .into()
        }
        Err(Doubt::Desync) => "Cannot tell: this build desyncs before the bug.".into(),
        Err(Doubt::Edited) => "Cannot tell: it has live edits, which a re-run leaves out.".into(),
        Err(Doubt::OtherCourse) => format!(
            "Cannot tell: it takes another course from tick {parting}, and is elsewhere when the bug came."
        ),
    }
}

/// Whether a re-run ends as its recording did, if that can be told.
pub fn ends_alike(answer: &RerunAnswer) -> Option<bool> {
    answer.as_ref().ok()?.ends_alike.ok()
}

/// How many re-runs came to each answer.
#[derive(Default, serde::Serialize)]
pub struct RerunTally {
    pub as_before: usize,
    pub otherwise: usize,
    pub cannot_tell: usize,
}

impl RerunTally {
    pub fn of<'a>(answers: impl IntoIterator<Item = &'a RerunAnswer>) -> Self {
        let mut tally = Self::default();
        for answer in answers {
            match ends_alike(answer) {
                Some(true) => tally.as_before += 1,
                Some(false) => tally.otherwise += 1,
                None => tally.cannot_tell += 1,
            }
        }
        tally
    }
}

impl fmt::Display for RerunTally {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { as_before, otherwise, cannot_tell } = self;
        write!(
            formatter,
            "As before: {as_before}. Otherwise: {otherwise}. Cannot tell: {cannot_tell}."
        )
    }
}
