//! The weapons of the loadout screen: a page at a time, with a search once there are many.

use egui::{Align2, Area, Color32, Rect, Role, TextEdit, vec2};
use voidbreaker_engine::content::{FireMode, Id, Mode, Rarity, Stats, Weapon};
use voidbreaker_engine::profile::{Offer, Ware};
use voidbreaker_engine::sim::WeaponSheet;
use voidbreaker_engine::world::Rules;

use super::Menu;
use crate::common::words;
use crate::game::screens::icons;
use crate::game::{theme, widgets};

/// With more pages than this there is a search.
const PAGES_WITHOUT_SEARCH: usize = 2;

/// The page of weapons on show.
pub struct WeaponShelf {
    pub shown: Vec<Id<Weapon>>,
    page: usize,
    pages: usize,
}

impl WeaponShelf {
    /// Shows the search if there is one, and keeps the weapons that match it.
    pub fn new(menu: Menu, mode: Id<Mode>, per_page: usize, page: Option<usize>) -> Self {
        let content = menu.content;
        let all = Vec::from_iter(content.modes[mode].starting_weapons(content));
        let has_search = all.len() > PAGES_WITHOUT_SEARCH * per_page;
        let search = if has_search { search_ui(menu).to_lowercase() } else { String::new() };
        let matches = |&id: &Id<Weapon>| {
            let weapon = &content.weapons[id];
            let text = format!("{} {} {}", weapon.name, weapon.subtitle, traits(menu, weapon))
                .to_lowercase();
            search.split_whitespace().all(|word| text.contains(word))
        };
        let matching: Vec<_> = all.iter().copied().filter(matches).collect();
        let picked = menu.profile.weapon(content, mode);
        let page_of_picked = matching.iter().position(|&id| id == picked).unwrap_or(0) / per_page;
        let pages = matching.len().div_ceil(per_page);
        let page = page.unwrap_or(page_of_picked).min(pages.saturating_sub(1));
        Self {
            shown: matching.into_iter().skip(page * per_page).take(per_page).collect(),
            page,
            pages,
        }
    }

    /// Shows the buttons that turn the page, and returns the page that was asked for.
    pub fn pager_ui(&self, menu: Menu) -> Option<usize> {
        let canvas = menu.canvas;
        let (text, at) = match self.pages {
            0 => ("No weapon matches.".to_owned(), canvas.centre(0.0, -150.0)),
            1 => return None,
            pages => (format!("Page {} of {pages}", self.page + 1), canvas.centre(365.0, 300.0)),
        };
        canvas.announce(
            canvas.text(at, Align2::CENTER_CENTER, &text, theme::text_font(15.0), theme::DIM),
            &text,
        );
        let earlier =
            self.page > 0 && canvas.small_button(235.0, 300.0, 140.0, "Earlier weapons").clicked();
        let later = self.page + 1 < self.pages
            && canvas.small_button(495.0, 300.0, 140.0, "More weapons").clicked();
        (earlier || later).then(|| if later { self.page + 1 } else { self.page - 1 })
    }
}

fn search_ui(menu: Menu) -> String {
    let (canvas, id) = (menu.canvas, egui::Id::unique("weapon search"));
    let mut text: String = canvas.ui.data(|data| data.get_temp(id)).unwrap_or_default();
    Area::new(id).fixed_pos(canvas.centre(-604.0, 286.0)).show(canvas.ui.ctx(), |ui| {
        let field = TextEdit::singleline(&mut text).hint_text("Search by name, element or rarity");
        let field =
            field.font(canvas.scaled(theme::text_font(17.0))).desired_width(400.0 * canvas.scale);
        widgets::named(ui.add(field), Role::TextInput, "Search weapons");
    });
    canvas.ui.data_mut(|data| data.insert_temp(id, text.clone()));
    text
}

/// Names a weapon's rarity, element and special, as far as it has them.
fn traits(menu: Menu, weapon: &Weapon) -> String {
    let content = menu.content;
    let names = [
        (weapon.rarity == Rarity::Rare).then_some("Rare"),
        weapon.element.map(|id| content.elements[id].name.as_str()),
        weapon.special.map(|id| content.specials[id].name.as_str()),
    ];
    names.into_iter().flatten().collect::<Vec<_>>().join("  ·  ")
}

/// One weapon's tile. Returns the ware that was clicked: the weapon, or a level of its grind.
pub fn weapon_ui(menu: Menu, rect: Rect, mode: Id<Mode>, id: Id<Weapon>) -> Option<Ware> {
    let Menu { canvas, content, profile, .. } = menu;
    let (weapon, ware) = (&content.weapons[id], Ware::Weapon(id));
    let refusal = content.may_equip(profile.character(content, mode), id).err();
    let colour = if refusal.is_some() {
        theme::DIM
    } else {
        ware_colour(menu, ware, theme::colour(weapon.colour))
    };
    let is_picked = profile.weapon(content, mode) == id;
    // A grind button has the foot of the tile to itself, so that a gamepad can step down to it.
    let is_grindable =
        refusal.is_none() && weapon.grind.is_some() && profile.offer(content, ware) == Offer::Owned;
    let body = if is_grindable { rect.with_max_y(rect.top() + 218.0 * canvas.scale) } else { rect };
    let mut clicked =
        canvas.choice_tile(body, &weapon.name, colour, is_picked).clicked().then_some(ware);

    let (below_top, width) =
        (|y: f32| rect.center_top() + vec2(0.0, y * canvas.scale), rect.width() * 0.9);
    let line = |y: f32, text: &str, font, colour| {
        canvas.paragraph(below_top(y), width, text, font, colour)
    };
    icons::paint_figure(canvas, below_top(38.0), 27.0, weapon.figure_in(content), colour);
    line(68.0, &weapon.name, theme::strong_font(20.0), colour);
    line(94.0, &weapon.subtitle, theme::text_font(15.0), theme::DIM);
    line(118.0, &weapon.description, theme::text_font(14.0), theme::TEXT);

    let (rules, ground) =
        (Rules::of(content, &content.modes[mode]), profile.levels(content, Ware::Grind(id)));
    let sheet = WeaponSheet::new(rules, weapon, &Stats::base(rules.book), ground);
    // An orbit's damage is a rate while a shard touches, and would be misread as one hit's.
    let per_hit = match weapon.fire {
        FireMode::Orbit(_) => String::new(),
        _ => format!("{} damage  ·  ", words::number(weapon.damage_after_grind(ground))),
    };
    let figures = format!("{per_hit}up to {:.1} DPS", sheet.damage_per_sec);
    line(178.0, &figures, theme::text_font(13.0), theme::DIM);
    line(196.0, &traits(menu, weapon), theme::text_font(13.0), theme::SHARD);

    match (refusal, &weapon.grind) {
        (Some(refusal), _) => {
            line(
                220.0,
                &format!("For {}", refusal.wielders.join(" or ")),
                theme::strong_font(14.0),
                theme::DIM,
            );
            canvas.announce(rect, &refusal.to_string());
        }
        (None, Some(grind)) if is_grindable => {
            let (price, colour) = match profile.offer(content, Ware::Grind(id)) {
                Offer::Owned => ("complete".to_owned(), theme::GOLD),
                Offer::Affordable(price) => (words::price(price), theme::GOLD),
                Offer::TooDear(price) => (words::price(price), theme::DIM),
            };
            let button = rect.with_min_y(body.bottom() + 6.0 * canvas.scale);
            if canvas.tile(button, &format!("Grind {}", weapon.name), colour).clicked() {
                clicked = Some(Ware::Grind(id));
            }
            let label = format!("Grind {ground} of {}: {price}", grind.levels);
            canvas.text(
                button.center(),
                Align2::CENTER_CENTER,
                &label,
                theme::strong_font(14.0),
                colour,
            );
        }
        (None, _) => menu.paint_price(below_top(238.0), ware),
    }
    clicked
}

/// A ware's colour, dulled while the player cannot afford it.
pub(super) fn ware_colour(menu: Menu, ware: Ware, colour: Color32) -> Color32 {
    let is_locked = matches!(menu.profile.offer(menu.content, ware), Offer::TooDear(_));
    if is_locked { colour.lerp_to_gamma(theme::HOVERED, 0.6) } else { colour }
}
