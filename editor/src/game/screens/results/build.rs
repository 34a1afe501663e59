//! The build that a run ended with, and what each part of it did.

use egui::{Align2, Pos2, Rect, vec2};
use voidbreaker_engine::combat::DamageSource;
use voidbreaker_engine::content::{Id, Weapon};
use voidbreaker_engine::math::{Tick, secs_from_ticks};
use voidbreaker_engine::replay::MarkKind;
use voidbreaker_engine::world::Card;

use crate::game::playback::Playback;
use crate::game::screens::Canvas;
use crate::game::screens::build_grid::{BuildEntry, paint_grid};
use crate::game::screens::build_lines::Contribution;
use crate::game::screens::canvas::row_offsets;
use crate::game::screens::lettering::paint_line;
use crate::game::theme;

/// A build of up to this many parts stands in one row, with large glyphs.
const MOST_IN_A_ROW: usize = 9;

/// Paints each weapon, card and other source within `room`.
pub fn paint(canvas: &Canvas, room: Rect, playback: &Playback) {
    let entries = Vec::from_iter(Contribution::all(playback.sim()).iter().map(|part| {
        let dealt = part.damage_text();
        let pace = part
            .firings_text()
            .or_else(|| dealt.as_ref().and_then(|_| damage_rate(playback, part)));
        part.entry(playback.sim(), dealt.into_iter().chain(pace).collect())
    }));
    if entries.len() > MOST_IN_A_ROW {
        paint_grid(canvas, room, &entries);
    } else {
        paint_row(canvas, room, &entries);
    }
}

fn paint_row(canvas: &Canvas, room: Rect, entries: &[BuildEntry]) {
    let pitch = (room.width() / entries.len() as f32).min(170.0 * canvas.scale);
    for (x, entry) in row_offsets(entries.len(), pitch).zip(entries) {
        let at = |y: f32| room.center() + vec2(x, y * canvas.scale);
        let line = |top: Pos2, text: &str, font, colour| {
            paint_line(canvas, (top, Align2::CENTER_TOP), 0.96 * pitch, text, font, colour)
        };
        entry.glyph.paint(canvas, at(-38.0), 42.0);
        let mut above = line(at(16.0), &entry.name, theme::strong_font(17.0), entry.colour);
        entry.announce(canvas, above);
        // Text stops shrinking before the picture does, so a small picture has room for fewer lines.
        let font = theme::text_font(14.0);
        for figure in &entry.figures {
            let top = above.center_bottom() + vec2(0.0, 2.0 * canvas.scale);
            if top.y + canvas.scaled(font.clone()).size <= room.bottom() {
                above = line(top, figure, font.clone(), theme::DIM);
            }
        }
    }
}

/// A source's damage in a second. A weapon's counts only the time for which it was carried. Any
/// other's is left out if it would read as zero.
fn damage_rate(playback: &Playback, part: &Contribution) -> Option<String> {
    let (sim, marks) = (playback.sim(), &playback.timeline().chronicle().marks);
    let weapons = &sim.content().weapons;
    let first_gain = |is_wanted: &dyn Fn(Id<Weapon>) -> bool| {
        let is_gain = |kind| matches!(kind, MarkKind::Card(Card::Weapon(id)) if is_wanted(id));
        marks.iter().find(|mark| is_gain(mark.kind)).map(|mark| mark.tick)
    };
    let (gained, lost) = match part.source {
        DamageSource::Weapon(id) => {
            // The marks of the weapon that the run began with are for its levels.
            let first = sim.world().player.first_weapon();
            let is_original = id == sim.content().unevolved(first);
            let gained = first_gain(&|other| other == id).filter(|_| !is_original);
            (gained, first_gain(&|other| weapons[other].evolves_from == Some(id)))
        }
        _ => (None, None),
    };
    let ticks = lost.unwrap_or(Tick::MAX).min(sim.tick()).saturating_sub(gained.unwrap_or(0));
    let per_sec = part.damage / secs_from_ticks(ticks).max(1.0);
    (per_sec >= 0.05 || matches!(part.source, DamageSource::Weapon(_)))
        .then(|| format!("{per_sec:.1} DPS"))
}
