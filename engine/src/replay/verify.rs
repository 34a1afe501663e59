//! Comparing a run that is played again with what was recorded.

use std::any::Any;
use std::fmt;
use std::panic::{self, AssertUnwindSafe};

use super::Replay;
use super::recording::CHECKPOINT_TICKS;
use crate::math::Tick;
use crate::sim::{Sim, Subsystem};

/// What playing a replay again showed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Every checkpoint matches, up to the recording's proper end.
    Verified,
    /// Every checkpoint matches, but a kill or a crash cut the recording short.
    Incomplete,
    /// This build plays it differently.
    Desync(Desync),
    /// This build panics in the step to a tick.
    Crash {
        /// That tick.
        tick: Tick,
        /// What the panic said.
        message: String,
    },
}

/// What a caught panic said.
pub fn panic_message(payload: &(dyn Any + Send)) -> &str {
    let owned = || payload.downcast_ref::<String>().map(String::as_str);
    payload.downcast_ref::<&str>().copied().or_else(owned).unwrap_or("a panic with no message")
}

/// The first checkpoint that did not match.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
    /// Plays all of it against its checksums. If a panic ended it, it also tries the step that did
    /// that. Returns the last state that it reached, too.
    pub fn verify(&self) -> (Verdict, Sim) {
        self.verify_watching(|_| {})
    }

    /// The same, showing `watch` each state after the first.
    pub(crate) fn verify_watching(&self, mut watch: impl FnMut(&Sim)) -> (Verdict, Sim) {
        let verified = self.verify_while(|sim| {
            watch(sim);
            true
        });
        verified.expect("it was never told to stop")
    }

    /// The same, for as long as `watch` returns true. `None` if it did not.
    #[doc(hidden)]
    pub fn verify_while(&self, mut watch: impl FnMut(&Sim) -> bool) -> Option<(Verdict, Sim)> {
        let (mut sim, mut reached) = (self.start.clone(), 0);
        let mut desync = self.desync_at(&sim);
        let played = panic::catch_unwind(AssertUnwindSafe(|| {
            while sim.tick() < self.ticks() {
                self.step(&mut sim);
                reached = sim.tick();
                desync = desync.take().or_else(|| self.desync_at(&sim));
                watch(&sim).then_some(())?;
            }
            if let Some((edits, input)) =
                self.annotations.crash.as_ref().and_then(|it| it.step.as_ref())
            {
                let mut next = sim.clone();
                _ = next.edit(edits).map(|()| next.step(*input));
            }
            Some(())
        }));
        let verdict = match played {
            Ok(None) => return None,
            Ok(_) if self.is_complete() => Verdict::Verified,
            Ok(_) => Verdict::Incomplete,
            Err(payload) => {
                sim = self.start.clone();
                (0..reached).for_each(|_| self.step(&mut sim));
                Verdict::Crash { tick: reached + 1, message: panic_message(&*payload).into() }
            }
        };
        // What happens after a desync is not what was recorded, a crash included.
        Some((desync.map_or(verdict, Verdict::Desync), sim))
    }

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
    use crate::replay::{Parting, Timeline};
    use crate::tests::support::{aim_right, content, story};
    use crate::world::Input;

    /// A 150-tick replay, and a copy whose input after `tick` is not the one that was played.
    fn with_stray_input(tick: usize) -> [Replay; 2] {
        let mut timeline = Timeline::new(content(&[]), story("pulse", &[])).unwrap();
        for _ in 0..150 {
            timeline.record(&[], aim_right(1.0)).unwrap();
        }
        let mut replay = timeline.to_replay();
        replay.inputs[tick] = Input::new(Vec2::Y, Vec2::X);
        [timeline.to_replay(), Replay::from_bytes(&replay.to_bytes()).unwrap()]
    }

    #[test]
    fn a_desync_is_found_at_the_next_checkpoint_or_the_end() {
        for (stray, last_good, first_bad_tick) in [(70, 60, 120), (149, 120, 150)] {
            let subsystems = vec![Subsystem::Player];
            let desync = Desync { last_good_tick: Some(last_good), first_bad_tick, subsystems };
            let [_, planted] = with_stray_input(stray);
            assert_eq!(planted.verify().0, Verdict::Desync(desync.clone()));
            assert_eq!(planted.clip([0, stray as Tick]).verify().0, Verdict::Desync(desync));
        }
    }

    #[test]
    fn runs_that_play_alike_here_but_were_recorded_differently_are_not_called_alike() {
        let [sound, mut elsewhere] = with_stray_input(70);
        elsewhere.inputs.clone_from(&sound.inputs);
        elsewhere.checkpoints[1] = elsewhere.checkpoints[0];
        assert!(
            matches!(sound.parting(&elsewhere), Some(Parting::Recording { replay: 1, desync }) if desync.first_bad_tick == 60)
        );
    }
}
