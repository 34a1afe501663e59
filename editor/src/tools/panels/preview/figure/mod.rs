//! Shaping a figure by hand, and trying its motions.

mod handles;
mod signals;
mod tool;

pub use tool::FigureTool;
