//! Comparing a run that is played again with what was recorded.

use std::fmt;

use super::Replay;
use super::recording::CHECKPOINT_TICKS;
use crate::math::Tick;
use crate::sim::{Sim, Subsystem};

/// What playing a replay again showed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Every checkpoint matches, up to the recording's proper end.
    Verified,
    /// Every checkpoint matches, but the recording was cut short.
    Incomplete,
    /// This build plays it differently.
    Desync(Desync),
}

/// The first checkpoint that did not match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Desync {
    /// The checkpoint before it, if there is one.
    pub last_good_tick: Option<Tick>,
    /// Its tick.
    pub first_bad_tick: Tick,
    /// The parts of the state that differ.
    pub subsystems: Vec<Subsystem>,
}

impl fmt::Display for Desync {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let subsystems: Vec<_> = self.subsystems.iter().map(Subsystem::to_string).collect();
        write!(f, "differs at tick {} in {}", self.first_bad_tick, subsystems.join(", "))?;
        self.last_good_tick.map_or(Ok(()), |tick| write!(f, "; it last matched at tick {tick}"))
    }
}

impl Replay {
    /// How `sim` differs from what was recorded at its tick, if anything was.
    pub(super) fn desync_at(&self, sim: &Sim) -> Option<Desync> {
        let tick = sim.tick();
        let periodic = (tick.is_multiple_of(CHECKPOINT_TICKS))
            .then(|| self.checkpoints[(tick / CHECKPOINT_TICKS) as usize]);
        let closing = self.closing.filter(|_| tick == self.ticks());
        let mut differences =
            periodic.into_iter().chain(closing).map(|it| it.differences(&sim.checksums()));
        differences.find(|subsystems| !subsystems.is_empty()).map(|subsystems| Desync {
            last_good_tick: tick.checked_sub(1).map(|before| before - before % CHECKPOINT_TICKS),
            first_bad_tick: tick,
            subsystems,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::Vec2;
    use crate::replay::Timeline;
    use crate::tests::support::{aim_right, content, story};
    use crate::world::Input;

    /// The verdict on a 150-tick replay whose input after `tick` is not the one that was played.
    fn verdict_with_stray_input(tick: usize) -> Verdict {
        let mut timeline = Timeline::new(content(&[]), story("pulse", &[])).unwrap();
        for _ in 0..150 {
            timeline.record(&[], aim_right(1.0)).unwrap();
        }
        let mut replay = timeline.to_replay();
        replay.inputs[tick] = Input::new(Vec2::Y, Vec2::X);
        Timeline::open(Replay::from_bytes(&replay.to_bytes()).unwrap()).verify()
    }

    #[test]
    fn a_desync_is_found_at_the_next_checkpoint_or_the_end() {
        for (stray, last_good, first_bad_tick) in [(70, 60, 120), (149, 120, 150)] {
            let subsystems = vec![Subsystem::Player];
            let desync = Desync { last_good_tick: Some(last_good), first_bad_tick, subsystems };
            assert_eq!(verdict_with_stray_input(stray), Verdict::Desync(desync));
        }
    }
}
