//! Shaping a pattern: its steps on a timeline, its shots' trails, and how fair it is.

mod fairness;
mod presets;
mod steps;
mod tool;

pub use tool::PatternTool;
