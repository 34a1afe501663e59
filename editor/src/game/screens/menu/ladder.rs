//! The ladder on the loadout screen, and the marks of what has won on it.

use egui::{Align, Align2, Rect, vec2};
use voidbreaker_engine::content::{Holder, Id, Mode};

use super::{Menu, modifiers};
use crate::common::words;
use crate::game::screens::lettering::{TextBlock, TextLine};
use crate::game::theme;

const LABEL_WIDTH: f32 = 82.0;
/// The steps share at most this much of the row.
const STEPS_WIDTH: f32 = 440.0;

/// Shows a mode's steps in `row`, and returns the one that was clicked. Beside them is what the step
/// that is pointed at adds, or else the picked one.
pub fn ladder_ui(menu: Menu, row: Rect, mode: Id<Mode>) -> Option<u32> {
    let Menu { canvas, content, profile, .. } = menu;
    let (steps, scale) = (content.modes[mode].ladder.len() as u32, canvas.scale);
    if steps == 0 {
        return None;
    }
    canvas.text(
        row.left_center(),
        Align2::LEFT_CENTER,
        "LADDER",
        theme::display_font(17.0),
        theme::ACCENT,
    );
    let (picked, highest_open) =
        (profile.step(content, mode), profile.highest_open_step(content, mode));
    let pitch = (STEPS_WIDTH / (steps + 1) as f32).min(44.0);
    let (mut clicked, mut shown) = (None, picked);
    for step in 0..=steps {
        let centre =
            row.left_center() + vec2((LABEL_WIDTH + pitch * (step as f32 + 0.5)) * scale, 0.0);
        let (edge, ink) = if step <= highest_open {
            (theme::GOLD, theme::TEXT)
        } else {
            (theme::HOVERED, theme::DIM)
        };
        let tile = canvas.rect_at(centre, pitch - 5.0, 32.0);
        let response = canvas.choice_tile(tile, &format!("Step {step}"), edge, step == picked);
        canvas.text(
            centre,
            Align2::CENTER_CENTER,
            &step.to_string(),
            theme::strong_font(16.0),
            ink,
        );
        clicked = response.clicked().then_some(step).or(clicked);
        if canvas.is_pointed_at(&response) {
            shown = step;
        }
    }
    let lines = step_lines(menu, mode, shown, highest_open);
    let text = TextBlock { align: Align::Min, ..TextBlock::centred(&lines, 14.0) };
    let room =
        row.with_min_x(row.left() + (LABEL_WIDTH + pitch * (steps + 1) as f32 + 12.0) * scale);
    text.paint(canvas, room);
    canvas.announce(room, &text.spoken());
    clicked
}

/// A line about a step, and one about what it adds.
fn step_lines(menu: Menu, mode_id: Id<Mode>, step: u32, highest_open: u32) -> [TextLine; 2] {
    let (content, mode) = (menu.content, &menu.content.modes[mode_id]);
    let Some((&own, earlier)) = mode.ladder[..step as usize].split_last() else {
        let lead = format!("Step 0: {} as it is.", mode.name);
        let rule =
            "A win opens the next step. Each adds an enemy, a move or a rule to all before it.";
        return [TextLine::new(lead, theme::TEXT), TextLine::new(rule, theme::DIM)];
    };
    let bonus: f32 = earlier.iter().chain([&own]).map(|&id| content.modifiers[id].core_bonus).sum();
    let remark = match mode.cores {
        _ if step > highest_open => format!(" Win step {} to open it.", step - 1),
        Some(_) if bonus > 0.0 => format!(" +{}% cores.", words::number(bonus * 100.0)),
        _ => String::new(),
    };
    let own = &content.modifiers[own];
    let rules = Vec::from_iter(modifiers::rule_lines(menu, own).into_iter().map(|line| line.text));
    let rules = Vec::from_iter(rules.iter().map(|text| text.trim_end_matches('.'))).join(". ");
    [
        TextLine::new(format!("Step {step}: {}.{remark}", own.name), theme::GOLD),
        TextLine::new(rules, theme::TEXT),
    ]
}

/// Marks the corner of a weapon's or a character's tile with the highest step that it has won on.
pub fn paint_best_win(menu: Menu, tile: Rect, mode: Id<Mode>, winner: Holder) {
    let Some(step) = menu.profile.step_won_by(menu.content, mode, winner) else { return };
    let (canvas, text) =
        (menu.canvas, if step == 0 { "WON".into() } else { format!("WON {step}") });
    let mark = canvas.rect_at(tile.right_top() + vec2(-26.0, 2.0) * canvas.scale, 48.0, 16.0);
    canvas.painter.rect_filled(mark, mark.height() / 2.0, theme::GOLD);
    canvas.text(mark.center(), Align2::CENTER_CENTER, &text, theme::strong_font(11.0), theme::VOID);
    canvas.announce(mark, &format!("{} has won on step {step}", winner.name(menu.content)));
}
