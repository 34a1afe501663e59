//! `voidbreaker replay clip`

use voidbreaker_engine::files::{Output, StoragePath};

use super::stretch::StretchArgs;
use crate::cli::shared_args::{SharedArgs, on_disk};
use crate::common::recordings;
use crate::platform::terminal;

#[derive(clap::Args)]
pub struct ClipArgs {
    #[arg(value_parser = on_disk())]
    file: StoragePath,
    #[command(flatten)]
    stretch: StretchArgs,
    #[arg(long, value_name = "FILE", value_parser = on_disk())]
    out: StoragePath,
}

pub fn execute(
    ClipArgs { file, stretch, out }: ClipArgs,
    shared: &SharedArgs,
) -> anyhow::Result<()> {
    Output::claim_for_replay(&out, std::slice::from_ref(&file))?;
    let (whole, ends) = stretch.open(&file)?;
    let clip = whole.replay().clip(ends);
    recordings::save(&clip, &out)?;
    let said = whole.replay().annotations();
    if (said.crash.is_some() || said.fault.is_some()) && clip.ticks() < whole.replay().ticks() {
        terminal::warn(
            "the clip ends before its crash or finding is reached, and so does not record it",
        );
    }
    Ok(shared.print_written(&out)?)
}
