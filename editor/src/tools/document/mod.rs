//! The content being edited, and what keeps it from being lost.

mod baseline;
mod by_path;
mod edited;
mod journal;
mod merging;
mod per_content;
mod shelf;

pub use edited::Document;
pub use journal::Journal;
pub use per_content::PerContent;
pub use shelf::ContentShelf;
