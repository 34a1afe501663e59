//! What has been said, in this run and in earlier ones.

use std::collections::{BTreeSet, VecDeque};

use serde::{Deserialize, Serialize};

/// What earlier runs left behind, for scenes to refer to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Memory {
    /// Runs finished.
    pub runs: u32,
    /// The names of the answers given in them.
    pub choices: BTreeSet<String>,
}

/// What has been said in one run. It is stored with a run that is left.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Told {
    /// The scenes that were set off, as `folder.id`.
    pub scenes: BTreeSet<String>,
    /// Those of them that have not been heard to the end, in order.
    pub unfinished: VecDeque<String>,
    /// The lore that they unlock, as `folder.id`.
    pub lore: BTreeSet<String>,
    /// The names of the answers given.
    pub choices: BTreeSet<String>,
}
