//! Dialogue and lore. None of it changes an outcome.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::units::{COUNT, WAVE};
use super::{Character, Colour, Enemy, Figure, Weapon};
use crate::content::Id;

/// Someone who speaks.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Speaker {
    /// The name over their lines.
    pub name: String,
    /// The colour of that name.
    pub colour: Colour,
    /// Their face, beside their lines.
    #[serde(default)]
    pub portrait: Option<Id<Figure>>,
}

/// Some lines, and when they are said. Of the scenes that fit a moment and have not been played in
/// this run, the one with the most conditions is.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Scene {
    /// What sets it off.
    pub when: Moment,
    /// What must all be true.
    #[serde(default)]
    pub conditions: Vec<Condition>,
    /// What is said.
    pub lines: Vec<Line>,
    /// What the player can say to the last line. Saying nothing is allowed.
    #[serde(default)]
    pub answers: Vec<Answer>,
    /// The entries that it adds to the Grimoire.
    #[serde(default)]
    pub unlocks: Vec<Id<Lore>>,
    /// The headline of the results, if the run ends with this scene. Without one they have their own.
    #[serde(default)]
    pub headline: String,
}

/// One line of a scene.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Line {
    /// Who says it.
    pub speaker: Id<Speaker>,
    /// What they say.
    #[schemars(extend("start" = "Something is coming."))]
    pub text: String,
}

/// Something that the player can say.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Answer {
    /// The words.
    pub text: String,
    /// The name that conditions know it by.
    pub choice: String,
}

/// What sets a scene off.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "variant")]
pub enum Moment {
    /// The run begins.
    Start,
    /// A wave or a lesson begins.
    WaveStart {
        /// Its number.
        #[schemars(transform = WAVE)]
        wave: u32,
    },
    /// A wave or a lesson ends.
    WaveClear {
        /// Its number.
        #[schemars(transform = WAVE)]
        wave: u32,
    },
    /// A boss enters a phase.
    BossPhase {
        /// Which boss.
        boss: Id<Enemy>,
        /// Which phase. It arrives in the first.
        #[schemars(transform = WAVE.slider(1.0, 4.0))]
        phase: u32,
    },
    /// A boss dies.
    BossDeath {
        /// Which boss.
        boss: Id<Enemy>,
    },
    /// A hit leaves the player a third of their health, or less.
    LowHealth,
    /// The ally loses all health.
    AllyDown,
    /// The player takes a card that transforms the weapon.
    Transformer,
    /// The run is won.
    Won,
    /// The run is lost.
    Died,
}

/// Something that must be true for a scene to play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "variant")]
pub enum Condition {
    /// The player is this character.
    Character {
        /// Which.
        is: Id<Character>,
    },
    /// The player carries this weapon.
    Weapon {
        /// Which.
        is: Id<Weapon>,
    },
    /// The player has finished some runs before.
    EarlierRuns {
        /// How many.
        #[schemars(transform = COUNT)]
        at_least: u32,
    },
    /// The player gave an answer in this run.
    Chose {
        /// Its name.
        choice: String,
    },
    /// The player gave an answer in an earlier run.
    ChoseBefore {
        /// Its name.
        choice: String,
    },
}

/// An entry of the Grimoire.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Lore {
    /// Its heading.
    pub title: String,
    /// What stands in its place until it is unlocked.
    pub hint: String,
    /// The entry.
    pub text: String,
}
