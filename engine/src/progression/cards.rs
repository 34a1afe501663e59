//! Offering and taking upgrade cards.

use crate::content::{Id, Rarity, Upgrade};
use crate::math::{Purpose, Random};
use crate::world::{Event, Player, Rules, World};

/// Gives the player the mode's number of choices.
pub(crate) fn earn(world: &mut World, rules: Rules) {
    world.progress.picks_left = rules.mode.cards.picks - 1;
    offer(world, rules);
}

/// Offers the cards with the highest draws. Each card draws from a stream of its own, so adding
/// one to the content does not reshuffle the rest.
pub(crate) fn offer(world: &mut World, rules: Rules) {
    let (upgrades, cards, progress) = (&rules.content.upgrades, &rules.mode.cards, &world.progress);
    let candidates = rules.mode.upgrades.iter().filter(|&&id| is_useful(&world.player, rules, id));
    let mut draws: Vec<_> = candidates
        .map(|&id| {
            let weight = match upgrades[id].rarity {
                Rarity::Common => 1.0,
                Rarity::Rare if progress.is_boss_wave => cards.rare_weight * cards.boss_rare_factor,
                Rarity::Rare => cards.rare_weight,
            };
            let occasion = [
                u64::from(progress.picks_left) << 32 | u64::from(progress.wave),
                upgrades.fingerprint(id),
            ];
            (Random::new(rules.seed, Purpose::Cards, occasion).unit() * weight, id)
        })
        .collect();
    draws.sort_by(|a, b| b.0.total_cmp(&a.0));
    draws.truncate(cards.offered as usize);
    world.progress.offer = draws.into_iter().map(|(_, id)| id).collect();
}

/// Whether another stack is allowed and would do this player any good.
fn is_useful(player: &Player, rules: Rules, id: Id<Upgrade>) -> bool {
    let upgrade = &rules.content.upgrades[id];
    let improved = player.stats_with(rules, id);
    let helps = upgrade.effects.iter().map(|effect| effect.stat).any(|stat| {
        stat.is_better(improved[stat], player.stats[stat])
            && player
                .weapons
                .iter()
                .any(|it| stat.matters(rules.book, &rules.content.weapons[it.weapon]))
    });
    let is_unlocked = upgrade.requires.iter().all(|&required| player.stacks_of(required) > 0);
    let heals = upgrade.heals_fully && player.health.current() < player.health.max();
    player.stacks_of(id) < upgrade.max_stacks && is_unlocked && (helps || heals)
}

/// Takes one of the offered cards, if there is one at `index`.
pub(crate) fn take(world: &mut World, rules: Rules, index: usize) {
    let Some(&upgrade) = world.progress.offer.get(index) else { return };
    world.progress.offer.clear();
    world.player.upgrades.push(upgrade);
    world.player.refresh_stats(rules);
    if rules.content.upgrades[upgrade].heals_fully {
        world.heal_player(f32::INFINITY);
    }
    world.events.push(Event::CardTaken { upgrade });
    if world.progress.picks_left > 0 {
        world.progress.picks_left -= 1;
        offer(world, rules);
    }
}
