//! What each event looks like, and for how long.

use crate::combat::{DamageSource, Hit, Target};
use crate::content::{Ability, Content, Encounter, Enemy, FeelRules, Holder, Id, Map, Weapon};
use crate::math::{Circle, Vec2};
use crate::world::{Card, Event, Outcome, PickupKind, World};

/// Steady damage shows its sparks only once in this many ticks.
const STEADY_CUE_TICKS: u32 = 12;

/// What an effect shows.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "each variant's comment covers its fields")]
pub enum Cue {
    /// A flash at a muzzle.
    Muzzle { source: DamageSource, direction: Vec2 },
    /// Sparks from a hit.
    Sparks(Hit),
    /// A damage number, rising from its target.
    Number { amount: f32, tone: NumberStyle },
    /// The word for a strike that was evaded.
    Miss,
    /// A beam, from the effect's position to another.
    Beam { source: DamageSource, to: Vec2, half_width: f32 },
    /// A turret unfolding.
    Deploy { source: DamageSource },
    /// A weapon coming to hand, or gaining a level.
    Armed(Id<Weapon>),
    /// A body lit white by a hit.
    Flash(Target),
    /// The ring of an explosion.
    Blast { source: DamageSource, radius: f32 },
    /// An arc, from the effect's position to another.
    Lightning { source: DamageSource, to: Vec2 },
    /// An enemy bursting.
    Death { kind: Id<Enemy>, radius: f32, facing: Vec2, is_elite: bool },
    /// The stain that a dead enemy leaves on the floor.
    Splatter { kind: Id<Enemy>, radius: f32 },
    /// A boss going up in light, in slow motion.
    BossFall { kind: Id<Enemy>, radius: f32, facing: Vec2 },
    /// A shot stopped or turned.
    Block { direction: Vec2 },
    /// Cover or a shield flying apart.
    Rubble,
    /// A healer's ring.
    Mend { radius: f32 },
    /// A boss entering a phase.
    Roar { kind: Id<Enemy>, phase: u32 },
    /// A part locking on to its boss.
    PartArrival { kind: Id<Enemy>, radius: f32 },
    /// A part breaking off its boss.
    PartBreak { kind: Id<Enemy>, radius: f32 },
    /// A shot doing nothing to a guarded boss.
    Glance { direction: Vec2 },
    /// The mark of a card, or of another row that holds procs, where one of them fired.
    Proc(Holder),
    /// A ring around the player or the ally, as a power comes on.
    Halo,
    /// Time slowing.
    Focus,
    /// A pickup winking out.
    Glint(PickupKind),
    /// A banner for an ability gained.
    Gained(Id<Ability>),
    /// A flash and a banner for a new map.
    NewMap(Id<Map>),
    /// A banner for an encounter.
    Encounter(Id<Encounter>),
    /// The wake of a dash.
    Dash { direction: Vec2 },
    /// Health regained.
    Heal { amount: f32 },
    /// The screen's edges reddening.
    Hurt,
    /// A banner for a wave that arrived.
    WaveStarted { wave: u32 },
    /// A ring across the floor for a wave that was cleared.
    WaveCleared,
    /// A banner for a lesson that begins again.
    Retry,
    /// A card sinking into the ship.
    CardTaken,
    /// The ship bursting, or its triumph.
    Ended(Outcome),
}

/// What a damage number stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberStyle {
    /// An ordinary hit on an enemy.
    Plain,
    /// A heavy hit, or the hit of a reaction.
    Gold,
    /// A critical hit.
    Critical,
    /// Damage to the player.
    Hurt,
}

impl Cue {
    /// Whether a horde makes so many cues of this kind that some can be dropped.
    pub(super) fn is_minor(self) -> bool {
        match self {
            Self::Blast { source, .. } => source != DamageSource::Detonation,
            Self::Muzzle { .. }
            | Self::Sparks(_)
            | Self::Number { .. }
            | Self::Miss
            | Self::Flash(_)
            | Self::Lightning { .. }
            | Self::Death { .. }
            | Self::Splatter { .. }
            | Self::Block { .. }
            | Self::Glance { .. }
            | Self::Glint(_)
            | Self::Rubble
            | Self::Mend { .. }
            | Self::Heal { .. }
            | Self::Deploy { .. } => true,
            Self::Beam { .. }
            | Self::Armed(_)
            | Self::BossFall { .. }
            | Self::Roar { .. }
            | Self::PartArrival { .. }
            | Self::PartBreak { .. }
            | Self::Proc(_)
            | Self::Halo
            | Self::Focus
            | Self::Gained(_)
            | Self::NewMap(_)
            | Self::Encounter(_)
            | Self::Dash { .. }
            | Self::Hurt
            | Self::WaveStarted { .. }
            | Self::WaveCleared
            | Self::Retry
            | Self::CardTaken
            | Self::Ended(_) => false,
        }
    }

    pub(super) fn duration_secs(self, figures: &FeelRules) -> f32 {
        match self {
            Self::Death { .. } => figures.death_secs as f32,
            Self::Blast { .. } => figures.shockwave_secs as f32,
            Self::Splatter { .. } => 3.0,
            Self::BossFall { .. } => 2.0,
            Self::WaveCleared | Self::Ended(_) => 1.2,
            Self::Muzzle { .. } => 0.16,
            Self::Flash(_) => 0.08,
            Self::Lightning { .. } => 0.22,
            Self::Sparks(_) | Self::Dash { .. } => 0.3,
            Self::Hurt | Self::Focus | Self::CardTaken => 0.45,
            Self::Beam { .. } => 0.1,
            Self::Number { .. } | Self::Miss | Self::Heal { .. } | Self::Armed(_) => 0.7,
            Self::Block { .. } | Self::Glint(_) => 0.2,
            Self::Deploy { .. } | Self::Rubble | Self::Mend { .. } | Self::Halo => 0.5,
            Self::Glance { .. } | Self::Proc(_) => 0.25,
            Self::PartArrival { .. } | Self::PartBreak { .. } => 0.6,
            Self::WaveStarted { .. } => 1.5,
            Self::Roar { .. } | Self::Retry => 2.5,
            Self::Gained(_) | Self::NewMap(_) | Self::Encounter(_) => 3.5,
        }
    }
}

/// Reports each cue that an event calls for, with its position.
pub(super) fn cue_event(
    event: &Event,
    world: &World,
    content: &Content,
    mut cue: impl FnMut(Cue, Vec2),
) {
    let player = world.player.position;
    match *event {
        Event::Fired { source, position, direction } => {
            cue(Cue::Muzzle { source, direction }, position)
        }
        Event::Hit { hit, .. }
            if hit.is_steady() && !world.tick.is_multiple_of(STEADY_CUE_TICKS) => {}
        Event::Hit { hit, position } => {
            cue(Cue::Sparks(hit), position);

            cue(Cue::Flash(hit.target), position);
            if hit.target == Target::Player {
                cue(Cue::Hurt, position);
            }
        }
        Event::Exploded { source, position, radius } => {
            cue(Cue::Blast { source, radius }, position)
        }
        Event::Missed { position, .. } => cue(Cue::Miss, position),
        Event::Beamed { source, from, to, half_width } => {
            cue(Cue::Beam { source, to, half_width }, from)
        }
        Event::Deployed { source, position } => cue(Cue::Deploy { source }, position),
        Event::CardTaken { card: Card::Weapon(weapon) } => cue(Cue::Armed(weapon), player),
        Event::Jumped { source, from, to } => cue(Cue::Lightning { source, to }, from),
        Event::Blocked { position, direction } => cue(Cue::Block { direction }, position),
        Event::Shattered { position } | Event::AllyFell { position } => cue(Cue::Rubble, position),
        Event::Mended { position, radius } => cue(Cue::Mend { radius }, position),
        Event::EnemyDied { kind, body: Circle { centre, radius }, facing, is_elite, .. } => {
            if content.enemies[kind].boss.is_some() {
                cue(Cue::BossFall { kind, radius, facing }, centre);
            }
            cue(Cue::Death { kind, radius, facing, is_elite }, centre);
            cue(Cue::Splatter { kind, radius }, centre);
        }
        Event::BossPhase { kind, phase, position } => cue(Cue::Roar { kind, phase }, position),
        Event::PartArrived { kind, body: Circle { centre, radius } } => {
            cue(Cue::PartArrival { kind, radius }, centre)
        }
        Event::PartBroken { kind, body: Circle { centre, radius } } => {
            cue(Cue::PartBreak { kind, radius }, centre)
        }
        Event::Glanced { position, direction } => cue(Cue::Glance { direction }, position),
        Event::ProcFired { proc, position } => cue(Cue::Proc(proc.holder()), position),
        Event::Focused => cue(Cue::Focus, player),
        Event::AbilityUsed { .. } | Event::SpecialFired { .. } => cue(Cue::Halo, player),
        Event::AllyRose { position } => cue(Cue::Halo, position),
        Event::AbilityGained { ability } => cue(Cue::Gained(ability), player),
        Event::Collected { kind, position } => cue(Cue::Glint(kind), position),
        Event::MapChanged { map } => cue(Cue::NewMap(map), player),
        Event::EncounterBegan { encounter } => cue(Cue::Encounter(encounter), player),
        Event::Dashed { position, direction } => cue(Cue::Dash { direction }, position),
        Event::Healed { position, amount } => cue(Cue::Heal { amount }, position),
        Event::WaveStarted { wave } => cue(Cue::WaveStarted { wave }, player),
        Event::WaveCleared { .. } => cue(Cue::WaveCleared, player),
        Event::LessonFailed { .. } => {
            cue(Cue::Retry, player);
            cue(Cue::Halo, player);
        }
        Event::CardTaken { card: Card::Upgrade(_) | Card::Route(_) } => cue(Cue::CardTaken, player),
        Event::Ended { outcome } => cue(Cue::Ended(outcome), player),
    }
}
