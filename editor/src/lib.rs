//! Void Breaker's window and command line: the game, the panels around it, and the subcommands.
//!
//! This is a library so that tests can drive the real widgets. Programs should build on
//! `voidbreaker-engine` or on the command line instead.

/// The mode that is played when none is named.
const DEFAULT_MODE: &str = "story";

/// Where content is looked for when no folder is named.
const DEFAULT_DATA_DIR: &str = "data";

// The layers, lowest first. Each imports only from those listed before it.
mod words;

mod theme;

mod widgets;

mod setups;

mod document;

mod input;

mod settings;

mod audio;

mod diagnostics;

mod recordings;

mod capture;

mod playback;

mod render;

mod play;

mod film;

mod panels;

#[doc(hidden)]
pub use input::{PadButton, PadEvent};

#[doc(hidden)]
pub mod app;

#[doc(hidden)]
pub mod cli;

/// Builds the scene list of a run as a 1280 by 720 window shows it, for the benchmarks.
#[doc(hidden)]
pub fn count_sprites(
    sim: &voidbreaker_engine::sim::Sim,
    feel: &voidbreaker_engine::feel::Feel,
) -> usize {
    let moment = render::Moment { sim, feel, ticks_since_step: 0.5, look: &Default::default() };
    let screen = egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(1280.0, 720.0));
    render::Scene::of(
        moment,
        render::Camera::following(
            moment.player_position(),
            sim.rules(),
            screen,
            Default::default(),
        ),
    )
    .sprites
    .len()
}
