//! Ranges that a mode states for what the balance studies measure.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::units::{ANY_AMOUNT, COUNT, FRACTION, WAVE};

/// A range for one measure. The study that has the measure shows it, and its `--check` fails
/// outside it. It changes nothing in a run.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct BalanceGoal {
    /// What is measured.
    pub measure: GoalMeasure,
    /// The least that it may be. Write a rate or a share from 0 to 1, as 0.35 for 35%.
    #[serde(default)]
    #[schemars(transform = ANY_AMOUNT)]
    #[schemars(extend("start" = 0.5))]
    pub at_least: Option<f64>,
    /// The most that it may be.
    #[serde(default)]
    #[schemars(transform = ANY_AMOUNT.usually(1.0))]
    pub at_most: Option<f64>,
    /// The skill of the bot that it is for: 0 is cautious, 0.5 steady and 1 the expert. With none it
    /// is for every bot, for recorded runs and for careers.
    #[serde(default)]
    #[schemars(transform = FRACTION.usually(1.0))]
    pub skill: Option<f64>,
    /// The step of the ladder that it is for.
    #[serde(default)]
    #[schemars(transform = COUNT)]
    pub ladder: u32,
    /// It is for runs with all of the Forge, and not for runs with none of it.
    #[serde(default)]
    pub with_full_forge: bool,
    /// It is for runs with a new profile's cards and places, and not for runs with all of them.
    #[serde(default)]
    pub with_new_profile: bool,
    /// For a measure of waves or bosses, the first wave or minute that counts.
    #[serde(default)]
    #[schemars(transform = WAVE)]
    pub from_wave: Option<u32>,
    /// The last that counts.
    #[serde(default)]
    #[schemars(transform = WAVE.usually(40.0))]
    pub to_wave: Option<u32>,
}

impl BalanceGoal {
    /// Whether it says what the player has bought or unlocked.
    pub(crate) fn is_for_one_profile(&self) -> bool {
        self.with_full_forge || self.with_new_profile
    }

    /// Whether a wave or a minute is among those that count.
    pub fn covers_wave(&self, wave: u32) -> bool {
        (self.from_wave.unwrap_or(0)..=self.to_wave.unwrap_or(u32::MAX)).contains(&wave)
    }
}

/// A figure of a balance study. Rates and shares go from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum GoalMeasure {
    /// In `pacing`: the share of runs that are won.
    WinRate,
    /// In `pacing`: the median length of a winning run, in minutes.
    WinMinutes,
    /// In `pacing`: the median wave or minute reached.
    MedianWave,
    /// In `pacing`: the median number of enemies alive in waves that have no boss.
    EnemiesAlive,
    /// In `pacing`, for each wave that has no boss: its median length in seconds.
    WaveSeconds,
    /// In `pacing`, for each wave: the share of the runs that reach it which die there.
    DeathRate,
    /// In `pacing`, for each boss: the median seconds that it lives.
    BossSeconds,
    /// In `pacing`, for each phase of a boss: the share of won fights in which it is seen.
    PhaseSeenRate,
    /// In `pacing`: the median share of a win's cards that are taken in the waves that count.
    CardsTaken,
    /// In `builds`: the share of their cards that two wins have in common.
    Overlap,
    /// In `builds`, for each upgrade: the share of wins that hold it.
    CardShareOfWins,
    /// In `builds`, for each weapon with its evolution: the share of wins in which it deals more
    /// than any other weapon.
    WinsLedByWeapon,
    /// In `builds`, for each tag: the share of the runs that build toward it which are won.
    TagWinRate,
    /// In `builds`: how often the tag that wins least does, as a share of how often the best does.
    WorstTagAgainstBest,
    /// In `builds`: the mean share of a run's damage that detonations deal.
    DetonationShare,
    /// In `builds`: the same, in the runs of the tag for which it is highest.
    BestTagsDetonationShare,
    /// In `sim`, for each weapon: its median progress, as a share of the baseline weapon's.
    ProgressAgainstBaseline,
    /// In `pairs`, for each contender: the gain of both cards over the product of each one's.
    Synergy,
    /// In `pairs`, for each contender: how many times plain damage the two cards deal together.
    PairGain,
    /// In `career`: the hours until the ending.
    HoursToEnding,
    /// In `career`: the hours until everything has been bought and won.
    HoursToEverything,
    /// In `career`: the most runs in a row, before the ending, that bring nothing new.
    LongestGapRuns,
    /// In `career`: the share of the lines in the first 20 runs that were heard before.
    RepeatedLines,
    /// In `career`: the lines of all runs of the mode, over the waves that those came to.
    LinesPerWave,
    /// In `career`, for each shop: the most that one run pays, as a share of all its prices.
    ShopShareOfARun,
}

impl GoalMeasure {
    /// Whether it is a part of a whole, which is never above 1.
    pub fn is_share(self) -> bool {
        use GoalMeasure::*;
        matches!(
            self,
            WinRate
                | DeathRate
                | PhaseSeenRate
                | Overlap
                | CardsTaken
                | CardShareOfWins
                | WinsLedByWeapon
                | TagWinRate
                | WorstTagAgainstBest
                | DetonationShare
                | BestTagsDetonationShare
                | RepeatedLines
        )
    }

    /// Whether a goal can narrow it to some of the waves.
    pub(crate) fn is_by_wave(self) -> bool {
        use GoalMeasure::*;
        matches!(
            self,
            EnemiesAlive | WaveSeconds | DeathRate | BossSeconds | PhaseSeenRate | CardsTaken
        )
    }

    /// Whether it is of a whole career, which has no one skill, step or Forge.
    pub(crate) fn is_of_careers(self) -> bool {
        use GoalMeasure::*;
        matches!(
            self,
            HoursToEnding
                | HoursToEverything
                | LongestGapRuns
                | RepeatedLines
                | LinesPerWave
                | ShopShareOfARun
        )
    }
}
