//! Patterns: the moves of enemies, and the routines that repeat them.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Deserialize, Serialize};

use super::Action;
use super::units::{COUNT, DISTANCE, SECONDS, TURN};
use crate::content::{Id, Path, Quantity};

/// A move: steps that follow one another.
#[derive(Clone, Debug, Deserialize)]
#[serde(from = "WrittenPattern")]
pub struct Pattern {
    /// The name in the bestiary. Without one it is not listed.
    pub name: String,
    /// The steps, in order.
    pub steps: Vec<Step>,
    /// A pattern whose first action happens at once when this one's first step ends.
    pub finisher: Option<Id<Pattern>>,
    /// Whether the first step is written in the row's own fields.
    has_inline_step: bool,
}

/// A move: steps that follow one another.
#[derive(Deserialize, JsonSchema)]
struct WrittenPattern {
    /// The name in the bestiary. Without one it is not listed.
    #[serde(default)]
    name: String,
    /// The `warning_secs` of a first step that is written in the row itself.
    #[serde(default)]
    #[schemars(transform = SECONDS, extend("retired" = true))]
    warning_secs: f32,
    /// The `action` of that step.
    #[serde(default)]
    #[schemars(extend("retired" = true))]
    action: Action,
    /// The `duration_secs` of that step.
    #[serde(default)]
    #[schemars(transform = SECONDS.slider(0.0, 6.0), extend("retired" = true))]
    duration_secs: f32,
    /// A pattern whose first action happens at once when the first step ends, and then its own
    /// finisher's. In a loop, each happens once.
    #[serde(default)]
    #[schemars(extend("retired" = true))]
    finisher: Option<Id<Pattern>>,
    /// The steps, in order.
    #[serde(default)]
    #[schemars(extend("start" = [{}]))]
    steps: Vec<Step>,
}

impl From<WrittenPattern> for Pattern {
    fn from(row: WrittenPattern) -> Self {
        let WrittenPattern { name, warning_secs, action, duration_secs, finisher, mut steps } = row;
        let has_inline_step =
            !matches!(action, Action::Nothing) || warning_secs + duration_secs > 0.0;
        if has_inline_step {
            steps.insert(
                0,
                Step { wait_secs: 0.0, warning_secs, action, duration_secs, repeat: None },
            );
        }
        Self { name, steps, finisher, has_inline_step }
    }
}

impl JsonSchema for Pattern {
    fn schema_name() -> Cow<'static, str> {
        "Pattern".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        WrittenPattern::json_schema(generator)
    }
}

impl Pattern {
    /// The most patterns in a chain in which each plays the next or has its shots start it.
    pub const MOST_NESTED: usize = 4;

    /// Where a step is written, for a pattern that is written at `row`.
    pub fn step_path(&self, row: &Path, step: usize) -> Path {
        match step.checked_sub(self.has_inline_step.into()) {
            Some(listed) => row.join("steps").join(listed),
            None => row.clone(),
        }
    }

    /// The patterns that its steps play, or that their shots start.
    pub fn nested(&self) -> impl Iterator<Item = Id<Self>> {
        self.steps.iter().filter_map(|step| match step.action {
            Action::Play { pattern } => Some(pattern),
            Action::Shoot { flight, .. } => flight?.then,
            _ => None,
        })
    }
}

/// One step of a pattern: a wait, a warning and an action.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Step {
    /// The wait after the step before, in which the enemy moves as usual.
    #[serde(default)]
    #[schemars(transform = SECONDS)]
    pub wait_secs: f32,
    /// How long the enemy then stands and shows what is coming.
    #[serde(default)]
    #[schemars(transform = SECONDS)]
    #[schemars(extend("start" = 0.5))]
    pub warning_secs: f32,
    /// What it does.
    #[schemars(extend("start" = {"fire": {"shot": {"speed": 180, "life_secs": 5}}}))]
    pub action: Action,
    /// How long the action lasts, if it is not over at once.
    #[serde(default)]
    #[schemars(transform = SECONDS.slider(0.0, 6.0))]
    pub duration_secs: f32,
    /// How the action is repeated, if it is. The wait and the warning come only once.
    #[serde(default)]
    pub repeat: Option<Repeat>,
}

impl Step {
    /// How often its action happens.
    pub fn rounds(&self) -> u32 {
        self.repeat.map_or(1, |repeat| repeat.times)
    }

    /// The time from its first action to the end of its last, if each round takes `round_secs`.
    pub fn acting_secs(&self, round_secs: f32) -> f32 {
        let (rounds, pause_secs) =
            (self.rounds() as f32, self.repeat.map_or(0.0, |repeat| repeat.every_secs));
        rounds * round_secs + (rounds - 1.0) * pause_secs
    }
}

/// An action done again and again, with a change each time. The changes reach into the patterns
/// that it plays.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Repeat {
    /// How often it happens in all.
    #[schemars(transform = COUNT.at_least(1.0).at_most(256.0).slider(1.0, 24.0))]
    #[schemars(extend("start" = 5))]
    pub times: u32,
    /// The wait from the end of one to the start of the next.
    #[schemars(transform = SECONDS.slider(0.0, 1.0))]
    #[schemars(extend("start" = 0.15))]
    pub every_secs: f32,
    /// Added to the aim each time, clockwise.
    #[serde(default)]
    #[schemars(transform = TURN.slider(-0.8, 0.8))]
    pub turn_radians: f32,
    /// Added to the speed of a `Shoot` each time.
    #[serde(default)]
    #[schemars(transform = Quantity::new("u/s", -2000.0, 2000.0).slider(-100.0, 100.0))]
    pub add_speed: f32,
    /// Added to the directions of a `Shoot` each time, which stay from 1 to 64.
    #[serde(default)]
    #[schemars(transform = Quantity::new("", -64.0, 64.0).slider(-4.0, 4.0))]
    pub add_directions: i32,
}

/// A pattern, repeated.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Routine {
    /// The move.
    pub pattern: Id<Pattern>,
    /// Other moves. Each time it picks evenly among these and the first.
    #[serde(default)]
    pub alternatives: Vec<Id<Pattern>>,
    /// The wait before the first.
    #[schemars(transform = SECONDS)]
    pub first_secs: f32,
    /// The wait from the end of one to the start of the next.
    #[schemars(transform = SECONDS.at_least(0.02).slider(0.05, 12.0))]
    #[schemars(extend("start" = 3))]
    pub every_secs: f32,
    /// Up to this much is added to each wait, at random.
    #[serde(default)]
    #[schemars(transform = SECONDS)]
    pub jitter_secs: f32,
    /// It stops after this many. At 0 it never does.
    #[serde(default)]
    #[schemars(transform = COUNT)]
    pub max_times: u32,
    /// It begins only when the player is this close, if there is a limit.
    #[serde(default)]
    #[schemars(transform = DISTANCE.slider(0.0, 2000.0))]
    pub range: Option<f32>,
    /// Its wait scales with the player's boss-volley stat, as a modifier may change.
    #[serde(default)]
    pub is_volley: bool,
}

impl Routine {
    /// A routine that plays a pattern at once, and never again.
    pub(crate) fn once(pattern: Id<Pattern>) -> Self {
        Self {
            pattern,
            alternatives: Vec::new(),
            first_secs: 0.0,
            every_secs: 0.0,
            jitter_secs: 0.0,
            max_times: 1,
            range: None,
            is_volley: false,
        }
    }

    /// The patterns that this routine picks from: its main one, and then the alternatives.
    pub fn patterns(&self) -> impl Iterator<Item = Id<Pattern>> {
        [self.pattern].into_iter().chain(self.alternatives.iter().copied())
    }

    /// One of those by its index, or the main one if an edit has left too few.
    pub(crate) fn choice(&self, index: u16) -> Id<Pattern> {
        self.patterns().nth(index.into()).unwrap_or(self.pattern)
    }
}
