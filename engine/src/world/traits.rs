//! How one enemy differs from its row.

use crate::content::{Affix, ByteId, Id, Scale};

/// How one enemy differs from its row.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Traits {
    /// Scales the enemy's radius.
    pub size: f32,
    /// Scales the enemy's walking speed.
    pub speed: f32,
    /// Scales the enemy's contact damage.
    pub harm: f32,
    /// The factors on health and damage that fit the enemy to the mode.
    pub scale: Scale,
    /// Whether the enemy is an elite.
    pub is_elite: bool,
    pub(crate) affix: Option<ByteId<Affix>>,
    /// Whether killing the enemy earns anything.
    pub is_rewarded: bool,
    /// Whether the enemy is a part of a boss.
    pub is_part: bool,
}

impl Traits {
    /// The affix of an elite, if it has one.
    pub fn affix(self) -> Option<Id<Affix>> {
        self.affix.map(ByteId::widened)
    }
}

impl Default for Traits {
    fn default() -> Self {
        Self {
            size: 1.0,
            speed: 1.0,
            harm: 1.0,
            scale: Scale::default(),
            is_elite: false,
            affix: None,
            is_rewarded: true,
            is_part: false,
        }
    }
}
