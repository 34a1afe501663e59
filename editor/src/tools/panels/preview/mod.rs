//! A throwaway run of whichever row is open, with the tools that shape that row by hand.

mod board;
mod boss;
mod decor;
mod editing;
mod encounter;
mod figure;
mod home;
mod hotspot;
mod inquiry;
mod lanes;
mod map;
mod panel;
mod pattern;
mod plain;
mod plan;
mod take;
mod tool;
mod trails;

pub use home::trying;
pub use panel::{PreviewPanel, is_drawn};
