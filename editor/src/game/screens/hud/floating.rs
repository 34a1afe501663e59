//! What floats over the arena: banners, tints, pointers and the names of affixes.

use egui::{Align2, Color32, Rect, Shape, Stroke, Vec2, vec2};
use voidbreaker_engine::content::ProgressUnit;
use voidbreaker_engine::feel::Cue;
use voidbreaker_engine::view::PlayerView;
use voidbreaker_engine::world::{Button, PickupKind, World};

use crate::game::render::{Camera, RunInstant};
use crate::game::screens::Canvas;
use crate::game::theme;

pub fn paint(canvas: &Canvas, instant: RunInstant, camera: Camera) {
    if instant.sim.world().player.kit.focus.is_active() {
        vignette(canvas, theme::ACCENT.gamma_multiply(0.15));
    }
    affix_names(canvas, instant, camera);
    banners(canvas, instant);
    pointers(canvas, instant, camera);
}

fn banners(canvas: &Canvas, instant: RunInstant) {
    let rules = instant.sim.rules();
    // A run that starts late gains several abilities at once, so each goes under the last.
    let mut ability_height = 0.66;
    for (effect, progress) in instant.effects() {
        let opacity = ((1.0 - progress) * 3.0).min(1.0);
        let pop = if canvas.look.is_reduced { 0.0 } else { (1.0 - progress * 5.0).max(0.0) };
        let banner = |height: f32, text: &str, size: f32, detail: &str, colour: Color32| {
            let (at, opacity) =
                (canvas.rect.lerp_inside(vec2(0.5, height)), opacity * (progress * 8.0).min(1.0));
            // A banner slides in from the left, between two lines that grow as it comes.
            let at = at - vec2(160.0 * pop.powi(4) * canvas.scale, 0.0);
            let text = canvas.text(
                at,
                Align2::CENTER_CENTER,
                text,
                theme::display_font(size),
                colour.gamma_multiply(opacity),
            );
            for side in [-1.0, 1.0] {
                let from =
                    text.center() + vec2(side * (text.width() / 2.0 + 22.0 * canvas.scale), 0.0);
                let to = from + vec2(side * 130.0 * (1.0 - pop) * canvas.scale, 0.0);
                canvas.painter.line_segment(
                    [from, to],
                    Stroke::new(2.0 * canvas.scale, colour.gamma_multiply(0.7 * opacity)),
                );
            }
            // Small print is lost over scenery, so it lies on a plate, whose size it decides.
            let plate = canvas.painter.add(Shape::Noop);
            let small_print = canvas.text(
                text.center_bottom(),
                Align2::CENTER_TOP,
                detail,
                theme::text_font(18.0),
                theme::TEXT.gamma_multiply(opacity),
            );
            if !detail.is_empty() {
                let rect = small_print.expand2(vec2(10.0, 2.0) * canvas.scale);
                let fill = theme::VOID.gamma_multiply(0.7 * opacity);
                canvas.painter.set(plate, Shape::rect_filled(rect, 6.0 * canvas.scale, fill));
            }
        };
        match effect.cue {
            Cue::Hurt => vignette(
                canvas,
                theme::DANGER.gamma_multiply(0.35 * (1.0 - progress) * canvas.look.flashes()),
            ),
            Cue::WaveStarted { wave }
                if rules.director().progress_unit() == Some(ProgressUnit::Wave)
                    && !instant.sim.world().progress.is_boss_wave =>
            {
                banner(0.26, &format!("WAVE {wave}"), 56.0, "", theme::ACCENT.gamma_multiply(0.8));
            }
            Cue::Roar { kind, phase: 1 } => {
                let row = &rules.content.enemies[kind];
                let title = row.boss.as_ref().map_or("", |boss| &boss.title);
                // The name keeps to the other side of the ship, so that it does not cover the entrance.
                let height =
                    if effect.position.y < instant.player_position().y { 0.76 } else { 0.24 };
                banner(height, &row.name.to_uppercase(), 56.0, title, theme::colour(row.colour));
            }
            Cue::Gained(id) => {
                let ability = &rules.content.abilities[id];
                let key =
                    ability.slot.map(|slot| canvas.key_name(Button::Ability(slot), rules.book));
                banner(
                    ability_height,
                    &key.map_or(ability.name.clone(), |key| canvas.label_with(&ability.name, &key)),
                    30.0,
                    &ability.description,
                    theme::GOLD,
                );
                ability_height += 66.0 * canvas.scale / canvas.rect.height();
            }
            Cue::NewMap(id) => {
                let map = &rules.content.maps[id];
                banner(
                    0.38,
                    &map.name,
                    40.0,
                    "",
                    theme::colour(map.colour).lerp_to_gamma(Color32::WHITE, 0.6),
                );
            }
            Cue::Encounter(id) => {
                let encounter = &rules.content.encounters[id];
                banner(0.8, &encounter.name, 30.0, &encounter.description, theme::GOLD);
            }
            Cue::Retry => banner(0.26, "TRY AGAIN", 56.0, "", theme::ACCENT),
            // These are sprites in the scene, or numbers, or have no banner here.
            Cue::WaveStarted { .. }
            | Cue::Number { .. }
            | Cue::Miss
            | Cue::Heal { .. }
            | Cue::Roar { .. }
            | Cue::Beam { .. }
            | Cue::Deploy { .. }
            | Cue::Armed(_)
            | Cue::Muzzle { .. }
            | Cue::Sparks(_)
            | Cue::Flash(_)
            | Cue::Blast { .. }
            | Cue::Lightning { .. }
            | Cue::Death { .. }
            | Cue::Dash { .. }
            | Cue::Block { .. }
            | Cue::Rubble
            | Cue::PartArrival { .. }
            | Cue::PartBreak { .. }
            | Cue::Glance { .. }
            | Cue::Proc(_)
            | Cue::Mend { .. }
            | Cue::Halo
            | Cue::Splatter { .. }
            | Cue::BossFall { .. }
            | Cue::Focus
            | Cue::WaveCleared
            | Cue::CardTaken
            | Cue::Ended(_)
            | Cue::Glint(_) => {}
        }
    }
}

/// Names the affix of each elite in view, under it.
fn affix_names(canvas: &Canvas, instant: RunInstant, camera: Camera) {
    /// With more elites than this in view, their names would hide the fight.
    const MOST_NAMES: usize = 8;
    let (enemies, content) = (&instant.sim.world().enemies, instant.sim.content());
    let names = (0..enemies.len()).filter_map(|index| {
        let affix = enemies.traits[index].affix().filter(|_| enemies.is_visible(index))?;
        let centre = instant.between(enemies.previous_position[index], enemies.position[index]);
        let at = camera.screen_from_world(centre.with_y(centre.y + 2.0 * enemies.radius[index]));
        canvas.rect.contains(at).then_some((at, &content.affixes[affix].name))
    });
    for (at, name) in names.take(MOST_NAMES) {
        canvas.text(at, Align2::CENTER_TOP, name, theme::strong_font(13.0), theme::GOLD);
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

/// Arrows at the edge, toward enemies and chests that are out of view.
fn pointers(canvas: &Canvas, instant: RunInstant, camera: Camera) {
    let (World { enemies, pickups, .. }, content) = (instant.sim.world(), instant.sim.content());
    let is_crowd = instant.sim.rules().book.crowd.is_some();
    let view = PlayerView::of(instant.sim);
    let size = if is_crowd { 14.0 } else { 7.0 } * canvas.scale;
    let to_enemies = (0..enemies.len()).filter(|&index| view.has_pointer(index)).map(|index| {
        let colour = theme::colour(content.enemies[enemies.kind[index]].colour);
        (enemies.position[index], colour.gamma_multiply(0.7))
    });
    let chests = (0..pickups.len()).filter(|&index| pickups.kind[index] == PickupKind::Chest);
    let to_chests = chests.map(|index| (pickups.position[index], theme::GOLD));
    for (position, colour) in to_enemies.chain(to_chests) {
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
            canvas.painter.add(Shape::convex_polygon(corners, colour, Stroke::NONE));
        }
    }
}
