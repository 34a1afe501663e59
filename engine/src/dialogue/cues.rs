//! Which scene a step of a run calls for.

use super::{DialogueMemory, RunDialogue};
use crate::combat::Target;
use crate::content::{Condition, Id, Moment, Scene};
use crate::sim::Sim;
use crate::world::{Card, Event, Outcome};

/// The moments in the step that led to `sim`'s tick.
pub(super) fn moments(sim: &Sim) -> impl Iterator<Item = Moment> {
    let (world, content) = (sim.world(), sim.content());
    let health = world.player.health;
    let is_low = !health.is_dead() && health.current() <= health.max() / 3.0;
    let of_events = world.events.iter().filter_map(move |event| match *event {
        Event::WaveStarted { wave } => Some(Moment::WaveStart { wave }),
        Event::WaveCleared { wave } => Some(Moment::WaveClear { wave }),
        Event::BossPhase { kind, phase, .. } => Some(Moment::BossPhase { boss: kind, phase }),
        Event::EnemyDied { kind, .. } => {
            content.enemies[kind].boss.as_ref().map(|_| Moment::BossDeath { boss: kind })
        }
        Event::Hit { hit, .. } => {
            (hit.target == Target::Player && is_low).then_some(Moment::LowHealth)
        }
        Event::AllyFell { .. } => Some(Moment::AllyDown),
        Event::CardTaken { card: Card::Upgrade(upgrade) } => content.upgrades[upgrade]
            .effects
            .iter()
            .any(|effect| effect.stat.is_transformer())
            .then_some(Moment::Transformer),
        Event::Ended { outcome } => Some(ending(outcome)),
        Event::LessonFailed { .. } => Some(Moment::Died),
        _ => None,
    });
    (world.tick == 1).then_some(Moment::Start).into_iter().chain(of_events)
}

/// The moment at which a run ends this way.
pub(super) fn ending(outcome: Outcome) -> Moment {
    match outcome {
        Outcome::Won => Moment::Won,
        Outcome::Died => Moment::Died,
    }
}

/// The fitting scene with the most conditions, or the first of those. A moment that comes again
/// in a run, such as low health, is not spoken of again.
pub(super) fn best_scene(
    sim: &Sim,
    moment: Moment,
    memory: &DialogueMemory,
    told: &RunDialogue,
) -> Option<Id<Scene>> {
    let (scenes, player) = (&sim.content().dialogue, &sim.world().player);
    let for_moment =
        || sim.rules().mode.dialogue.iter().copied().filter(move |&id| scenes[id].when == moment);
    if for_moment().any(|id| told.scenes.contains(&scenes.key(id).reference())) {
        return None;
    }
    let holds = |condition: &Condition| match condition {
        Condition::Character { is } => player.loadout.character == Some(*is),
        Condition::Weapon { is } => player.weapons.iter().any(|slot| slot.weapon == *is),
        Condition::EarlierRuns { at_least } => memory.runs >= *at_least,
        Condition::Chose { choice } => told.choices.contains(choice),
        Condition::ChoseBefore { choice } => memory.choices.contains(choice),
    };
    let fitting = for_moment().filter(|&id| scenes[id].conditions.iter().all(holds));
    fitting.rev().max_by_key(|&id| scenes[id].conditions.len())
}
