//! Directors: what appears when.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::units::{
    COUNT, DISTANCE, FACTOR, FRACTION, HEALTH, HIT_POINTS, POINTS, SECONDS, SPEED, WAVE, once, one,
};
use super::{Enemy, Horde, Map, Onslaught, Routine};
use crate::content::Id;

/// What appears when.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "variant")]
pub enum Director {
    /// Waves bought from a growing budget. Clearing the last one wins.
    Waves(Box<Waves>),
    /// Enemies that never stop coming. Outlasting the clock wins.
    Onslaught(Box<Onslaught>),
    /// Authored steps, each with something to do. Finishing the last one wins.
    Lessons {
        /// The wait before each.
        #[schemars(transform = SECONDS)]
        break_secs: f32,
        /// The steps, in order.
        lessons: Vec<Lesson>,
    },
    /// A crowd and a hail of shots, both held at one size. The run has no end.
    Horde(Box<Horde>),
    /// Enemies held in front of the player. The run has no end.
    Target {
        /// Their kind.
        enemy: Id<Enemy>,
        /// How far away the nearest stands, unless the weapon's range is shorter.
        #[schemars(transform = DISTANCE)]
        distance: f32,
        /// How many there are, packed into a disc.
        #[serde(default = "once")]
        #[schemars(transform = COUNT.at_least(1.0).slider(1.0, 50.0))]
        count: u32,
    },
}

impl Director {
    /// The waves, lessons or minutes of a whole run. It is 0 if there is no end.
    pub fn length(&self) -> f64 {
        match self {
            Self::Waves(waves) => waves.count.into(),
            Self::Onslaught(onslaught) => f64::from(onslaught.length_secs) / 60.0,
            Self::Lessons { lessons, .. } => lessons.len() as f64,
            Self::Horde(_) | Self::Target { .. } => 0.0,
        }
    }

    /// Whether a run under it can be won.
    pub fn has_end(&self) -> bool {
        match self {
            Self::Waves(_) | Self::Onslaught(_) | Self::Lessons { .. } => true,
            Self::Horde(_) | Self::Target { .. } => false,
        }
    }
}

/// Waves bought from a growing budget.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Waves {
    /// Waves in a run.
    #[schemars(transform = COUNT.at_least(1.0).slider(1.0, 60.0))]
    pub count: u32,
    /// The wait before the first wave.
    #[schemars(transform = SECONDS)]
    pub countdown_secs: f32,
    /// The wait between waves.
    #[schemars(transform = SECONDS)]
    pub break_secs: f32,
    /// How long an arriving enemy is idle and untouchable.
    #[schemars(transform = SECONDS.slider(0.0, 2.0))]
    pub warp_in_secs: f32,
    /// The budget of a wave is this plus its number times the budget per wave.
    #[schemars(transform = COUNT.at_most(1e6).slider(0.0, 30.0))]
    pub base_budget: f32,
    /// Budget added by each wave.
    #[schemars(transform = COUNT.at_most(1e6))]
    pub budget_per_wave: f32,
    /// The most enemies that one wave buys.
    #[schemars(transform = COUNT.at_least(1.0).at_most(1e5).slider(1.0, 100.0))]
    pub max_enemies: u32,
    /// How far inside the arena's edge they arrive.
    #[schemars(transform = DISTANCE.slider(0.0, 200.0))]
    pub edge_inset: f32,
    /// One that would arrive this close to the player arrives on the opposite side instead.
    #[schemars(transform = DISTANCE)]
    pub player_clearance: f32,
    /// Score for clearing a wave, times its number.
    #[schemars(transform = POINTS)]
    pub clear_score: u32,
    /// How enemies grow stronger.
    pub growth: WaveGrowth,
    /// What a wave can buy. Each purchase picks evenly among those that it can afford.
    pub spawns: Vec<WaveSpawn>,
    /// Waves that are one enemy alone, and buy nothing.
    #[serde(default)]
    pub bosses: Vec<BossWave>,
    /// The maps, and the waves that bring them.
    #[serde(default)]
    pub maps: Vec<MapChange>,
    /// Stronger versions of what waves buy, at no extra cost.
    #[serde(default)]
    pub elites: Option<Elites>,
    /// Differences between enemies of one kind.
    #[serde(default)]
    pub variation: Option<Variation>,
    /// What ends a wave that nobody wins.
    #[serde(default)]
    pub overtime: Option<Overtime>,
}

/// What each wave adds to the enemies.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct WaveGrowth {
    /// Health added by each wave after the first. The total is rounded down.
    #[schemars(transform = HIT_POINTS.slider(0.0, 1.0))]
    pub health: f32,
    /// Share of its walking speed added by each wave.
    #[schemars(transform = FRACTION.slider(0.0, 0.1))]
    pub speed_fraction: f32,
    /// Shot speed added by each wave after the first.
    #[schemars(transform = SPEED.at_most(1000.0).slider(0.0, 20.0))]
    pub shot_speed: f32,
    /// Shot damage added by each wave after the first. The total is rounded down.
    #[schemars(transform = HIT_POINTS.slider(0.0, 0.5))]
    pub shot_damage: f32,
    /// The most shot damage that waves add, if there is a limit.
    #[serde(default)]
    #[schemars(transform = HIT_POINTS.slider(0.0, 10.0))]
    pub max_shot_damage: Option<f32>,
}

/// An enemy that waves can buy.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct WaveSpawn {
    /// Its kind.
    pub enemy: Id<Enemy>,
    /// What it takes from the budget.
    #[schemars(transform = COUNT.at_least(1.0).slider(1.0, 10.0))]
    pub cost: u32,
    /// The first wave that can buy it.
    #[schemars(transform = WAVE)]
    pub from_wave: u32,
    /// How it is fitted to these waves, if it was made for other ones.
    #[serde(default)]
    pub scale: Scale,
}

/// Fits an enemy to a mode whose hit points run higher or lower than its own. Whatever it summons
/// or splits into is fitted alike.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Scale {
    /// Scales its health.
    #[serde(default = "one")]
    #[schemars(transform = FACTOR.at_least(0.001))]
    pub health: f32,
    /// Scales all damage that it deals.
    #[serde(default = "one")]
    #[schemars(transform = FACTOR)]
    pub damage: f32,
}

impl Default for Scale {
    fn default() -> Self {
        Self { health: 1.0, damage: 1.0 }
    }
}

/// A wave that is one enemy alone.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct BossWave {
    /// Its number.
    #[schemars(transform = WAVE)]
    pub wave: u32,
    /// Who comes.
    pub enemy: Id<Enemy>,
    /// How it is fitted to these waves, if it was made for other ones.
    #[serde(default)]
    pub scale: Scale,
}

/// A change of map. The player, the ally and pickups stay where they are, if there is room.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct MapChange {
    /// The first wave that is fought on it.
    #[schemars(transform = WAVE)]
    pub from_wave: u32,
    /// The map.
    pub map: Id<Map>,
}

/// Stronger versions of ordinary enemies.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Elites {
    /// How likely they are. The last entry that has begun counts.
    pub chances: Vec<EliteChance>,
    /// Scales health, after waves have added theirs.
    #[schemars(transform = FACTOR.at_least(0.01).slider(1.0, 5.0))]
    pub health_factor: f32,
    /// Scales the radius.
    #[schemars(transform = FACTOR.at_least(0.1).at_most(10.0).slider(1.0, 2.0))]
    pub size_factor: f32,
    /// Scales the walking speed.
    #[schemars(transform = FACTOR)]
    pub speed_factor: f32,
    /// Scales the score.
    #[schemars(transform = COUNT)]
    pub score_factor: u32,
    /// Scales the shards dropped.
    #[schemars(transform = COUNT.at_most(10.0))]
    pub shard_factor: u32,
    /// What they do besides.
    pub routines: Vec<Routine>,
}

/// How likely elites are from some wave on.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct EliteChance {
    /// The first wave.
    #[schemars(transform = WAVE)]
    pub from_wave: u32,
    /// The chance for each enemy.
    #[schemars(transform = FRACTION)]
    pub chance: f32,
}

/// Differences between enemies of one kind. Bigger ones have more health, hurt more and are slower.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Variation {
    /// The smallest size, against the row's.
    #[schemars(transform = FACTOR.at_least(0.1).at_most(10.0).slider(0.5, 1.0))]
    pub min_size: f32,
    /// The largest.
    #[schemars(transform = FACTOR.at_least(0.1).at_most(10.0).slider(1.0, 2.0))]
    pub max_size: f32,
    /// Health and speed each stray by up to this share more.
    #[schemars(transform = FRACTION.at_most(0.9).slider(0.0, 0.5))]
    pub noise: f32,
    /// Chance of a fragile sprinter or a small tank.
    #[schemars(transform = FRACTION)]
    pub variant_chance: f32,
    /// How far those trade health against speed.
    #[schemars(transform = FACTOR.at_least(1.0).slider(1.0, 3.0))]
    pub variant_factor: f32,
    /// Health and contact damage are rounded, to at least 1.
    pub whole_hit_points: bool,
}

/// A wave that lasts too long starts to hurt the player, harder each time, so that every run ends.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Overtime {
    /// When it starts.
    #[schemars(transform = SECONDS.slider(30.0, 300.0))]
    pub after_secs: f32,
    /// Time from one blow to the next.
    #[schemars(transform = SECONDS.at_least(0.1).slider(1.0, 20.0))]
    pub every_secs: f32,
    /// Damage of the first blow. The second deals twice this, and so on.
    #[schemars(transform = HEALTH)]
    pub damage: f32,
}

/// One step of a tutorial. It ends when its goal has been met and its enemies are dead.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Lesson {
    /// The line on screen while it lasts.
    pub objective: String,
    /// What the player must do.
    pub goal: Goal,
    /// Who appears as it begins.
    #[serde(default)]
    pub enemies: Vec<Placement>,
    /// Finishing it earns a choice of cards.
    #[serde(default)]
    pub offers_cards: bool,
}

/// What a lesson asks for.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "variant")]
pub enum Goal {
    /// Only that its enemies die.
    Nothing,
    /// Walking some way.
    Walk {
        /// How far.
        #[schemars(transform = DISTANCE)]
        distance: f32,
    },
    /// Dashing.
    Dash,
    /// Holding shards. More appear whenever too few are left.
    HoldShards {
        /// How many.
        #[schemars(transform = COUNT.at_most(40.0))]
        count: u32,
    },
    /// Detonating. Shards appear whenever too few are left.
    Detonate,
    /// Using focus.
    Focus,
}

/// An enemy at a place.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Placement {
    /// Its kind.
    pub enemy: Id<Enemy>,
    /// From the left.
    #[schemars(transform = DISTANCE.slider(0.0, 1600.0))]
    pub x: f32,
    /// From the top.
    #[schemars(transform = DISTANCE.slider(0.0, 1000.0))]
    pub y: f32,
}
