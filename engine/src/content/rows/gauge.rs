//! Figures that a run can be asked for, to compare with a number or to scale by.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::units::{ANY_AMOUNT, one};
use super::{Buff, Stat, Tag};
use crate::content::Id;

/// A figure of the run at one moment. Health is that of whoever has the proc, and the rest are the
/// player's.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "variant")]
pub enum Gauge {
    /// Health as a share of the maximum, from 0 to 1.
    HealthShare,
    /// Health, in hit points.
    Health,
    /// Hit points below the maximum.
    HealthMissing,
    /// Shards held.
    Shards,
    /// Kills in the present combo.
    Combo,
    /// Enemies within the rulebook's `near_distance` of the player.
    EnemiesNear,
    /// Different cards and weapons held that have a tag.
    Cards {
        /// The tag.
        tag: Id<Tag>,
    },
    /// Stacks of a buff.
    Stacks {
        /// The buff.
        buff: Id<Buff>,
    },
    /// A stat. An effect reads it as it is without any conditional or scaling effect.
    Stat {
        /// The stat.
        stat: Stat,
    },
    /// The damage of one ordinary hit of the first weapon.
    WeaponDamage,
    /// The damage that the first weapon deals to one target in a second, without critical hits or
    /// added projectiles. It is much the same for a quick weapon as for a heavy one.
    Firepower,
    /// The damage of the event's hit, or the health that it restored.
    EventAmount,
    /// The other party's health as a share of its maximum, from 0 to 1.
    OtherHealthShare,
    /// How far away the other party is.
    OtherDistance,
}

impl Gauge {
    /// Whether the figure is damage that the player's multiplier has scaled already.
    pub fn is_damage(self) -> bool {
        matches!(self, Self::WeaponDamage | Self::Firepower | Self::EventAmount)
    }
}

/// Makes something count once for each so much of a figure. A part of that counts in part.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Scaling {
    /// The figure.
    pub value: Gauge,
    /// How much of it counts once.
    #[serde(default = "one")]
    #[schemars(transform = ANY_AMOUNT.at_least(0.001).slider(0.1, 20.0))]
    pub every: f32,
    /// The most times that it counts, if there is a cap.
    #[serde(default)]
    #[schemars(transform = ANY_AMOUNT.slider(1.0, 50.0))]
    #[schemars(extend("start" = 10))]
    pub max_times: Option<f32>,
}

impl Scaling {
    /// How many times something counts when the figure stands at `reading`.
    pub fn times(self, reading: f32) -> f32 {
        /// This keeps every product finite.
        const MOST_TIMES: f32 = 1e6;
        (reading / self.every).clamp(0.0, self.max_times.unwrap_or(MOST_TIMES))
    }
}
