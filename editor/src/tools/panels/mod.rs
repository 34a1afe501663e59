//! The editor's panels. Each reads the state afresh in every frame and asks for changes with
//! [`Command`]s; it keeps only what concerns its own view.

pub mod balance;
pub mod banners;
mod caveats;
pub mod changes;
mod command;
mod context;
mod file_task;
mod hits;
pub mod inbox;
pub mod inspector;
pub mod lab;
pub mod palette;
mod pane;
pub mod preview;
pub mod profiler;
pub mod replay;
pub mod scenario;
pub mod search;
pub mod story;
pub mod tables;
pub mod timeline;
pub mod toolbar;
pub mod trials;
pub mod tuning;
pub mod viewport;
pub mod weapons;

pub use command::{Command, NewRow};
pub use context::PanelContext;
pub use file_task::{FileTask, StudyPanel};
pub use pane::{Pane, Workspace};
