//! What a proc does, and to whom.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::units::{
    COUNT, DISTANCE, FACTOR, FRACTION, HIT_POINTS, SECONDS, STACKS, TURN_RATE, once, one,
};
use super::{Buff, Element, Enemy, FireMode, Move, PickupKind, Scaling, Upgrade, Weapon, Zone};
use crate::content::{Id, Quantity, Table};

const FEW: Quantity = COUNT.at_least(1.0).at_most(64.0).slider(1.0, 12.0).usually(2.0);
const EXTRA: Quantity = COUNT.at_most(16.0).slider(0.0, 5.0);
const REACH: Quantity = DISTANCE.at_least(1.0).slider(40.0, 500.0).usually(150.0);

/// One thing that a proc does. Each stack of a card adds the damage, healing, drops, stacks and
/// changes again.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "variant")]
pub enum ProcAction {
    /// Fires in one direction, or in several evenly around.
    Fire {
        /// What leaves in each direction.
        fire: FireMode,
        /// How many directions. With many, it is a ring.
        #[serde(default = "once")]
        #[schemars(transform = FEW.slider(1.0, 24.0))]
        #[schemars(extend("start" = 8))]
        directions: u32,
        /// Damage of each hit. The player's damage multiplier scales it.
        #[schemars(transform = HIT_POINTS)]
        #[schemars(extend("start" = 2))]
        damage: f32,
        /// The damage counts as many times as a figure says.
        #[serde(default)]
        per: Option<Scaling>,
        /// Where the first direction points.
        #[serde(default)]
        toward: Bearing,
        /// It fires from the owner, and not from where the event happened.
        #[serde(default)]
        from_owner: bool,
        /// The element of its hits, if they have one.
        #[serde(default)]
        element: Option<Id<Element>>,
    },
    /// Hurts opponents at once.
    Damage {
        /// Whom.
        to: ProcTarget,
        /// Damage to each. The player's damage multiplier scales it.
        #[schemars(transform = HIT_POINTS)]
        #[schemars(extend("start" = 3))]
        damage: f32,
        /// The damage counts as many times as a figure says.
        #[serde(default)]
        per: Option<Scaling>,
        /// The element of its hits, if they have one.
        #[serde(default)]
        element: Option<Id<Element>>,
    },
    /// Gives the player stacks of a buff, and starts its time again.
    Buff {
        /// The buff.
        buff: Id<Buff>,
        /// How many stacks.
        #[serde(default = "once")]
        #[schemars(transform = STACKS.at_least(1.0))]
        stacks: u32,
    },
    /// Takes every stack of a buff away.
    EndBuff {
        /// The buff.
        buff: Id<Buff>,
    },
    /// Changes the damage of the event's shot or hit.
    ChangeHit {
        /// Scales the damage.
        #[serde(default = "one")]
        #[schemars(transform = FACTOR)]
        #[schemars(extend("start" = 1.5))]
        multiply: f32,
        /// Added to the chance of a critical hit.
        #[serde(default)]
        #[schemars(transform = FRACTION)]
        crit_chance: f32,
        /// Armour does nothing against it.
        #[serde(default)]
        ignores_armour: bool,
        /// The element that it carries instead of its own, if any.
        #[serde(default)]
        element: Option<Id<Element>>,
    },
    /// Changes how the event's shot flies, and what it sets off.
    ChangeShot {
        /// Further enemies that it passes through.
        #[serde(default)]
        #[schemars(transform = EXTRA)]
        #[schemars(extend("start" = 1))]
        pierce: u32,
        /// Further ricochets.
        #[serde(default)]
        #[schemars(transform = EXTRA)]
        bounces: u32,
        /// Further jumps of lightning.
        #[serde(default)]
        #[schemars(transform = EXTRA)]
        hops: u32,
        /// Added to the radius of the explosion that its hits make.
        #[serde(default)]
        #[schemars(transform = DISTANCE.at_most(1000.0).slider(0.0, 150.0))]
        explosion_radius: f32,
        /// Added to the rate at which it turns toward enemies.
        #[serde(default)]
        #[schemars(transform = TURN_RATE.at_least(0.0).slider(0.0, 10.0))]
        homing_radians_per_sec: f32,
    },
    /// Leaves a zone, which may be a pool, a mine, a turret or a drone.
    Leave {
        /// The zone.
        zone: Id<Zone>,
        /// Where. With several targets, there is one on each.
        #[serde(default)]
        at: ProcTarget,
        /// The damage of the zone and of its gun counts as many times as a figure says, as it is left.
        #[serde(default)]
        per: Option<Scaling>,
    },
    /// Lays an aura on enemies, which can set off a reaction.
    Aura {
        /// On whom.
        to: ProcTarget,
        /// Its element.
        element: Id<Element>,
        /// How many stacks.
        #[serde(default = "once")]
        #[schemars(transform = STACKS.at_least(1.0))]
        stacks: u32,
    },
    /// Throws opponents back, or draws them in. Bosses stand their ground.
    Push {
        /// Whom.
        to: ProcTarget,
        /// How far. Below 0 it pulls.
        #[schemars(transform = Quantity::new("u", -2000.0, 2000.0).slider(-200.0, 200.0))]
        #[schemars(extend("start" = 100))]
        distance: f32,
    },
    /// Brings enemies. Killing them earns nothing.
    Summon {
        /// Their kind.
        enemy: Id<Enemy>,
        /// How many.
        #[schemars(transform = FEW)]
        count: u32,
        /// How far from where the event happened.
        #[schemars(transform = DISTANCE.slider(0.0, 500.0))]
        #[schemars(extend("start" = 250))]
        distance: f32,
        /// None come while the arena holds this many enemies.
        #[schemars(transform = COUNT.at_least(1.0).slider(10.0, 200.0))]
        max_alive: u32,
    },
    /// Restores the owner's health.
    Heal {
        /// How much.
        #[schemars(transform = HIT_POINTS.slider(0.0, 4.0))]
        amount: f32,
        /// The amount counts as many times as a figure says.
        #[serde(default)]
        per: Option<Scaling>,
    },
    /// Stops the event's hit. The player is then safe for a moment, as after a hit.
    Block,
    /// Nothing hurts the player for a while.
    Invulnerable {
        /// How long.
        #[schemars(transform = SECONDS.slider(0.0, 4.0))]
        secs: f32,
    },
    /// Erases the enemy shots around where the event happened.
    EraseShots {
        /// How far it reaches.
        #[schemars(transform = REACH)]
        radius: f32,
    },
    /// Drops pickups where the event happened. A gem is worth one point of experience.
    Drop {
        /// Their kind.
        what: PickupKind,
        /// How many.
        #[serde(default = "once")]
        #[schemars(transform = FEW)]
        count: u32,
    },
    /// Takes time off the wait for one of the player's moves.
    Recharge {
        /// Which.
        what: Move,
        /// How much.
        #[schemars(transform = SECONDS)]
        secs: f32,
    },
    /// Takes a price from the player. The proc fires only if that can be paid.
    Spend {
        /// Shards to give up.
        #[serde(default)]
        #[schemars(transform = COUNT.at_most(200.0))]
        shards: u32,
        /// Health to give up. The last of it is never taken.
        #[serde(default)]
        #[schemars(transform = HIT_POINTS.slider(0.0, 4.0))]
        #[schemars(extend("start" = 1))]
        health: f32,
    },
    /// Brings the ally to the player's side, with all its health. It stays even if its wave has not
    /// come.
    CallAlly,
    /// Gives the player a stack of a card, if it has room for one.
    GrantCard {
        /// The card.
        card: Id<Upgrade>,
        /// A card that loses a stack in return, if any. Without that nothing is given.
        #[serde(default)]
        replacing: Option<Id<Upgrade>>,
    },
    /// Gives the player a weapon, or its next level. One that evolves from another takes its place.
    GrantWeapon {
        /// The weapon.
        weapon: Id<Weapon>,
    },
}

impl ProcAction {
    /// The element that the action lays on enemies, if any.
    pub fn element(&self, zones: &Table<Zone>) -> Option<Id<Element>> {
        match *self {
            Self::Fire { element, .. }
            | Self::Damage { element, .. }
            | Self::ChangeHit { element, .. } => element,
            Self::Aura { element, .. } => Some(element),
            Self::Leave { zone, .. } => zones[zone].element,
            _ => None,
        }
    }

    /// Whom the action is aimed at, if it is aimed.
    pub fn target(&self) -> Option<ProcTarget> {
        match *self {
            Self::Damage { to, .. } | Self::Aura { to, .. } | Self::Push { to, .. } => Some(to),
            Self::Leave { at, .. } => Some(at),
            _ => None,
        }
    }

    /// The figure that scales the action, if one does.
    pub fn scaling(&self) -> Option<Scaling> {
        match *self {
            Self::Fire { per, .. }
            | Self::Damage { per, .. }
            | Self::Leave { per, .. }
            | Self::Heal { per, .. } => per,
            _ => None,
        }
    }

    /// Whether the action changes the event itself, and so cannot wait for the end of the tick.
    pub fn is_immediate(&self) -> bool {
        matches!(self, Self::ChangeHit { .. } | Self::ChangeShot { .. } | Self::Block)
    }

    /// Whether a further stack of a card makes the action stronger.
    pub fn grows_with_stacks(&self) -> bool {
        match self {
            Self::Fire { .. }
            | Self::Damage { .. }
            | Self::Buff { .. }
            | Self::ChangeHit { .. }
            | Self::ChangeShot { .. }
            | Self::Leave { .. }
            | Self::Aura { .. }
            | Self::Heal { .. }
            | Self::Drop { .. }
            | Self::Recharge { .. } => true,
            Self::EndBuff { .. }
            | Self::Push { .. }
            | Self::Summon { .. }
            | Self::Block
            | Self::Invulnerable { .. }
            | Self::EraseShots { .. }
            | Self::Spend { .. }
            | Self::CallAlly
            | Self::GrantCard { .. }
            | Self::GrantWeapon { .. } => false,
        }
    }
}

/// Whom or where an action is for. Searches start from where the event happened.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "variant")]
pub enum ProcTarget {
    /// Every opponent in a circle.
    Around {
        /// Its radius.
        #[schemars(transform = REACH)]
        radius: f32,
    },
    /// Every opponent in a circle around the owner, wherever the event happened.
    AroundOwner {
        /// Its radius.
        #[schemars(transform = REACH)]
        radius: f32,
    },
    /// The nearest opponents, besides the other party.
    Nearest {
        /// How many.
        #[schemars(transform = FEW)]
        count: u32,
        /// How far away they may be.
        #[schemars(transform = REACH)]
        range: f32,
    },
    /// Opponents picked at random.
    Random {
        /// How many.
        #[schemars(transform = FEW)]
        count: u32,
        /// How far away they may be.
        #[schemars(transform = REACH)]
        range: f32,
    },
    /// The event's other party: who was hit, or whose touch hurt.
    Other,
    /// Where the event happened.
    #[default]
    Place,
    /// Where the owner is.
    Owner,
}

/// Which way a proc fires.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum Bearing {
    /// The way that the event's shot, hit or dash went, or else the way that the owner faces.
    #[default]
    Onward,
    /// The opposite way.
    Backward,
    /// At the nearest opponent in range. With none there, it holds fire.
    Nearest,
    /// Any way.
    Random,
}
