//! Fire modes and projectiles, the same for every attacker.

mod contacts;
mod flight;
mod impact;
mod volley;

pub(crate) use contacts::Contacts;
pub(crate) use flight::move_projectiles;
pub(crate) use impact::Impacts;
pub(crate) use volley::Volley;
