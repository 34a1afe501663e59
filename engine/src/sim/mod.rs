//! A run: its setup, its tick, and what it comes to.

mod checksums;
mod choices;
mod given_loadout;
mod inspect;
mod retune;
mod run;
mod setup;
mod sheet;
mod summary;
mod tick;

#[doc(hidden)]
pub use crate::collision::GridCells;
pub use crate::director::Start;
#[doc(hidden)]
pub use crate::director::{Census, MusterGround, Objective, WaveCount};
#[doc(hidden)]
pub use checksums::Checksums;
pub use checksums::Subsystem;
#[doc(hidden)]
pub use inspect::{Entity, FieldValue};
pub use run::Sim;
pub use setup::{Assists, Setup};
#[doc(hidden)]
pub use sheet::WeaponSheet;
pub use summary::Summary;
#[cfg(test)]
pub(crate) use tick::PLANTED_BUG;
#[doc(hidden)]
pub use tick::Workload;
