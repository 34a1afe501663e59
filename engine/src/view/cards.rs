//! The cards on offer.

use super::row::row_view;
use super::{PlayerView, RowView};
use crate::world::{Card, OfferChoice};

/// What taking a card does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CardKind {
    /// The card adds a stack of an upgrade. The upgrade's row lists its `effects`.
    Upgrade,
    /// The card adds a weapon that the ship does not carry yet.
    NewWeapon,
    /// The card takes a carried weapon to its next level, which is entry `held - 1` of the row's
    /// `levels`.
    WeaponLevel,
    /// The card leads on to a stage, at a fork. The stage's row lists its dangers and `rewards`.
    Route,
}

/// A card on offer.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct CardView<'a> {
    /// The number to give [`Input::picking`](crate::world::Input::picking) to take this card.
    pub index: usize,
    /// What taking the card does.
    pub kind: CardKind,
    /// The row of the upgrade, the weapon or the stage on the card.
    pub row: RowView<'a>,
    /// The stacks of the upgrade, or the level of the weapon, that the ship has now.
    pub held: u32,
}

impl<'a> PlayerView<'a> {
    /// Whether a choice would do anything with the present offer. One that would not leaves the game
    /// waiting, so a bot that repeats it never ends its run. At a fork a card can only be taken.
    pub fn allows(self, choice: OfferChoice) -> bool {
        self.world.allows(self.rules, choice)
    }

    /// The cards on offer. While there are any, the game stands still until one is taken.
    pub fn cards(self) -> impl ExactSizeIterator<Item = CardView<'a>> {
        let (player, content) = (&self.world.player, self.rules.content);
        self.world.progress.offer.iter().enumerate().map(move |(index, &card)| match card {
            Card::Upgrade(id) => {
                let (row, held) = (row_view!(content, upgrades, id), player.stacks_of(id));
                CardView { index, kind: CardKind::Upgrade, row, held }
            }
            Card::Route(id) => CardView {
                index,
                kind: CardKind::Route,
                row: row_view!(content, stages, id),
                held: 0,
            },
            Card::Weapon(id) => {
                let held = player.slot_of(id).map_or(0, |slot| slot.levels + 1);
                let kind = if held == 0 { CardKind::NewWeapon } else { CardKind::WeaponLevel };
                CardView { index, kind, row: row_view!(content, weapons, id), held }
            }
        })
    }
}
