//! The collision loop: what each projectile would touch in this tick.
//!
//! Most projectiles are spent by their first contact. So only the firsts are sorted, and a
//! projectile's others join the queue if it flies on.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use super::contact::{Contact, Obstacle, PackedContact, append_sorted};
use super::found::Found;
use crate::collision::{FindBuffers, NumberedPath, Opponents};
use crate::combat::Side;
use crate::crew::{Hands, Quota};
use crate::math::Circle;
use crate::profiling;
use crate::world::{ProjectileKind, Projectiles, Rules, Victim, World};

/// The limit on one side's contacts with bodies in a tick. Valid content can ask for billions.
const MOST_CONTACTS: usize = 1 << 20;

/// A queue of one side's contacts in this tick, earliest first.
#[derive(Default)]
pub(crate) struct Contacts {
    /// The first contact of each projectile that has any, sorted.
    firsts: Vec<PackedContact>,
    /// How many of those have been taken.
    taken: usize,
    /// The other contacts of the projectiles that have flown on.
    later: BinaryHeap<Reverse<PackedContact>>,
    /// One search for each part of the pool.
    searches: Vec<PathSearch>,
    /// How many projectiles each part has.
    part_len: usize,
    /// A buffer for sorting the firsts.
    starts: Vec<u32>,
    /// Whether the last search for each side had more than its limit.
    pub were_left_out: [bool; 2],
}

impl Contacts {
    /// Sweeps every projectile along its whole step, so that no speed lets one pass through.
    pub fn find(&mut self, world: &World, rules: Rules, side: Side, targets: Opponents) {
        let Self { firsts, taken, later, searches, part_len, starts, were_left_out } = self;
        let pool = world.projectiles(side);
        were_left_out[side as usize] = false;
        firsts.clear();
        later.clear();
        *taken = 0;
        if pool.is_empty() {
            return;
        }
        profiling::scope!("collision: sweep");
        let step_secs = world.player.kit.world_secs(rules);
        // A path takes about as long as moving four enemies does.
        let hands = Hands::for_work_on(4 * pool.len());
        searches.resize_with(searches.len().max(hands.parts()), PathSearch::default);
        let searches = &mut searches[..hands.parts()];
        let mut swept = pool.len();
        loop {
            let quota = Quota::of(MOST_CONTACTS);
            *part_len = swept.div_ceil(hands.parts()).max(1);
            let parts = (0..)
                .map(|part| (part * *part_len).min(swept)..((part + 1) * *part_len).min(swept));
            hands.share(parts.zip(searches.iter_mut()), |(indices, search)| {
                profiling::scope!("collision: paths");
                search.begin(pool, indices, step_secs);
                search.find_bodies(world, side, targets, &quota);
                search.find_walls(world, side);
                search.find_shards(world, rules, side);
                search.found.list_firsts();
            });
            if !quota.is_passed() {
                break;
            }
            // There are too many contacts to land, so the newer half of the paths pass through.
            were_left_out[side as usize] = true;
            let paths = || searches.iter().flat_map(|search| &search.paths);
            swept = paths().nth(paths().count() / 2).map_or(0, |&(index, _)| index as usize);
        }
        searches.iter().for_each(|search| firsts.extend(&search.found.firsts_at_once));
        let timed = searches.iter().flat_map(|search| &search.found.firsts_in_flight);
        append_sorted(firsts, timed.copied(), step_secs, starts);
    }

    /// Takes the earliest contact, and tells whether it is the first of its projectile.
    #[inline]
    pub(super) fn take(&mut self) -> Option<(Contact, bool)> {
        let first = self.firsts.get(self.taken).copied().unwrap_or(PackedContact::NONE);
        if self.later.peek().is_some_and(|&Reverse(later)| later < first) {
            return self.later.pop().map(|Reverse(later)| (later.unpack(), false));
        }
        (first != PackedContact::NONE).then(|| {
            self.taken += 1;
            (first.unpack(), true)
        })
    }

    /// Queues the other contacts of a projectile that its first has not stopped.
    pub(super) fn follow(&mut self, projectile: u32) {
        let found = &self.searches[projectile as usize / self.part_len].found;
        self.later.extend(found.after_first(projectile).map(Reverse));
    }

    /// The first contact that has this many others still before it.
    #[inline]
    pub(super) fn upcoming(&self, ahead: usize) -> Option<Contact> {
        self.firsts.get(self.taken + ahead).map(|first| first.unpack())
    }
}

/// The search along the paths of some neighbouring projectiles.
#[derive(Default)]
struct PathSearch {
    paths: Vec<NumberedPath>,
    found: Found,
    buffers: Box<FindBuffers>,
}

impl PathSearch {
    fn begin(&mut self, pool: &Projectiles, indices: Range<usize>, step_secs: f32) {
        self.found.clear_for(&indices);
        let flying = indices.filter(|&index| !pool.kind[index].is_lobbed());
        self.paths.clear();
        flying.for_each(|index| self.paths.push((index as u32, pool.sweep(index, step_secs))));
    }

    fn find_bodies(&mut self, world: &World, side: Side, targets: Opponents, quota: &Quota) {
        let (Self { paths, found, buffers }, pool) = (self, world.projectiles(side));
        targets.along(paths, buffers, quota, |&(projectile, sweep), victim, body, distance| {
            // A ray has square ends, so that it hits nothing behind its owner or past its range.
            let is_off_end = pool.kind[projectile as usize] == ProjectileKind::Ray && {
                let ahead = sweep.heading.dot(body.centre - sweep.start.centre);
                !(0.0..=sweep.length + body.radius).contains(&ahead)
            };
            if !is_off_end && !world.has_passed(side, projectile as usize, victim) {
                found.add(pool, projectile, distance, Obstacle::Body(victim));
            }
        });
    }

    fn find_walls(&mut self, world: &World, side: Side) {
        let (pool, terrain) = (world.projectiles(side), &world.terrain);
        if terrain.solids().is_empty() {
            return;
        }
        for &(projectile, sweep) in &self.paths {
            let first = self.found.all.len();
            terrain.walls_along(sweep, |wall, distance| {
                let obstacle = Obstacle::Body(Victim::Piece(wall.index));
                if self.found.all[first..].iter().all(|met| met.unpack().obstacle != obstacle) {
                    self.found.add(pool, projectile, distance, obstacle);
                }
            });
        }
    }

    fn find_shards(&mut self, world: &World, rules: Rules, side: Side) {
        let (pool, player) = (world.projectiles(side), &world.player);
        if side == Side::Player {
            return;
        }
        let Some((_, first)) = player.shards(rules).next() else { return };
        let radius = first.centre.distance(player.position) + 2.0 * first.radius;
        let ring = Circle { centre: player.position, radius };
        let near = self.paths.iter().filter(|(_, sweep)| sweep.distance_to(ring).is_some());
        for &(projectile, sweep) in near {
            for (id, shard) in player.shards(rules) {
                if let Some(distance) = sweep.distance_to(shard) {
                    self.found.add(pool, projectile, distance, Obstacle::Shard(id));
                }
            }
        }
    }
}
