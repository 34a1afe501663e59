//! Drawing a map.

mod brushes;
mod geometry;
mod gestures;
mod operations;
mod overlays;
mod tool;

pub use tool::MapTool;
