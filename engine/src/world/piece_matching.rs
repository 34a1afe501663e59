//! Which piece of an edited map is which piece of the map before. Pieces have no ids, and an edit
//! can insert, remove or reorder them.

use crate::content::Piece;

/// A piece that has changed its place in the list is still itself with this many fields edited.
const MOST_EDITED_FIELDS: usize = 2;

/// For each piece of `after`, its index in `before`, unless it is new.
pub(super) fn earlier_indices(before: &[Piece], after: &[Piece]) -> Vec<Option<usize>> {
    let mut earlier = vec![None; after.len()];
    let mut is_taken = vec![false; before.len()];
    let mut pair_up = |is_same: &dyn Fn(usize, usize) -> bool| {
        for (new, found) in earlier.iter_mut().enumerate().filter(|(_, found)| found.is_none()) {
            *found = (0..before.len()).find(|&old| !is_taken[old] && is_same(old, new));
            if let Some(old) = *found {
                is_taken[old] = true;
            }
        }
    };
    let has_stayed = |old: usize, new: usize| old == new && before.len() == after.len();
    let edited = |old: usize, new: usize| edited_fields(&before[old], &after[new]);

    // The surest matches come first, so that a piece never takes the past of one that it resembles.
    for most_edited in 0..=MOST_EDITED_FIELDS {
        pair_up(&|old, new| has_stayed(old, new) && edited(old, new) <= most_edited);
        pair_up(&|old, new| edited(old, new) <= most_edited);
    }
    pair_up(&has_stayed);
    earlier
}

fn edited_fields(before: &Piece, after: &Piece) -> usize {
    let &Piece {
        kind,
        x,
        y,
        width,
        height,
        health,
        scatter,
        carry,
        ref path,
        presence,
        leaves,
        light_radius,
        figure,
    } = before;
    let is_edited = [
        kind != after.kind,
        // Dragging a piece is one change.
        (x, y) != (after.x, after.y),
        width != after.width,
        height != after.height,
        health != after.health,
        scatter != after.scatter,
        carry != after.carry,
        *path != after.path,
        presence != after.presence,
        leaves != after.leaves,
        light_radius != after.light_radius,
        figure != after.figure,
    ];
    is_edited.into_iter().filter(|&is_edited| is_edited).count()
}
