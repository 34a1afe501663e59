//! Playing a replay's inputs on other content, to see whether it still ends as it did.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::bot;
use crate::content::{Content, Problem};
use crate::faults::WatchedRun;
use crate::math::{TICKS_PER_SEC, Tick};
use crate::replay::{Death, Fault, Panic, Replay, Verdict, Verification};
use crate::sim::Sim;
use crate::world::Outcome;

/// A recording stops at its trouble, so any delay would pass for a mend. A run that differs from it
/// therefore goes on for this long, standing still.
const EXTRA_TICKS: Tick = 10 * TICKS_PER_SEC;
/// A player within this many units of where the trouble was, in the same wave, has come to it.
const TROUBLE_RADIUS: f32 = 120.0;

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

/// Why it cannot be told whether a run still ends as it did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Doubt {
    /// The recording merely stops, so nothing says what its report was about.
    NoTrouble,
    /// The recording's crash was outside any step, where playing cannot repeat it.
    CrashOutsideSteps,
    /// This build does not play the recording as far as its trouble.
    Desync,
    /// The recording has live edits. They are left out, and may be what caused the trouble.
    Edited,
    /// The new run is elsewhere, or over, by the time of the trouble.
    OtherCourse,
}

/// What came of a [`Rerun`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RerunResult {
    /// Whether the new run ends as the recording did.
    pub ends_alike: Result<bool, Doubt>,
    /// The first tick that is not as it was recorded, if any is.
    pub first_different_tick: Option<Tick>,
    /// How the recording ends, if that is known.
    pub recorded: Option<Ending>,
    /// How the new run ends.
    pub today: Ending,
    /// The last tick of the new run.
    pub ticks: Tick,
    /// How many of those came after the recording's inputs had run out.
    pub idle_ticks: Tick,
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
    /// The original's trouble, once that has come.
    trouble: Option<Trouble>,
}

/// The death, the fault or the last tick of the original run.
#[derive(Clone, Copy)]
struct Trouble {
    tick: Tick,
    /// Whether the new run was at the same place then.
    is_reached: bool,
}

impl<'a> Rerun<'a> {
    /// Fails if the content cannot play the replay's setup.
    pub fn new(replay: &'a Replay, content: Arc<Content>) -> Result<Self, Problem> {
        let sought = replay.annotations().fault.as_ref().map(|fault| fault.kind);
        let run = WatchedRun::new(content, replay.setup().clone(), sought.as_slice())?;
        let mut rerun = Self {
            replay,
            original: Verification::of(replay),
            verdict: None,
            run,
            deaths: [None, None],
            first_different_tick: None,
            trouble: None,
        };
        rerun.compare();
        Ok(rerun)
    }

    /// Takes the next step of both, or gives the result if neither has one left.
    pub fn advance(&mut self) -> Option<RerunResult> {
        let is_settled = self.first_different_tick.is_some() && self.run.sim().is_over();
        let has_time = self.run.sim().tick() < self.last_tick();
        let goes_on = has_time && !is_settled && self.run.fault().is_none();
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

    fn last_tick(&self) -> Tick {
        let annotations = self.replay.annotations();
        let has_trouble =
            self.deaths[0].is_some() || annotations.fault.is_some() || annotations.crash.is_some();
        let may_be_late = has_trouble && self.first_different_tick.is_some();
        self.replay.attempted_ticks() + if may_be_late { EXTRA_TICKS } else { 0 }
    }

    fn compare(&mut self) {
        let (old, new) = (self.original.sim(), self.run.sim());
        let fault = self.replay.annotations().fault.as_ref();
        if self.trouble.is_none()
            && (old.is_over()
                || old.tick() == fault.map_or(self.replay.ticks(), |fault| fault.tick))
        {
            let [then, now] = [old, new].map(Sim::world);
            let is_reached = (then.tick, then.progress.wave) == (now.tick, now.progress.wave)
                && then.player.position.distance(now.player.position) <= TROUBLE_RADIUS;
            self.trouble = Some(Trouble { tick: old.tick(), is_reached });
        }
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
        let ends_alike = match &recorded {
            Ok(Ending::Stopped) if first_different_tick.is_some() && !self.run.has_crashed() => {
                Err(Doubt::NoTrouble)
            }
            Ok(recorded) if recorded.is_like(&today) => Ok(true),
            Ok(_) => self.check_trouble_reached(desync_tick).map(|()| false),
            Err(doubt) => Err(*doubt),
        };
        let (recorded, idle_ticks) =
            (recorded.ok(), ticks.saturating_sub(self.replay.attempted_ticks()));
        RerunResult { ends_alike, first_different_tick, recorded, today, ticks, idle_ticks }
    }

    /// Another ending says something only if the new run came to where the trouble was, or crashed.
    fn check_trouble_reached(&self, desync_tick: Option<Tick>) -> Result<(), Doubt> {
        match self.trouble {
            _ if self.run.has_crashed() => Ok(()),
            _ if self.replay.has_edits() => Err(Doubt::Edited),
            Some(Trouble { tick, .. }) if desync_tick.is_some_and(|desync| desync < tick) => {
                Err(Doubt::Desync)
            }
            Some(Trouble { is_reached: true, .. }) => Ok(()),
            _ => Err(Doubt::OtherCourse),
        }
    }

    fn recorded_ending(&self, death: Option<Death>) -> Result<Ending, Doubt> {
        let (annotations, last_tick) = (self.replay.annotations(), self.replay.ticks());
        let crashed = |panic: &Panic, tick| Ok(Ending::Faulted(Fault::of_panic(panic, tick)));
        match (&annotations.fault, &annotations.crash, &self.verdict) {
            (Some(fault), ..) => Ok(Ending::Faulted(fault.clone())),
            (_, Some(crash), _) if self.replay.attempted_ticks() > last_tick => {
                crashed(&crash.panic, last_tick)
            }
            (.., Some(Verdict::Crash { tick, message })) => {
                crashed(&Panic::saying(message), tick - 1)
            }
            (_, Some(_), _) => Err(Doubt::CrashOutsideSteps),
            (.., Some(Verdict::Desync(_))) => Err(Doubt::Desync),
            _ => Ok(Ending::of(self.original.sim(), death)),
        }
    }
}
