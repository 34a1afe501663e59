//! Moving and placing bodies so that they stay in the arena and out of what is solid.

mod placing;
mod sliding;
mod stretch;
mod version_1;

pub(crate) use placing::{nearest_clear, places_around, pushed_out};
pub(crate) use sliding::{carry, displace, roll, shove, slide, stand};
pub(crate) use stretch::{STRETCH, Steps, Stretch};
