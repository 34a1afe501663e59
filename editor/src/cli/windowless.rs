//! A build without the `window` feature has this module in place of `windowed.rs`. Each function
//! refuses its command and says why.

use std::sync::Arc;

use anyhow::bail;
use serde_json::Value;
use voidbreaker_engine::content::Content;
use voidbreaker_engine::files::{Output, StoragePath};
use voidbreaker_engine::math::Tick;
use voidbreaker_engine::replay::Timeline;

use super::picture_args::PictureSpec;
use super::shared_args::SharedArgs;
use crate::common::sheet::Sheet;
use crate::common::ticket::Ticket;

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

pub fn save_ticket(_: Ticket, _: PictureSpec) -> anyhow::Result<()> {
    refuse("draw a ticket's animation, which --no-animation leaves out")
}

pub fn save_sheets(
    _: Arc<Content>,
    _: Vec<(Sheet, Output)>,
    _: Vec<String>,
) -> anyhow::Result<Vec<Sheet>> {
    refuse("draw contact sheets")
}

pub fn save_sound(_: Timeline, _: [Tick; 2], _: Output) -> anyhow::Result<Value> {
    refuse("mix sound")
}

fn refuse<T>(action: &str) -> anyhow::Result<T> {
    bail!(
        "this build has only the command line, so it cannot {action}; see --help, or build it \
         without --no-default-features"
    )
}
