//! Enemies held in front of the player.

use crate::content::{Enemy, Id};
use crate::math::{self, Vec2};
use crate::spawning;
use crate::world::{Rules, WavePhase, World};

/// The scale of the targets' spiral, in radii of the enemy. It leaves a small gap between
/// neighbours.
const PACKING_DISTANCE: f32 = 1.35;

/// Places the targets anew in each tick, so that they follow edits of the weapon's range.
pub(super) fn hold(world: &mut World, rules: Rules, enemy: Id<Enemy>, distance: f32, count: u32) {
    let player = &world.player;
    let range = player.weapons[0].stats.range(&rules.content.weapons[player.first_weapon()].fire);
    let post = player.position + Vec2::X * distance.min(range);
    world.progress.phase = WavePhase::Fighting;
    let spacing = PACKING_DISTANCE * rules.content.enemies[enemy].radius;
    let place = |number: usize| math::sunflower(number as f32, spacing);
    // The nearest of the crowd stands at the post, where a single one would.
    let front =
        (0..count as usize).map(place).min_by(|a, b| a.x.total_cmp(&b.x)).unwrap_or_default();
    for number in 0..count as usize {
        let at = post + (place(number) - front);
        match world.enemies.position.get_mut(number) {
            Some(position) => *position = at,
            None => spawning::spawn_enemy(world, rules, enemy, at, 0.0),
        }
    }
}
