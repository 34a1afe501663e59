//! Offering cards, and what a player does with an offer.

use super::{draw, eligibility};
use crate::content::{Id, Stage, Upgrade};
use crate::world::{Card, Event, OfferChoice, Rules, World};
use crate::{damage, profiling};

/// Gives the player the mode's number of choices.
pub(crate) fn earn(world: &mut World, rules: Rules) {
    if !rules.scenario.is_some_and(|scenario| scenario.withholds_cards) {
        world.progress.picks_left = rules.mode.cards.picks - 1;
        offer(world, rules);
    }
}

/// Opens a chest that has been picked up, once nothing else is on offer.
pub(crate) fn open_chest(world: &mut World, rules: Rules) {
    let progress = &mut world.progress;
    if progress.chests.unopened == 0 || progress.outcome.is_some() || !progress.offer.is_empty() {
        return;
    }
    progress.chests.unopened -= 1;
    progress.chests.opened += 1;
    if !rules.scenario.is_some_and(|scenario| scenario.withholds_cards) {
        (progress.chests.is_open, progress.picks_left) = (true, 0);
        offer(world, rules);
        // With no card left to offer, nothing would ever close it.
        world.progress.chests.is_open = !world.progress.offer.is_empty();
    }
}

/// Puts a new choice of cards on offer.
pub(crate) fn offer(world: &mut World, rules: Rules) {
    profiling::scope!("cards: offer");
    world.progress.offer.clear();
    world.progress.offer = draw::cards(world, rules, rules.mode.cards.offered as usize);
}

impl World {
    /// Whether the player can do something with the present offer of cards.
    #[doc(hidden)]
    pub fn allows(&self, rules: Rules, choice: OfferChoice) -> bool {
        let (progress, stats) = (&self.progress, &self.player.stats);
        let offered = progress.offer.len();
        match choice {
            OfferChoice::Take(card) => card < offered,
            // Under version 1, as at a fork, a card can only be taken.
            _ if rules.version < 2 || progress.is_at_fork() => false,
            OfferChoice::Banish(card) => card < offered && progress.banishes_left(stats) > 0,
            OfferChoice::Reroll => {
                offered > 0
                    && progress.rerolls_left(stats) > 0
                    && draw::candidates(self, rules).next().is_some()
            }
            OfferChoice::Skip => offered > 0,
        }
    }
}

/// Does what the player chose with the offer, if that can be done.
pub(crate) fn choose(world: &mut World, rules: Rules, choice: OfferChoice) {
    if !world.allows(rules, choice) {
        return;
    }
    let progress = &mut world.progress;
    match choice {
        OfferChoice::Take(index) => take(world, rules, index),
        OfferChoice::Skip => {
            progress.skips += 1;
            close_offer(world, rules);
        }
        OfferChoice::Reroll => {
            // If too few other cards are left, some of the present ones stay.
            progress.rerolls_used += 1;
            let fresh = draw::cards(world, rules, world.progress.offer.len());
            world.progress.offer.splice(..fresh.len(), fresh);
        }
        OfferChoice::Banish(index) => {
            progress.banished.push(progress.offer[index]);
            let fresh = draw::cards(world, rules, 1);
            world.progress.offer.splice(index..=index, fresh);
            if world.progress.offer.is_empty() {
                close_offer(world, rules);
            }
        }
    }
}

/// Takes one of the offered cards, if there is one at `index`.
pub(crate) fn take(world: &mut World, rules: Rules, index: usize) {
    if let Some(&card) = world.progress.offer.get(index) {
        receive(world, rules, card);
        close_offer(world, rules);
    }
}

/// Gives the player a card outside any offer, if there is room for it and, where it is in return for
/// another, that one is held.
pub(crate) fn grant(world: &mut World, rules: Rules, card: Card, replacing: Option<Id<Upgrade>>) {
    let upgrades = &world.player.upgrades;
    let given_up = replacing.map(|old| upgrades.iter().rposition(|&held| held == old));
    if given_up != Some(None) && eligibility::has_room_for(&world.player, rules, card) {
        if let Some(place) = given_up.flatten() {
            world.player.upgrades.remove(place);
        }
        receive(world, rules, card);
    }
}

/// Enters a stage, and gives the player its rewards.
pub(crate) fn enter_stage(world: &mut World, rules: Rules, stage: Id<Stage>) {
    world.itinerary.stages.push(stage);
    for &reward in &rules.content.stages[stage].rewards {
        grant(world, rules, Card::Upgrade(reward), None);
    }
}

fn receive(world: &mut World, rules: Rules, card: Card) {
    if let Card::Route(stage) = card {
        enter_stage(world, rules, stage);
    }
    world.player.gain(rules, card);
    if matches!(card, Card::Upgrade(id) if rules.content.upgrades[id].heals_fully) {
        damage::heal_player(world, rules, f32::INFINITY);
    }
    world.events.push(Event::CardTaken { card });
}

/// Ends the present choice, and goes on to the next if more were earned.
fn close_offer(world: &mut World, rules: Rules) {
    world.progress.offer.clear();
    world.progress.chests.is_open = false;
    if world.progress.picks_left > 0 {
        world.progress.picks_left -= 1;
        offer(world, rules);
    }
}
