//! How version 1 of the rules offered cards, which its replays still need.

use crate::content::{Id, Upgrade};
use crate::world::{Card, Player, Rules};

/// Whether a player holds what an upgrade requires. One stack meets any number of mentions.
pub(super) fn is_unlocked(player: &Player, upgrade: &Upgrade) -> bool {
    let mut unmet = upgrade.unmet_requirements(|required| player.stacks_of(required));
    unmet.all(|required| player.stacks_of(required) > 0)
}

/// Whether an upgrade improves a stat of the player's. This does not see the caps and the rounding
/// of each weapon.
pub(super) fn raises_a_stat(player: &Player, rules: Rules, id: Id<Upgrade>) -> bool {
    let improved = player.with_card(rules, Card::Upgrade(id)).stats;
    rules.content.upgrades[id].effects.iter().map(|effect| effect.stat).any(|stat| {
        let mut carried = player.weapons.iter().map(|slot| &rules.content.weapons[slot.weapon]);
        stat.is_better(improved[stat], player.stats[stat])
            && carried.any(|weapon| stat.matters(rules.book, weapon))
    })
}

/// The cards with the `count` highest draws. A rare card's chance shrinks as the pool grows.
pub(super) fn highest(draws: impl Iterator<Item = (f32, Card)>, count: usize) -> Vec<Card> {
    let mut draws = Vec::from_iter(draws);
    draws.sort_by(|(a, _), (b, _)| b.total_cmp(a));
    draws.into_iter().take(count).map(|(_, card)| card).collect()
}
