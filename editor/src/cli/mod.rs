//! The command line: thin shells over the engine. `docs/command-line.md` is its manual.

mod args;
mod batch;
mod bench;
mod compare;
mod data;
mod output;
mod progress;
mod replay;
mod run;
mod sim;
mod sweep;

use std::process::ExitCode;

use clap::Parser as _;

use crate::game::launch::Launch;
use crate::game::standalone::Standalone;
use crate::platform::jobs::Jobs;
use crate::platform::profile_server;
use crate::platform::window::open_window;
use crate::tools::Editor;
use args::{Args, Subcommand};

/// How a command ended. The numbers are its exit codes, and the worst of several wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Done = 0,
    CheckFailed = 1,
    Unusable = 2,
}

/// Runs the command that the process was started with.
pub fn main() -> ExitCode {
    let status = dispatch(Args::parse()).unwrap_or_else(|error| {
        for line in format!("{error:#}").lines() {
            eprintln!("error: {line}");
        }
        Status::Unusable
    });
    ExitCode::from(status as u8)
}

fn dispatch(Args { subcommand, file, at, common }: Args) -> anyhow::Result<Status> {
    let has_window = matches!(subcommand, None | Some(Subcommand::Play));
    let has_frames = has_window || matches!(subcommand, Some(Subcommand::Bench(_)));
    anyhow::ensure!(
        has_window || common.keyframe_mb.is_none(),
        "--keyframe-mb is for the editor and `play`"
    );
    anyhow::ensure!(
        has_frames || common.serve_profile.is_none(),
        "--serve-profile is for the editor, `play` and `bench`"
    );
    let _server = common.serve_profile.map(profile_server::serve).transpose()?;
    let launch = |replay| Launch {
        content: common.content_folder(),
        save_dir: common.save_dir(),
        replay,
        keyframe_bytes: common.keyframe_bytes(),
        jobs: Jobs::beside_a_window(),
    };
    match (subcommand, file) {
        (None, Some(file)) if file.path().extension().is_none() && !file.exists() => {
            anyhow::bail!("`{file}` is neither a command nor a file; see --help")
        }
        (None, file) => {
            let editor = Editor::new(launch(file.map(|file| (file, at))))?;
            let settings = common.save_dir().join("editor-window.ron");
            open_window("Void Breaker Editor", settings.path(), |window| {
                editor.attach(window).plugged_in()
            })?;
            Ok(Status::Done)
        }
        (Some(_), Some(file)) => anyhow::bail!("unexpected argument `{file}`"),
        (Some(Subcommand::Play), _) => {
            let game = Standalone::new(launch(None))?;
            let settings = common.save_dir().join("game-window.ron");
            open_window("Void Breaker", settings.path(), |window| {
                game.attach(window).plugged_in()
            })?;
            Ok(Status::Done)
        }
        (Some(Subcommand::Data(command)), _) => data::execute(command, &common),
        (Some(Subcommand::Run(args)), _) => run::execute(&args, &common),
        (Some(Subcommand::Sim(args)), _) => sim::execute(&args, &common),
        (Some(Subcommand::Merge(args)), _) => sim::merge(&args, &common),
        (Some(Subcommand::Compare(args)), _) => compare::edits(&args, &common),
        (Some(Subcommand::Cards(args)), _) => compare::cards(&args, &common),
        (Some(Subcommand::Sweep(args)), _) => sweep::execute(&args, &common),
        (Some(Subcommand::Bench(args)), _) => bench::execute(&args, &common),
        (Some(Subcommand::Replay(command)), _) => replay::execute(command, &common),
    }
}
