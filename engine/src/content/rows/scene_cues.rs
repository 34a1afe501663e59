//! When a scene plays: its moment, and what must be true then.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::units::{COUNT, DISTANCE, WAVE};
use super::{Character, Encounter, Enemy, Feat, Map, Mode, Scene, Stage, Tag, Upgrade, Weapon};
use crate::content::Id;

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
    /// A wave ends or a minute begins, and no scene has begun for the mode's `lull_secs`.
    Lull,
    /// The run comes to another map.
    Arrival,
    /// An encounter begins.
    Encounter {
        /// Which.
        encounter: Id<Encounter>,
    },
    /// Cards are offered.
    Cards,
    /// A choice of places is offered.
    Fork,
    /// An elite arrives.
    Elite,
    /// The player picks up a chest.
    Chest,
    /// The player flies over a page, which lies in a map for as long as the scene can play.
    Page {
        /// The map.
        map: Id<Map>,
        /// Its place, from the left.
        #[schemars(transform = DISTANCE.slider(0.0, 1600.0).usually(400.0))]
        x: f32,
        /// Its place, from the top.
        #[schemars(transform = DISTANCE.slider(0.0, 1000.0).usually(400.0))]
        y: f32,
    },
    /// The player leaves the results of a run. Conditions see that run.
    Debrief,
    /// The debrief is over. Every `Plot` scene that fits is played, or else one of another rank.
    Desk,
}

impl Moment {
    /// Whether it can have a scene each time that it comes. Any other has one in a run.
    pub fn recurs(self) -> bool {
        matches!(self, Self::Lull | Self::Arrival | Self::Cards)
    }

    /// Whether it comes after a run, and not in one.
    pub fn is_between_runs(self) -> bool {
        matches!(self, Self::Debrief | Self::Desk)
    }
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
    /// Another scene has played, in this run or an earlier one.
    Heard {
        /// Which.
        scene: Id<Scene>,
    },
    /// The player has done a feat.
    Feat {
        /// Which.
        feat: Id<Feat>,
    },
    /// The player has won a mode.
    Wins {
        /// Which.
        mode: Id<Mode>,
        /// How often.
        #[schemars(transform = COUNT.at_least(1.0))]
        at_least: u32,
    },
    /// The run is in a stage.
    Place {
        /// Which.
        stage: Id<Stage>,
    },
    /// The run has come as far as a wave or a minute.
    Reached {
        /// Its number.
        #[schemars(transform = WAVE)]
        wave: u32,
    },
    /// The run is on a step of the ladder, or a higher one.
    Ladder {
        /// The step.
        #[schemars(transform = COUNT.at_least(1.0))]
        step: u32,
    },
    /// The player holds a card.
    Holds {
        /// Which.
        card: Id<Upgrade>,
    },
    /// The player holds different cards and weapons that have a tag.
    Tagged {
        /// The tag.
        tag: Id<Tag>,
        /// How many.
        #[schemars(transform = COUNT.at_least(1.0))]
        at_least: u32,
    },
    /// The last run that the player finished was won.
    LastWon,
    /// The last run that the player finished was lost.
    LastLost,
    /// An enemy dealt the blow that ended the last run.
    KilledBy {
        /// Which.
        enemy: Id<Enemy>,
    },
}
