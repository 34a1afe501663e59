//! Fire modes: what a trigger pull does, whoever pulls it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Archetype;
use super::units::{ANGLE, COUNT, DISTANCE, RADIUS, SECONDS, SPEED, TURN_RATE};
use crate::content::Id;
use crate::math::{Circle, Vec2, direction, spokes};

/// The lifetime given to an attack that strikes at once, such as a beam. It is shorter than a tick
/// at the slowest pace, and a power of two, so that a range divided and multiplied by it comes back
/// exactly.
const INSTANT_SECS: f32 = 1.0 / 8192.0;

/// What a trigger pull does.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "variant")]
pub enum FireMode {
    /// One bullet.
    Single {
        /// The bullet.
        shot: Shot,
    },
    /// A fan of pellets, each with the full damage.
    Spread {
        /// Pellets in the fan.
        #[schemars(transform = COUNT.at_least(1.0).at_most(64.0).slider(1.0, 12.0))]
        pellets: u32,
        /// Each pellet.
        shot: Shot,
    },
    /// A slug that passes through everything in its line.
    Rail {
        /// The slug.
        shot: Shot,
    },
    /// A bomb that flies over everything, lands where it is aimed and explodes at the end of its
    /// life.
    Lob {
        /// Everything that this circle touches takes the full damage.
        #[schemars(transform = DISTANCE.slider(10.0, 300.0))]
        blast_radius: f32,
        /// The bomb. Its life is the fuse.
        shot: Shot,
    },
    /// A bolt that jumps from what it hits to the nearest target that it has not visited.
    Arc {
        /// Jumps after the first hit, each with the full damage.
        #[schemars(transform = COUNT.at_most(64.0))]
        hops: u32,
        /// The longest jump.
        #[schemars(transform = DISTANCE)]
        hop_range: f32,
        /// The bolt.
        shot: Shot,
    },

    /// A combo of bursts. Each hit of a step is one bullet.
    Burst {
        /// The combo.
        archetype: Id<Archetype>,
        /// Each bullet.
        shot: Shot,
    },
    /// A combo of swings.
    Melee {
        /// The combo.
        archetype: Id<Archetype>,
        /// How far from the wielder's centre it reaches.
        #[schemars(transform = DISTANCE.at_least(1.0).slider(30.0, 250.0))]
        reach: f32,
    },
    /// A ray that at once hits everything along it, as far as the first wall or shield.
    Beam {
        /// Its length.
        #[schemars(transform = DISTANCE.at_least(1.0).slider(100.0, 1500.0))]
        range: f32,
        /// It hits what comes this near to its line.
        #[schemars(transform = RADIUS)]
        half_width: f32,
        /// Angle between neighbours when several leave at once.
        #[serde(default)]
        #[schemars(transform = ANGLE)]
        fan_step_radians: f32,
    },
    /// A burst all around the attacker.
    Nova {
        /// Everything that this circle touches takes the full damage.
        #[schemars(transform = DISTANCE.at_least(1.0).slider(40.0, 400.0))]
        radius: f32,
    },
    /// Shards that circle the attacker, always. Their damage is for each second of touching.
    Orbit(Orbit),
    /// A gun left standing, which aims by itself. The weapon's interval is the time between two.
    Turret(Turret),
}

/// Shards that circle their owner.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Orbit {
    /// How many, evenly spaced.
    #[schemars(transform = COUNT.at_least(1.0).at_most(64.0).slider(1.0, 8.0))]
    pub shards: u32,
    /// How far out they circle.
    #[schemars(transform = DISTANCE.at_least(1.0).slider(20.0, 300.0))]
    pub distance: f32,
    /// Radius of each.
    #[schemars(transform = RADIUS)]
    pub radius: f32,
    /// How fast they circle.
    #[schemars(transform = TURN_RATE.slider(0.0, 8.0))]
    pub radians_per_sec: f32,
}

impl Orbit {
    /// Where the shards are, when the first lies along the unit vector `bearing` from `owner`.
    pub(crate) fn circles(self, owner: Vec2, bearing: Vec2) -> impl Iterator<Item = Circle> {
        spokes(bearing, self.shards)
            .map(move |spoke| Circle { centre: owner + spoke * self.distance, radius: self.radius })
    }

    /// The bearing of the first shard after some time.
    pub(crate) fn turned(self, bearing: Vec2, secs: f32) -> Vec2 {
        direction(self.radians_per_sec * secs).rotate(bearing).normalize_or(Vec2::X)
    }
}

/// A gun left standing.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Turret {
    /// The most that stand at once. One more replaces the oldest.
    #[schemars(transform = COUNT.at_least(1.0).at_most(64.0).slider(1.0, 6.0))]
    pub max_standing: u32,
    /// How long each stands.
    #[schemars(transform = SECONDS.slider(1.0, 20.0))]
    pub standing_secs: f32,
    /// Time from one of its shots to the next.
    #[schemars(transform = SECONDS.at_least(0.01).slider(0.05, 2.0))]
    pub every_secs: f32,
    /// Its bullet.
    pub shot: Shot,
}

impl FireMode {
    /// The shot that this fire mode launches. For a mode that launches nothing, it is a shot that
    /// covers the whole range in an instant.
    pub fn shot(&self) -> Shot {
        let instant = |range: f32, radius, fan_step_radians| Shot {
            speed: range / INSTANT_SECS,
            radius,
            life_secs: INSTANT_SECS,
            fan_step_radians,
        };
        match *self {
            Self::Single { shot }
            | Self::Spread { shot, .. }
            | Self::Rail { shot }
            | Self::Lob { shot, .. }
            | Self::Arc { shot, .. }
            | Self::Burst { shot, .. }
            | Self::Turret(Turret { shot, .. }) => shot,
            Self::Beam { range, half_width, fan_step_radians } => {
                instant(range, half_width, fan_step_radians)
            }
            Self::Melee { reach, .. } => instant(reach, 0.0, 0.0),
            Self::Nova { radius } => instant(radius, 0.0, 0.0),
            Self::Orbit(orbit) => instant(orbit.distance, orbit.radius, 0.0),
        }
    }

    /// Projectiles in one trigger pull, or shards in an orbit, before upgrades.
    pub fn projectiles(&self) -> u32 {
        match *self {
            Self::Spread { pellets, .. } => pellets,
            Self::Orbit(orbit) => orbit.shards,
            _ => 1,
        }
    }

    /// The archetype that holds this fire mode's combo, if it has one.
    pub fn archetype(&self) -> Option<Id<Archetype>> {
        match *self {
            Self::Burst { archetype, .. } | Self::Melee { archetype, .. } => Some(archetype),
            _ => None,
        }
    }

    /// Whether this fire mode strikes around its owner, and sends nothing flying.
    pub(crate) fn is_close(&self) -> bool {
        matches!(self, Self::Melee { .. } | Self::Nova { .. } | Self::Orbit(_))
    }

    /// Whether this fire mode is over in one trigger pull. Combos, orbits and turrets last longer,
    /// and need an owner who keeps their state.
    pub(crate) fn is_volley(&self) -> bool {
        self.archetype().is_none() && !matches!(self, Self::Orbit(_) | Self::Turret(_))
    }
}

/// How a projectile flies. Its range is its speed times its life.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Shot {
    /// Speed in flight.
    #[schemars(transform = SPEED.at_least(1.0).slider(100.0, 2000.0))]
    #[schemars(extend("start" = 500))]
    pub speed: f32,
    /// Radius for hitting.
    #[schemars(transform = RADIUS.slider(1.0, 20.0))]
    #[schemars(extend("start" = 4))]
    pub radius: f32,
    /// Time until it ends.
    #[schemars(transform = SECONDS.at_least(0.01).at_most(60.0).slider(0.1, 5.0))]
    #[schemars(extend("start" = 2))]
    pub life_secs: f32,
    /// Angle between neighbours when several leave at once.
    #[serde(default)]
    #[schemars(transform = ANGLE)]
    #[schemars(extend("start" = 0.12))]
    pub fan_step_radians: f32,
}
