//! Recording a run, storing it, seeking in it and verifying it.

mod annotations;
mod chronicle;
mod chunks;
mod diff;
mod file;
mod history;
mod index;
mod keyframes;
mod reading;
mod recorder;
mod recording;
mod seek;
mod timeline;
mod verify;

pub use annotations::{Annotations, Crash, Note};
pub use chronicle::{Chronicle, Mark, MarkKind, Sample};
pub use diff::{Discrepancy, Parting};
pub(crate) use file::frame;
pub use file::{FILE_EXTENSION, FORMAT_VERSION, RULES_VERSION};
pub use history::{Happening, History};
pub use index::Index;
pub use keyframes::DEFAULT_KEYFRAME_BYTES;
pub use reading::ReadError;
pub use recorder::Recorder;
pub use recording::{MAX_TICKS, Replay};
pub use seek::{Effort, Seek};
pub use timeline::Timeline;
pub use verify::{Desync, Verdict, panic_message};
