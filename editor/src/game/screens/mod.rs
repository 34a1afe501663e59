//! What a player sees: the game with its HUD, cards and menus. The editor's viewport and the
//! standalone game show the same code.

mod build_grid;
mod build_lines;
mod canvas;
mod card;
mod card_face;
mod card_frame;
mod cards;
mod game;
mod glyph;
mod hud;
pub mod icons;
mod lettering;
mod light;
pub mod menu;
mod navigation;
mod options;
mod pause;
mod question;
mod results;
mod speech;
mod theatre;
mod touch;

pub use canvas::Canvas;
pub use game::{game_ui, paint_arena, paint_with_hud, speech_over};
pub use glyph::Glyph;
pub use navigation::{navigate, navigate_without_pointer};
pub use options::{ProfileRequest, SettingsScreen};
pub use pause::pause_ui;
pub use question::question_ui;
pub use results::{Onward, results_so_far_ui, results_ui, shop_for};
pub use theatre::screening_ui;
