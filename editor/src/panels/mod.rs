//! The editor's panels. Each reads the state afresh in every frame and asks for changes with
//! [`Command`]s; it keeps only what concerns its own view.

pub mod balance;
pub mod changes;
mod command;
pub mod profiler;
pub mod timeline;
pub mod toolbar;
pub mod tuning;
pub mod viewport;

pub use command::{Command, FileTask};
use voidbreaker_engine::bot::Style;
use voidbreaker_engine::sim::Setup;

use crate::document::Document;
use crate::playback::Playback;

/// What every panel can read, and where it leaves its commands.
pub struct Workspace<'a> {
    pub document: &'a Document,
    pub playback: &'a Playback,
    /// The toolbar's choices, which the next run starts from.
    pub setup: &'a Setup,
    pub bot_style: Style,
    pub commands: &'a mut Vec<Command>,
}
