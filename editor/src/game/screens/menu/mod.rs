//! The screens between runs. Each reads the profile and returns what was asked for.

mod bestiary;
mod chapters;
mod code_entry;
mod codex;
mod codex_index;
mod crew;
mod feats;
mod forge;
mod grimoire;
mod history;
mod ladder;
mod loadout;
mod modifiers;
mod pager;
mod shelf;
mod title;
mod weapon_tile;

pub use bestiary::bestiary_ui;
pub use chapters::chapters_ui;
pub use code_entry::{CodeEntry, code_entry_ui};
pub use codex::codex_ui;
use codex_index::CodexEntry;
use egui::{Align2, Color32, Key, Pos2};
pub use feats::feats_ui;
pub use forge::forge_ui;
pub use grimoire::grimoire_ui;
pub use history::history_ui;
pub use loadout::{loadout_ui, page_selling};
pub use title::{give_up_ui, title_ui};
use voidbreaker_engine::content::{
    Content, Effect, Enemy, ForgeNode, Id, Lore, Mode, Modifier, Proc, Scene,
};
use voidbreaker_engine::profile::{Offer, Profile, Ware};

use super::lettering::{TextLine, paint_line};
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
    Chapters {
        page: usize,
    },
    Codex {
        open: Option<CodexEntry>,
    },
    Feats {
        page: usize,
    },
    History {
        page: usize,
    },
    CodeEntry,
}

/// What a screen asks for.
#[derive(Clone, Copy)]
pub enum MenuRequest {
    Show(MenuPage),
    /// Leaves a menu for where it was opened from: the title screen, or the results of a run.
    Back,
    Start(Id<Mode>),
    GiveUpAndStart(Id<Mode>),
    /// Starts the run of the code that has been entered.
    StartCode,
    Resume,
    /// The player clicked a ware, to buy it or to pick it.
    Take(Id<Mode>, Ware),
    PickStep(Id<Mode>, u32),
    Refund(Id<ForgeNode>),
    ToggleModifier(Id<Modifier>),
    /// Opens an entry of the Grimoire, which then counts as read.
    Read(Id<Lore>),
    WatchScene(Id<Scene>),
    /// Plays the replay of the run at this place in the history.
    WatchPast(usize),
    /// Asks for a replay's file, and plays it.
    WatchFile,
    /// Copies the code of the run at this place in the history.
    CopyPastCode(usize),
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
    /// A screen's title, the purse, and a way back.
    fn header_ui(self, title: &str) -> Option<MenuRequest> {
        let canvas = self.canvas;
        canvas.title(-318.0, title, 40.0, theme::TEXT);
        self.paint_purse();
        let back = canvas.small_button(-540.0, -318.0, 130.0, "Back").clicked();
        (back || canvas.ui.input(|input| input.key_pressed(Key::Escape)))
            .then_some(MenuRequest::Back)
    }

    /// Paints the line under a screen's title.
    fn paint_lead(self, text: &str) {
        let (canvas, font) = (self.canvas, theme::text_font(17.0));
        let place = (canvas.centre(0.0, -270.0), Align2::CENTER_CENTER);
        canvas.announce(
            paint_line(canvas, place, 1200.0 * canvas.scale, text, font, theme::DIM),
            text,
        );
    }

    fn paint_purse(self) {
        let purse = words::purse(self.profile);
        let rect = self.canvas.text(
            self.canvas.centre(605.0, -318.0),
            Align2::RIGHT_CENTER,
            &purse,
            theme::strong_font(20.0),
            theme::GOLD,
        );
        self.canvas.announce(rect, &purse);
    }

    /// Says whether a weapon or a character is picked, or else what it costs, centred on `at`.
    fn paint_standing(self, at: Pos2, ware: Ware, is_picked: bool) {
        if is_picked {
            self.canvas.text(
                at,
                Align2::CENTER_CENTER,
                "PICKED",
                theme::strong_font(14.0),
                theme::TEXT,
            );
        } else {
            self.paint_price(at, ware);
        }
    }

    /// What a ware costs, if it is not owned, centred on `at`.
    fn paint_price(self, at: Pos2, ware: Ware) {
        let (cost, colour, is_locked) = match self.profile.offer(self.content, ware) {
            Offer::Owned | Offer::RuledOutBy(_) => return,
            Offer::LockedBy(_) => return icons::paint_lock(self.canvas, at, theme::DIM, true),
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

    /// A ware's colour, dulled while the player cannot have it.
    fn ware_colour(self, ware: Ware, colour: Color32) -> Color32 {
        match self.profile.offer(self.content, ware) {
            Offer::Owned | Offer::Affordable(_) => colour,
            Offer::TooDear(_) | Offer::RuledOutBy(_) | Offer::LockedBy(_) => {
                colour.lerp_to_gamma(theme::HOVERED, 0.6)
            }
        }
    }

    /// The opacity of a ware's picture, whose parts can have colours of their own.
    fn ware_opacity(self, ware: Ware) -> f32 {
        match self.profile.offer(self.content, ware) {
            Offer::Owned | Offer::Affordable(_) => 1.0,
            Offer::TooDear(_) => 0.75,
            Offer::RuledOutBy(_) | Offer::LockedBy(_) => 0.4,
        }
    }

    /// A line for each effect and proc.
    fn rule_lines(self, effects: &[Effect], procs: &[Proc]) -> Vec<TextLine> {
        let phrasing = Phrasing::of(self.content);
        let of_effects = effects.iter().flat_map(|effect| phrasing.effect_lines(effect));
        let of_effects = of_effects.map(|(text, is_good)| effect_line(text, is_good));
        let of_procs = procs.iter().map(|proc| TextLine::new(phrasing.proc(proc), theme::TEXT));
        of_effects.chain(of_procs).collect()
    }
}

/// The words of an effect, in the colour of one that helps or of one that hurts.
fn effect_line(text: String, is_good: bool) -> TextLine {
    TextLine::new(text, if is_good { theme::GOOD } else { Color32::from_rgb(255, 130, 140) })
}
