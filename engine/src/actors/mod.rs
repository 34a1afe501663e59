//! What the player and the enemies do in a tick.

pub(crate) mod enemy_attack;
pub(crate) mod enemy_movement;
pub(crate) mod player;
pub(crate) mod touch;
