//! The figures behind hitstop, shake and particles. None of them changes an outcome.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::units::{ANGLE, COUNT, DISTANCE, FRACTION, RATE, SECONDS};

/// How much one kind of event is felt.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Jolt {
    /// How long it asks the game to freeze.
    #[schemars(transform = SECONDS.at_most(1.0).slider(0.0, 0.25))]
    pub hitstop_secs: f64,
    /// What it adds to trauma, which runs from 0 to 1. The shake is the square of that.
    #[schemars(transform = FRACTION)]
    pub trauma: f64,
    /// It raises trauma no higher than this, however often it comes.
    #[schemars(transform = FRACTION)]
    pub ceiling: f64,
}

/// How a run feels.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct FeelRules {
    /// An ordinary enemy dying.
    pub kill: Jolt,
    /// A critical hit.
    pub crit: Jolt,
    /// An elite dying.
    pub elite_kill: Jolt,
    /// The player being hit, unless steadily.
    pub hurt: Jolt,
    /// The player's detonation.
    pub detonation: Jolt,
    /// Any other explosion of the player's. Small ones count for less.
    pub blast: Jolt,
    /// An explosion of an enemy's.
    pub enemy_blast: Jolt,
    /// A hit on a boss.
    pub boss_hit: Jolt,
    /// A boss arriving.
    pub boss_arrival: Jolt,
    /// A boss entering a later phase.
    pub boss_phase: Jolt,
    /// A boss dying.
    pub boss_kill: Jolt,
    /// The longest that the game ever freezes.
    #[schemars(transform = SECONDS.at_most(1.0).slider(0.0, 0.5))]
    pub max_hitstop_secs: f64,
    /// While more than this is asked for in a second, only a freeze longer than all the others is
    /// granted. That is what keeps a horde from stuttering.
    #[schemars(transform = SECONDS.at_most(1.0).slider(0.0, 0.5))]
    pub hitstop_budget_secs: f64,
    /// How fast trauma fades.
    #[schemars(transform = RATE.at_least(0.5).slider(0.5, 4.0))]
    pub trauma_decay: f64,
    /// How far the view shakes at full trauma.
    #[schemars(transform = DISTANCE.at_most(100.0).slider(0.0, 60.0))]
    pub shake_distance: f64,
    /// How far it turns at full trauma.
    #[schemars(transform = ANGLE.at_most(0.1).slider(0.0, 0.1))]
    pub shake_radians: f64,
    /// The pace of time while a boss dies.
    #[schemars(transform = FRACTION.at_least(0.05))]
    pub slow_motion_pace: f64,
    /// How long that lasts.
    #[schemars(transform = SECONDS.at_most(2.0).slider(0.0, 2.0))]
    pub slow_motion_secs: f64,
    /// How far a shot throws the picture of the ship back.
    #[schemars(transform = DISTANCE.at_most(30.0).slider(0.0, 15.0))]
    pub recoil: f64,
    /// How long an enemy takes to die.
    #[schemars(transform = SECONDS.at_least(0.05).at_most(2.0).slider(0.05, 1.0))]
    pub death_secs: f64,
    /// How long the ring of an explosion takes to spread.
    #[schemars(transform = SECONDS.at_least(0.05).at_most(2.0).slider(0.05, 1.0))]
    pub shockwave_secs: f64,
    /// Sparks from a hit. A critical one makes twice as many.
    #[schemars(transform = COUNT.at_most(40.0))]
    pub hit_sparks: u32,
    /// Sparks from a kill, before a combo adds to them.
    #[schemars(transform = COUNT.at_most(60.0).slider(0.0, 30.0))]
    pub kill_sparks: u32,
    /// How bright the effects of hits and kills are. Hundreds at once must not bury a horde.
    #[schemars(transform = FRACTION)]
    pub glare: f64,
}

impl Default for FeelRules {
    fn default() -> Self {
        let jolt = |hitstop_secs, trauma, ceiling| Jolt { hitstop_secs, trauma, ceiling };
        Self {
            kill: jolt(0.018, 0.04, 0.3),
            crit: jolt(0.045, 0.12, 0.35),
            elite_kill: jolt(0.05, 0.35, 0.6),
            hurt: jolt(0.07, 0.4, 0.7),
            detonation: jolt(0.09, 0.55, 1.0),
            blast: jolt(0.0, 0.35, 0.4),
            enemy_blast: jolt(0.0, 0.31, 0.5),
            boss_hit: jolt(0.01, 0.02, 0.2),
            boss_arrival: jolt(0.0, 0.63, 1.0),
            boss_phase: jolt(0.12, 0.8, 1.0),
            boss_kill: jolt(0.22, 0.9, 1.0),
            max_hitstop_secs: 0.25,
            hitstop_budget_secs: 0.07,
            trauma_decay: 1.25,
            shake_distance: 30.0,
            shake_radians: 0.03,
            slow_motion_pace: 0.35,
            slow_motion_secs: 0.6,
            recoil: 6.0,
            death_secs: 0.45,
            shockwave_secs: 0.45,
            hit_sparks: 4,
            kill_sparks: 15,
            glare: 1.0,
        }
    }
}
