//! The pause screen, with the build so far and what it comes to.

use egui::{Align2, Key, Rect};
use voidbreaker_engine::combat::DamageSource;
use voidbreaker_engine::content::{ProgressUnit, Stat, Tag};
use voidbreaker_engine::sim::{Sim, WeaponSheet};

use super::build_grid::{BuildEntry, paint_grid};
use super::build_lines::Contribution;
use super::{Canvas, Glyph, hud};
use crate::common::card_text::Phrasing;
use crate::common::words;
use crate::game::theme;

/// Shows the pause screen, and returns the action of a button that was clicked. Escape, and Enter
/// with no button lit, count as the first.
pub fn pause_ui<T: Copy>(canvas: &Canvas, sim: &Sim, buttons: &[(&str, T)]) -> Option<T> {
    canvas.dim();
    let is_dismissed =
        canvas.is_enter_unclaimed() || canvas.ui.input(|input| input.key_pressed(Key::Escape));
    let canvas = &canvas.entering(canvas.secs_shown("pause"));
    canvas.title(-275.0, "PAUSED", 68.0, theme::TEXT);
    let run = format!("{}  ·  {}", place_in_run(sim), words::loadout(sim));
    let (top, font) = (canvas.centre(0.0, -225.0), theme::text_font(18.0));
    canvas.paragraph(top, 1200.0 * canvas.scale, &run, font, theme::DIM);
    canvas.announce(canvas.rect_at(canvas.centre(0.0, -214.0), 1200.0, 22.0), &run);
    let arms = weapons(sim).into_iter().chain(tags(sim)).collect();
    build_ui(canvas, panel(canvas, -460.0, 280.0, "WEAPONS AND TAGS"), arms);
    build_ui(canvas, panel(canvas, 10.0, 628.0, "CARDS"), cards(sim));
    paint_ship(canvas, panel(canvas, 470.0, 260.0, "SHIP"), sim);
    canvas
        .button_row(245.0, buttons)
        .or(buttons.first().filter(|_| is_dismissed).map(|&(_, action)| action))
}

/// The mode, and how far the run has come in it.
fn place_in_run(sim: &Sim) -> String {
    // Before the first wave arrives, the count is zero.
    let (mode, wave) = (&sim.rules().mode.name, sim.summary().wave.max(1));
    match sim.rules().director().progress_unit() {
        Some(ProgressUnit::Wave) => format!("{mode}, wave {wave}"),
        Some(ProgressUnit::Lesson) => format!("{mode}, lesson {wave}"),
        Some(ProgressUnit::Minute) | None => format!("{mode} at {}", words::clock(sim.tick())),
    }
}

/// A part of the build, and what it does, which shows while the pointer is on it.
type Explained<'a> = (BuildEntry<'a>, String);

fn weapons(sim: &Sim) -> Vec<Explained<'_>> {
    let player = &sim.world().player;
    let lines = player.weapons.iter().map(|slot| {
        let row = &sim.content().weapons[slot.weapon];
        let sheet =
            WeaponSheet::new(sim.rules(), row, &slot.stats, player.loadout.grind_of(slot.weapon));
        let name = if row.levels.is_empty() {
            row.name.clone()
        } else {
            format!("{}, level {}", row.name, slot.levels + 1)
        };
        let figures = vec![format!("{:.1} DPS", sheet.damage_per_sec)];
        let rules = format!(
            "{} {}",
            row.description,
            Phrasing::in_run(sim.rules(), 0).rules(&[], &row.procs)
        );
        let glyph = Glyph::of_weapon(sim.content(), row);
        (BuildEntry { glyph, name, colour: glyph.colour, figures }, rules)
    });
    lines.collect()
}

/// Each tag held, with how near its next bonus is.
fn tags(sim: &Sim) -> impl Iterator<Item = Explained<'_>> {
    sim.world().player.build.tags.iter().map(|&(id, cards)| {
        let tag = &sim.content().tags[id];
        let figure = match tag.cards_for_next_bonus(cards) {
            Some(needed) => format!("{cards} of {needed} for a bonus"),
            None => words::count(cards as usize, "card"),
        };
        let (glyph, name) = (Glyph::of_tag(sim.content(), tag), tag.name.clone());
        (
            BuildEntry { glyph, name, colour: glyph.colour, figures: vec![figure] },
            set_bonuses(sim, tag),
        )
    })
}

fn set_bonuses(sim: &Sim, tag: &Tag) -> String {
    let phrasing = Phrasing::in_run(sim.rules(), 0);
    let bonuses = tag.bonuses.iter().map(|bonus| {
        format!("With {}: {}", bonus.cards, phrasing.rules(&bonus.effects, &bonus.procs))
    });
    Vec::from_iter(bonuses).join("   ")
}

fn cards(sim: &Sim) -> Vec<Explained<'_>> {
    let (content, phrasing) = (sim.content(), Phrasing::in_run(sim.rules(), 0));
    let lines = Contribution::all(sim).into_iter().filter_map(|part| {
        let rules = match part.source {
            DamageSource::Upgrade(id) => {
                let (card, is_stacked) =
                    (&content.upgrades[id], sim.world().player.stacks_of(id) > 1);
                let opening = if is_stacked { "Each stack: " } else { "" };
                format!("{opening}{}", phrasing.rules(&card.effects, &card.procs))
            }
            DamageSource::SetBonus(id) => set_bonuses(sim, &content.tags[id]),
            _ => return None,
        };
        let figures = part.damage_text().into_iter().chain(part.firings_text()).collect();
        Some((part.entry(sim, figures), rules))
    });
    lines.collect()
}

fn paint_ship(canvas: &Canvas, room: Rect, sim: &Sim) {
    let (health, stats) = (sim.world().player.health, &sim.world().player.stats);
    let percent = |stat| format!("{:.0}%", stats[stat] * 100.0);
    let lines = [
        ("Health", hud::shown_health(health).map(words::number).join(" of ")),
        ("Armour", words::number(stats[Stat::Armour])),
        ("Speed", words::number(stats[Stat::MoveSpeed])),
        ("Dash cooldown", format!("{} s", words::number(stats[Stat::DashCooldown]))),
        ("Damage", percent(Stat::DamageMultiplier)),
        ("Critical chance", percent(Stat::CritChance)),
        ("Critical damage", percent(Stat::CritMultiplier)),
        ("Kills", words::thousands(sim.summary().kills)),
        ("Time", words::clock(sim.tick())),
    ];
    let (room, pitch) = (room.shrink(6.0 * canvas.scale), room.height() / lines.len() as f32);
    for (row, (name, figure)) in lines.iter().enumerate() {
        let y = room.top() + pitch * (row as f32 + 0.3);
        let [left, right] = [room.left(), room.right()].map(|x| egui::pos2(x, y));
        let rect =
            canvas.text(left, Align2::LEFT_CENTER, name, theme::strong_font(16.0), theme::TEXT);
        canvas.text(right, Align2::RIGHT_CENTER, figure, theme::text_font(16.0), theme::DIM);
        canvas.announce(rect, &format!("{name}: {figure}"));
    }
}

/// Paints a panel with its title, and returns the room inside it.
fn panel(canvas: &Canvas, x: f32, width: f32, title: &str) -> Rect {
    let rect = canvas.rect_at(canvas.centre(x, 10.0), width, 380.0);
    canvas.frame(rect, egui::Id::unique("pause").with(title), theme::DIM, false);
    let at = canvas.centre(x, -155.0);
    canvas.text(at, Align2::CENTER_CENTER, title, theme::display_font(20.0), theme::ACCENT);
    rect.shrink(12.0 * canvas.scale).with_min_y(canvas.centre(x, -132.0).y)
}

fn build_ui(canvas: &Canvas, room: Rect, parts: Vec<Explained>) {
    if parts.is_empty() {
        let font = theme::text_font(17.0);
        canvas.text(room.center(), Align2::CENTER_CENTER, "None yet", font, theme::DIM);
    }
    let (entries, rules): (Vec<_>, Vec<_>) = parts.into_iter().unzip();
    let (cells, pointer) =
        (paint_grid(canvas, room, &entries), canvas.ui.input(|input| input.pointer.hover_pos()));
    if let Some(index) = pointer.and_then(|at| cells.iter().position(|cell| cell.contains(at))) {
        let (top, font) = (canvas.centre(0.0, 284.0), theme::text_font(17.0));
        canvas.paragraph(top, 1180.0 * canvas.scale, &rules[index], font, entries[index].colour);
    }
}
