//! Numbers and rules put into words, the same way everywhere.

mod edits;
mod hits;
mod measures;
mod money;
mod runs;
mod text;

pub use edits::*;
pub use hits::*;
pub use measures::*;
pub use money::*;
pub use runs::*;
pub use text::*;
