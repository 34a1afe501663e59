//! Fingerprints of the state, one for each part, so that a desync says where it began.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::combat::Side;
use crate::math::{Checksum, Digest};
use crate::profiling;
use crate::world::{Rules, World};

/// A part of the state with its own checksum.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Subsystem {
    /// The player and the ally.
    Player,
    /// The enemies.
    Enemies,
    /// Both sides' projectiles.
    Projectiles,
    /// The damage totals.
    Ledger,
    /// Tick, wave, score, cards, outcome, pickups and the map.
    Progress,
}

impl Subsystem {
    const ALL: [Self; 5] =
        [Self::Player, Self::Enemies, Self::Projectiles, Self::Ledger, Self::Progress];
}

impl fmt::Display for Subsystem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}

/// One checksum for each [`Subsystem`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Checksums([Checksum; Subsystem::ALL.len()]);

impl Checksums {
    pub(super) fn of(world: &World, rules: Rules) -> Self {
        profiling::scope!("checksum");
        let content = rules.content;
        Self(Subsystem::ALL.map(|subsystem| {
            let digest = &mut Digest::default();
            match subsystem {
                Subsystem::Player => {
                    world.player.digest(rules, digest);
                    world.ally.iter().for_each(|ally| ally.digest(digest));
                }
                Subsystem::Enemies => {
                    world.enemies.digest(content, digest);
                    world.performances.iter().for_each(|it| it.digest(digest));
                }
                Subsystem::Projectiles => {
                    for side in Side::BOTH {
                        world.projectiles(side).digest(content, digest);
                    }
                }
                Subsystem::Ledger => world.ledger.digest(content, digest),
                Subsystem::Progress => {
                    world.progress.digest(content, digest.int(world.tick).int(rules.seed));
                    world.pickups.digest(digest);
                    world.terrain.digest(digest);
                }
            }
            digest.finish()
        }))
    }

    /// One checksum for the whole state.
    pub fn combined(&self) -> Checksum {
        let mut digest = Digest::default();
        for checksum in self.0 {
            digest.int(checksum.0);
        }
        digest.finish()
    }

    /// The subsystems in which two states differ.
    pub fn differences(&self, other: &Self) -> Vec<Subsystem> {
        Subsystem::ALL
            .into_iter()
            .filter(|&it| self.0[it as usize] != other.0[it as usize])
            .collect()
    }
}
