//! Procs: when something happens, and some conditions hold, do some things.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::units::SECONDS;
use super::{Criterion, Element, Move, PickupKind, ProcAction, Zone};
use crate::content::Id;

/// A rule that a card, a character, a weapon, a set bonus, a modifier or an enemy brings with it.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Proc {
    /// The event that it answers.
    pub when: ProcEvent,
    /// It fires only if all of these hold.
    #[serde(default)]
    pub only_if: Vec<Criterion>,
    /// It does not fire if any of these holds.
    #[serde(default)]
    pub unless: Vec<Criterion>,
    /// What it does, in order.
    pub actions: Vec<ProcAction>,
}

impl Proc {
    /// Whether a further stack of the card that holds the proc adds anything.
    pub fn grows_with_stacks(&self) -> bool {
        self.when == ProcEvent::Gained || self.actions.iter().any(ProcAction::grows_with_stacks)
    }

    /// Each condition, with whether it has to hold or has to fail.
    pub fn criteria(&self) -> impl Iterator<Item = (&Criterion, bool)> {
        let wanted = self.only_if.iter().map(|criterion| (criterion, true));
        wanted.chain(self.unless.iter().map(|criterion| (criterion, false)))
    }
}

/// Something that happens to whoever has a proc, who is called its owner.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "variant")]
pub enum ProcEvent {
    /// The player dashes, focuses, detonates, or uses a special or an ability.
    Used {
        /// Which.
        what: Move,
    },
    /// A time has passed, again and again.
    Every {
        /// The time.
        #[schemars(transform = SECONDS.at_least(0.05).slider(0.5, 15.0))]
        #[schemars(extend("start" = 5))]
        secs: f32,
    },
    /// A weapon's trigger is pulled, or its swing first connects. The shot can still be changed.
    Fired,
    /// The player's side is about to hit an enemy. The hit can still be changed.
    BeforeHit,
    /// The player's side has hit an enemy, other than by an aura or a reaction. For an enemy, its
    /// touch has hurt the player.
    Hit,
    /// The player's side has killed an enemy.
    Kill,
    /// The owner is about to be hit. The hit can still be changed or blocked.
    BeforeHurt,
    /// The owner has lost health, and lives.
    Hurt,
    /// The owner has lost all health. Healing brings it back.
    Died,
    /// The player has regained health, other than by regeneration.
    Healed,
    /// The player has picked something up.
    Collected {
        /// What, if only one kind counts.
        #[serde(default)]
        what: Option<PickupKind>,
    },
    /// A wave, or a minute of an onslaught, has begun.
    WaveStarted,
    /// A wave, or a minute of an onslaught, has ended.
    WaveEnded,
    /// One of the player's shots has been spent, has gone off or has run out of range.
    ShotEnded,
    /// One of the player's zones has ended.
    ZoneEnded {
        /// Its kind, if only one counts.
        #[serde(default)]
        zone: Option<Id<Zone>>,
    },
    /// An aura has been laid on an enemy.
    AuraLaid {
        /// Its element, if only one counts.
        #[serde(default)]
        element: Option<Id<Element>>,
    },
    /// Two elements have reacted on an enemy.
    Reacted,
    /// The player has gained the proc, or another stack of it. For an enemy, it has arrived.
    Gained,
}

impl ProcEvent {
    /// Whether a proc that waits for this event answers what has `happened`.
    #[inline]
    pub fn covers(self, happened: Self) -> bool {
        match (self, happened) {
            (Self::Collected { what: None }, Self::Collected { .. })
            | (Self::ZoneEnded { zone: None }, Self::ZoneEnded { .. })
            | (Self::AuraLaid { element: None }, Self::AuraLaid { .. }) => true,
            _ => self == happened,
        }
    }
}
