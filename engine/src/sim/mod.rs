//! A run: its setup, its tick, and what it comes to.

mod checksums;
mod run;
mod setup;
mod summary;
mod tick;

pub use checksums::{Checksums, Subsystem};
pub use run::Sim;
pub use setup::Setup;
pub use summary::{Summary, WeaponSheet};
