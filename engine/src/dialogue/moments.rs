//! The moments that a step of a run brings.

use crate::combat::Target;
use crate::content::{Moment, PickupKind};
use crate::sim::Sim;
use crate::world::{Card, Event, Newcomers, Outcome};

/// The moments in the step that led to `sim`'s tick, but for a lull and the finding of a page.
pub(super) fn of_step(sim: &Sim, newcomers: &mut Newcomers) -> Vec<Moment> {
    let world = sim.world();
    let traits = &world.enemies.traits[newcomers.among(&world.enemies)];
    let offer = world.progress.offer.first().map(|card| match card {
        Card::Route(_) => Moment::Fork,
        Card::Upgrade(_) | Card::Weapon(_) => Moment::Cards,
    });
    let of_events = world.events.iter().filter_map(|event| of_event(event, sim));
    let elite = traits.iter().any(|traits| traits.is_elite).then_some(Moment::Elite);
    let start = (world.tick == 1).then_some(Moment::Start);
    start.into_iter().chain(of_events).chain(elite).chain(offer).collect()
}

fn of_event(event: &Event, sim: &Sim) -> Option<Moment> {
    let (content, health) = (sim.content(), sim.world().player.health);
    match *event {
        Event::WaveStarted { wave } => Some(Moment::WaveStart { wave }),
        Event::WaveCleared { wave } => Some(Moment::WaveClear { wave }),
        Event::BossPhase { kind, phase, .. } => Some(Moment::BossPhase { boss: kind, phase }),
        Event::EnemyDied { kind, .. } => {
            content.enemies[kind].boss.as_ref().map(|_| Moment::BossDeath { boss: kind })
        }
        Event::Hit { hit, .. } if hit.target == Target::Player => (!health.is_dead()
            && health.current() <= health.max() / 3.0)
            .then_some(Moment::LowHealth),
        Event::AllyFell { .. } => Some(Moment::AllyDown),
        Event::CardTaken { card: Card::Upgrade(upgrade) } => {
            let mut effects = content.upgrades[upgrade].effects.iter();
            effects.any(|effect| effect.stat.is_transformer()).then_some(Moment::Transformer)
        }
        Event::MapChanged { .. } => Some(Moment::Arrival),
        Event::EncounterBegan { encounter } => Some(Moment::Encounter { encounter }),
        Event::Collected { kind: PickupKind::Chest, .. } => Some(Moment::Chest),
        Event::Ended { outcome } => Some(ending(outcome)),
        Event::LessonFailed { .. } => Some(Moment::Died),
        _ => None,
    }
}

/// Whether the step ended a wave of a run that goes on, or began a minute.
pub(super) fn is_break(sim: &Sim) -> bool {
    let brings_break = |event: &Event| match event {
        Event::WaveCleared { .. } => true,
        Event::WaveStarted { .. } => sim.rules().director().is_timed(),
        _ => false,
    };
    !sim.is_over() && sim.world().events.iter().any(brings_break)
}

/// The moment at which a run ends this way.
pub(super) fn ending(outcome: Outcome) -> Moment {
    match outcome {
        Outcome::Won => Moment::Won,
        Outcome::Died => Moment::Died,
    }
}
