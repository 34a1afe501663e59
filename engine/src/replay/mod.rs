//! Recording a run, storing it, seeking in it and verifying it.

mod annotations;
mod black_box;
mod checkpoint;
mod chronicle;
mod chunks;
mod concordance;
mod death;
mod diff;
mod fault;
mod file;
mod history;
mod index;
mod keyframes;
mod panics;
mod reading;
mod recorder;
mod recording;
mod seek;
mod synopsis;
mod timeline;
mod verify;

#[doc(hidden)]
pub use annotations::{Annotations, Crash, Note};
#[doc(hidden)]
pub use black_box::BlackBox;
#[doc(hidden)]
pub use chronicle::{Chronicle, Mark, MarkKind, Sample};
#[doc(hidden)]
pub use concordance::{Concordance, Occurrence, Topic};
#[doc(hidden)]
pub use death::Death;
#[doc(hidden)]
pub use diff::{Discrepancy, Divergence};
#[doc(hidden)]
pub use fault::{Fault, FaultKind};
pub(crate) use file::frame;
#[doc(hidden)]
pub use file::{FILE_EXTENSION, FORMAT_VERSION};
#[doc(hidden)]
pub use history::{History, HistoryEntry};
#[doc(hidden)]
pub use index::Index;
#[doc(hidden)]
pub use keyframes::DEFAULT_KEYFRAME_BYTES;
#[doc(hidden)]
pub use panics::{Panic, panic_message};
pub use reading::ReadError;
#[doc(hidden)]
pub use recorder::Recorder;
#[doc(hidden)]
pub use recording::MAX_TICKS;
pub use recording::Replay;
#[doc(hidden)]
pub use seek::Seek;
#[doc(hidden)]
pub use synopsis::Synopsis;
pub use timeline::Timeline;
#[doc(hidden)]
pub use verify::Verification;
pub use verify::{Desync, Verdict};
