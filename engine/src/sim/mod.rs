//! A run: its setup, its tick, and what it comes to.

mod checksums;
mod run;
mod setup;
mod sheet;
mod summary;
mod tick;

pub use checksums::{Checksums, Subsystem};
pub use run::Sim;
pub use setup::Setup;
pub use sheet::WeaponSheet;
pub use summary::Summary;
pub use tick::Workload;
