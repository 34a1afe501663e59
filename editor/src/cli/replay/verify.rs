//! `voidbreaker replay verify`

use std::num::NonZeroUsize;

use futures_lite::future::block_on;
use serde::Serialize;
use serde_json::json;
use voidbreaker_engine::crew::Crew;
use voidbreaker_engine::files::StoragePath;
use voidbreaker_engine::math::Tick;
use voidbreaker_engine::replay::{Panic, Replay, Verdict, Verification};

use crate::cli::progress;
use crate::cli::shared_args::SharedArgs;
use crate::cli::status::ExitStatus;
use crate::common::recordings::{self, FoundReplay, ReplayStatus, replays_in};
use crate::common::words;
use crate::platform::jobs::{Jobs, cores};
use crate::platform::terminal;

fn exit_status(status: ReplayStatus) -> ExitStatus {
    match status {
        ReplayStatus::Ok | ReplayStatus::Incomplete => ExitStatus::Done,
        ReplayStatus::Desync | ReplayStatus::Crash => ExitStatus::CheckFailed,
        ReplayStatus::Damaged | ReplayStatus::Unsupported => ExitStatus::Unusable,
    }
}

/// Warns of a replay that does not verify, since what is said of it may differ from what was recorded.
pub fn warn_of(file: &StoragePath, replay: &Replay, verdict: &Verdict) {
    if let (_, Some(detail)) = ReplayStatus::of(replay, verdict) {
        terminal::warn(format!("{file}: {detail}"));
    }
}

/// The result of verifying one file. Its field names are the keys of the JSON output.
#[derive(Serialize)]
struct VerifyFinding {
    file: String,
    status: ReplayStatus,
    ticks: Option<Tick>,
    checksum: Option<String>,
    last_good_tick: Option<Tick>,
    first_bad_tick: Option<Tick>,
    subsystems: Vec<String>,
    message: Option<String>,
    /// The line of source that a crash is at, which only the terminal is told.
    #[serde(skip)]
    crash_place: Option<String>,
}

impl VerifyFinding {
    fn bare(file: &StoragePath, status: ReplayStatus, message: Option<String>) -> Self {
        Self {
            file: file.to_string(),
            status,
            ticks: None,
            checksum: None,
            last_good_tick: None,
            first_bad_tick: None,
            subsystems: Vec::new(),
            message,
            crash_place: None,
        }
    }

    fn of(file: &StoragePath, crew: &Crew) -> Self {
        let replay = match Replay::read(file) {
            Ok(replay) => replay,
            Err(error) => {
                return Self::bare(
                    file,
                    ReplayStatus::of_unreadable(&error),
                    Some(error.to_string()),
                );
            }
        };
        let mut verification = Verification::of(&replay);
        // A crew is lent for one call, so this thread stays with the file until its verdict.
        let verdict = crew.assist(|| block_on(recordings::verify(&mut verification, |_| {})));
        let (status, message) = ReplayStatus::of(&replay, &verdict);
        let played = Self {
            ticks: Some(verification.sim().tick()),
            checksum: Some(verification.sim().checksum().to_string()),
            ..Self::bare(file, status, message)
        };
        match verdict {
            Verdict::Verified | Verdict::Incomplete => played,
            Verdict::Desync(desync) => Self {
                last_good_tick: desync.last_good_tick,
                first_bad_tick: Some(desync.first_bad_tick),
                subsystems: desync.subsystems.iter().map(ToString::to_string).collect(),
                ..played
            },
            Verdict::Crash { tick, message } => Self {
                first_bad_tick: Some(tick),
                crash_place: Panic::saying(&message).place,
                ..played
            },
        }
    }

    /// The line for standard error, unless all is well.
    fn complaint(&self) -> Option<String> {
        let level = if exit_status(self.status) == ExitStatus::Done { "warning" } else { "error" };
        let place =
            self.crash_place.as_ref().map(|place| format!(" ({place})")).unwrap_or_default();
        Some(format!("{level}: {}: {}{place}", self.file, self.message.as_ref()?))
    }

    fn line(&self) -> String {
        let end = self.ticks.zip(self.checksum.as_ref());
        let end = end.map(|(ticks, checksum)| format!(", {ticks} ticks, checksum {checksum}"));
        format!("{}: {}{}", self.file, words::stored_name(self.status), end.unwrap_or_default())
    }
}

/// Verifies every replay at or under `paths`, and returns the worst of their exit statuses.
pub fn execute(
    paths: &[StoragePath],
    threads: Option<NonZeroUsize>,
    shared: &SharedArgs,
) -> anyhow::Result<ExitStatus> {
    let files = Vec::from_iter(paths.iter().flat_map(replays_in));
    let threads = threads.unwrap_or_else(cores);
    let per_file = NonZeroUsize::new(threads.get() / files.len()).unwrap_or(NonZeroUsize::MIN);
    let jobs = Jobs::on_threads(Some(threads));
    let findings = progress::map(&jobs, files, "replays", async move |found: &FoundReplay| {
        Ok(match found {
            Ok(file) => VerifyFinding::of(file, &Crew::of(per_file)),
            Err((path, cause)) => {
                VerifyFinding::bare(path, ReplayStatus::Damaged, Some(cause.clone()))
            }
        })
    })?;
    findings.iter().filter_map(VerifyFinding::complaint).for_each(terminal::print_message);
    let lines = Vec::from_iter(findings.iter().map(VerifyFinding::line));
    shared.print(&json!(findings), &lines.join("\n"))?;
    Ok(findings.iter().map(|finding| exit_status(finding.status)).max().unwrap_or(ExitStatus::Done))
}
