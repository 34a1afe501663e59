//! Every hit on anything resolves in the ledger, which alone can take from a [`Health`]. That one
//! way in is called the damage door.
//!
//! The **source** of a hit is what gets the credit, such as the railgun or a kind of enemy. Its
//! **target** is who loses health.

mod aura;
mod chain;
mod health;
mod hit;
mod ledger;
mod party;

#[doc(hidden)]
pub use aura::{Aura, Infusion};
#[doc(hidden)]
pub use chain::ProcChain;
pub use health::Health;
pub(crate) use hit::Strike;
#[doc(hidden)]
pub use hit::{Defence, Delivery, Hit, Power};
#[doc(hidden)]
pub use ledger::{Ledger, Totals};
#[doc(hidden)]
pub use party::{DamageSource, Target};
pub use party::{EnemyId, Side};
