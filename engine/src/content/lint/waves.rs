//! Waves that are empty, never come or never end.

use super::linter::{Subject, Warnings};
use super::usage::Setting;
use crate::content::{Director, Effect, Enemy, Id, Stat, Stats, Waves};

/// Whether a wave or a lesson of this number begins in a setting. An onslaught counts its minutes
/// as waves.
pub(super) fn has_wave(setting: &Setting, wave: u32) -> bool {
    match setting.director {
        Director::Waves(waves) => is_played(waves, setting, wave),
        _ => wave <= last_wave(setting),
    }
}

/// The number of the last wave or lesson of a setting, or 0 if it has none.
pub(super) fn last_wave(setting: &Setting) -> u32 {
    match setting.director {
        Director::Waves(waves) => last_played(waves, setting),
        // An encore goes on counting minutes until the player falls.
        director if director.is_timed() && !director.has_end() => u32::MAX,
        director => director.length().ceil() as u32,
    }
}

fn last_played(waves: &Waves, setting: &Setting) -> u32 {
    let stride = setting.mode.wave_stride;
    (waves.count / stride).max(1) * stride
}

fn is_played(waves: &Waves, setting: &Setting, wave: u32) -> bool {
    wave.is_multiple_of(setting.mode.wave_stride) && wave <= last_played(waves, setting)
}

/// The waves that are played in a setting and buy their enemies, each with its budget. `factor` is
/// the player's [`Stat::WaveBudget`].
fn budgets(waves: &Waves, setting: &Setting, factor: f32) -> impl Iterator<Item = (u32, u32)> {
    let played = (1..=last_played(waves, setting)).filter(|&wave| is_played(waves, setting, wave));
    let buying = played.filter(|&wave| waves.bosses.iter().all(|boss| boss.wave != wave));
    buying.map(move |wave| (wave, waves.budget(wave, factor)))
}

fn plain_budget_factor(setting: &Setting) -> f32 {
    let operations = setting.mode.effects.iter().map(Effect::operation);
    Stats::base(setting.book).with(setting.book, operations)[Stat::WaveBudget]
}

pub(super) fn empty_waves(subject: &Subject, director: &Director, warnings: &mut Warnings) {
    let Director::Waves(waves) = director else { return };
    let is_empty = |&(wave, budget): &(u32, u32)| {
        let stages = || {
            director
                .leg_at(wave)
                .into_iter()
                .flat_map(|leg| &leg.stages)
                .map(|&id| &subject.content.stages[id])
        };
        let mut spawns = waves.spawns.iter().chain(stages().flat_map(|stage| &stage.spawns));
        !spawns.any(|spawn| spawn.from_wave <= wave && spawn.cost <= budget)
            && !stages().flat_map(|stage| &stage.encounters).any(|entry| entry.wave == wave)
    };
    let first_empty = subject
        .settings
        .iter()
        .filter_map(|setting| budgets(waves, setting, plain_budget_factor(setting)).find(is_empty));
    if let Some((wave, budget)) = first_empty.min() {
        let cause = format_args!(
            "wave {wave} is empty, since it can buy nobody here with its budget of {budget}; add \
             a spawn, lower a `cost` or a `from_wave`, or raise `base_budget`"
        );
        warnings.add("spawns", cause);
    }
}

pub(super) fn unbought_spawns(subject: &Subject, director: &Director, warnings: &mut Warnings) {
    let Director::Waves(waves) = director else { return };
    // Budgets only grow, so the last wave that buys can buy whatever any other can.
    let richest = Vec::from_iter(subject.settings.iter().filter_map(|setting| {
        let modifiers = setting
            .mode
            .modifiers
            .iter()
            .chain(&setting.mode.ladder)
            .map(|&id| &subject.content.modifiers[id]);
        let raises = modifiers
            .flat_map(|modifier| &modifier.effects)
            .filter(|effect| effect.add > 0.0 || effect.multiply > 1.0);
        let effects = setting.mode.effects.iter().chain(raises).map(Effect::operation);
        let factor = Stats::base(setting.book).with(setting.book, effects)[Stat::WaveBudget];
        budgets(waves, setting, factor).last()
    }));
    for (index, spawn) in waves.spawns.iter().enumerate() {
        let in_time = richest.iter().filter(|&&(wave, _)| spawn.from_wave <= wave);
        match in_time.map(|&(_, budget)| budget).max() {
            None => warnings.add(
                format_args!("spawns.{index}.from_wave"),
                "no wave from this one on buys enemies; lower it, or raise `count`",
            ),
            Some(budget) => warnings.add_if(
                spawn.cost > budget,
                format_args!("spawns.{index}.cost"),
                format_args!("no wave has a budget of more than {budget}; lower it"),
            ),
        }
    }
}

pub(super) fn unplayed_bosses(subject: &Subject, director: &Director, warnings: &mut Warnings) {
    let Director::Waves(waves) = director else { return };
    for (index, boss) in waves.bosses.iter().enumerate() {
        let cause = format_args!(
            "no mode plays wave {} of these {}, so the boss never comes; choose another wave",
            boss.wave, waves.count
        );
        let is_unplayed = subject.never(|setting| is_played(waves, setting, boss.wave));
        warnings.add_if(is_unplayed, format_args!("bosses.{index}.wave"), cause);
        let is_elsewhere =
            boss.stage.is_some_and(|stage| !director.plays_stage_in(stage, boss.wave, 1));
        let cause = "no run is in this stage then, so the boss never comes; choose one of its leg";
        warnings.add_if(is_elsewhere && !is_unplayed, format_args!("bosses.{index}.stage"), cause);
    }
}

/// Checks the lists of which the last entry that has begun counts.
pub(super) fn idle_schedules(subject: &Subject, director: &Director, warnings: &mut Warnings) {
    let mut check = |list: &str, starts: Vec<u32>| {
        let mut overtaken_at = u32::MAX;
        for (index, &start) in starts.iter().enumerate().rev() {
            let field = format_args!("{list}.{index}.from_wave");
            if subject.never(|setting| start <= last_wave(setting)) {
                warnings.add(field, "the run is over before this wave; lower it, or raise `count`");
            } else if overtaken_at <= start {
                let cause = format_args!(
                    "a later entry counts from wave {overtaken_at} on, so this one never does; \
                     list them in order, each with a wave of its own"
                );
                warnings.add(field, cause);
            }
            overtaken_at = overtaken_at.min(start);
        }
    };
    check("route", director.route().unwrap_or_default().iter().map(|leg| leg.from_wave).collect());
    let Director::Waves(waves) = director else { return };
    check("maps", waves.maps.iter().map(|change| change.from_wave).collect());
    if let Some(elites) = &waves.elites {
        check("elites.chances", elites.chances.iter().map(|step| step.from_wave).collect());
        let is_never = elites.chances.iter().all(|step| step.chance == 0.0);
        warnings.add_if(is_never, "elites.chances", "no elite ever comes; add a chance above 0");
    }
}

pub(super) fn unkillable_enemies(subject: &Subject, director: &Director, warnings: &mut Warnings) {
    let mut check = |field: std::fmt::Arguments, enemy: Id<Enemy>| {
        let cause = "it is indestructible, so the run can never get past it; send another enemy";
        warnings.add_if(subject.content.enemies[enemy].indestructible, field, cause);
    };
    match director {
        Director::Waves(waves) => {
            for (index, spawn) in waves.spawns.iter().enumerate() {
                check(format_args!("spawns.{index}.enemy"), spawn.enemy);
            }
            for (index, boss) in waves.bosses.iter().enumerate() {
                check(format_args!("bosses.{index}.enemy"), boss.enemy);
            }
        }
        Director::Lessons { lessons, .. } => {
            for (number, lesson) in lessons.iter().enumerate() {
                for (index, placement) in lesson.enemies.iter().enumerate() {
                    check(format_args!("lessons.{number}.enemies.{index}.enemy"), placement.enemy);
                }
            }
        }
        Director::Onslaught(_) | Director::Horde(_) | Director::Target { .. } => {}
    }
}

pub(super) fn reversed_sizes(_: &Subject, director: &Director, warnings: &mut Warnings) {
    let is_reversed = director.arrivals().variation.is_some_and(|row| row.max_size < row.min_size);
    warnings.add_if(is_reversed, "variation.max_size", "it is less than `min_size`; swap the two");
}
