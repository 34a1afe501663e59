//! The credits, which roll up the screen after a scene.

use egui::{Align, Align2, Rect, vec2};
use voidbreaker_engine::content::{Content, Line};

use crate::game::screens::lettering::{TextBlock, TextLine};
use crate::game::screens::{Canvas, icons};
use crate::game::theme;

const PITCH: f32 = 150.0;
/// Each credit takes this long to come to where the one before it was.
const SECS_PER_CREDIT: f32 = 3.2;
/// A credit fades in and out at this distance from the centre, clear of the buttons.
const REACH: f32 = 260.0;
const FADE: f32 = 90.0;

/// Whether the credits have come to their last, `secs` after they began.
pub fn are_over(credits: &[Line], secs: f32) -> bool {
    secs >= SECS_PER_CREDIT * credits.len() as f32
}

/// Paints the credits as they stand `secs` after they began. They come to rest on the last.
pub fn paint(canvas: &Canvas, content: &Content, credits: &[Line], secs: f32) {
    canvas.faded(secs.min(1.0)).dim();
    let rolled = (secs / SECS_PER_CREDIT - 1.0).min(credits.len() as f32 - 1.0);
    // With Reduced Effects they step, and do not slide.
    let rolled = if canvas.look.is_reduced { rolled.round() } else { rolled };
    for (index, credit) in credits.iter().enumerate() {
        let y = (index as f32 - rolled) * PITCH;
        if y.abs() < REACH {
            paint_credit(&canvas.faded(((REACH - y.abs()) / FADE).min(1.0)), content, credit, y);
        }
    }
}

fn paint_credit(canvas: &Canvas, content: &Content, credit: &Line, y: f32) {
    let speaker = &content.speakers[credit.speaker];
    let colour = theme::colour(speaker.colour);
    if let Some(portrait) = speaker.portrait {
        icons::paint_lit_figure(
            canvas,
            canvas.centre(-300.0, y),
            60.0,
            &content.figures[portrait],
            colour,
        );
    }
    let (at, font) = (canvas.centre(-210.0, y - 8.0), theme::display_font(28.0));
    canvas.text(at, Align2::LEFT_BOTTOM, &speaker.name, font, colour);
    let room =
        Rect::from_min_size(canvas.centre(-210.0, y - 4.0), vec2(640.0, 64.0) * canvas.scale);
    let lines = [TextLine::new(&credit.text, theme::TEXT)];
    TextBlock { align: Align::Min, ..TextBlock::centred(&lines, 20.0) }.paint(canvas, room);
    canvas.announce(room, &format!("{} {}", speaker.name, credit.text));
}
