//! The lanes and curves of the timeline.

use egui::{Align2, Color32, Painter, Pos2, Rangef, Rect, Role, Sense, Stroke, Ui, pos2, vec2};
use voidbreaker_engine::combat::Delivery;
use voidbreaker_engine::math::{TICKS_PER_SEC, Tick, secs_from_ticks};
use voidbreaker_engine::replay::{MarkKind, Sample, Timeline};

use crate::panels::Command;
use crate::playback::Playback;
use crate::{theme, widgets, words};

const GUTTER_WIDTH: f32 = 62.0;
const RULER_HEIGHT: f32 = 15.0;
/// A young run does not stretch its few seconds over the whole width.
const SHORTEST_SPAN: Tick = 30 * TICKS_PER_SEC;
/// How near the pointer must be to a mark, in points.
const PICK_DISTANCE: f32 = 5.0;
/// Samples over which damage per second is averaged.
const DAMAGE_WINDOW: usize = 6;

#[derive(Clone, Copy, PartialEq)]
enum Lane {
    Waves,
    Bosses,
    Hurt,
    Cards,
    Edits,
    Curves,
}

/// Where ticks and lanes are on screen.
struct Track {
    rect: Rect,
    span: Tick,
}

impl Track {
    fn x(&self, tick: Tick) -> f32 {
        self.rect.left() + self.rect.width() * tick as f32 / self.span as f32
    }

    fn tick_at(&self, x: f32) -> Tick {
        ((x - self.rect.left()) / self.rect.width() * self.span as f32).round() as Tick
    }

    fn lane(&self, lane: Lane) -> Rangef {
        let height = ((self.rect.height() - RULER_HEIGHT) / 7.4).min(20.0);
        let top = self.rect.top() + RULER_HEIGHT + height * lane as u8 as f32;
        Rangef::new(top, if lane == Lane::Curves { self.rect.bottom() } else { top + height })
    }
}

/// Draws the lanes, and returns the seek or the mark that a click or a drag asks for.
pub fn lanes_ui(ui: &mut Ui, playback: &Playback) -> Option<Command> {
    let whole = ui.available_rect_before_wrap();
    let rect = whole.with_min_x(whole.left() + GUTTER_WIDTH);
    if rect.size().min_elem() < RULER_HEIGHT {
        return None;
    }
    let response =
        widgets::named(ui.allocate_rect(rect, Sense::click_and_drag()), Role::Slider, "Scrubber");
    let (timeline, painter) = (playback.timeline(), ui.painter_at(whole));
    let last_tick = timeline.replay().ticks();
    let track = Track {
        rect: rect.shrink2(vec2(4.0, 0.0)),
        span: last_tick.max(SHORTEST_SPAN).max(playback.range().map_or(0, |it| it[1])),
    };

    painter.rect_filled(rect, 3.0, theme::SUNKEN);
    paint_gutter(&painter, &track, whole.left(), playback.sim().rules().onslaught().is_some());
    paint_ruler(&painter, &track);
    paint_waves(&painter, &track, timeline);
    paint_curves(&painter, &track, &timeline.chronicle().samples);
    let hovered = paint_marks(&painter, &track, timeline, response.hover_pos());
    if let Some([from, to]) = playback.range() {
        let marked = Rect::from_x_y_ranges(track.x(from)..=track.x(to), rect.y_range());
        painter.rect(
            marked,
            0.0,
            theme::GOLD.gamma_multiply(0.1),
            Stroke::new(1.0, theme::GOLD),
            egui::StrokeKind::Inside,
        );
    }
    let cursor = track.x(playback.sim().tick());
    painter.vline(cursor, rect.y_range(), Stroke::new(1.5, Color32::WHITE));
    painter.rect_filled(
        Rect::from_center_size(pos2(cursor, rect.top() + 4.0), vec2(7.0, 8.0)),
        2.0,
        Color32::WHITE,
    );

    // In the frame that ends a drag, the pointer may already have moved on to something else.
    let pointer = response.interact_pointer_pos().filter(|_| !response.drag_stopped());
    let pointed = pointer.map(|pointer| track.tick_at(pointer.x).min(last_tick));
    if let Some(origin) =
        ui.input(|input| input.pointer.press_origin().filter(|_| input.modifiers.shift))
    {
        return pointed.map(|tick| Command::Mark(Some([track.tick_at(origin.x), tick])));
    }
    let wanted = match hovered {
        Some((tick, description)) if !response.dragged() => {
            response.on_hover_text_at_pointer(description);
            pointed.and(Some(tick))
        }
        _ => pointed,
    };
    wanted.filter(|&tick| tick != playback.sim().tick() || !playback.is_paused).map(Command::Seek)
}

fn paint_gutter(painter: &Painter, track: &Track, left: f32, is_timed: bool) {
    let label = |y: f32, text: &str, colour| {
        painter.text(pos2(left, y), Align2::LEFT_CENTER, text, theme::text_font(10.5), colour);
    };
    for (lane, name) in [
        (Lane::Waves, if is_timed { "Minutes" } else { "Waves" }),
        (Lane::Bosses, "Bosses"),
        (Lane::Hurt, "Hits taken"),
        (Lane::Cards, "Cards"),
        (Lane::Edits, "Edits"),
    ] {
        label(track.lane(lane).center(), name, theme::DIM);
        painter.hline(track.rect.x_range(), track.lane(lane).max, Stroke::new(1.0, theme::PANEL));
    }
    let middle = track.lane(Lane::Curves).center();
    label(middle - 11.0, "Health", theme::GOOD);
    label(middle, "DPS", theme::ACCENT);
    label(middle + 11.0, "Enemies", theme::SHARD);
}

fn paint_ruler(painter: &Painter, track: &Track) {
    let steps = [1, 5, 10, 30, 60, 300, 600, 1800].map(|secs| secs * TICKS_PER_SEC);
    let step = steps.into_iter().find(|&step| track.x(step) - track.x(0) > 70.0);
    for tick in (0..track.span).step_by(step.unwrap_or(track.span) as usize) {
        let x = track.x(tick);
        painter.vline(x, track.rect.y_range(), Stroke::new(1.0, theme::PANEL));
        let at = pos2(x + 4.0, track.rect.top() + 1.0);
        painter.text(at, Align2::LEFT_TOP, words::clock(tick), theme::text_font(10.0), theme::DIM);
    }
}

fn paint_waves(painter: &Painter, track: &Track, timeline: &Timeline) {
    let mut end = timeline.replay().ticks();
    for mark in timeline.chronicle().marks.iter().rev() {
        let MarkKind::Wave(wave) = mark.kind else { continue };
        let block =
            Rect::from_x_y_ranges(track.x(mark.tick)..=track.x(end), track.lane(Lane::Waves));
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

/// Returns the tick and the description of the mark under the pointer.
fn paint_marks(
    painter: &Painter,
    track: &Track,
    timeline: &Timeline,
    pointer: Option<Pos2>,
) -> Option<(Tick, String)> {
    let content = timeline.sim().content();
    let mut hovered = None;
    let mut mark = |lane: Lane, tick: Tick, colour: Color32, describe: &dyn Fn() -> String| {
        let (x, lane) = (track.x(tick), track.lane(lane));
        painter.rect_filled(
            Rect::from_x_y_ranges(x - 1.5..=x + 1.5, lane.shrink(2.5)),
            1.0,
            colour,
        );
        if pointer.is_some_and(|it| lane.contains(it.y) && (it.x - x).abs() < PICK_DISTANCE) {
            hovered = Some((tick, format!("Tick {tick}: {}", describe())));
        }
    };
    for it in &timeline.chronicle().marks {
        match it.kind {
            MarkKind::Hurt(hit) => mark(Lane::Hurt, it.tick, theme::DANGER, &|| {
                let (amount, unit) = match hit.delivery {
                    Delivery::Steady(secs) => (hit.amount / secs, " a second"),
                    _ => (hit.amount, ""),
                };
                format!("{} damage{unit} from {}", words::number(amount), hit.source.name(content))
            }),
            MarkKind::Card(card) => {
                mark(Lane::Cards, it.tick, theme::ACCENT, &|| card.name(content).into())
            }
            MarkKind::Boss(kind, phase) => {
                mark(Lane::Bosses, it.tick, theme::colour(content.enemies[kind].colour), &|| {
                    format!("{}, phase {phase}", content.enemies[kind].name)
                })
            }
            MarkKind::Wave(_) => {}
        }
    }
    for (tick, edit) in timeline.replay().edits() {
        mark(Lane::Edits, tick, theme::GOLD, &|| edit.to_string());
    }
    hovered
}
