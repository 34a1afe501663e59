//! The bar over a body that has been hurt.

use egui::Color32;
use voidbreaker_engine::combat::Health;
use voidbreaker_engine::math::{Circle, Vec2};

use super::sprite::{Sprite, SpriteShape};

pub fn add_health_bar(
    sprites: &mut Vec<Sprite>,
    Circle { centre, radius }: Circle,
    health: Health,
    colour: Color32,
) {
    if health.current() < health.max() && !health.is_dead() {
        let left = centre + Vec2::new(-radius, -radius * 1.4 - 5.0);
        let bar = |share: f32| {
            Sprite::between(
                SpriteShape::Streak,
                left,
                left + Vec2::X * 2.0 * radius * share,
                1.2,
                colour,
            )
            .glowing(0.0)
        };
        sprites.extend([bar(1.0).faded(0.25), bar(health.share()).faded(0.8)]);
    }
}
