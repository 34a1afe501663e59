//! Beginning a run part of the way through.

use serde::{Deserialize, Serialize};

use super::onslaught::TICKS_PER_MINUTE;
use crate::content::{Director, Enemy, Id, Problem, ProgressUnit};
use crate::math::Tick;
use crate::math::ticks_from_secs;
use crate::world::Rules;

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
    /// Just before the first appearance of the boss with this id.
    Boss(String),
}

/// The waves and the time that count as played before a run's start.
#[derive(Clone, Copy, Default)]
pub(crate) struct Skipped {
    pub waves: u32,
    pub clock: Tick,
}

impl Start {
    /// Every start that the rules have: the beginning, the bosses, and the waves or minutes.
    #[doc(hidden)]
    pub fn all(rules: Rules) -> Vec<Self> {
        let mut starts = vec![Self::Beginning];
        for (enemy, _) in bosses(rules) {
            let boss = Self::Boss(rules.content.enemies.key(enemy).reference());
            starts.extend((!starts.contains(&boss)).then_some(boss));
        }
        let (stride, length) = (stride(rules), rules.director().length());
        match rules.director().is_timed() {
            true => starts.extend((1..length.ceil() as u32).map(Self::Minute)),
            false => {
                starts.extend((2..=length as u32 / stride).map(|nth| Self::Wave(nth * stride)))
            }
        }
        starts
    }

    pub(crate) fn skipped(&self, rules: Rules, folder: &str) -> Result<Skipped, Problem> {
        let (stride, length, is_timed) =
            (stride(rules), rules.director().length(), rules.director().is_timed());
        let refuse = |cause: String| Err(Problem::new(cause));
        match *self {
            Self::Beginning => Ok(Skipped::default()),
            _ if !rules.director().has_end() => {
                refuse("this scenario has no waves, minutes or bosses to start at".into())
            }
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
            Self::Boss(ref name) => {
                let wanted = rules.content.find(folder, name)?;
                let coming = bosses(rules).into_iter().find(|&(enemy, _)| enemy == wanted);
                coming.map_or_else(
                    || refuse(format!("`{name}` is no boss of this mode")),
                    |(_, skipped)| Ok(skipped),
                )
            }
        }
    }
}

/// By how much the number of the wave rises from one to the next.
fn stride(rules: Rules) -> u32 {
    match rules.director().progress_unit() {
        Some(ProgressUnit::Wave) => rules.mode.wave_stride,
        Some(ProgressUnit::Minute | ProgressUnit::Lesson) | None => 1,
    }
}

fn at_clock(clock: Tick) -> Skipped {
    Skipped { waves: clock.div_ceil(TICKS_PER_MINUTE), clock }
}

/// Each appearance of a boss, with what a run that starts there skips, in order of time.
fn bosses(rules: Rules) -> Vec<(Id<Enemy>, Skipped)> {
    let stride = stride(rules);
    let mut comings: Vec<_> = match rules.director() {
        Director::Waves(waves) => {
            let played = waves
                .bosses
                .iter()
                .filter(|boss| boss.wave % stride == 0 && boss.wave <= waves.count);
            played
                .map(|boss| (boss.enemy, Skipped { waves: boss.wave - stride, clock: 0 }))
                .collect()
        }
        Director::Onslaught(onslaught) => {
            let played =
                onslaught.bosses.iter().filter(|boss| boss.at_secs < onslaught.length_secs);
            played.map(|boss| (boss.enemy, at_clock(ticks_from_secs(boss.at_secs)))).collect()
        }
        Director::Lessons { .. } | Director::Horde(_) | Director::Target { .. } => Vec::new(),
    };
    comings.sort_by_key(|(_, skipped)| (skipped.waves, skipped.clock));
    comings
}
