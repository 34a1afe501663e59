//! From the keyboard, the mouse, a gamepad and fingers to the engine's `Input`.

mod bindings;
mod controls;
mod device;
mod labels;
mod offer;
mod pad;
mod reply;
mod reserved;
mod touch;

pub use bindings::{Bindings, Control};
pub use controls::Controls;
pub use device::Device;
pub use labels::KeyLabels;
pub use offer::{OfferControls, OfferSpot};
pub use pad::Pad;
pub use reply::Reply;
pub use reserved::{
    FULLSCREEN_KEY, REPORT_KEY, VIEW_KEY, is_freshly_pressed, is_reserved, is_reserved_button,
};
pub use touch::{TouchButton, TouchControls, TouchLayout};

pub use crate::platform::gamepad::{PadButton, PadEvent};
