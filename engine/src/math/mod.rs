//! Arithmetic that gives the same bits everywhere: vectors, time, chance and checksums.

mod checksum;
mod geometry;
mod random;
mod time;

pub use checksum::Checksum;
pub(crate) use checksum::Digest;
pub(crate) use geometry::{Circle, Sweep, direction, direction_between};
pub use glam::Vec2;
pub(crate) use random::{Purpose, Random};
pub(crate) use time::{Cooldown, Countdown, SLACK_TICKS};
pub use time::{TICK_SECS, TICKS_PER_SEC, Tick, secs_from_ticks};
