//! Contact sheets: every boss, enemy, place, hull and card side by side, to be told apart at a glance.

mod drawing;
pub mod stills;
mod strips;

pub use drawing::save;
