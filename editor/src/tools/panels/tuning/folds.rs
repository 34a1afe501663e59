//! Which parts of a list are unfolded.

use std::collections::BTreeSet;

use egui::{Id, Ui};

/// A longer list starts folded.
const LONGEST_OPEN_LIST: usize = 16;
/// The items of a longer list start folded.
const MOST_OPEN_ITEMS: usize = 3;

/// Whether a list and each of its items is unfolded. It is kept in egui's memory.
#[derive(Clone)]
pub struct Folds {
    pub is_open: bool,
    items_start_open: bool,
    /// The items that are not as they started.
    toggled: BTreeSet<usize>,
}

impl Folds {
    /// The folds as they were left. A list that is seen for the first time is unfolded if it is
    /// short, or if `starts_open`.
    pub fn load(ui: &Ui, id: Id, length: usize, starts_open: bool) -> Self {
        ui.data(|data| data.get_temp(id)).unwrap_or_else(|| Self {
            is_open: starts_open || length <= LONGEST_OPEN_LIST,
            items_start_open: starts_open || length <= MOST_OPEN_ITEMS,
            toggled: BTreeSet::new(),
        })
    }

    /// Leaves the folds for the next [`Self::load`].
    pub fn store(self, ui: &Ui, id: Id) {
        ui.data_mut(|data| data.insert_temp(id, self));
    }

    pub fn is_item_open(&self, index: usize) -> bool {
        self.items_start_open != self.toggled.contains(&index)
    }

    pub fn set_item_open(&mut self, index: usize, is_open: bool) {
        if is_open == self.items_start_open {
            self.toggled.remove(&index);
        } else {
            self.toggled.insert(index);
        }
    }

    pub fn set_all_items_open(&mut self, is_open: bool) {
        (self.items_start_open, self.toggled) = (is_open, BTreeSet::new());
    }

    /// Keeps each fold with its item. `sources` has the index that each item had before.
    pub fn rearrange(&mut self, sources: &[usize]) {
        let moved = (0..sources.len()).filter(|&index| self.toggled.contains(&sources[index]));
        self.toggled = moved.collect();
    }
}
