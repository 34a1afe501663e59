//! The damage door. Every hit on anything resolves in [`Ledger`], which alone can lower a [`Health`].
//!
//! The **source** of a hit is what gets the credit, such as the railgun or a kind of enemy. Its
//! **target** is who loses health.

mod health;
mod hit;
mod ledger;

pub use health::Health;
pub(crate) use hit::Strike;
pub use hit::{EnemyId, Hit, Power, Side, Source, Target};
pub use ledger::{Ledger, Totals};
