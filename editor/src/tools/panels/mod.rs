//! The editor's panels. Each reads the state afresh in every frame and asks for changes with
//! [`Command`]s; it keeps only what concerns its own view.

pub mod balance;
pub mod banners;
pub mod changes;
mod command;
mod hits;
pub mod inspector;
pub mod profiler;
pub mod replay;
pub mod scenario;
pub mod timeline;
pub mod toolbar;
pub mod trials;
pub mod tuning;
pub mod viewport;
pub mod weapons;

pub use command::{Command, FileTask, NewRow};
use voidbreaker_engine::balance::Series;
use voidbreaker_engine::files::StoragePath;

use crate::common::setups::Setups;
use crate::game::playback::Playback;
use crate::platform::jobs::Jobs;
use crate::tools::document::Document;

/// What every panel can read, and where it leaves its commands.
pub struct Workspace<'a> {
    pub document: &'a Document,
    pub playback: &'a Playback,
    /// The toolbar's setup and bot, on the document's content. The next run starts from them.
    pub choices: &'a Series,
    pub setups: &'a Setups,
    pub save_dir: &'a StoragePath,
    pub jobs: &'a Jobs,
    pub commands: &'a mut Vec<Command>,
}
