//! The controls that move, copy and remove the items of a list.

use egui::{Button, DragAndDrop, Popup, Rect, Sense, Stroke, Ui, vec2};
use voidbreaker_engine::content::Path;

use crate::game::theme;
use crate::tools::widgets::{self, Icon};

/// What a person asked for with an item's buttons.
#[derive(Clone, Copy)]
pub enum ListAction {
    Move { from: usize, to: usize },
    Duplicate(usize),
    Remove(usize),
    SetAllOpen(bool),
}

impl ListAction {
    /// For each item of the list after this action, the index that it has before.
    pub fn sources(self, length: usize) -> Vec<usize> {
        let mut sources = Vec::from_iter(0..length);
        match self {
            Self::Move { from, to } => {
                sources.remove(from);
                sources.insert(to, from);
            }
            Self::Duplicate(index) => sources.insert(index, index),
            Self::Remove(index) => _ = sources.remove(index),
            Self::SetAllOpen(_) => {}
        }
        sources
    }
}

/// Where an item stands in its list.
#[derive(Clone, Copy)]
pub struct ItemPlace<'a> {
    pub list: &'a Path,
    pub index: usize,
    pub length: usize,
}

/// The item whose grip is being dragged.
struct Dragged {
    list: Path,
    index: usize,
}

impl ItemPlace<'_> {
    /// Draws a grip, which is dragged or clicked for a menu, and a button that removes the item.
    pub fn buttons_ui(self, ui: &mut Ui, can_fold: bool) -> Option<ListAction> {
        let (Self { list, index, .. }, path) = (self, self.list.join(self.index));
        let name = format!("Move {path}");
        let grip = widgets::sensing_icon(ui, Icon::Grip, &name, Sense::click_and_drag())
            .on_hover_text("Drag to reorder, or click for more");
        if grip.drag_started() {
            DragAndDrop::set_payload(ui.ctx(), Dragged { list: list.clone(), index });
        }
        let chosen = Popup::menu(&grip).show(|ui| self.menu_ui(ui, can_fold));
        let remove = widgets::icon_button(ui, Icon::Remove, &format!("Remove {path}"));
        chosen.and_then(|menu| menu.inner).or(remove.clicked().then_some(ListAction::Remove(index)))
    }

    fn menu_ui(self, ui: &mut Ui, can_fold: bool) -> Option<ListAction> {
        let (from, last) = (self.index, self.length - 1);
        let moves = [
            ("Move up", from.saturating_sub(1)),
            ("Move down", last.min(from + 1)),
            ("Move to the top", 0),
            ("Move to the bottom", last),
        ];
        let moves = moves.map(|(label, to)| (label, ListAction::Move { from, to }, to != from));
        let folds = [("Unfold all", true), ("Fold all", false)]
            .map(|(label, is_open)| (label, ListAction::SetAllOpen(is_open), true));
        let entries = (moves.into_iter())
            .chain([("Duplicate", ListAction::Duplicate(from), true)])
            .chain(folds.into_iter().filter(|_| can_fold));
        entries.fold(None, |chosen, (label, action, is_enabled)| {
            ui.add_enabled(is_enabled, Button::new(label)).clicked().then_some(action).or(chosen)
        })
    }

    /// While another item of the list is dragged over `rect`, which this one takes up, marks where
    /// it would go. Returns the move once it is dropped.
    pub fn drop_ui(self, ui: &Ui, rect: Rect) -> Option<ListAction> {
        let dragged = DragAndDrop::payload::<Dragged>(ui.ctx())?;
        // An undo can shorten the list in the middle of a drag.
        let from =
            Some(dragged.index).filter(|&from| dragged.list == *self.list && from < self.length)?;
        let rect = rect.expand2(vec2(0.0, ui.spacing().item_spacing.y / 2.0));
        if from == self.index {
            ui.painter().rect_filled(rect, 3.0, theme::ACCENT.gamma_multiply(0.15));
            return None;
        }
        let pointer = ui.ctx().pointer_interact_pos();
        let pointer = pointer.filter(|&at| rect.intersect(ui.clip_rect()).contains(at))?;
        let is_below = pointer.y > rect.center().y;
        let edge = if is_below { rect.bottom() } else { rect.top() };
        ui.painter().hline(rect.x_range(), edge, Stroke::new(2.0, theme::ACCENT));
        let gap = self.index + usize::from(is_below);
        let to = gap - usize::from(gap > from);
        ui.input(|input| input.pointer.any_released()).then_some(ListAction::Move { from, to })
    }
}
