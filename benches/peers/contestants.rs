//! The game's grid, brute force and three libraries, each doing the jobs its own best way.

use broccoli::aabb::pin::AabbPin;
use parry2d::bounding_volume::Aabb;
use parry2d::partitioning::{Bvh, BvhBuildStrategy, BvhWorkspace};
use voidbreaker_engine::math::{Circle, Vec2};
use voidbreaker_engine::stress::BareGrid;

use crate::jobs::{Contestant, NEAREST_RANGE, Query, SceneTick, Tally, bounds};

impl Contestant for BareGrid {
    fn run(&mut self, job: Query, tick: SceneTick) -> Tally {
        let mut answer = Tally::default();
        self.rebuild(tick.centres, tick.radii);
        match job {
            Query::Hits => {
                self.along(tick.shots, |shot, enemy, distance| answer.hit(shot, enemy, distance))
            }
            Query::Pairs => self.pairs(|[one, other]| answer.pair(one, other)),
            Query::Nearest => self.nearest(tick.shots, NEAREST_RANGE, |shot, centre| {
                let point = tick.shots[shot as usize].start.centre;
                answer.nearest(shot, Some(point.distance_squared(centre)));
            }),
        }
        answer
    }
}

pub struct BruteForce;

impl Contestant for BruteForce {
    fn run(&mut self, job: Query, tick: SceneTick) -> Tally {
        let mut answer = Tally::default();
        match job {
            Query::Hits => tick.shots().for_each(|shot| {
                tick.enemies().for_each(|(enemy, body)| answer.try_hit(shot, enemy, body));
            }),
            Query::Pairs => tick.enemies().for_each(|one| {
                tick.enemies()
                    .take(one.0 as usize)
                    .for_each(|(other, body)| answer.try_pair(one, other, body));
            }),
            Query::Nearest => tick.shots().for_each(|(shot, sweep)| {
                let distances =
                    tick.centres.iter().map(|&centre| sweep.start.centre.distance_squared(centre));
                answer.nearest(shot, distances.reduce(f32::min));
            }),
        }
        answer
    }
}

/// A tree that is built once, outside the timing, and then only refitted.
pub struct Parry {
    tree: Bvh,
    workspace: BvhWorkspace,
    /// Whether a refit also puts the nodes in a cache-friendly order.
    reorders: bool,
}

fn aabb([min, max]: [Vec2; 2]) -> Aabb {
    Aabb::new(min.to_array().into(), max.to_array().into())
}

/// For the nearest centre, a tree of points prunes best.
fn leaf(job: Query, body: Circle) -> Aabb {
    aabb(bounds(body.centre, body.centre, if job == Query::Nearest { 0.0 } else { body.radius }))
}

impl Parry {
    pub fn new(job: Query, tick: SceneTick, reorders: bool) -> Self {
        let leaves: Vec<_> = tick.enemies().map(|(_, body)| leaf(job, body)).collect();
        let (mut tree, mut workspace) =
            (Bvh::from_leaves(BvhBuildStrategy::Binned, &leaves), BvhWorkspace::default());
        tree.refit(&mut workspace);
        Self { tree, workspace, reorders }
    }
}

impl Contestant for Parry {
    fn run(&mut self, job: Query, tick: SceneTick) -> Tally {
        let (mut answer, Self { tree, workspace, reorders }) = (Tally::default(), self);
        for (index, body) in tick.enemies() {
            tree.insert_or_update_partially(leaf(job, body), index, 0.0);
        }
        if *reorders {
            tree.refit(workspace)
        } else {
            tree.refit_without_opt()
        }
        match job {
            Query::Hits => tick.shots().for_each(|(shot, sweep)| {
                let path = aabb(bounds(sweep.start.centre, sweep.end(), sweep.start.radius));
                tree.intersect_aabb(&path)
                    .for_each(|enemy| answer.try_hit((shot, sweep), enemy, tick.enemy(enemy)));
            }),
            Query::Pairs => {
                tree.traverse_bvtt_single_tree::<false>(workspace, &mut |one, other| {
                    answer.try_pair((one, tick.enemy(one)), other, tick.enemy(other));
                })
            }
            Query::Nearest => tick.shots().for_each(|(shot, sweep)| {
                let point = sweep.start.centre;
                let theirs = parry2d::math::Vector::from(point.to_array());
                let best = tree.find_best(
                    NEAREST_RANGE * NEAREST_RANGE + 1.0,
                    |node, _| theirs.distance_squared(theirs.max(node.mins()).min(node.maxs())),
                    |index, _| Some(point.distance_squared(tick.centres[index as usize])),
                );
                answer.nearest(shot, best.map(|(_, distance_squared)| distance_squared));
            }),
        }
        answer
    }
}

/// A tree that is made to be rebuilt in each tick. Its elements stay nearly in order between two.
#[derive(Default)]
pub struct Broccoli(Vec<(broccoli::axgeom::Rect<f32>, u32)>);

fn rect([min, max]: [Vec2; 2]) -> broccoli::axgeom::Rect<f32> {
    broccoli::rect(min.x, max.x, min.y, max.y)
}

impl Contestant for Broccoli {
    fn run(&mut self, job: Query, tick: SceneTick) -> Tally {
        if self.0.is_empty() {
            self.0.extend(tick.enemies().map(|(index, _)| (rect([Vec2::ZERO; 2]), index)));
        }
        for (area, index) in &mut self.0 {
            let body = tick.enemy(*index);
            *area = rect(bounds(body.centre, body.centre, body.radius));
        }
        let (mut answer, mut tree) = (Tally::default(), broccoli::Tree::new(&mut self.0));
        match job {
            Query::Hits => tick.shots().for_each(|(shot, sweep)| {
                let mut path = rect(bounds(sweep.start.centre, sweep.end(), sweep.start.radius));
                tree.find_all_intersect_rect(AabbPin::new(&mut path), |_, entry| {
                    answer.try_hit((shot, sweep), entry.1, tick.enemy(entry.1));
                });
            }),
            Query::Pairs => tree.find_colliding_pairs(|one, other| {
                answer.try_pair((one.1, tick.enemy(one.1)), other.1, tick.enemy(other.1));
            }),
            Query::Nearest => tick.shots().for_each(|(shot, sweep)| {
                let point = sweep.start.centre;
                let found = tree.find_knearest_closure(
                    broccoli::axgeom::vec2(point.x, point.y),
                    1,
                    |_, _| None,
                    |_, entry| point.distance_squared(tick.centres[entry.1 as usize]),
                    |from, x| (from.x - x) * (from.x - x),
                    |from, y| (from.y - y) * (from.y - y),
                );
                answer.nearest(shot, found.into_vec().first().map(|nearest| nearest.mag));
            }),
        }
        answer
    }
}

/// A hash grid of centres that is updated in place.
pub struct FlatSpatial {
    grid: flat_spatial::Grid<u32, [f32; 2]>,
    handles: Vec<flat_spatial::grid::GridHandle>,
    cell_size: f32,
    largest_radius: f32,
}

impl FlatSpatial {
    pub fn new(tick: SceneTick, cell_size: u16) -> Self {
        let mut grid = flat_spatial::Grid::new(cell_size.into());
        let handles =
            tick.enemies().map(|(index, body)| grid.insert(body.centre.into(), index)).collect();
        let largest_radius = tick.radii.iter().copied().fold(0.0, f32::max);
        Self { grid, handles, cell_size: cell_size.into(), largest_radius }
    }

    /// Visits the circles whose centres are in a box.
    #[inline]
    fn within(&self, tick: SceneTick, [min, max]: [Vec2; 2], mut visit: impl FnMut(u32, Circle)) {
        self.grid.query_aabb_visitor(min.into(), max.into(), |(handle, centre)| {
            if let Some((_, &index)) = self.grid.get(handle) {
                visit(index, Circle { centre: centre.into(), radius: tick.radii[index as usize] });
            }
        });
    }

    /// It looks close by first and then further, as the game's grid does.
    fn nearest(&self, point: Vec2) -> Option<f32> {
        let mut reach = (self.cell_size / 2.0).min(NEAREST_RANGE);
        loop {
            let ([min, max], mut least) = (bounds(point, point, reach), f32::INFINITY);
            self.grid.query_visitor(min.into(), max.into(), |(_, centre)| {
                least = least.min(point.distance_squared(centre.into()));
            });
            if least <= reach * reach || reach >= NEAREST_RANGE {
                return Some(least);
            }
            reach = (reach * 2.0).min(NEAREST_RANGE);
        }
    }
}

impl Contestant for FlatSpatial {
    fn run(&mut self, job: Query, tick: SceneTick) -> Tally {
        let mut answer = Tally::default();
        for (&handle, &centre) in self.handles.iter().zip(tick.centres) {
            self.grid.set_position(handle, centre.into());
        }
        self.grid.maintain();
        match job {
            Query::Hits => tick.shots().for_each(|(shot, sweep)| {
                let path = bounds(
                    sweep.start.centre,
                    sweep.end(),
                    sweep.start.radius + self.largest_radius,
                );
                self.within(tick, path, |enemy, body| answer.try_hit((shot, sweep), enemy, body));
            }),
            // The larger of two finds the pair, so that a small circle need not look far.
            Query::Pairs => tick.enemies().for_each(|(one, body)| {
                self.within(
                    tick,
                    bounds(body.centre, body.centre, 2.0 * body.radius),
                    |other, other_body| {
                        if (other_body.radius, other) < (body.radius, one) {
                            answer.try_pair((one, body), other, other_body);
                        }
                    },
                );
            }),
            Query::Nearest => tick
                .shots()
                .for_each(|(shot, sweep)| answer.nearest(shot, self.nearest(sweep.start.centre))),
        }
        answer
    }
}
