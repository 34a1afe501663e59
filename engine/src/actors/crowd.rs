//! Enemies that overlap push each other apart.
//!
//! Every overlapping pair counts, with no cap on neighbours. Pushes are summed as integers, so
//! the order in which the grid finds the pairs cannot show in the result.

use crate::math::Vec2;
use crate::profiling;
use crate::world::{Grid, Rules, World};

/// Steps in one unit of a push. A power of two, so that scaling by it is exact.
const STEPS_PER_UNIT: f32 = 256.0;

/// What the crowd does to one enemy in a tick.
#[derive(Clone, Copy, Default)]
pub(crate) struct Pressure {
    push: [i32; 2],
    depth: i32,
}

pub(crate) fn make_room(
    world: &mut World,
    rules: Rules,
    grid: &Grid,
    pressures: &mut Vec<Pressure>,
) {
    profiling::scope!("collision: crowd");
    let Some(crowd) = &rules.book.crowd else { return };
    pressures.clear();
    pressures.resize(world.enemies.len(), Pressure::default());
    grid.pairs(|[(one, a), (other, b)]| {
        let (mut outward, distance) = (a.centre - b.centre).normalize_and_length();
        if distance == 0.0 {
            outward = crate::math::direction((one * 3 + other) as f32);
        }
        let reach = a.radius + b.radius;
        let depth = (reach - distance).max(0.0) * STEPS_PER_UNIT;
        for (index, share) in [(one, b.radius), (other, -a.radius)] {
            let (push, sum) = (outward * (depth * share / reach), &mut pressures[index as usize]);
            sum.push =
                [sum.push[0].wrapping_add(push.x as i32), sum.push[1].wrapping_add(push.y as i32)];
            sum.depth = sum.depth.wrapping_add(depth as i32);
        }
    });
    for (index, pressure) in pressures.iter().enumerate() {
        let radius = world.enemies.radius[index];
        let push =
            Vec2::from(pressure.push.map(|it| it as f32)) * (crowd.stiffness / STEPS_PER_UNIT);
        if rules.content.enemies[world.enemies.kind[index]].boss.is_none() {
            let jam = pressure.depth as f32 / (STEPS_PER_UNIT * crowd.jam_depth * radius);
            world.enemies.freedom[index] = (1.0 - jam).clamp(0.0, 1.0);
        }
        world.shove(rules, index, push.clamp_length_max(radius));
    }
}
