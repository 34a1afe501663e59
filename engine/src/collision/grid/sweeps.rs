//! Many moving circles against the grid at once.

use fearless_simd::dispatch;
use fearless_simd::prelude::*;

use super::batch::FindQueue;
use super::lanes::{LANES, Lanes, bits, lanes_of};
use super::layout::{Covers, ROUNDING_MARGIN};
use super::runs::Runs;
use super::{FindBuffers, Finds, Grid};
use crate::crew::Quota;
use crate::math::{Circle, Sweep};

/// A path to test, with the number that its finds are reported under.
pub(crate) type NumberedPath = (u32, Sweep);

/// How many eights of paths are searched together.
const EIGHTS_TOGETHER: usize = 8;

/// Eight paths, as the search for what is near them needs them.
#[derive(Clone, Copy, Default)]
struct Probes {
    middles: [[f32; LANES]; 2],
    headings: [[f32; LANES]; 2],
    radii: [f32; LANES],
    half_lengths: [f32; LANES],
}

impl Grid {
    /// Visits every circle that each path touches: the path, the circle's index and the circle, and
    /// the distance travelled until then. They come in no stated order.
    ///
    /// It gives up soon after they pass the quota.
    #[inline]
    pub fn along(
        &self,
        paths: &[NumberedPath],
        buffers: &mut FindBuffers,
        quota: &Quota,
        mut visit: impl FnMut(&NumberedPath, u32, Circle, f32),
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
        paths: &[NumberedPath],
        buffers: &mut FindBuffers,
        visit: &mut dyn FnMut(Finds) -> bool,
    ) {
        dispatch!(self.instructions.0, simd => {
            self.queue_near(paths, &mut buffers.runs, FindQueue::new(simd, &mut buffers.finds, visit))
        });
    }

    #[inline(always)]
    fn queue_near<S: Simd>(
        &self,
        paths: &[NumberedPath],
        runs: &mut Runs,
        mut queue: FindQueue<S>,
    ) {
        const TOGETHER: usize = EIGHTS_TOGETHER * LANES;
        let (simd, columns) = (queue.simd, self.columns());
        let mut all_probes = [Probes::default(); EIGHTS_TOGETHER];
        for (first_number, paths) in (0..).step_by(TOGETHER).zip(paths.chunks(TOGETHER)) {
            let eights = (first_number..).step_by(LANES).zip(paths.chunks(LANES));
            for ((first_number, eight), probes) in eights.zip(&mut all_probes) {
                let covers = self.probe(simd, eight, probes);
                let numbers: [_; LANES] = std::array::from_fn(|lane| first_number + lane as u32);
                let listed = runs.len();
                self.list_runs(simd, &numbers[..eight.len()], &covers, runs);
                if !self.fits_in_cache() {
                    runs.firsts_from(listed).for_each(|place| self.prefetch(place));
                }
            }
            queue.work_off(
                runs,
                #[inline(always)]
                |queue, run| {
                    let (number, other) = (run.asker as usize, columns.lanes(simd, run.first));
                    let (probes, lane) =
                        (&all_probes[number / LANES % EIGHTS_TOGETHER], number % LANES);
                    let (dx, dy) =
                        (other.x - probes.middles[0][lane], other.y - probes.middles[1][lane]);
                    let (along_x, along_y) = (probes.headings[0][lane], probes.headings[1][lane]);
                    let ahead = (dx * along_x + dy * along_y).abs();
                    let beyond = (ahead - probes.half_lengths[lane]).max(0.0);
                    let (sideways, reach) =
                        (dy * along_x - dx * along_y, other.radius + probes.radii[lane]);
                    let is_near = (beyond * beyond + sideways * sideways).simd_le(reach * reach);
                    queue.push(run.asker, run.first, bits(is_near) & run.lanes());
                    run.rest()
                },
            );
        }
        queue.flush();
        self.count_search(queue.tests);
    }

    /// Makes the probes of one to eight paths, and returns the cells that they cover.
    #[inline(always)]
    fn probe<S: Simd>(&self, simd: S, paths: &[NumberedPath], probes: &mut Probes) -> Covers {
        let start = Lanes::of(simd, paths, |(_, sweep)| sweep.start);
        let half_lengths = lanes_of(simd, paths, |(_, sweep)| sweep.length) * 0.5;
        let along_x = lanes_of(simd, paths, |(_, sweep)| sweep.heading.x);
        let along_y = lanes_of(simd, paths, |(_, sweep)| sweep.heading.y);
        let (half_x, half_y) = (along_x * half_lengths, along_y * half_lengths);
        let (x, y) = (start.x + half_x, start.y + half_y);
        *probes = Probes {
            middles: [x.to_array(), y.to_array()],
            headings: [along_x.to_array(), along_y.to_array()],
            radii: (start.radius + ROUNDING_MARGIN).to_array(),
            half_lengths: half_lengths.to_array(),
        };
        let margin = start.radius + self.largest_filed_radius;
        self.layout.covers([x, y], [half_x.abs() + margin, half_y.abs() + margin])
    }
}
