//! Contacts as a search finds them, filed by projectile.

use std::hint::select_unpredictable;
use std::ops::Range;

use super::contact::{Contact, Obstacle, PackedContact};
use crate::world::Projectiles;

/// The contacts of some neighbouring projectiles.
#[derive(Default)]
pub(super) struct Found {
    first_projectile: u32,
    /// For each projectile, its earliest contact.
    earliest: Vec<PackedContact>,
    /// For each projectile, the number of the contact that was found last. They count from 1.
    last_found: Vec<u32>,
    pub all: Vec<PackedContact>,
    /// For each of those, the number of the one that its projectile found before.
    found_before: Vec<u32>,
    /// The earliest contacts that take no time, which are in order, and then the rest.
    pub firsts_at_once: Vec<PackedContact>,
    pub firsts_in_flight: Vec<PackedContact>,
}

impl Found {
    pub fn clear_for(&mut self, projectiles: &Range<usize>) {
        self.first_projectile = projectiles.start as u32;
        self.earliest.clear();
        self.earliest.resize(projectiles.len(), PackedContact::NONE);
        self.last_found.clear();
        self.last_found.resize(projectiles.len(), 0);
        self.all.clear();
        self.found_before.clear();
    }

    /// Adds the contact of a projectile that has flown some distance in this tick.
    #[inline(always)]
    pub fn add(&mut self, pool: &Projectiles, projectile: u32, distance: f32, obstacle: Obstacle) {
        let (secs, own) = (
            distance / pool.speed[projectile as usize],
            (projectile - self.first_projectile) as usize,
        );
        let (contact, earliest) =
            (PackedContact::of(Contact { secs, projectile, obstacle }), &mut self.earliest[own]);
        *earliest = select_unpredictable(contact < *earliest, contact, *earliest);
        self.all.push(contact);
        self.found_before.push(std::mem::replace(&mut self.last_found[own], self.all.len() as u32));
    }

    /// A projectile's contacts, from the last that was found.
    fn of(&self, projectile: u32) -> impl Iterator<Item = PackedContact> {
        let last = self.last_found[(projectile - self.first_projectile) as usize];
        let index_of = |number: u32| (number as usize).checked_sub(1);
        let indices =
            std::iter::successors(index_of(last), move |&index| index_of(self.found_before[index]));
        indices.map(|index| self.all[index])
    }

    pub fn after_first(&self, projectile: u32) -> impl Iterator<Item = PackedContact> {
        let first = self.earliest[(projectile - self.first_projectile) as usize];
        self.of(projectile).filter(move |&contact| contact != first)
    }

    /// Lists each projectile's earliest contact. Each is written to both lists and kept in one,
    /// since no branch could guess which.
    pub fn list_firsts(&mut self) {
        let Self { earliest, all, firsts_at_once: at_once, firsts_in_flight: in_flight, .. } = self;
        let earliest = if all.is_empty() { &[] } else { &earliest[..] };
        at_once.resize(earliest.len(), PackedContact::NONE);
        in_flight.resize(earliest.len(), PackedContact::NONE);
        let (mut at_once_len, mut in_flight_len) = (0, 0);
        for &contact in earliest {
            (at_once[at_once_len], in_flight[in_flight_len]) = (contact, contact);
            let is_at_once = contact.unpack().secs.to_bits() == 0;
            at_once_len += usize::from(is_at_once);
            in_flight_len += usize::from(!is_at_once & (contact != PackedContact::NONE));
        }
        at_once.truncate(at_once_len);
        in_flight.truncate(in_flight_len);
    }
}
