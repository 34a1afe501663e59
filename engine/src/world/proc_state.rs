//! The state of procs: their memories, what they have yet to do, and how much of a tick they may take.

use std::collections::{BTreeMap, VecDeque};

use super::proc_memories::{ProcMemories, ProcMemory};
use super::{Occasion, Owner};
use crate::combat::{EnemyId, ProcChain};
use crate::content::{Content, ProcId};
use crate::math::{Digest, Tick};

/// The most procs whose conditions are tested in a tick.
const MOST_TESTS: u32 = 1 << 17;
/// The most firings that are queued in a tick.
const MOST_FIRINGS: u32 = 1 << 11;
/// The most targets, shots and the like that a tick's actions and zones can reach.
const MOST_REACH: u32 = 1 << 16;

/// A proc whose conditions have held, and whose actions wait for their turn.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Firing {
    pub proc: ProcId,
    pub owner: Owner,
    pub stacks: u32,
    /// The event that the proc answers. Its cause ends with this proc.
    pub occasion: Occasion,
    /// Which of the proc's firings this is. Each has rolls of its own.
    pub number: u64,
}

/// How much procs did in a tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct ProcTally {
    /// Firings that were queued.
    pub queued: u32,
    /// Tests, firings and actions that were left out, because the tick's budget was spent.
    pub dropped: u32,
    tests: u32,
    reach: u32,
}

impl ProcTally {
    /// Takes a test from the budget, and tells whether there was room.
    pub(crate) fn may_test(&mut self) -> bool {
        Self::take(&mut self.tests, MOST_TESTS, &mut self.dropped)
    }

    /// Takes a place in the queue from the budget, and tells whether there was room.
    pub(crate) fn may_queue(&mut self) -> bool {
        Self::take(&mut self.queued, MOST_FIRINGS, &mut self.dropped)
    }

    /// Whether an action may still begin. What it then reaches is told to [`Self::reach`].
    pub(crate) fn may_act(&mut self) -> bool {
        Self::take(&mut self.reach, MOST_REACH, &mut self.dropped)
    }

    pub(crate) fn reach(&mut self, count: usize) {
        self.reach += count as u32;
    }

    fn take(used: &mut u32, most: u32, dropped: &mut u32) -> bool {
        let has_room = *used < most;
        let count = if has_room { used } else { dropped };
        *count = count.saturating_add(1);
        has_room
    }
}

/// The state of all procs in a run.
#[derive(Clone, Debug, Default)]
pub struct ProcState {
    /// How much they did in the step that led here.
    pub tally: ProcTally,
    pub(crate) memories: ProcMemories,
    /// How often the player's procs that have a limit for each victim have fired on each.
    pub(crate) firings_on: BTreeMap<(EnemyId, ProcId), u32>,
    /// What happens late in a tick, such as the end of a wave, waits here for the next.
    pub(crate) queue: VecDeque<Firing>,
    /// The chain whose action is being taken. Whatever that sets off joins it.
    pub(crate) acting: ProcChain,
    /// How often each proc has fired, over all its owners.
    totals: BTreeMap<ProcId, u64>,
}

impl ProcState {
    /// How often a proc has fired in this run.
    pub fn firings_of(&self, proc: ProcId) -> u64 {
        self.totals.get(&proc).copied().unwrap_or(0)
    }

    /// Each proc that has fired, with how often.
    pub fn firings(&self) -> impl Iterator<Item = (ProcId, u64)> {
        self.totals.iter().map(|(&proc, &firings)| (proc, firings))
    }

    pub(crate) fn count_firing(&mut self, proc: ProcId) {
        *self.totals.entry(proc).or_default() += 1;
    }

    /// Forgets what was remembered of an enemy that has died.
    pub(crate) fn forget(&mut self, enemy: EnemyId) {
        let [first, last] = [ProcId(0), ProcId(u32::MAX)];
        self.memories.forget(enemy);
        self.firings_on.extract_if((enemy, first)..=(enemy, last), |_, _| true).for_each(drop);
    }

    pub(crate) fn digest(&self, content: &Content, digest: &mut Digest) {
        // The tally starts over in each tick, and nothing is acting between two.
        let Self { tally: _, acting: _, memories, firings_on, queue, totals } = self;
        for (owner, proc, memory) in memories.iter() {
            let ProcMemory {
                tests,
                passes,
                firings,
                latest_wave,
                firings_in_latest_wave,
                last_fired,
                progress,
            } = memory;
            digest.int(owner.target().fingerprint()).int(proc.fingerprint(content));
            digest.int(tests).int(passes).int(firings).int(progress);
            digest.int(latest_wave).int(firings_in_latest_wave);
            digest.int(last_fired.unwrap_or(Tick::MAX));
        }
        for (&(enemy, proc), &firings) in firings_on {
            digest.int(enemy.0).int(proc.fingerprint(content)).int(firings);
        }
        for &Firing { proc, owner, stacks, occasion, number } in queue {
            digest.int(proc.fingerprint(content)).int(owner.target().fingerprint());
            occasion.digest(content, digest.int(stacks).int(number));
        }
        for (proc, &firings) in totals {
            digest.int(proc.fingerprint(content)).int(firings);
        }
    }
}
