//! Feats: things to do across runs, and what doing them opens.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::units::{COUNT, HIT_POINTS};
use super::{Character, Mode, Rarity, SourceKind, Stage, Tag, Upgrade, Weapon};
use crate::content::{Id, Pool, Quantity};

/// Something for a player to do. Its text is written from its fields.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Feat {
    /// The name that players see.
    pub name: String,
    /// The modes whose runs count.
    pub modes: Pool<Mode>,
    /// What is counted.
    pub measure: FeatMeasure,
    /// How much of that it takes.
    #[schemars(transform = Quantity::new("", 1.0, 1e9).slider(1.0, 40.0).usually(1.0))]
    pub at_least: u32,
    /// Runs add up. Otherwise it must be done in one.
    #[serde(default)]
    pub adds_up: bool,
    /// A run counts only if all of these hold.
    #[serde(default)]
    pub only_if: Vec<RunCondition>,
    /// What it opens. A row that any feat opens is locked until one of those feats is done.
    #[serde(default)]
    pub opens: Vec<Unlock>,
}

/// A figure of a finished run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "variant")]
pub enum FeatMeasure {
    /// The waves cleared, or the whole minutes survived.
    Cleared,
    /// One for each run. With `Won` among the conditions, it counts wins.
    Runs,
    /// The points earned.
    Score,
    /// The level reached.
    Level,
    /// Bosses killed.
    Bosses,
    /// Chests opened.
    Chests,
    /// Enemies killed.
    Kills {
        /// What must have dealt the last blow, if it matters.
        #[serde(default)]
        by: Option<SourceKind>,
    },
    /// Different cards and weapons held at the end that have a tag.
    Tagged {
        /// The tag.
        tag: Id<Tag>,
    },
    /// Different cards of a rarity held at the end.
    Cards {
        /// The rarity.
        rarity: Rarity,
    },
}

/// Something that is true of a finished run, or is not.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "variant")]
pub enum RunCondition {
    /// It was won.
    Won,
    /// The player carried a weapon, or what that evolves into.
    Weapon {
        /// The weapon.
        weapon: Id<Weapon>,
    },
    /// It was played as a character.
    Character {
        /// The character.
        character: Id<Character>,
    },
    /// It entered a stage.
    Stage {
        /// The stage.
        stage: Id<Stage>,
    },
    /// It was on a step of the ladder, or a higher one.
    Ladder {
        /// The step.
        #[schemars(transform = COUNT.at_least(1.0))]
        step: u32,
    },
    /// The player had picked some modifiers.
    Modifiers {
        /// How many, at least.
        #[schemars(transform = COUNT.at_least(1.0).slider(1.0, 5.0))]
        count: u32,
    },
    /// The player lost little health in all of it.
    LostAtMost {
        /// The most that may have been lost.
        #[schemars(transform = HIT_POINTS)]
        health: f32,
    },
}

/// A row that a feat opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "variant")]
pub enum Unlock {
    /// A card, which is not offered until then.
    Card {
        /// The card.
        card: Id<Upgrade>,
    },
    /// A stage, which no fork leads to until then.
    Stage {
        /// The stage.
        stage: Id<Stage>,
    },
    /// A character, who cannot be picked until then.
    Character {
        /// The character.
        character: Id<Character>,
    },
}
