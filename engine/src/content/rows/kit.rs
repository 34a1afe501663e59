//! The player's optional mechanics.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::units::{
    COUNT, DISTANCE, FACTOR, FRACTION, HEALTH, HIT_POINTS, POINTS, RADIUS, SECONDS, SPEED,
    TURN_RATE, WAVE,
};
use super::{Colour, Figure, Shot};
use crate::content::Id;

/// Slowing time. The dash, cooldowns, the combo, the surge and the ally keep their pace.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Focus {
    /// How long it lasts.
    #[schemars(transform = SECONDS)]
    pub duration_secs: f32,
    /// The wait from its end until the next.
    #[schemars(transform = SECONDS.slider(0.0, 30.0))]
    pub cooldown_secs: f32,
    /// What each kill takes off that wait.
    #[schemars(transform = SECONDS.slider(0.0, 2.0))]
    pub refund_secs: f32,
    /// The pace of enemies, shots and hearts.
    #[schemars(transform = FRACTION.at_least(0.01).slider(0.05, 1.0))]
    pub world_pace: f32,
    /// The pace of the player's walking, firing and shards.
    #[schemars(transform = FRACTION.at_least(0.01).slider(0.05, 1.0))]
    pub player_pace: f32,
    /// Kills drop this many times their shards.
    #[schemars(transform = COUNT.at_most(10.0))]
    pub shard_factor: u32,
}

/// Shards lie where enemies died. Held ones circle the player, and each stops one bullet.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Shards {
    /// How one on the ground behaves.
    pub loose: Pickup,
    /// The greatest speed at which one leaves a body. The least is 57% of it.
    #[schemars(transform = SPEED.slider(0.0, 300.0))]
    pub fling_speed: f32,
    /// The most that the player can hold.
    #[schemars(transform = COUNT.at_most(200.0).slider(0.0, 60.0))]
    pub max_held: u32,
    /// Radius of a held one.
    #[schemars(transform = RADIUS)]
    pub radius: f32,
    /// How far out they circle.
    #[schemars(transform = DISTANCE.slider(0.0, 100.0))]
    pub orbit_distance: f32,
    /// What each held one adds to that.
    #[schemars(transform = DISTANCE.at_most(100.0).slider(0.0, 3.0))]
    pub orbit_growth: f32,
    /// Their mean rate of circling. Each has its own, within a third of this.
    #[schemars(transform = TURN_RATE.slider(0.0, 8.0))]
    pub radians_per_sec: f32,
    /// Score for collecting one.
    #[schemars(transform = POINTS)]
    pub score: u32,
    /// What each held one adds to the score multiplier.
    #[schemars(transform = FRACTION)]
    pub score_bonus: f32,
}

/// How something on the ground is collected.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Pickup {
    /// How long it lies there.
    #[schemars(transform = SECONDS.slider(0.0, 60.0))]
    pub life_secs: f32,
    /// It flies to a player this close.
    #[schemars(transform = DISTANCE.slider(0.0, 300.0))]
    pub pull_range: f32,
    /// How fast it does.
    #[schemars(transform = SPEED)]
    pub pull_speed: f32,
    /// It is collected this close.
    #[schemars(transform = DISTANCE.slider(0.0, 100.0))]
    pub collect_range: f32,
}

/// Hearts wait on the ground while the player's health is full.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Hearts {
    /// Chance that a kill drops one.
    #[schemars(transform = FRACTION)]
    pub chance: f32,
    /// Health that one restores.
    #[schemars(transform = HIT_POINTS)]
    pub heal: f32,
    /// How one on the ground behaves.
    pub loose: Pickup,
}

/// Each elite and each boss drops a chest, which gives a choice of cards when it is picked up.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Chests {
    /// Scales the weight of rare cards in that choice.
    #[schemars(transform = FACTOR)]
    pub rare_factor: f32,
    /// How one on the ground behaves.
    pub loose: Pickup,
}

/// Kills drop gems of experience, and enough of that is a level.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Experience {
    /// What the first level up needs.
    #[schemars(transform = POINTS.at_least(1.0).slider(1.0, 30.0))]
    pub first_level_xp: u32,
    /// Each level needs this times the last, rounded.
    #[schemars(transform = FACTOR.at_least(1.0).at_most(10.0).slider(1.0, 2.0))]
    pub growth: f32,
    /// With more gems than this on the ground, neighbours merge. No experience is lost.
    #[schemars(transform = COUNT.at_least(8.0).at_most(800.0).slider(50.0, 800.0))]
    pub max_gems: u32,
    /// How a gem behaves.
    pub loose: Pickup,
}

/// A blast that spends every held shard, and erases the enemy shots inside it.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Detonation {
    /// The fewest shards that it takes.
    #[schemars(transform = COUNT.at_most(200.0).slider(0.0, 20.0))]
    pub min_shards: u32,
    /// Its radius before shards.
    #[schemars(transform = DISTANCE)]
    pub radius: f32,
    /// What each shard adds to that.
    #[schemars(transform = DISTANCE.at_most(1000.0).slider(0.0, 20.0))]
    pub radius_per_shard: f32,
    /// Its damage before shards.
    #[schemars(transform = HIT_POINTS)]
    pub damage: f32,
    /// This many shards add one hit point of damage.
    #[schemars(transform = COUNT.at_least(1.0).slider(1.0, 10.0))]
    pub shards_per_damage: u32,
    /// Each shard also adds this share of the player's firepower, which is the damage that the first
    /// weapon deals in a second.
    #[serde(default)]
    #[schemars(transform = FACTOR.slider(0.0, 0.3))]
    pub firepower_per_shard: f32,
    /// The wait until the next.
    #[schemars(transform = SECONDS)]
    pub cooldown_secs: f32,
    /// What each shard adds to the surge, a multiplier of score.
    #[schemars(transform = FRACTION)]
    pub surge_per_shard: f32,
    /// How long the surge takes to fall back to 1.
    #[schemars(transform = SECONDS.at_least(0.01).slider(1.0, 15.0))]
    pub surge_secs: f32,
}

/// A multiplier of score that grows with each kill.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Combo {
    /// It is lost after this long without a kill.
    #[schemars(transform = SECONDS)]
    pub window_secs: f32,
    /// What each kill adds.
    #[schemars(transform = FRACTION)]
    pub per_kill: f32,
    /// The highest multiplier.
    #[schemars(transform = FACTOR.at_least(1.0).slider(1.0, 10.0))]
    pub max: f32,
}

/// A companion. Only enemy shots hurt it, and of the player's upgrades it shares only critical hits.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Ally {
    /// The name that players see.
    pub name: String,
    /// Its colour.
    pub colour: Colour,
    /// Its figure, if not a plain lantern.
    #[serde(default)]
    pub figure: Option<Id<Figure>>,
    /// It joins as this wave arrives.
    #[schemars(transform = WAVE)]
    pub from_wave: u32,
    /// Its health.
    #[schemars(transform = HEALTH)]
    pub health: f32,
    /// Radius of its body.
    #[schemars(transform = RADIUS)]
    pub radius: f32,
    /// Its speed when it follows the player.
    #[schemars(transform = SPEED)]
    pub speed: f32,
    /// With no target, it follows a player who is farther than this.
    #[schemars(transform = DISTANCE)]
    pub follow_distance: f32,
    /// It attacks enemies this close, and bosses only when there is no other.
    #[schemars(transform = DISTANCE)]
    pub sight: f32,
    /// Share of its speed at which it closes on a target.
    #[schemars(transform = FRACTION)]
    pub attack_pace: f32,
    /// It closes until this is the gap.
    #[schemars(transform = DISTANCE)]
    pub attack_distance: f32,
    /// Damage of each hit.
    #[schemars(transform = HIT_POINTS)]
    pub damage: f32,
    /// This share of the player's firepower is added to each hit.
    #[serde(default)]
    #[schemars(transform = FACTOR.slider(0.0, 1.0))]
    pub firepower_share: f32,
    /// Time from one shot to the next.
    #[schemars(transform = SECONDS.at_least(0.01).slider(0.1, 2.0))]
    pub interval_secs: f32,
    /// Its bullet.
    pub shot: Shot,
    /// How long it is down after losing all health.
    #[schemars(transform = SECONDS.slider(0.0, 20.0))]
    pub down_secs: f32,
    /// Share of its health that it returns with.
    #[schemars(transform = FRACTION.at_least(0.01).slider(0.1, 1.0))]
    pub revived_fraction: f32,
}

/// The figures behind the stats that transform a weapon. They do nothing until an upgrade raises
/// one of those stats.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Transformers {
    /// How far a ricochet or a homing shot looks for a target.
    #[schemars(transform = DISTANCE)]
    pub seek_range: f32,
    /// The longest jump of a chain, for weapons that have none of their own.
    #[schemars(transform = DISTANCE)]
    pub hop_range: f32,
    /// The most explosions from one projectile. What an explosion hits sets nothing off.
    #[schemars(transform = COUNT.at_most(64.0))]
    pub max_explosions: u32,
    /// Share of a hit's damage that its explosion deals.
    #[schemars(transform = FRACTION)]
    pub explosion_fraction: f32,
    /// The fuse of a bomb that has ricocheted.
    #[schemars(transform = SECONDS.at_least(0.01).at_most(60.0).slider(0.1, 2.0))]
    pub bounce_fuse_secs: f32,
    /// How far out orbital blades circle.
    #[schemars(transform = DISTANCE.slider(0.0, 200.0))]
    pub blade_distance: f32,
    /// Radius of a blade.
    #[schemars(transform = RADIUS)]
    pub blade_radius: f32,
    /// How fast they circle.
    #[schemars(transform = TURN_RATE.slider(0.0, 8.0))]
    pub blade_radians_per_sec: f32,
    /// How long an enemy is safe from blades after one hits it.
    #[schemars(transform = SECONDS.slider(0.0, 2.0))]
    pub blade_rest_secs: f32,
    /// One trigger pull in this many, less the overcharge stat, is overcharged.
    #[schemars(transform = COUNT.at_least(2.0).slider(2.0, 12.0))]
    pub overcharge_period: u32,
    /// Scales the damage of an overcharged pull, which is also always critical.
    #[schemars(transform = FACTOR)]
    pub overcharge_factor: f32,
}

impl Default for Transformers {
    fn default() -> Self {
        Self {
            seek_range: 420.0,
            hop_range: 260.0,
            max_explosions: 3,
            explosion_fraction: 1.0,
            bounce_fuse_secs: 0.5,
            blade_distance: 70.0,
            blade_radius: 12.0,
            blade_radians_per_sec: 3.5,
            blade_rest_secs: 0.25,
            overcharge_period: 6,
            overcharge_factor: 1.5,
        }
    }
}

/// Something that the player does with a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum Move {
    /// The dash.
    Dash,
    /// Focus.
    Focus,
    /// The detonation.
    Detonation,
    /// A weapon's special.
    Special,
    /// An ability.
    Ability,
}

/// What a pickup is. The numbers are in checksums.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum PickupKind {
    /// A shard joins the ring around the player.
    Shard = 0,
    /// A heart restores health.
    Heart = 1,
    /// A gem gives experience.
    Gem = 2,
    /// A chest gives a choice of cards.
    Chest = 3,
}
