//! What came of the last thing that was done in a table.

use egui::{Label, RichText, ScrollArea, Ui};

use crate::common::words;
use crate::game::theme;
use crate::tools::widgets::{self, Icon};

/// Past this many, further faults are counted and not listed.
const MOST_LISTED_FAULTS: usize = 20;
const MOST_FAULTS_HEIGHT: f32 = 48.0;

/// A message that stays until the next action.
#[derive(Default)]
pub enum ActionReport {
    #[default]
    Silent,
    Done(String),
    Refused {
        count: usize,
        listed: String,
    },
}

impl ActionReport {
    /// The report that so many values were changed.
    pub fn changed(values: usize) -> Self {
        Self::Done(match values {
            0 => "Every value was that already".into(),
            _ => format!("Changed {}", words::count(values, "value")),
        })
    }

    /// The report that nothing was changed, with a line for each fault.
    pub fn refused(mut faults: Vec<String>) -> Self {
        let count = faults.len();
        let unlisted = faults.split_off(count.min(MOST_LISTED_FAULTS)).len();
        faults.extend((unlisted > 0).then(|| format!("and {unlisted} more")));
        Self::Refused { count, listed: faults.join("\n") }
    }

    /// Draws a success, which is short enough for the end of the toolbar.
    pub fn success_ui(&self, ui: &mut Ui) {
        if let Self::Done(text) = self {
            ui.add(Label::new(RichText::new(text).weak()).truncate());
        }
    }

    /// Draws a refusal along the bottom of `ui`, where it moves no cell from under the pointer.
    /// Returns whether it was dismissed.
    pub fn refusal_ui(&mut self, ui: &mut Ui) -> bool {
        let Self::Refused { count, listed } = self else { return false };
        let frame = egui::Frame::NONE.fill(theme::DANGER.gamma_multiply(0.12)).inner_margin(4);
        let strip = egui::Panel::bottom("table refusal").frame(frame).resizable(false);
        let shown = strip.show(ui, |ui| {
            let line = ui.horizontal_top(|ui| {
                let dismiss = widgets::icon_button(ui, Icon::Remove, "Dismiss the refusal");
                let count = words::count(*count, "problem");
                ui.colored_label(theme::DANGER, format!("Nothing was changed. {count}:"));
                let list = ScrollArea::vertical()
                    .max_height(MOST_FAULTS_HEIGHT)
                    .auto_shrink([false, true]);
                list.min_scrolled_height(MOST_FAULTS_HEIGHT)
                    .show(ui, |ui| ui.add(Label::new(&*listed).wrap()));
                dismiss.clicked()
            });
            line.inner
        });
        if shown.inner {
            *self = Self::Silent;
        }
        shown.inner
    }
}
