//! What taking a card would lead to, for its face and for bots. No rule reads this.

use super::eligibility::{granted_card, has_room_for};
use crate::content::{Id, Need, Upgrade};
use crate::world::{Card, Player, Rules};

impl Player {
    /// The mode's cards that the player cannot be offered yet, and that taking `card` brings nearer.
    #[doc(hidden)]
    pub fn prospects(&self, rules: Rules, card: Card) -> Vec<Id<Upgrade>> {
        let after = self.with_card(rules, card);
        let is_nearer = |&id: &Id<Upgrade>| {
            let distances = [self, &after].map(|player| steps_to_unlock(player, rules, id));
            matches!(distances, [Some(now), Some(then)] if then < now)
        };
        let wanted = rules
            .mode
            .upgrades
            .iter()
            .copied()
            .filter(|&id| self.stacks_of(id) == 0 && !self.loadout.withheld.contains(&id));
        wanted.filter(is_nearer).collect()
    }

    /// The player as they would be once they had taken a card, with whatever that grants at once.
    #[doc(hidden)]
    pub fn after_taking(&self, rules: Rules, card: Card) -> Self {
        let mut player = self.with_card(rules, card);
        let gifts = match card {
            Card::Upgrade(id) => {
                rules.content.upgrades[id].opening_actions().filter_map(granted_card).collect()
            }
            Card::Route(id) => {
                rules.content.stages[id].rewards.iter().copied().map(Card::Upgrade).collect()
            }
            Card::Weapon(_) => Vec::new(),
        };
        for gift in gifts {
            if has_room_for(&player, rules, gift) {
                player.gain(rules, gift);
            }
        }
        player
    }
}

/// How many more cards a player must take before an upgrade can be offered, if it ever can.
fn steps_to_unlock(player: &Player, rules: Rules, id: Id<Upgrade>) -> Option<u32> {
    let upgrade = &rules.content.upgrades[id];
    let steps_to = |&need: &Need| match need {
        Need::Tag { tag, cards } => Some(cards.saturating_sub(player.build.cards_with(tag))),
        Need::Weapon { weapon, level } => match player.slot_of(weapon) {
            Some(slot) => Some(level.saturating_sub(slot.levels + 1)),
            None => has_room_for(player, rules, Card::Weapon(weapon)).then_some(level),
        },
        Need::Character { .. } => player.has(need).then_some(0),
    };
    let for_needs = upgrade.needs.iter().map(steps_to).sum::<Option<u32>>()?;
    let for_cards =
        upgrade.unmet_requirements(|required| player.stacks_of(required)).count() as u32;
    let steps = for_needs + for_cards;
    (steps == 0 || !player.is_excluded_from(rules, id)).then_some(steps)
}
