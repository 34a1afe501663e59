//! Dialogue and lore. None of it changes an outcome.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Colour, Condition, Figure, Framing, Moment, Staging};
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

/// Some lines, and when they are said. Of the scenes that fit a moment, the one of the highest rank
/// plays, then the one with the most conditions, then the first. None plays twice in a run.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Scene {
    /// What sets it off.
    pub when: Moment,
    /// Which scenes it goes before, and whether it plays again.
    #[serde(default)]
    pub rank: SceneRank,
    /// What must all be true.
    #[serde(default)]
    pub conditions: Vec<Condition>,
    /// What must all be false.
    #[serde(default)]
    pub unless: Vec<Condition>,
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
    /// Its set. With one, it takes the whole screen and the run waits, unless a fight is on.
    #[serde(default)]
    pub staging: Option<Id<Staging>>,
    /// With a title, a player who has heard it can watch it again.
    #[serde(default)]
    pub title: String,
    /// The name of the chapter that it begins, if it begins one.
    #[serde(default)]
    pub chapter: String,
    /// What the player must do for it. That is shown once no other lead or chapter comes before it.
    #[serde(default)]
    pub lead: String,
    /// What rolls by after its last line. A scene with credits is the end of the story.
    #[serde(default)]
    pub credits: Vec<Line>,
}

impl Scene {
    /// The scenes that must have been heard first.
    pub fn awaited(&self) -> impl Iterator<Item = Id<Scene>> {
        self.conditions.iter().filter_map(|condition| match *condition {
            Condition::Heard { scene } => Some(scene),
            _ => None,
        })
    }
}

/// How much a scene matters, from least to most.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
pub enum SceneRank {
    /// It takes turns with the others: the one that has waited longest plays.
    Filler,
    /// It plays in every run that it fits.
    #[default]
    Usual,
    /// It plays once.
    Reaction,
    /// It plays once, and the story needs it.
    Plot,
}

impl SceneRank {
    /// Whether a scene that has been heard never plays again.
    pub fn plays_once(self) -> bool {
        self >= Self::Reaction
    }
}

/// One line of a scene.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Line {
    /// Who says it.
    pub speaker: Id<Speaker>,
    /// What they say.
    #[schemars(extend("start" = "Something is coming."))]
    pub text: String,
    /// Where the camera goes as the line begins, in a scene that is staged.
    #[serde(default)]
    pub camera: Option<Framing>,
}

impl Line {
    /// The words that stand for the player's own controls when they are in braces.
    pub const CONTROLS: [&str; 5] = ["move", "aim", "dash", "focus", "detonate"];
}

/// Something that the player can say.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Answer {
    /// The words.
    pub text: String,
    /// The name that conditions know it by.
    pub choice: String,
}

/// An entry of the Grimoire.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Lore {
    /// Its heading.
    pub title: String,
    /// The name of the collection that it is in. Entries that give the same name are shown together.
    #[serde(default)]
    pub collection: String,
    /// What stands in its place until it is unlocked.
    pub hint: String,
    /// The entry.
    pub text: String,
}
