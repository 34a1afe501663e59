//! Counting the cards that a run is offered, and those that it takes.

use crate::lab::{CardTrace, RowName};
use crate::sim::Sim;
use crate::world::{Card, Event};

#[derive(Default)]
pub(super) struct OfferTally {
    cards: Vec<(Card, CardTrace)>,
    /// The offer and the count of skips in the last state, to tell what a step has changed.
    offer: Vec<Card>,
    skips: u32,
}

impl OfferTally {
    /// Whether the last state had cards on offer, so that the next step is spent on those.
    pub fn is_choosing(&self) -> bool {
        !self.offer.is_empty()
    }

    /// Takes in a step, and returns whether an upgrade or a weapon was taken in it.
    pub fn watch(&mut self, sim: &Sim) -> bool {
        let (world, offered_before) = (sim.world(), std::mem::take(&mut self.offer));
        if offered_before.is_empty() && world.progress.offer.is_empty() {
            return false;
        }
        let taken = world.events.iter().find_map(|event| match *event {
            Event::CardTaken { card } if offered_before.contains(&card) => Some(card),
            _ => None,
        });
        if let Some(trace) = taken.and_then(|card| self.trace_of(sim, card)) {
            trace.taken += 1;
            if trace.taken == 1 {
                trace.tick = sim.tick() - 1;
            }
        }
        // A reroll or a banishment keeps some cards, and those are not offered anew.
        let is_another_offer = taken.is_some() || world.progress.skips != self.skips;
        for &card in &world.progress.offer {
            if let Some(trace) = self.trace_of(sim, card) {
                trace.offered += u32::from(is_another_offer || !offered_before.contains(&card));
            }
        }
        (self.offer, self.skips) = (world.progress.offer.clone(), world.progress.skips);
        taken.and_then(Card::holder).is_some()
    }

    /// The trace of an upgrade or a weapon, which is begun if there is none. A route has none.
    fn trace_of(&mut self, sim: &Sim, card: Card) -> Option<&mut CardTrace> {
        let holder = card.holder()?;
        if self.cards.iter().all(|(traced, _)| *traced != card) {
            let rarity = match card {
                Card::Upgrade(id) => Some(sim.content().upgrades[id].rarity),
                Card::Weapon(_) | Card::Route(_) => None,
            };
            let (name, tick) = (RowName::of(holder, sim), sim.tick());
            self.cards.push((
                card,
                CardTrace { card: name, rarity, offered: 0, taken: 0, is_held: false, tick },
            ));
        }
        self.cards.iter_mut().find(|(traced, _)| *traced == card).map(|(_, trace)| trace)
    }

    /// The cards of the run that has ended in `sim`. Where weapons never come as cards, the one that
    /// the run began with is not among them.
    pub fn finish(mut self, sim: &Sim) -> Vec<CardTrace> {
        let (player, has_weapon_cards) =
            (&sim.world().player, sim.rules().mode.cards.weapon_weight > 0.0);
        let weapons = player
            .weapons
            .iter()
            .filter(|_| has_weapon_cards)
            .map(|slot| Card::Weapon(slot.weapon));
        for card in player.cards().map(|(id, _)| Card::Upgrade(id)).chain(weapons) {
            if let Some(trace) = self.trace_of(sim, card) {
                trace.is_held = true;
            }
        }
        self.cards.into_iter().map(|(_, trace)| trace).collect()
    }
}
