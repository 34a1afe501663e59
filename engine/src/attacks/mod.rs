//! Fire modes, projectiles and blasts, the same for every attacker.

mod cascade;
mod contact;
mod contacts;
pub(crate) mod elements;
mod erasure;
mod flight;
mod found;
mod impact;
pub(crate) mod scripts;
mod shots;
mod volley;

pub(crate) use cascade::{Attacker, Cascade};
pub(crate) use erasure::{block_shots, erase_shots};
pub(crate) use flight::move_projectiles;
pub(crate) use shots::Shots;
pub(crate) use volley::Volley;
