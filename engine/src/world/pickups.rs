//! The pool of things on the ground.

use super::columns::columns;
use crate::content::PickupKind;
use crate::math::{Digest, Vec2};

columns! {
    /// Everything on the ground, one vector for each field, oldest first.
    pub struct Pickups of PickupRow {
        /// Each pickup's id, which is never reused.
        pub id: u32,
        /// What each pickup is.
        #[doc(hidden)]
        pub kind: PickupKind,
        /// Where each pickup is.
        pub position: Vec2,
        /// Where each pickup was a tick ago.
        #[doc(hidden)]
        pub previous_position: Vec2,
        /// The time until each pickup disappears.
        pub secs_left: f32,
        /// The experience in a gem.
        #[doc(hidden)]
        pub xp: u32,
        pub(crate) velocity: Vec2,
    }
    beside {
        dropped: u32,
    }
}

impl Pickups {
    /// How far a pickup keeps from a solid that it is moved up to.
    pub(crate) const SOLID_CLEARANCE: f32 = 3.0;

    /// The most pickups that can lie about. At the limit, further ones are not dropped.
    #[doc(hidden)]
    pub const CAPACITY: usize = 1024;

    pub(crate) fn add(&mut self, kind: PickupKind, position: Vec2, velocity: Vec2, secs_left: f32) {
        if self.len() < Self::CAPACITY {
            let id = self.dropped;
            self.push(PickupRow {
                id,
                kind,
                position,
                previous_position: position,
                secs_left,
                xp: 0,
                velocity,
            });
            self.dropped += 1;
        }
    }

    /// Drops a gem. If the pool is full, its experience goes to the newest gem instead.
    pub(crate) fn add_gem(&mut self, position: Vec2, xp: u32, secs_left: f32) {
        self.add(PickupKind::Gem, position, Vec2::ZERO, secs_left);
        if let Some(newest) = self.kind.iter().rposition(|&kind| kind == PickupKind::Gem) {
            self.xp[newest] = self.xp[newest].saturating_add(xp);
        }
    }

    /// Removes the pickups at these ascending indices.
    pub(crate) fn remove(&mut self, indices: &[usize]) {
        self.remove_rows(indices);
    }

    pub(crate) fn digest(&self, digest: &mut Digest) {
        // Only pictures read the previous position.
        let Self { id, kind, position, previous_position: _, secs_left, xp, velocity, dropped } =
            self;
        for index in 0..self.len() {
            digest.int(id[index]).int(kind[index] as u8).float(secs_left[index]);
            digest.vector(position[index]).vector(velocity[index]);
            digest.unless_zero("xp", [xp[index] as f32]);
        }
        if digest.rules_version() >= 2 {
            digest.int(*dropped);
        }
    }
}
