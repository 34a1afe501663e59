//! The program's commands, and which module carries out each.

use std::process::ExitCode;

use clap::Parser as _;
use voidbreaker_engine::files::StoragePath;
use voidbreaker_engine::math::Tick;
use voidbreaker_engine::replay::Panic;

use super::shared_args::{SharedArgs, on_disk};
use super::status::ExitStatus;
use super::{
    bench, cards, compare, data, explore, fairness, lab, merge, replay, run, sheets, sim, sweep,
    windowed,
};
use crate::common::studies::StudyKind;
use crate::platform::{profile_server, terminal};

/// A top-down roguelite shooter, and the toolkit that it is made in.
///
/// With no command, it opens the editor.
#[derive(clap::Parser)]
#[command(name = "voidbreaker", version)]
struct ProgramArgs {
    #[command(subcommand)]
    subcommand: Option<Subcommand>,
    /// A replay to open in the editor, or a folder of them for its inbox
    #[arg(value_name = "FILE.vbr", value_parser = on_disk())]
    file: Option<StoragePath>,
    /// The tick to open the replay at [default: where it says, or else 0]
    #[arg(long, value_name = "TICK", requires = "file")]
    at: Option<Tick>,
    #[command(flatten)]
    shared: SharedArgs,
}

#[derive(clap::Subcommand)]
enum Subcommand {
    /// Play the game, without the editor
    Play,
    /// Copy, check, read and change the content
    #[command(subcommand)]
    Data(data::DataCommand),
    /// Let a bot play one run, with no window
    Run(run::RunArgs),
    /// Let a bot play many runs with each weapon, and report their medians
    Sim(sim::SimArgs),
    /// Put the shards of a study together, and report as an unsharded one does
    Merge(merge::MergeArgs),
    /// Play the same seeds on two versions of the content, and say whether the difference matters
    Compare(compare::CompareArgs),
    /// Report the outcome as one value moves, and the values that match the baseline
    Sweep(sweep::SweepArgs),
    /// Report what each upgrade adds to a run, against not having it
    Cards(cards::CardsArgs),
    /// Report how long, crowded and dangerous each wave, boss and phase is
    Pacing(lab::TracedArgs),
    /// Report which cards are taken, which tags win, and how alike the wins are
    Builds(lab::TracedArgs),
    /// Find the pairs of cards that do far more together than apart
    Pairs(lab::PairsArgs),
    /// Let a bot play the whole game from an empty profile, and report what it meets and buys
    Career(lab::CareerArgs),
    /// Report how often each bot is hit by each of the enemies' patterns
    Fairness(fairness::FairnessArgs),
    /// Let erratic bots look for faults, and save a replay of each
    Explore(explore::ExploreArgs),
    /// Describe, verify and look into replays
    #[command(subcommand)]
    Replay(replay::ReplayCommand),
    /// Draw contact sheets of every boss, enemy, place, hull and card, with no window
    Sheets(sheets::SheetsArgs),
    /// Time the real tick, on a horde or on a stretch of a replay
    Bench(bench::BenchArgs),
}

/// Runs the command that the process was started with.
pub fn main() -> ExitCode {
    run_showing_errors(|error| {
        error.lines().for_each(|line| terminal::print_message(format!("error: {line}")));
    })
}

/// Does the same for a program that has no console, and shows an error in a message box.
#[cfg(feature = "window")]
pub fn main_without_console() -> ExitCode {
    run_showing_errors(crate::platform::window::show_error)
}

fn run_showing_errors(show: impl FnOnce(&str)) -> ExitCode {
    Panic::note_places();
    let status = dispatch(ProgramArgs::parse()).unwrap_or_else(|error| {
        show(&format!("{error:#}"));
        ExitStatus::Unusable
    });
    ExitCode::from(status as u8)
}

fn dispatch(
    ProgramArgs { subcommand, file, at, shared }: ProgramArgs,
) -> anyhow::Result<ExitStatus> {
    let has_window = matches!(subcommand, None | Some(Subcommand::Play));
    let has_frames = has_window || matches!(subcommand, Some(Subcommand::Bench(_)));
    anyhow::ensure!(
        has_window || shared.keyframe_mb.is_none(),
        "--keyframe-mb is for the editor and `play`"
    );
    anyhow::ensure!(
        has_frames || shared.serve_profile.is_none(),
        "--serve-profile is for the editor, `play` and `bench`"
    );
    let _server = shared.serve_profile.map(profile_server::serve).transpose()?;
    match (subcommand, file) {
        (None, Some(file)) if file.path().extension().is_none() && !file.exists() => {
            anyhow::bail!("`{file}` is neither a command nor a file; see --help")
        }
        (None, file) => {
            windowed::edit(&shared, file.map(|file| (file, at))).map(|()| ExitStatus::Done)
        }
        (Some(_), Some(file)) => anyhow::bail!("unexpected argument `{file}`"),
        (Some(Subcommand::Play), _) => windowed::play(&shared).map(|()| ExitStatus::Done),
        (Some(Subcommand::Data(command)), _) => data::execute(command, &shared),
        (Some(Subcommand::Run(args)), _) => run::execute(&args, &shared),
        (Some(Subcommand::Sim(args)), _) => sim::execute(&args, &shared),
        (Some(Subcommand::Merge(args)), _) => merge::execute(&args, &shared),
        (Some(Subcommand::Compare(args)), _) => compare::execute(&args, &shared),
        (Some(Subcommand::Cards(args)), _) => cards::execute(&args, &shared),
        (Some(Subcommand::Pacing(args)), _) => lab::traced(StudyKind::Pacing, &args, &shared),
        (Some(Subcommand::Builds(args)), _) => lab::traced(StudyKind::Builds, &args, &shared),
        (Some(Subcommand::Pairs(args)), _) => lab::pairs(&args, &shared),
        (Some(Subcommand::Career(args)), _) => lab::career(&args, &shared),
        (Some(Subcommand::Fairness(args)), _) => fairness::execute(&args, &shared),
        (Some(Subcommand::Explore(args)), _) => explore::execute(&args, &shared),
        (Some(Subcommand::Sweep(args)), _) => sweep::execute(&args, &shared),
        (Some(Subcommand::Sheets(args)), _) => sheets::execute(&args, &shared),
        (Some(Subcommand::Bench(args)), _) => bench::execute(&args, &shared),
        (Some(Subcommand::Replay(command)), _) => replay::execute(command, &shared),
    }
}
