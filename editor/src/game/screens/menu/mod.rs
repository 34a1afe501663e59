//! The screens between runs. Each reads the profile and returns what was asked for.

mod bestiary;
mod forge;
mod grimoire;

mod loadout;
mod shelf;
mod title;

pub use bestiary::bestiary_ui;
use egui::{Align2, Color32, Key, Pos2};
pub use forge::forge_ui;
pub use grimoire::grimoire_ui;
pub use loadout::loadout_ui;
pub use title::{give_up_ui, title_ui};
use voidbreaker_engine::content::{Content, Effect, Enemy, Id, Lore, Mode, Modifier, Proc};
use voidbreaker_engine::profile::{Offer, Profile, Ware};

use super::{Canvas, icons};
use crate::common::card_text::Phrasing;
use crate::common::words;
use crate::game::theme;

/// Which menu is on show, and what is open on it.
#[derive(Clone, Copy)]
pub enum MenuPage {
    Title,
    Loadout {
        mode: Id<Mode>,
        /// The page of weapons that the player has turned to. `None` shows the picked weapon's
        /// page.
        weapon_page: Option<usize>,
    },
    /// Asks before a new run replaces the one that was left.
    GiveUp {
        then: Id<Mode>,
    },
    /// The shop of a mode.
    Forge {
        mode: Id<Mode>,
    },
    Bestiary {
        open: Option<Id<Enemy>>,
    },
    Grimoire {
        open: Option<Id<Lore>>,
    },
}

/// What a screen asks for.
#[derive(Clone, Copy)]
pub enum MenuRequest {
    Show(MenuPage),
    Start(Id<Mode>),
    GiveUpAndStart(Id<Mode>),
    Resume,
    /// The player clicked a ware, to buy it or to pick it.
    Take(Id<Mode>, Ware),
    ToggleModifier(Id<Modifier>),
    Settings,
    Quit,
}

/// What every screen reads.
#[derive(Clone, Copy)]
pub struct Menu<'a> {
    pub canvas: &'a Canvas<'a>,
    pub content: &'a Content,
    pub profile: &'a Profile,
    /// The seed of today's daily run.
    pub today: u64,
}

impl Menu<'_> {
    /// A screen's title, the purse, and a way back to the title screen.
    fn header_ui(self, title: &str) -> Option<MenuRequest> {
        let canvas = self.canvas;
        canvas.title(-318.0, title, 40.0, theme::TEXT);
        self.paint_purse();
        let back = canvas.small_button(-540.0, -318.0, 130.0, "Back").clicked();
        (back || canvas.ui.input(|input| input.key_pressed(Key::Escape)))
            .then_some(MenuRequest::Show(MenuPage::Title))
    }

    fn paint_purse(self) {
        let cores = words::count(self.profile.cores() as usize, "Void Core");
        let purse = format!("{cores}   ·   {} gold", words::thousands(self.profile.gold()));
        self.canvas.text(
            self.canvas.centre(605.0, -318.0),
            Align2::RIGHT_CENTER,
            &purse,
            theme::strong_font(20.0),
            theme::GOLD,
        );
    }

    /// What a ware costs, if it is not owned, centred on `at`.
    fn paint_price(self, at: Pos2, ware: Ware) {
        let (cost, colour, is_locked) = match self.profile.offer(self.content, ware) {
            Offer::Owned => return,
            Offer::Affordable(cost) => (cost, theme::GOLD, false),
            Offer::TooDear(cost) => (cost, theme::DIM, true),
        };
        let text = self.canvas.text(
            at + egui::vec2(10.0 * self.canvas.scale, 0.0),
            Align2::CENTER_CENTER,
            &words::price(cost),
            theme::strong_font(16.0),
            colour,
        );
        icons::paint_lock(
            self.canvas,
            text.left_center() - egui::vec2(13.0 * self.canvas.scale, 0.0),
            colour,
            is_locked,
        );
    }

    /// A line for each effect and proc, hanging from `top`. Returns their bottom.
    fn paint_rules(
        self,
        mut top: Pos2,
        width: f32,
        effects: &[Effect],
        procs: &[Proc],
        size: f32,
    ) -> f32 {
        let phrasing = Phrasing::of(self.content);
        let of_effects = effects.iter().flat_map(|effect| phrasing.effect_lines(effect));
        let of_effects = of_effects.map(|(text, is_good)| {
            (text, if is_good { theme::GOOD } else { Color32::from_rgb(255, 130, 140) })
        });
        for (text, colour) in
            of_effects.chain(procs.iter().map(|proc| (phrasing.proc(proc), theme::TEXT)))
        {
            top.y = self.canvas.paragraph(top, width, &text, theme::text_font(size), colour);
        }
        top.y
    }
}
