//! A run: its setup, its tick, and what it comes to.

mod checksums;
mod inspect;
mod retune;
mod run;
mod setup;
mod sheet;
mod summary;
mod tick;

pub use crate::director::Start;
pub use checksums::{Checksums, Subsystem};
pub use inspect::{Entity, Reading};
pub use run::Sim;
pub use setup::Setup;
pub use sheet::WeaponSheet;
pub use summary::Summary;
pub use tick::Workload;
