//! The picture behind a staged scene.

use voidbreaker_engine::dialogue::Backstory;
use voidbreaker_engine::feel::Feel;
use voidbreaker_engine::figures::Stance;
use voidbreaker_engine::math::Vec2;

use crate::game::render::{self, Camera, RunInstant, SceneList};
use crate::game::screens::{Canvas, light};
use crate::game::settings::Viewpoint;
use crate::game::staging::StagedSet;
use crate::game::theme;

/// What the camera looks at is this far above the centre, in the middle of what the line leaves free.
const RISE: f32 = 70.0;
/// Exhibits are shaded once, as they look at this zoom.
const SHARPEST_ZOOM: f32 = 1.5;

/// Paints a set's place and its exhibits.
pub fn paint(canvas: &Canvas, set: &StagedSet, backstory: &Backstory) {
    let framing = set.framing(canvas.look.is_reduced);
    let centre = Vec2::new(framing.x, framing.y + RISE / framing.zoom);
    // Exhibits are flat, and would not stand on a tilted floor.
    let camera = Camera::new(canvas.rect, centre, canvas.scale * framing.zoom, Viewpoint::Flat);
    match set.place() {
        Some((sim, ticks_since_step)) => {
            let instant =
                RunInstant { sim, feel: &Feel::default(), ticks_since_step, look: &canvas.look };
            let scene = SceneList::of_place(instant, camera, !set.row().hides_pieces);
            render::paint(
                &canvas.painter,
                render::Picture::Game,
                camera,
                scene,
                canvas.look.quality,
            );
        }
        None => {
            let (middle, glow) =
                (camera.screen_from_world(Vec2::ZERO), theme::ACCENT.gamma_multiply(0.07));
            light::paint_glow(canvas, middle, 800.0 * framing.zoom, glow);
        }
    }
    let stance = Stance { secs: canvas.motion_secs(), ..Stance::default() };
    let has_heard = |scene| backstory.has_heard(set.content(), scene);
    for exhibit in set.row().exhibits.iter().filter(|exhibit| exhibit.after.is_none_or(has_heard)) {
        let centre = camera.screen_from_world(Vec2::new(exhibit.x, exhibit.y));
        let place = (centre, exhibit.radius * canvas.scale * SHARPEST_ZOOM);
        let (figure, colour) =
            (&set.content().figures[exhibit.figure], theme::colour(exhibit.colour));
        let zoom = framing.zoom / SHARPEST_ZOOM;
        render::paint_zoomed_figure(&canvas.painter, figure, &stance, place, colour, zoom);
    }
}
