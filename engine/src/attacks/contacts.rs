//! The collision loop: what each projectile would touch in this tick.

use std::hint::select_unpredictable;

use crate::collision::{FindBuffers, Opponents, Path, accumulate};
use crate::combat::Side;
use crate::crew::{Hands, Quota};
use crate::math::Circle;
use crate::profiling;
use crate::world::{ProjectileKind, Projectiles, Rules, Victim, World};

/// The limit on one side's contacts with bodies in a tick. Valid content can ask for billions.
const MOST_CONTACTS: usize = 1 << 20;

/// What is in a projectile's way.
#[derive(Clone, Copy)]
pub(super) enum Obstacle {
    /// One of the shards around the player.
    Shard(u32),
    Body(Victim),
}

/// A projectile reaching something.
#[derive(Clone, Copy)]
pub(super) struct Contact {
    /// The time from the start of the tick to the contact.
    pub secs: f32,
    pub projectile: u32,
    pub obstacle: Obstacle,
}

impl Contact {
    /// The contact of a projectile that has flown some distance in this tick.
    #[inline]
    fn after(distance: f32, pool: &Projectiles, projectile: u32, obstacle: Obstacle) -> Self {
        Self { secs: distance / pool.speed[projectile as usize], projectile, obstacle }
    }

    /// One integer that sorts by time, then by projectile, then by obstacle, so that the grid's
    /// order never shows. Times are not negative, so their bits sort as they do.
    #[inline]
    fn pack(self) -> u128 {
        let (sort, number): (u32, u32) = match self.obstacle {
            Obstacle::Shard(id) => (0, id),
            Obstacle::Body(Victim::Player) => (1, 0),
            Obstacle::Body(Victim::Enemy(index)) => (2, index),
            Obstacle::Body(Victim::Ally) => (3, 0),
            Obstacle::Body(Victim::Piece(index)) => (4, index.into()),
        };
        let word = |value: u32, place: u32| u128::from(value) << (32 * place);
        word(self.secs.to_bits(), 3) | word(self.projectile, 2) | word(sort, 1) | word(number, 0)
    }

    #[inline]
    fn unpack(packed: u128) -> Self {
        let word = |place: u32| (packed >> (32 * place)) as u32;
        let obstacle = match word(1) {
            0 => Obstacle::Shard(word(0)),
            1 => Obstacle::Body(Victim::Player),
            2 => Obstacle::Body(Victim::Enemy(word(0))),
            3 => Obstacle::Body(Victim::Ally),
            _ => Obstacle::Body(Victim::Piece(word(0) as u16)),
        };
        Self { secs: f32::from_bits(word(3)), projectile: word(2), obstacle }
    }
}

/// One side's contacts in this tick, earliest first.
#[derive(Default)]
pub(crate) struct Contacts {
    packed: Vec<u128>,
    paths: Vec<Path>,
    searches: Vec<Search>,
    starts: Vec<u32>,
}

impl Contacts {
    /// Sweeps every projectile along its whole step, so that no speed lets one pass through.
    pub fn find(&mut self, world: &World, rules: Rules, side: Side, targets: Opponents) {
        let (Self { packed, paths, searches, starts }, pool) = (self, world.projectiles(side));
        packed.clear();
        if pool.is_empty() {
            return;
        }
        profiling::scope!("collision: sweep");
        let step_secs = world.player.kit.world_secs(rules);
        let flying = (0..pool.len()).filter(|&index| !pool.kind[index].is_lobbed());
        paths.clear();
        paths.extend(flying.map(|index| (index as u32, pool.sweep(index, step_secs))));

        // A path takes about as long as moving four enemies does.
        let hands = Hands::for_work_on(4 * pool.len());
        searches.resize_with(searches.len().max(hands.parts()), Search::default);
        loop {
            searches.iter_mut().for_each(|search| search.packed.clear());
            let (quota, all) = (Quota::of(MOST_CONTACTS), paths.as_slice());
            let parts = all.chunks(all.len().div_ceil(hands.parts()).max(1));
            hands.share(parts.zip(searches.iter_mut()), |(paths, search)| {
                profiling::scope!("collision: paths");
                search.find_bodies(world, side, targets, paths, &quota);
                search.find_walls(world, side, paths);
                search.find_shards(world, rules, side, paths);
            });
            if !quota.is_passed() {
                break;
            }
            // There are too many contacts to land, so the newer projectiles pass through.
            paths.truncate(paths.len() / 2);
        }
        let found = searches.iter().flat_map(|search| &search.packed).copied();
        sort_into(packed, found, starts, pool.len(), step_secs);
    }

    /// The contacts in order, leaving out so many at the start.
    pub(super) fn after_first(&self, skipped: usize) -> impl Iterator<Item = Contact> {
        self.packed[skipped..].iter().copied().map(Contact::unpack)
    }
}

/// The search along some of the paths, with what it has found.
#[derive(Default)]
struct Search {
    packed: Vec<u128>,
    buffers: Box<FindBuffers>,
}

impl Search {
    fn find_bodies(
        &mut self,
        world: &World,
        side: Side,
        targets: Opponents,
        paths: &[Path],
        quota: &Quota,
    ) {
        let pool = world.projectiles(side);
        targets.along(
            paths,
            &mut self.buffers,
            quota,
            |&(projectile, sweep), victim, body, distance| {
                // A ray has square ends, so that it hits nothing behind its owner or past its range.
                let is_off_end = pool.kind[projectile as usize] == ProjectileKind::Ray && {
                    let ahead = sweep.heading.dot(body.centre - sweep.start.centre);
                    !(0.0..=sweep.length + body.radius).contains(&ahead)
                };
                if !is_off_end && !world.has_passed(side, projectile as usize, victim) {
                    self.packed.push(
                        Contact::after(distance, pool, projectile, Obstacle::Body(victim)).pack(),
                    );
                }
            },
        );
    }

    fn find_walls(&mut self, world: &World, side: Side, paths: &[Path]) {
        let (pool, terrain) = (world.projectiles(side), &world.terrain);
        for &(projectile, sweep) in paths.iter().take_while(|_| !terrain.solids().is_empty()) {
            let first = self.packed.len();
            terrain.walls_along(sweep, |wall, distance| {
                let obstacle = Obstacle::Body(Victim::Piece(wall.index));
                let contact = Contact::after(distance, pool, projectile, obstacle).pack();
                if !self.packed[first..].contains(&contact) {
                    self.packed.push(contact);
                }
            });
        }
    }

    fn find_shards(&mut self, world: &World, rules: Rules, side: Side, paths: &[Path]) {
        let (pool, player) = (world.projectiles(side), &world.player);
        if side == Side::Player {
            return;
        }
        let Some((_, first)) = player.shards(rules).next() else { return };
        let radius = first.centre.distance(player.position) + 2.0 * first.radius;
        let ring = Circle { centre: player.position, radius };
        for &(projectile, sweep) in
            paths.iter().filter(|(_, sweep)| sweep.distance_to(ring).is_some())
        {
            for (id, shard) in player.shards(rules) {
                if let Some(distance) = sweep.distance_to(shard) {
                    self.packed.push(
                        Contact::after(distance, pool, projectile, Obstacle::Shard(id)).pack(),
                    );
                }
            }
        }
    }
}

/// Fills an empty list with packed contacts, sorted. When there are many they are dealt into
/// buckets first, which leaves only a few to compare in each.
fn sort_into(
    packed: &mut Vec<u128>,
    found: impl Iterator<Item = u128> + Clone,
    starts: &mut Vec<u32>,
    projectiles: usize,
    step_secs: f32,
) {
    const FEWEST_DEALT: usize = 256;
    let count = found.clone().count();
    if count < FEWEST_DEALT {
        found.for_each(|contact| packed.push(contact));
        return packed.sort_unstable();
    }
    // Contacts at time zero are bucketed by projectile, and the rest by time.
    let (timed, per_sec) = (count / 2, (count / 2) as f32 / step_secs);
    let bucket_of = |packed: u128| {
        let Contact { secs, projectile, .. } = Contact::unpack(packed);
        let by_time = projectiles as u32 + ((secs * per_sec) as u32).min(timed as u32);
        select_unpredictable(secs.to_bits() == 0, projectile, by_time) as usize
    };
    starts.clear();
    starts.resize(projectiles + timed + 2, 0);
    found.clone().for_each(|contact| starts[bucket_of(contact) + 1] += 1);
    accumulate(starts);
    packed.resize(count, 0);
    found.for_each(|contact| {
        let next = &mut starts[bucket_of(contact)];
        packed[*next as usize] = contact;
        *next += 1;
    });
    // Two passes that carry the greater of two neighbours along sort every bucket of up to three,
    // and have no branch to guess.
    for _ in 0..2 {
        let mut carried = packed[0];
        for index in 1..count {
            let (next, is_in_order) = (packed[index], carried < packed[index]);
            packed[index - 1] = select_unpredictable(is_in_order, carried, next);
            carried = select_unpredictable(is_in_order, next, carried);
        }
        packed[count - 1] = carried;
    }
    let mut start = 0;
    for &end in starts.iter() {
        if end > start + 3 {
            packed[start as usize..end as usize].sort_unstable();
        }
        start = end;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::{Purpose, Random, TICK_SECS};

    #[test]
    fn dealing_into_buckets_sorts_as_comparing_does() {
        let mut random = Random::new(1, Purpose::Stress, [0, 0]);
        let contact = |_| Contact {
            secs: [0.0, TICK_SECS / 2.0, random.unit() * TICK_SECS * 1.01][random.index(3)],
            projectile: random.index(700) as u32,
            obstacle: Obstacle::Body(Victim::enemy(random.index(9000))),
        };
        let mut expected: Vec<_> = (0..5000).map(contact).map(Contact::pack).collect();
        let mut packed = Vec::new();
        sort_into(&mut packed, expected.iter().copied(), &mut Vec::new(), 700, TICK_SECS);
        expected.sort_unstable();
        assert_eq!(packed, expected);
    }
}
