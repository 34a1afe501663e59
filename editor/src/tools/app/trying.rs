//! Staging a card or a weapon with one click.

use voidbreaker_engine::content::{Holder, RowKey};

use super::editor::{Editor, Trying};
use crate::tools::panels::{Pane, preview};

impl Editor {
    /// Starts a run with the card or the weapon of a row, and has a card measured.
    pub(super) fn try_row(&mut self, row: &RowKey) {
        let present = self.choices.setup().clone();
        let is_unchanged = |trying: &Trying| {
            // A bot that is left alone goes on to the next seed.
            let mut staged = trying.staged.clone();
            staged.seed = present.seed;
            staged == present
        };
        let before =
            self.trying.take().filter(is_unchanged).map_or(present, |trying| trying.before);
        let Some(holder) = Holder::of(self.choices.content(), row) else { return };
        let base = self.choices.with_setup(|setup| setup.clone_from(&before));
        let staged = base.and_then(|base| preview::trying(&base, holder));
        let Some(staged) = self.or_show_error("It cannot be tried", staged) else { return };

        self.start(staged.setup().clone());
        self.trying = Some(Trying { before, staged: self.choices.setup().clone() });
        self.layout.show(Pane::Game);
        if let Holder::Upgrade(_) = holder {
            self.panels.balance.study_card(row.clone());
            self.layout.show(Pane::Balance);
        }
    }
}
