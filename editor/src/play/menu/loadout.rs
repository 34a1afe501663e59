//! The picker: weapon, character and modifiers.

use egui::{Align2, Color32, Rect, Vec2, vec2};
use voidbreaker_engine::content::{Character, Id, Mode, Modifier, Weapon};
use voidbreaker_engine::profile::{Offer, Ware};

use super::{Menu, Page, Request, icons};
use crate::play::canvas::row_offsets;
use crate::{theme, words};

const WEAPONS_PER_PAGE: usize = 5;
const ROW_WIDTH: f32 = 1220.0;

pub fn loadout_ui(menu: Menu, mode_id: Id<Mode>, weapon_page: usize) -> Option<Request> {
    let Menu { canvas, content, profile, .. } = menu;
    let mode = &content.modes[mode_id];
    let mut request = menu.header_ui(&mode.name.to_uppercase());
    let tiles = |count: usize, y: f32, height: f32, widest: f32| {
        let pitch = (ROW_WIDTH / count as f32).min(widest);
        row_offsets(count, pitch)
            .map(move |x| canvas.rect_at(canvas.centre(x, y), pitch - 12.0, height))
    };

    let pages: Vec<_> = mode.weapons.chunks(WEAPONS_PER_PAGE).collect();
    for (rect, &id) in tiles(pages[weapon_page].len(), -150.0, 262.0, 244.0).zip(pages[weapon_page])
    {
        if weapon_ui(menu, rect, id, profile.weapon(content, mode) == id) {
            request = Some(Request::Take(Ware::Weapon(id)));
        }
    }
    for (rect, &id) in tiles(mode.characters.len(), 78.0, 170.0, 305.0).zip(&mode.characters) {
        if character_ui(menu, rect, id, profile.character(content, mode) == Some(id)) {
            request = Some(Request::Take(Ware::Character(id)));
        }
    }
    for (rect, &id) in tiles(mode.modifiers.len(), 217.0, 84.0, 244.0).zip(&mode.modifiers) {
        if modifier_ui(menu, rect, id) {
            request = Some(Request::ToggleModifier(id));
        }
    }

    let page = |weapon_page| Request::Show(Page::Loadout { mode: mode_id, weapon_page });
    let buttons = [
        weapon_page.checked_sub(1).map(|earlier| ("Earlier weapons", page(earlier))),
        Some(("Start", Request::Start(mode_id))),
        (weapon_page + 1 < pages.len()).then(|| ("More weapons", page(weapon_page + 1))),
    ];
    canvas.button_row(300.0, &buttons.into_iter().flatten().collect::<Vec<_>>()).or(request)
}

fn shade(menu: Menu, ware: Ware, colour: Color32) -> Color32 {
    let is_locked = matches!(menu.profile.offer(menu.content, ware), Offer::TooDear(_));
    if is_locked { colour.lerp_to_gamma(theme::HOVERED, 0.6) } else { colour }
}

fn weapon_ui(menu: Menu, rect: Rect, id: Id<Weapon>, is_picked: bool) -> bool {
    let (canvas, weapon) = (menu.canvas, &menu.content.weapons[id]);
    let colour = shade(menu, Ware::Weapon(id), theme::colour(weapon.colour));
    let response = canvas.choice_tile(rect, &weapon.name, colour, is_picked);
    let (below_top, width) =
        (|y: f32| rect.center_top() + vec2(0.0, y * canvas.scale), rect.width() * 0.88);
    icons::paint_weapon(canvas, below_top(44.0), &weapon.fire, colour);
    canvas.paragraph(below_top(80.0), width, &weapon.name, theme::strong_font(20.0), colour);
    canvas.paragraph(below_top(106.0), width, &weapon.subtitle, theme::text_font(15.0), theme::DIM);
    canvas.paragraph(
        below_top(134.0),
        width,
        &weapon.description,
        theme::text_font(14.0),
        theme::TEXT,
    );

    let damage = match weapon.fire.projectiles() {
        1 => words::number(weapon.damage),
        pellets => format!("{pellets} × {}", words::number(weapon.damage)),
    };
    let figures = format!("{damage} damage, {:.1} shots a second", 1.0 / weapon.interval_secs);
    canvas.paragraph(below_top(196.0), width, &figures, theme::text_font(13.0), theme::DIM);
    menu.paint_price(below_top(238.0), Ware::Weapon(id));
    response.clicked()
}

fn character_ui(menu: Menu, rect: Rect, id: Id<Character>, is_picked: bool) -> bool {
    let (canvas, character) = (menu.canvas, &menu.content.characters[id]);
    let colour = shade(menu, Ware::Character(id), theme::colour(character.colour));
    let response = canvas.choice_tile(rect, &character.name, colour, is_picked);
    let (below_top, width) =
        (|y: f32| rect.center_top() + vec2(0.0, y * canvas.scale), rect.width() * 0.9);
    canvas.paragraph(below_top(9.0), width, &character.name, theme::strong_font(19.0), colour);
    canvas.paragraph(
        below_top(34.0),
        width,
        &character.description,
        theme::text_font(14.0),
        theme::TEXT,
    );
    menu.paint_effects(below_top(57.0), width, &character.effects, 13.0);
    menu.paint_price(below_top(152.0), Ware::Character(id));
    response.clicked()
}

fn modifier_ui(menu: Menu, rect: Rect, id: Id<Modifier>) -> bool {
    let (canvas, modifier) = (menu.canvas, &menu.content.modifiers[id]);
    let is_on = menu.profile.has_modifier(menu.content, id);
    let response = canvas.choice_tile(
        rect,
        &modifier.name,
        if is_on { theme::GOLD } else { theme::DIM },
        is_on,
    );
    let corner =
        |align: Align2, x: f32| align.pos_in_rect(&rect) + Vec2::new(x, 10.0) * canvas.scale;
    canvas.text(
        corner(Align2::LEFT_TOP, 12.0),
        Align2::LEFT_TOP,
        &modifier.name,
        theme::strong_font(16.0),
        theme::TEXT,
    );
    let bonus = format!("+{}% cores", words::number(modifier.core_bonus * 100.0));
    canvas.text(
        corner(Align2::RIGHT_TOP, -12.0),
        Align2::RIGHT_TOP,
        &bonus,
        theme::text_font(14.0),
        theme::GOLD,
    );
    menu.paint_effects(
        rect.center_top() + vec2(0.0, 38.0 * canvas.scale),
        rect.width() * 0.92,
        &modifier.effects,
        13.0,
    );
    response.clicked()
}
