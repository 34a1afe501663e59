//! Sprites for what lies on the ground: the floor and pickups.

use egui::Color32;
use voidbreaker_engine::content::Floor;
use voidbreaker_engine::math::{Circle, Vec2};
use voidbreaker_engine::world::PickupKind;

use super::sprite::{Sprite, SpriteShape};
use super::{Camera, RunInstant, staging};
use crate::game::theme;

const COLOUR_WITHOUT_MAP: Color32 = Color32::from_rgb(70, 130, 255);
/// A pickup blinks for this long before it is gone.
const BLINK_SECS: f32 = 3.0;

pub(super) fn map_colour(moment: RunInstant) -> Color32 {
    moment
        .sim
        .world()
        .terrain
        .map
        .map_or(COLOUR_WITHOUT_MAP, |id| theme::colour(moment.sim.content().maps[id].colour))
}

/// All that the shader needs to draw the floor.
#[derive(Clone, Default)]
pub(super) struct Ground {
    pub arena: Vec2,
    pub colour: Color32,
    pub pattern: Floor,
    /// The player's position, around which the floor is lit.
    pub player: Vec2,
    /// The waves that bend the floor's lines, each with its strength, strongest first.
    pub ripples: Vec<(Circle, f32)>,
}

impl Ground {
    pub fn of(moment: RunInstant) -> Self {
        let pattern = moment.sim.world().terrain.map.map(|id| moment.sim.content().maps[id].floor);
        Self {
            arena: moment.sim.rules().arena(),
            colour: map_colour(moment),
            pattern: pattern.unwrap_or_default(),
            player: moment.player_position(),
            ripples: staging::ripples(moment),
        }
    }
}

pub fn add_pickups(sprites: &mut Vec<Sprite>, moment: RunInstant, camera: Camera) {
    let pickups = &moment.sim.world().pickups;
    for index in (0..pickups.len()).filter(|&index| camera.may_see(pickups.position[index], 60.0)) {
        let position = moment.between(pickups.previous_position[index], pickups.position[index]);
        let secs_left = pickups.secs_left[index];
        let is_blinking =
            secs_left < BLINK_SECS && (moment.look.is_reduced || (secs_left * 5.0).fract() < 0.4);
        let sprite = match pickups.kind[index] {
            PickupKind::Shard => Sprite::new(SpriteShape::Shard, position, 4.0, theme::SHARD)
                .facing(Vec2::from_angle(secs_left * 2.0))
                .glowing(8.0),
            PickupKind::Gem => {
                let radius = (2.2 + (pickups.xp[index] as f32).ln_1p() * 0.9).min(8.0);
                Sprite::new(SpriteShape::Gem, position, radius, theme::GEM).glowing(4.0)
            }
            PickupKind::Heart => Sprite::new(
                SpriteShape::Heart,
                position,
                9.0 + (secs_left * 6.0).sin(),
                theme::GOOD,
            )
            .facing(Vec2::Y),
        };
        sprites.push(sprite.solid().faded(if is_blinking { 0.35 } else { 0.9 }));
    }
}
