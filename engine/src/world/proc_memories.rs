//! What each proc remembers from one event to the next.

use std::collections::BTreeMap;
use std::ops::{Index, IndexMut};

use super::Owner;
use crate::combat::EnemyId;
use crate::content::ProcId;
use crate::math::Tick;

/// There are as many hints as one row can have procs.
const HINTS: usize = 32;

/// What one proc of one owner remembers.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct ProcMemory {
    /// How often it has been tested. Each test has rolls of its own.
    pub tests: u64,
    /// How often all its conditions but `EveryNth` have held.
    pub passes: u64,
    pub firings: u64,
    /// The wave of its latest firing.
    pub latest_wave: u32,
    pub firings_in_latest_wave: u32,
    pub last_fired: Option<Tick>,
    /// For `Every`, the ticks since it was last due. For `Gained`, the stacks that it has answered.
    pub progress: u32,
}

impl ProcMemory {
    /// How often the proc has fired in the present `wave`.
    pub fn firings_in(&self, wave: u32) -> u32 {
        if self.latest_wave == wave { self.firings_in_latest_wave } else { 0 }
    }
}

/// Where a memory is kept. It is good until another is made.
#[derive(Clone, Copy)]
pub(crate) enum MemorySlot {
    Player(usize),
    Enemy(EnemyId, ProcId),
}

/// The memory of every proc that has been tested.
#[derive(Clone, Debug, Default)]
pub(crate) struct ProcMemories {
    /// The player's procs, sorted. Every hit on a horde asks for some, and a short list is quicker
    /// than a tree.
    players_procs: Vec<ProcId>,
    /// The memory of each of those.
    of_player: Vec<ProcMemory>,
    /// Under a hash of a proc's name, the place where it was last found.
    hints: [u8; HINTS],
    of_enemies: BTreeMap<(EnemyId, ProcId), ProcMemory>,
}

impl ProcMemories {
    /// Finds a proc's memory, and makes one if it has none yet.
    #[inline]
    pub fn slot_of(&mut self, owner: Owner, proc: ProcId) -> MemorySlot {
        let hinted = usize::from(self.hints[hint_of(proc)]);
        if owner == Owner::Player && self.players_procs.get(hinted) == Some(&proc) {
            MemorySlot::Player(hinted)
        } else {
            self.find_or_make(owner, proc)
        }
    }

    #[inline(never)]
    fn find_or_make(&mut self, owner: Owner, proc: ProcId) -> MemorySlot {
        if let Owner::Enemy(enemy) = owner {
            self.of_enemies.entry((enemy, proc)).or_default();
            return MemorySlot::Enemy(enemy, proc);
        }
        let place = self.players_procs.binary_search(&proc).unwrap_or_else(|place| {
            self.players_procs.insert(place, proc);
            self.of_player.insert(place, ProcMemory::default());
            place
        });
        self.hints[hint_of(proc)] = place as u8;
        MemorySlot::Player(place)
    }

    pub fn forget(&mut self, enemy: EnemyId) {
        let own = (enemy, ProcId(0))..=(enemy, ProcId(u32::MAX));
        self.of_enemies.extract_if(own, |_, _| true).for_each(drop);
    }

    /// Every memory, in order of owner and then of proc.
    pub fn iter(&self) -> impl Iterator<Item = (Owner, ProcId, ProcMemory)> {
        let own = self
            .players_procs
            .iter()
            .zip(&self.of_player)
            .map(|(&proc, &memory)| (Owner::Player, proc, memory));
        let others = self.of_enemies.iter();
        own.chain(others.map(|(&(enemy, proc), &memory)| (Owner::Enemy(enemy), proc, memory)))
    }
}

/// The procs of one row get different hints, and so do the first procs of neighbouring rows.
#[inline]
fn hint_of(ProcId(bits): ProcId) -> usize {
    (bits + bits / HINTS as u32 * 7) as usize % HINTS
}

impl Index<MemorySlot> for ProcMemories {
    type Output = ProcMemory;

    #[inline]
    fn index(&self, slot: MemorySlot) -> &ProcMemory {
        match slot {
            MemorySlot::Player(place) => &self.of_player[place],
            MemorySlot::Enemy(enemy, proc) => &self.of_enemies[&(enemy, proc)],
        }
    }
}

impl IndexMut<MemorySlot> for ProcMemories {
    #[inline]
    fn index_mut(&mut self, slot: MemorySlot) -> &mut ProcMemory {
        match slot {
            MemorySlot::Player(place) => &mut self.of_player[place],
            MemorySlot::Enemy(enemy, proc) => self.of_enemies.entry((enemy, proc)).or_default(),
        }
    }
}
