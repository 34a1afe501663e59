//! Throwaway runs that show one row, and what bots make of it. They are staged by hand, so none can
//! be recorded.

mod act;
mod fairness;
mod heat;

pub use act::{Act, Recital, Rehearsal, performer_of};
pub use fairness::{FAIRNESS_TRIES, Fairness, is_hit_by};
pub use heat::{HeatKind, HeatMap};
