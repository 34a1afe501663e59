//! A director that buys waves from a budget.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::units::{COUNT, DISTANCE, FRACTION, HEALTH, HIT_POINTS, POINTS, SECONDS, SPEED, WAVE};
use super::{Elites, Enemy, Leg, Map, Scale, Stage, Variation, WaveSpawn};
use crate::content::Id;

/// Waves bought from a growing budget.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Waves {
    /// Waves in a run.
    #[schemars(transform = COUNT.at_least(1.0).slider(1.0, 60.0))]
    #[schemars(extend("start" = 10))]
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
    /// The most enemies or packs that one wave buys.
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
    /// How a wave spreads out what it has bought. Without this, all come at once.
    #[serde(default)]
    pub reinforcements: Option<Reinforcements>,
    /// Waves that are one enemy alone, and buy nothing.
    #[serde(default)]
    pub bosses: Vec<BossWave>,
    /// The stages that a run passes through.
    #[serde(default)]
    pub route: Vec<Leg>,
    /// The maps and the waves that bring them, where no stage has a map.
    #[serde(default)]
    #[schemars(extend("retired" = true))]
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

impl Waves {
    /// What a wave can spend, once the player's stats have scaled that by `factor`.
    pub(crate) fn budget(&self, wave: u32, factor: f32) -> u32 {
        ((self.base_budget + self.budget_per_wave * wave as f32) * factor).round() as u32
    }
}

/// A wave opens with a crowd, and the rest of what it has bought comes as that thins.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Reinforcements {
    /// More come while fewer are alive than this plus the wave's number times the crowd per wave.
    #[schemars(transform = COUNT.at_least(1.0).slider(1.0, 30.0).usually(6.0))]
    pub base_crowd: f32,
    /// What each wave adds to the crowd.
    #[schemars(transform = COUNT.slider(0.0, 2.0))]
    pub crowd_per_wave: f32,
    /// The least time from one enemy or pack to the next.
    #[schemars(transform = SECONDS.slider(0.0, 3.0))]
    pub every_secs: f32,
}

impl Reinforcements {
    /// How many enemies a wave keeps alive, once the player's stats have scaled that by `factor`.
    pub(crate) fn crowd(&self, wave: u32, factor: f32) -> usize {
        ((self.base_crowd + self.crowd_per_wave * wave as f32) * factor).round().max(1.0) as usize
    }
}

/// What each wave adds to the enemies.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct WaveGrowth {
    /// Health added by each wave after the first. The total is rounded down.
    #[schemars(transform = HIT_POINTS.slider(0.0, 1.0))]
    pub health: f32,
    /// Each wave after the first then adds this share of the health that the wave before had.
    #[serde(default)]
    #[schemars(transform = FRACTION.at_most(0.5).slider(0.0, 0.15))]
    pub health_fraction: f32,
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

/// A wave that is one enemy alone.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct BossWave {
    /// Its number.
    #[schemars(transform = WAVE)]
    #[schemars(extend("start" = 5))]
    pub wave: u32,
    /// Who comes.
    pub enemy: Id<Enemy>,
    /// How it is fitted to these waves, if it was made for other ones.
    #[serde(default)]
    pub scale: Scale,
    /// The only stage that it comes in, if it does not come in all.
    #[serde(default)]
    pub stage: Option<Id<Stage>>,
}

impl BossWave {
    /// Whether it comes to a run that is in a stage, or in none.
    pub fn comes_in(&self, stage: Option<Id<Stage>>) -> bool {
        self.stage.is_none() || self.stage == stage
    }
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
