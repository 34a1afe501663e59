//! What the director and an enemy's own traits add to its attacks.

use crate::attacks::Volley;
use crate::combat::{DamageSource, Power};
use crate::content::FireMode;
use crate::math::Vec2;
use crate::world::{Performer, World};

/// A trigger pull, with what later waves add. A lob is thrown at the player, and no faster for the
/// wave, so that its fuse stays a fair warning.
pub(super) fn volley<'a>(
    world: &World,
    performer: Performer,
    fire: &'a FireMode,
    damage: f32,
    direction: Vec2,
) -> Volley<'a> {
    let (source, power) = (DamageSource::Enemy(performer.kind), power(world, performer, damage));
    let mut volley = Volley::plain(source, fire, power, performer.body, direction);
    volley.aim_distance = world.player.position.distance(performer.body.centre);
    if !matches!(fire, FireMode::Lob { .. }) {
        volley.speed += world.progress.difficulty.shot_speed;
    }
    volley
}

/// What an attack brings to the damage door, with what later waves add.
pub(super) fn power(world: &World, performer: Performer, damage: f32) -> Power {
    let scaled = damage * performer.scale.damage;
    Power { bonus: world.progress.difficulty.shot_damage, ..Power::plain(scaled) }
}
