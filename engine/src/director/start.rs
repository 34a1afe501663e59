//! Beginning a run part of the way through.

use serde::{Deserialize, Serialize};

use super::onslaught::TICKS_PER_MINUTE;
use crate::content::{Director, Encounter, Enemy, Id, Problem, Stage};
use crate::math::{Tick, ticks_from_secs};
use crate::world::{Feature, Overrides, Rules};

/// Where in its mode a run begins.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Start {
    /// At the start of the mode, as in ordinary play.
    #[default]
    Beginning,
    /// Just before this wave or lesson, counted from 1.
    Wave(u32),
    /// With this many minutes on an onslaught's clock.
    Minute(u32),
    /// Just before the first appearance of the boss with this id. One that the mode never sends is
    /// fought alone.
    Boss(String),
    /// Just before the first wave or minute that has the encounter with this id. One that no stage
    /// of the mode has is fought alone.
    Encounter(String),
}

/// The waves and the time that count as played before a run's start.
#[derive(Clone, Copy, Default)]
pub(crate) struct Skipped {
    pub waves: u32,
    pub clock: Tick,
}

/// All that a setup tells the director.
#[derive(Default)]
pub(crate) struct Opening {
    pub skipped: Skipped,
    pub overrides: Overrides,
}

impl Start {
    /// The start of a wave, counted from 1. Under a timed director a wave is a minute.
    #[doc(hidden)]
    pub fn at_wave(director: &Director, wave: u32) -> Self {
        match wave {
            0 | 1 => Self::Beginning,
            _ if director.is_timed() => Self::Minute(wave - 1),
            _ => Self::Wave(wave),
        }
    }

    /// Every start that the rules have: the beginning, the bosses, the encounters, and the waves or
    /// minutes.
    #[doc(hidden)]
    pub fn all(rules: Rules) -> Vec<Self> {
        let mut starts = vec![Self::Beginning];
        let bosses = bosses(rules)
            .into_iter()
            .map(|coming| Self::Boss(rules.content.enemies.reference(coming.row)));
        let encounters = encounters(rules)
            .into_iter()
            .map(|coming| Self::Encounter(rules.content.encounters.reference(coming.row)));
        for start in bosses.chain(encounters) {
            if !starts.contains(&start) {
                starts.push(start);
            }
        }
        let (stride, length) = (rules.wave_stride(), rules.director().length());
        match rules.director().is_timed() {
            true => starts.extend((1..length.ceil() as u32).map(Self::Minute)),
            false => {
                starts.extend((2..=length as u32 / stride).map(|nth| Self::Wave(nth * stride)))
            }
        }
        starts
    }

    /// Finds this start. `is_solo` asks for its boss or its encounter alone, and `phase` for a phase
    /// of its boss, counted from 1.
    pub(crate) fn opening(
        &self,
        rules: Rules,
        folder: &str,
        is_solo: bool,
        phase: Option<u32>,
    ) -> Result<Opening, Problem> {
        let mut opening = Opening::default();
        let feature = self.feature(rules, folder)?;
        let skipped = match feature {
            None if is_solo => {
                return Err(Problem::new("only a boss or an encounter can be fought alone"));
            }
            None => Some(self.skipped(rules)?),
            Some(Feature::Boss(boss)) => opening.head_for(bosses(rules), boss),
            Some(Feature::Encounter(encounter)) => opening.head_for(encounters(rules), encounter),
        };
        opening.skipped = skipped.unwrap_or_default();
        opening.overrides.solo = feature.filter(|_| is_solo || skipped.is_none());
        opening.overrides.opening_phase =
            phase.map_or(Ok(None), |phase| opening_phase(rules, feature, phase))?;
        Ok(opening)
    }

    /// The boss or the encounter that the run starts at, if it starts at one.
    fn feature(&self, rules: Rules, folder: &str) -> Result<Option<Feature>, Problem> {
        let feature = match self {
            Self::Beginning => return Ok(None),
            _ if rules.director().progress_unit().is_none() => {
                return Err(Problem::new(
                    "this scenario has no waves, minutes or bosses to start at",
                ));
            }
            Self::Wave(_) | Self::Minute(_) => return Ok(None),
            Self::Boss(name) => {
                let id = rules.content.find(folder, name)?;
                let is_sent = bosses(rules).iter().any(|coming| coming.row == id);
                if rules.content.enemies[id].boss.is_none() && !is_sent {
                    return Err(Problem::new(format!(
                        "`{name}` is no boss of this mode or any other"
                    )));
                }
                Feature::Boss(id)
            }
            Self::Encounter(name) => Feature::Encounter(rules.content.find(folder, name)?),
        };
        match rules.director().route() {
            Some(_) => Ok(Some(feature)),
            None => Err(Problem::new("lessons have no bosses or encounters to start at")),
        }
    }

    /// What a start at a wave or a minute skips.
    fn skipped(&self, rules: Rules) -> Result<Skipped, Problem> {
        let (stride, length, is_timed) =
            (rules.wave_stride(), rules.director().length(), rules.director().is_timed());
        let refuse = |cause: String| Err(Problem::new(cause));
        match *self {
            Self::Beginning | Self::Boss(_) | Self::Encounter(_) => Ok(Skipped::default()),
            Self::Wave(_) if is_timed => {
                refuse("this mode runs on a clock: start at a minute, not a wave".into())
            }
            Self::Minute(_) if !is_timed => {
                refuse("this mode has no clock: start at a wave, not a minute".into())
            }
            Self::Wave(wave) if wave == 0 || f64::from(wave) > length || wave % stride != 0 => {
                refuse(format!(
                    "there is no wave {wave}: they go from {stride} to {length}, in steps of {stride}"
                ))
            }
            Self::Wave(wave) => Ok(Skipped { waves: wave - stride, clock: 0 }),
            Self::Minute(minute) if f64::from(minute) >= length => {
                refuse(format!("there is no minute {minute}: the run ends at minute {length}"))
            }
            Self::Minute(minute) => Ok(at_clock(minute * TICKS_PER_MINUTE)),
        }
    }
}

/// The boss and its phase counted from 0, if `phase` is a later one than the first.
fn opening_phase(
    rules: Rules,
    feature: Option<Feature>,
    phase: u32,
) -> Result<Option<(Id<Enemy>, u16)>, Problem> {
    let Some(Feature::Boss(id)) = feature else {
        return Err(Problem::new("a phase needs a boss to start at"));
    };
    let row = &rules.content.enemies[id];
    let count = row.boss.as_ref().map_or(1, |boss| boss.phases.len().max(1));
    if phase == 0 || phase as usize > count {
        return Err(Problem::new(format!(
            "there is no phase {phase}: those of {} go from 1 to {count}",
            row.name
        )));
    }
    Ok((phase > 1).then_some((id, phase as u16 - 1)))
}

/// One time that a boss or an encounter comes.
struct Coming<T> {
    row: Id<T>,
    /// The stage that a run has to be in for it, if it matters.
    stage: Option<Id<Stage>>,
    /// What a run that starts there skips.
    skipped: Skipped,
}

impl Opening {
    /// Takes the stage of a row's first coming, if it has one, and tells what is skipped to get there.
    fn head_for<T>(&mut self, comings: Vec<Coming<T>>, row: Id<T>) -> Option<Skipped> {
        let first = comings.into_iter().find(|coming| coming.row == row)?;
        self.overrides.stages.extend(first.stage);
        Some(first.skipped)
    }
}

/// Each coming of an encounter, in order of time.
fn encounters(rules: Rules) -> Vec<Coming<Encounter>> {
    let (director, stride) = (rules.director(), rules.wave_stride());
    let mut comings = Vec::new();
    for stage in director.stages() {
        let scheduled = rules.content.stages[stage].encounters.iter();
        for entry in scheduled.filter(|entry| director.plays_stage_in(stage, entry.wave, stride)) {
            let clock = if director.is_timed() { (entry.wave - 1) * TICKS_PER_MINUTE } else { 0 };
            let skipped = Skipped { waves: entry.wave - stride, clock };
            comings.push(Coming { row: entry.encounter, stage: Some(stage), skipped });
        }
    }
    comings.sort_by_key(|coming| coming.skipped.waves);
    comings
}

fn at_clock(clock: Tick) -> Skipped {
    Skipped { waves: clock.div_ceil(TICKS_PER_MINUTE), clock }
}

/// Each coming of a boss, in order of time.
fn bosses(rules: Rules) -> Vec<Coming<Enemy>> {
    let stride = rules.wave_stride();
    let mut comings: Vec<_> = match rules.director() {
        Director::Waves(waves) => {
            let played = waves
                .bosses
                .iter()
                .filter(|boss| boss.wave % stride == 0 && boss.wave <= waves.count);
            played
                .map(|boss| Coming {
                    row: boss.enemy,
                    stage: boss.stage,
                    skipped: Skipped { waves: boss.wave - stride, clock: 0 },
                })
                .collect()
        }
        Director::Onslaught(onslaught) => {
            let played =
                onslaught.bosses.iter().filter(|boss| boss.at_secs < onslaught.length_secs);
            played
                .map(|boss| Coming {
                    row: boss.enemy,
                    stage: None,
                    skipped: at_clock(ticks_from_secs(boss.at_secs)),
                })
                .collect()
        }
        Director::Lessons { .. } | Director::Horde(_) | Director::Target { .. } => Vec::new(),
    };
    comings.sort_by_key(|coming| (coming.skipped.waves, coming.skipped.clock));
    comings
}
