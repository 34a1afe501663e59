//! Arithmetic that gives the same bits everywhere: vectors, time and checksums, and the engine's own
//! geometry and chance.

mod checksum;
mod geometry;
mod random;
mod time;
pub(crate) mod wide;

pub use checksum::Checksum;
pub(crate) use checksum::Digest;
#[doc(hidden)]
pub use geometry::{Circle, Rect, Sector, Sweep};
pub(crate) use geometry::{
    DirectionMemo, direction, direction_between, fan, spokes, sunflower, turn_toward,
};
pub use glam::Vec2;
pub(crate) use random::{Purpose, Random};
pub(crate) use time::{Cooldown, Countdown, SLACK_TICKS, ticks_from_secs};
#[doc(hidden)]
pub use time::{Recharge, secs_from_ticks};
pub use time::{TICK_SECS, TICKS_PER_SEC, Tick};
