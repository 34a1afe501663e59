//! Void Breaker's rules, replays, bots and statistics. No window, GPU or wall clock.
//!
//! A player, a bot and a replay all feed the same [`world::Input`] to the same [`sim::Sim`], and
//!
//! ```text
//! state at tick N = f(content, setup, inputs[..N], edits[..N])
//! ```
//!
//! holds to the bit on every platform.
//!
//! ```
//! use voidbreaker_engine::bot::{Bot, Style};
//! use voidbreaker_engine::content::Source;
//! use voidbreaker_engine::sim::{Setup, Sim};
//!
//! let content = Source::BuiltIn.load()?;
//! let content = content.with_edits(&["story.weapons.pulse.damage=2".parse()?])?;
//! let mut sim = Sim::new(content.into(), &Setup::new("story"))?;
//! let mut bot = Bot::new(Style::Cautious);
//! while sim.tick() < 600 {
//!     sim.step(bot.input(&sim));
//! }
//! assert!(sim.summary().kills > 0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A bot of your own reads a [`view::PlayerView`] and is a [`bot::Pilot`]. `examples/custom_bot.rs`
//! writes one, and measures it against a built-in one.
//!
//! # What is stable
//!
//! Everything that these pages show is stable. Whatever is `#[doc(hidden)]` is there for the
//! editor, and may change in any release. That includes the types of the rows: read a row's values
//! with [`content::Content::show`]. [`math::Vec2`] is glam 0.34's, and [`content::Value`] is
//! serde_json 1's.
//!
//! # Glossary
//!
//! - A **row** is one weapon, upgrade, enemy, map, mode or the like. All rows are the **content**.
//! - An **edit** sets the value at a **path**, such as `story.weapons.railgun.damage`.
//! - A **tick** is 1/60 s. Tick N is the state after N steps.
//! - A **strike** is an attempt to hurt something; a **hit** is one that landed.
//! - Distances are in world **units**, with y pointing down.

// The layers, lowest first. Each imports only from those listed before it.
pub mod math;

#[doc(hidden)]
pub mod files;

#[doc(hidden)]
pub mod profiling;

#[doc(hidden)]
pub mod crew;

pub mod content;

pub mod combat;

pub mod world;

mod collision;

mod motion;

mod pathfinding;

mod triggers;

mod damage;

mod spawning;

mod attacks;

mod actors;

mod progression;

mod procs;

mod director;

pub mod sim;

#[doc(hidden)]
pub mod figures;

#[doc(hidden)]
pub mod feel;

#[doc(hidden)]
pub mod dialogue;

pub mod replay;

#[doc(hidden)]
pub mod profile;

mod faults;

pub mod view;

pub mod bot;

pub mod balance;

#[doc(hidden)]
pub mod lab;

#[doc(hidden)]
pub mod rehearsal;

#[doc(hidden)]
pub mod rerun;

#[doc(hidden)]
pub mod explore;

#[doc(hidden)]
pub mod stress;

#[cfg(test)]
mod tests;
