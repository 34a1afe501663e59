//! Where replays are kept: those that were saved, and the one that every run leaves.

mod automatic;
mod places;
mod recent;
mod reports;
mod search;
mod status;
mod storing;

pub use automatic::{AutoRecording, latest_automatic};
pub use places::{REPLAY_FILES, findings_folder, folder, fresh_path, reports_folder};
pub use recent::RecentReplays;
pub use reports::{crashed, reported_tick, save_report};
pub use search::{FoundReplay, any_replays_in, replays_in};
pub use status::{ReplayStatus, verify};
pub use storing::{load, save, save_dated};
