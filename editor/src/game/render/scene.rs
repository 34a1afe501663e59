//! The list of sprites for one instant of a run.

use egui::Color32;
use voidbreaker_engine::combat::Side;
use voidbreaker_engine::content::{Drawing, Figure};
use voidbreaker_engine::feel::Feel;
use voidbreaker_engine::figures::Stance;
use voidbreaker_engine::math::Vec2;
use voidbreaker_engine::sim::Sim;

use super::ground::Ground;
use super::instant::RunInstant;
use super::layers::Layer;
use super::set_pieces::ColourGrade;
use super::sketch::Sketch;
use super::sprite::Sprite;
use super::{
    Camera, effects, enemies, pickups, pieces, props, set_pieces, ship, shots, warnings, weapons,
    zones,
};
use crate::game::settings::Look;

/// Everything to draw, back to front, for either view. It knows nothing of the GPU.
pub struct SceneList {
    pub(super) ground: Option<Ground>,
    pub(super) sprites: Vec<Sprite>,
    /// The drawings that the sprites of figures refer to.
    pub(super) drawings: Vec<Drawing>,
    pub(super) grade: ColourGrade,
}

impl SceneList {
    /// What `camera` can see of an instant.
    pub fn of(instant: RunInstant, camera: Camera) -> Self {
        Self::with_pages(instant, camera, &[])
    }

    /// The same, with pages of the Grimoire lying at some places.
    pub fn with_pages(instant: RunInstant, camera: Camera, pages: &[Vec2]) -> Self {
        puffin::profile_scope!("scene");
        let (mut sketch, ground) = sketch_place(instant, camera);
        pieces::add(&mut sketch, instant);
        pickups::add_pages(&mut sketch, instant, pages);
        effects::add(&mut sketch, instant, camera);
        for side in Side::BOTH {
            zones::add(&mut sketch, instant, side);
            shots::add(&mut sketch, instant, camera, side);
        }
        pickups::add(&mut sketch, instant, camera);
        enemies::add(&mut sketch, instant, camera, &ground);
        weapons::add(&mut sketch, instant);
        warnings::add(&mut sketch, instant, camera);
        ship::add_ally(&mut sketch, instant);
        ship::add_player(&mut sketch, instant);
        Self::of_sketch(sketch, Some(ground), set_pieces::grade(instant))
    }

    /// The place alone, with nobody in it, and with the pieces of its map if it `has_pieces`.
    pub fn of_place(instant: RunInstant, camera: Camera, has_pieces: bool) -> Self {
        let (mut sketch, ground) = sketch_place(instant, camera);
        if has_pieces {
            pieces::add(&mut sketch, instant);
        }
        Self::of_sketch(sketch, Some(ground), ColourGrade::default())
    }

    /// A figure alone at the origin, facing up, on no floor.
    pub fn of_figure(
        figure: &Figure,
        stance: &Stance,
        (radius, colour): (f32, Color32),
        camera: Camera,
    ) -> Self {
        let (mut sketch, wearer) =
            (Sketch::new(camera), Sprite::wearer(Vec2::ZERO, radius, colour));
        sketch.on(Layer::Bosses).add_figure(figure, stance, wearer.facing(Vec2::NEG_Y).solid());
        Self::of_sketch(sketch, None, ColourGrade::default())
    }

    pub(super) fn of_sketch(sketch: Sketch, ground: Option<Ground>, grade: ColourGrade) -> Self {
        let (sprites, drawings) = sketch.finish();
        Self { ground, sprites, drawings, grade }
    }
}

/// Begins a sketch with the props of the map, and returns it with the ground that they light.
fn sketch_place(instant: RunInstant, camera: Camera) -> (Sketch, Ground) {
    let (mut sketch, mut ground) = (Sketch::new(camera), Ground::of(instant));
    let of_props = props::add(&mut sketch, instant, camera);
    ground.light_with(of_props.into_iter().chain(pieces::lamps(instant)), camera);
    (sketch, ground)
}

/// Builds the scene list of a run as a 1280 by 720 window shows it, for the benchmarks.
pub fn count_sprites(sim: &Sim, feel: &Feel) -> usize {
    let instant = RunInstant { sim, feel, ticks_since_step: 0.5, look: &Look::default() };
    let screen = egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(1280.0, 720.0));
    SceneList::of(instant, Camera::framing(instant, screen)).sprites.len()
}

#[cfg(test)]
mod tests;
