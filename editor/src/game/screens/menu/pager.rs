//! Showing a long list a page at a time.

use egui::Align2;

use crate::game::screens::Canvas;
use crate::game::theme;

/// One page of a list.
pub struct Pager {
    page: usize,
    pages: usize,
    per_page: usize,
}

impl Pager {
    /// The page `wanted` of a list of `count` things, or its last if there are fewer.
    pub fn new(count: usize, per_page: usize, wanted: usize) -> Self {
        let pages = count.div_ceil(per_page);
        Self { page: wanted.min(pages.saturating_sub(1)), pages, per_page }
    }

    /// Those of the list's things that are on the page.
    pub fn shown<T>(&self, all: impl IntoIterator<Item = T>) -> impl Iterator<Item = T> {
        all.into_iter().skip(self.page * self.per_page).take(self.per_page)
    }

    /// Shows the page's number at `x` of the screen's foot, between buttons with these labels.
    /// Returns the page that was asked for.
    pub fn ui(&self, canvas: &Canvas, x: f32, [earlier, later]: [&str; 2]) -> Option<usize> {
        const Y: f32 = 312.0;
        if self.pages < 2 {
            return None;
        }
        let (text, font) =
            (format!("Page {} of {}", self.page + 1, self.pages), theme::text_font(15.0));
        canvas.label(canvas.centre(x, Y), Align2::CENTER_CENTER, &text, font, theme::DIM);
        let is_clicked =
            |side: f32, label| canvas.small_button(x + 148.5 * side, Y, 170.0, label).clicked();
        let is_earlier = self.page > 0 && is_clicked(-1.0, earlier);
        let is_later = self.page + 1 < self.pages && is_clicked(1.0, later);
        (is_earlier || is_later).then(|| if is_later { self.page + 1 } else { self.page - 1 })
    }
}

/// The tabs to show of a row that has room for `most`, with the one at `open` near their middle.
pub fn tabs_around<T>(all: &[T], open: usize, most: usize) -> &[T] {
    let first = open.saturating_sub(most / 2).min(all.len().saturating_sub(most));
    &all[first..all.len().min(first + most)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_of_tabs_is_full_whichever_is_open() {
        let all = [0, 1, 2, 3, 4];
        let shown = [0, 2, 4].map(|open| tabs_around(&all, open, 3));
        assert_eq!(shown, [[0, 1, 2], [1, 2, 3], [2, 3, 4]]);
        assert_eq!(tabs_around(&all, 4, 7), all);
    }
}
