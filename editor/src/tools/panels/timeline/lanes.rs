//! The lanes and curves of the timeline.

use egui::{Align2, Color32, Painter, Pos2, Rect, Stroke, StrokeKind, pos2, vec2};
use voidbreaker_engine::math::{TICKS_PER_SEC, Tick, secs_from_ticks};
use voidbreaker_engine::replay::{MarkKind, Occurrence, Sample, Timeline};

use super::track::{Lane, RULER_HEIGHT, Track};
use crate::common::words;
use crate::game::playback::Playback;
use crate::game::theme;

/// How near the pointer must be to a mark, in points.
const PICK_DISTANCE: f32 = 5.0;
/// The curve of damage per second is averaged over this many samples.
const DAMAGE_WINDOW: usize = 6;
/// The size of the names in the gutter where there is room, in points.
const NAME_SIZE: f32 = 10.5;
/// The least and the most points from one curve's name to the next.
const LEAST_NAME_PITCH: f32 = 6.0;
const MOST_NAME_PITCH: f32 = 11.0;

/// Paints the lanes, with their names in a gutter that starts at `left`. Returns the tick and the
/// description of the mark under the pointer.
pub fn paint(
    painter: &Painter,
    left: f32,
    track: &Track,
    playback: &Playback,
    found: &[Occurrence],
    pointer: Option<Pos2>,
) -> Option<(Tick, String)> {
    let (timeline, rect) = (playback.timeline(), track.rect.expand2(vec2(4.0, 0.0)));
    painter.rect_filled(rect, 3.0, theme::SUNKEN);
    paint_gutter(painter, track, left, playback.sim().rules().director().is_timed());
    let painter = &painter.with_clip_rect(rect);
    let stretch = |from, to| Rect::from_x_y_ranges(track.x(from)..=track.x(to), rect.y_range());
    let (indexed, last) = (timeline.index().last_tick(), timeline.replay().ticks());
    if indexed < last {
        painter.rect_filled(stretch(indexed, last), 0.0, theme::RAISED.gamma_multiply(0.5));
    }
    paint_ruler(painter, track);
    for occurrence in found.iter().filter(|occurrence| track.shows(occurrence.tick)) {
        let stroke = Stroke::new(1.0, theme::NEON.gamma_multiply(0.6));
        painter.vline(track.x(occurrence.tick), rect.top() + RULER_HEIGHT..=rect.bottom(), stroke);
    }
    paint_waves(painter, track, timeline);
    paint_curves(painter, track, &timeline.chronicle().samples);
    let hovered = paint_marks(painter, track, timeline, pointer);
    if let Some([from, to]) = playback.range() {
        painter.rect(
            stretch(from, to),
            0.0,
            theme::GOLD.gamma_multiply(0.1),
            Stroke::new(1.0, theme::GOLD),
            StrokeKind::Inside,
        );
    }
    let cursor = track.x(playback.position());
    painter.vline(cursor, rect.y_range(), Stroke::new(1.5, Color32::WHITE));
    painter.rect_filled(
        Rect::from_center_size(pos2(cursor, rect.top() + 4.0), vec2(7.0, 8.0)),
        2.0,
        Color32::WHITE,
    );
    hovered
}

fn paint_gutter(painter: &Painter, track: &Track, left: f32, is_timed: bool) {
    // The three curves share a lane, so their names have the least room and set the size of all.
    let curves = track.lane(Lane::Curves);
    let pitch = (curves.span() / 3.0).ceil().clamp(LEAST_NAME_PITCH, MOST_NAME_PITCH);
    // Letters do not fill their font's height, so it can be a little more than the pitch.
    let font = theme::text_font(NAME_SIZE.min(pitch + 0.5));
    let label = |y: f32, text: &str, colour| {
        painter.text(pos2(left, y), Align2::LEFT_CENTER, text, font.clone(), colour);
    };
    for (lane, name) in [
        (Lane::Waves, if is_timed { "Minutes" } else { "Waves" }),
        (Lane::Bosses, "Bosses"),
        (Lane::Hurt, "Hits taken"),
        (Lane::Cards, "Cards"),
        (Lane::Edits, "Edits"),
        (Lane::Notes, "Notes"),
    ] {
        label(track.lane(lane).center(), name, theme::DIM);
        painter.hline(track.rect.x_range(), track.lane(lane).max, Stroke::new(1.0, theme::PANEL));
    }
    label(curves.center() - pitch, "Health", theme::GOOD);
    label(curves.center(), "DPS", theme::ACCENT);
    label(curves.center() + pitch, "Enemies", theme::SHARD);
}

fn paint_ruler(painter: &Painter, track: &Track) {
    const LABEL_WIDTH: f64 = 70.0;
    let steps = [1, 5, 15]
        .into_iter()
        .chain([1, 5, 10, 30, 60, 300, 600, 1800].map(|secs| secs * TICKS_PER_SEC));
    let mut steps = steps.filter(|&step| f64::from(step) > LABEL_WIDTH * track.ticks_per_point());
    let step = steps.next().unwrap_or(7200 * TICKS_PER_SEC);
    for tick in
        (track.view[0] as Tick / step * step..track.view[1].ceil() as Tick).step_by(step as usize)
    {
        let x = track.x(tick);
        painter.vline(x, track.rect.y_range(), Stroke::new(1.0, theme::PANEL));
        let label = if step < TICKS_PER_SEC { format!("tick {tick}") } else { words::clock(tick) };
        painter.text(
            pos2(x + 4.0, track.rect.top() + 1.0),
            Align2::LEFT_TOP,
            label,
            theme::text_font(10.0),
            theme::DIM,
        );
    }
}

fn paint_waves(painter: &Painter, track: &Track, timeline: &Timeline) {
    let mut end = timeline.index().last_tick();
    for mark in timeline.chronicle().marks.iter().rev() {
        let MarkKind::Wave(wave) = mark.kind else { continue };
        let block =
            Rect::from_x_y_ranges(track.x(mark.tick)..=track.x(end), track.lane(Lane::Waves))
                .intersect(track.rect);
        painter.rect_filled(block.shrink(1.0), 2.0, theme::HOVERED);
        if block.width() > 16.0 {
            painter.text(
                block.center(),
                Align2::CENTER_CENTER,
                wave,
                theme::strong_font(10.0),
                theme::TEXT,
            );
        }
        end = mark.tick;
    }
}

fn paint_curves(painter: &Painter, track: &Track, samples: &[Sample]) {
    let lane = track.lane(Lane::Curves).shrink(3.0);
    let curve = |values: Vec<f32>, colour: Color32| {
        let highest = values.iter().copied().fold(f32::MIN_POSITIVE, f32::max);
        let point = |(sample, value): (&Sample, f32)| {
            pos2(track.x(sample.tick), lane.max - lane.span() * value / highest)
        };
        painter.line(samples.iter().zip(values).map(point).collect(), Stroke::new(1.2, colour));
    };
    let damage_per_sec = samples.iter().enumerate().map(|(index, now)| {
        let then = samples[index.saturating_sub(DAMAGE_WINDOW)];
        ((now.damage_dealt - then.damage_dealt) / secs_from_ticks((now.tick - then.tick).max(1)))
            as f32
    });
    curve(
        samples.iter().map(|sample| sample.enemies as f32).collect(),
        theme::SHARD.gamma_multiply(0.6),
    );
    curve(damage_per_sec.collect(), theme::ACCENT.gamma_multiply(0.8));
    curve(samples.iter().map(|sample| sample.health).collect(), theme::GOOD);
}

/// Paints a mark for each hit taken, card, boss phase, edit and note. Returns the tick and the
/// description of the one under the pointer.
fn paint_marks(
    painter: &Painter,
    track: &Track,
    timeline: &Timeline,
    pointer: Option<Pos2>,
) -> Option<(Tick, String)> {
    let content = timeline.latest_content();
    let mut hovered = None;
    let mut paint_mark =
        |lane: Lane, tick: Tick, colour: Color32, describe: &dyn Fn() -> String| {
            if !track.shows(tick) {
                return;
            }
            let (x, lane) = (track.x(tick), track.lane(lane));
            painter.rect_filled(
                Rect::from_x_y_ranges(x - 1.5..=x + 1.5, lane.shrink(2.5)),
                1.0,
                colour,
            );
            if pointer.is_some_and(|pointer| {
                lane.contains(pointer.y) && (pointer.x - x).abs() < PICK_DISTANCE
            }) {
                hovered = Some((tick, format!("Tick {tick}: {}", describe())));
            }
        };
    for mark in &timeline.chronicle().marks {
        match mark.kind {
            MarkKind::Hurt(hit) => paint_mark(Lane::Hurt, mark.tick, theme::DANGER, &|| {
                format!("{} from {}", words::damage(&hit), hit.source.name(content))
            }),
            MarkKind::Card(card) => {
                paint_mark(Lane::Cards, mark.tick, theme::ACCENT, &|| card.name(content).into())
            }
            MarkKind::Boss(kind, phase) => paint_mark(
                Lane::Bosses,
                mark.tick,
                theme::colour(content.enemies[kind].colour),
                &|| format!("{}, phase {phase}", content.enemies[kind].name),
            ),
            MarkKind::Wave(_) => {}
        }
    }
    for (tick, edit) in timeline.replay().edits() {
        paint_mark(Lane::Edits, tick, theme::GOLD, &|| edit.to_string());
    }
    for note in &timeline.replay().annotations().notes {
        paint_mark(Lane::Notes, note.tick, Color32::WHITE, &|| note.text.clone());
    }
    hovered
}
