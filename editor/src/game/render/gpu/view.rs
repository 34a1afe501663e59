//! What the scene's shaders know of the camera, the floor and the layers.

use bytemuck::{Pod, Zeroable};
use egui::Color32;
use voidbreaker_engine::math::Circle;

use crate::game::render::Camera;
use crate::game::render::ground::Ground;
use crate::game::render::layers::{Finish, Layer};
use crate::game::theme;

const MOST_RIPPLES: usize = 4;
const MOST_LAMPS: usize = 64;

/// The layout of `View` in `view.wgsl`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct ViewUniform {
    centre: [f32; 2],
    clip_per_unit: [f32; 2],
    roll: [f32; 2],
    tilt: [f32; 2],
    arena: [f32; 2],
    player: [f32; 2],
    nearness: f32,
    prop_nearness: f32,
    floor_level: f32,
    tile_scale: f32,
    ground_and_ambience: [f32; 4],
    haze_and_window_radius: [f32; 4],
    floor_colour: [f32; 4],
    ripples: [[f32; 4]; MOST_RIPPLES],
    lamps: [[[f32; 4]; 2]; MOST_LAMPS],
    finishes: [Finish; Layer::ALL.len()],
}

impl ViewUniform {
    /// Declares the lengths of the arrays in WGSL.
    pub fn wgsl_constants() -> String {
        format!(
            "const MOST_RIPPLES = {MOST_RIPPLES}; const MOST_LAMPS = {MOST_LAMPS}; const LAYER_COUNT = {};\n",
            Layer::ALL.len()
        )
    }

    pub fn new(camera: Camera, ground: Option<&Ground>) -> Self {
        let half_extent = camera.half_extent();
        let floorless = Self {
            centre: camera.centre.into(),
            clip_per_unit: [1.0 / half_extent.x, -1.0 / half_extent.y],
            roll: camera.roll.into(),
            tilt: camera.tilt.into(),
            nearness: camera.nearness,
            prop_nearness: camera.prop_nearness(),
            floor_level: camera.floor_level(),
            finishes: Layer::ALL.map(Layer::finish),
            ..Self::zeroed()
        };
        let Some(ground) = ground else { return floorless };
        let colour_and = |colour: Color32, last: f32| {
            let [red, green, blue, _] = colour.to_normalized_gamma_f32();
            [red, green, blue, last]
        };
        let circle_and = |Circle { centre, radius }, last| [centre.x, centre.y, radius, last];
        let decor = &ground.decor;
        Self {
            arena: ground.arena.into(),
            player: ground.player.into(),
            tile_scale: decor.tile_scale,
            ground_and_ambience: colour_and(theme::colour(decor.ground), decor.ambience),
            haze_and_window_radius: colour_and(theme::colour(decor.haze), decor.window_radius),
            floor_colour: colour_and(ground.colour, 1.0),
            ripples: std::array::from_fn(|index| {
                let ripple = ground.ripples.get(index);
                ripple.map_or([0.0; 4], |&(wave, strength)| circle_and(wave, strength))
            }),
            lamps: std::array::from_fn(|index| {
                let lamp = ground.lamps.get(index);
                lamp.map_or([[0.0; 4]; 2], |lamp| {
                    [circle_and(lamp.pool, 0.0), colour_and(lamp.colour, 1.0)]
                })
            }),
            ..floorless
        }
    }
}
