//! The content being edited, and what keeps it from being lost.

mod baseline;
mod by_path;
mod edited;
mod journal;
mod merging;
mod shelf;

pub use edited::Document;
pub use journal::Journal;
pub use shelf::ContentShelf;
