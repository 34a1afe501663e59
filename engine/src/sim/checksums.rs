//! Fingerprints of the state, one for each part, so that a desync says where it began.

#[cfg(test)]
mod tests;

use std::fmt;

use serde::{Deserialize, Serialize};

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
    /// Both sides' projectiles and zones.
    Projectiles,
    /// The damage totals, and what procs remember.
    Ledger,
    /// Tick, wave, score, cards, outcome, stages, pickups and the map.
    Progress,
}

impl Subsystem {
    const ALL: [Self; 5] =
        [Self::Player, Self::Enemies, Self::Projectiles, Self::Ledger, Self::Progress];

    /// The first subsystem that has a number which is infinite or not a number.
    pub(super) fn not_finite(world: &World, rules: Rules) -> Option<Self> {
        let are_finite = digest_each(world, rules, rules.version, |digest| digest.is_finite());
        Self::ALL.into_iter().find(|&subsystem| !are_finite[subsystem as usize])
    }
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
    /// The checksums as a version of the rules defines them.
    pub(super) fn of(world: &World, rules: Rules, rules_version: u16) -> Self {
        profiling::scope!("checksum");
        Self(digest_each(world, rules, rules_version, Digest::finish))
    }

    /// One checksum for the whole state.
    pub fn combined(&self) -> Checksum {
        Checksum::of_parts(&self.0)
    }

    /// The subsystems in which two states differ.
    pub fn differences(&self, other: &Self) -> Vec<Subsystem> {
        Subsystem::ALL
            .into_iter()
            .filter(|&subsystem| self.0[subsystem as usize] != other.0[subsystem as usize])
            .collect()
    }
}

/// Shows each subsystem to a digest of its own, and returns what `read` makes of those.
fn digest_each<T>(
    world: &World,
    rules: Rules,
    rules_version: u16,
    read: impl Fn(&mut Digest) -> T,
) -> [T; Subsystem::ALL.len()] {
    let World {
        tick,
        player,
        enemies,
        ally,
        pickups,
        terrain,
        ledger,
        progress,
        itinerary,
        performances,
        mounts,
        aftermaths,
        projectiles,
        zones,
        procs,
        // None of these carries anything from one tick into the next.
        events: _,
        ignitions: _,
        strikes: _,
    } = world;
    let content = rules.content;
    Subsystem::ALL.map(|subsystem| {
        let digest = &mut Digest::new(rules_version);
        match subsystem {
            Subsystem::Player => {
                player.digest(rules, digest);
                if let Some(ally) = ally {
                    ally.digest(digest);
                }
            }
            Subsystem::Enemies => {
                enemies.digest(content, digest);
                mounts.iter().for_each(|mount| mount.digest(digest));
                performances.iter().for_each(|performance| performance.digest(digest));
            }
            Subsystem::Projectiles => {
                projectiles.iter().for_each(|pool| pool.digest(content, digest));
                aftermaths.iter().for_each(|aftermath| aftermath.digest(content, digest));
                zones.digest(content, digest);
            }
            Subsystem::Ledger => {
                ledger.digest(content, digest);
                procs.digest(content, digest);
            }
            Subsystem::Progress => {
                progress.digest(content, digest.int(*tick).int(rules.seed));
                itinerary.digest(content, digest);
                pickups.digest(digest);
                terrain.digest(content, digest);
            }
        }
        read(digest)
    })
}
