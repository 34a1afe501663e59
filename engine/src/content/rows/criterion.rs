//! What must hold for a proc to fire, or for an effect to count.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::units::{ANY_AMOUNT, COUNT, FRACTION, SECONDS};
use super::{Element, Enemy, Gauge, Tag};
use crate::content::{Id, Pool};

/// One condition of a proc or an effect.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "variant")]
pub enum Criterion {
    /// A value is below a limit.
    Below {
        /// What is measured.
        value: Gauge,
        /// The limit.
        #[schemars(transform = ANY_AMOUNT)]
        #[schemars(extend("start" = 0.5))]
        limit: f32,
    },
    /// A value has reached a limit.
    AtLeast {
        /// What is measured.
        value: Gauge,
        /// The limit.
        #[schemars(transform = ANY_AMOUNT)]
        #[schemars(extend("start" = 0.5))]
        limit: f32,
    },
    /// The player is doing something, or did it a short while ago.
    Within {
        /// What the player did.
        what: Activity,
        /// How long ago it may be. At 0 it must be happening now.
        #[serde(default)]
        #[schemars(transform = SECONDS)]
        #[schemars(extend("start" = 2))]
        secs: f32,
    },
    /// A roll succeeds. On a weapon's hits, its `proc_scale` scales the chance.
    Chance {
        /// The chance.
        #[schemars(transform = FRACTION)]
        #[schemars(extend("start" = 0.25))]
        share: f32,
    },
    /// It is one of every so many times that the other conditions have held.
    EveryNth {
        /// How many.
        #[schemars(transform = COUNT.at_least(2.0).slider(2.0, 20.0))]
        #[schemars(extend("start" = 4))]
        times: u32,
    },
    /// The proc has not fired for a while.
    Cooldown {
        /// How long.
        #[schemars(transform = SECONDS.slider(0.0, 20.0))]
        #[schemars(extend("start" = 5))]
        secs: f32,
    },
    /// The proc has not yet fired so many times.
    Limit {
        /// How many.
        #[schemars(transform = COUNT.at_least(1.0))]
        #[schemars(extend("start" = 1))]
        times: u32,
        /// What they are counted for.
        for_each: LimitSpan,
    },
    /// The event came from one kind of source.
    From {
        /// The kind.
        source: SourceKind,
    },
    /// The event came from a weapon or a card with a tag.
    Tagged {
        /// The tag.
        tag: Id<Tag>,
    },
    /// The hit was critical.
    Critical,
    /// The other party is one of some kinds of enemy.
    OtherIs {
        /// The kinds.
        kinds: Pool<Enemy>,
    },
    /// The other party is a boss or an elite.
    OtherIsMighty,
    /// The other party has an aura.
    OtherHasAura {
        /// Its element, if only one counts.
        #[serde(default)]
        element: Option<Id<Element>>,
    },
}

/// Something that the player does, or that befalls the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum Activity {
    /// Moving.
    Moving,
    /// Dashing.
    Dashing,
    /// Focusing.
    Focusing,
    /// Detonating.
    Detonating,
    /// Standing in one of the player's own zones.
    InZone,
    /// Pulling a weapon's trigger.
    Firing,
    /// Hitting an enemy.
    Hitting,
    /// Killing an enemy.
    Killing,
    /// Losing health.
    Hurt,
    /// Regaining health, other than by regeneration.
    Healed,
    /// Picking something up.
    Collecting,
}

impl Activity {
    pub(crate) const COUNT: usize = Self::Collecting as usize + 1;
}

/// What a proc's firings are counted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum LimitSpan {
    /// Each wave, or each minute of an onslaught.
    Wave,
    /// The whole run. For an enemy that is its life.
    Run,
    /// Each enemy that is the other party.
    Victim,
}

/// A kind of thing that deals damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum SourceKind {
    /// A weapon's own attack, with the blades that hit as it does.
    Weapon,
    /// A weapon's special.
    Special,
    /// An ability.
    Ability,
    /// A detonation.
    Detonation,
    /// The ally.
    Ally,
    /// An aura or a reaction.
    Element,
    /// A proc, with its shots and zones.
    Proc,
    /// An enemy.
    Enemy,
    /// Thorns, a hazard or overtime.
    Other,
}
