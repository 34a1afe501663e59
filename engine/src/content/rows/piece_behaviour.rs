//! What a piece of a map can do: carry, travel, and come and go.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::units::{COUNT, OFFSET, SECONDS, SPEED};
use crate::content::Quantity;
use crate::math::Vec2;

const VELOCITY: Quantity = Quantity::new("u/s", -2000.0, 2000.0).slider(-250.0, 250.0);

/// The velocity that a piece adds to the player, ordinary enemies and pickups whose centre is on it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Carry {
    /// To the right.
    #[serde(default)]
    #[schemars(transform = VELOCITY)]
    #[schemars(extend("start" = 120))]
    pub right: f32,
    /// Downward.
    #[serde(default)]
    #[schemars(transform = VELOCITY)]
    pub down: f32,
}

impl From<Carry> for Vec2 {
    fn from(carry: Carry) -> Self {
        Self::new(carry.right, carry.down)
    }
}

/// The way that a piece travels, again and again. A solid pushes bodies aside.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct PiecePath {
    /// The places that it passes after its own.
    pub points: Vec<PathPoint>,
    /// How fast it goes.
    #[schemars(transform = SPEED.at_most(2000.0).slider(0.0, 400.0))]
    pub speed: f32,
    /// From the last point it goes straight to its own place, and not back the way that it came.
    #[serde(default)]
    pub is_circuit: bool,
}

/// A place on a path, measured from the piece's own.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct PathPoint {
    /// To the right.
    #[schemars(transform = OFFSET.usually(200.0))]
    pub x: f32,
    /// Downward.
    #[schemars(transform = OFFSET.usually(0.0))]
    pub y: f32,
}

impl PiecePath {
    /// The offsets that it joins, from the piece's own place on. A circuit ends there too.
    pub fn corners(&self) -> impl Iterator<Item = Vec2> + Clone {
        let points = self.points.iter().map(|point| Vec2::new(point.x, point.y));
        [Vec2::ZERO].into_iter().chain(points).chain(self.is_circuit.then_some(Vec2::ZERO))
    }

    /// How far the piece is from its own place, this long after the map was laid.
    pub(crate) fn offset_at(&self, secs: f64) -> Vec2 {
        let legs = self.corners().zip(self.corners().skip(1));
        let length: f32 = legs.clone().map(|(from, to)| from.distance(to)).sum();
        let lap = if self.is_circuit { length } else { 2.0 * length };
        let travelled = (secs * f64::from(self.speed) % f64::from(lap.max(1.0))) as f32;
        let mut left = if travelled > length { (lap - travelled).max(0.0) } else { travelled };
        legs.fold(Vec2::ZERO, |reached, (from, to)| {
            let ahead = left;
            left -= from.distance(to);
            if ahead > 0.0 { from.move_towards(to, ahead) } else { reached }
        })
    }
}

/// When a piece is there. Times and kills count from when its map is laid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "variant")]
pub enum Presence {
    /// All the time.
    #[default]
    Always,
    /// It is away and there by turns, and shows when it is about to return.
    Pulses {
        /// How long it is away, which it is first.
        #[schemars(transform = SECONDS.at_least(0.1).slider(0.5, 10.0).usually(3.0))]
        off_secs: f32,
        /// How long it is there.
        #[schemars(transform = SECONDS.at_least(0.1).slider(0.5, 10.0).usually(2.0))]
        on_secs: f32,
        /// How far into that cycle it starts.
        #[serde(default)]
        #[schemars(transform = SECONDS)]
        lead_secs: f32,
    },
    /// Until a time has passed, as a door that opens by the clock.
    UntilTime {
        /// The time.
        #[schemars(transform = SECONDS.at_least(0.1).slider(1.0, 300.0).usually(30.0))]
        secs: f32,
    },
    /// Until enough enemies have died, as a door that has to be earned.
    UntilKills {
        /// How many.
        #[schemars(transform = COUNT.at_least(1.0).at_most(1e6).slider(1.0, 200.0).usually(20.0))]
        kills: u32,
    },
}

/// Whether a piece is there, and how near that is to changing.
#[derive(Clone, Copy, Debug)]
pub struct PresenceState {
    /// Whether it is there.
    pub is_present: bool,
    /// How much has passed of the time or the kills until that changes, from 0 to 1.
    pub share_passed: f32,
    /// How long a piece that is away stays away. It is infinite for one that has gone for good.
    pub secs_away: f32,
}

impl Presence {
    /// The state after this long, and this many kills.
    pub(crate) fn at(self, secs: f64, kills: u32) -> PresenceState {
        let until = |share_passed: f32| {
            let is_present = share_passed < 1.0;
            let secs_away = if is_present { 0.0 } else { f32::INFINITY };
            PresenceState { is_present, share_passed: share_passed.min(1.0), secs_away }
        };
        match self {
            Self::Always => until(0.0),
            Self::UntilTime { secs: due_secs } => until(secs as f32 / due_secs),
            Self::UntilKills { kills: due } => until(kills as f32 / due as f32),
            Self::Pulses { off_secs, on_secs, lead_secs } => {
                let into = ((secs + f64::from(lead_secs)) % f64::from(off_secs + on_secs)) as f32;
                let is_present = into >= off_secs;
                let share_passed =
                    if is_present { (into - off_secs) / on_secs } else { into / off_secs };
                PresenceState { is_present, share_passed, secs_away: (off_secs - into).max(0.0) }
            }
        }
    }
}
