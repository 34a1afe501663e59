//! What the player, the ally and the enemies do in a tick.

pub(crate) mod abilities;
pub(crate) mod ally;
mod area_search;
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

pub(crate) use area_search::AreaSearch;
