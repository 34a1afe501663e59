//! `voidbreaker replay`

mod clip;
mod describe;
mod diff;
mod rerun;
mod search;
mod stretch;
mod ticket;
mod triage;
mod verify;

use std::num::NonZeroUsize;

pub(super) use stretch::play_through;
use stretch::{StretchArgs, play_whole};
use voidbreaker_engine::files::{Output, StoragePath};
use voidbreaker_engine::math::Tick;

use super::output::abridged;
use super::picture_args::{LookArgs, PictureSpec, file_ending_in, size};
use super::shared_args::{SharedArgs, on_disk, thread_count};
use super::status::ExitStatus;
use super::windowed;
use crate::common::{recordings, words};
use crate::platform::terminal;

#[derive(clap::Subcommand)]
pub enum ReplayCommand {
    /// Say what a replay holds, how its run went, and how today's data differs
    Info {
        #[arg(value_parser = on_disk())]
        file: StoragePath,
    },
    /// Play replays again, and compare them with their recorded checksums
    Verify {
        /// Replays, and folders to search for them
        #[arg(value_name = "FILE", required = true, value_parser = on_disk())]
        files: Vec<StoragePath>,
        /// Threads to use. Each takes a file, and any left over share the ticks of large hordes;
        /// the results are the same on any number [default: one for each core]
        #[arg(long, value_name = "N", value_parser = thread_count())]
        threads: Option<NonZeroUsize>,
    },
    /// Verify many reports, and group them by likely cause
    Triage(triage::TriageArgs),
    /// Play a replay's inputs on today's data, and say whether it still ends as it did
    Rerun(rerun::RerunArgs),
    /// Find events in a run, such as hits by a kind of enemy, a card's procs or a boss's phases
    Search {
        #[arg(value_parser = on_disk())]
        file: StoragePath,
        /// Words that a topic must have. With none, every topic is listed with its count
        words: Vec<String>,
    },
    /// Write a new replay that opens on a stretch, and ends just after it
    Clip(clip::ClipArgs),
    /// Write one HTML page for a ticket, with an animation, the notes and the replay itself
    Ticket(ticket::TicketArgs),
    /// Print the state at a tick, reached by the same seek that the editor uses
    State {
        #[arg(value_parser = on_disk())]
        file: StoragePath,
        /// The number of steps since the start
        #[arg(long, value_name = "TICK")]
        at: Tick,
    },
    /// Find the first tick, entity and field at which two runs part
    Diff {
        #[arg(value_parser = on_disk())]
        a: StoragePath,
        #[arg(value_parser = on_disk())]
        b: StoragePath,
    },
    /// Render the frame of a tick, with no window
    Shot {
        #[arg(value_parser = on_disk())]
        file: StoragePath,
        /// The number of steps since the start
        #[arg(long, value_name = "TICK")]
        at: Tick,
        #[arg(long, value_name = "PNG", value_parser = file_ending_in("png"))]
        out: StoragePath,
        #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = size)]
        size: [u32; 2],
        #[command(flatten)]
        look: LookArgs,
    },
    /// Render a stretch as an animated GIF, with no window
    Gif {
        #[arg(value_parser = on_disk())]
        file: StoragePath,
        #[command(flatten)]
        stretch: StretchArgs,
        #[arg(long, value_name = "GIF", value_parser = file_ending_in("gif"))]
        out: StoragePath,
        /// [default: 640x360]
        #[arg(long, value_name = "WxH", value_parser = size)]
        size: Option<[u32; 2]>,
        #[command(flatten)]
        look: LookArgs,
    },
    /// Mix a stretch into a WAV file, and measure its loudness and spectrum
    Sound {
        #[arg(value_parser = on_disk())]
        file: StoragePath,
        #[command(flatten)]
        stretch: StretchArgs,
        #[arg(long, value_name = "WAV", value_parser = file_ending_in("wav"))]
        out: StoragePath,
    },
}

pub fn execute(command: ReplayCommand, shared: &SharedArgs) -> anyhow::Result<ExitStatus> {
    match command {
        ReplayCommand::Verify { files, threads } => {
            return verify::execute(&files, threads, shared);
        }
        ReplayCommand::Diff { a, b } => return diff::execute([&a, &b], shared),
        ReplayCommand::Triage(args) => triage::execute(&args, shared)?,
        ReplayCommand::Rerun(args) => rerun::execute(&args, shared)?,
        ReplayCommand::Search { file, words } => search::execute(&file, &words.join(" "), shared)?,
        ReplayCommand::Clip(args) => clip::execute(args, shared)?,
        ReplayCommand::Ticket(args) => ticket::execute(args, shared)?,
        ReplayCommand::Info { file } => info(&file, shared)?,
        ReplayCommand::State { file, at } => {
            let mut timeline = play_through(&file, recordings::load(&file)?, at)?;
            timeline.seek(at);
            shared.print_fields(&describe::state(timeline.sim()))?;
        }
        ReplayCommand::Shot { file, at, out, size, look } => {
            let output = Output::claim(&out, std::slice::from_ref(&file))?;
            let timeline = play_through(&file, recordings::load(&file)?, at)?;
            windowed::save_picture(
                timeline,
                at,
                PictureSpec { file: output, size: Some(size), look },
            )?;
            shared.print_written(&out)?;
        }
        ReplayCommand::Gif { file, stretch, out, size, look } => {
            let output = Output::claim(&out, std::slice::from_ref(&file))?;
            let (timeline, ends) = stretch.open(&file)?;
            windowed::save_gif(timeline, ends, PictureSpec { file: output, size, look })?;
            shared.print_written(&out)?;
        }
        ReplayCommand::Sound { file, stretch, out } => {
            let output = Output::claim(&out, std::slice::from_ref(&file))?;
            let (timeline, ends) = stretch.open(&file)?;
            let mut report = windowed::save_sound(timeline, ends, output)?;
            report["file"] = out.to_string().into();
            shared.print_fields(&report)?;
        }
    }
    Ok(ExitStatus::Done)
}

fn info(file: &StoragePath, shared: &SharedArgs) -> anyhow::Result<()> {
    let (timeline, verdict) = play_whole(file, recordings::load(file)?);
    let today = shared.content_folder().load().inspect_err(|_| {
        terminal::warn("today's data has problems, so it is not compared; see `data check`")
    });
    let differences = today.ok().map(|today| {
        let changes = timeline.replay().start().content().changes_to(&today);
        let lines = Vec::from_iter(changes.iter().map(words::difference_in_data));
        if shared.json { lines } else { abridged(lines) }
    });
    Ok(shared.print_fields(&describe::replay(&timeline, &verdict, differences))?)
}
