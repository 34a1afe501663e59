//! Following one boss through its phases.

use super::meter::{Meter, TickShare};
use crate::combat::EnemyId;
use crate::content::{Enemy, Holder, Id};
use crate::lab::{BossTrace, Episode, EpisodeEnd, RowName};
use crate::sim::Sim;

pub(super) struct OpenFight {
    id: EnemyId,
    kind: Id<Enemy>,
    wave: u32,
    meter: Meter,
    first_phase: u16,
    passed_phases: Vec<Episode>,
    phase_meter: Meter,
}

impl OpenFight {
    /// The fight against the boss at `index`, which has just arrived.
    pub fn begin(sim: &Sim, index: usize) -> Self {
        let enemies = &sim.world().enemies;
        Self {
            id: enemies.id[index],
            kind: enemies.kind[index],
            wave: sim.world().progress.wave,
            meter: Meter::against(enemies.health[index].max(), sim.tick()),
            first_phase: enemies.phase[index],
            passed_phases: Vec::new(),
            phase_meter: meter_of_phase(sim, index, enemies.phase[index]),
        }
    }

    /// Takes in a tick, and returns whether the boss is still there.
    pub fn follow(&mut self, sim: &Sim, share: TickShare) -> bool {
        self.meter.add(share);
        self.phase_meter.add(share);
        let enemies = &sim.world().enemies;
        let Some(index) = enemies.index_of(self.id) else { return false };
        for phase in self.first_phase + self.passed_phases.len() as u16..enemies.phase[index] {
            let next = meter_of_phase(sim, index, phase + 1);
            let passed = std::mem::replace(&mut self.phase_meter, next);
            self.passed_phases.push(passed.close(EpisodeEnd::Passed));
        }
        true
    }

    pub fn close(mut self, sim: &Sim, end: EpisodeEnd) -> BossTrace {
        self.passed_phases.push(self.phase_meter.close(end));
        let boss = sim.content().enemies[self.kind].boss.as_ref();
        BossTrace {
            boss: RowName::of(Holder::Enemy(self.kind), sim),
            wave: self.wave,
            episode: self.meter.close(end),
            phase_count: boss.map_or(0, |boss| boss.phases.len()),
            first_phase: self.first_phase.into(),
            phases: self.passed_phases,
        }
    }
}

fn meter_of_phase(sim: &Sim, index: usize, phase: u16) -> Meter {
    let enemies = &sim.world().enemies;
    let row = &sim.content().enemies[enemies.kind[index]];
    let share_at = |phase| row.phase(phase).map_or(0.0, |phase| phase.health_fraction);
    Meter::against(
        enemies.health[index].max() * (share_at(phase) - share_at(phase + 1)),
        sim.tick(),
    )
}
