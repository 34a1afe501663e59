//! A screen that asks before something is done that cannot be undone.

use egui::{Align2, FocusDirection, Key};

use super::Canvas;
use crate::game::theme;

/// Asks a question, and returns the answer that was picked, or `escaped` for Escape. The first
/// answer has the focus from the start, so it should be a harmless one.
pub fn question_ui<T: Copy>(
    canvas: &Canvas,
    question: &str,
    detail: &str,
    answers: &[(&str, T)],
    escaped: T,
) -> Option<T> {
    // Otherwise Enter would give whichever answer had come up under a resting pointer.
    if canvas.secs_really_shown(question) == 0.0 {
        canvas.ui.memory_mut(|memory| {
            memory.stop_text_input();
            memory.move_focus(FocusDirection::Next);
        });
    }
    canvas.title(-110.0, question, 56.0, theme::TEXT);
    let (at, font) = (canvas.centre(0.0, -40.0), theme::text_font(20.0));
    canvas.label(at, Align2::CENTER_CENTER, detail, font, theme::DIM);
    let is_escaped = canvas.ui.input(|input| input.key_pressed(Key::Escape));
    canvas.button_row(50.0, answers).or(is_escaped.then_some(escaped))
}
