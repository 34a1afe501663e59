//! Staged scenes as they go on, in a run or outside one. `screens` draws them.

mod screening;
mod set;

pub use screening::{Screening, ScreeningEnd};
pub use set::{StagedSet, mode_of_scene};
