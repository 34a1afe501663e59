//! What the player, the ally and the enemies do in a tick.

pub(crate) mod abilities;
pub(crate) mod ally;
pub(crate) mod enemy_attack;
pub(crate) mod enemy_movement;
pub(crate) mod patterns;
pub(crate) mod player;
pub(crate) mod routines;
pub(crate) mod touch;
pub(crate) mod weapons;
