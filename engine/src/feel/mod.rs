//! Events in, short-lived effects out. Nothing here feeds back into a run.

use crate::combat::{Hit, Source, Target};
use crate::content::{Ability, Enemy, Id, Map};
use crate::math::{TICK_SECS, TICKS_PER_SEC, Tick, Vec2};
use crate::world::{Event, PickupKind, World};

/// Beyond this many effects, the oldest make way.
const MAX_EFFECTS: usize = 2048;

/// What an effect shows.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "each variant's comment covers its fields")]
pub enum Cue {
    /// A flash at a muzzle.
    Muzzle { source: Source, direction: Vec2 },
    /// Sparks from a hit.
    Sparks(Hit),
    /// The damage of a hit, rising.
    Number(Hit),
    /// A body lit white by a hit.
    Flash(Target),
    /// The ring of an explosion.
    Blast { source: Source, radius: f32 },
    /// An arc, from the effect's position to another.
    Lightning { source: Source, to: Vec2 },
    /// An enemy bursting.
    Death { kind: Id<Enemy>, radius: f32, facing: Vec2 },
    /// A shot stopped or turned.
    Block { direction: Vec2 },
    /// Cover or a shield flying apart.
    Rubble,
    /// A healer's ring.
    Mend { radius: f32 },
    /// A boss entering a phase.
    Roar { kind: Id<Enemy>, phase: u32 },
    /// A ring around the player or the ally, as a power comes on.
    Halo,
    /// A pickup winking out.
    Glint(PickupKind),
    /// A banner for an ability gained.
    Gained(Id<Ability>),
    /// A flash and a banner for a new map.
    NewMap(Id<Map>),
    /// The wake of a dash.
    Dash { direction: Vec2 },
    /// Health regained.
    Heal { amount: f32 },
    /// The screen's edges reddening.
    Hurt,
    /// A banner for a wave that arrived.
    WaveStarted { wave: u32 },
}

impl Cue {
    fn duration_secs(self) -> f32 {
        match self {
            Self::Muzzle { .. } | Self::Flash(_) => 0.08,
            Self::Lightning { .. } => 0.22,
            Self::Sparks(_) | Self::Dash { .. } => 0.3,
            Self::Blast { .. } | Self::Death { .. } | Self::Hurt => 0.45,
            Self::Number(_) | Self::Heal { .. } => 0.7,
            Self::Block { .. } | Self::Glint(_) => 0.2,
            Self::Rubble | Self::Mend { .. } | Self::Halo => 0.5,
            Self::WaveStarted { .. } => 1.5,
            Self::Roar { .. } => 2.5,
            Self::Gained(_) | Self::NewMap(_) => 3.5,
        }
    }
}

/// A cue, and when and where it began.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Effect {
    /// What it shows.
    pub cue: Cue,
    /// Where it began.
    pub position: Vec2,
    /// A number that differs between effects and is the same on every viewing, to scatter sparks.
    pub variation: u32,
    born: Tick,
}

/// The effects on screen. They follow from the last [`Feel::MEMORY_TICKS`] ticks' events alone,
/// so a seek shows what playing would have.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Feel {
    effects: Vec<Effect>,
    tick: Tick,
}

impl Feel {
    /// No effect lasts longer.
    pub const MEMORY_TICKS: Tick = TICKS_PER_SEC * 7 / 2 + 1;

    /// Takes in the step that led to `world`.
    pub fn observe(&mut self, world: &World) {
        self.tick = world.tick;
        self.effects.retain(|it| age_secs(it, world.tick, 0.0) < it.cue.duration_secs());
        // Effects play out behind the cards while the ticks stand still. They must not start over.
        if world.events.iter().any(|event| matches!(event, Event::CardTaken { .. })) {
            self.effects.clear();
        }
        for (number, event) in (0_u32..).zip(&world.events) {
            let variation = world.tick.wrapping_mul(97).wrapping_add(number);
            cue_event(event, world.player.position, |cue, position| {
                self.effects.push(Effect { cue, position, variation, born: world.tick });
            });
        }
        self.effects.drain(..self.effects.len().saturating_sub(MAX_EFFECTS));
    }

    /// Each effect with how far through it is, from 0 to 1. `tick_fraction` is how far the picture
    /// is from the previous tick to the observed one; it goes past 1 while the game is halted.
    pub fn effects(&self, tick_fraction: f32) -> impl Iterator<Item = (&Effect, f32)> {
        self.effects.iter().map(move |effect| {
            let age_secs = age_secs(effect, self.tick, tick_fraction);
            (effect, (age_secs / effect.cue.duration_secs()).min(1.0))
        })
    }
}

fn age_secs(effect: &Effect, tick: Tick, tick_fraction: f32) -> f32 {
    (tick.saturating_sub(effect.born) as f32 + tick_fraction) * TICK_SECS
}

fn cue_event(event: &Event, player: Vec2, mut cue: impl FnMut(Cue, Vec2)) {
    match *event {
        Event::Fired { source, position, direction } => {
            cue(Cue::Muzzle { source, direction }, position)
        }
        Event::Hit { hit, position } => {
            cue(Cue::Sparks(hit), position);
            cue(Cue::Number(hit), position);
            cue(Cue::Flash(hit.target), position);
            if hit.target == Target::Player {
                cue(Cue::Hurt, position);
            }
        }
        Event::Exploded { source, position, radius } => {
            cue(Cue::Blast { source, radius }, position)
        }
        Event::Jumped { source, from, to } => cue(Cue::Lightning { source, to }, from),
        Event::Blocked { position, direction } => cue(Cue::Block { direction }, position),
        Event::Shattered { position } | Event::AllyFell { position } => cue(Cue::Rubble, position),
        Event::Mended { position, radius } => cue(Cue::Mend { radius }, position),
        Event::EnemyDied { kind, body, facing, .. } => {
            cue(Cue::Death { kind, radius: body.radius, facing }, body.centre)
        }
        Event::BossPhase { kind, phase, position } => cue(Cue::Roar { kind, phase }, position),
        Event::Focused | Event::AbilityUsed { .. } => cue(Cue::Halo, player),
        Event::AllyRose { position } => cue(Cue::Halo, position),
        Event::AbilityGained { ability } => cue(Cue::Gained(ability), player),
        Event::Collected { kind, position } => cue(Cue::Glint(kind), position),
        Event::MapChanged { map } => cue(Cue::NewMap(map), player),
        Event::Dashed { position, direction } => cue(Cue::Dash { direction }, position),
        Event::Healed { position, amount } => cue(Cue::Heal { amount }, position),
        Event::WaveStarted { wave } => cue(Cue::WaveStarted { wave }, player),
        // These open or close a screen, which is drawn from the state.
        Event::WaveCleared { .. } | Event::CardTaken { .. } | Event::Ended { .. } => {}
    }
}
