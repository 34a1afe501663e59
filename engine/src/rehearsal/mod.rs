//! Throwaway runs that show one row, and what bots make of it. They are staged by hand, so none can
//! be recorded.

mod fairness;
mod heat;
mod stage;

pub use fairness::{FAIRNESS_TRIES, Fairness, is_hit_by};
pub use heat::{HeatKind, HeatMap};
pub use stage::{Act, Rehearsal, performer_of};
