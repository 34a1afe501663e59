//! All state that a tick changes, with the input that drives it and the events that it reports.
//!
//! Outside the engine a [`World`] is only ever borrowed, so its public fields are for reading.

mod armament;
mod bodies;
mod columns;
mod enemies;
mod event;
mod grid;
mod input;
mod kit;
mod pickups;
mod player;
mod progress;
mod projectiles;
mod routines;
mod rules;
mod state;
mod strikes;
mod telegraphs;
mod terrain;

pub use armament::{Emplacement, Swing, WeaponSlot};
pub(crate) use bodies::{Bodies, Opponents, Victim};
pub(crate) use columns::resize_snugly;
pub(crate) use enemies::{Arrival, Brain, Gait, Roles, Trigger};
pub use enemies::{Enemies, Traits};
pub use event::Event;
pub use grid::GridCells;
pub(crate) use grid::{Batch, Columns, Grid, Sweeps, accumulate};
pub use input::{Button, Input};
pub use kit::{Companion, Kit, Lure};
pub use pickups::{PickupKind, Pickups};
pub use player::{Equipment, Player};
pub(crate) use progress::Difficulty;
pub use progress::{Card, Outcome, Phase, Progress};
pub(crate) use projectiles::{Launch, Payload};
pub use projectiles::{ProjectileId, ProjectileKind, Projectiles};
pub use routines::Influence;
pub(crate) use routines::{Performance, Stage};
pub use rules::Rules;
pub use state::World;
pub(crate) use strikes::Ignition;
pub use telegraphs::{Omen, Telegraph};
pub use terrain::{Placed, Terrain};
