//! Many moving circles against the grid at once.

use fearless_simd::dispatch;
use fearless_simd::prelude::*;

use super::batch::FindQueue;
use super::lanes::lanes_of;
use super::{FindBuffers, Finds, Grid, LANES, Lanes, ROUNDING_MARGIN, bits};
use crate::crew::Quota;
use crate::math::{Circle, Sweep};

/// A path to test, with the number that its finds are reported under.
pub(crate) type Path = (u32, Sweep);

/// A list of paths, in the order that suits a grid.
#[derive(Default)]
pub(crate) struct Paths {
    list: Vec<Path>,
    row_starts: Vec<u32>,
}

impl Paths {
    /// Lists paths anew. If the grid is large they go row by row, so that it is read through once
    /// and not at random.
    #[inline]
    pub fn list(&mut self, grid: &Grid, paths: impl Iterator<Item = Path> + Clone) {
        let Self { list, row_starts } = self;
        if grid.fits_in_cache() {
            list.clear();
            return list.extend(paths);
        }
        let row_of = |sweep: Sweep| grid.layout.row_at(sweep.start.centre);
        row_starts.clear();
        row_starts.resize(grid.layout.rows + 1, 0);
        paths.clone().for_each(|(_, sweep)| row_starts[row_of(sweep) + 1] += 1);
        super::accumulate(row_starts);
        list.resize(row_starts[grid.layout.rows] as usize, Path::default());
        for path @ (_, sweep) in paths {
            let next = &mut row_starts[row_of(sweep)];
            list[*next as usize] = path;
            *next += 1;
        }
    }

    /// Leaves out the half of the paths with the higher numbers.
    pub fn halve(&mut self) {
        self.list.sort_unstable_by_key(|&(number, _)| number);
        self.list.truncate(self.list.len() / 2);
    }

    pub fn as_slice(&self) -> &[Path] {
        &self.list
    }
}

impl Grid {
    /// Visits every circle that each path touches: the path, the circle's index and the circle, and
    /// the distance travelled until then. One path's circles come together, in no stated order.
    ///
    /// It gives up soon after they pass the quota.
    #[inline]
    pub fn along(
        &self,
        paths: &[Path],
        buffers: &mut FindBuffers,
        quota: &Quota,
        mut visit: impl FnMut(&Path, u32, Circle, f32),
    ) {
        if self.len() == 0 {
            return;
        }
        let columns = self.columns();
        self.near(paths, buffers, &mut |finds| {
            let mut found = 0;
            for [path, place] in finds.iter() {
                let (path @ (_, sweep), circle) = (&paths[path as usize], columns.circle(place));
                if let Some(distance) = sweep.distance_to(circle) {
                    found += 1;
                    visit(path, self.index(place), circle, distance);
                }
            }
            quota.admit(found)
        });
    }

    /// Finds the circles near each path. The distance is a little generous, so this misses nothing,
    /// and the exact test that follows seldom fails.
    fn near(
        &self,
        paths: &[Path],
        buffers: &mut FindBuffers,
        visit: &mut dyn FnMut(Finds) -> bool,
    ) {
        dispatch!(self.instructions.0, simd => {
            self.queue_near(paths, FindQueue::new(simd, buffers, visit))
        });
    }

    #[inline(always)]
    fn queue_near<S: Simd>(&self, paths: &[Path], mut queue: FindQueue<S>) {
        let (simd, columns, mut tests) = (queue.simd, self.columns(), 0);
        for (first_number, eight) in (0..).step_by(LANES).zip(paths.chunks(LANES)) {
            if !queue.is_wanted {
                break;
            }
            let start = Lanes::of(simd, eight, |(_, sweep)| sweep.start);
            let half_length = lanes_of(simd, eight, |(_, sweep)| sweep.length) * 0.5;
            let half_x = lanes_of(simd, eight, |(_, sweep)| sweep.heading.x) * half_length;
            let half_y = lanes_of(simd, eight, |(_, sweep)| sweep.heading.y) * half_length;
            let (middle, margin) =
                ([start.x + half_x, start.y + half_y], start.radius + self.largest_filed_radius);
            let covers = self.layout.covers(middle, [half_x.abs() + margin, half_y.abs() + margin]);
            let radius = start.radius + ROUNDING_MARGIN;
            for (lane, (_, sweep)) in eight.iter().enumerate().take(LANES) {
                let (x, y, along) = (middle[0][lane], middle[1][lane], sweep.heading);
                let (radius, half_length) = (radius[lane], half_length[lane]);
                tests += self.chunks_in(
                    &covers,
                    lane,
                    #[inline(always)]
                    |first, valid| {
                        let other = columns.lanes(simd, first);
                        let (dx, dy, reach) = (other.x - x, other.y - y, other.radius + radius);
                        let beyond = ((dx * along.x + dy * along.y).abs() - half_length).max(0.0);
                        let sideways = dy * along.x - dx * along.y;
                        let is_near =
                            (beyond * beyond + sideways * sideways).simd_le(reach * reach);
                        queue.push(first_number + lane as u32, first, bits(is_near) & valid);
                    },
                );
            }
        }
        queue.flush();
        self.count_search(tests);
    }
}
