//! The list of sprites for one moment of a run.

use voidbreaker_engine::combat::Side;
use voidbreaker_engine::content::Enemy;
use voidbreaker_engine::feel::Feel;
use voidbreaker_engine::math::Vec2;
use voidbreaker_engine::sim::Sim;

use super::ground::Ground;
use super::moment::RunInstant;
use super::sprite::Sprite;
use super::staging::ColourGrade;
use super::{Camera, bodies, effects, ground, pieces, shots, staging, warnings, weapons, zones};
use crate::game::settings::Look;
use crate::game::theme;

/// Everything to draw, back to front, for either view. It knows nothing of the GPU.
pub struct SceneList {
    pub(super) ground: Option<Ground>,
    pub(super) sprites: Vec<Sprite>,
    /// The sprites from this index on are drawn over every solid, so that nothing hides them.
    pub(super) first_on_top: usize,
    pub(super) grade: ColourGrade,
}

impl SceneList {
    /// What `camera` can see of a moment.
    pub fn of(moment: RunInstant, camera: Camera) -> Self {
        puffin::profile_scope!("scene");
        let mut sprites = Vec::new();
        // What hurts is drawn late, and the ship last, so that no horde can hide either.
        pieces::add(&mut sprites, moment);
        Side::BOTH.into_iter().for_each(|side| zones::add(&mut sprites, moment, side));
        ground::add_pickups(&mut sprites, moment, camera);
        effects::add(&mut sprites, moment, camera);
        shots::add(&mut sprites, moment, camera, Side::Player);
        bodies::add_ally(&mut sprites, moment);
        bodies::add_enemies(&mut sprites, moment, camera);
        weapons::add(&mut sprites, moment);
        let first_on_top = sprites.len();
        warnings::add(&mut sprites, moment, camera);
        shots::add(&mut sprites, moment, camera, Side::Enemy);
        bodies::add_player(&mut sprites, moment, camera);
        Self {
            ground: Some(Ground::of(moment)),
            sprites,
            first_on_top,
            grade: staging::grade(moment),
        }
    }

    /// Enemies at rest, each at a point and with a radius, on no floor.
    pub fn of_portraits<'a>(portraits: impl Iterator<Item = (&'a Enemy, Vec2, f32)>) -> Self {
        let portrait = |(row, centre, radius): (&Enemy, Vec2, f32)| {
            Sprite::new(row.silhouette.into(), centre, radius, theme::colour(row.colour))
                .facing(Vec2::NEG_Y)
        };
        Self {
            ground: None,
            sprites: portraits.map(portrait).collect(),
            first_on_top: 0,
            grade: ColourGrade::default(),
        }
    }
}

/// Builds the scene list of a run as a 1280 by 720 window shows it, for the benchmarks.
pub fn count_sprites(sim: &Sim, feel: &Feel) -> usize {
    let moment = RunInstant { sim, feel, ticks_since_step: 0.5, look: &Look::default() };
    let screen = egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(1280.0, 720.0));
    let camera =
        Camera::following(moment.player_position(), sim.rules(), screen, Default::default());
    SceneList::of(moment, camera).sprites.len()
}

#[cfg(test)]
mod tests;
