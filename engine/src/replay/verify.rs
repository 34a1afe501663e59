//! Comparing a run that is played again with what was recorded.

use std::fmt;
use std::panic::{self, AssertUnwindSafe};

use super::recording::CHECKPOINT_TICKS;
use super::{Panic, Replay, panic_message};
use crate::math::Tick;
use crate::sim::{Sim, Subsystem};

/// What playing a replay again showed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Every checkpoint matches, up to the recording's proper end.
    Verified,
    /// Every checkpoint matches, but a kill or a crash cut the recording short.
    Incomplete,
    /// This build plays the run differently from its recording.
    Desync(Desync),
    /// This build panics in the step to a tick.
    Crash {
        /// The tick that the panicking step would have reached.
        tick: Tick,
        /// What the panic said.
        message: String,
    },
}

/// The first checkpoint that did not match.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Desync {
    /// The tick of the checkpoint before it, which did match, if there is one.
    pub last_good_tick: Option<Tick>,
    /// The tick of the checkpoint that did not match.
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

/// A replay that is being played against its checksums, a tick at a time.
pub struct Verification<'a> {
    replay: &'a Replay,
    sim: Sim,
    desync: Option<Desync>,
}

impl<'a> Verification<'a> {
    /// Starts verifying a replay, at tick 0.
    pub fn of(replay: &'a Replay) -> Self {
        Self { replay, sim: replay.start.clone(), desync: replay.desync_at(&replay.start) }
    }

    /// The last state that the verification has reached.
    pub fn sim(&self) -> &Sim {
        &self.sim
    }

    /// Takes the next step, or gives the verdict if there is none that can be taken.
    pub fn advance(&mut self) -> Option<Verdict> {
        let (replay, reached) = (self.replay, self.sim.tick());
        let verdict = match panic::catch_unwind(AssertUnwindSafe(|| self.try_step())) {
            Ok(verdict) => verdict?,
            Err(payload) => {
                // The panic left the state half way through a tick.
                self.sim = replay.start.clone();
                (0..reached).for_each(|_| replay.step(&mut self.sim));
                Verdict::Crash { tick: reached + 1, message: panic_message(&*payload).into() }
            }
        };
        // What happens after a desync is not what was recorded, a crash included.
        Some(self.desync.clone().map_or(verdict, Verdict::Desync))
    }

    /// Does the same, and prints no panic. [`Panic::saying`] then gives the place of one.
    pub fn advance_quietly(&mut self) -> Option<Verdict> {
        Panic::quietly(|| self.advance())
    }

    fn try_step(&mut self) -> Option<Verdict> {
        let replay = self.replay;
        if self.sim.tick() < replay.ticks() {
            replay.step(&mut self.sim);
            self.desync = self.desync.take().or_else(|| replay.desync_at(&self.sim));
            return None;
        }
        if let Some((edits, input)) = replay.crashed_step() {
            let mut next = self.sim.clone();
            _ = next.edit(edits).map(|()| next.step(*input));
        }
        Some(if replay.is_complete() { Verdict::Verified } else { Verdict::Incomplete })
    }
}

impl Replay {
    /// Plays the whole replay against its checksums, and returns the verdict and the last state
    /// reached. If a panic ended the recording, it also tries the step that panicked.
    pub fn verify(&self) -> (Verdict, Sim) {
        self.verify_watching(|_| {})
    }

    /// Verifies as [`Self::verify`] does, and shows `watch` each state after the first.
    pub(crate) fn verify_watching(&self, watch: impl FnMut(&Sim)) -> (Verdict, Sim) {
        let (verdict, last) = self.verify_through(self.ticks(), watch);
        (verdict.expect("verifying to the end gives a verdict"), last)
    }

    /// Verifies as far as the first checkpoint that is not before `tick`. Short of the end, there
    /// is a verdict only if something was wrong.
    pub(super) fn verify_through(
        &self,
        tick: Tick,
        mut watch: impl FnMut(&Sim),
    ) -> (Option<Verdict>, Sim) {
        let checkpoint = tick.min(self.ticks()).next_multiple_of(CHECKPOINT_TICKS);
        let mut verification = Verification::of(self);
        while checkpoint >= self.ticks() || verification.sim.tick() < checkpoint {
            match verification.advance() {
                Some(verdict) => return (Some(verdict), verification.sim),
                None => watch(verification.sim()),
            }
        }
        (verification.desync.map(Verdict::Desync), verification.sim)
    }

    /// Whether these inputs take a state of another run to the next checkpoint as it was recorded.
    pub(crate) fn is_followed_by(&self, sim: &Sim) -> bool {
        let checkpoint = (sim.tick() + 1).next_multiple_of(CHECKPOINT_TICKS).min(self.ticks());
        let Some(inputs) = self.inputs.get(sim.tick() as usize..checkpoint as usize) else {
            return false;
        };
        let mut ahead = sim.clone();
        inputs.iter().for_each(|&input| ahead.step(input));
        self.desync_at(&ahead).is_none()
    }

    /// How `sim` differs from what was recorded at its tick, if anything was.
    pub(super) fn desync_at(&self, sim: &Sim) -> Option<Desync> {
        let tick = sim.tick();
        let periodic = (tick.is_multiple_of(CHECKPOINT_TICKS))
            .then(|| self.checkpoints[(tick / CHECKPOINT_TICKS) as usize].checksums());
        let closing = self.closing.filter(|_| tick == self.ticks());
        let mut differences = periodic
            .into_iter()
            .chain(closing)
            .map(|recorded| recorded.differences(&sim.checksums()));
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
    use crate::replay::{Divergence, Timeline};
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
    fn verifying_through_a_tick_stops_at_the_checkpoint_that_covers_it() {
        let [_, planted] = with_stray_input(70);
        let through = |tick| {
            let (verdict, last) = planted.verify_through(tick, |_| {});
            (last.tick(), verdict.is_some())
        };
        assert_eq!(
            [0, 1, 61, 121, 999].map(through),
            [(0, false), (60, false), (120, true), (150, true), (150, true)]
        );
    }

    #[test]
    fn runs_that_play_alike_here_but_were_recorded_differently_are_not_called_alike() {
        let [sound, mut elsewhere] = with_stray_input(70);
        elsewhere.inputs.clone_from(&sound.inputs);
        elsewhere.checkpoints[1] = elsewhere.checkpoints[0].clone();
        let Some(Divergence::Recording { replay, desync }) = sound.first_divergence(&elsewhere)
        else {
            panic!("the recordings were not told apart");
        };
        assert_eq!((replay, desync.first_bad_tick), (1, 60));
    }
}
