//! One enemy, held in front of the player.

use crate::content::{Enemy, Id};
use crate::math::Vec2;
use crate::world::{Phase, Rules, World};

/// Places the target anew in each tick, so that it follows edits of the weapon's range.
pub(super) fn hold(world: &mut World, rules: Rules, enemy: Id<Enemy>, distance: f32) {
    let player = &world.player;
    let range = player.weapons[0].stats.range(&rules.content.weapons[player.first_weapon()].fire);
    let post = player.position + Vec2::X * distance.min(range);
    world.progress.phase = Phase::Fighting;
    match world.enemies.position.first_mut() {
        Some(position) => *position = post,
        None => world.spawn_enemy(rules, enemy, post, 0.0),
    }
}
