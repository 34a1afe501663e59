//! What a player brings to a run.

use super::Rules;
use crate::content::{Character, Content, Effect, ForgeNode, Id, Modifier, Stats, Upgrade, Weapon};
use crate::math::Digest;

/// What a player brings to a run, besides a weapon.
#[derive(Clone, Debug, Default)]
pub struct Equipment {
    /// Who the player is, if the mode has characters.
    pub character: Option<Id<Character>>,
    /// The handicaps taken on.
    pub modifiers: Vec<Id<Modifier>>,
    /// The steps of the mode's ladder, up to the one that the run is on.
    pub ladder: Vec<Id<Modifier>>,
    /// The Forge's nodes, with one entry for each level.
    pub forge: Vec<Id<ForgeNode>>,
    /// The weapons that have been ground, with one entry for each level.
    pub grind: Vec<Id<Weapon>>,
    /// Upgrades that are never offered.
    pub withheld: Vec<Id<Upgrade>>,
    /// Whether nothing can hurt the player.
    pub is_invulnerable: bool,
    /// Whether the player is immune to patterns that invert movement.
    pub has_steady_controls: bool,
    /// Whether weapons fire only while the attack button is held.
    pub has_manual_fire: bool,
    /// Whether weapons aim themselves. `None` leaves that to the mode.
    pub aims_itself: Option<bool>,
    /// The share of all damage that the player is spared.
    pub damage_reduction: f32,
}

impl Equipment {
    /// How many levels a weapon has been ground.
    pub fn grind_of(&self, weapon: Id<Weapon>) -> u32 {
        self.grind.iter().filter(|&&ground| ground == weapon).count() as u32
    }

    /// The modifiers that were picked, and then those of the ladder. One can come several times.
    pub fn handicaps(&self) -> impl Iterator<Item = Id<Modifier>> {
        self.modifiers.iter().chain(&self.ladder).copied()
    }

    /// The stats at the start of a run. Their limits apply here, so that an upgrade adds to a
    /// health of 1 and not to the -1 that handicaps would have left.
    pub fn stats(&self, rules: Rules) -> Stats {
        let operations =
            self.effects(rules).filter(|effect| effect.is_plain()).map(Effect::operation);
        Stats::base(rules.book).with(rules.book, operations)
    }

    pub(super) fn effects<'a>(&self, rules: Rules<'a>) -> impl Iterator<Item = &'a Effect> {
        let content = rules.content;
        (rules.mode.effects.iter())
            .chain(self.character.iter().flat_map(|&id| &content.characters[id].effects))
            .chain(self.handicaps().flat_map(|id| &content.modifiers[id].effects))
            .chain(self.forge.iter().flat_map(|&id| &content.forge[id].effects))
    }

    pub(super) fn digest(&self, content: &Content, digest: &mut Digest) {
        let Self {
            character,
            modifiers,
            ladder,
            forge,
            grind,
            withheld,
            is_invulnerable,
            has_steady_controls,
            has_manual_fire,
            aims_itself,
            damage_reduction,
        } = self;
        content.characters.digest_list(character.as_slice(), digest);
        content.modifiers.digest_list(modifiers, digest);
        if !ladder.is_empty() {
            content.modifiers.digest_list(ladder, digest);
        }
        content.forge.digest_list(forge, digest);
        content.weapons.digest_list(grind, digest);
        content.upgrades.digest_list(withheld, digest);
        digest.flags([*is_invulnerable, *has_steady_controls, *has_manual_fire]);
        digest.flags([aims_itself.is_some(), *aims_itself == Some(true)]).float(*damage_reduction);
    }
}
