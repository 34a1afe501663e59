//! The floor, and the light on it.

use egui::Color32;
use voidbreaker_engine::content::{Decor, Floor};
use voidbreaker_engine::math::{Circle, Vec2};

use super::{Camera, RunInstant, set_pieces};

/// How far the ship's own light reaches, on a dark map.
const SHIP_LIGHT_RADIUS: f32 = 320.0;

/// A pool of light on the floor.
#[derive(Clone, Copy)]
pub(super) struct Lamp {
    pub pool: Circle,
    pub colour: Color32,
}

/// All that the shader needs to draw the floor.
pub(super) struct Ground {
    pub arena: Vec2,
    pub colour: Color32,
    pub pattern: Floor,
    /// The map's decor, without its props.
    pub decor: Decor,
    /// The player's position, around which the floor is lit.
    pub player: Vec2,
    /// The waves that bend the floor's lines, each with its strength, strongest first.
    pub ripples: Vec<(Circle, f32)>,
    /// The lamps in view, nearest first.
    pub lamps: Vec<Lamp>,
    /// How much of an enemy the dark hides, away from the light.
    darkness: f32,
}

impl Ground {
    /// The floor at an instant, with no lamps yet.
    pub fn of(instant: RunInstant) -> Self {
        Self {
            arena: instant.sim.rules().arena(),
            colour: instant.map_colour(),
            pattern: instant.map().map(|map| map.floor).unwrap_or_default(),
            decor: Decor { props: Vec::new(), ..*instant.decor() },
            player: instant.player_position(),
            ripples: set_pieces::ripples(instant),
            lamps: Vec::new(),
            darkness: instant.map().map_or(0.0, |map| map.darkness),
        }
    }

    /// Lights the floor with those of `lamps` that the camera sees.
    pub fn light_with(&mut self, lamps: impl Iterator<Item = Lamp>, camera: Camera) {
        self.lamps =
            lamps.filter(|lamp| camera.may_see(lamp.pool.centre, lamp.pool.radius)).collect();
        let distance = |lamp: &Lamp| lamp.pool.centre.distance(camera.centre) - lamp.pool.radius;
        self.lamps.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
    }

    /// The share of its brightness that the dark leaves to what is at a point.
    #[inline]
    pub fn visibility(&self, point: Vec2) -> f32 {
        if self.darkness == 0.0 {
            return 1.0;
        }
        // A light is full over the inner half of its radius.
        let gloom =
            |light: Circle| (2.0 * light.centre.distance(point) / light.radius - 1.0).max(0.0);
        let ship = Circle { centre: self.player, radius: SHIP_LIGHT_RADIUS };
        let lights = self.lamps.iter().map(|lamp| lamp.pool).chain([ship]);
        1.0 - self.darkness * lights.map(gloom).fold(1.0, f32::min)
    }
}
