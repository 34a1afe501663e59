//! What a player sees of a run, for a bot to be written on.
//!
//! A [`PlayerView`] borrows the run and copies nothing until it is asked. It shows what is on
//! screen and on the HUD, and nothing else: no seed, no enemy's timers, and nothing that is out of
//! view or has vanished. Positions are in the arena, and not relative to the ship.
//!
//! It keeps a bot honest, but is no defence against one that sets out to cheat, say by playing a
//! second run on the same seed.
//!
//! ```
//! use voidbreaker_engine::content::Source;
//! use voidbreaker_engine::math::Vec2;
//! use voidbreaker_engine::sim::{Setup, Sim};
//! use voidbreaker_engine::view::PlayerView;
//! use voidbreaker_engine::world::Input;
//!
//! /// Stands still, and aims at the oldest enemy in sight.
//! fn sentry(view: PlayerView) -> Input {
//!     let ship = view.ship().position;
//!     let aim = view.enemies().next().map_or(Vec2::X, |enemy| enemy.position - ship);
//!     Input::new(Vec2::ZERO, aim).picking(0)
//! }
//!
//! let mut sim = Sim::new(Source::BuiltIn.load()?.into(), &Setup::new("story"))?;
//! while sim.tick() < 600 {
//!     sim.step(sentry(PlayerView::of(&sim)));
//! }
//! println!("{} hits in ten seconds", sim.summary().hits);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cards;
mod enemies;
mod ground;
mod hud;
mod player_view;
mod procs;
mod row;
mod ship;
mod shots;
#[cfg(test)]
mod tests;
mod warnings;
mod weapons;

pub use cards::{CardKind, CardView};
pub use enemies::{BossBarView, EnemyView, PointerView};
pub use ground::{PickupView, PieceView, Reward};
pub use hud::HudView;
pub use player_view::PlayerView;
pub use procs::{BuffView, ZoneView};
pub use row::RowView;
pub use ship::{AbilityView, AllyView, ShipView, WeaponView};
pub use shots::{BombView, ShotView};
pub use warnings::{WarningKind, WarningView};
pub use weapons::{BeamView, CrystalView};
