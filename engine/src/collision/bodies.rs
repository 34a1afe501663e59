//! Where each side can be hit in this tick.

use super::{FindBuffers, Grid, NumberedPath};
use crate::combat::Side;
use crate::crew::Quota;
use crate::math::{Circle, Vec2};
use crate::profiling;
use crate::world::{Rules, Victim, World};

/// A grid for each side, so that one piece of code serves every attacker.
#[derive(Default)]
pub(crate) struct Bodies([Grid; 2]);

impl Bodies {
    pub fn rebuild(&mut self, world: &World, rules: Rules) {
        profiling::scope!("collision: grid");
        let ally = world.ally.as_ref().zip(rules.book.ally.as_ref());
        let (position, radius) =
            ally.map(|(ally, row)| (ally.position, row.radius)).unwrap_or_default();
        let friends = 1 + usize::from(ally.is_some());
        self.0[Side::Player as usize].rebuild(
            &[world.player.position, position][..friends],
            &[rules.book.player.radius, radius][..friends],
            |_| true,
        );

        let enemies = &world.enemies;
        let warp_in = &enemies.warp_in[..enemies.position.len()];
        let is_present = |index: usize| !warp_in[index].is_running();
        self.0[Side::Enemy as usize].rebuild(&enemies.position, &enemies.radius, is_present);
    }

    /// The bodies that the attacks of `side` can hit.
    #[inline]
    pub fn opposing(&self, side: Side) -> Opponents<'_> {
        let side = side.opponent();
        Opponents { side, grid: &self.0[side as usize] }
    }

    /// Circles tested since the rebuild.
    pub fn tests(&self) -> u64 {
        self.0.iter().map(Grid::tests).sum()
    }

    /// The grid of the enemies, whose indices are those of the enemy pool.
    pub fn enemies(&self) -> &Grid {
        &self.0[Side::Enemy as usize]
    }

    /// Lists the indices of the enemies that `area` touches, oldest first.
    pub fn enemies_touching(&self, area: Circle, indices: &mut Vec<usize>) {
        indices.clear();
        self.enemies().touching(area, |index, _| indices.push(index as usize));
        indices.sort_unstable();
    }
}

/// The queries of [`Grid`], for one side's bodies.
#[derive(Clone, Copy)]
pub(crate) struct Opponents<'a> {
    side: Side,
    pub grid: &'a Grid,
}

impl Opponents<'_> {
    #[inline]
    pub fn victim(self, index: u32) -> Victim {
        match (self.side, index) {
            (Side::Enemy, _) => Victim::Enemy(index),
            (Side::Player, 0) => Victim::Player,
            (Side::Player, _) => Victim::Ally,
        }
    }

    #[inline]
    pub fn touching(self, area: Circle, mut visit: impl FnMut(Victim, Circle)) {
        self.grid.touching(area, |index, body| visit(self.victim(index), body));
    }

    #[inline]
    pub fn along(
        self,
        paths: &[NumberedPath],
        buffers: &mut FindBuffers,
        quota: &Quota,
        mut visit: impl FnMut(&NumberedPath, Victim, Circle, f32),
    ) {
        self.grid.along(paths, buffers, quota, |path, index, body, distance| {
            visit(path, self.victim(index), body, distance);
        });
    }

    #[inline]
    pub fn nearest(
        self,
        point: Vec2,
        range: f32,
        accept: impl Fn(Victim) -> bool,
    ) -> Option<(Victim, Circle)> {
        let found = self.grid.nearest(point, range, |index| accept(self.victim(index)));
        found.map(|(index, body)| (self.victim(index), body))
    }
}
