//! Offering and taking cards.

use super::benefits;
use crate::content::{Id, Rarity, Upgrade, Weapon};
use crate::math::{Purpose, Random};
use crate::world::{Card, Event, Player, Rules, World};

/// Gives the player the mode's number of choices.
pub(crate) fn earn(world: &mut World, rules: Rules) {
    if !rules.scenario.is_some_and(|scenario| scenario.withholds_cards) {
        world.progress.picks_left = rules.mode.cards.picks - 1;
        offer(world, rules);
    }
}

/// Offers the cards with the highest draws. Each card draws from a stream of its own, so adding
/// one to the content does not reshuffle the rest.
pub(crate) fn offer(world: &mut World, rules: Rules) {
    let (content, cards, player) = (rules.content, &rules.mode.cards, &world.player);
    let weight = |rarity| match rarity {
        Rarity::Common | Rarity::Earned => 1.0,
        Rarity::Rare if world.progress.is_boss_wave => cards.rare_weight * cards.boss_rare_factor,
        Rarity::Rare => cards.rare_weight,
    };
    let upgrades = rules
        .mode
        .upgrades
        .iter()
        .filter(|&&id| !player.loadout.withheld.contains(&id) && is_useful(player, rules, id));
    let upgrades = upgrades.map(|&id| (Card::Upgrade(id), weight(content.upgrades[id].rarity)));
    let weapons = weapons_on_offer(player, rules)
        .map(|id| (Card::Weapon(id), weight(content.weapons[id].rarity) * cards.weapon_weight));

    let draw = |(card, weight): (Card, f32)| {
        let occasion =
            [world.progress.choice_number(rules.mode.cards.earned_by), card.fingerprint(content)];
        (Random::new(rules.seed, Purpose::Cards, occasion).unit() * weight, card)
    };
    let mut draws: Vec<_> = upgrades.chain(weapons).map(draw).collect();
    draws.sort_by(|(a, _), (b, _)| b.total_cmp(a));
    draws.truncate(cards.offered as usize);
    world.progress.offer = draws.into_iter().map(|(_, card)| card).collect();
}

/// Carried weapons that have a level left that is worth having and, while a slot is free, those that could fill it.
fn weapons_on_offer<'a>(player: &'a Player, rules: Rules<'a>) -> impl Iterator<Item = Id<Weapon>> {
    let (content, mode) = (rules.content, rules.mode);
    let growing = player.weapons.iter().filter(move |slot| {
        let left = (content.weapons[slot.weapon].levels.len() as u32).saturating_sub(slot.levels);
        left > 0
            && (rules.version < 2 || leads_to_gain(player, rules, Card::Weapon(slot.weapon), left))
    });
    let new = mode.weapons.iter().copied().filter(move |&id| {
        player.weapons.len() < mode.weapon_slots as usize
            && player.slot_of(id).is_none()
            && content.may_equip(player.loadout.character, id).is_ok()
    });
    growing.map(|slot| slot.weapon).chain(new).filter(|_| mode.cards.weapon_weight > 0.0)
}

/// Whether another stack is allowed and would do this player any good.
fn is_useful(player: &Player, rules: Rules, id: Id<Upgrade>) -> bool {
    let upgrade = &rules.content.upgrades[id];
    let stacks_left = upgrade.max_stacks.saturating_sub(player.stacks_of(id));
    let heals = upgrade.heals_fully && player.health.current() < player.health.max();
    let mut unmet = upgrade.unmet_requirements(|required| player.stacks_of(required));
    let (is_unlocked, helps) = if rules.version >= 2 {
        (unmet.next().is_none(), leads_to_gain(player, rules, Card::Upgrade(id), stacks_left))
    } else {
        (unmet.all(|required| player.stacks_of(required) > 0), raises_a_stat(player, rules, id))
    };
    stacks_left > 0 && is_unlocked && (helps || heals)
}

/// Whether a player would gain anything by a card, at once or within `times_left` of taking it. Half
/// a projectile does nothing, but it is the only way to a whole one.
fn leads_to_gain(player: &Player, rules: Rules, card: Card, times_left: u32) -> bool {
    let mut improved = player.clone();
    (0..times_left).any(|_| {
        improved.gain(rules, card);
        benefits::is_any_better(rules, &improved, player)
    })
}

/// The test of version 1, which does not see the caps and the rounding of each weapon.
fn raises_a_stat(player: &Player, rules: Rules, id: Id<Upgrade>) -> bool {
    let improved = player.with_card(rules, Card::Upgrade(id)).stats;
    rules.content.upgrades[id].effects.iter().map(|effect| effect.stat).any(|stat| {
        let mut carried = player.weapons.iter().map(|slot| &rules.content.weapons[slot.weapon]);
        stat.is_better(improved[stat], player.stats[stat])
            && carried.any(|weapon| stat.matters(rules.book, weapon))
    })
}

/// Takes one of the offered cards, if there is one at `index`.
pub(crate) fn take(world: &mut World, rules: Rules, index: usize) {
    let Some(&card) = world.progress.offer.get(index) else { return };
    world.progress.offer.clear();
    world.player.gain(rules, card);
    if matches!(card, Card::Upgrade(id) if rules.content.upgrades[id].heals_fully) {
        crate::damage::heal_player(world, rules, f32::INFINITY);
    }
    world.events.push(Event::CardTaken { card });
    if world.progress.picks_left > 0 {
        world.progress.picks_left -= 1;
        offer(world, rules);
    }
}
