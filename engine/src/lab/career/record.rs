//! What is kept of each run of a career.

use serde::{Deserialize, Serialize};

use crate::bot::Skill;
use crate::math::Tick;
use crate::sim::{Setup, Summary};

/// A row that the player met for the first time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Novelty {
    /// The row's path.
    pub path: String,
    /// The name that players see.
    pub name: String,
    /// The tick of the run at which it was met.
    pub tick: Tick,
}

/// One run of a career.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CareerRun {
    /// What was played, with all that the profile gave it.
    pub setup: Setup,
    /// How well it was played.
    pub skill: Skill,
    /// The career's hours as the run began, and as it ended.
    pub hours: [f64; 2],
    /// What the run came to.
    pub summary: Summary,
    /// The lines of the scenes that it set off.
    pub lines: usize,
    /// How many of those an earlier run had too.
    pub repeated_lines: usize,
    /// The lines of the scenes between it and the next run, which those two figures leave out.
    pub desk_lines: usize,
    /// Whether it was of the mode whose story has the ending.
    pub is_campaign: bool,
    /// The cards, weapons, enemies, bosses, places, characters and ladder steps that were new.
    pub first_met: Vec<Novelty>,
    /// The mode's shop, if it has one, with the share of all its prices that the run paid.
    pub shop_share: Option<(String, f64)>,
    /// The names of what was bought after the run.
    pub bought: Vec<String>,
    /// The names of the feats that it completed.
    pub feats: Vec<String>,
    /// Whether it was the first win of its mode.
    pub is_first_win: bool,
    /// Whether it reached the ending for the first time.
    pub is_ending: bool,
    /// Whether nothing was left to buy, to win or to do after it.
    pub has_everything: bool,
}
