//! The screen before a run, on which the weapon, the character, the step of the ladder and the
//! modifiers are picked.

use egui::{Align, Align2, Rect, vec2};
use voidbreaker_engine::content::{Content, Holder, Id, Mode, Weapon};
use voidbreaker_engine::profile::Ware;

use super::shelf::WeaponShelf;
use super::{Menu, MenuPage, MenuRequest, crew, ladder, modifiers, weapon_tile};
use crate::common::words;
use crate::game::screens::Canvas;
use crate::game::screens::canvas::row_offsets;
use crate::game::screens::lettering::{TextBlock, TextLine, paint_line};
use crate::game::theme;

const ROW_WIDTH: f32 = 1220.0;
const TILE_GAP: f32 = 12.0;

/// The top and the height of each row of tiles.
const WEAPON_ROWS: [(f32, f32); 2] = [(-260.0, 226.0), (-22.0, 226.0)];
const CHARACTER_ROW: (f32, f32) = (0.0, 126.0);
const LADDER_ROW: (f32, f32) = (134.0, 38.0);
const MODIFIER_ROW: (f32, f32) = (202.0, 70.0);

/// Shows a mode's loadout, with its shelf turned to `weapon_page`.
pub fn loadout_ui(
    menu: Menu,
    mode_id: Id<Mode>,
    weapon_page: Option<usize>,
) -> Option<MenuRequest> {
    let Menu { canvas, content, .. } = menu;
    let mode = &content.modes[mode_id];
    let start = MenuRequest::Start(mode_id);
    let entered = canvas.is_enter_unclaimed().then_some(start);
    let mut request = menu.header_ui(&mode.name.to_uppercase());
    let tiles = |count: usize, (top, height): (f32, f32), widest: f32| {
        let pitch = (ROW_WIDTH / count as f32).min(widest);
        row_offsets(count, pitch).map(move |x| {
            canvas.rect_at(canvas.centre(x, top + height / 2.0), pitch - TILE_GAP, height)
        })
    };

    let (rows, per_row) = shelf_shape(mode);
    let shelf = WeaponShelf::new(menu, mode_id, rows * per_row, weapon_page);
    paint_heading(canvas, WEAPON_ROWS[0], "WEAPON", &weapons_explanation(content, mode, &shelf));
    for (place, row) in WEAPON_ROWS.into_iter().zip(shelf.shown.chunks(per_row)) {
        for (rect, &id) in tiles(row.len(), place, ROW_WIDTH / per_row as f32).zip(row) {
            request = weapon_tile::weapon_ui(menu, rect, mode_id, id)
                .map(|ware| MenuRequest::Take(mode_id, ware))
                .or(request);
            ladder::paint_best_win(menu, rect, mode_id, Holder::Weapon(id));
        }
    }
    if !mode.characters.is_empty() {
        let explanation = "Who flies the ship. Their strengths and weaknesses last the whole run.";
        paint_heading(canvas, CHARACTER_ROW, "CHARACTER", explanation);
    }
    let whole = |(top, height): (f32, f32)| {
        canvas.rect_at(canvas.centre(0.0, top + height / 2.0), ROW_WIDTH - TILE_GAP, height)
    };
    if let Some(id) = crew::crew_ui(menu, whole(CHARACTER_ROW), mode_id) {
        request = Some(MenuRequest::Take(mode_id, Ware::Character(id)));
    }
    // A second row of weapons takes the ladder's place, and leaves it the modifiers'.
    let ladder_row = if rows == 1 { LADDER_ROW } else { (MODIFIER_ROW.0 + 20.0, LADDER_ROW.1) };
    if let Some(step) = ladder::ladder_ui(menu, whole(ladder_row), mode_id) {
        request = Some(MenuRequest::PickStep(mode_id, step));
    }
    if !mode.modifiers.is_empty() {
        paint_heading(canvas, MODIFIER_ROW, "MODIFIERS", &modifiers::explanation(menu, mode_id));
    }
    for (rect, &id) in tiles(mode.modifiers.len(), MODIFIER_ROW, 244.0).zip(&mode.modifiers) {
        if modifiers::modifier_ui(menu, rect, mode_id, id) {
            request = Some(MenuRequest::ToggleModifier(id));
        }
    }
    paint_currency_note(menu, mode);
    let turned = shelf.pager_ui(menu).map(|page| {
        MenuRequest::Show(MenuPage::Loadout { mode: mode_id, weapon_page: Some(page) })
    });
    canvas.button_row(312.0, &[("Start", start)]).or(entered).or(turned).or(request)
}

/// The menu on which a mode sells a ware.
pub fn page_selling(content: &Content, mode: Id<Mode>, ware: Ware) -> MenuPage {
    let weapon_page = match ware {
        Ware::ForgeLevel(_) => return MenuPage::Forge { mode },
        Ware::Character(_) => None,
        Ware::Weapon(weapon) | Ware::Grind(weapon) => {
            let (rows, per_row) = shelf_shape(&content.modes[mode]);
            let place = content.modes[mode].starting_weapons(content).position(|id| id == weapon);
            place.map(|place| place / (rows * per_row))
        }
    };
    MenuPage::Loadout { mode, weapon_page }
}

/// The rows of a page of weapons, and the weapons in each. With nothing else to pick, there is room
/// for a second row.
fn shelf_shape(mode: &Mode) -> (usize, usize) {
    if mode.characters.is_empty() && mode.modifiers.is_empty() { (2, 4) } else { (1, 5) }
}

/// Paints a section's name and a line about it, over its row of tiles.
fn paint_heading(canvas: &Canvas, (top, _): (f32, f32), name: &str, explanation: &str) {
    let [left, right] =
        [-1.0, 1.0].map(|side| canvas.centre(side * (ROW_WIDTH - TILE_GAP) / 2.0, top - 15.0));
    let taken =
        canvas.text(left, Align2::LEFT_CENTER, name, theme::display_font(17.0), theme::ACCENT);
    let at = taken.right_center() + vec2(14.0 * canvas.scale, 0.0);
    let (place, font) = ((at, Align2::LEFT_CENTER), theme::text_font(14.0));
    let line = paint_line(canvas, place, right.x - at.x, explanation, font, theme::DIM);
    canvas.announce(taken | line, &format!("{name}: {explanation}"));
}

fn weapons_explanation(content: &Content, mode: &Mode, shelf: &WeaponShelf) -> String {
    let any_shown =
        |test: fn(&Weapon) -> bool| shelf.shown.iter().any(|&id| test(&content.weapons[id]));
    let sentences = [
        Some(match mode.weapon_slots {
            1 => "You carry one for the whole run.".into(),
            slots => format!("You start with one, and can carry {slots}."),
        }),
        any_shown(|weapon| weapon.cost_cores > 0).then(|| "A locked one is bought once.".into()),
        any_shown(|weapon| weapon.grind.is_some()).then(|| {
            "Grind sharpens a weapon that you own: each level adds damage, for good.".into()
        }),
    ];
    Vec::<String>::from_iter(sentences.into_iter().flatten()).join(" ")
}

/// Says how the mode's currency is earned and what it is for.
fn paint_currency_note(menu: Menu, mode: &Mode) {
    let Menu { canvas, content, .. } = menu;
    let mut levels = mode.forge.iter().flat_map(|&node| &content.forge[node].levels);
    let note = match &mode.cores {
        Some(rates) => format!(
            "Void Cores buy what is locked here{}. Won or lost, a run earns 1 for every {} points, \
             {} for each boss and 1 for {}.",
            if mode.shop.is_empty() {
                String::new()
            } else {
                format!(", and levels in the {}", mode.shop)
            },
            words::thousands(rates.score_per_core.into()),
            rates.per_boss,
            match rates.waves_per_core {
                1 => "each wave".to_owned(),
                waves => format!("every {waves} waves"),
            },
        ),
        None if !mode.shop.is_empty() && levels.any(|level| level.cost_gold > 0) => format!(
            "Won or lost, you keep the gold that a run earns. It buys lasting levels in the {}.",
            mode.shop
        ),
        None => return,
    };
    let room = Rect::from_min_max(canvas.centre(-604.0, 288.0), canvas.centre(-130.0, 346.0));
    let lines = [TextLine::new(&note, theme::DIM)];
    TextBlock { align: Align::Min, ..TextBlock::centred(&lines, 13.5) }.paint(canvas, room);
    canvas.announce(room, &note);
}
