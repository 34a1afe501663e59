//! Directors: what appears when.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::units::{COUNT, DISTANCE, SECONDS, once};
use super::{Elites, Enemy, Horde, Leg, Lesson, Onslaught, Stage, Variation, Waves};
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

/// What a run's progress is counted in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProgressUnit {
    /// A wave, which ends when its enemies are dead.
    Wave,
    /// A minute on the clock, which passes whatever the player does.
    Minute,
    /// A lesson, which ends when its goal has been met.
    Lesson,
}

/// How enemies arrive under a director, whether it sends them or they are summoned.
#[derive(Clone, Copy, Default)]
pub(crate) struct ArrivalRules<'a> {
    /// How long an arriving enemy is idle and untouchable.
    pub warp_in_secs: f32,
    /// How far inside the arena's edge enemies arrive, if they come from the edge.
    pub edge_inset: f32,
    /// An enemy that would arrive at the edge this close to the player arrives opposite instead.
    pub player_clearance: f32,
    /// Half the side of the square around the player that stands in for the arena's edges, if the
    /// arena is too large for those to matter.
    pub edge_reach: Option<f32>,
    pub elites: Option<&'a Elites>,
    pub variation: Option<&'a Variation>,
}

/// These methods answer what can be known from the row alone. Questions about a run in progress are
/// in `crate::director`. Other code asks these, and never which director it has.
impl Director {
    /// The unit that a run's progress is counted in, or `None` if it makes none.
    pub fn progress_unit(&self) -> Option<ProgressUnit> {
        match self {
            Self::Waves(_) => Some(ProgressUnit::Wave),
            Self::Onslaught(_) => Some(ProgressUnit::Minute),
            Self::Lessons { .. } => Some(ProgressUnit::Lesson),
            Self::Horde(_) | Self::Target { .. } => None,
        }
    }

    /// Whether a run under this director can be won.
    pub fn has_end(&self) -> bool {
        let has_encore = matches!(self, Self::Onslaught(onslaught) if onslaught.encore.is_some());
        self.progress_unit().is_some() && !has_encore
    }

    /// Whether progress is counted in time survived.
    pub fn is_timed(&self) -> bool {
        self.progress_unit() == Some(ProgressUnit::Minute)
    }

    /// Whether a run's score is worth comparing. In lessons it is not, since dying costs nothing.
    pub fn is_scored(&self) -> bool {
        self.progress_unit() != Some(ProgressUnit::Lesson)
    }

    /// The length of a whole run before any encore, in its [`ProgressUnit`]. With no unit it is 0.
    pub fn length(&self) -> f64 {
        match self {
            Self::Waves(waves) => waves.count.into(),
            Self::Onslaught(onslaught) => f64::from(onslaught.length_secs) / 60.0,
            Self::Lessons { lessons, .. } => lessons.len() as f64,
            Self::Horde(_) | Self::Target { .. } => 0.0,
        }
    }

    /// The legs of a run, if this director plays stages.
    pub fn route(&self) -> Option<&[Leg]> {
        match self {
            Self::Waves(waves) => Some(&waves.route),
            Self::Onslaught(onslaught) => Some(&onslaught.route),
            Self::Lessons { .. } | Self::Horde(_) | Self::Target { .. } => None,
        }
    }

    /// The leg that a wave or a minute is in: the last in the list that has begun.
    pub fn leg_at(&self, wave: u32) -> Option<&Leg> {
        self.route()?.iter().rfind(|leg| leg.from_wave <= wave)
    }

    /// Whether a run can be in a stage during a wave or a minute, when every `wave_stride`th wave is
    /// played.
    pub fn plays_stage_in(&self, stage: Id<Stage>, wave: u32, wave_stride: u32) -> bool {
        let is_played = f64::from(wave) <= self.length().ceil()
            && (self.is_timed() || wave.is_multiple_of(wave_stride));
        is_played && self.leg_at(wave).is_some_and(|leg| leg.stages.contains(&stage))
    }

    /// How enemies arrive under this director.
    #[inline]
    pub(crate) fn arrivals(&self) -> ArrivalRules<'_> {
        match self {
            Self::Waves(waves) => ArrivalRules {
                warp_in_secs: waves.warp_in_secs,
                edge_inset: waves.edge_inset,
                player_clearance: waves.player_clearance,
                edge_reach: None,
                elites: waves.elites.as_ref(),
                variation: waves.variation.as_ref(),
            },
            Self::Onslaught(onslaught) => ArrivalRules {
                warp_in_secs: onslaught.warp_in_secs,
                edge_reach: Some(onslaught.spawn_distance),
                elites: onslaught.elites.as_ref(),
                variation: onslaught.variation.as_ref(),
                ..ArrivalRules::default()
            },
            Self::Lessons { .. } | Self::Horde(_) | Self::Target { .. } => ArrivalRules::default(),
        }
    }

    /// Whether any wave is bought from a budget, when every `wave_stride`th is played.
    pub(crate) fn buys_enemies(&self, wave_stride: u32) -> bool {
        match self {
            Self::Waves(waves) => (1..=(waves.count / wave_stride).max(1))
                .any(|played| waves.bosses.iter().all(|boss| boss.wave != played * wave_stride)),
            Self::Onslaught(_) | Self::Lessons { .. } | Self::Horde(_) | Self::Target { .. } => {
                false
            }
        }
    }

    /// Whether it sends any of the ordinary enemies whose speed the player's stats scale.
    pub(crate) fn sends_rank_and_file(&self, wave_stride: u32) -> bool {
        match self {
            Self::Waves(_) => self.buys_enemies(wave_stride),
            Self::Onslaught(_) => true,
            Self::Lessons { .. } | Self::Horde(_) | Self::Target { .. } => false,
        }
    }

    /// The name of the field that says which enemy is held still as a target, if this director
    /// holds one.
    pub(crate) fn held_enemy_field(&self) -> Option<&'static str> {
        match self {
            Self::Target { .. } => Some("enemy"),
            Self::Waves(_) | Self::Onslaught(_) | Self::Lessons { .. } | Self::Horde(_) => None,
        }
    }
}
