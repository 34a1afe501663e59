//! Whose rules are being put into words, and the small phrases that all of them share.

use voidbreaker_engine::content::{Content, Element, Holder, Id, Move, PickupKind, ProgressUnit};
use voidbreaker_engine::world::Rules;

use crate::common::words::number;

/// Puts the rules of one row into words.
#[derive(Clone, Copy)]
pub struct Phrasing<'a> {
    pub content: &'a Content,
    /// The stacks of the card that are held already. With any, an amount that stacks is written as
    /// it is and as it would be with one more.
    pub stacks_held: u32,
    /// Whether the row is an enemy's, whose opponent is the player.
    pub is_enemy: bool,
    /// What counts as a wave, where the mode is known.
    pub(super) wave: &'static str,
}

impl<'a> Phrasing<'a> {
    /// The phrasing of the first stack of something of the player's.
    pub fn of(content: &'a Content) -> Self {
        Self { content, stacks_held: 0, is_enemy: false, wave: "a wave or a minute" }
    }

    /// The phrasing for the player of a run, who holds some stacks of the card already.
    pub fn in_run(rules: Rules<'a>, stacks_held: u32) -> Self {
        let is_timed = rules.director().progress_unit() == Some(ProgressUnit::Minute);
        let wave = if is_timed { "a minute" } else { "a wave" };
        Self { stacks_held, wave, ..Self::of(rules.content) }
    }

    /// The phrasing of the first stack of a row's procs.
    pub fn of_holder(content: &'a Content, holder: Holder) -> Self {
        Self { is_enemy: holder.is_hostile(), ..Self::of(content) }
    }

    /// One of two phrases, as the owner is the player or an enemy.
    pub(super) fn either(self, of_player: &'static str, of_enemy: &'static str) -> &'static str {
        if self.is_enemy { of_enemy } else { of_player }
    }

    /// What `write` makes of the number of stacks, before and after one more is taken.
    pub(super) fn growing(self, write: impl Fn(f32) -> String) -> String {
        match self.stacks_held as f32 {
            0.0 => write(1.0),
            held => format!("{} → {}", write(held), write(held + 1.0)),
        }
    }

    /// An amount that each stack adds again.
    pub(super) fn stacked(self, amount: f32) -> String {
        self.growing(|stacks| number(amount * stacks))
    }

    /// A count that each stack adds again, with its noun.
    pub(super) fn stacked_count(self, count: u32, one: &str, many: &str) -> String {
        let noun = if count == 1 && self.stacks_held == 0 { one } else { many };
        format!("{} {noun}", self.stacked(count as f32))
    }

    pub(super) fn element(self, element: Id<Element>) -> &'a str {
        &self.content.elements[element].name
    }

    pub(super) fn pickup(kind: PickupKind) -> &'static str {
        match kind {
            PickupKind::Shard => "shard",
            PickupKind::Heart => "heart",
            PickupKind::Gem => "gem",
            PickupKind::Chest => "chest",
        }
    }

    pub(super) fn move_name(what: Move) -> &'static str {
        match what {
            Move::Dash => "dash",
            Move::Focus => "focus",
            Move::Detonation => "detonation",
            Move::Special => "special",
            Move::Ability => "abilities",
        }
    }
}

/// Writes a share as a percentage: `50%` for 0.5.
pub(super) fn percent(share: f32) -> String {
    format!("{}%", number(share * 100.0))
}

/// Writes a time as `2.5 s`, with a space that no line breaks at.
pub(super) fn seconds(secs: f32) -> String {
    format!("{}\u{a0}s", number(secs))
}

/// Writes a place in an order: `2nd`, `11th`.
pub(super) fn ordinal(place: u32) -> String {
    let ending = match (place % 100, place % 10) {
        (11..=13, _) | (_, 0 | 4..) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
    };
    format!("{place}{ending}")
}

/// Writes a noun with its article: `a Drone`, `an Ember`.
pub(super) fn with_article(noun: &str) -> String {
    let is_vowel = noun.starts_with(|letter| "AEIOUaeiou".contains(letter));
    format!("{} {noun}", if is_vowel { "an" } else { "a" })
}

/// Joins phrases as `one, two and three`.
pub(super) fn listed(phrases: impl IntoIterator<Item = String>, last_joint: &str) -> String {
    match &Vec::from_iter(phrases)[..] {
        [] => String::new(),
        [only] => only.clone(),
        [others @ .., last] => format!("{} {last_joint} {last}", others.join(", ")),
    }
}
