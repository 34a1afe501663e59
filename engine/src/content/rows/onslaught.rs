//! A director that runs on a clock, and the bands that it spawns from.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::units::{COUNT, CROWD, DISTANCE, FACTOR, RATE, SECONDS, one};
use super::{Elites, Enemy, Leg, Variation};
use crate::content::{Id, Pool};
use crate::math::{TICK_SECS, Tick, ticks_from_secs};

/// Enemies that never stop coming. Outlasting the clock wins.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Onslaught {
    /// The length of a run.
    #[schemars(transform = SECONDS.at_least(1.0).slider(60.0, 1800.0))]
    pub length_secs: f32,
    /// What follows that length in place of a win, if anything.
    #[serde(default)]
    pub encore: Option<Encore>,
    /// How hard it presses, as points in time with straight lines between.
    pub pace: Vec<Pace>,
    /// Who comes when.
    pub bands: Pool<Band>,
    /// Bosses, which come on top of the bands.
    #[serde(default)]
    pub bosses: Vec<TimedBoss>,
    /// The stages that a run passes through.
    #[serde(default)]
    pub route: Vec<Leg>,
    /// How far from the player enemies arrive.
    #[schemars(transform = DISTANCE.slider(200.0, 1200.0))]
    pub spawn_distance: f32,
    /// How long an arriving enemy is idle and untouchable.
    #[schemars(transform = SECONDS.slider(0.0, 2.0))]
    pub warp_in_secs: f32,
    /// The bands pause while this many are alive.
    #[schemars(transform = CROWD)]
    pub max_alive: u32,
    /// Stronger versions of ordinary enemies, where the stage has none of its own.
    #[serde(default)]
    pub elites: Option<Elites>,
    /// Differences between enemies of one kind.
    #[serde(default)]
    pub variation: Option<Variation>,
}

/// The last stretch of an onslaught, played again and again until the player falls. Its pace, bosses
/// and encounters all repeat.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Encore {
    /// The length of the stretch.
    #[schemars(transform = SECONDS.at_least(1.0).slider(60.0, 900.0).usually(300.0))]
    pub last_secs: f32,
    /// Scales the health of all who arrive, once more for each time that it repeats.
    #[schemars(transform = FACTOR.at_least(1.0).slider(1.0, 10.0).usually(2.0))]
    pub health_factor: f32,
}

/// How hard an onslaught presses at one moment.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Pace {
    /// The moment.
    #[schemars(transform = SECONDS.slider(0.0, 900.0))]
    pub at_secs: f32,
    /// Arrivals in a second from a band with a share of 1, escorts aside.
    #[schemars(transform = RATE.at_most(1e4).slider(0.0, 60.0))]
    pub per_sec: f32,
    /// Scales the health of those who arrive, bosses excepted.
    #[serde(default = "one")]
    #[schemars(transform = FACTOR.at_least(0.01).slider(0.5, 10.0))]
    pub health_factor: f32,
    /// Scales all the damage that they deal.
    #[serde(default = "one")]
    #[schemars(transform = FACTOR.slider(0.5, 5.0))]
    pub damage_factor: f32,
}

impl Onslaught {
    /// The tick of the schedule that is played when the clock reads `clock`, and what the encores so
    /// far scale health by.
    pub(crate) fn scheduled_at(&self, clock: Tick) -> (Tick, f32) {
        /// This keeps every health finite, however long a player lasts.
        const MOST_HEALTH_FACTOR: f32 = 1e9;
        let end = ticks_from_secs(self.length_secs);
        let Some((encore, past_end)) = self.encore.zip(clock.checked_sub(end)) else {
            return (clock, 1.0);
        };
        let stretch = ticks_from_secs(encore.last_secs).min(end);
        let factor = libm::powf(encore.health_factor, (past_end / stretch + 1) as f32);
        (end - stretch + past_end % stretch, factor.min(MOST_HEALTH_FACTOR))
    }

    /// The pace when the clock reads `clock`, encores included.
    pub(crate) fn pace_at_tick(&self, clock: Tick) -> Pace {
        let (scheduled, of_encores) = self.scheduled_at(clock);
        let pace = self.pace_at(scheduled as f32 * TICK_SECS);
        Pace { health_factor: pace.health_factor * of_encores, ..pace }
    }

    /// The pace at a moment, interpolated between the points on either side of it. Before the first
    /// point and after the last, the pace is that point's.
    pub fn pace_at(&self, at_secs: f32) -> Pace {
        let by_time = |a: &&Pace, b: &&Pace| a.at_secs.total_cmp(&b.at_secs);
        let before = self.pace.iter().filter(|point| point.at_secs <= at_secs).max_by(by_time);
        let after = self.pace.iter().filter(|point| point.at_secs > at_secs).min_by(by_time);
        match (before, after) {
            (Some(before), Some(after)) => {
                let share = (at_secs - before.at_secs) / (after.at_secs - before.at_secs);
                let between = |from: f32, to: f32| from + (to - from) * share;
                Pace {
                    at_secs,
                    per_sec: between(before.per_sec, after.per_sec),
                    health_factor: between(before.health_factor, after.health_factor),
                    damage_factor: between(before.damage_factor, after.damage_factor),
                }
            }
            (Some(&only), None) | (None, Some(&only)) => only,
            (None, None) => Pace { at_secs, per_sec: 0.0, health_factor: 1.0, damage_factor: 1.0 },
        }
    }
}

/// A boss, and when it comes.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct TimedBoss {
    /// The moment.
    #[schemars(transform = SECONDS.slider(0.0, 900.0))]
    pub at_secs: f32,
    /// Who comes.
    pub enemy: Id<Enemy>,
    /// Scales its health.
    #[serde(default = "one")]
    #[schemars(transform = FACTOR.at_least(0.001).slider(0.5, 10.0))]
    pub health_factor: f32,
}

/// A mix of enemies that arrives during a stretch of an onslaught. Bands that overlap add up.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Band {
    /// When it begins.
    #[schemars(transform = SECONDS.slider(0.0, 900.0))]
    pub from_secs: f32,
    /// When it ends, if it does.
    #[serde(default)]
    #[schemars(transform = SECONDS.slider(0.0, 900.0))]
    pub until_secs: Option<f32>,
    /// Its rate, against the onslaught's pace.
    #[schemars(transform = FACTOR.at_most(10.0).slider(0.0, 1.0))]
    pub share: f32,
    /// Who comes.
    pub mix: Vec<BandEntry>,
}

/// One kind of enemy in a band.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct BandEntry {
    /// Its kind.
    pub enemy: Id<Enemy>,
    /// How often it is drawn, against the band's other entries.
    #[schemars(transform = COUNT.slider(0.0, 100.0))]
    pub weight: f32,
}
