//! A projectile reaching something, and the order in which such contacts count.

use std::hint::select_unpredictable;

use crate::collision::accumulate;
use crate::world::Victim;

/// What is in a projectile's way.
#[derive(Clone, Copy, PartialEq, Eq)]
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

/// A contact as one integer that sorts by time, then by projectile, then by obstacle, so that the
/// grid's order never shows. Times are not negative, so their bits sort as they do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct PackedContact(u128);

impl PackedContact {
    /// Stands for no contact, and sorts after every real one.
    pub const NONE: Self = Self(u128::MAX);

    #[inline]
    pub fn of(Contact { secs, projectile, obstacle }: Contact) -> Self {
        let (sort, number): (u32, u32) = match obstacle {
            Obstacle::Shard(id) => (0, id),
            Obstacle::Body(Victim::Player) => (1, 0),
            Obstacle::Body(Victim::Enemy(index)) => (2, index),
            Obstacle::Body(Victim::Ally) => (3, 0),
            Obstacle::Body(Victim::Piece(index)) => (4, index.into()),
        };
        let word = |value: u32, place: u32| u128::from(value) << (32 * place);
        Self(word(secs.to_bits(), 3) | word(projectile, 2) | word(sort, 1) | word(number, 0))
    }

    #[inline]
    pub fn unpack(self) -> Contact {
        let word = |place: u32| (self.0 >> (32 * place)) as u32;
        let obstacle = match word(1) {
            0 => Obstacle::Shard(word(0)),
            1 => Obstacle::Body(Victim::Player),
            2 => Obstacle::Body(Victim::Enemy(word(0))),
            3 => Obstacle::Body(Victim::Ally),
            _ => Obstacle::Body(Victim::Piece(word(0) as u16)),
        };
        Contact { secs: f32::from_bits(word(3)), projectile: word(2), obstacle }
    }
}

/// Appends contacts to a list, sorted. When there are many they are dealt into buckets of time
/// first, which leaves only a few to compare in each. `starts` is a buffer.
pub(super) fn append_sorted(
    list: &mut Vec<PackedContact>,
    contacts: impl Iterator<Item = PackedContact> + Clone,
    step_secs: f32,
    starts: &mut Vec<u32>,
) {
    const FEWEST_DEALT: usize = 128;
    let (first, count) = (list.len(), contacts.clone().count());
    if count < FEWEST_DEALT {
        contacts.for_each(|contact| list.push(contact));
        return list[first..].sort_unstable();
    }
    let per_sec = count as f32 / step_secs;
    let bucket_of = |contact: PackedContact| {
        ((contact.unpack().secs * per_sec) as u32).min(count as u32) as usize
    };
    starts.clear();
    starts.resize(count + 2, 0);
    contacts.clone().for_each(|contact| starts[bucket_of(contact) + 1] += 1);
    accumulate(starts);
    list.resize(first + count, PackedContact::NONE);
    let sorted = &mut list[first..];
    contacts.for_each(|contact| {
        let next = &mut starts[bucket_of(contact)];
        sorted[*next as usize] = contact;
        *next += 1;
    });
    // Two passes that carry the greater of two neighbours along sort every bucket of up to three,
    // and have no branch to guess.
    for _ in 0..2 {
        let mut carried = sorted[0];
        for index in 1..count {
            let (next, is_in_order) = (sorted[index], carried < sorted[index]);
            sorted[index - 1] = select_unpredictable(is_in_order, carried, next);
            carried = select_unpredictable(is_in_order, next, carried);
        }
        sorted[count - 1] = carried;
    }
    let mut start = 0;
    for &end in starts.iter() {
        if end > start + 3 {
            sorted[start as usize..end as usize].sort_unstable();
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
        let mut expected: Vec<_> = (0..5000).map(contact).map(PackedContact::of).collect();
        let mut sorted = Vec::new();
        append_sorted(&mut sorted, expected.iter().copied(), TICK_SECS, &mut Vec::new());
        expected.sort_unstable();
        assert_eq!(sorted, expected);
    }
}
