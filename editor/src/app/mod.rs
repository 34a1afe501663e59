//! The two windows: the editor, and the game on its own.

mod apply;
mod devices;
mod dialogs;
mod editor;
mod keeping;
mod layout;
mod path_prompt;
mod replays;
mod runs;
mod standalone;
mod window;

pub use editor::{Editor, Launch};
pub use standalone::Standalone;
pub(crate) use window::open_window;
