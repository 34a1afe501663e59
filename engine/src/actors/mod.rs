//! What the player, the ally and the enemies do in a tick.

pub(crate) mod abilities;
pub(crate) mod ally;
mod barrages;
mod bosses;
pub(crate) mod crowd;
mod enemy_fire;
pub(crate) mod enemy_movement;
mod gaits;
mod patterns;
pub(crate) mod player;
pub(crate) mod pushes;
pub(crate) mod released;
pub(crate) mod routines;
pub(crate) mod scenery;
mod situation;
mod steps;
pub(crate) mod touch;
mod wayfinding;
pub(crate) mod weapons;

use crate::attacks::Cascade;
use crate::collision::Bodies;

/// What the player's attacks need to find and hit the enemies in an area.
pub(crate) struct AreaSearch<'a> {
    pub bodies: &'a Bodies,
    pub cascade: &'a mut Cascade,
    /// A buffer for the indices that a search finds.
    pub indices: &'a mut Vec<usize>,
}
