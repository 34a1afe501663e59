//! A model of a player's whole career, from an empty profile, on the game's own profile code.

mod bot_career;
mod following;
mod outing;
mod plan;
mod record;
mod shopping;
mod summary;

pub use bot_career::BotCareer;
pub use outing::Outing;
pub use record::{CareerRun, Novelty};
pub use summary::{CareerSummary, Careers};
