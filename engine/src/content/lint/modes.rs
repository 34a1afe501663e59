//! Parts of modes, rulebooks and abilities that never come into play.

use super::linter::{Subject, Warnings};
use super::waves::last_wave;
use crate::content::{
    Ability, AbilityAction, Director, Earning, Enemy, ForgeNode, Loadout, Mode, Rarity, Rulebook,
};

/// The most shards that a player can hold under a rulebook.
pub(super) fn most_shards(book: &Rulebook) -> u32 {
    book.shards.as_ref().map_or(0, |shards| shards.max_held)
}

pub(super) fn unearned_cards(subject: &Subject, mode: &Mode, warnings: &mut Warnings) {
    let (content, cards) = (subject.content, &mode.cards);
    let (book, director) = (&content.rulebooks[mode.rulebook], &content.directors[mode.director]);
    let gives_xp = |(id, enemy): (_, &Enemy)| {
        enemy.xp > 0 && subject.usage.is_used_by(mode, content.enemies.key(id))
    };
    let cause = match cards.earned_by {
        Earning::Nothing => return,
        Earning::GainingLevels if book.experience.is_none() => {
            Some("the rulebook has no `experience`, so no card is earned; give it that")
        }
        Earning::GainingLevels if !content.enemies.iter().any(gives_xp) => {
            Some("none of the mode's enemies has `xp`, so no card is earned; give them some")
        }
        Earning::ClearingWaves if director.is_timed() => {
            Some("an onslaught has no waves to clear, so no card is earned; use `GainingLevels`")
        }
        Earning::GainingLevels | Earning::ClearingWaves => None,
    };
    if let Some(cause) = cause {
        warnings.add("cards.earned_by", cause);
    }

    let cause = "there is no card to offer; name some, or set `cards.earned_by` to `Nothing`";
    warnings.add_if(mode.upgrades.is_empty() && cards.weapon_weight == 0.0, "upgrades", cause);
    if mode.upgrades.iter().any(|&id| content.upgrades[id].rarity == Rarity::Rare) {
        let result = "a rare card is offered only when the common ones run out";
        warnings.add_if_zero(cards.rare_weight, "cards.rare_weight", result);
    }
}

pub(super) fn idle_fields(subject: &Subject, mode: &Mode, warnings: &mut Warnings) {
    let content = subject.content;
    match &content.directors[mode.director] {
        Director::Waves(waves) => {
            let cause = format_args!("the director has only {} waves; lower it", waves.count);
            warnings.add_if(mode.wave_stride > waves.count, "wave_stride", cause);
        }
        _ => {
            let cause = "only a director of `Waves` can skip any; make it 1";
            warnings.add_if(mode.wave_stride > 1, "wave_stride", cause);
        }
    }

    let cause = "no card gives a weapon, so the other slots stay empty; raise \
                 `cards.weapon_weight`";
    warnings.add_if(
        mode.weapon_slots > 1 && mode.cards.weapon_weight == 0.0,
        "weapon_slots",
        cause,
    );

    if let Loadout::Daily { modifiers, .. } = mode.loadout {
        let pooled = mode.modifiers.len();
        let cause = format_args!("the mode's `modifiers` has only {pooled} to draw from; lower it");
        warnings.add_if(modifiers as usize > pooled, "loadout.modifiers", cause);
    }

    let is_endless = |id| !content.directors[content.modes[id].director].has_end();
    let cause = "that mode has no end, so this one is never unlocked; name one that can be won";
    warnings.add_if(mode.unlocked_by.is_some_and(is_endless), "unlocked_by", cause);
}

pub(super) fn idle_goals(_: &Subject, mode: &Mode, warnings: &mut Warnings) {
    for (index, goal) in mode.goals.iter().enumerate() {
        let cause = match (goal.at_least, goal.at_most) {
            (None, None) => "it has no range, so it is always met; give `at_least` or `at_most`",
            (Some(least), Some(most)) if least > most => {
                "`at_least` is above `at_most`, so it is never met; swap them"
            }
            (least, most)
                if goal.measure.is_share()
                    && least.into_iter().chain(most).any(|end| end > 1.0) =>
            {
                "this measure goes from 0 to 1; write 35% as 0.35"
            }
            _ if goal.measure.is_of_careers()
                && (goal.skill.is_some() || goal.ladder > 0 || goal.is_for_one_profile()) =>
            {
                "a career has no one skill, step or Forge, so it is never checked; leave those out"
            }
            _ if !goal.measure.is_by_wave() && goal.from_wave.or(goal.to_wave).is_some() => {
                "this measure is not of waves, so all of them count; leave `from_wave` and `to_wave` out"
            }
            _ if goal.from_wave.is_some_and(|first| !goal.covers_wave(first)) => {
                "`from_wave` is after `to_wave`, so no wave counts; swap them"
            }
            _ if goal.ladder as usize > mode.ladder.len() => {
                "the mode's `ladder` has no such step, so it is never checked; lower `ladder`"
            }
            _ => continue,
        };
        warnings.add(format_args!("goals.{index}"), cause);
    }
}

pub(super) fn shared_id(subject: &Subject, _: &Mode, warnings: &mut Warnings) {
    let (modes, own) = (&subject.content.modes, subject.key);
    let mut keys = modes.iter().map(|(id, _)| modes.key(id));
    if let Some(twin) = keys.find(|key| key.id == own.id && key.folder != own.folder) {
        let cause = format_args!(
            "`{}` has the same id, so the two are easily mistaken; rename one, or move a copied \
             folder out of the content",
            twin.reference(),
        );
        warnings.add_for_row(cause);
    }
}

pub(super) fn unsold_node(subject: &Subject, _: &ForgeNode, warnings: &mut Warnings) {
    if subject.never(|setting| !setting.mode.shop.is_empty()) {
        warnings.add_for_row("no shop sells it; give a `shop` to a mode that lists it");
    }
}

pub(super) fn idle_mechanics(subject: &Subject, book: &Rulebook, warnings: &mut Warnings) {
    if let Some(detonation) = &book.detonation {
        let most = most_shards(book);
        let cause = format_args!(
            "the player can hold only {most} shards, and so never detonates; lower it, or raise \
             `shards.max_held`"
        );
        warnings.add_if(detonation.min_shards > most, "detonation.min_shards", cause);
    }
    if let Some(focus) = &book.focus {
        warnings.add_if_zero(focus.duration_secs, "focus.duration_secs", "focus is over at once");
    }
    if let Some(hearts) = &book.hearts {
        warnings.add_if_zero(hearts.chance, "hearts.chance", "no heart ever drops");
        warnings.add_if_zero(hearts.heal, "hearts.heal", "a heart restores nothing");
    }
    if let Some(combo) = &book.combo {
        warnings.add_if_zero(combo.window_secs, "combo.window_secs", "the combo is lost at once");
        warnings.add_if_zero(combo.per_kill, "combo.per_kill", "the combo never grows");
    }
    if let Some(ally) = &book.ally {
        let is_late = subject.never(|setting| ally.from_wave <= last_wave(setting));
        warnings.add_if(is_late, "ally.from_wave", TOO_LATE);
    }
}

pub(super) fn unusable_ability(subject: &Subject, ability: &Ability, warnings: &mut Warnings) {
    let is_late = subject.never(|setting| ability.from_wave <= last_wave(setting));
    warnings.add_if(is_late, "from_wave", TOO_LATE);

    let (needs_press, needs_time) = match ability.action {
        Some(AbilityAction::Pulse { .. }) => (true, false),
        Some(AbilityAction::Phase | AbilityAction::Decoy { .. }) => (true, true),
        Some(AbilityAction::Reflect { .. }) | None => (false, false),
    };
    if ability.slot.is_none() {
        let cause = "its action happens on a press, and it has no button; give it a slot";
        warnings.add_if(needs_press, "slot", cause);
    } else if needs_time || !ability.effects.is_empty() {
        warnings.add_if_zero(ability.duration_secs, "duration_secs", "it is over at once");
    }
}

const TOO_LATE: &str = "every mode that has it is over before this wave; lower it";
