//! Fire modes, projectiles and blasts, the same for every attacker.

mod cascade;
mod contacts;
pub(crate) mod elements;
mod flight;
mod impact;
pub(crate) mod scripts;
mod volley;

pub(crate) use cascade::{Attacker, Cascade};
pub(crate) use contacts::Contacts;
pub(crate) use flight::{Homing, erase_shots, move_projectiles};
pub(crate) use impact::Impacts;
pub(crate) use volley::Volley;
