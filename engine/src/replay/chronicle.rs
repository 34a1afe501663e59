//! The landmarks and curves of a run, for finding one's way along it.

use crate::combat::{Hit, Side, Target};
use crate::content::{Enemy, Id};
use crate::math::{TICKS_PER_SEC, Tick};
use crate::world::{Card, Event, World};

/// Ticks from one [`Sample`] to the next.
const SAMPLE_TICKS: Tick = TICKS_PER_SEC / 2;

/// A landmark of a run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mark {
    /// The first tick whose state shows what happened.
    pub tick: Tick,
    /// What happened.
    pub kind: MarkKind,
}

/// What happened at a [`Mark`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MarkKind {
    /// The wave with this number arrived.
    Wave(u32),
    /// A boss entered a phase, counted from 1.
    Boss(Id<Enemy>, u32),
    /// The player was hit.
    Hurt(Hit),
    /// The player took a card.
    Card(Card),
}

/// A point on a run's curves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sample {
    /// The tick at which the sample was taken.
    pub tick: Tick,
    /// The player's health.
    pub health: f32,
    /// Enemies alive.
    pub enemies: usize,
    /// All damage that the player had dealt by then.
    pub damage_dealt: f64,
}

/// The landmarks and curves of a run, as far as it has been played.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Chronicle {
    /// The landmarks, in order of time.
    pub marks: Vec<Mark>,
    /// The points of the curves, in order of time: two to a second, and one for every tick in which
    /// the player is dead.
    pub samples: Vec<Sample>,
}

impl Chronicle {
    /// The hits that the player has taken, latest first.
    pub fn hits_taken(&self) -> impl Iterator<Item = (Tick, Hit)> {
        self.marks.iter().rev().filter_map(|mark| match mark.kind {
            MarkKind::Hurt(hit) => Some((mark.tick, hit)),
            _ => None,
        })
    }

    pub(super) fn observe(&mut self, world: &World) {
        let tick = world.tick;
        let kinds = world.events.iter().filter_map(|event| match *event {
            Event::WaveStarted { wave } => Some(MarkKind::Wave(wave)),
            Event::Hit { hit, .. } if hit.target == Target::Player => Some(MarkKind::Hurt(hit)),
            Event::BossPhase { kind, phase, .. } => Some(MarkKind::Boss(kind, phase)),
            Event::CardTaken { card } => Some(MarkKind::Card(card)),
            _ => None,
        });
        for kind in kinds {
            // Steady damage is a hit in every tick. One mark stands for half a second of it.
            let is_steady_hit =
                matches!(kind, MarkKind::Hurt(hit) if hit.is_steady() && !hit.is_fatal);
            let mut recent =
                self.marks.iter().rev().take_while(|mark| mark.tick + SAMPLE_TICKS > tick);
            if !is_steady_hit || !recent.any(|mark| matches!(mark.kind, MarkKind::Hurt(_))) {
                self.marks.push(Mark { tick, kind });
            }
        }
        if tick.is_multiple_of(SAMPLE_TICKS) || world.player.health.is_dead() {
            let damage_dealt = world.ledger.totals(Side::Player).dealt;
            self.samples.push(Sample {
                tick,
                health: world.player.health.current(),
                enemies: world.enemies.len(),
                damage_dealt,
            });
        }
    }

    pub(super) fn truncate(&mut self, last: Tick) {
        self.marks.retain(|mark| mark.tick <= last);
        self.samples.retain(|sample| sample.tick <= last);
    }
}
