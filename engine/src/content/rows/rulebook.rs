//! Rulebooks: the player's body and kit, and how hits resolve. Several modes can share one.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::units::{
    COUNT, DISTANCE, EXTENT, FACTOR, FRACTION, HEALTH, HIT_POINTS, RADIUS, SECONDS, SPEED,
};
use super::{
    Ally, Chests, Combo, Detonation, Experience, FeelRules, Focus, Hearts, Pickup, PickupKind,
    Shards, Transformers,
};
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
    /// Cards that elites and bosses drop.
    #[serde(default)]
    pub chests: Option<Chests>,
    /// A companion who joins partway through.
    #[serde(default)]
    pub ally: Option<Ally>,
    /// Gems and levels.
    #[serde(default)]
    pub experience: Option<Experience>,
    /// Enemies pushing each other apart.
    #[serde(default)]
    pub crowd: Option<Crowd>,
    /// Which hits show their damage. It changes no outcome.
    #[serde(default)]
    pub numbers: DamageNumbers,
    /// Hitstop, shake and particles. They change no outcome.
    #[serde(default)]
    pub feel: FeelRules,
}

impl Rulebook {
    /// How a kind of pickup behaves on the ground, if this rulebook has the kind.
    #[inline]
    pub(crate) fn loose(&self, kind: PickupKind) -> Option<&Pickup> {
        match kind {
            PickupKind::Shard => self.shards.as_ref().map(|shards| &shards.loose),
            PickupKind::Heart => self.hearts.as_ref().map(|hearts| &hearts.loose),
            PickupKind::Gem => self.experience.as_ref().map(|experience| &experience.loose),
            PickupKind::Chest => self.chests.as_ref().map(|chests| &chests.loose),
        }
    }
}

/// How enemies that overlap make room. The larger of two gives less way, and bosses give none.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Crowd {
    /// Share of an overlap that is undone in each tick.
    #[schemars(transform = FRACTION.slider(0.0, 0.5))]
    pub stiffness: f32,
    /// An enemy walks slower as it is squeezed, and stops when its overlaps add up to this many
    /// times its radius. That is what keeps a horde from being crushed into a point.
    #[schemars(transform = FACTOR.at_least(0.05).slider(0.2, 3.0))]
    pub jam_depth: f32,
}

/// Which hits on enemies show their damage.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct DamageNumbers {
    /// Smaller hits on one enemy add up until they reach this.
    #[schemars(transform = HIT_POINTS)]
    pub min_damage: f32,
    /// From this on they are gold, as those of reactions are.
    #[schemars(transform = HIT_POINTS.slider(0.0, 50.0))]
    pub gold_from: f32,
    /// The most new ones in a tick.
    #[schemars(transform = COUNT.at_most(200.0).slider(0.0, 60.0))]
    pub max_per_tick: u32,
}

impl Default for DamageNumbers {
    fn default() -> Self {
        Self { min_damage: 0.0, gold_from: 14.0, max_per_tick: 28 }
    }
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
    /// How long nothing hurts after a hit. Steady damage gives no such pause.
    #[schemars(transform = SECONDS)]
    pub mercy_secs: f32,
    /// A burst of speed in the direction of movement.
    pub dash: Dash,
    /// Weapons aim ahead of the nearest enemy, and wait while none is in range. The ship faces their
    /// target.
    #[serde(default)]
    pub auto_aim: bool,
}

/// A burst of speed.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Dash {
    /// The name that players see.
    #[serde(default = "dash")]
    pub name: String,
    /// Weapons fire on during it. A combo starts over either way.
    #[serde(default)]
    pub keeps_firing: bool,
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

fn dash() -> String {
    "Dash".into()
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
    /// Contact damage is dealt in each second of touching, not at once.
    #[serde(default)]
    pub contact_per_second: bool,
    /// How armour, evasion and elements count.
    #[serde(default)]
    pub defence: DefenceRules,
    /// An enemy this close to the player counts as near, for procs and effects.
    #[serde(default = "near_distance")]
    #[schemars(transform = DISTANCE.slider(50.0, 400.0))]
    pub near_distance: f32,
}

fn near_distance() -> f32 {
    200.0
}

/// How armour, evasion and elements count. None of it matters until a row has one of those.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct DefenceRules {
    /// Armour always lets this share of a hit through.
    #[schemars(transform = FRACTION)]
    pub armour_floor: f32,
    /// Share of its evasion that an enemy has against a swing. Against a shot it has all.
    #[schemars(transform = FRACTION)]
    pub melee_evasion: f32,
    /// The lowest chance to hit.
    #[schemars(transform = FRACTION)]
    pub min_hit_chance: f32,
    /// Time from one bite of a damaging aura to the next.
    #[schemars(transform = SECONDS.at_least(0.02).slider(0.1, 2.0))]
    pub aura_every_secs: f32,
    /// The longest chain of reactions that one hit can set off.
    #[schemars(transform = COUNT.at_least(1.0).at_most(8.0).slider(1.0, 8.0))]
    pub max_reaction_chain: u32,
}

impl Default for DefenceRules {
    fn default() -> Self {
        Self {
            armour_floor: 0.25,
            melee_evasion: 0.5,
            min_hit_chance: 0.05,
            aura_every_secs: 0.5,
            max_reaction_chain: 3,
        }
    }
}
