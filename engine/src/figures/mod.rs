//! From the row of a figure to what a picture of it needs: distances to its shapes, and where its
//! parts are at a moment. Nothing here feeds back into a run.

mod field;
mod pose;
mod stock;

pub use field::{FigureField, distance_field};
pub use pose::{PosedPart, Stance};
pub use stock::Stock;
