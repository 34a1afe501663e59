//! `voidbreaker replay verify`

use std::num::NonZeroUsize;

use serde::Serialize;
use serde_json::json;
use voidbreaker_engine::crew::Crew;
use voidbreaker_engine::files::StoragePath;
use voidbreaker_engine::math::Tick;
use voidbreaker_engine::replay::{Replay, Verdict, Verification};

use crate::cli::progress;
use crate::cli::shared_args::SharedArgs;
use crate::cli::status::ExitStatus;
use crate::common::recordings::{FoundReplay, ReplayStatus, replays_in};
use crate::platform::jobs::{Jobs, cores, pause};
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
#[derive(Default, Serialize)]
struct VerifyFinding {
    file: String,
    status: &'static str,
    ticks: Option<Tick>,
    checksum: Option<String>,
    last_good_tick: Option<Tick>,
    first_bad_tick: Option<Tick>,
    subsystems: Vec<String>,
    message: Option<String>,
}

fn unusable(
    file: &StoragePath,
    status: ReplayStatus,
    cause: impl ToString,
) -> (VerifyFinding, ExitStatus) {
    (
        VerifyFinding {
            file: file.to_string(),
            status: status.word(),
            message: Some(cause.to_string()),
            ..VerifyFinding::default()
        },
        exit_status(status),
    )
}

async fn examine(file: &StoragePath, crew: &Crew) -> (VerifyFinding, ExitStatus) {
    let replay = match Replay::read(file) {
        Ok(replay) => replay,
        Err(error) => return unusable(file, ReplayStatus::of_unreadable(&error), error),
    };
    let mut verification = Verification::of(&replay);
    let verdict = loop {
        match crew.assist(|| verification.advance()) {
            Some(verdict) => break verdict,
            None => pause().await,
        }
    };
    let last = verification.sim();
    let (status, message) = ReplayStatus::of(&replay, &verdict);
    let (ticks, checksum) = (Some(last.tick()), Some(last.checksum().to_string()));
    let mut finding = VerifyFinding {
        file: file.to_string(),
        status: status.word(),
        ticks,
        checksum,
        message,
        ..VerifyFinding::default()
    };
    match verdict {
        Verdict::Desync(desync) => {
            (finding.last_good_tick, finding.first_bad_tick) =
                (desync.last_good_tick, Some(desync.first_bad_tick));
            finding.subsystems = desync.subsystems.iter().map(ToString::to_string).collect();
        }
        Verdict::Crash { tick, .. } => finding.first_bad_tick = Some(tick),
        Verdict::Verified | Verdict::Incomplete => {}
    }
    (finding, exit_status(status))
}

/// Verifies every replay at or under `paths`, and returns the worst of their exit statuses.
pub fn execute(
    paths: &[StoragePath],
    threads: Option<NonZeroUsize>,
    shared: &SharedArgs,
) -> anyhow::Result<ExitStatus> {
    let files = Vec::from_iter(paths.iter().flat_map(replays_in).enumerate());
    let threads = threads.unwrap_or_else(cores);
    let per_file = NonZeroUsize::new(threads.get() / files.len()).unwrap_or(NonZeroUsize::MIN);
    let jobs = Jobs::on_threads(Some(threads));
    let job =
        jobs.start_each(files, async move |(index, found): &(usize, FoundReplay)| match found {
            Ok(file) => Ok((*index, examine(file, &Crew::of(per_file)).await)),
            Err((path, cause)) => Ok((*index, unusable(path, ReplayStatus::Damaged, cause))),
        });
    let mut examined = progress::wait(&jobs, job, "replays")?;
    examined.sort_by_key(|&(index, _)| index);
    let (findings, statuses): (Vec<_>, Vec<_>) =
        examined.into_iter().map(|(_, judged)| judged).unzip();
    let mut lines = Vec::new();
    for (finding, status) in findings.iter().zip(&statuses) {
        if let Some(message) = &finding.message {
            let level = if *status == ExitStatus::Done { "warning" } else { "error" };
            terminal::print_message(format!("{level}: {}: {message}", finding.file));
        }
        let end = finding.ticks.zip(finding.checksum.as_ref());
        let end = end.map(|(ticks, checksum)| format!(", {ticks} ticks, checksum {checksum}"));
        lines.push(format!("{}: {}{}", finding.file, finding.status, end.unwrap_or_default()));
    }
    shared.print(&json!(findings), &lines.join("\n"))?;
    Ok(statuses.into_iter().max().unwrap_or(ExitStatus::Done))
}
