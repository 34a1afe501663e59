//! The screen before a run, on which the weapon, the character and the modifiers are picked.

use egui::{Align2, Rect, Vec2, vec2};
use voidbreaker_engine::content::{Character, Id, Mode, Modifier};
use voidbreaker_engine::profile::Ware;

use super::shelf::{self, WeaponShelf, ware_colour};
use super::{Menu, MenuPage, MenuRequest};
use crate::common::words;
use crate::game::screens::canvas::row_offsets;
use crate::game::theme;

const ROW_WIDTH: f32 = 1220.0;

pub fn loadout_ui(
    menu: Menu,
    mode_id: Id<Mode>,
    weapon_page: Option<usize>,
) -> Option<MenuRequest> {
    let Menu { canvas, content, profile, .. } = menu;
    let mode = &content.modes[mode_id];
    let start = MenuRequest::Start(mode_id);
    let entered = canvas.is_enter_unclaimed().then_some(start);
    let mut request = menu.header_ui(&mode.name.to_uppercase());
    let tiles = |count: usize, y: f32, height: f32, widest: f32| {
        let pitch = (ROW_WIDTH / count as f32).min(widest);
        row_offsets(count, pitch)
            .map(move |x| canvas.rect_at(canvas.centre(x, y), pitch - 12.0, height))
    };

    // With nothing else to pick, there is room for a second row of weapons.
    let (rows, per_row) =
        if mode.characters.is_empty() && mode.modifiers.is_empty() { (2, 4) } else { (1, 5) };
    let shelf = WeaponShelf::new(menu, mode_id, rows * per_row, weapon_page);
    for (y, row) in [-150.0, 124.0].into_iter().zip(shelf.shown.chunks(per_row)) {
        for (rect, &id) in tiles(row.len(), y, 262.0, ROW_WIDTH / per_row as f32).zip(row) {
            request = shelf::weapon_ui(menu, rect, mode_id, id)
                .map(|ware| MenuRequest::Take(mode_id, ware))
                .or(request);
        }
    }
    for (rect, &id) in tiles(mode.characters.len(), 78.0, 170.0, 305.0).zip(&mode.characters) {
        if character_ui(menu, rect, id, profile.character(content, mode_id) == Some(id)) {
            request = Some(MenuRequest::Take(mode_id, Ware::Character(id)));
        }
    }
    for (rect, &id) in tiles(mode.modifiers.len(), 217.0, 84.0, 244.0).zip(&mode.modifiers) {
        if modifier_ui(menu, rect, id, would_pay(menu, mode_id, id)) {
            request = Some(MenuRequest::ToggleModifier(id));
        }
    }
    let turned = shelf.pager_ui(menu).map(|page| {
        MenuRequest::Show(MenuPage::Loadout { mode: mode_id, weapon_page: Some(page) })
    });
    canvas.button_row(300.0, &[("Start", start)]).or(entered).or(turned).or(request)
}

fn character_ui(menu: Menu, rect: Rect, id: Id<Character>, is_picked: bool) -> bool {
    let (canvas, character) = (menu.canvas, &menu.content.characters[id]);
    let colour = ware_colour(menu, Ware::Character(id), theme::colour(character.colour));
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
    menu.paint_rules(below_top(57.0), width, &character.effects, &character.procs, 13.0);
    menu.paint_price(below_top(152.0), Ware::Character(id));
    response.clicked()
}

/// Whether a modifier would earn its bonus, with everything else that is picked.
fn would_pay(menu: Menu, mode: Id<Mode>, id: Id<Modifier>) -> bool {
    let mut setup = menu.profile.setup(menu.content, mode, menu.today);
    if !menu.profile.has_modifier(menu.content, id) {
        setup.modifiers.push(menu.content.modifiers.key(id).reference());
    }
    setup.paying_modifiers(menu.content).is_ok_and(|paying| paying.contains(&id))
}

fn modifier_ui(menu: Menu, rect: Rect, id: Id<Modifier>, pays: bool) -> bool {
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
    let (bonus, bonus_colour) = match pays {
        true => (format!("+{}% cores", words::number(modifier.core_bonus * 100.0)), theme::GOLD),
        false => ("no bonus".to_owned(), theme::DIM),
    };
    canvas.text(
        corner(Align2::RIGHT_TOP, -12.0),
        Align2::RIGHT_TOP,
        &bonus,
        theme::text_font(14.0),
        bonus_colour,
    );
    menu.paint_rules(
        rect.center_top() + vec2(0.0, 38.0 * canvas.scale),
        rect.width() * 0.92,
        &modifier.effects,
        &modifier.procs,
        13.0,
    );
    response.clicked()
}
