//! The collision loop: what each projectile would touch in this tick.

use crate::collision::{FindBuffers, Opponents, Path, Paths, accumulate};
use crate::combat::Side;
use crate::math::Circle;
use crate::profiling;
use crate::world::{ProjectileKind, Rules, Victim, World};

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
    paths: Paths,
    buffers: Box<FindBuffers>,
    spare: Vec<u128>,
    starts: Vec<u32>,
}

impl Contacts {
    /// Sweeps every projectile along its whole step, so that no speed lets one pass through.
    pub fn find(&mut self, world: &World, rules: Rules, side: Side, targets: Opponents) {
        profiling::scope!("collision: sweep");
        let (Self { packed, paths, buffers, spare, starts }, projectiles) =
            (self, world.projectiles(side));
        let step_secs = world.player.kit.world_secs(rules);
        let flying = (0..projectiles.len()).filter(|&index| !projectiles.kind[index].is_lobbed());
        packed.clear();
        paths.list(
            targets.grid,
            flying.map(|index| (index as u32, projectiles.sweep(index, step_secs))),
        );
        let add = |packed: &mut Vec<u128>, projectile: u32, obstacle, distance: f32| {
            let secs = distance / projectiles.speed[projectile as usize];
            packed.push(Contact { secs, projectile, obstacle }.pack());
        };

        while MOST_CONTACTS
            < targets.along(
                paths.as_slice(),
                buffers,
                MOST_CONTACTS,
                |&(projectile, sweep): &Path, victim, body, distance| {
                    // A ray has square ends, so that it hits nothing behind its owner or past its range.
                    let is_off_end = projectiles.kind[projectile as usize] == ProjectileKind::Ray
                        && {
                            let ahead = sweep.heading.dot(body.centre - sweep.start.centre);
                            !(0.0..=sweep.length + body.radius).contains(&ahead)
                        };
                    if !is_off_end && !world.has_passed(side, projectile as usize, victim) {
                        add(packed, projectile, Obstacle::Body(victim), distance);
                    }
                },
            )
        {
            // There are too many contacts to land, so the newer projectiles pass through.
            packed.clear();
            paths.halve();
        }
        for &(projectile, sweep) in paths.as_slice().iter().filter(|_| !world.terrain.is_bare()) {
            let first = packed.len();
            world.terrain.walls_along(sweep, |wall, distance| {
                add(packed, projectile, Obstacle::Body(Victim::Piece(wall.index)), distance);
                if let [earlier @ .., last] = &packed[first..]
                    && earlier.contains(last)
                {
                    packed.pop();
                }
            });
        }
        let player = &world.player;
        if let Some((_, first)) = player.shards(rules).next().filter(|_| side == Side::Enemy) {
            let radius = first.centre.distance(player.position) + 2.0 * first.radius;
            let ring = Circle { centre: player.position, radius };
            for &(projectile, sweep) in
                paths.as_slice().iter().filter(|(_, sweep)| sweep.distance_to(ring).is_some())
            {
                for (id, shard) in player.shards(rules) {
                    if let Some(distance) = sweep.distance_to(shard) {
                        add(packed, projectile, Obstacle::Shard(id), distance);
                    }
                }
            }
        }
        sort(packed, spare, starts, projectiles.len(), step_secs);
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = Contact> {
        self.packed.iter().copied().map(Contact::unpack)
    }
}

/// Sorts packed contacts. When there are many they are dealt into buckets first, which leaves only
/// a few to compare in each.
fn sort(
    packed: &mut Vec<u128>,
    spare: &mut Vec<u128>,
    starts: &mut Vec<u32>,
    projectiles: usize,
    step_secs: f32,
) {
    const FEWEST_DEALT: usize = 512;
    if packed.len() < FEWEST_DEALT {
        return packed.sort_unstable();
    }
    // Contacts at time zero are bucketed by projectile, and the rest by time.
    let (timed, per_sec) = (packed.len() / 2, (packed.len() / 2) as f32 / step_secs);
    let bucket_of = |packed: u128| match Contact::unpack(packed) {
        Contact { secs: 0.0, projectile, .. } => projectile as usize,
        Contact { secs, .. } => projectiles + ((secs * per_sec) as usize).min(timed),
    };
    starts.clear();
    starts.resize(projectiles + timed + 2, 0);
    packed.iter().for_each(|&contact| starts[bucket_of(contact) + 1] += 1);
    accumulate(starts);
    spare.clone_from(packed);
    for &contact in spare.iter() {
        let next = &mut starts[bucket_of(contact)];
        packed[*next as usize] = contact;
        *next += 1;
    }
    let mut start = 0;
    for &end in starts.iter() {
        if end > start + 1 {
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
        let mut packed: Vec<_> = (0..5000).map(contact).map(Contact::pack).collect();
        let mut expected = packed.clone();
        expected.sort_unstable();
        sort(&mut packed, &mut Vec::new(), &mut Vec::new(), 700, TICK_SECS);
        assert_eq!(packed, expected);
    }
}
