//! A weapon's tile on the loadout screen, with the button that grinds it.

use egui::{Align, Align2, Rect, vec2};
use voidbreaker_engine::content::{FireMode, Grind, Id, Mode, Rarity, Stats, Weapon};
use voidbreaker_engine::profile::{Offer, Ware};
use voidbreaker_engine::sim::WeaponSheet;
use voidbreaker_engine::world::Rules;

use super::Menu;
use crate::common::words;
use crate::game::screens::Glyph;
use crate::game::screens::lettering::{TextBlock, TextLine, paint_line};
use crate::game::theme;

/// The height of the tile above its foot, which holds the price or the grind button.
const BODY_HEIGHT: f32 = 174.0;

/// Names a weapon's rarity, element and special, as far as it has them.
pub fn traits(menu: Menu, weapon: &Weapon) -> String {
    let content = menu.content;
    let names = [
        (weapon.rarity == Rarity::Rare).then(|| "Rare".to_owned()),
        weapon.element.map(|id| content.elements[id].name.clone()),
        weapon.special.map(|id| format!("Special: {}", content.specials[id].name)),
    ];
    names.into_iter().flatten().collect::<Vec<_>>().join("  ·  ")
}

/// One weapon's tile. Returns the ware that was clicked: the weapon, or a level of its grind.
pub fn weapon_ui(menu: Menu, rect: Rect, mode: Id<Mode>, id: Id<Weapon>) -> Option<Ware> {
    let Menu { canvas, content, profile, .. } = menu;
    let (weapon, ware, scale) = (&content.weapons[id], Ware::Weapon(id), canvas.scale);
    let refusal = content.may_equip(profile.character(content, mode), id).err();
    let (colour, opacity) = match refusal {
        Some(_) => (theme::DIM, 0.4),
        None => (menu.ware_colour(ware, theme::colour(weapon.colour)), menu.ware_opacity(ware)),
    };
    let is_picked = profile.weapon(content, mode) == id;
    // A grind button has the foot of the tile to itself, so that a gamepad can step down to it.
    let is_usable = refusal.is_none() && profile.offer(content, ware) == Offer::Owned;
    let grind = weapon.grind.as_ref().filter(|_| is_usable);
    let at = |x: f32, y: f32| rect.left_top() + vec2(x, y) * scale;
    let foot = rect.with_min_y(at(0.0, BODY_HEIGHT + 5.0).y);
    let body = if grind.is_some() { rect.with_max_y(at(0.0, BODY_HEIGHT).y) } else { rect };
    let response = canvas.choice_tile(body, &weapon.name, colour, is_picked);

    Glyph::of_weapon(content, weapon).paint(&canvas.faded(opacity), at(45.0, 44.0), 35.0);
    let line = |x: f32, y: f32, text: &str, font, colour| {
        let width = rect.width() - (x + 7.0) * scale;
        paint_line(canvas, (at(x, y), Align2::LEFT_CENTER), width, text, font, colour)
    };
    let traits = traits(menu, weapon);
    let top = if traits.is_empty() { 34.0 } else { 25.0 };
    line(88.0, top, &weapon.name, theme::strong_font(19.0), colour);
    line(88.0, top + 22.0, &weapon.subtitle, theme::text_font(14.0), theme::DIM);
    line(88.0, top + 41.0, &traits, theme::text_font(13.0), theme::SHARD);
    let lines = [TextLine::new(&weapon.description, theme::TEXT)];
    let room = Rect::from_min_max(at(12.0, 92.0), at(rect.width() / scale - 10.0, 146.0));
    TextBlock { align: Align::Min, ..TextBlock::centred(&lines, 14.0) }.paint(canvas, room);
    let figures = figures(menu, mode, id);
    line(12.0, 158.0, &figures, theme::text_font(13.0), theme::DIM);
    let spoken = format!("{}. {} {figures}", weapon.subtitle, weapon.description);
    canvas.ui.accesskit_node_builder(response.id, |node| node.set_description(spoken));

    if let Some(refusal) = refusal {
        let (text, font) =
            (format!("For {}", refusal.wielders.join(" or ")), theme::strong_font(14.0));
        let place = (foot.center(), Align2::CENTER_CENTER);
        paint_line(canvas, place, 0.92 * foot.width(), &text, font, theme::DIM);
        canvas.announce(rect, &refusal.to_string());
    } else if let Some(grind) = grind {
        if grind_ui(menu, foot, id, grind) {
            return Some(Ware::Grind(id));
        }
    } else {
        if let Some(grind) = &weapon.grind {
            let most = words::number(weapon.damage_after_grind(grind.levels));
            line(
                12.0,
                176.0,
                &format!("Grinds up to {most} damage"),
                theme::text_font(13.0),
                theme::DIM,
            );
        }
        menu.paint_standing(foot.center(), ware, is_picked);
    }
    response.clicked().then_some(ware)
}

/// What a weapon deals with the grind that it has.
fn figures(menu: Menu, mode: Id<Mode>, id: Id<Weapon>) -> String {
    let Menu { content, profile, .. } = menu;
    let (weapon, rules) = (&content.weapons[id], Rules::of(content, &content.modes[mode]));
    let ground = profile.levels(content, Ware::Grind(id));
    let sheet = WeaponSheet::new(rules, weapon, &Stats::base(rules.book), ground);
    // An orbit's damage is a rate while a shard touches, and would be misread as one hit's.
    let per_hit = match weapon.fire {
        FireMode::Orbit(_) => String::new(),
        _ => format!("{} damage  ·  ", words::number(weapon.damage_after_grind(ground))),
    };
    format!("{per_hit}up to {:.1} DPS", sheet.damage_per_sec)
}

/// Shows the grind that a weapon has and what the next level gives, and returns whether that was
/// clicked.
fn grind_ui(menu: Menu, rect: Rect, id: Id<Weapon>, grind: &Grind) -> bool {
    let Menu { canvas, content, profile, .. } = menu;
    let (weapon, ware) = (&content.weapons[id], Ware::Grind(id));
    let ground = profile.levels(content, ware).min(grind.levels);
    let [now, next] =
        [ground, ground + 1].map(|levels| words::number(weapon.damage_after_grind(levels)));
    let gain = |price| format!("{now} → {next} damage for {}", words::price(price));
    let (offer, colour) = match profile.offer(content, ware) {
        Offer::Affordable(price) => (gain(price), theme::GOLD),
        Offer::TooDear(price) => (gain(price), theme::DIM),
        _ => ("Complete".to_owned(), theme::GOLD),
    };
    let response = canvas.tile(rect, &format!("Grind {}", weapon.name), colour);
    let line = |y: f32, text: &str, font, colour| {
        let place = (rect.center() + vec2(0.0, y * canvas.scale), Align2::CENTER_CENTER);
        paint_line(canvas, place, 0.94 * rect.width(), text, font, colour)
    };
    let standing = format!("Grind {ground} of {}", grind.levels);
    let covered = line(-9.0, &standing, theme::strong_font(14.0), colour)
        | line(10.0, &offer, theme::text_font(13.0), theme::TEXT);
    canvas.announce(covered, &format!("{standing}: {offer}"));
    response.clicked()
}
