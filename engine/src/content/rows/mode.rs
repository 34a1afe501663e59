//! Modes, which pick the rules of a run, and scenarios, which stage a situation within one.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::units::{
    COUNT, DISTANCE, EXTENT, FACTOR, FRACTION, HEALTH, HIT_POINTS, POINTS, RADIUS, SECONDS, SPEED,
};
use super::{Enemy, Upgrade, Weapon};
use crate::content::{Id, Pool};
use crate::math::Vec2;

/// A way to play.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Mode {
    /// The name that players see.
    pub name: String,
    /// One line for the start menu.
    #[serde(default)]
    pub description: String,
    /// The ground that the player and the enemies can reach.
    pub arena: Size,
    /// How much of the arena is on screen.
    pub view: Size,
    /// The player's body and dash.
    pub player: PlayerRules,
    /// How hits resolve.
    pub combat: CombatRules,
    /// What appears when.
    pub director: Director,
    /// How upgrades are offered.
    pub cards: CardRules,
    /// The weapons in its picker.
    pub weapons: Pool<Weapon>,
    /// The upgrades on its cards.
    pub upgrades: Pool<Upgrade>,
    /// The default weapon, and the one that the others are balanced against.
    pub baseline_weapon: Id<Weapon>,
    /// How far a weapon's median may be from the baseline's, as a share of the baseline's.
    #[schemars(transform = FRACTION)]
    pub balance_band: f64,
}

/// The sides of a rectangle.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Size {
    /// Left to right.
    #[schemars(transform = EXTENT)]
    pub width: f32,
    /// Top to bottom.
    #[schemars(transform = EXTENT)]
    pub height: f32,
}

impl From<Size> for Vec2 {
    fn from(size: Size) -> Self {
        Self::new(size.width, size.height)
    }
}

/// The player before any upgrade.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct PlayerRules {
    /// Maximum health.
    #[schemars(transform = HEALTH.at_least(1.0))]
    pub health: f32,
    /// Radius of the body.
    #[schemars(transform = RADIUS)]
    pub radius: f32,
    /// Walking speed.
    #[schemars(transform = SPEED)]
    pub speed: f32,
    /// How far from the player's centre shots start.
    #[schemars(transform = DISTANCE.slider(0.0, 50.0))]
    pub muzzle_distance: f32,
    /// How long nothing hurts after a hit.
    #[schemars(transform = SECONDS)]
    pub mercy_secs: f32,
    /// A burst of speed in the direction of movement.
    pub dash: Dash,
}

/// A burst of speed during which the player holds fire.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Dash {
    /// Speed while it lasts.
    #[schemars(transform = SPEED.slider(0.0, 1500.0))]
    pub speed: f32,
    /// How long it lasts.
    #[schemars(transform = SECONDS.slider(0.0, 1.0))]
    pub duration_secs: f32,
    /// How long nothing hurts, from its start.
    #[schemars(transform = SECONDS.slider(0.0, 1.0))]
    pub invulnerable_secs: f32,
    /// The wait from its end until the next.
    #[schemars(transform = SECONDS)]
    pub cooldown_secs: f32,
}

/// How hits resolve.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct CombatRules {
    /// Damage of a critical hit against an ordinary one, before upgrades.
    #[schemars(transform = FACTOR.at_least(1.0).slider(1.0, 5.0))]
    pub crit_multiplier: f32,
    /// Critical hits are rounded to whole hit points.
    #[serde(default)]
    pub round_crits: bool,
    /// The highest chance of a critical hit.
    #[schemars(transform = FRACTION)]
    pub max_crit_chance: f32,
    /// The highest chance that a kill heals.
    #[schemars(transform = FRACTION)]
    pub max_heal_on_kill_chance: f32,
    /// Health restored by a kill that heals.
    #[schemars(transform = HIT_POINTS)]
    pub heal_on_kill: f32,
    /// How far an enemy is thrown back when its touch hurts the player.
    #[schemars(transform = DISTANCE.slider(0.0, 100.0))]
    pub contact_shove: f32,
}

/// How upgrades are offered.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct CardRules {
    /// What earns a choice of cards.
    pub earned_by: Earning,
    /// Cards in each choice.
    #[schemars(transform = COUNT.at_least(1.0).at_most(5.0).slider(1.0, 5.0))]
    pub offered: u32,
    /// Each card draws a number up to its weight, and the highest are offered. Common cards weigh 1.
    #[schemars(transform = FACTOR)]
    pub rare_weight: f32,
}

/// What earns a choice of cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum Earning {
    /// No cards are offered.
    Nothing,
    /// Clearing any wave but the last.
    ClearingWaves,
}

/// What appears when.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "variant")]
pub enum Director {
    /// Waves bought from a growing budget. Clearing the last one wins.
    Waves(Waves),
    /// One enemy held in front of the player. The run has no end.
    Target {
        /// Its kind.
        enemy: Id<Enemy>,
        /// How far away it stands, unless the weapon's range is shorter.
        #[schemars(transform = DISTANCE)]
        distance: f32,
    },
}

impl Director {
    /// Whether a run under it can be won.
    pub fn has_end(&self) -> bool {
        match self {
            Self::Waves(_) => true,
            Self::Target { .. } => false,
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
    #[schemars(transform = COUNT.at_least(1.0).slider(1.0, 40.0))]
    pub from_wave: u32,
}

/// A staged situation, for trying something out in any mode.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Scenario {
    /// The name in the editor.
    pub name: String,
    /// Nothing hurts the player.
    #[serde(default)]
    pub invulnerable: bool,
    /// The player neither walks nor dashes.
    #[serde(default)]
    pub rooted: bool,
    /// What appears, in place of the mode's own director.
    #[serde(default)]
    pub director: Option<Director>,
}
