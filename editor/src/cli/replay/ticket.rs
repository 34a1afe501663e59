//! `voidbreaker replay ticket`

use anyhow::Context as _;
use voidbreaker_engine::files::{Output, StoragePath};
use voidbreaker_engine::replay::Replay;

use super::stretch::{StretchArgs, check_tick, in_order, play_whole};
use crate::cli::picture_args::{LookArgs, PictureSpec, file_ending_in, size};
use crate::cli::shared_args::{SharedArgs, on_disk};
use crate::cli::windowed;
use crate::common::ticket::{self, Ticket};

#[derive(clap::Args)]
#[command(
    mut_arg("from", |arg| arg.help("The first tick of the animation [default: that of the marked stretch, or else 4 seconds before the last]")),
    mut_arg("to", |arg| arg.help("Its last tick [default: that of the marked stretch, or else the tick that is reported]"))
)]
pub struct TicketArgs {
    #[arg(value_parser = on_disk())]
    file: StoragePath,
    #[command(flatten)]
    stretch: StretchArgs,
    #[arg(long, value_name = "HTML", value_parser = file_ending_in("html"))]
    out: StoragePath,
    /// Leave the animation out, which is all that needs a graphics adapter
    #[arg(long, conflicts_with_all = ["size", "view", "reduced_effects"])]
    no_animation: bool,
    /// [default: 480x270]
    #[arg(long, value_name = "WxH", value_parser = size)]
    size: Option<[u32; 2]>,
    #[command(flatten)]
    look: LookArgs,
}

pub fn execute(args: TicketArgs, shared: &SharedArgs) -> anyhow::Result<()> {
    let TicketArgs { file, stretch, out, no_animation, size, look } = args;
    let output = Output::claim(&out, std::slice::from_ref(&file))?;
    let bytes = Replay::read_bytes(&file).with_context(|| file.to_string())?;
    let replay = Replay::from_bytes(&bytes).with_context(|| file.to_string())?;
    let usual = ticket::stretch(&replay, stretch.to);
    let stretch = in_order([stretch.from.unwrap_or(usual[0]), usual[1]])?;
    check_tick(&file, stretch[1], replay.ticks())?;
    let (timeline, verdict) = play_whole(&file, replay);
    let ticket = Ticket { name: file.name(), bytes, caveat: None, timeline, verdict, stretch };
    let size = size.or(Some(ticket::ANIMATION_SIZE));
    match no_animation {
        true => output.write(ticket.to_html(None).as_bytes())?,
        false => windowed::save_ticket(ticket, PictureSpec { file: output, size, look })?,
    }
    Ok(shared.print_written(&out)?)
}
