//! A grid over circles, fitted to them and rebuilt in every tick.
//!
//! Each circle is filed once, under the cell of its centre, and queries widen by the largest
//! radius, so no query meets a circle twice. A counting sort leaves each row of cells as one run of
//! memory, with a column for each coordinate: a query tests a run eight circles at a time.
//!
//! Which circles a query finds never depends on the cells, so they can be tuned freely. Only the
//! order does, and callers sort by id wherever order matters. The vector code uses `+ - *` and
//! comparisons in the order that [`Circle`](crate::math::Circle) and [`Sweep`](crate::math::Sweep)
//! do, so it gives their bits on any target. It is compiled for each width of vector, and the
//! widest that the processor has is chosen as it runs. For that, whatever takes a `Simd` must be
//! inlined.

mod batch;
mod build;
mod lanes;
mod layout;
mod nearest;
mod pairs;
mod runs;
mod sorted;
mod sweeps;
mod touching;

pub(crate) use batch::{FindBuffers, Finds};
pub(crate) use build::accumulate;
pub use layout::GridCells;
pub(crate) use pairs::GridBand;
pub(crate) use sorted::Grid;
pub(crate) use sweeps::NumberedPath;
