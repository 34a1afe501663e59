//! The row types. Each field is declared once, here, with its description, unit and range.
//!
//! Validation, edits by path and the tuning panel all derive from these declarations. A new field
//! needs a `#[serde(default)]` that changes nothing, so that older files and replays still load.

#![expect(const_item_mutation, reason = "schemars calls each quantity through `&mut`")]

mod ability;
mod action;
mod archetype;
mod arrivals;
mod balance_goal;
mod boss;
mod criterion;
mod director;
mod effect;
mod element;
mod encounter;
mod enemy;
mod enemy_arms;
mod feel;
mod fire;
mod gauge;
mod horde;
mod kit;
mod lessons;
mod loadout;
mod look;
mod map;
mod mode;
mod movement;
mod onslaught;
mod pattern;
mod piece_behaviour;
mod proc;
mod proc_action;
mod rulebook;
mod stage;
mod stat;
mod tag;
mod units;
mod upgrade;
mod waves;
mod weapon;
mod words;
mod zone;

pub use ability::*;
pub use action::*;
pub use archetype::*;
pub use arrivals::*;
pub use balance_goal::*;
pub use boss::*;
pub use criterion::*;
pub use director::*;
pub use effect::*;
pub use element::*;
pub use encounter::*;
pub use enemy::*;
pub use enemy_arms::*;
pub use feel::{Death, FeelRules, Floor, Jolt};
pub use fire::*;
pub use gauge::*;
pub use horde::*;
pub use kit::*;
pub use lessons::*;
pub use loadout::*;
pub use look::*;
pub use map::*;
pub use mode::*;
pub use movement::*;
pub use onslaught::*;
pub use pattern::*;
pub use piece_behaviour::*;
pub use proc::*;
pub use proc_action::*;
pub use rulebook::*;
pub use stage::*;
pub use stat::*;
pub use tag::*;
pub use upgrade::*;
pub use waves::*;
pub use weapon::*;
pub use words::*;
pub use zone::*;
