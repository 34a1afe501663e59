//! The row or value that the Tuning panel was asked to show.

use egui::style::ScrollAnimation;
use egui::{Align, Rect, Ui};
use voidbreaker_engine::content::{Content, Path, RowKey};

/// For how many frames the panel scrolls to its target. A row that has just been opened needs one
/// to be measured.
const SCROLLING_FRAMES: u8 = 3;
/// How much of the form stays in view above the target, in points, to show what it is a part of.
const CONTEXT_HEIGHT: f32 = 50.0;

/// A row or a value to open, scroll to and pick out.
pub struct FormSpotlight {
    path: Path,
    frames_left: u8,
}

impl FormSpotlight {
    pub fn on(path: Path) -> Self {
        Self { path, frames_left: SCROLLING_FRAMES + 1 }
    }

    /// Counts a frame. If the content lacks the value, it moves to the nearest that would hold it.
    pub fn begin_frame(&mut self, ui: &Ui, content: &Content) {
        self.frames_left = self.frames_left.saturating_sub(1);
        if self.frames_left > 0 {
            while content.get(&self.path).is_err()
                && let Some((holder, _)) = self.path.as_str().rsplit_once('.')
            {
                self.path = holder.into();
            }
            ui.request_repaint();
        }
    }

    /// Whether the row or list at `holder` must open now.
    pub fn opens(&self, holder: &Path) -> bool {
        self.frames_left > 0 && holder.contains(&self.path)
    }

    /// The row that must open now, if any.
    pub fn row(&self) -> Option<RowKey> {
        RowKey::of(&self.path).filter(|_| self.frames_left > 0)
    }

    /// The index of the item of a list that must open now, if any.
    pub fn item_of(&self, list: &Path) -> Option<usize> {
        self.opens(list).then(|| self.path.steps().get(list.steps().len())?.parse().ok())?
    }

    /// Whether `path` is the target. If so, it scrolls to `rect` while the target is new.
    pub fn falls_on(&self, ui: &Ui, path: &Path, rect: Rect) -> bool {
        let is_target = self.path == *path;
        if is_target && self.frames_left > 0 {
            let rect = rect.with_min_y(rect.top() - CONTEXT_HEIGHT);
            ui.scroll_to_rect_animation(rect, Some(Align::Min), ScrollAnimation::none());
        }
        is_target
    }
}
