//! The readouts and the floating text over the arena.

use egui::{Align2, Color32, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};
use voidbreaker_engine::combat::Target;
use voidbreaker_engine::feel::Cue;
use voidbreaker_engine::world::{Phase, Player};

use super::Canvas;
use crate::render::{Camera, Moment};
use crate::{theme, words};

const MARGIN: f32 = 20.0;
/// More hit points than this are a bar, not pips.
const MOST_PIPS: f32 = 12.0;
/// With more enemies than this, there is no need to point to the ones out of view.
const MOST_POINTERS: usize = 40;

pub fn paint(canvas: &Canvas, moment: Moment, camera: Camera) {
    floating_text(canvas, moment, camera);
    pointers(canvas, moment, camera);

    let world = moment.sim.world();
    let progress = &world.progress;
    vitals(canvas, &world.player);
    let score_at = canvas.at(Align2::RIGHT_TOP, -MARGIN, MARGIN - 6.0);
    canvas.text(
        score_at,
        Align2::RIGHT_TOP,
        &progress.score.to_string(),
        theme::display_font(26.0),
        theme::TEXT,
    );

    let weapon = &moment.sim.content().weapons[world.player.first_weapon()];
    let weapon_at = canvas.at(Align2::LEFT_BOTTOM, MARGIN, -MARGIN + 4.0);
    canvas.text(
        weapon_at,
        Align2::LEFT_BOTTOM,
        &weapon.name,
        theme::strong_font(16.0),
        theme::colour(weapon.colour),
    );

    let (headline, detail) = match progress.phase {
        Phase::Waiting if progress.outcome.is_some() || !progress.offer.is_empty() => return,
        Phase::Waiting => {
            (format!("WAVE {}", progress.wave + 1), format!("in {}", progress.wait_secs().ceil()))
        }
        Phase::Fighting if progress.wave > 0 => {
            (format!("WAVE {}", progress.wave), format!("{} left", world.enemies.len()))
        }
        Phase::Fighting => {
            let summary = moment.sim.summary();
            let per_sec = words::number(summary.damage_dealt / summary.seconds().max(1.0));
            (
                format!("{per_sec} DPS"),
                format!(
                    "{} damage in {}",
                    words::number(summary.damage_dealt),
                    words::clock(world.tick)
                ),
            )
        }
    };
    let top = canvas.at(Align2::CENTER_TOP, 0.0, MARGIN - 6.0);
    let headline =
        canvas.text(top, Align2::CENTER_TOP, &headline, theme::display_font(24.0), theme::TEXT);
    canvas.text(
        headline.center_bottom(),
        Align2::CENTER_TOP,
        &detail,
        theme::text_font(14.0),
        theme::DIM,
    );
}

/// Health above, and the dash's charge below.
fn vitals(canvas: &Canvas, player: &Player) {
    let (current, max) = (player.health.current(), player.health.max());
    let area = |x: f32, y: f32, size: Vec2| {
        Rect::from_min_size(
            canvas.at(Align2::LEFT_TOP, MARGIN + x, MARGIN + y),
            size * canvas.scale,
        )
    };
    let colour = if current <= max / 3.0 { theme::DANGER } else { theme::GOOD };
    if max <= MOST_PIPS {
        for pip in (0..max.ceil() as u32).map(|pip| pip as f32) {
            meter(canvas, area(pip * 27.0, 0.0, vec2(23.0, 14.0)), current - pip, colour);
        }
    } else {
        let bar = area(0.0, 0.0, vec2(200.0, 14.0));
        meter(canvas, bar, current / max, colour);
        let at = bar.right_center() + vec2(8.0, 0.0);
        canvas.text(
            at,
            Align2::LEFT_CENTER,
            &words::number(current),
            theme::strong_font(14.0),
            theme::TEXT,
        );
    }

    let (charge, bar) = (player.dash_charge(), area(0.0, 24.0, vec2(77.0, 6.0)));
    let colour = if charge >= 1.0 { theme::ACCENT } else { theme::DIM };
    meter(canvas, bar, charge, colour);
    canvas.text(
        bar.right_center() + vec2(7.0, 0.0),
        Align2::LEFT_CENTER,
        "DASH",
        theme::strong_font(11.0),
        colour,
    );
}

fn meter(canvas: &Canvas, rect: Rect, share: f32, colour: Color32) {
    let outline = Stroke::new(1.0, colour.gamma_multiply(0.5));
    canvas.painter.rect(rect, 2.0, theme::VOID, outline, StrokeKind::Inside);
    if share > 0.0 {
        canvas.painter.rect_filled(
            rect.with_max_x(rect.left() + rect.width() * share.min(1.0)),
            2.0,
            colour,
        );
    }
}

fn floating_text(canvas: &Canvas, moment: Moment, camera: Camera) {
    for (effect, progress) in moment.feel.effects(moment.ticks_since_step).filter(|it| it.1 < 1.0) {
        let opacity = ((1.0 - progress) * 3.0).min(1.0);
        let rising = |text: String, size: f32, colour: Color32| {
            let drift = (effect.variation % 5) as f32 * 6.0 - 12.0;
            let offset = vec2(drift, -22.0 - 26.0 * progress.sqrt()) * canvas.scale;
            let at = camera.screen_from_world(effect.position) + offset;
            canvas.text(
                at,
                Align2::CENTER_CENTER,
                &text,
                theme::strong_font(size),
                colour.gamma_multiply(opacity),
            );
        };
        match effect.cue {
            Cue::Number(hit) if hit.target == Target::Player => {
                rising(format!("−{}", words::number(hit.amount)), 20.0, theme::DANGER);
            }
            Cue::Number(hit) if hit.is_critical => {
                rising(format!("{}!", words::number(hit.amount)), 21.0, theme::GOLD)
            }
            Cue::Number(hit) => rising(words::number(hit.amount), 15.0, Color32::WHITE),
            Cue::Heal { amount } => {
                rising(format!("+{}", words::number(amount)), 20.0, theme::GOOD)
            }
            Cue::Hurt => vignette(canvas, theme::DANGER.gamma_multiply(0.35 * (1.0 - progress))),
            Cue::WaveStarted { wave } => {
                let colour =
                    theme::ACCENT.gamma_multiply(0.8 * opacity * (progress * 8.0).min(1.0));
                let at = canvas.rect.lerp_inside(vec2(0.5, 0.26));
                canvas.text(
                    at,
                    Align2::CENTER_CENTER,
                    &format!("WAVE {wave}"),
                    theme::display_font(56.0),
                    colour,
                );
            }
            // These are sprites in the scene.
            Cue::Muzzle { .. }
            | Cue::Sparks(_)
            | Cue::Flash(_)
            | Cue::Blast { .. }
            | Cue::Lightning { .. }
            | Cue::Death { .. }
            | Cue::Dash { .. } => {}
        }
    }
}

/// Tints the edges of the screen, fading toward the middle.
fn vignette(canvas: &Canvas, colour: Color32) {
    let corners =
        |rect: Rect| [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom()];
    let inner = canvas.rect.shrink(canvas.rect.size().min_elem() * 0.2);
    let mut mesh = egui::Mesh::default();
    for (side, (outer, inner)) in (0..).zip(corners(canvas.rect).into_iter().zip(corners(inner))) {
        mesh.colored_vertex(outer, colour);
        mesh.colored_vertex(inner, Color32::TRANSPARENT);
        let (this, next) = (2 * side, 2 * (side + 1) % 8);
        mesh.indices.extend([this, next, this + 1, this + 1, next, next + 1]);
    }
    canvas.painter.add(mesh);
}

/// Arrows at the edge, toward enemies that are out of view.
fn pointers(canvas: &Canvas, moment: Moment, camera: Camera) {
    let enemies = &moment.sim.world().enemies;
    if enemies.len() > MOST_POINTERS {
        return;
    }
    let size = 7.0 * canvas.scale;
    for (&kind, &position) in enemies.kind.iter().zip(&enemies.position) {
        let beyond = camera.screen_from_world(position);
        if !canvas.rect.contains(beyond) {
            let tip = beyond
                .min(canvas.rect.max - Vec2::splat(3.0))
                .max(canvas.rect.min + Vec2::splat(3.0));
            let outward = (beyond - tip).normalized() * size;
            let corners = vec![
                tip,
                tip - outward * 1.5 - outward.rot90() * 0.7,
                tip - outward * 1.5 + outward.rot90() * 0.7,
            ];
            let colour =
                theme::colour(moment.sim.content().enemies[kind].colour).gamma_multiply(0.7);
            canvas.painter.add(Shape::convex_polygon(corners, colour, Stroke::NONE));
        }
    }
}
