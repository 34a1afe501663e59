//! The row types. Each field is declared once, here, with its description, unit and range.
//!
//! Validation, edits by path and the tuning panel all derive from these declarations. A new field
//! needs a `#[serde(default)]` that changes nothing, so that older files and replays still load.

#![expect(const_item_mutation, reason = "schemars calls each quantity through `&mut`")]

mod ability;
mod director;
mod enemy;
mod kit;
mod loadout;
mod look;
mod map;
mod mode;
mod pattern;
mod rulebook;
mod units;
mod upgrade;
mod weapon;
mod words;

pub use ability::*;
pub use director::*;
pub use enemy::*;
pub use kit::*;
pub use loadout::*;
pub use look::*;
pub use map::*;
pub use mode::*;
pub use pattern::*;
pub use rulebook::*;
pub use upgrade::*;
pub use weapon::*;
pub use words::*;
