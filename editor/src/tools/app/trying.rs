//! Staging a card or a weapon with one click.

use voidbreaker_engine::balance::Series;
use voidbreaker_engine::content::{Holder, Loadout, Problem, RowKey};
use voidbreaker_engine::sim::Setup;

use super::editor::{Editor, Trying};
use super::layout::Pane;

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
        let staged = base.and_then(|base| staging(&base, holder));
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

fn staging(base: &Series, holder: Holder) -> Result<Series, Problem> {
    let content = base.content();
    match holder {
        Holder::Weapon(weapon) => {
            let alone =
                base.with_setup(|setup| (setup.character, setup.more_weapons) = (None, Vec::new()));
            base.with_weapon(weapon).or_else(|_| alone?.with_weapon(weapon))
        }
        Holder::Upgrade(card) if base.start().world().player.stacks_of(card) > 0 => {
            Ok(base.clone())
        }
        Holder::Upgrade(card) if base.start().rules().mode.upgrades.contains(&card) => {
            base.holding(card)
        }
        Holder::Upgrade(card) => {
            // The card is tried in a mode that offers it, if there is one.
            let modes = content.modes.iter().filter(|(_, mode)| mode.upgrades.contains(&card));
            let home = modes
                .min_by_key(|(_, mode)| !matches!(mode.loadout, Loadout::Chosen))
                .map(|(id, _)| Setup::new(&content.modes.key(id).reference()));
            base.with_setup(|setup| *setup = home.unwrap_or(setup.clone()))?.holding(card)
        }
        _ => Ok(base.clone()),
    }
}
