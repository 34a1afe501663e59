//! The foot of the results in the game on its own: what was earned, what it buys, and the next goal.

use egui::{Align2, Color32, Pos2, Rect, vec2};
use voidbreaker_engine::content::{Content, Id, Loadout, Mode};
use voidbreaker_engine::figures::Stock;
use voidbreaker_engine::math::{TICKS_PER_SEC, Tick};
use voidbreaker_engine::profile::{Earnings, Profile, Unearned, Ware};
use voidbreaker_engine::sim::Sim;

use super::goals::{NextGoal, NextPurchase, shop_for};
use crate::common::card_text::{feat_prizes, feat_task};
use crate::common::words;
use crate::game::screens::canvas::row_offsets;
use crate::game::screens::lettering::paint_line;
use crate::game::screens::menu::{MenuPage, page_selling};
use crate::game::screens::{Canvas, Glyph, hud, icons};
use crate::game::theme;

const Y: f32 = 151.0;
const PITCH: f32 = 406.0;
const HEIGHT: f32 = 102.0;
const PICTURE_RADIUS: f32 = 37.0;

/// What the results need in order to lead on from a run. `T` is the caller's action.
pub struct Onward<'a, T> {
    /// The game's content, which a resumed run's own may differ from.
    pub content: &'a Content,
    /// The profile, with the run paid into it.
    pub profile: &'a Profile,
    /// The run's mode, if the content still has it.
    pub mode: Option<Id<Mode>>,
    pub earnings: &'a Result<Earnings, Unearned>,
    /// Makes the action that opens a menu.
    pub open: fn(MenuPage) -> T,
}

/// A picture beside three lines of text.
struct Panel<'a> {
    glyph: Glyph<'a>,
    /// Whether the picture is of something that the player has not met, and is only hinted at.
    is_veiled: bool,
    heading: &'static str,
    colour: Color32,
    title: String,
    detail: String,
    /// How far along the player is, from 0 to 1.
    share: Option<f32>,
    /// The menu that a click opens.
    page: Option<MenuPage>,
}

impl<'a, T> Onward<'a, T> {
    /// Shows the panels, and returns the action of one that was clicked.
    pub(super) fn ui(&self, canvas: &Canvas, sim: &Sim) -> Option<T> {
        let panels = [self.earned(), self.purchase(), self.feats_done().or_else(|| self.goal(sim))];
        let panels = Vec::from_iter(panels.into_iter().flatten());
        let mut opened = None;
        for (x, panel) in row_offsets(panels.len(), PITCH).zip(&panels) {
            let rect = canvas.rect_at(canvas.centre(x, Y), PITCH - 18.0, HEIGHT);
            opened = panel.ui(canvas, rect).or(opened);
        }
        opened.map(self.open)
    }

    fn earned(&self) -> Option<Panel<'a>> {
        let purse = format!("You have {}", words::purse(self.profile));
        let (title, news) = match self.earnings {
            Ok(earnings) => words::earnings(earnings),
            Err(reason) => (reason.to_string(), String::new()),
        };
        let has_shop = self.mode.is_some_and(|mode| self.shop(mode).is_some());
        if title.is_empty() && news.is_empty() && !has_shop {
            return None;
        }
        let title = if title.is_empty() { "No pay this time".into() } else { title };
        let detail = if news.is_empty() { purse } else { format!("{purse}\n{news}") };
        let glyph = Glyph::of_figure(self.content, Stock::Shard.figure(), theme::GOLD);
        Some(Panel::new(glyph, "EARNED", theme::GOLD, title, detail))
    }

    fn shop(&self, mode: Id<Mode>) -> Option<Id<Mode>> {
        shop_for(self.content, self.profile, mode)
    }

    fn purchase(&self) -> Option<Panel<'a>> {
        let (content, shop) = (self.content, self.shop(self.mode?)?);
        let purchase = NextPurchase::next(content, self.profile, shop)?;
        let level = self.profile.levels(content, purchase.ware) + 1;
        let of_weapon = |id| Glyph::of_weapon(content, &content.weapons[id]);
        let (glyph, title) = match purchase.ware {
            Ware::Weapon(id) => (of_weapon(id), content.weapons[id].name.clone()),
            Ware::Grind(id) => {
                (of_weapon(id), format!("{}, grind {level}", content.weapons[id].name))
            }
            Ware::Character(id) => {
                let row = &content.characters[id];
                (Glyph::of_character(content, row), row.name.clone())
            }
            Ware::ForgeLevel(id) => {
                let node = &content.forge[id];
                let glyph = Glyph::of_forge_node(content, node);
                (glyph, format!("{}, level {level}", node.name))
            }
        };
        let price = words::price(purchase.price);
        let (heading, colour, detail) = match purchase.alternatives {
            _ if !purchase.is_affordable() => (
                "SAVING FOR",
                theme::DIM,
                format!("{price}, with {} to go", words::price(purchase.shortfall)),
            ),
            0 => ("READY TO BUY", theme::GOOD, price),
            more => {
                let others = words::count(more, "other purchase");
                ("READY TO BUY", theme::GOOD, format!("{price}\n{others} in reach too"))
            }
        };
        Some(Panel {
            share: (!purchase.is_affordable()).then(|| purchase.share_saved()),
            page: Some(page_selling(content, shop, purchase.ware)),
            ..Panel::new(glyph, heading, colour, title, detail)
        })
    }

    /// The feats that the run completed, which take the place of the next goal.
    fn feats_done(&self) -> Option<Panel<'a>> {
        let feats = &self.earnings.as_ref().ok()?.feats;
        let first = &self.content.feats[*feats.first()?];
        let heading = if feats.len() == 1 { "FEAT DONE" } else { "FEATS DONE" };
        let title = match feats.len() - 1 {
            0 => first.name.clone(),
            more => format!("{}, and {more} more", first.name),
        };
        let all = feats.iter().map(|&id| feat_prizes(&self.content.feats[id], self.content));
        let prizes = all.filter(|names| !names.is_empty()).map(|names| format!("Opens {names}"));
        let detail = Vec::from_iter(prizes).join("\n");
        let glyph = Glyph::of_feat(self.content, first);
        let page = Some(MenuPage::Feats { page: usize::MAX });
        Some(Panel { page, ..Panel::new(glyph, heading, theme::GOLD, title, detail) })
    }

    fn goal(&self, sim: &Sim) -> Option<Panel<'a>> {
        let (content, profile, id) = (self.content, self.profile, self.mode?);
        let mode = &content.modes[id];
        let emblem = |mode: &Mode| {
            Glyph::of_figure(content, Stock::Emblem.unless(mode.figure, content), theme::ACCENT)
        };
        let panel =
            |glyph, title, detail| Panel::new(glyph, "NEXT GOAL", theme::ACCENT, title, detail);
        let mut unlocked = content.modes.iter().filter(|(_, other)| other.unlocked_by == Some(id));
        let prize =
            unlocked.next().map(|(_, other)| format!("Winning {} opens {}", mode.name, other.name));
        Some(match NextGoal::next(content, profile, id, &sim.summary())? {
            NextGoal::Boss { enemy, due } => {
                let (row, is_met) =
                    (&content.enemies[enemy], profile.enemies_met(content).contains(&enemy));
                let name = if is_met { &row.name } else { "a new boss" };
                let (title, when) = if content.directors[mode.director].is_timed() {
                    let ticks = (due * 60.0 * f64::from(TICKS_PER_SEC)).round() as Tick;
                    (format!("Reach {name}"), format!("It comes at {}", words::clock(ticks)))
                } else {
                    (format!("Beat {name}"), format!("It waits at wave {due}"))
                };
                let detail = Vec::from_iter([when].into_iter().chain(prize)).join("\n");
                let colour = if is_met { theme::colour(row.colour) } else { theme::DIM };
                let glyph = Glyph::of_figure(content, row.figure_in(content), colour);
                Panel { is_veiled: !is_met, ..panel(glyph, title, detail) }
            }
            NextGoal::Win => {
                let verb =
                    if content.directors[mode.director].is_scored() { "Win" } else { "Finish" };
                let detail = prize.unwrap_or_else(|| mode.description.clone());
                panel(emblem(mode), format!("{verb} {}", mode.name), detail)
            }
            NextGoal::Feat(id) => {
                let feat = &content.feats[id];
                Panel {
                    share: Some(profile.feat_share(content, id) as f32),
                    page: Some(MenuPage::Feats { page: 0 }),
                    ..panel(
                        Glyph::of_feat(content, feat),
                        feat.name.clone(),
                        feat_task(feat, content),
                    )
                }
            }
            NextGoal::OtherMode(other_id) => {
                let other = &content.modes[other_id];
                let (verb, detail) = match profile.record(content, other_id).runs {
                    0 if other.unlocked_by.is_some() => ("Play", "It is open now"),
                    0 => ("Play", "You have not tried it yet"),
                    _ => ("Win", "You have not won it yet"),
                };
                let page = matches!(other.loadout, Loadout::Chosen)
                    .then_some(MenuPage::Loadout { mode: other_id, weapon_page: None });
                let title = format!("{verb} {}", other.name);
                Panel { page, ..panel(emblem(other), title, detail.into()) }
            }
            NextGoal::Score(best) => {
                let title = format!("Beat {} points", words::thousands(best));
                panel(emblem(mode), title, format!("That is your best in {}", mode.name))
            }
        })
    }
}

impl<'a> Panel<'a> {
    fn new(
        glyph: Glyph<'a>,
        heading: &'static str,
        colour: Color32,
        title: String,
        detail: String,
    ) -> Self {
        Self { glyph, is_veiled: false, heading, colour, title, detail, share: None, page: None }
    }

    /// Shows the panel, and returns its page if it was clicked.
    fn ui(&self, canvas: &Canvas, rect: Rect) -> Option<MenuPage> {
        let at = |x: f32, y: f32| -> Pos2 { rect.left_top() + vec2(x, y) * canvas.scale };
        let name = format!("{}: {}", words::capitalised(&self.heading.to_lowercase()), self.title);
        let is_clicked = if self.page.is_some() {
            let is_clicked = canvas.tile(rect, &name, self.colour).clicked();
            let tip = rect.right_center() - vec2(12.0 * canvas.scale, 0.0);
            let chevron = [vec2(-7.0, -9.0), vec2(0.0, 0.0), vec2(-7.0, 9.0)];
            let points = chevron.map(|offset| tip + offset * canvas.scale);
            canvas.painter.line(points.into(), egui::Stroke::new(2.5 * canvas.scale, self.colour));
            is_clicked
        } else {
            let fill = theme::SUNKEN.lerp_to_gamma(self.colour, 0.08);
            canvas.painter.rect_filled(rect, 8.0 * canvas.scale, fill);
            canvas.announce(rect, &name);
            false
        };

        let middle = at(52.0, HEIGHT / 2.0);
        if self.is_veiled {
            let (figure, colour) = (self.glyph.figure, self.glyph.colour);
            icons::paint_figure(&canvas.faded(0.25), middle, PICTURE_RADIUS, figure, colour);
            canvas.text(middle, Align2::CENTER_CENTER, "?", theme::display_font(40.0), theme::TEXT);
        } else {
            self.glyph.paint(canvas, middle, PICTURE_RADIUS);
        }
        let width = rect.width() - 128.0 * canvas.scale;
        let line = |y: f32, text: &str, font, colour| {
            paint_line(canvas, (at(104.0, y), Align2::LEFT_CENTER), width, text, font, colour)
        };
        line(17.0, self.heading, theme::strong_font(12.0), self.colour);
        line(40.0, &self.title, theme::display_font(23.0), theme::TEXT);
        for (y, text) in [66.0, 85.0].into_iter().zip(self.detail.lines()) {
            canvas.announce(line(y, text, theme::text_font(14.0), theme::DIM), text);
        }
        if let Some(share) = self.share {
            let bar = Rect::from_min_size(at(104.0, 81.0), vec2(width, 8.0 * canvas.scale));
            hud::meter(canvas, bar, share, theme::GOLD);
        }
        self.page.filter(|_| is_clicked)
    }
}
