//! A run's plan: its stages, encounters, bosses and bands, with what they send plotted along it.

mod axis;
mod pace;
mod plot;
mod route;
mod tool;

pub use tool::PlanTool;
