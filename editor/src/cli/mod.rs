//! The command line: thin shells over the engine. `docs/command-line.md` is its manual.

mod args;
mod batch;
mod bench;
mod compare;
mod data;
mod output;
mod picture_args;
mod progress;
mod replay;
mod run;
mod sim;
mod sweep;
#[cfg_attr(not(feature = "window"), path = "windowless.rs")]
mod windowed;

use std::process::ExitCode;

use clap::Parser as _;

use crate::platform::profile_server;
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
    match (subcommand, file) {
        (None, Some(file)) if file.path().extension().is_none() && !file.exists() => {
            anyhow::bail!("`{file}` is neither a command nor a file; see --help")
        }
        (None, file) => windowed::edit(&common, file.map(|file| (file, at))).map(|()| Status::Done),
        (Some(_), Some(file)) => anyhow::bail!("unexpected argument `{file}`"),
        (Some(Subcommand::Play), _) => windowed::play(&common).map(|()| Status::Done),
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
