//! Which cards a player can be offered.

use super::{benefits, outlets, version_1};
use crate::content::{Id, Need, ProcAction, Upgrade};
use crate::world::{Card, Player, Rules};

/// The mode's cards that the player has room for, has unlocked and would gain by.
pub(crate) fn offerable<'a>(player: &'a Player, rules: Rules<'a>) -> impl Iterator<Item = Card> {
    let (content, mode) = (rules.content, rules.mode);
    let upgrades = (mode.upgrades.iter().copied())
        .filter(move |&id| !player.loadout.withheld.contains(&id) && is_useful(player, rules, id));
    let growing = player.weapons.iter().filter(move |slot| {
        let left = (content.weapons[slot.weapon].levels.len() as u32).saturating_sub(slot.levels);
        // Version 1 offers a level whether or not it does anything.
        left > 0
            && (rules.version < 2 || leads_to_gain(player, rules, Card::Weapon(slot.weapon), left))
    });
    let new = mode.starting_weapons(content).filter(move |&id| {
        player.slot_of(id).is_none() && has_room_for(player, rules, Card::Weapon(id))
    });
    let weapons =
        growing.map(|slot| slot.weapon).chain(new).filter(|_| mode.cards.weapon_weight > 0.0);
    upgrades.map(Card::Upgrade).chain(weapons.map(Card::Weapon))
}

/// Whether the player can hold one more of a card: a stack, a level, an evolution or a new weapon.
pub(crate) fn has_room_for(player: &Player, rules: Rules, card: Card) -> bool {
    let content = rules.content;
    match card {
        Card::Route(_) => true,
        Card::Upgrade(id) => player.stacks_of(id) < content.upgrades[id].max_stacks,
        Card::Weapon(id) => match (player.slot_of(id), content.weapons[id].evolves_from) {
            (Some(slot), _) => (slot.levels as usize) < content.weapons[id].levels.len(),
            (None, Some(ancestor)) => player.slot_of(ancestor).is_some(),
            (None, None) => {
                player.weapons.len() < rules.mode.weapon_slots as usize
                    && !player.has_had(content, id)
                    && content.may_equip(player.loadout.character, id).is_ok()
            }
        },
    }
}

impl Player {
    /// Whether the player has something that a card needs.
    #[doc(hidden)]
    pub fn has(&self, need: Need) -> bool {
        match need {
            Need::Tag { tag, cards } => self.build.cards_with(tag) >= cards,
            Need::Weapon { weapon, level } => {
                self.slot_of(weapon).is_some_and(|slot| slot.levels + 1 >= level)
            }
            Need::Character { character } => self.loadout.character == Some(character),
        }
    }

    /// Whether the player holds a card that rules this one out, or that this one does.
    #[doc(hidden)]
    pub fn is_excluded_from(&self, rules: Rules, id: Id<Upgrade>) -> bool {
        let excludes = |one, other| rules.content.upgrades[one].excludes.contains(&other);
        self.upgrades.iter().any(|&held| excludes(id, held) || excludes(held, id))
    }
}

/// The card that an action gives, if it gives one.
pub(super) fn granted_card(action: &ProcAction) -> Option<Card> {
    match *action {
        ProcAction::GrantCard { card, .. } => Some(Card::Upgrade(card)),
        ProcAction::GrantWeapon { weapon } => Some(Card::Weapon(weapon)),
        _ => None,
    }
}

/// Whether another stack is allowed and would do this player any good.
fn is_useful(player: &Player, rules: Rules, id: Id<Upgrade>) -> bool {
    let upgrade = &rules.content.upgrades[id];
    let stacks_left = upgrade.max_stacks.saturating_sub(player.stacks_of(id));
    let heals = upgrade.heals_fully && player.health.current() < player.health.max();
    if rules.version < 2 {
        return stacks_left > 0
            && version_1::is_unlocked(player, upgrade)
            && (heals || version_1::raises_a_stat(player, rules, id));
    }
    let is_unlocked =
        upgrade.unmet_requirements(|required| player.stacks_of(required)).next().is_none()
            && upgrade.needs.iter().all(|&need| player.has(need))
            && !player.is_excluded_from(rules, id);
    stacks_left > 0
        && is_unlocked
        && (heals || leads_to_gain(player, rules, Card::Upgrade(id), stacks_left))
}

/// Whether a player would gain anything by a card, at once or within `times_left` of taking it. Half
/// a projectile does nothing, but it is the only way to a whole one.
fn leads_to_gain(player: &Player, rules: Rules, card: Card, times_left: u32) -> bool {
    let (mut player, mut improved) = (player.clone(), player.clone());
    benefits::assume_conditions_hold(&mut player, rules);
    (0..times_left).any(|_| {
        improved.gain(rules, card);
        benefits::assume_conditions_hold(&mut improved, rules);
        benefits::is_any_better(rules, &improved, &player)
            || gains_a_proc(rules, &improved, &player, card)
    })
}

/// Whether `new` has a proc of a card's that can fire, and that `old` lacks or has less of.
fn gains_a_proc(rules: Rules, new: &Player, old: &Player, card: Card) -> bool {
    let mut own = new
        .build
        .procs_in(rules.content)
        .filter(|(held, _)| Some(held.id.holder()) == card.holder());
    own.any(|(held, proc)| {
        let before = old.build.procs.iter().find(|other| other.id == held.id);
        let is_more =
            before.is_none_or(|before| proc.grows_with_stacks() && before.stacks < held.stacks);
        let can_act = |action: &ProcAction| {
            granted_card(action).is_none_or(|gift| has_room_for(new, rules, gift))
        };
        is_more && outlets::can_fire(rules, new, proc) && proc.actions.iter().any(can_act)
    })
}
