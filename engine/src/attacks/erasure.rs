//! Taking enemy shots out of the air.

use crate::combat::Side;
use crate::math::Circle;
use crate::world::{Event, ProjectileKind, World};

/// Removes the enemy shots that `is_caught` picks, showing each to `on_erase` first. `inside` is a
/// buffer.
pub(crate) fn erase_shots(
    world: &mut World,
    is_caught: impl Fn(Circle) -> bool,
    inside: &mut Vec<usize>,
    mut on_erase: impl FnMut(&mut World, usize),
) {
    let pool = world.projectiles(Side::Enemy);
    let is_in_reach =
        |index: usize| !matches!(pool.kind[index], ProjectileKind::Ray | ProjectileKind::Rocket);
    inside.clear();
    inside.extend((0..pool.len()).filter(|&index| {
        is_in_reach(index)
            && is_caught(Circle { centre: pool.position[index], radius: pool.radius[index] })
    }));
    for &index in inside.iter() {
        on_erase(world, index);
    }
    world.projectiles_mut(Side::Enemy).remove(inside);
}

/// Does as [`erase_shots`] does, and reports each shot as blocked.
pub(crate) fn block_shots(
    world: &mut World,
    is_caught: impl Fn(Circle) -> bool,
    inside: &mut Vec<usize>,
) {
    erase_shots(world, is_caught, inside, |world, index| {
        let shots = world.projectiles(Side::Enemy);
        let (position, direction) = (shots.position[index], shots.heading[index]);
        world.events.push(Event::Blocked { position, direction });
    });
}
