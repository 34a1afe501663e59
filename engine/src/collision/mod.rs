//! Finding what touches what. It is all built anew in each tick, so none of it is state.

mod bodies;
mod grid;

pub(crate) use bodies::{Bodies, Opponents};
pub use grid::GridCells;
pub(crate) use grid::{FindBuffers, Finds, Grid, GridBand, NumberedPath, accumulate};
