//! Where each side can be hit in this tick.

use std::ops::Index;

use super::{Grid, Rules, World};
use crate::combat::{Side, Target};
use crate::profiling;

/// A grid for each side, so that one piece of code serves every attacker.
#[derive(Default)]
pub(crate) struct Bodies([Grid<Target>; 2]);

impl Bodies {
    pub fn rebuild(&mut self, world: &World, rules: Rules) {
        profiling::scope!("collision: grid");
        let player = (Target::Player, world.player.body(rules));
        self.0[Side::Player as usize].rebuild([player].into_iter());

        let enemies = &world.enemies;
        let present = (0..enemies.len()).filter(|&index| !enemies.warp_in[index].is_running());
        self.0[Side::Enemy as usize].rebuild(
            present.map(|index| {
                (Target::Enemy(enemies.id[index]), enemies.body(rules.content, index))
            }),
        );
    }
}

impl Index<Side> for Bodies {
    type Output = Grid<Target>;

    fn index(&self, side: Side) -> &Grid<Target> {
        &self.0[side as usize]
    }
}
