//! `voidbreaker replay verify`

use std::path::{Path, PathBuf};

use rayon::iter::{IntoParallelIterator as _, ParallelIterator as _};
use serde::Serialize;
use serde_json::json;
use voidbreaker_engine::math::Tick;
use voidbreaker_engine::replay::{FILE_EXTENSION, ReadError, Replay, Verdict};
use walkdir::WalkDir;

use crate::cli::Status;
use crate::cli::args::Common;

/// A verdict's word for scripts, its exit status, and what there is to add.
pub fn judge(replay: &Replay, verdict: &Verdict) -> (&'static str, Status, Option<String>) {
    let (word, status, message) = match (verdict, &replay.annotations().crash) {
        (Verdict::Verified, _) => return ("ok", Status::Done, None),
        (Verdict::Incomplete, None) => (
            "incomplete",
            Status::Done,
            "the recording was cut short; it verifies up to the cut".into(),
        ),
        (Verdict::Incomplete, Some(crash)) => (
            "incomplete",
            Status::Done,
            format!("it verifies up to a crash that playing it does not repeat: {}", crash.message),
        ),
        (Verdict::Desync(desync), _) => {
            ("desync", Status::CheckFailed, format!("the run {desync}"))
        }
        (Verdict::Crash { tick, message }, _) => {
            ("crash", Status::CheckFailed, format!("the step to tick {tick} crashes: {message}"))
        }
    };
    (word, status, Some(message))
}

/// What was found in one file.
#[derive(Default, Serialize)]
struct Finding {
    file: String,
    status: &'static str,
    ticks: Option<Tick>,
    checksum: Option<String>,
    last_good_tick: Option<Tick>,
    first_bad_tick: Option<Tick>,
    subsystems: Vec<String>,
    message: Option<String>,
}

fn unusable(file: &Path, status: &'static str, cause: impl ToString) -> (Finding, Status) {
    (
        Finding {
            file: file.display().to_string(),
            status,
            message: Some(cause.to_string()),
            ..Finding::default()
        },
        Status::Unusable,
    )
}

fn examine(file: &Path) -> (Finding, Status) {
    let replay = match Replay::load(file) {
        Ok(replay) => replay,
        Err(error @ ReadError::Unsupported { .. }) => return unusable(file, "unsupported", error),
        Err(error) => return unusable(file, "damaged", error),
    };
    let (verdict, last) = replay.verify();
    let (status, exit, message) = judge(&replay, &verdict);
    let (ticks, checksum) = (Some(last.tick()), Some(last.checksum().to_string()));
    let mut finding = Finding {
        file: file.display().to_string(),
        status,
        ticks,
        checksum,
        message,
        ..Finding::default()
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
    (finding, exit)
}

/// A file itself, or the replays in a folder by name. A part that cannot be searched is an error,
/// and so is finding none: passing over either would look like success.
fn replays_in(path: &Path) -> Vec<Result<PathBuf, (PathBuf, String)>> {
    if !path.is_dir() {
        return vec![Ok(path.into())];
    }
    let found =
        WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter().filter_map(|entry| {
            match entry {
                Ok(entry) => {
                    let is_replay = entry
                        .path()
                        .extension()
                        .is_some_and(|it| it.eq_ignore_ascii_case(FILE_EXTENSION));
                    (is_replay && !entry.file_type().is_dir()).then(|| Ok(entry.into_path()))
                }
                Err(error) => Some(Err((error.path().unwrap_or(path).into(), error.to_string()))),
            }
        });
    let found: Vec<_> = found.collect();
    if found.is_empty() {
        vec![Err((path.into(), "the folder has no .vbr files".into()))]
    } else {
        found
    }
}

pub fn execute(paths: &[PathBuf], common: &Common) -> anyhow::Result<Status> {
    let files: Vec<_> = paths.iter().flat_map(|path| replays_in(path)).collect();
    let examined = files.into_par_iter().map(|file| {
        file.map_or_else(|(path, cause)| unusable(&path, "damaged", cause), |it| examine(&it))
    });
    let (findings, statuses): (Vec<_>, Vec<_>) = examined.unzip();
    let mut lines = Vec::new();
    for (finding, status) in findings.iter().zip(&statuses) {
        if let Some(message) = &finding.message {
            let level = if *status == Status::Done { "warning" } else { "error" };
            eprintln!("{level}: {}: {message}", finding.file);
        }
        let end = finding.ticks.zip(finding.checksum.as_ref());
        let end = end.map(|(ticks, checksum)| format!(", {ticks} ticks, checksum {checksum}"));
        lines.push(format!("{}: {}{}", finding.file, finding.status, end.unwrap_or_default()));
    }
    common.print(&json!(findings), &lines.join("\n"))?;
    Ok(statuses.into_iter().max().unwrap_or(Status::Done))
}
