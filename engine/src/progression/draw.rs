//! Drawing cards for an offer.
//!
//! Each place on offer first draws a shelf, which is a rarity of upgrades or of weapons, and then a
//! card from that shelf. So how often a rarity comes does not depend on how many cards it has. Each
//! card draws from a stream of its own, so adding one to the content does not reshuffle the rest.

use super::{eligibility, version_1};
use crate::content::Rarity;
use crate::math::{Purpose, Random};
use crate::world::{Card, Rules, World};

/// Cards of one rarity that are all upgrades or all weapons.
struct Shelf {
    rarity: Rarity,
    is_of_weapons: bool,
    odds: f32,
    /// Its cards with their draws. The next to be offered is last.
    cards: Vec<(f32, Card)>,
}

/// The cards that the player could take, and that are not on offer already.
pub(super) fn candidates<'a>(world: &'a World, rules: Rules<'a>) -> impl Iterator<Item = Card> {
    let progress = &world.progress;
    let is_absent =
        |card: &Card| !progress.offer.contains(card) && !progress.banished.contains(card);
    let is_dealt = move |&card: &Card| rarity(rules, card) != Rarity::Granted;
    eligibility::offerable(&world.player, rules).filter(is_absent).filter(is_dealt)
}

/// Up to `count` different cards from among the [`candidates`].
pub(super) fn cards(world: &World, rules: Rules, count: usize) -> Vec<Card> {
    let (progress, candidates) = (&world.progress, candidates(world, rules));
    let redraws = u64::from(progress.rerolls_used) + progress.banished.len() as u64;
    let occasion = progress.choice_number(rules.mode.cards.earned_by) | redraws << 40;
    let roll = |card: Card| {
        Random::new(rules.seed, Purpose::Cards, [occasion, card.fingerprint(rules.content)]).unit()
    };
    if rules.version < 2 {
        let draws = candidates.map(|card| (roll(card) * weight(world, rules, card), card));
        return version_1::highest(draws, count);
    }

    let mut shelves: Vec<Shelf> = Vec::new();
    for card in candidates {
        // The card whose wait is shortest comes first, and a lean shortens a wait.
        let wait = -libm::logf(1.0 - roll(card)) / lean(world, rules, card);
        let (rarity, is_of_weapons) = (rarity(rules, card), matches!(card, Card::Weapon(_)));
        match shelves
            .iter_mut()
            .find(|shelf| (shelf.rarity, shelf.is_of_weapons) == (rarity, is_of_weapons))
        {
            Some(shelf) => shelf.cards.push((wait, card)),
            None => {
                let odds = odds(weight(world, rules, card));
                shelves.push(Shelf { rarity, is_of_weapons, odds, cards: vec![(wait, card)] });
            }
        }
    }
    shelves.sort_by_key(|shelf| (shelf.rarity as u8, shelf.is_of_weapons));
    shelves.iter_mut().for_each(|shelf| shelf.cards.sort_by(|(a, _), (b, _)| b.total_cmp(a)));

    let mut random = Random::new(rules.seed, Purpose::CardRarity, [occasion, 0]);
    let next_card = |_| {
        let stocked =
            Vec::from_iter((0..shelves.len()).filter(|&at| !shelves[at].cards.is_empty()));
        // A shelf with no odds is drawn from only when the others are bare.
        let drawn = random.weighted(&stocked, |&at| shelves[at].odds).or(stocked.first());
        shelves[*drawn?].cards.pop().map(|(_, card)| card)
    };
    (0..count).map_while(next_card).collect()
}

/// A shelf's odds against the common upgrades. The eighth power keeps what a weight gave under
/// version 1 in a pool of about thirty cards.
fn odds(weight: f32) -> f32 {
    libm::powf(weight.min(1e4), 8.0)
}

fn rarity(rules: Rules, card: Card) -> Rarity {
    match card {
        Card::Upgrade(id) => rules.content.upgrades[id].rarity,
        Card::Weapon(id) => rules.content.weapons[id].rarity,
        Card::Route(_) => Rarity::Granted,
    }
}

fn weight(world: &World, rules: Rules, card: Card) -> f32 {
    let figures = &rules.mode.cards;
    let of_rarity = match rarity(rules, card) {
        Rarity::Common | Rarity::Earned | Rarity::Granted => 1.0,
        Rarity::Rare if world.progress.chests.is_open => {
            figures.rare_weight
                * rules.book.chests.as_ref().map_or(1.0, |chests| chests.rare_factor)
        }
        Rarity::Rare if world.progress.is_boss_wave => {
            figures.rare_weight * figures.boss_rare_factor
        }
        Rarity::Rare => figures.rare_weight,
    };
    of_rarity * if matches!(card, Card::Weapon(_)) { figures.weapon_weight } else { 1.0 }
}

/// How much likelier a card is than others on its shelf, for the tags that the player holds.
fn lean(world: &World, rules: Rules, card: Card) -> f32 {
    let tags = card.tags(rules.content).into_iter();
    let held = tags.filter(|&tag| world.player.build.cards_with(tag) > 0).count();
    1.0 + rules.mode.cards.tag_lean * held as f32
}
