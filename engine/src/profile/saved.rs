//! All that the profile's file holds.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::content::{Content, Id, Mode};
use crate::dialogue::{RunDialogue, RunEnding};
use crate::math::Tick;
use crate::sim::Assists;
use crate::world::Outcome;

/// A player's progress.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    pub(super) cores: u64,
    pub(super) gold: u64,
    /// How many levels of each row have been bought, by the row's path.
    pub(super) bought: BTreeMap<String, u32>,
    pub(super) selection: Selection,
    /// The record in each mode, by the mode's `folder.id`.
    pub(super) records: BTreeMap<String, Record>,
    /// The feats that are done, each as `folder.id`. One stays done if it is made harder.
    pub(super) feats_done: BTreeSet<String>,
    /// How far each feat that is not done has come.
    pub(super) feat_counts: BTreeMap<String, u64>,
    /// The entries of the Grimoire that are unlocked, each as `folder.id`.
    pub(super) lore: BTreeSet<String>,
    pub(super) unread_lore: BTreeSet<String>,
    /// The names of the answers that have been given.
    pub(super) choices: BTreeSet<String>,
    /// The scenes that have been heard, each with a number that is higher the later that last was.
    /// Version 1 kept no such list, so until there is one the lore says what was heard.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) heard: Option<BTreeMap<String, u32>>,
    /// The scenes between runs that count as heard, and have yet to be shown.
    pub(super) waiting_scenes: Vec<String>,
    pub(super) last_run: RunEnding,
    /// The enemies that have been met, each as `folder.id`. Version 1 kept no such list, so until
    /// there is one the records say who was met.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) met: Option<BTreeSet<String>>,
    /// The latest runs, newest first.
    pub(super) history: Vec<FinishedRun>,
    /// The assists that the next run will have.
    pub assists: Assists,
    /// The run that was left unfinished, if there is one.
    pub left_run: Option<UnfinishedRun>,
}

/// The weapons, character and modifiers that the player last picked, each as `folder.id`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Selection {
    /// The picked weapon for each folder of modes, so that the modes of one folder share it.
    pub(super) weapons: BTreeMap<String, String>,
    pub(super) character: Option<String>,
    pub(super) modifiers: BTreeSet<String>,
    /// The picked step of each mode's ladder.
    pub(super) steps: BTreeMap<String, u32>,
}

/// How a player has done in one mode.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Record {
    /// Runs finished.
    pub runs: u32,
    /// Runs won.
    pub wins: u32,
    /// The furthest wave reached.
    pub best_wave: u32,
    /// The longest run, in ticks.
    pub best_ticks: u32,
    /// The highest score.
    pub best_score: u64,
    /// The seed of the latest run. For a daily mode that is the day.
    pub latest_seed: u64,
    /// The highest score on that seed.
    pub best_on_latest_seed: u64,
    /// The highest step of the ladder that each weapon and character has won on, by its path.
    pub(super) steps_won: BTreeMap<String, u32>,
}

/// A run that can be resumed. Its replay is a file of its own.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct UnfinishedRun {
    /// The name of the replay's file.
    pub file: String,
    /// The checksum of the run's last tick, so that no other replay can be passed off as it.
    pub checksum: String,
    /// Whether the run began on content that differed from the game's own.
    pub is_tuned: bool,
    /// Whether it was begun from a share code.
    pub is_shared: bool,
    /// What the dialogue has said in the run so far.
    pub told: RunDialogue,
}

/// A finished run. It is kept in the words that the player saw, so it outlives its content.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct FinishedRun {
    /// The day that it ended, in UTC, as YYYY-MM-DD.
    pub date: String,
    /// The name of its mode.
    pub mode: String,
    /// The names of its weapon, character and handicaps.
    pub loadout: String,
    /// How it ended, unless it was given up.
    pub outcome: Option<Outcome>,
    /// The wave that it ended in, if its mode has waves.
    pub wave: Option<u32>,
    /// Its length.
    pub ticks: Tick,
    /// Its score.
    pub score: u64,
    /// Its share code, if it has one.
    pub code: Option<String>,
    /// The name of its replay's file, if that was saved.
    pub file: Option<String>,
}

impl Profile {
    /// Void Cores that have not been spent.
    pub fn cores(&self) -> u64 {
        self.cores
    }

    /// Gold that has not been spent.
    pub fn gold(&self) -> u64 {
        self.gold
    }

    /// How the player has done in a mode.
    pub fn record(&self, content: &Content, mode: Id<Mode>) -> Record {
        self.records.get(&content.modes.reference(mode)).cloned().unwrap_or_default()
    }

    /// The mode that must be won before this one can be played, if it has not been.
    pub fn lock_on(&self, content: &Content, mode: Id<Mode>) -> Option<Id<Mode>> {
        content.modes[mode].unlocked_by.filter(|&earlier| self.record(content, earlier).wins == 0)
    }
}
