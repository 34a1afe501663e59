//! Sprites for what can be picked up.

use voidbreaker_engine::figures::{Stance, Stock};
use voidbreaker_engine::math::Vec2;
use voidbreaker_engine::world::PickupKind;

use super::layers::Layer;
use super::sketch::Sketch;
use super::sprite::Sprite;
use super::{Camera, RunInstant};
use crate::game::theme;

/// A pickup blinks for this long before it is gone.
const BLINK_SECS: f32 = 3.0;

pub fn add(sketch: &mut Sketch, instant: RunInstant, camera: Camera) {
    let (pickups, mut pen) = (&instant.sim.world().pickups, sketch.on(Layer::Hazards));
    for index in (0..pickups.len()).filter(|&index| camera.may_see(pickups.position[index], 60.0)) {
        let position = instant.between(pickups.previous_position[index], pickups.position[index]);
        let secs_left = pickups.secs_left[index];
        let is_blinking =
            secs_left < BLINK_SECS && (instant.look.is_reduced || (secs_left * 5.0).fract() < 0.4);
        let body = |radius, colour| Sprite::wearer(position, radius, colour);
        let (stock, wearer) = match pickups.kind[index] {
            PickupKind::Shard => {
                let spin = Vec2::from_angle(secs_left * 2.0);
                (Stock::Shard, body(4.0, theme::SHARD).facing(spin).glowing(8.0))
            }
            PickupKind::Gem => {
                let radius = (2.2 + (pickups.xp[index] as f32).ln_1p() * 0.9).min(8.0);
                (Stock::Gem, body(radius, theme::GEM).glowing(4.0).lit(0.8))
            }
            PickupKind::Chest => {
                (Stock::Chest, body(15.0, theme::GOLD).facing(Vec2::Y).glowing(14.0))
            }
            PickupKind::Heart => {
                (Stock::Heart, body(9.0 + (secs_left * 6.0).sin(), theme::GOOD).facing(Vec2::Y))
            }
        };
        pen.add_stock(stock, wearer.solid().faded(if is_blinking { 0.35 } else { 0.9 }));
    }
}

/// Adds a page of the Grimoire at each place.
pub fn add_pages(sketch: &mut Sketch, instant: RunInstant, places: &[Vec2]) {
    let secs = if instant.look.is_reduced { 0.0 } else { instant.secs() };
    let (mut pen, stance) = (sketch.on(Layer::Hazards), Stance { secs, ..Stance::default() });
    for &place in places {
        let wearer = Sprite::wearer(place, 15.0, theme::GOLD).facing(Vec2::NEG_Y).glowing(20.0);
        pen.add_figure(Stock::Page.figure(), &stance, wearer.solid());
    }
}
