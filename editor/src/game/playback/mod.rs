//! The run on screen, live or replayed: its pace, its cursor, and who drives it.
//!
//! [`Playback`] is in `state`. The modules listed before that are its parts, and those after it
//! hold its methods.

mod black_box;
mod budget;
mod driver;
mod follower;
mod indexing;
mod lookahead;
mod marking;
mod mode;
mod origin;
mod pacer;
mod provenance;
mod seek;

mod state;

mod advancing;
mod looping;
mod narration;
mod opening;
mod seeking;

pub use black_box::crashed_run;
pub use budget::{StepBudget, pretend_steps_take};
pub use driver::Driver;
pub use indexing::ReplayCheck;
pub use origin::ReplayOrigin;
pub use provenance::Provenance;
pub use state::Playback;
