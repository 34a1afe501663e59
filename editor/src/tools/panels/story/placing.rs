//! Setting scenes out on a grid, each below all that it waits for.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use voidbreaker_engine::content::{Content, Id, Scene};

use crate::tools::document::PerContent;

/// A place in the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GridSpot {
    pub row: usize,
    pub column: usize,
}

/// The spots that the scenes last had. Placing them walks all that each waits for, which is too
/// much for every frame.
#[derive(Default)]
pub struct GraphLayout {
    shown: Vec<Id<Scene>>,
    columns: usize,
    spots: PerContent<HashMap<Id<Scene>, GridSpot>>,
}

impl GraphLayout {
    /// The spots of the `shown` scenes. They are placed anew only if an argument has changed.
    pub fn spots(
        &mut self,
        content: &Arc<Content>,
        shown: &[Id<Scene>],
        columns: usize,
    ) -> &HashMap<Id<Scene>, GridSpot> {
        if self.shown != shown || self.columns != columns {
            *self = Self { shown: shown.to_vec(), columns, spots: PerContent::default() };
        }
        self.spots.get(content, || place(content, shown, columns))
    }
}

/// A spot for each of the `shown` scenes. A scene stands as near as it can to straight under the
/// last that it waits for, so a chain is a column.
fn place(content: &Content, shown: &[Id<Scene>], columns: usize) -> HashMap<Id<Scene>, GridSpot> {
    let before: HashMap<_, _> = shown.iter().map(|&id| (id, content.scenes_before(id))).collect();
    let (mut spots, mut taken) = (HashMap::<_, GridSpot>::new(), HashSet::new());
    for &id in shown {
        let is_due = |id: &&Id<Scene>| before.contains_key(id) && !spots.contains_key(*id);
        let mut due = Vec::from_iter(before[&id].iter().chain([&id]).filter(is_due).copied());
        // A scene has more before it than any that it waits for, unless they form a ring.
        due.sort_by_key(|id| before[id].len());
        for id in due {
            let awaited = content.dialogue[id].awaited().filter_map(|earlier| spots.get(&earlier));
            let wish = awaited.max_by_key(|above| above.row).map_or(
                GridSpot { row: 0, column: 0 },
                |above| GridSpot { row: above.row + 1, ..*above },
            );
            let spot = nearest_free(wish, columns.max(1), &taken);
            taken.insert(spot);
            spots.insert(id, spot);
        }
    }
    spots
}

fn nearest_free(mut wish: GridSpot, columns: usize, taken: &HashSet<GridSpot>) -> GridSpot {
    loop {
        let row = (0..columns).map(|column| GridSpot { column, ..wish });
        let free = row.filter(|spot| !taken.contains(spot));
        if let Some(spot) = free.min_by_key(|spot| spot.column.abs_diff(wish.column)) {
            return spot;
        }
        wish.row += 1;
    }
}

#[cfg(test)]
mod tests {
    use voidbreaker_engine::content::ContentFolder;

    use super::*;

    #[test]
    fn every_scene_has_a_spot_of_its_own_below_those_that_it_waits_for() {
        let content = Arc::new(ContentFolder::built_in().load().unwrap());
        let mut placement = GraphLayout::default();
        let shown = Vec::from_iter(content.dialogue.iter().map(|(id, _)| id));
        for columns in [0, 3, 7] {
            let spots = placement.spots(&content, &shown, columns);
            assert!(spots.values().any(|spot| spot.column + 1 == columns.max(1)));
            assert_eq!(HashSet::<&GridSpot>::from_iter(spots.values()).len(), shown.len());
            for (id, scene) in content.dialogue.iter() {
                assert!(scene.awaited().all(|earlier| spots[&earlier].row < spots[&id].row));
            }
        }
        assert_eq!(placement.spots(&content, &shown[..1], 7).len(), 1);
    }
}
