//! `voidbreaker replay`

use std::path::{Path, PathBuf};

use anyhow::{Context as _, ensure};
use rayon::iter::{IntoParallelRefIterator as _, ParallelIterator as _};
use serde::Serialize;
use serde_json::{Value, json};
use voidbreaker_engine::math::Tick;
use voidbreaker_engine::replay::{
    FORMAT_VERSION, RULES_VERSION, ReadError, Replay, Timeline, Verdict,
};
use voidbreaker_engine::sim::Sim;

use super::Status;
use super::args::Common;
use super::output::describe_run;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Say what a replay holds and how its run went
    Info { file: PathBuf },
    /// Play replays again, and compare them with their recorded checksums
    Verify {
        #[arg(value_name = "FILE", required = true)]
        files: Vec<PathBuf>,
    },
    /// Print the state at a tick, reached by the same seek that the editor uses
    State {
        file: PathBuf,
        /// The number of steps since the start
        #[arg(long, value_name = "TICK")]
        at: Tick,
    },
}

pub fn execute(command: Command, common: &Common) -> anyhow::Result<Status> {
    match command {
        Command::Info { file } => {
            let (timeline, verdict) = open(&file)?;
            common.print_fields(&describe_replay(&timeline, &verdict))?;
            Ok(Status::Done)
        }
        Command::Verify { files } => verify(&files, common),
        Command::State { file, at } => {
            let (mut timeline, _) = open(&file)?;
            let last = timeline.replay().ticks();
            ensure!(
                at <= last,
                "{}: there is no tick {at}; the replay ends at tick {last}",
                file.display()
            );
            timeline.seek(at);
            common.print_fields(&describe_state(timeline.sim()))?;
            Ok(Status::Done)
        }
    }
}

fn play_through(file: &Path) -> Result<(Timeline, Verdict), ReadError> {
    let mut timeline = Timeline::open(Replay::load(file)?);
    let verdict = timeline.verify();
    Ok((timeline, verdict))
}

/// Plays a replay through, and warns if what follows may not be what was recorded.
pub(super) fn open(file: &Path) -> anyhow::Result<(Timeline, Verdict)> {
    let (timeline, verdict) = play_through(file).with_context(|| file.display().to_string())?;
    if let (_, _, Some(detail)) = judge(&verdict) {
        eprintln!("warning: {}: {detail}", file.display());
    }
    Ok((timeline, verdict))
}

/// A verdict's word for scripts, its exit status, and what there is to add.
fn judge(verdict: &Verdict) -> (&'static str, Status, Option<String>) {
    match verdict {
        Verdict::Verified => ("ok", Status::Done, None),
        Verdict::Incomplete => (
            "incomplete",
            Status::Done,
            Some("the recording was cut short; it verifies up to the cut".into()),
        ),
        Verdict::Desync(desync) => {
            ("desync", Status::CheckFailed, Some(format!("the run {desync}")))
        }
    }
}

/// What `verify` found in one file.
#[derive(Default, Serialize)]
struct Finding {
    file: String,
    status: &'static str,
    ticks: Option<Tick>,
    checksum: Option<String>,
    first_bad_tick: Option<Tick>,
    message: Option<String>,
}

fn examine(file: &Path) -> (Finding, Status) {
    let blank = Finding { file: file.display().to_string(), ..Finding::default() };
    match play_through(file) {
        Ok((timeline, verdict)) => {
            let (status, exit, message) = judge(&verdict);
            let first_bad_tick = match verdict {
                Verdict::Desync(desync) => Some(desync.first_bad_tick),
                Verdict::Verified | Verdict::Incomplete => None,
            };
            let (ticks, checksum) =
                (Some(timeline.sim().tick()), Some(timeline.sim().checksum().to_string()));
            (Finding { status, ticks, checksum, first_bad_tick, message, ..blank }, exit)
        }
        Err(error) => {
            let status = if matches!(error, ReadError::Unsupported { .. }) {
                "unsupported"
            } else {
                "damaged"
            };
            (Finding { status, message: Some(error.to_string()), ..blank }, Status::Unusable)
        }
    }
}

fn verify(files: &[PathBuf], common: &Common) -> anyhow::Result<Status> {
    let (findings, statuses): (Vec<_>, Vec<_>) = files.par_iter().map(|file| examine(file)).unzip();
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

fn describe_replay(timeline: &Timeline, verdict: &Verdict) -> Value {
    let replay = timeline.replay();
    let edits = replay
        .edits()
        .map(|(tick, edit)| json!({ "tick": tick, "path": edit.path, "value": edit.ron }));
    let mut description = describe_run(timeline.sim());
    description["status"] = judge(verdict).0.into();
    description["scenario"] = json!(replay.setup().scenario);
    description["starting_upgrades"] = json!(replay.setup().upgrades);
    description["steady_controls"] = replay.setup().has_steady_controls.into();
    description["edits"] = edits.collect();
    description["build"] = replay.build().into();
    description["format_version"] = FORMAT_VERSION.into();
    description["rules_version"] = RULES_VERSION.into();
    description
}

fn describe_state(sim: &Sim) -> Value {
    let (world, content) = (sim.world(), sim.content());
    let (player, enemies) = (&world.player, &world.enemies);
    let folder = &content.modes.key(sim.mode()).folder;
    let upgrades: Vec<_> =
        player.upgrades.iter().map(|&id| content.upgrades.key(id).reference_from(folder)).collect();
    let enemies = (0..enemies.len()).map(|index| {
        json!({
            "id": enemies.id[index].0,
            "kind": content.enemies.key(enemies.kind[index]).reference_from(folder),
            "x": enemies.position[index].x,
            "y": enemies.position[index].y,
            "hp": enemies.health[index].current(),
        })
    });
    json!({
        "tick": world.tick,
        "checksum": sim.checksum().to_string(),
        "wave": world.progress.wave,
        "score": world.progress.score,
        "player": {
            "x": player.position.x,
            "y": player.position.y,
            "hp": player.health.current(),
            "max_hp": player.health.max(),
            "shards": player.kit.shard_count(),
            "upgrades": upgrades,
        },
        "enemies": enemies.collect::<Value>(),
    })
}
