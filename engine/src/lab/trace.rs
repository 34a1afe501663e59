//! What is kept of one run for the studies of pacing and builds.

use serde::{Deserialize, Serialize};

use crate::content::{Holder, Id, Rarity, Tag};
use crate::math::Tick;
use crate::sim::{Sim, Summary};
use crate::world::Outcome;

/// A row, in a form that outlives its content. Recorded runs each bring their own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RowName {
    /// The row's id, as the flags of the run's mode take it.
    pub id: String,
    /// The name that players see.
    pub name: String,
}

impl RowName {
    /// Names a row as the mode of `sim` would.
    pub(super) fn of(row: Holder, sim: &Sim) -> Self {
        let content = sim.content();
        let folder = &content.modes.key(sim.mode()).folder;
        Self { id: row.key(content).reference_from(folder), name: row.name(content).into() }
    }

    /// Names a tag by its bare id where that finds it, since modes share their tags.
    pub(super) fn of_tag(tag: Id<Tag>, sim: &Sim) -> Self {
        let (content, full) = (sim.content(), Self::of(Holder::Tag(tag), sim));
        let (folder, bare) = (&content.modes.key(sim.mode()).folder, &content.tags.key(tag).id);
        if content.find(folder, bare).ok() == Some(tag) {
            Self { id: bare.clone(), ..full }
        } else {
            full
        }
    }
}

/// How a run left an [`Episode`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum EpisodeEnd {
    /// The player got through it.
    Passed,
    /// The player died in it.
    Died,
    /// The run was stopped or left, or was won with this unfinished.
    CutShort,
}

/// A wave, a minute, a boss fight or one of its phases, as it went in one run.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Episode {
    /// The tick that it began in.
    pub first_tick: Tick,
    /// The tick that it ended in.
    pub last_tick: Tick,
    /// Its length, without time spent over cards. A wave has the break after it too.
    pub secs: f64,
    /// The median number of enemies alive over that time.
    pub enemies_alive: f64,
    /// Health that the player lost.
    pub damage_taken: f64,
    /// Health that the player took from enemies, for each second that was not a break.
    pub damage_per_sec: f64,
    /// In a wave, the mean health of the enemies that arrived, or of its bosses if it has any. In a
    /// boss fight or a phase, the health that the boss had to lose.
    pub enemy_health: f64,
    /// How it ended.
    pub end: EpisodeEnd,
}

/// One wave or minute of a run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WaveTrace {
    /// Its number.
    pub wave: u32,
    /// Whether a boss arrived in it.
    pub is_boss: bool,
    /// How many cards were taken in it.
    pub cards_taken: u32,
    /// How it went.
    pub episode: Episode,
}

/// One boss fight of a run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BossTrace {
    /// The boss.
    pub boss: RowName,
    /// The wave or minute that it arrived in.
    pub wave: u32,
    /// How the whole fight went.
    pub episode: Episode,
    /// How many phases the boss has.
    pub phase_count: usize,
    /// The phase that it arrived in, counted from 0.
    pub first_phase: usize,
    /// How each phase went, from that one to the last that began.
    pub phases: Vec<Episode>,
}

/// A card that a run was offered or came to hold.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CardTrace {
    /// The upgrade or the weapon.
    pub card: RowName,
    /// Its rarity. A weapon has none.
    pub rarity: Option<Rarity>,
    /// How many offers had it.
    pub offered: u32,
    /// How many times it was taken from one.
    pub taken: u32,
    /// Whether the run ended with it, however it came.
    pub is_held: bool,
    /// The tick of the offer that it was first taken from, or else of its first offer.
    pub tick: Tick,
}

/// One run, a bot's or a person's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RunTrace {
    /// Its seed.
    pub seed: u64,
    /// What it came to.
    pub summary: Summary,
    /// Its waves or minutes, in order.
    pub waves: Vec<WaveTrace>,
    /// Its boss fights, in the order of their ends.
    pub bosses: Vec<BossTrace>,
    /// Its cards.
    pub cards: Vec<CardTrace>,
    /// The tag that it ended with the most cards of, if it had any.
    pub leading_tag: Option<RowName>,
    /// The weapon that dealt most, together with what it evolved into.
    pub leading_weapon: Option<RowName>,
    /// The share of the player's damage that detonations dealt.
    pub detonation_share: f64,
}

impl RunTrace {
    /// Whether the run was won.
    pub fn is_won(&self) -> bool {
        self.summary.outcome == Some(Outcome::Won)
    }
}
