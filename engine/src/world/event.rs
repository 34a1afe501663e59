//! What happened in a tick.

use super::{Card, Outcome};
use crate::combat::{DamageSource, EnemyId, Hit};
use crate::content::{Ability, Encounter, Enemy, Id, Map, PickupKind, ProcId, Special};
use crate::math::{Circle, Vec2};

/// Something that happened. The rules never read events: they are for pictures, words and
/// statistics.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "each variant's comment covers its fields")]
pub enum Event {
    /// A trigger was pulled, with the muzzle at `position`.
    Fired { source: DamageSource, position: Vec2, direction: Vec2 },
    /// A strike landed on a target at `position`.
    Hit { hit: Hit, position: Vec2 },
    /// An enemy at `position` evaded a strike.
    Missed { source: DamageSource, position: Vec2 },
    /// A beam shone along a line.
    Beamed { source: DamageSource, from: Vec2, to: Vec2, half_width: f32 },
    /// A turret was left standing.
    Deployed { source: DamageSource, position: Vec2 },
    /// A wall, a shield, a held shard or a parry stopped a shot, or an ability turned one.
    Blocked { position: Vec2, direction: Vec2 },
    /// Something went off.
    Exploded { source: DamageSource, position: Vec2, radius: f32 },
    /// A chain jumped between two targets.
    Jumped { source: DamageSource, from: Vec2, to: Vec2 },
    /// A piece of cover or a shield broke.
    Shattered { position: Vec2 },
    /// An enemy healed those around it.
    Mended { position: Vec2, radius: f32 },
    /// An enemy was removed.
    EnemyDied { id: EnemyId, kind: Id<Enemy>, body: Circle, facing: Vec2, is_elite: bool },
    /// A boss entered a phase, counted from 1. Phase 1 is its arrival.
    BossPhase { kind: Id<Enemy>, phase: u32, position: Vec2 },
    /// A part came to its boss.
    PartArrived { kind: Id<Enemy>, body: Circle },
    /// A part of a boss lost all health. One that only falls with its boss is not broken.
    PartBroken { kind: Id<Enemy>, body: Circle },
    /// A shot reached a boss that nothing can hurt now.
    Glanced { position: Vec2, direction: Vec2 },
    /// One of the player's procs fired. Of a stream of firings, five a second are reported.
    ProcFired { proc: ProcId, position: Vec2 },
    /// The player began a dash.
    Dashed { position: Vec2, direction: Vec2 },
    /// The player began to focus.
    Focused,
    /// The player fired a weapon's special.
    SpecialFired { special: Id<Special> },
    /// The player gained an ability.
    AbilityGained { ability: Id<Ability> },
    /// The player used an ability.
    AbilityUsed { ability: Id<Ability> },
    /// The player picked something up.
    Collected { kind: PickupKind, position: Vec2 },
    /// The player regained health.
    Healed { position: Vec2, amount: f32 },
    /// The ally joined, or got up again.
    AllyRose { position: Vec2 },
    /// The ally lost all health.
    AllyFell { position: Vec2 },
    /// A map took the place of the last.
    MapChanged { map: Id<Map> },
    /// An encounter began.
    EncounterBegan { encounter: Id<Encounter> },
    /// A wave or a lesson began.
    WaveStarted { wave: u32 },
    /// A wave or a lesson was finished.
    WaveCleared { wave: u32 },
    /// The player ran out of health in a lesson, which will begin again.
    LessonFailed { lesson: u32 },
    /// The player took a card.
    CardTaken { card: Card },
    /// The run is over.
    Ended { outcome: Outcome },
}
