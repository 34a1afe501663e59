//! What the game, the tools and the command line share. None of it needs a window.

#[cfg(feature = "window")]
pub mod archive;
pub mod batches;
pub mod calls;
pub mod capture;
pub mod card_text;
pub mod csv_file;
pub mod daily;
pub mod event_search;
pub mod fairness;
pub mod other_content;
pub mod page;
pub mod palette;
pub mod privacy;
pub mod recordings;
pub mod setup_flags;
pub mod setups;
pub mod share_code;
pub mod sheet;
pub mod studies;
pub mod study_rows;
pub mod ticket;
pub mod triage;
pub mod words;
pub mod worker;

/// The mode that is played when none is named.
pub const DEFAULT_MODE: &str = "story";

/// Where content is looked for when no folder is named.
pub const DEFAULT_DATA_DIR: &str = "data";
