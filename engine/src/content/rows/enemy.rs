//! Enemies, and the patterns that they repeat.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::units::{
    COUNT, CROWD, DISTANCE, FACTOR, FRACTION, GOLD, HEALTH, HIT_POINTS, POINTS, RADIUS, SECONDS,
    SPEED, once,
};
use super::{
    Aim, Artillery, Colour, Cutter, Death, EnemyAttack, FireMode, Movement, Proc, Rings, Shield,
    Shot, Silhouette,
};
use crate::content::{Id, Pool};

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
    #[schemars(extend("start" = 2, "start_in_bosses" = 120))]
    pub health: f32,
    /// Later waves add no health.
    #[serde(default)]
    pub fixed_health: bool,
    /// Hits count in full, but take no health.
    #[serde(default)]
    pub indestructible: bool,
    /// Radius of its body.
    #[schemars(transform = RADIUS)]
    #[schemars(extend("start" = 12, "start_in_bosses" = 36))]
    pub radius: f32,
    /// Walking speed.
    #[schemars(transform = SPEED.slider(0.0, 300.0))]
    #[schemars(extend("start" = 80, "start_in_bosses" = 40))]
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
    #[schemars(extend("start" = 10, "start_in_bosses" = 200))]
    pub score: u32,
    /// Shards that it drops.
    #[serde(default)]
    #[schemars(transform = COUNT.at_most(100.0))]
    #[schemars(extend("start" = 1))]
    pub shards: u32,
    /// Experience in the gem that it drops.
    #[serde(default)]
    #[schemars(transform = POINTS.slider(0.0, 20.0))]
    #[schemars(extend("start" = 1))]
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
    #[schemars(extend("start_in_bosses" = {}))]
    pub boss: Option<Boss>,
    /// Its own rules, such as what it does as it dies. Its opponent is the player.
    #[serde(default)]
    pub procs: Vec<Proc>,
}

impl Enemy {
    /// The enemy's own routines, and those of all its phases.
    pub(crate) fn all_routines(&self) -> impl Iterator<Item = &Routine> {
        let phases = self.boss.iter().flat_map(|boss| &boss.phases);
        self.routines.iter().chain(phases.flat_map(|phase| &phase.routines))
    }
}

/// Enemies that appear where another died.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Offspring {
    /// Their kind.
    pub enemy: Id<Enemy>,
    /// How many.
    #[schemars(transform = COUNT.at_most(16.0))]
    #[schemars(extend("start" = 2))]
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

/// One move: a warning, an action, and perhaps a second move as that ends.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Pattern {
    /// The name in the bestiary. Without one it is not listed.
    #[serde(default)]
    pub name: String,
    /// How long the enemy stands and shows what is coming.
    #[serde(default)]
    #[schemars(transform = SECONDS)]
    pub warning_secs: f32,
    /// What it does.
    #[schemars(extend("start" = {"fire": {"shot": {"speed": 180}}}))]
    pub action: Action,
    /// How long the action lasts, if it is not over at once.
    #[serde(default)]
    #[schemars(transform = SECONDS.slider(0.0, 6.0))]
    pub duration_secs: f32,
    /// A pattern whose action happens at once when this one ends, and then its own finisher's. In a
    /// loop, each happens once.
    #[serde(default)]
    pub finisher: Option<Id<Pattern>>,
}

/// What a pattern does.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "variant")]
pub enum Action {
    /// Fires in one direction, or in several evenly around.
    Shoot {
        /// Damage of each hit.
        #[schemars(transform = HIT_POINTS)]
        damage: f32,
        /// What leaves in each direction.
        fire: FireMode,
        /// How many directions.
        #[serde(default = "once")]
        #[schemars(transform = COUNT.at_least(1.0).at_most(64.0).slider(1.0, 32.0))]
        directions: u32,
        /// Where the first of them points.
        aim: Aim,
    },
    /// Sends a row of shots in from each of two opposite edges, with one gap through both.
    Walls {
        /// Damage of each hit.
        #[schemars(transform = HIT_POINTS)]
        damage: f32,
        /// Each shot.
        shot: Shot,
        /// From one shot of a row to the next.
        #[schemars(transform = DISTANCE.at_least(10.0).slider(20.0, 200.0))]
        spacing: f32,
        /// The width of the gap.
        #[schemars(transform = DISTANCE)]
        gap: f32,
    },
    /// Sends rings of shots, spread over the duration, each with openings of its own.
    Rings(Rings),
    /// Launches rockets that land on marked places around the player.
    Artillery(Artillery),
    /// A line that turns after the player during the warning, and is deadly for the duration.
    Cutter(Cutter),
    /// Brings more enemies.
    Summon {
        /// Their kind.
        enemy: Id<Enemy>,
        /// How many.
        #[schemars(transform = COUNT.at_most(64.0))]
        count: u32,
        /// How far from the summoner. At 0 they come from the arena's edges.
        #[serde(default)]
        #[schemars(transform = DISTANCE.slider(0.0, 200.0))]
        distance: f32,
        /// None come while the arena holds this many enemies.
        #[schemars(transform = CROWD.slider(0.0, 100.0))]
        max_alive: u32,
        /// After this many summonings, killing them earns nothing.
        #[schemars(transform = COUNT)]
        rewarded_times: u32,
    },
    /// Restores health to the other enemies around it, bosses excepted.
    Heal {
        /// Health for each.
        #[schemars(transform = HIT_POINTS)]
        amount: f32,
        /// How far it reaches.
        #[schemars(transform = DISTANCE)]
        range: f32,
    },
    /// Rushes along the line that it showed.
    Charge {
        /// Speed of the rush.
        #[schemars(transform = SPEED.slider(0.0, 1500.0))]
        speed: f32,
        /// Damage to a player in its way, once, besides its touch.
        #[serde(default)]
        #[schemars(transform = HIT_POINTS)]
        damage: f32,
    },
    /// Is gone, and then returns near the player, or as near as solids let it come.
    Vanish {
        /// How far from the player it returns.
        #[schemars(transform = DISTANCE)]
        distance: f32,
    },
    /// Drags the player toward itself.
    Pull {
        /// Speed of the drag.
        #[schemars(transform = SPEED.slider(0.0, 300.0))]
        speed: f32,
    },
    /// Reverses the player's movement, unless the player has chosen steady controls.
    Invert,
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
    /// Its wait scales with the player's boss-volley stat, as a modifier may change.
    #[serde(default)]
    pub is_volley: bool,
}

impl Routine {
    /// The patterns that this routine picks from: its main one, and then the alternatives.
    pub fn patterns(&self) -> impl Iterator<Item = Id<Pattern>> {
        [self.pattern].into_iter().chain(self.alternatives.iter().copied())
    }
}

/// What makes an enemy a boss. It flies over the map, and waves, healers and thorns leave it as it is.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Boss {
    /// A line under its name.
    pub title: String,
    /// Its phases, in order. The enemy's own routines run through all of them.
    #[schemars(extend("start" = [{"health_fraction": 1}]))]
    pub phases: Vec<BossPhase>,
}

/// One stretch of a boss fight.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct BossPhase {
    /// It begins once the boss has no more than this share of its health.
    #[schemars(transform = FRACTION)]
    #[schemars(extend("start" = 0.5))]
    pub health_fraction: f32,
    /// Scales the boss's speed.
    #[schemars(transform = FACTOR)]
    pub speed_factor: f32,
    /// What it does in this phase.
    pub routines: Vec<Routine>,
}
