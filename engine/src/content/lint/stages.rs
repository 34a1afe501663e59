//! Stages, routes and encounters that never come to pass.

use super::linter::{Subject, Warnings};
use super::usage::Setting;
use crate::content::{Approach, Director, Encounter, Stage};
use crate::math::Vec2;

pub(super) fn empty_legs(_: &Subject, director: &Director, warnings: &mut Warnings) {
    for (index, leg) in director.route().unwrap_or_default().iter().enumerate() {
        warnings.add_if(
            leg.stages.is_empty(),
            format_args!("route.{index}.stages"),
            "the leg leads nowhere; name a stage",
        );
    }
}

pub(super) fn idle_stage(subject: &Subject, stage: &Stage, warnings: &mut Warnings) {
    let Ok(id) = subject.content.find::<Stage>(&subject.key.folder, &subject.key.id) else {
        return;
    };
    // A stage that no route has is warned of as unused.
    if subject.never(|setting| setting.director.has_stage(id)) {
        return;
    }
    for (index, entry) in stage.encounters.iter().enumerate() {
        let is_played = |setting: &Setting| {
            setting.director.plays_stage_in(id, entry.wave, setting.mode.wave_stride)
        };
        let cause =
            "no run is in this stage then, so the encounter never comes; choose a wave of its leg";
        warnings.add_if(subject.never(is_played), format_args!("encounters.{index}.wave"), cause);
    }
    let cause = "only a director of waves buys these; use `bands`";
    warnings.add_if(
        !stage.spawns.is_empty() && subject.never(|setting| !setting.director.is_timed()),
        "spawns",
        cause,
    );
    let cause = "only an onslaught has bands; use `spawns`";
    warnings.add_if(
        !stage.bands.is_empty() && subject.never(|setting| setting.director.is_timed()),
        "bands",
        cause,
    );
}

pub(super) fn idle_groups(subject: &Subject, encounter: &Encounter, warnings: &mut Warnings) {
    warnings.add_if(encounter.groups.is_empty(), "groups", "nobody comes; add a group");
    let content = subject.content;
    let has_elites = |setting: &Setting| {
        let mut stages = setting.director.stages();
        setting.director.arrivals().elites.is_some()
            || stages.any(|id| content.stages[id].elites.is_some())
    };
    for (index, group) in encounter.groups.iter().enumerate() {
        let cause = "it is indestructible, so the run can never get past it; send another enemy";
        let is_eternal = content.enemies[group.enemy].indestructible
            && subject.never(|setting| setting.director.is_timed());
        warnings.add_if(is_eternal, format_args!("groups.{index}.enemy"), cause);
        let cause = "neither the director nor any stage has `elites`; give one those";
        warnings.add_if(
            group.are_elites && subject.never(has_elites),
            format_args!("groups.{index}.are_elites"),
            cause,
        );
        if let Approach::Point { x, y } = group.from {
            let is_outside = subject.never(|setting| Vec2::new(x, y).cmple(setting.arena).all());
            warnings.add_if(
                is_outside,
                format_args!("groups.{index}.from"),
                "the point is outside the arena; move it in",
            );
        }
    }
}
