//! The choices made before a run.

use serde::{Deserialize, Serialize};

use crate::director::Start;

/// The choices made before a run. Rows are named by id: bare for the mode's folder and `common`,
/// or as `folder.id`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Setup {
    /// The mode to play: its id, or `folder.id` where several folders have that id.
    pub mode: String,
    /// The weapon, if not the one that the mode gives.
    pub weapon: Option<String>,
    /// The character, if not the one that the mode gives.
    pub character: Option<String>,
    /// Modifiers, besides any that the mode gives.
    pub modifiers: Vec<String>,
    /// The step of the mode's ladder. At 0 the mode is played as it is.
    #[serde(skip_serializing_if = "is_zero")]
    pub ladder: u32,
    /// Nodes of the Forge, once for each level.
    pub forge: Vec<String>,
    /// Weapons that have been ground, once for each level.
    pub grind: Vec<String>,
    /// The scenario, if any.
    pub scenario: Option<String>,
    /// Upgrades held from the start, once for each stack.
    pub upgrades: Vec<String>,
    /// Weapons gained before the start. Naming one that is already carried gives it a level.
    pub more_weapons: Vec<String>,
    /// Upgrades that are never offered.
    pub withheld_upgrades: Vec<String>,
    /// The feats that the player has yet to do. The cards and stages that only these open are left
    /// out of the run. With none, nothing is locked.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub undone_feats: Vec<String>,
    /// Where in the mode the run begins.
    pub start: Start,
    /// The phase that the boss of the start arrives in, counted from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub phase: Option<u32>,
    /// Whether the boss or the encounter of the start is all that comes, so that beating it wins.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_solo: bool,
    /// The map of the whole run, in place of those that the mode has.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub map: Option<String>,
    /// Stages that are entered without asking, at any fork that has one of them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub stages: Vec<String>,
    /// Whether nothing can hurt the player.
    pub is_invulnerable: bool,
    /// What makes the run easier to play.
    #[serde(flatten)]
    pub assists: Assists,
    /// The seed of all chance in the run.
    pub seed: u64,
}

fn is_zero(number: &u32) -> bool {
    *number == 0
}

/// The settings that change a run, and so go into its replay.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Assists {
    /// Whether the player is immune to patterns that invert movement.
    pub has_steady_controls: bool,
    /// Whether weapons fire only while the attack button is held.
    pub has_manual_fire: bool,
    /// Whether weapons aim themselves. `None` leaves that to the mode.
    pub aims_itself: Option<bool>,
    /// The percentage of all damage that the player is spared. Anything above 90 counts as 90.
    pub damage_reduction_percent: u8,
    /// How much slower the game runs in a window, in percent. It changes nothing within a tick.
    pub slowdown_percent: u8,
}

impl Setup {
    /// An ordinary run of a mode, with seed 1.
    pub fn new(mode: &str) -> Self {
        Self { mode: mode.into(), seed: 1, ..Self::default() }
    }

    /// Sets the start, and drops what was said of the one before.
    #[doc(hidden)]
    pub fn start_at(&mut self, start: Start) {
        (self.start, self.phase, self.is_solo) = (start, None, false);
    }

    /// Whether the setup has anything that a player could not choose from the game's menus.
    #[doc(hidden)]
    pub fn is_staged(&self) -> bool {
        let lists = [&self.upgrades, &self.more_weapons, &self.withheld_upgrades, &self.stages];
        self.scenario.is_some()
            || self.map.is_some()
            || self.is_invulnerable
            || self.start != Start::Beginning
            || lists.iter().any(|list| !list.is_empty())
    }

    /// Drops all that [`Self::is_staged`] looks for.
    #[doc(hidden)]
    pub fn unstage(&mut self) {
        self.start_at(Start::Beginning);
        (self.scenario, self.map, self.is_invulnerable) = (None, None, false);
        for list in [
            &mut self.upgrades,
            &mut self.more_weapons,
            &mut self.withheld_upgrades,
            &mut self.stages,
        ] {
            list.clear();
        }
    }
}
