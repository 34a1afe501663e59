//! A build without the `window` feature has this module in place of `windowed.rs`. Each function
//! refuses its command and says why.

use anyhow::bail;
use voidbreaker_engine::files::StoragePath;
use voidbreaker_engine::math::Tick;
use voidbreaker_engine::replay::Timeline;

use super::picture_args::PictureSpec;
use super::shared_args::SharedArgs;

pub fn edit(_: &SharedArgs, _: Option<(StoragePath, Option<Tick>)>) -> anyhow::Result<()> {
    refuse("open the editor")
}

pub fn play(_: &SharedArgs) -> anyhow::Result<()> {
    refuse("open the game")
}

pub fn save_picture(_: Timeline, _: Tick, _: PictureSpec) -> anyhow::Result<()> {
    refuse("draw a picture")
}

pub fn save_gif(_: Timeline, _: [Tick; 2], _: PictureSpec) -> anyhow::Result<()> {
    refuse("draw a GIF")
}

fn refuse(action: &str) -> anyhow::Result<()> {
    bail!(
        "this build has only the command line, so it cannot {action}; see --help, or build it \
         without --no-default-features"
    )
}
