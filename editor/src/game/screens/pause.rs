//! The pause screen, with the build so far and what it comes to.

use egui::{Align2, Color32, Key};
use voidbreaker_engine::combat::DamageSource;
use voidbreaker_engine::content::{Stat, Tag};
use voidbreaker_engine::sim::{Sim, WeaponSheet};

use super::Canvas;
use super::build_lines::Contribution;
use crate::common::card_text::Phrasing;
use crate::common::words;
use crate::game::theme;

const ROWS: usize = 9;

/// Shows the pause screen, and returns the action of a button that was clicked. Escape, and Enter
/// with no button lit, count as the first.
pub fn pause_ui<T: Copy>(canvas: &Canvas, sim: &Sim, buttons: &[(&str, T)]) -> Option<T> {
    canvas.dim();
    let is_dismissed =
        canvas.is_enter_unclaimed() || canvas.ui.input(|input| input.key_pressed(Key::Escape));
    let canvas = &canvas.entering(canvas.secs_shown("pause"));
    canvas.title(-275.0, "PAUSED", 68.0, theme::TEXT);
    canvas.paragraph(
        canvas.centre(0.0, -225.0),
        900.0 * canvas.scale,
        &words::loadout(sim),
        theme::text_font(18.0),
        theme::DIM,
    );
    for (x, width, title, lines) in [
        (-440.0, 320.0, "WEAPONS AND TAGS", weapons(sim).into_iter().chain(tags(sim)).collect()),
        (0.0, 520.0, "UPGRADES", upgrades(sim)),
        (440.0, 320.0, "SHIP", ship(sim)),
    ] {
        column(canvas, x, width, title, &lines);
    }
    canvas
        .button_row(245.0, buttons)
        .or(buttons.first().filter(|_| is_dismissed).map(|&(_, action)| action))
}

/// One line of a column.
struct BuildLine {
    name: String,
    colour: Color32,
    figure: String,
    /// What it does, which shows while the pointer is on it.
    rules: String,
}

fn weapons(sim: &Sim) -> Vec<BuildLine> {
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
        let figure = format!("{:.1} DPS", sheet.damage_per_sec);
        let rules = format!(
            "{} {}",
            row.description,
            Phrasing::in_run(sim.rules(), 0).rules(&[], &row.procs)
        );
        BuildLine { name, colour: theme::colour(row.colour), figure, rules }
    });
    lines.collect()
}

/// Each tag held, with how near its next bonus is.
fn tags(sim: &Sim) -> impl Iterator<Item = BuildLine> {
    sim.world().player.build.tags.iter().map(|&(id, cards)| {
        let tag = &sim.content().tags[id];
        let figure = match tag.cards_for_next_bonus(cards) {
            Some(needed) => format!("{cards} of {needed} for a bonus"),
            None => words::count(cards as usize, "card"),
        };
        let rules = set_bonuses(sim, tag);
        BuildLine { name: tag.name.clone(), colour: theme::colour(tag.colour), figure, rules }
    })
}

fn set_bonuses(sim: &Sim, tag: &Tag) -> String {
    let phrasing = Phrasing::in_run(sim.rules(), 0);
    let bonuses = tag.bonuses.iter().map(|bonus| {
        format!("With {}: {}", bonus.cards, phrasing.rules(&bonus.effects, &bonus.procs))
    });
    Vec::from_iter(bonuses).join("   ")
}

fn upgrades(sim: &Sim) -> Vec<BuildLine> {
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
        let figure =
            Vec::from_iter(part.damage_text().into_iter().chain(part.firings_text())).join(", ");
        Some(BuildLine { name: part.name, colour: part.colour, figure, rules })
    });
    lines.collect()
}

fn ship(sim: &Sim) -> Vec<BuildLine> {
    let (health, stats) = (sim.world().player.health, &sim.world().player.stats);
    let percent = |stat| format!("{:.0}%", stats[stat] * 100.0);
    let lines = [
        (
            "Health",
            format!("{} of {}", words::number(health.current()), words::number(health.max())),
        ),
        ("Armour", words::number(stats[Stat::Armour])),
        ("Speed", words::number(stats[Stat::MoveSpeed])),
        ("Dash cooldown", format!("{} s", words::number(stats[Stat::DashCooldown]))),
        ("Damage", percent(Stat::DamageMultiplier)),
        ("Critical chance", percent(Stat::CritChance)),
        ("Critical damage", percent(Stat::CritMultiplier)),
        ("Kills", words::thousands(sim.summary().kills)),
        ("Time", words::clock(sim.tick())),
    ];
    lines
        .map(|(name, figure)| BuildLine {
            name: name.into(),
            colour: theme::TEXT,
            figure,
            rules: String::new(),
        })
        .into()
}

fn column(canvas: &Canvas, x: f32, width: f32, title: &str, lines: &[BuildLine]) {
    let rect = canvas.rect_at(canvas.centre(x, 10.0), width, 360.0);
    canvas.frame(rect, egui::Id::unique("pause").with(title), theme::DIM, false);
    canvas.text(
        canvas.centre(x, -142.0),
        Align2::CENTER_CENTER,
        title,
        theme::display_font(20.0),
        theme::ACCENT,
    );
    if lines.is_empty() {
        canvas.text(
            rect.center(),
            Align2::CENTER_CENTER,
            "None yet",
            theme::text_font(17.0),
            theme::DIM,
        );
    }
    // A long build is set smaller, so that all of it shows.
    let pitch = 32.0 * ROWS as f32 / lines.len().max(ROWS) as f32;
    for (row, BuildLine { name, colour, figure, rules }) in lines.iter().enumerate() {
        let (y, size) = (-102.0 + pitch * row as f32, (pitch * 0.85).min(17.0));
        let name_rect = canvas.text(
            canvas.centre(x - width / 2.0 + 20.0, y),
            Align2::LEFT_CENTER,
            name,
            theme::strong_font(size),
            *colour,
        );
        canvas.text(
            canvas.centre(x + width / 2.0 - 20.0, y),
            Align2::RIGHT_CENTER,
            figure,
            theme::text_font(size),
            theme::DIM,
        );
        canvas.announce(name_rect, &format!("{name}: {figure}"));
        let line = canvas.rect_at(canvas.centre(x, y), width, pitch);
        if canvas.ui.input(|input| input.pointer.hover_pos()).is_some_and(|at| line.contains(at)) {
            let (top, font) = (canvas.centre(0.0, 284.0), theme::text_font(17.0));
            canvas.paragraph(top, 1180.0 * canvas.scale, rules, font, *colour);
        }
    }
}
