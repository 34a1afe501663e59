//! Playing a replay's inputs on other content, to see whether it still ends as it did.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::bot;
use crate::content::{Content, Problem};
use crate::faults::WatchedRun;
use crate::math::Tick;
use crate::replay::{Death, Fault, Panic, Replay, Verdict, Verification};
use crate::sim::Sim;
use crate::world::Outcome;

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Ending {
    /// It crashed, or came to another fault that was looked for.
    Faulted(Fault),
    /// The player died.
    Died(Death),
    /// The player won.
    Won,
    /// Its inputs ran out while it was still going.
    Stopped,
}

impl Ending {
    fn of(sim: &Sim, death: Option<Death>) -> Self {
        match (death, sim.world().progress.outcome) {
            (Some(death), _) => Self::Died(death),
            (None, Some(Outcome::Won)) => Self::Won,
            (None, _) => Self::Stopped,
        }
    }

    /// Any crash is like any other, since lines move between builds and a crash is never a mend.
    fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Faulted(one), Self::Faulted(other)) => one.kind == other.kind,
            (Self::Died(one), Self::Died(other)) => one.killer_id == other.killer_id,
            _ => self == other,
        }
    }
}

/// What came of a [`Rerun`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RerunResult {
    /// The first tick that is not as it was recorded, if any is.
    pub first_different_tick: Option<Tick>,
    /// How the recording ends. That is unknown if this build does not play it as it was recorded,
    /// or if it crashed outside any step.
    pub recorded: Option<Ending>,
    /// How the new run ends.
    pub today: Ending,
    /// The last tick of the new run.
    pub ticks: Tick,
}

impl RerunResult {
    /// Whether the new run ends as the recording did, if that can be told. It cannot of two runs
    /// that differ and merely stop, since nothing says what the report was about.
    pub fn ends_alike(&self) -> Option<bool> {
        let is_alike = self.recorded.as_ref()?.is_like(&self.today);
        let is_telling = self.today != Ending::Stopped || self.first_different_tick.is_none();
        (!is_alike || is_telling).then_some(is_alike)
    }
}

/// A new run with a replay's setup and inputs but not its edits, played beside the replay itself.
pub struct Rerun<'a> {
    replay: &'a Replay,
    original: Verification<'a>,
    verdict: Option<Verdict>,
    run: WatchedRun,
    /// The deaths in the original and in the new run.
    deaths: [Option<Death>; 2],
    first_different_tick: Option<Tick>,
}

impl<'a> Rerun<'a> {
    /// Fails if the content cannot play the replay's setup.
    pub fn new(replay: &'a Replay, content: Arc<Content>) -> Result<Self, Problem> {
        let sought = replay.annotations().fault.as_ref().map(|fault| fault.kind);
        let run = WatchedRun::new(content, replay.setup().clone(), sought.as_slice())?;
        let (verdict, deaths, first_different_tick) = Default::default();
        let original = Verification::of(replay);
        let mut rerun = Self { replay, original, verdict, run, deaths, first_different_tick };
        rerun.compare();
        Ok(rerun)
    }

    /// Takes the next step of both, or gives the result if neither has one left.
    pub fn advance(&mut self) -> Option<RerunResult> {
        let is_settled = self.first_different_tick.is_some() && self.run.sim().is_over();
        let has_inputs = self.run.sim().tick() < self.replay.attempted_ticks();
        let goes_on = has_inputs && !is_settled && self.run.fault().is_none();
        if !goes_on && self.verdict.is_some() {
            return Some(self.result());
        }
        if self.verdict.is_none() {
            self.verdict = self.original.advance_quietly();
        }
        if goes_on {
            self.run.step(|sim| bot::echo(self.replay, sim));
        }
        for (death, sim) in self.deaths.iter_mut().zip([self.original.sim(), self.run.sim()]) {
            *death = death.take().or_else(|| Death::in_last_step(sim));
        }
        self.compare();
        None
    }

    /// The new run so far.
    pub fn to_replay(&self) -> Replay {
        self.run.to_replay()
    }

    fn compare(&mut self) {
        let (old, new) = (self.original.sim(), self.run.sim());
        let is_comparable = old.tick() == new.tick() && !self.run.has_crashed();
        if self.first_different_tick.is_none() && is_comparable {
            // Each version of the rules hashes a state differently, so both are hashed by one.
            let version = old.rules().version.min(new.rules().version);
            let differs = old.checksums_under(version) != new.checksums_under(version);
            self.first_different_tick = differs.then_some(new.tick());
        }
    }

    fn result(&self) -> RerunResult {
        let [old_death, new_death] = self.deaths.clone();
        let today = match self.run.fault() {
            Some(fault) => Ending::Faulted(fault.clone()),
            None => Ending::of(self.run.sim(), new_death),
        };
        let (recorded, ticks) = (self.recorded_ending(old_death), self.run.ticks());
        let desync_tick = match &self.verdict {
            Some(Verdict::Desync(desync)) => Some(desync.first_bad_tick),
            _ => None,
        };
        // Runs that are alike in every tick can still part in a step that only one of them survives.
        let crashed_then = self.replay.attempted_ticks() > self.replay.ticks();
        let is_same_length = (ticks, self.run.has_crashed()) == (self.replay.ticks(), crashed_then);
        let parting_tick = (!is_same_length).then(|| ticks.min(self.replay.ticks()) + 1);
        let first_different_tick =
            [self.first_different_tick, desync_tick, parting_tick].into_iter().flatten().min();
        RerunResult { first_different_tick, recorded, today, ticks }
    }

    fn recorded_ending(&self, death: Option<Death>) -> Option<Ending> {
        let (annotations, last_tick) = (self.replay.annotations(), self.replay.ticks());
        let crashed = |panic: &Panic, tick| Some(Ending::Faulted(Fault::of_panic(panic, tick)));
        match (&annotations.fault, &annotations.crash, self.verdict.as_ref()?) {
            (Some(fault), ..) => Some(Ending::Faulted(fault.clone())),
            (_, Some(crash), _) if self.replay.attempted_ticks() > last_tick => {
                crashed(&crash.panic, last_tick)
            }
            (.., Verdict::Crash { tick, message }) => crashed(&Panic::saying(message), tick - 1),
            (_, Some(_), _) | (.., Verdict::Desync(_)) => None,
            (.., Verdict::Verified | Verdict::Incomplete) => {
                Some(Ending::of(self.original.sim(), death))
            }
        }
    }
}
