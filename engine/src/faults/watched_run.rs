//! A run that is recorded, and checked for faults as it goes.

use std::sync::Arc;

use super::bodies::Stray;
use super::headway::Headway;
use super::numbers;
use crate::content::{Content, Problem};
use crate::math::Tick;
use crate::replay::{Fault, FaultKind, Panic, Replay, Timeline};
use crate::sim::{Setup, Sim};
use crate::world::Input;

/// The checks that cost as much as a tick are made this often. A body must be astray at two of them
/// in a row, since a wall that moves onto one takes a tick to push it aside.
const CHECK_TICKS: Tick = 15;
/// A seek is tried this often. It is a prime, so that seeks end at every distance from a keyframe.
const SEEK_TICKS: Tick = 601;
/// A seek that is tried begins at least this far back.
const SEEK_LEAD_TICKS: Tick = 60;
/// Many runs are watched at once, and none seeks far back.
const KEYFRAME_BYTES: usize = 64 << 20;

/// A run that is checked as it is recorded. The checks go by the tick alone, so the same inputs
/// come to the same fault.
pub(crate) struct WatchedRun {
    timeline: Timeline,
    /// The kinds that are looked for. A panic is caught whether or not it is among them.
    sought: Vec<FaultKind>,
    headway: Headway,
    /// The bodies that were astray at the last check.
    strays: Vec<Stray>,
    panic: Option<Panic>,
    fault: Option<Fault>,
}

impl WatchedRun {
    pub fn new(content: Arc<Content>, setup: Setup, sought: &[FaultKind]) -> Result<Self, Problem> {
        let mut timeline = Timeline::new(content, setup)?;
        timeline.limit_keyframes(KEYFRAME_BYTES);
        let (headway, strays, panic, fault) = Default::default();
        Ok(Self { timeline, sought: sought.into(), headway, strays, panic, fault })
    }

    /// The run. After a panic it is half way through a tick.
    pub fn sim(&self) -> &Sim {
        self.timeline.sim()
    }

    /// The fault that the run has come to, if any. It takes no step after that.
    pub fn fault(&self) -> Option<&Fault> {
        self.fault.as_ref()
    }

    /// The last tick that a whole step has reached.
    pub fn ticks(&self) -> Tick {
        self.timeline.replay().ticks()
    }

    pub fn has_crashed(&self) -> bool {
        self.panic.is_some()
    }

    /// Whether the run has been won or lost, or has come to a fault.
    pub fn has_ended(&self) -> bool {
        self.fault.is_some() || self.sim().is_over()
    }

    /// How long the run has made no headway.
    pub fn idle_ticks(&self) -> Tick {
        self.headway.idle_ticks(self.sim())
    }

    /// Takes a step with the input that `decide` gives, and checks it.
    pub fn step(&mut self, decide: impl FnOnce(&Sim) -> Input) {
        if self.fault.is_some() {
            return;
        }
        let stepped = Panic::catch(|| {
            // Only a run at the limit of a replay's length refuses a step with no edits.
            self.timeline.record(&[], decide(self.sim())).ok()?;
            self.check()
        });
        self.fault = stepped.unwrap_or_else(|panic| {
            Some(Fault::of_panic(self.panic.insert(panic), self.timeline.replay().ticks()))
        });
    }

    /// The run so far. If it has come to a fault, the replay says so and opens there.
    pub fn to_replay(&self) -> Replay {
        let mut replay = self.timeline.to_replay();
        if let Some(panic) = &self.panic {
            replay.record_crash(panic.clone());
        }
        if let Some(fault) = &self.fault {
            replay.record_fault(fault.clone());
        }
        replay
    }

    fn looks_for(&self, kind: FaultKind) -> bool {
        self.sought.contains(&kind)
    }

    fn check(&mut self) -> Option<Fault> {
        let is_due = |period| self.sim().tick().is_multiple_of(period);
        let (is_check_due, is_seek_due) = (is_due(CHECK_TICKS), is_due(SEEK_TICKS));
        let is_last = self.sim().is_over();
        self.over_budget()
            .or_else(|| (is_check_due || is_last).then(|| self.not_finite())?)
            .or_else(|| is_check_due.then(|| self.lasting_stray().or_else(|| self.stall()))?)
            .or_else(|| (is_seek_due || is_last).then(|| self.desync())?)
    }

    fn over_budget(&self) -> Option<Fault> {
        let limit = self.looks_for(FaultKind::OverBudget).then(|| self.sim().limit_reached())??;
        let (tick, load) = (self.sim().tick(), self.sim().workload());
        let detail = format!(
            "{} enemies, {} projectiles, {} hits and {} procs",
            load.enemies, load.projectiles, load.hits, load.procs
        );
        Some(Fault { kind: FaultKind::OverBudget, tick, subject: limit.into(), detail })
    }

    fn not_finite(&mut self) -> Option<Fault> {
        let subsystem = self.looks_for(FaultKind::NotFinite).then(|| self.sim().not_finite())??;
        let mut fault = numbers::fault(self.sim(), subsystem);
        self.trace_back(&mut fault, |sim| sim.not_finite().is_some());
        Some(fault)
    }

    fn lasting_stray(&mut self) -> Option<Fault> {
        let is_sought = self.looks_for(FaultKind::InSolid) || self.looks_for(FaultKind::OutOfArena);
        // Nothing is pushed aside while cards are on offer.
        if !is_sought || self.sim().is_halted() {
            self.strays.clear();
            return None;
        }
        let strays = Stray::all_in(self.sim()).filter(|stray| self.looks_for(stray.kind)).collect();
        let earlier = std::mem::replace(&mut self.strays, strays);
        let lasting = *self.strays.iter().find(|stray| earlier.contains(stray))?;
        let mut fault = lasting.fault(self.sim());
        self.trace_back(&mut fault, |sim| Stray::all_in(sim).any(|stray| stray == lasting));
        Some(fault)
    }

    fn stall(&mut self) -> Option<Fault> {
        self.headway.observe(self.timeline.sim());
        self.headway.stall(self.sim()).filter(|_| self.looks_for(FaultKind::Stall))
    }

    /// Seeks to the present tick from a keyframe, which shows any state that a keyframe leaves out.
    fn desync(&mut self) -> Option<Fault> {
        let (tick, played) = self
            .looks_for(FaultKind::Desync)
            .then(|| (self.sim().tick(), self.sim().checksums()))?;
        self.timeline.seek_watching(tick, SEEK_LEAD_TICKS, |_| {});
        let subsystems = played.differences(&self.sim().checksums());
        let subject = Vec::from_iter(subsystems.iter().map(ToString::to_string)).join(", ");
        let detail = format!("a seek to tick {tick} gives another state than playing to it");
        (!subsystems.is_empty()).then_some(Fault { kind: FaultKind::Desync, tick, subject, detail })
    }

    /// Moves a fault back to the first tick that shows it, among those that no check has cleared.
    fn trace_back(&mut self, fault: &mut Fault, shows_it: impl Fn(&Sim) -> bool) {
        self.timeline.seek_watching(fault.tick, 2 * CHECK_TICKS, |sim| {
            if sim.tick() < fault.tick && shows_it(sim) {
                fault.tick = sim.tick();
            }
        });
    }
}
