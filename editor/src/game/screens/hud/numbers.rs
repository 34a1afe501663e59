//! The numbers that rise from hits: how they are written, and which of them there is room for.

use std::sync::Arc;

use egui::{Color32, Galley, Rect, vec2};
use voidbreaker_engine::combat::Side;
use voidbreaker_engine::feel::{ActiveCue, Cue, NumberStyle};
use voidbreaker_engine::math::{Circle, Vec2};

use crate::game::render::{Camera, RunInstant};
use crate::game::screens::Canvas;
use crate::game::theme;

/// The clear space around a number, so that two side by side do not read as one.
const MARGIN: egui::Vec2 = vec2(5.0, 0.0);
const OUTLINE_WIDTH: f32 = 1.3;
/// In a crowd, the hits within a patch of this size show only one number between them.
const CROWD_PATCH: egui::Vec2 = vec2(64.0, 44.0);
/// In a crowd, numbers keep out of a square this wide around the ship.
const CROWD_SHIP_ROOM: f32 = 70.0;
/// A number fades as an enemy's shot comes nearer than this, so that it never hides one.
const SHOT_ROOM: f32 = 24.0;

/// Which numbers get room first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Precedence {
    /// A change in the player's own health.
    Own,
    Critical,
    Ordinary,
}

/// A number that has found room on the screen.
struct PlacedNumber {
    /// It has no colour, so that one layout serves the outline and every frame of a fade.
    galley: Arc<Galley>,
    colour: Color32,
    rect: Rect,
}

pub fn paint(canvas: &Canvas, instant: RunInstant, camera: Camera) {
    for PlacedNumber { galley, colour, rect } in place(canvas, instant, camera) {
        // The outline keeps a number legible over a bright crowd. It fades first, since it would
        // show through a fading number as a smudge.
        let black = Color32::BLACK.gamma_multiply((f32::from(colour.a()) / 255.0).powi(4));
        let outline = [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)]
            .map(|(x, y)| (vec2(x, y) * OUTLINE_WIDTH * canvas.scale, black));
        for (offset, colour) in outline.into_iter().chain([(egui::Vec2::ZERO, colour)]) {
            canvas.painter.galley(rect.min + offset, Arc::clone(&galley), colour);
        }
    }
}

/// Lays the numbers out, and leaves out each that would touch a more important or an older one.
fn place(canvas: &Canvas, instant: RunInstant, camera: Camera) -> Vec<PlacedNumber> {
    let is_crowd = instant.sim.rules().book.crowd.is_some();
    let mut rising = Vec::from_iter(instant.effects().filter_map(|(effect, progress)| {
        let precedence = precedence(effect.cue)?;
        let is_shown = canvas.look.settings.shows_numbers || matches!(effect.cue, Cue::Heal { .. });
        is_shown.then_some((precedence, effect, progress))
    }));
    rising.sort_by_key(|&(precedence, ..)| precedence);

    let ship_room = if is_crowd { CROWD_SHIP_ROOM } else { 10.0 };
    let ship =
        canvas.rect_at(camera.screen_from_world(instant.player_position()), ship_room, ship_room);
    let red_shots = instant.sim.world().projectiles(Side::Enemy).position.iter();
    let red_shots = red_shots.map(|&shot| camera.screen_from_world(shot));
    let red_shots = Vec::from_iter(red_shots.filter(|&shot| canvas.rect.contains(shot)));
    let boss = instant.boss_body();
    let (mut placed, mut patches) = (Vec::<PlacedNumber>::new(), Vec::<Rect>::new());
    for (precedence, effect, progress) in rising {
        let origin = camera.screen_from_world(clear_of_boss(boss, effect.position));
        let patch = Rect::from_center_size(origin, CROWD_PATCH * canvas.scale);
        let must_yield = precedence != Precedence::Own;
        let is_crowded_out =
            is_crowd && must_yield && patches.iter().any(|other| other.contains(origin));
        if is_crowded_out || !canvas.rect.contains(origin) {
            continue;
        }
        let mut number = lay_out(canvas, effect, progress, origin, is_crowd);
        let room = number.rect.expand2(MARGIN * canvas.scale);
        let is_in_the_way = (must_yield && room.intersects(ship))
            || placed.iter().any(|other| other.rect.intersects(room));
        if !is_in_the_way {
            let gaps = red_shots.iter().map(|&shot| number.rect.distance_to_pos(shot));
            let clearness =
                gaps.fold(1.0, |least, gap| (gap / SHOT_ROOM / canvas.scale).min(least));
            number.colour = number.colour.gamma_multiply(clearness * clearness);
            placed.push(number);
            patches.push(patch);
        }
    }
    placed
}

/// A point where a number can rise without covering the boss: over its head, if the point is on it.
fn clear_of_boss(boss: Option<Circle>, point: Vec2) -> Vec2 {
    let struck = boss.filter(|boss| boss.centre.distance(point) < boss.radius);
    struck.map_or(point, |boss| Vec2::new(point.x, boss.centre.y - 1.2 * boss.radius))
}

/// The precedence of a cue that is shown as a number.
fn precedence(cue: Cue) -> Option<Precedence> {
    match cue {
        Cue::Number { tone: NumberStyle::Hurt, .. } | Cue::Heal { .. } => Some(Precedence::Own),
        Cue::Number { tone: NumberStyle::Critical, .. } => Some(Precedence::Critical),
        Cue::Number { .. } | Cue::Miss => Some(Precedence::Ordinary),
        _ => None,
    }
}

/// The number of an effect that began at `origin`, as it looks `progress` of the way through.
fn lay_out(
    canvas: &Canvas,
    effect: &ActiveCue,
    progress: f32,
    origin: egui::Pos2,
    is_crowd: bool,
) -> PlacedNumber {
    let pop = if canvas.look.is_reduced { 0.0 } else { (1.0 - progress * 5.0).max(0.0) };
    let (text, size, colour) = match effect.cue {
        Cue::Number { amount, tone } => {
            let amount = short(amount, is_crowd);
            match tone {
                NumberStyle::Hurt => (format!("−{amount}"), 20.0, theme::DANGER),
                NumberStyle::Critical => {
                    (format!("{amount}!"), (20.0 + 12.0 * pop).round(), theme::GOLD)
                }
                NumberStyle::Gold => (amount, 15.0, theme::GOLD),
                NumberStyle::Plain => (amount, 14.0, Color32::WHITE),
            }
        }
        Cue::Heal { amount } => (format!("+{}", short(amount, is_crowd)), 20.0, theme::GOOD),
        _ => ("miss".into(), 13.0, theme::DIM),
    };
    let drift = (effect.variation % 5) as f32 * 13.0 - 26.0;
    let centre = origin + vec2(drift, -22.0 - 30.0 * progress.sqrt()) * canvas.scale;
    let font = canvas.scaled(theme::strong_font(size));
    let galley = canvas.painter.layout_no_wrap(text, font, Color32::PLACEHOLDER);
    let colour = colour.gamma_multiply(((1.0 - progress) * 3.0).min(1.0));
    PlacedNumber { rect: Rect::from_center_size(centre, galley.size()), galley, colour }
}

/// Writes an amount so that it is read at a glance: `0.4`, `2.5`, `8`, `1.2k`. Tenths matter where
/// three hit points are a life, and are noise in a crowd.
fn short(amount: f32, is_crowd: bool) -> String {
    let tenths = |value: f32| (value * 10.0).round() / 10.0;
    let units = [(1e12, "T"), (1e9, "B"), (1e6, "M"), (1e3, "k")];
    if let Some((unit, suffix)) = units.into_iter().find(|(unit, _)| amount >= 0.9995 * unit) {
        let count = amount / unit;
        return format!("{}{suffix}", if count < 10.0 { tenths(count) } else { count.round() });
    }
    let whole_from = if is_crowd { 1.0 } else { 5.0 };
    // A hit that did something never reads as 0.
    let least = if amount > 0.0 { 0.1 } else { 0.0 };
    if amount < whole_from { tenths(amount).max(least) } else { amount.round() }.to_string()
}

#[cfg(test)]
mod tests {
    use voidbreaker_engine::bot::{Bot, Style};
    use voidbreaker_engine::feel::Feel;
    use voidbreaker_engine::sim::{Setup, Sim};

    use super::*;
    use crate::game::test_content;

    #[test]
    fn an_amount_is_short_and_never_reads_as_nothing() {
        let amounts = [0.03, 0.44, 1.0, 2.46, 7.53, 999.4, 999.6, 1234.0, 45_678.0, 2.5e6];
        assert_eq!(
            amounts.map(|amount| short(amount, false)),
            ["0.1", "0.4", "1", "2.5", "8", "999", "1k", "1.2k", "46k", "2.5M"]
        );
        assert_eq!([0.3, 2.46].map(|amount| short(amount, true)), ["0.3", "2"]);
    }

    #[test]
    fn no_two_numbers_touch_however_thick_the_hits_fall() {
        let content = test_content::load(&[
            "story.directors.campaign.countdown_secs=0",
            "story.directors.campaign.base_budget=30",
            "story.enemies.drifter.health=100000",
            "story.weapons.pulse.fire=Nova(radius: 2000)",
            "story.weapons.pulse.damage=123",
        ]);
        let mut setup = Setup::new("story");
        setup.is_invulnerable = true;
        let (mut sim, mut bot) = (Sim::new(content, &setup).unwrap(), Bot::new(Style::Cautious));
        let (mut feel, mut most_shown) = (Feel::default(), 0);
        let mut window =
            egui_kittest::Harness::builder().with_size([1280.0, 720.0]).build_ui(|ui| {
                if ui.cumulative_pass_nr() == 0 {
                    return theme::install(ui.ctx());
                }
                for _ in 0..13 {
                    sim.step(bot.input(&sim));
                    feel.observe(&sim);
                }
                let canvas = Canvas::new(ui, ui.max_rect());
                let instant = RunInstant {
                    sim: &sim,
                    feel: &feel,
                    ticks_since_step: 1.0,
                    look: &canvas.look,
                };
                let numbers = place(&canvas, instant, Camera::framing(instant, canvas.rect));
                for (index, number) in numbers.iter().enumerate() {
                    assert!(
                        numbers[..index].iter().all(|other| !other.rect.intersects(number.rect))
                    );
                }
                most_shown = numbers.len().max(most_shown);
            });
        window.run_steps(40);
        drop(window);
        assert!(most_shown > 5, "{most_shown}");
    }
}
