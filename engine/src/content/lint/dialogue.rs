//! Scenes that are never played.

use super::linter::{Subject, Warnings};
use super::usage::Setting;
use super::waves::has_wave;
use crate::content::{Condition, Enemy, Id, Moment, Scene};

pub(super) fn silent_scene(_: &Subject, scene: &Scene, warnings: &mut Warnings) {
    // A scene may be there only to unlock lore.
    let is_idle = scene.unlocks.is_empty() || !scene.answers.is_empty();
    warnings.add_if(scene.lines.is_empty() && is_idle, "lines", "nothing is said; add a line");
}

pub(super) fn unreached_moment(subject: &Subject, scene: &Scene, warnings: &mut Warnings) {
    let content = subject.content;
    // A boss has a first phase even if it lists none.
    let has_phase = |setting: &Setting, enemy: Id<Enemy>, phase: u32| {
        let phases =
            content.enemies[enemy].boss.as_ref().map_or(0, |boss| boss.phases.len().max(1));
        phase as usize <= phases
            && subject.usage.is_used_by(setting.mode, content.enemies.key(enemy))
    };
    let comes = |setting: &Setting| match scene.when {
        Moment::WaveStart { wave } => has_wave(setting, wave),
        Moment::WaveClear { wave } => has_wave(setting, wave) && !setting.director.is_timed(),
        Moment::BossPhase { boss, phase } => has_phase(setting, boss, phase),
        Moment::BossDeath { boss } => has_phase(setting, boss, 1),
        Moment::AllyDown => setting.book.ally.is_some(),
        Moment::Won => setting.director.has_end(),
        Moment::Start | Moment::LowHealth | Moment::Transformer | Moment::Died => true,
    };
    let cause = "this moment never comes in a mode that has the scene; choose another";
    warnings.add_if(subject.never(comes), "when", cause);
}

pub(super) fn unmet_conditions(subject: &Subject, scene: &Scene, warnings: &mut Warnings) {
    let scenes = &subject.content.dialogue;
    let offers = |scene: &Scene, choice: &str| scene.answers.iter().any(|row| row.choice == choice);
    for (index, condition) in scene.conditions.iter().enumerate() {
        let is_contradicted = |id| {
            let mut earlier = scene.conditions[..index].iter();
            earlier.any(|other| matches!(*other, Condition::Character { is } if is != id))
        };
        let (is_unmet, cause) = match *condition {
            Condition::Character { is } if is_contradicted(is) => {
                (true, "the player cannot be two characters; make two scenes")
            }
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
            Condition::Chose { ref choice } => (
                subject.never(|setting| {
                    setting.mode.dialogue.iter().any(|&id| offers(&scenes[id], choice))
                }),
                "no scene of its modes has an answer with this `choice`; check the spelling",
            ),
            Condition::ChoseBefore { ref choice } => (
                !scenes.iter().any(|(_, other)| offers(other, choice)),
                "no scene has an answer with this `choice`; check the spelling",
            ),
            Condition::EarlierRuns { .. } => continue,
        };
        warnings.add_if(is_unmet, format_args!("conditions.{index}"), cause);
    }
}

/// Of the scenes with equally many conditions that fit a moment, the first is played.
pub(super) fn outranked_scene(subject: &Subject, scene: &Scene, warnings: &mut Warnings) {
    let scenes = &subject.content.dialogue;
    let is_alike = |other: &Scene| {
        other.when == scene.when
            && other.conditions.len() == scene.conditions.len()
            && other.conditions.iter().all(|condition| scene.conditions.contains(condition))
    };
    let rival_in = |setting: &Setting| {
        let first = setting.mode.dialogue.iter().find(|&&id| is_alike(&scenes[id]))?;
        Some(scenes.key(*first)).filter(|&key| key != subject.key)
    };
    let rivals: Option<Vec<_>> = subject.settings.iter().map(rival_in).collect();
    if let Some([rival, ..]) = rivals.as_deref() {
        let cause = format_args!(
            "`{}` has the same moment and conditions, and is always played instead; add a \
             condition",
            rival.id
        );
        warnings.add("conditions", cause);
    }
}
