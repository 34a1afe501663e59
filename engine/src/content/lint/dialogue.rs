//! Scenes that are never played, or not as they are written.

use std::collections::BTreeSet;

use super::linter::{Subject, Warnings};
use super::usage::Setting;
use super::waves::has_wave;
use crate::content::problem::suggestion;
use crate::content::{Condition, Content, Enemy, Id, Line, Loadout, Map, Moment, Scene, SceneRank};
use crate::math::{Circle, Vec2};

pub(super) fn silent_scene(_: &Subject, scene: &Scene, warnings: &mut Warnings) {
    // A scene may be there only to unlock lore.
    let is_idle = scene.unlocks.is_empty() || !scene.answers.is_empty();
    warnings.add_if(scene.lines.is_empty() && is_idle, "lines", "nothing is said; add a line");
}

pub(super) fn unreached_moment(subject: &Subject, scene: &Scene, warnings: &mut Warnings) {
    let content = subject.content;
    let uses = |setting: &Setting, key| subject.usage.is_used_by(setting.mode, key);
    // A boss has a first phase even if it lists none.
    let has_phase = |setting: &Setting, enemy: Id<Enemy>, phase: u32| {
        let phases =
            content.enemies[enemy].boss.as_ref().map_or(0, |boss| boss.phases.len().max(1));
        phase as usize <= phases && uses(setting, content.enemies.key(enemy))
    };
    let has_map = |setting: &Setting, map: Id<Map>| uses(setting, content.maps.key(map));
    let legs = |setting: &Setting<'_>| {
        Vec::from_iter(setting.director.route().into_iter().flatten().map(|leg| leg.stages.len()))
    };
    let comes = |setting: &Setting| match scene.when {
        Moment::WaveStart { wave } => has_wave(setting, wave),
        Moment::WaveClear { wave } => has_wave(setting, wave) && !setting.director.is_timed(),
        Moment::BossPhase { boss, phase } => has_phase(setting, boss, phase),
        Moment::BossDeath { boss } => has_phase(setting, boss, 1),
        Moment::AllyDown => setting.book.ally.is_some(),
        Moment::Won => setting.director.has_end(),
        Moment::Encounter { encounter } => uses(setting, content.encounters.key(encounter)),
        Moment::Page { map, .. } => has_map(setting, map),
        Moment::Fork => legs(setting).iter().any(|&stages| stages > 1),
        Moment::Chest => setting.book.chests.is_some(),
        Moment::Start
        | Moment::LowHealth
        | Moment::Transformer
        | Moment::Died
        | Moment::Lull
        | Moment::Arrival
        | Moment::Cards
        | Moment::Elite
        | Moment::Debrief
        | Moment::Desk => true,
    };
    let cause = "this moment never comes in a mode that has the scene; choose another";
    warnings.add_if(subject.never(comes), "when", cause);
}

pub(super) fn buried_page(subject: &Subject, scene: &Scene, warnings: &mut Warnings) {
    let Moment::Page { map, x, y } = scene.when else { return };
    let spot = Circle { centre: Vec2::new(x, y), radius: 1.0 };
    let mut solids = subject.content.maps[map].lasting_solids();
    let is_buried = solids.any(|(_, rect)| rect.overlaps(spot))
        || subject.never(|setting| spot.centre.cmple(setting.arena).all());
    warnings.add_if(is_buried, "when", "the page is in a solid or outside the arena; move it");
}

pub(super) fn unmet_conditions(subject: &Subject, scene: &Scene, warnings: &mut Warnings) {
    for (index, condition) in scene.conditions.iter().enumerate() {
        let mut earlier = scene.conditions[..index].iter();
        let cause = (earlier.find_map(|other| clash(condition, other)))
            .or_else(|| why_never(subject, scene, condition));
        if let Some(cause) = cause {
            warnings.add(format_args!("conditions.{index}"), cause);
        }
    }
}

/// Why two conditions cannot both hold, if they cannot.
fn clash(one: &Condition, other: &Condition) -> Option<&'static str> {
    use Condition::*;
    match (one, other) {
        _ if one == other => None,
        (Character { .. }, Character { .. }) => {
            Some("the player cannot be two characters; make two scenes")
        }
        (Place { .. }, Place { .. }) => Some("a run cannot be in two places; make two scenes"),
        (KilledBy { .. }, KilledBy { .. })
        | (LastWon, LastLost | KilledBy { .. })
        | (LastLost | KilledBy { .. }, LastWon) => {
            Some("a run cannot have ended in two ways; make two scenes")
        }
        _ => None,
    }
}

/// Why a condition holds in none of a scene's modes, if it does not.
fn why_never(subject: &Subject, scene: &Scene, condition: &Condition) -> Option<&'static str> {
    let content = subject.content;
    let (is_unmet, cause) = match *condition {
        Condition::Character { is } => (
            subject.never(|setting| setting.mode.characters.contains(&is)),
            "no mode has both the scene and this character; add it to the mode's `characters`",
        ),
        Condition::Weapon { is } => (
            subject.never(|&Setting { mode, .. }| {
                mode.weapons.contains(&is) || mode.baseline_weapon == is
            }),
            "no mode has both the scene and this weapon; add it to the mode's `weapons`",
        ),
        Condition::Holds { card } => (
            subject.never(|setting| {
                subject.usage.is_used_by(setting.mode, content.upgrades.key(card))
            }),
            "no mode has both the scene and this card; add it to the mode's `upgrades`",
        ),
        Condition::Heard { scene } if is_awaited_by(subject, scene) => {
            (true, "the scene that it waits for waits for it in turn; break the ring")
        }
        Condition::Heard { scene } => (
            content.modes_with_scene(scene).next().is_none(),
            "no mode has this scene, so it is never heard; name it under a mode's `dialogue`",
        ),
        Condition::Wins { mode, .. } => (
            !content.directors[content.modes[mode].director].has_end(),
            "this mode cannot be won; choose another",
        ),
        Condition::Place { stage } => (
            subject.never(|&Setting { director, .. }| {
                director.has_stage(stage) && director.has_moment_in(content, scene.when, stage)
            }),
            "no run is in this stage at the scene's moment; choose another",
        ),
        Condition::Reached { wave } => (
            wave_of(scene.when).is_some_and(|own| own < wave)
                || subject.never(|setting| has_wave(setting, wave)),
            "no run has come this far by the scene's moment; lower it",
        ),
        Condition::Ladder { step } => (
            subject.never(|&Setting { mode, .. }| {
                matches!(mode.loadout, Loadout::Chosen) && step as usize <= mode.ladder.len()
            }),
            "no mode that has the scene has this step; lower it",
        ),
        Condition::EarlierRuns { .. }
        | Condition::Chose { .. }
        | Condition::ChoseBefore { .. }
        | Condition::Feat { .. }
        | Condition::Tagged { .. }
        | Condition::LastWon
        | Condition::LastLost
        | Condition::KilledBy { .. } => return None,
    };
    is_unmet.then_some(cause)
}

/// Whether `later` is the scene that is being checked, or waits for it.
fn is_awaited_by(subject: &Subject, later: Id<Scene>) -> bool {
    let mut chain = subject.content.scenes_up_to(later);
    chain.any(|id| subject.content.dialogue.key(id) == subject.key)
}

pub(super) fn unknown_choices(subject: &Subject, scene: &Scene, warnings: &mut Warnings) {
    let scenes = &subject.content.dialogue;
    for (field, conditions) in [("conditions", &scene.conditions), ("unless", &scene.unless)] {
        for (index, condition) in conditions.iter().enumerate() {
            let (choice, asking): (_, Vec<_>) = match condition {
                Condition::Chose { choice } => {
                    let own = subject.settings.iter().flat_map(|setting| &setting.mode.dialogue);
                    (choice, own.map(|&id| &scenes[id]).collect())
                }
                Condition::ChoseBefore { choice } => {
                    (choice, scenes.iter().map(|(_, row)| row).collect())
                }
                _ => continue,
            };
            let known = BTreeSet::from_iter(
                asking.iter().flat_map(|row| &row.answers).map(|row| &row.choice),
            );
            if !known.contains(choice) {
                let hint = suggestion(choice, known.into_iter());
                let cause = format_args!(
                    "no answer that can come before it is `{choice}`; check the spelling{hint}"
                );
                warnings.add(format_args!("{field}.{index}"), cause);
            }
        }
    }
}

pub(super) fn unknown_controls(_: &Subject, scene: &Scene, warnings: &mut Warnings) {
    for (index, line) in scene.lines.iter().enumerate() {
        let marks = line.text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0));
        for mark in marks.filter(|mark| !Line::CONTROLS.contains(mark)) {
            let hint = suggestion(mark, Line::CONTROLS.into_iter());
            let cause = format_args!(
                "`{mark}` is no control, and is shown in its braces; check the spelling{hint}"
            );
            warnings.add(format_args!("lines.{index}.text"), cause);
        }
    }
}

/// The wave that a run is in at a moment, if that is always the same.
fn wave_of(moment: Moment) -> Option<u32> {
    match moment {
        Moment::WaveStart { wave } | Moment::WaveClear { wave } => Some(wave),
        _ => None,
    }
}

pub(super) fn certain_exceptions(subject: &Subject, scene: &Scene, warnings: &mut Warnings) {
    for (index, exception) in scene.unless.iter().enumerate() {
        let is_implied_by = |condition: &Condition| match (condition, exception) {
            (&Condition::Heard { scene }, Condition::Heard { scene: earlier }) => {
                subject.content.scenes_up_to(scene).any(|id| id == *earlier)
            }
            (Condition::Reached { wave }, Condition::Reached { wave: bound }) => wave >= bound,
            _ => condition == exception,
        };
        let cause = "this is true whenever the `conditions` are, so it never plays; remove it";
        let is_certain = scene.conditions.iter().any(is_implied_by);
        warnings.add_if(is_certain, format_args!("unless.{index}"), cause);
    }
}

/// A `Usual` scene is never spent, so one that fits whenever another does, and goes first, always will.
pub(super) fn outranked_scene(subject: &Subject, scene: &Scene, warnings: &mut Warnings) {
    if scene.rank.plays_once() || scene.when.recurs() {
        return;
    }
    let scenes = &subject.content.dialogue;
    let goes_first = |other: &Scene| {
        other.when == scene.when
            && other.rank == SceneRank::Usual
            && (scene.rank == SceneRank::Filler || other.conditions.len() == scene.conditions.len())
            && other.conditions.iter().all(|condition| scene.conditions.contains(condition))
            && other.unless.iter().all(|exception| scene.unless.contains(exception))
    };
    let rival_in = |setting: &Setting| {
        let first = setting.mode.dialogue.iter().find(|&&id| goes_first(&scenes[id]))?;
        Some(scenes.key(*first)).filter(|&key| key != subject.key)
    };
    let rivals: Option<Vec<_>> = subject.settings.iter().map(rival_in).collect();
    if let Some([rival, ..]) = rivals.as_deref() {
        let cause = format_args!(
            "`{}` has the same moment, fits whenever this does, and is always played instead; add \
             a condition",
            rival.id
        );
        warnings.add("conditions", cause);
    }
}

pub(super) fn lucky_plot(subject: &Subject, scene: &Scene, warnings: &mut Warnings) {
    if scene.rank != SceneRank::Plot {
        return;
    }
    let content = subject.content;
    let cause = "the story needs this scene, and a player cannot bring this about at will; change \
                 it, or lower the `rank`";
    let is_chance = matches!(
        scene.when,
        Moment::LowHealth | Moment::AllyDown | Moment::Transformer | Moment::Elite | Moment::Chest
    );
    warnings.add_if(is_chance, "when", cause);
    for (index, condition) in scene.conditions.iter().enumerate() {
        warnings.add_if(is_lucky(content, condition), format_args!("conditions.{index}"), cause);
    }
}

fn is_lucky(content: &Content, condition: &Condition) -> bool {
    match *condition {
        Condition::Holds { .. } | Condition::Tagged { .. } | Condition::KilledBy { .. } => true,
        // Only plot is sure of its turn.
        Condition::Heard { scene } => content.dialogue[scene].rank != SceneRank::Plot,
        _ => false,
    }
}

pub(super) fn idle_staging(_: &Subject, scene: &Scene, warnings: &mut Warnings) {
    let is_in_fight = matches!(
        scene.when,
        Moment::WaveStart { .. }
            | Moment::BossPhase { .. }
            | Moment::LowHealth
            | Moment::AllyDown
            | Moment::Elite
    );
    let cause = "nothing stops a fight, so these lines only float by; choose a quiet moment";
    warnings.add_if(is_in_fight && scene.staging.is_some(), "staging", cause);
    if scene.staging.is_none() {
        let cause = "only a staged scene has this; give the scene a `staging`";
        warnings.add_if(!scene.credits.is_empty(), "credits", cause);
        for (index, line) in scene.lines.iter().enumerate() {
            warnings.add_if(line.camera.is_some(), format_args!("lines.{index}.camera"), cause);
        }
    }
}
