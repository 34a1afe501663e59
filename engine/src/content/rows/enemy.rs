//! Enemies: a body, a way to move, and perhaps an attack.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::units::{
    ANGLE, COUNT, DISTANCE, FRACTION, GOLD, HEALTH, HIT_POINTS, POINTS, RADIUS, RATE, SECONDS,
    SPEED, TURN_RATE,
};
use super::{Boss, Colour, Death, FireMode, Routine, Silhouette};
use crate::content::{Id, Pool};
use crate::math::Random;

/// A kind of enemy.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Enemy {
    /// The name that players see.
    pub name: String,
    /// One line for the bestiary.
    #[serde(default)]
    pub description: String,
    /// Its outline.
    pub silhouette: Silhouette,
    /// Its colour.
    pub colour: Colour,
    /// How it dies. It changes no outcome.
    #[serde(default)]
    pub death: Death,
    /// Health, before waves add theirs. An edit scales that of the living too.
    #[schemars(transform = HEALTH)]
    pub health: f32,
    /// Later waves add no health.
    #[serde(default)]
    pub fixed_health: bool,
    /// Hits count in full, but take no health.
    #[serde(default)]
    pub indestructible: bool,
    /// Radius of its body.
    #[schemars(transform = RADIUS)]
    pub radius: f32,
    /// Walking speed.
    #[schemars(transform = SPEED.slider(0.0, 300.0))]
    pub speed: f32,
    /// Taken off each hit, down to the rulebook's floor.
    #[serde(default)]
    #[schemars(transform = HIT_POINTS)]
    pub armour: f32,
    /// Taken off the chance that a shot or a swing hits it. Blasts never miss.
    #[serde(default)]
    #[schemars(transform = FRACTION)]
    pub evasion: f32,
    /// Damage to a player who touches it: at once or in each second, as the rulebook has it.
    #[schemars(transform = HIT_POINTS)]
    pub contact_damage: f32,
    /// Score for killing it.
    #[serde(default)]
    #[schemars(transform = POINTS)]
    pub score: u32,
    /// Shards that it drops.
    #[serde(default)]
    #[schemars(transform = COUNT.at_most(100.0))]
    pub shards: u32,
    /// Experience in the gem that it drops.
    #[serde(default)]
    #[schemars(transform = POINTS.slider(0.0, 20.0))]
    pub xp: u32,
    /// Gold for killing it.
    #[serde(default)]
    #[schemars(transform = GOLD.slider(0.0, 10.0))]
    pub gold: u32,
    /// How it moves.
    pub movement: Movement,
    /// How it shoots, if it does.
    #[serde(default)]
    pub attack: Option<EnemyAttack>,
    /// What it leaves when it dies, if anything.
    #[serde(default)]
    pub offspring: Option<Offspring>,
    /// Who arrives beside it when a director sends it, if anyone does.
    #[serde(default)]
    pub escorts: Option<Escorts>,
    /// A plate that stops shots from the front, if it has one.
    #[serde(default)]
    pub shield: Option<Shield>,
    /// Patterns that it repeats.
    #[serde(default)]
    pub routines: Vec<Routine>,
    /// Its title and phases, if it is a boss.
    #[serde(default)]
    pub boss: Option<Boss>,
}

/// A plate that turns to the player and destroys shots, piercing ones too. Blasts, chains and
/// blades ignore it.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Shield {
    /// How far it reaches to either side.
    #[schemars(transform = ANGLE.at_most(3.15).slider(0.0, 3.0))]
    pub half_angle_radians: f32,
    /// How fast it turns.
    #[schemars(transform = TURN_RATE.at_least(0.0).slider(0.0, 6.0))]
    pub radians_per_sec: f32,
    /// It shatters after stopping this many shots. At 0 it never does.
    #[serde(default)]
    #[schemars(transform = COUNT.slider(0.0, 50.0))]
    pub durability: u32,
}

/// How an enemy moves.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "variant")]
pub enum Movement {
    /// Heads for the player.
    Chase,
    /// Creeps closer, marks the player's position, trembles, lunges at the mark and rests.
    Lunge(Lunge),
    /// Lunges in a line, turns, and lunges again, with no warning.
    Rush {
        /// Speed of a lunge.
        #[schemars(transform = SPEED)]
        burst_speed: f32,
        /// How long one lasts.
        #[schemars(transform = SECONDS.slider(0.1, 2.0))]
        burst_secs: f32,
        /// How long it stands and turns between two.
        #[schemars(transform = SECONDS.slider(0.0, 1.0))]
        aim_secs: f32,
    },
    /// Eases toward a point that circles the player.
    Orbit {
        /// Radius of the circle.
        #[schemars(transform = DISTANCE)]
        distance: f32,
        /// How fast the point circles.
        #[schemars(transform = TURN_RATE)]
        radians_per_sec: f32,
        /// Its speed is this times the gap to the point.
        #[schemars(transform = RATE)]
        easing_per_sec: f32,
    },
    /// Stays within a band around the player, and circles there.
    KeepAway {
        /// It retreats when the player is closer than this.
        #[schemars(transform = DISTANCE)]
        near: f32,
        /// It approaches when the player is farther than this.
        #[schemars(transform = DISTANCE)]
        far: f32,
        /// Share of its speed at which it circles.
        #[schemars(transform = FRACTION)]
        strafe_fraction: f32,
    },
}

/// The timing of a lunging enemy.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Lunge {
    /// Share of its speed at which it creeps.
    #[schemars(transform = FRACTION)]
    pub creep_fraction: f32,
    /// How long it creeps after arriving.
    pub first_creep: Delay,
    /// How long it creeps after each rest.
    pub creep: Delay,
    /// How long it trembles before the lunge.
    #[schemars(transform = SECONDS)]
    pub warning_secs: f32,
    /// Speed of the lunge. Later waves add none.
    #[schemars(transform = SPEED)]
    pub lunge_speed: f32,
    /// How long the lunge lasts.
    #[schemars(transform = SECONDS)]
    pub lunge_secs: f32,
    /// How long it rests after the lunge.
    pub rest: Delay,
}

/// An enemy's ranged attack.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct EnemyAttack {
    /// Damage of each hit.
    #[schemars(transform = HIT_POINTS)]
    pub damage: f32,
    /// It attacks only when the player is this close.
    #[schemars(transform = DISTANCE.slider(0.0, 2000.0))]
    pub range: f32,
    /// The wait before its first attack.
    pub first_wait: Delay,
    /// The wait after each attack.
    pub wait: Delay,
    /// How long it stands and shows its line of fire first.
    #[serde(default)]
    #[schemars(transform = SECONDS)]
    pub warning_secs: f32,
    /// What it fires. An orbit needs no trigger: its shards hurt as its body does.
    pub fire: FireMode,
}

/// Enemies that appear where another died.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Offspring {
    /// Their kind.
    pub enemy: Id<Enemy>,
    /// How many.
    #[schemars(transform = COUNT.at_most(16.0))]
    pub count: u32,
    /// How far from the body.
    #[schemars(transform = DISTANCE.slider(0.0, 100.0))]
    pub distance: f32,
}

/// Enemies that arrive around another. They bring none of their own.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Escorts {
    /// Their kinds. Each escort is drawn evenly from these.
    pub kinds: Pool<Enemy>,
    /// The fewest.
    #[schemars(transform = COUNT.at_most(32.0))]
    pub min_count: u32,
    /// The most.
    #[schemars(transform = COUNT.at_most(32.0))]
    pub max_count: u32,
}

/// A time drawn evenly between two limits.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Delay {
    /// One limit.
    #[schemars(transform = SECONDS)]
    pub from_secs: f32,
    /// The other limit.
    #[schemars(transform = SECONDS)]
    pub to_secs: f32,
}

impl Delay {
    pub(crate) fn draw_secs(self, random: &mut Random) -> f32 {
        random.between(self.from_secs, self.to_secs)
    }
}
