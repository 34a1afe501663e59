//! How many enemies each wave brings, and their health in all.

use egui::{Align2, Color32, Rect, Role, Sense, Shape, Stroke, Ui, pos2, vec2};
use voidbreaker_engine::sim::WaveCount;

use super::axis::RunAxis;
use crate::common::words;
use crate::game::theme;
use crate::tools::panels::preview::hotspot::hotspot;

const NUMBERS_HEIGHT: f32 = 13.0;

/// Draws the counts, and returns the wave that was pressed on. Heights go by the root, since the end
/// of a run can have a hundred times the health of its start.
pub fn counts_ui(
    ui: &mut Ui,
    axis: RunAxis,
    counts: &[WaveCount],
    unit: &str,
    selected: u32,
    height: f32,
) -> Option<u32> {
    let whole = axis.row(ui, "", height);
    let plot = whole.with_max_y(whole.bottom() - NUMBERS_HEIGHT);
    let painter = ui.painter();
    painter.rect_filled(plot, 2.0, theme::SUNKEN);
    painter.rect_filled(
        Rect::from_x_y_ranges(axis.waves(selected, selected), whole.y_range()),
        0.0,
        theme::HOVERED,
    );

    let most_enemies = counts.iter().map(|count| count.enemies).max().unwrap_or_default();
    let most_health = counts.iter().map(|count| count.health).fold(0.0, f64::max);
    let y = |value: f64, most: f64| {
        plot.bottom() - (plot.height() - 4.0) * (value / most.max(1e-6)).sqrt() as f32
    };
    for count in counts {
        let ys = y(count.enemies.into(), most_enemies.into())..=plot.bottom();
        let bar = Rect::from_x_y_ranges(axis.waves(count.wave, count.wave), ys);
        painter.rect_filled(
            bar.shrink2(vec2(0.1 * bar.width(), 0.0)),
            0.0,
            theme::ACCENT.gamma_multiply(0.45),
        );
    }
    let line = counts
        .iter()
        .map(|count| pos2(axis.x(count.wave as f32 - 0.5), y(count.health, most_health)));
    painter.add(Shape::line(line.collect(), Stroke::new(1.5, theme::GOLD)));
    let legend = [
        ("Enemies", u64::from(most_enemies), theme::ACCENT),
        ("Health", most_health.round() as u64, theme::GOLD),
    ];
    for (line, (name, most, colour)) in legend.into_iter().enumerate() {
        let at = pos2(ui.min_rect().left(), plot.top() + 27.0 * line as f32);
        painter.text(
            at,
            Align2::LEFT_TOP,
            format!("{name}\nto {}", words::thousands(most)),
            theme::text_font(10.5),
            colour,
        );
    }
    paint_numbers(ui, axis, whole, selected);

    let response =
        hotspot(ui, whole, Role::Canvas, "Enemies along the run", Sense::CLICK | Sense::DRAG);
    let hovered = response
        .hover_pos()
        .and_then(|pointer| counts.iter().find(|count| count.wave == axis.wave_at(pointer.x)));
    if let Some(count) = hovered {
        response.clone().on_hover_text_at_pointer(describe(count, unit));
    }
    response.interact_pointer_pos().map(|pointer| axis.wave_at(pointer.x))
}

/// What a wave or a minute brings, in words.
pub fn describe(count: &WaveCount, unit: &str) -> String {
    let [enemies, health] =
        [count.enemies.into(), count.health.round() as u64].map(words::thousands);
    format!(
        "{} {}: {enemies} sent, with {health} health in all",
        words::capitalised(unit),
        count.wave
    )
}

fn paint_numbers(ui: &Ui, axis: RunAxis, whole: Rect, selected: u32) {
    const LEAST_GAP: f32 = 26.0;
    let step = [1, 5, 10, 50]
        .into_iter()
        .find(|&step| axis.waves(1, step).span() >= LEAST_GAP)
        .unwrap_or(100);
    for wave in (1..=axis.last_wave()).filter(|wave| wave % step == 0) {
        let at = pos2(axis.x(wave as f32 - 0.5), whole.bottom());
        let colour = if wave == selected { Color32::WHITE } else { theme::DIM };
        ui.painter().text(at, Align2::CENTER_BOTTOM, wave, theme::text_font(10.5), colour);
    }
}
