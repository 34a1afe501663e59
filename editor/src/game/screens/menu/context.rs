//! What every menu reads, and the parts that several of them show.

use std::sync::Arc;

use egui::{Align2, Color32, Key, Pos2};
use voidbreaker_engine::content::{Content, Effect, Proc};
use voidbreaker_engine::dialogue::Backstory;
use voidbreaker_engine::profile::{Offer, Profile, Ware};

use super::request::MenuRequest;
use crate::common::card_text::Phrasing;
use crate::common::words;
use crate::game::screens::lettering::{TextLine, paint_line};
use crate::game::screens::{Canvas, icons};
use crate::game::theme;

/// What every screen reads.
#[derive(Clone, Copy)]
pub struct Menu<'a> {
    pub canvas: &'a Canvas<'a>,
    pub content: &'a Arc<Content>,
    pub profile: &'a Profile,
    /// The story that the profile tells.
    pub story: &'a Backstory,
    /// The words for the run that was left, if there is one.
    pub left_run: Option<&'a str>,
    /// The seed of today's daily run.
    pub today: u64,
}

impl Menu<'_> {
    /// A screen's title, the purse, and a way back.
    pub(super) fn header_ui(self, title: &str) -> Option<MenuRequest> {
        let canvas = self.canvas;
        canvas.title(-318.0, title, 40.0, theme::TEXT);
        self.paint_purse();
        let back = canvas.small_button(-540.0, -318.0, 130.0, "Back").clicked();
        (back || canvas.ui.input(|input| input.key_pressed(Key::Escape)))
            .then_some(MenuRequest::Back)
    }

    /// Paints the line under a screen's title.
    pub(super) fn paint_lead(self, text: &str) {
        let (canvas, font) = (self.canvas, theme::text_font(17.0));
        let place = (canvas.centre(0.0, -270.0), Align2::CENTER_CENTER);
        canvas.announce(
            paint_line(canvas, place, 1200.0 * canvas.scale, text, font, theme::DIM),
            text,
        );
    }

    pub(super) fn paint_purse(self) {
        let purse = words::purse(self.profile);
        self.canvas.label(
            self.canvas.centre(605.0, -318.0),
            Align2::RIGHT_CENTER,
            &purse,
            theme::strong_font(20.0),
            theme::GOLD,
        );
    }

    /// Says whether a weapon or a character is picked, or else what it costs, centred on `at`.
    pub(super) fn paint_standing(self, at: Pos2, ware: Ware, is_picked: bool) {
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
    pub(super) fn paint_price(self, at: Pos2, ware: Ware) {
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
    pub(super) fn ware_colour(self, ware: Ware, colour: Color32) -> Color32 {
        match self.profile.offer(self.content, ware) {
            Offer::Owned | Offer::Affordable(_) => colour,
            Offer::TooDear(_) | Offer::RuledOutBy(_) | Offer::LockedBy(_) => {
                colour.lerp_to_gamma(theme::HOVERED, 0.6)
            }
        }
    }

    /// The opacity of a ware's picture, whose parts can have colours of their own.
    pub(super) fn ware_opacity(self, ware: Ware) -> f32 {
        match self.profile.offer(self.content, ware) {
            Offer::Owned | Offer::Affordable(_) => 1.0,
            Offer::TooDear(_) => 0.75,
            Offer::RuledOutBy(_) | Offer::LockedBy(_) => 0.4,
        }
    }

    /// A line for each effect and proc.
    pub(super) fn rule_lines(self, effects: &[Effect], procs: &[Proc]) -> Vec<TextLine> {
        let phrasing = Phrasing::of(self.content);
        let of_effects = effects.iter().flat_map(|effect| phrasing.effect_lines(effect));
        let of_effects = of_effects.map(|(text, is_good)| effect_line(text, is_good));
        let of_procs = procs.iter().map(|proc| TextLine::new(phrasing.proc(proc), theme::TEXT));
        of_effects.chain(of_procs).collect()
    }
}

/// The words of an effect, in the colour of one that helps or of one that hurts.
pub fn effect_line(text: String, is_good: bool) -> TextLine {
    TextLine::new(text, if is_good { theme::GOOD } else { Color32::from_rgb(255, 130, 140) })
}
