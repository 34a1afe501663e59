//! Events in; effects, hitstop and shake out. Nothing here feeds back into a run.

mod cue;
mod jolts;
mod numbers;
mod spotlight;

pub use cue::{Cue, NumberStyle};
pub use jolts::Shake;

use crate::content::FeelRules;
use crate::math::{Circle, TICK_SECS, TICKS_PER_SEC, Tick, Vec2};
use crate::profiling;
use crate::sim::Sim;
use cue::cue_event;
use jolts::Jolts;
use numbers::Numbers;
use spotlight::Spotlight;

/// Beyond this many minor effects, the oldest make way.
const MAX_MINOR_EFFECTS: usize = 1536;
/// The most minor effects that one tick adds.
const MAX_NEW_MINOR_EFFECTS: usize = 256;

/// A cue, and when and where it began.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ActiveCue {
    /// What the effect shows.
    pub cue: Cue,
    /// Where the effect began.
    pub position: Vec2,
    /// A number that differs between effects and is the same on every viewing, to scatter sparks.
    pub variation: u32,
    born: Tick,
    duration_secs: f32,
}

/// The effects on screen. They follow from the last [`Feel::MEMORY_TICKS`] ticks' events alone,
/// so a seek shows what playing would have.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Feel {
    effects: Vec<ActiveCue>,
    numbers: Numbers,
    jolts: Jolts,
    spotlight: Spotlight,
    figures: FeelRules,
    tick: Tick,
    /// Whether cards are on offer at that tick.
    is_halted: bool,
}

impl Feel {
    /// No effect lasts longer than this many ticks.
    pub const MEMORY_TICKS: Tick = TICKS_PER_SEC * 7 / 2 + 1;

    /// Takes in the step that led to `sim`'s tick.
    pub fn observe(&mut self, sim: &Sim) {
        profiling::scope!("feel");
        let world = sim.world();
        (self.tick, self.figures) = (world.tick, sim.rules().book.feel);
        self.jolts.observe(world, sim.rules());
        self.spotlight.observe(world);
        self.effects.retain(|effect| age_secs(effect, world.tick, 0.0) < effect.duration_secs);
        // Effects play out behind the cards while the ticks stand still. They must not start over.
        if std::mem::replace(&mut self.is_halted, !world.progress.offer.is_empty()) {
            self.effects.clear();
        }
        let mut variation = world.tick.wrapping_mul(97);
        let mut add = |cue: Cue, position| {
            variation = variation.wrapping_add(1);
            self.effects.push(ActiveCue {
                cue,
                position,
                variation,
                born: world.tick,
                duration_secs: cue.duration_secs(&self.figures),
            });
        };
        self.numbers.observe(world, &sim.rules().book.numbers, &mut add);
        let mut minors = 0;
        for event in &world.events {
            cue_event(event, world, sim.content(), |cue, position| {
                minors += usize::from(cue.is_minor());
                if !cue.is_minor() || minors <= MAX_NEW_MINOR_EFFECTS {
                    add(cue, position);
                }
            });
        }

        let mut minors = self.effects.iter().filter(|effect| effect.cue.is_minor()).count();
        self.effects.retain(|effect| {
            let is_surplus = minors > MAX_MINOR_EFFECTS && effect.cue.is_minor();
            minors -= usize::from(is_surplus);
            !is_surplus
        });
    }

    /// The effects that began in the observed tick.
    pub fn fresh(&self) -> impl Iterator<Item = &ActiveCue> {
        self.effects.iter().rev().take_while(|effect| effect.born == self.tick)
    }

    /// How long the clock should stand still before the next step.
    pub fn hitstop_secs(&self) -> f32 {
        self.jolts.hitstop_secs
    }

    /// How fast the clock should run: slower while a boss dies.
    pub fn pace(&self, tick_fraction: f32) -> f32 {
        let (pace, secs) =
            (self.figures.slow_motion_pace as f32, self.figures.slow_motion_secs as f32);
        let mut falls =
            self.effects.iter().filter(|effect| matches!(effect.cue, Cue::BossFall { .. }));
        if falls.any(|fall| age_secs(fall, self.tick, tick_fraction) < secs * pace) {
            pace
        } else {
            1.0
        }
    }

    /// How shaken the player is, from 0 to 1.
    #[cfg(test)]
    pub(crate) fn trauma(&self, tick_fraction: f32) -> f32 {
        self.jolts.trauma(&self.figures, f64::from(self.tick) + f64::from(tick_fraction)).0
    }

    /// How the trauma moves and turns the view.
    pub fn shake(&self, tick_fraction: f32) -> Shake {
        self.jolts.shake(&self.figures, f64::from(self.tick) + f64::from(tick_fraction))
    }

    /// The boss that the camera should keep in view, and how firmly, from 0 to 1. Both change
    /// smoothly, however the boss comes, jumps and goes.
    pub fn spotlight(&self, tick_fraction: f32) -> Option<(Circle, f32)> {
        self.spotlight.mean(self.tick, tick_fraction)
    }

    /// Each effect with how far through it is, from 0 to 1. `tick_fraction` is how far the picture
    /// is from the previous tick to the observed one; it goes past 1 while the game is halted.
    pub fn effects(&self, tick_fraction: f32) -> impl Iterator<Item = (&ActiveCue, f32)> {
        self.effects.iter().map(move |effect| {
            let age_secs = age_secs(effect, self.tick, tick_fraction);
            (effect, (age_secs / effect.duration_secs).min(1.0))
        })
    }
}

fn age_secs(effect: &ActiveCue, tick: Tick, tick_fraction: f32) -> f32 {
    (tick.saturating_sub(effect.born) as f32 + tick_fraction) * TICK_SECS
}
