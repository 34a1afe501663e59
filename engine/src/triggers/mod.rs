//! Raising events, and deciding which procs answer them.
//!
//! Conditions are tested at the moment of the event, while all that it offers is still true. An
//! action that changes the event itself is taken at once. The rest are queued, and taken later in
//! the tick by [`crate::procs`], so that no action runs inside another.

mod changes;
mod circumstances;
mod raising;
pub(crate) mod strikes;

pub(crate) use changes::Pending;
pub(crate) use circumstances::Circumstances;
pub(crate) use raising::{offer, procs_of_enemy, raise, raise_here, raise_shot};
