//! A column of items of any heights, of which only those in view are drawn.
//!
//! egui's own `show_rows` needs rows of one height and a scroll area to itself. Items that unfold,
//! in lists within lists, have neither.

use std::collections::BTreeMap;

use egui::{Id, Ui, UiBuilder};

/// Up to this many items are all drawn, so that the keyboard and a screen reader reach each.
const MOST_DRAWN_WHOLE: usize = 40;

/// A column of items, somewhere inside a scroll area.
pub struct Stack {
    /// What the heights of the items are remembered under.
    pub id: Id,
    pub count: usize,
    /// An item to draw even while it is out of view, so that it can be scrolled to.
    pub pinned: Option<usize>,
}

impl Stack {
    /// Calls `item_ui` with the index of each item in view, and leaves room for the others.
    pub fn show(self, ui: &mut Ui, mut item_ui: impl FnMut(&mut Ui, usize)) {
        let mut heights = Heights {
            line: ui.spacing().interact_size.y + ui.spacing().item_spacing.y,
            unusual: ui.data_mut(|data| data.remove_temp(self.id)).unwrap_or_default(),
        };
        let mut index = 0;
        while index < self.count {
            let (top, view) = (ui.cursor().top(), ui.clip_rect());
            let in_view = match self.count {
                ..=MOST_DRAWN_WHOLE => index,
                _ if top > view.bottom() => self.count,
                _ => heights.item_below(index, view.top() - top),
            };
            let pinned = self.pinned.filter(|&pinned| pinned >= index).unwrap_or(self.count);
            let next = in_view.min(pinned).min(self.count);
            ui.add_space(heights.between(index, next));
            if next < self.count {
                let top = ui.cursor().top();
                // An item's widgets must keep their ids, however many items are drawn before it.
                let scope = UiBuilder::new().scope_id(self.id.with(next));
                ui.scope_builder(scope, |ui| item_ui(ui, next));
                heights.record(next, ui.cursor().top() - top);
            }
            index = next + 1;
        }
        ui.data_mut(|data| data.insert_temp(self.id, heights.unusual));
    }
}

/// The height of each item with the gap below it, in points.
struct Heights {
    /// The height of one line, which an item is taken to have until it has been drawn.
    line: f32,
    /// The heights that differ from that, by the index of their item.
    unusual: BTreeMap<usize, f32>,
}

impl Heights {
    fn record(&mut self, index: usize, height: f32) {
        if (height - self.line).abs() < 0.01 {
            self.unusual.remove(&index);
        } else {
            self.unusual.insert(index, height);
        }
    }

    /// The distance from the top of one item to the top of a later one.
    fn between(&self, from: usize, to: usize) -> f32 {
        let excess: f32 = self.unusual.range(from..to).map(|(_, height)| height - self.line).sum();
        (to - from) as f32 * self.line + excess
    }

    /// The item that lies `distance` below the top of the item `from`.
    fn item_below(&self, mut from: usize, mut distance: f32) -> usize {
        for (&index, height) in self.unusual.range(from..) {
            let lines = (index - from) as f32 * self.line;
            if distance < lines {
                break;
            } else if distance < lines + height {
                return index;
            }
            (from, distance) = (index + 1, distance - lines - height);
        }
        from.saturating_add((distance / self.line) as usize)
    }
}
