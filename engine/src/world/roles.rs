//! What an enemy's row gives it to do.

use super::Traits;
use crate::content::{Content, Enemy, Id, Movement};

/// What an enemy's row gives it to do, in one byte. The passes that few enemies need scan these,
/// and never touch the rows or the wide columns of the rest.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Roles(u8);

impl Roles {
    const ATTACKS: u8 = 1 << 0;
    const PERFORMS: u8 = 1 << 1;
    const IS_BOSS: u8 = 1 << 2;
    const IS_IMMOVABLE: u8 = 1 << 3;
    const ONLY_CHASES: u8 = 1 << 4;
    const HAS_SHIELD: u8 = 1 << 5;
    const HAS_PROCS: u8 = 1 << 6;
    /// The roles in checksums, whose bits must stay as they are. `ONLY_CHASES` is not one, since it
    /// only picks the faster of two loops that do the same.
    const HASHED: u8 = Self::ATTACKS
        | Self::PERFORMS
        | Self::IS_BOSS
        | Self::IS_IMMOVABLE
        | Self::HAS_SHIELD
        | Self::HAS_PROCS;

    pub(super) fn of(content: &Content, kind: Id<Enemy>, traits: Traits) -> Self {
        let row = &content.enemies[kind];
        let has_affix_procs =
            traits.affix().is_some_and(|id| !content.affixes[id].procs.is_empty());
        let is_boss = row.boss.is_some();
        let performs = is_boss || traits.is_elite || !row.routines.is_empty();
        let only_chases = !performs
            && !traits.is_part
            && row.attack.is_none()
            && row.shield.is_none()
            && matches!(row.movement, Movement::Chase);
        let flags = [
            (Self::ATTACKS, row.attack.is_some()),
            (Self::PERFORMS, performs),
            (Self::IS_BOSS, is_boss),
            (Self::IS_IMMOVABLE, is_boss || row.indestructible || traits.is_part),
            (Self::ONLY_CHASES, only_chases),
            (Self::HAS_SHIELD, row.shield.is_some()),
            (Self::HAS_PROCS, !row.procs.is_empty() || has_affix_procs),
        ];
        Self(flags.into_iter().filter_map(|(bit, is_set)| is_set.then_some(bit)).sum())
    }

    /// The bits that are in checksums.
    #[inline]
    pub(super) fn hashed(self) -> u8 {
        self.0 & Self::HASHED
    }

    pub fn attacks(self) -> bool {
        self.0 & Self::ATTACKS != 0
    }

    /// Whether the enemy may have routines or phases.
    pub fn performs(self) -> bool {
        self.0 & Self::PERFORMS != 0
    }

    pub fn is_boss(self) -> bool {
        self.0 & Self::IS_BOSS != 0
    }

    /// Whether the enemy stands its ground against shoves and the crowd.
    pub fn is_immovable(self) -> bool {
        self.0 & Self::IS_IMMOVABLE != 0
    }

    /// Whether the enemy walks at its goal and does nothing else, as most of a horde does.
    pub fn only_chases(self) -> bool {
        self.0 & Self::ONLY_CHASES != 0
    }

    /// Sends the enemy through the general loop of movement.
    #[cfg(test)]
    pub fn forget_only_chasing(&mut self) {
        self.0 &= !Self::ONLY_CHASES;
    }

    pub fn has_shield(self) -> bool {
        self.0 & Self::HAS_SHIELD != 0
    }

    pub fn has_procs(self) -> bool {
        self.0 & Self::HAS_PROCS != 0
    }
}
