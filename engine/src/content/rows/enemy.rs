//! Enemies.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::units::{COUNT, DISTANCE, FRACTION, GOLD, HEALTH, HIT_POINTS, POINTS, RADIUS, SPEED};
use super::{
    Boss, BossPart, BossPhase, Colour, DeathStyle, EnemyAttack, Figure, Movement, Pattern, Proc,
    Routine, Shield, Silhouette,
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
    /// Its outline, if it has no figure.
    #[serde(default)]
    pub silhouette: Silhouette,
    /// Its figure, which is drawn in place of the silhouette.
    #[serde(default)]
    pub figure: Option<Id<Figure>>,
    /// Its colour.
    pub colour: Colour,
    /// How it dies. It changes no outcome.
    #[serde(default)]
    pub death: DeathStyle,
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
    /// The enemy's own routines, and those of all its phases and broken parts.
    pub(crate) fn all_routines(&self) -> impl Iterator<Item = &Routine> {
        let phases = self.boss.iter().flat_map(|boss| &boss.phases);
        let of_parts = self.parts().iter().flat_map(|part| &part.when_broken);
        self.routines.iter().chain(phases.flat_map(|phase| &phase.routines)).chain(of_parts)
    }

    /// Its phase at an index, if it is a boss that has so many.
    pub(crate) fn phase(&self, index: u16) -> Option<&BossPhase> {
        self.boss.as_ref()?.phases.get(usize::from(index))
    }

    /// Its parts, if it is a boss.
    pub fn parts(&self) -> &[BossPart] {
        self.boss.as_ref().map_or(&[], |boss| &boss.parts)
    }

    /// The patterns that its row names, possibly with repeats.
    pub fn own_patterns(&self) -> impl Iterator<Item = Id<Pattern>> {
        self.all_routines()
            .flat_map(Routine::patterns)
            .chain(self.boss.as_ref().and_then(|boss| boss.entrance))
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
