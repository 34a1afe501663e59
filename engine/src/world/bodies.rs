//! Where each side can be hit in this tick.

use std::ops::Index;

use super::{Enemies, Grid, Rules, World};
use crate::combat::{Side, Target};
use crate::math::Circle;
use crate::profiling;

/// A grid for each side, so that one piece of code serves every attacker.
#[derive(Default)]
pub(crate) struct Bodies([Grid<Target>; 2]);

impl Bodies {
    pub fn rebuild(&mut self, world: &World, rules: Rules) {
        profiling::scope!("collision: grid");
        let player = (Target::Player, world.player.body(rules));
        let ally = world.ally.as_ref().zip(rules.book.ally.as_ref());
        let ally = ally
            .map(|(it, row)| (Target::Ally, Circle { centre: it.position, radius: row.radius }));
        self.0[Side::Player as usize].rebuild([player].into_iter().chain(ally));

        let enemies = &world.enemies;
        let present = (0..enemies.len()).filter(|&index| !enemies.warp_in[index].is_running());
        self.0[Side::Enemy as usize].rebuild(
            present.map(|index| {
                (Target::Enemy(enemies.id[index]), enemies.body(rules.content, index))
            }),
        );
    }

    /// Lists the indices of the enemies that `area` touches, oldest first.
    pub fn enemies_touching(&self, enemies: &Enemies, area: Circle, indices: &mut Vec<usize>) {
        indices.clear();
        self[Side::Enemy].touching(area, |target, _| {
            if let Target::Enemy(id) = target {
                indices.extend(enemies.index_of(id));
            }
        });
        indices.sort_unstable();
    }
}

impl Index<Side> for Bodies {
    type Output = Grid<Target>;

    fn index(&self, side: Side) -> &Grid<Target> {
        &self.0[side as usize]
    }
}
