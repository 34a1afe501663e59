//! The portraits on either side of a staged scene's line.

use egui::Role;
use voidbreaker_engine::content::{Content, Line};

use crate::game::screens::{Canvas, icons, light};
use crate::game::{theme, widgets};

const X: f32 = 510.0;
const Y: f32 = 232.0;
const RADIUS: f32 = 118.0;

/// Paints the last two speakers of the lines so far. Whoever is speaking is lit.
pub fn paint(canvas: &Canvas, content: &Content, lines_so_far: &[Line]) {
    // The first has the left, and each new voice takes the side that did not speak last.
    let (mut sides, mut speaking) = ([None; 2], 1);
    for line in lines_so_far {
        speaking =
            sides.iter().position(|&side| side == Some(line.speaker)).unwrap_or(1 - speaking);
        sides[speaking] = Some(line.speaker);
    }
    for (side, (x, speaker)) in [-X, X].into_iter().zip(sides).enumerate() {
        let Some(speaker) = speaker.map(|id| &content.speakers[id]) else { continue };
        let Some(figure) = speaker.portrait.map(|id| &content.figures[id]) else { continue };
        let (centre, colour) = (canvas.centre(x, Y), theme::colour(speaker.colour));
        let id = canvas.ui.scope_id().with(("speaker", side));
        let opacity = 0.4 + 0.6 * canvas.light(id, side == speaking);
        light::paint_glow(canvas, centre, 2.0 * RADIUS, theme::VOID);
        icons::paint_lit_figure(&canvas.faded(opacity), centre, RADIUS, figure, colour);
        let area =
            canvas.ui.interact(canvas.rect_at(centre, RADIUS, RADIUS), id, egui::Sense::hover());
        widgets::named(area, Role::Image, &format!("Portrait of {}", speaker.name));
    }
}
