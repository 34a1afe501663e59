//! Rulebooks: the player's body and kit, and how hits resolve. Several modes can share one.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::units::{
    DISTANCE, EXTENT, FACTOR, FRACTION, HEALTH, HIT_POINTS, RADIUS, SECONDS, SPEED,
};
use super::{Ally, Combo, Detonation, Focus, Hearts, Shards, Transformers};
use crate::math::Vec2;

/// The rules that a mode plays by. A mechanic that is left out does not exist in that mode.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Rulebook {
    /// The ground that the player and the enemies can reach.
    pub arena: Size,
    /// How much of the arena is on screen.
    pub view: Size,
    /// The player's body and dash.
    pub player: PlayerRules,
    /// How hits resolve.
    pub combat: CombatRules,
    /// The figures behind ricochet, chains, explosions, homing, orbitals and overcharge.
    #[serde(default)]
    pub transformers: Transformers,
    /// Slowing time.
    #[serde(default)]
    pub focus: Option<Focus>,
    /// What kills drop, and the player gathers into a shield.
    #[serde(default)]
    pub shards: Option<Shards>,
    /// Spending held shards on a blast.
    #[serde(default)]
    pub detonation: Option<Detonation>,
    /// More score for kills in quick succession.
    #[serde(default)]
    pub combo: Option<Combo>,
    /// Health that kills drop.
    #[serde(default)]
    pub hearts: Option<Hearts>,
    /// A companion who joins partway through.
    #[serde(default)]
    pub ally: Option<Ally>,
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
