//! Where in an arena the player walks, is hit and dies.

use crate::combat::Target;
use crate::math::{Rect, TICK_SECS, Vec2};
use crate::sim::Sim;
use crate::world::{Event, Outcome};

/// The cells along the arena's longer side.
const CELLS_ACROSS: f32 = 48.0;

/// What a heat map can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HeatKind {
    /// Seconds spent.
    Walked,
    /// Health lost.
    Hit,
    /// Deaths.
    Died,
}

/// A total of each [`HeatKind`] for each square cell of an arena.
#[derive(Clone, Debug)]
pub struct HeatMap {
    cell_side: f32,
    columns: usize,
    cells: Vec<[f32; 3]>,
}

impl HeatMap {
    /// A map of an arena with nothing on it yet.
    pub fn new(arena: Vec2) -> Self {
        let cell_side = arena.max_element() / CELLS_ACROSS;
        // There is a cell for a point on the far edges too.
        let [columns, rows] = (arena / cell_side).to_array().map(|cells| cells as usize + 1);
        Self { cell_side, columns, cells: vec![[0.0; 3]; columns * rows] }
    }

    /// Adds the tick that a run has just played.
    pub fn observe(&mut self, sim: &Sim) {
        let world = sim.world();
        let [column, row] =
            (world.player.position / self.cell_side).to_array().map(|cells| cells as usize);
        let Some(cell) = self.cells.get_mut(row * self.columns + column) else { return };
        cell[HeatKind::Walked as usize] += TICK_SECS;
        for event in &world.events {
            match event {
                Event::Hit { hit, .. } if hit.target == Target::Player => {
                    cell[HeatKind::Hit as usize] += hit.dealt
                }
                Event::Ended { outcome: Outcome::Died } => cell[HeatKind::Died as usize] += 1.0,
                _ => {}
            }
        }
    }

    /// Adds another map of the same arena.
    pub fn add(&mut self, other: &Self) {
        for (sum, more) in self.cells.as_flattened_mut().iter_mut().zip(other.cells.as_flattened())
        {
            *sum += more;
        }
    }

    /// Each cell that has any of one kind, with its total.
    pub fn cells(&self, kind: HeatKind) -> impl Iterator<Item = (Rect, f32)> {
        let totals = self.cells.iter().map(move |cell| cell[kind as usize]).enumerate();
        totals.filter(|&(_, total)| total > 0.0).map(|(index, total)| {
            let place = Vec2::new((index % self.columns) as f32, (index / self.columns) as f32);
            (
                Rect {
                    centre: (place + 0.5) * self.cell_side,
                    half_size: Vec2::splat(self.cell_side / 2.0),
                },
                total,
            )
        })
    }
}
