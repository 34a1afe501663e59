//! The weapon slots, each with its cooldown as an arc.

use egui::{Align2, Pos2, Rect, Stroke, vec2};
use voidbreaker_engine::sim::Sim;

use super::parts::{MARGIN, dial};
use crate::game::screens::canvas::row_offsets;
use crate::game::screens::{Canvas, icons};
use crate::game::theme;

const RADIUS: f32 = 21.0;
const PITCH: f32 = 52.0;

/// The centre of each slot. A mode with one weapon has nothing to keep track of, and shows none.
fn centres(canvas: &Canvas, sim: &Sim) -> impl Iterator<Item = Pos2> {
    let slots = sim.rules().mode.weapon_slots;
    (0..slots).filter(move |_| slots > 1).map(|place| {
        let x = MARGIN + RADIUS + PITCH * place as f32;
        canvas.at(Align2::LEFT_BOTTOM, x, -MARGIN - RADIUS - 4.0)
    })
}

/// The area that the slots cover, if there are any.
pub fn slots_area(canvas: &Canvas, sim: &Sim) -> Option<Rect> {
    centres(canvas, sim).map(|centre| canvas.rect_at(centre, PITCH, PITCH)).reduce(Rect::union)
}

pub fn paint(canvas: &Canvas, sim: &Sim) {
    let (rules, carried) = (sim.rules(), &sim.world().player.weapons);
    for (place, centre) in centres(canvas, sim).enumerate() {
        let radius = RADIUS * canvas.scale;
        canvas.painter.circle(
            centre,
            radius,
            theme::VOID.gamma_multiply(0.85),
            Stroke::new(1.5, theme::OUTLINE),
        );
        let Some(slot) = carried.get(place) else { continue };

        let weapon = &rules.content.weapons[slot.weapon];
        let colour = theme::colour(weapon.colour);
        dial(canvas, centre, radius, slot.charge(), Stroke::new(2.5 * canvas.scale, colour));
        icons::paint_figure(canvas, centre, 16.0, weapon.figure_in(rules.content), colour);

        let most = weapon.levels.len().min(8);
        for (level, x) in (0..).zip(row_offsets(most + 1, 7.0)) {
            let pip = centre + vec2(x, RADIUS + 7.0) * canvas.scale;
            canvas.painter.circle_filled(
                pip,
                2.4 * canvas.scale,
                if level <= slot.levels { colour } else { theme::HOVERED },
            );
        }
        let rect = canvas.rect_at(centre, PITCH, PITCH);
        canvas.announce(rect, &format!("{}, level {}", weapon.name, slot.levels + 1));
    }
}
