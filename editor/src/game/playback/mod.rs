//! The run on screen, live or replayed: its pace, its cursor, and who drives it.
//!
//! [`Playback`] is in `state`. The modules listed before that are its parts, and those after it
//! hold its methods.

mod driver;
mod follower;
mod indexing;
mod marking;
mod mode;
mod origin;
mod pacer;
mod seek;

mod state;

mod advancing;
mod looping;
mod opening;
mod seeking;

pub use driver::Driver;
pub use indexing::ReplayCheck;
pub use origin::ReplayOrigin;
pub use state::Playback;
