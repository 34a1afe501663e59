//! Many moving circles against the grid at once.

use std::cell::Cell;

use wide::f32x8;

use super::batch::FindQueue;
use super::{FindBuffers, Grid, Lanes, ROUNDING_MARGIN};
use crate::math::{Circle, Sweep};

/// A grid of more circles than this outgrows the second-level cache. Its sweeps are then taken row
/// by row, so that it is read through once and not at random.
const MOST_CACHED_CIRCLES: usize = 24_000;

/// A search gives up after this many finds. Many shots through a pile of bodies would find every
/// shot with every body, which no memory holds.
const MOST_FINDS: u32 = 1 << 20;

/// Paths to test, each with a number that its finds are reported under.
#[derive(Default)]
pub(crate) struct Sweeps {
    pub paths: Vec<(u32, Sweep)>,
    spare: Vec<(u32, Sweep)>,
    row_starts: Vec<u32>,
    buffers: Box<FindBuffers>,
}

impl Sweeps {
    /// Leaves out the half of the paths with the higher numbers.
    pub fn halve(&mut self) {
        self.paths.sort_unstable_by_key(|&(number, _)| number);
        self.paths.truncate(self.paths.len() / 2);
    }

    fn sort_by_row(&mut self, grid: &Grid) {
        let row_of =
            |sweep: &Sweep| grid.layout.coordinates(sweep.start.centre, sweep.start.centre)[1];
        self.row_starts.clear();
        self.row_starts.resize(grid.layout.rows + 1, 0);
        self.paths.iter().for_each(|(_, sweep)| self.row_starts[row_of(sweep) + 1] += 1);
        super::accumulate(&mut self.row_starts);
        self.spare.clone_from(&self.paths);
        for path @ (_, sweep) in &self.spare {
            let next = &mut self.row_starts[row_of(sweep)];
            self.paths[*next as usize] = *path;
            *next += 1;
        }
    }
}

impl Grid {
    /// Visits every circle that each path touches, in no stated order: the path's number and the
    /// path, the circle's index and the circle, and the distance travelled until then.
    ///
    /// Returns whether it finished. It gives up if there are too many to visit.
    #[inline]
    pub fn along(
        &self,
        sweeps: &mut Sweeps,
        mut visit: impl FnMut(&(u32, Sweep), u32, Circle, f32),
    ) -> bool {
        if self.len() > MOST_CACHED_CIRCLES {
            sweeps.sort_by_row(self);
        }
        let (Sweeps { paths, buffers, .. }, columns) = (sweeps, self.columns());
        let found = Cell::new(0);
        let mut queue = FindQueue::<_, false>::new(buffers, |finds| {
            for &[path, place] in finds {
                let (path @ (_, sweep), circle) = (&paths[path as usize], columns.circle(place));
                if let Some(distance) = sweep.distance_to(circle) {
                    found.set(found.get() + 1);
                    visit(path, self.index(place), circle, distance);
                }
            }
        });
        for (number, (_, sweep)) in
            (0..).zip(paths.iter()).take_while(|_| found.get() <= MOST_FINDS)
        {
            let (start, end, half_length) = (sweep.start.centre, sweep.end(), sweep.length / 2.0);
            let middle = Lanes::splat(Circle {
                centre: start.midpoint(end),
                radius: sweep.start.radius + ROUNDING_MARGIN,
            });
            let (along_x, along_y) = (f32x8::splat(sweep.heading.x), f32x8::splat(sweep.heading.y));
            let (half_length, margin) =
                (f32x8::splat(half_length), sweep.start.radius + self.largest_filed_radius);
            self.chunks_in(
                start.min(end) - margin,
                start.max(end) + margin,
                #[inline(always)]
                |first, valid| {
                    // The distance to the path is a little generous, so this misses nothing, and
                    // the exact test that follows seldom fails.
                    let other = columns.lanes(first);
                    let (dx, dy, reach) =
                        (other.x - middle.x, other.y - middle.y, other.radius + middle.radius);
                    let beyond =
                        ((along_x * dx + along_y * dy).abs() - half_length).fast_max(f32x8::ZERO);
                    let sideways = along_x * dy - along_y * dx;
                    let is_near = (beyond * beyond + sideways * sideways).simd_le(reach * reach);
                    queue.push(number, first, is_near.to_bitmask() & valid);
                },
            );
        }
        queue.flush();
        found.get() <= MOST_FINDS
    }
}
