//! The editor: the content being edited, the panels around the game, and the window for both.

// The layers, lowest first.
mod widgets;

mod document;

mod panels;

mod app;

pub use app::Editor;
pub use document::ContentShelf;
