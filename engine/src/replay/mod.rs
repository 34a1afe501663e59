//! Recording a run, storing it, seeking in it and verifying it.

mod chronicle;
mod chunks;
mod file;
mod keyframes;
mod recording;
mod timeline;
mod verify;

pub use chronicle::{Chronicle, Mark, MarkKind, Sample};
pub use file::{FILE_EXTENSION, FORMAT_VERSION, RULES_VERSION, ReadError};
pub use recording::{MAX_TICKS, Replay};
pub use timeline::Timeline;
pub use verify::{Desync, Verdict};
