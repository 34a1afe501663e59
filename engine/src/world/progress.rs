//! How far a run has come.

use serde::{Deserialize, Serialize};

use super::Card;
use crate::content::{Content, Earning, Experience, Stat, Stats};
use crate::math::{Countdown, Digest, Tick};

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    /// The player ran out of health.
    Died = 1,
    /// The player got through everything that the director had.
    Won = 2,
}

/// Whether there is anything to fight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum WavePhase {
    /// Before a wave. The player moves but holds fire.
    #[default]
    Waiting = 0,
    /// Enemies are about.
    Fighting = 1,
}

/// What the director currently adds to every enemy.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Difficulty {
    pub health: f32,
    /// The share that is added to health, after the hit points above.
    pub health_fraction: f32,
    pub speed_fraction: f32,
    pub shot_speed: f32,
    pub shot_damage: f32,
}

impl Difficulty {
    /// What an enemy's health has grown to.
    pub fn grown(self, health: f32) -> f32 {
        (health + self.health) * (1.0 + self.health_fraction)
    }
}

/// The chests that the player has picked up.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct ChestTally {
    /// Those that wait for another offer to close.
    pub unopened: u32,
    pub opened: u32,
    /// Whether the cards on offer are from one.
    pub is_open: bool,
}

/// How far a run has come.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Progress {
    /// The latest wave to arrive, or 0 before the first. In an onslaught each minute is one.
    pub wave: u32,
    /// Whether there is anything to fight.
    #[doc(hidden)]
    pub phase: WavePhase,
    /// Points earned.
    pub score: u64,
    /// The cards on offer. The game is halted while there are any.
    pub offer: Vec<Card>,
    /// Ticks of an onslaught that have been played. Time spent over cards does not count.
    #[doc(hidden)]
    pub clock: Tick,
    /// Levels gained.
    #[doc(hidden)]
    pub levels: u32,
    /// Experience toward the next level.
    #[doc(hidden)]
    pub xp: u64,
    /// Gold earned.
    pub gold: u64,
    /// How the run ended, once it has.
    pub outcome: Option<Outcome>,
    /// Bosses killed.
    pub bosses_killed: u32,
    /// Choices of cards still to come after the one on offer.
    #[doc(hidden)]
    pub picks_left: u32,
    /// Offers that were drawn again.
    #[doc(hidden)]
    pub rerolls_used: u32,
    /// Offers that were passed over. Each has earned a reroll.
    #[doc(hidden)]
    pub skips: u32,
    /// The cards that were sent away for the rest of the run.
    #[doc(hidden)]
    pub banished: Vec<Card>,
    /// Whether the latest wave was a boss.
    #[doc(hidden)]
    pub is_boss_wave: bool,
    /// How much of a lesson's goal has been met, from 0 to 1.
    #[doc(hidden)]
    pub goal_met: f32,
    pub(crate) chests: ChestTally,
    /// The time until overtime's next blow, in waves that have one.
    pub(crate) overtime: Countdown,
    pub(crate) overtime_blows: u32,
    pub(crate) wait: Countdown,
    /// How many enemies had appeared before this wave.
    pub(crate) spawned_before_wave: u32,
    /// What is added to every enemy. The director of waves derives it in each tick.
    pub(crate) difficulty: Difficulty,
}

impl Progress {
    /// The experience that the next level needs.
    #[doc(hidden)]
    pub fn xp_needed(&self, figures: &Experience) -> u64 {
        let growth = libm::pow(figures.growth.into(), self.levels.into());
        (f64::from(figures.first_level_xp) * growth).round() as u64
    }

    /// How many more offers can be drawn again, for a player with these stats.
    #[doc(hidden)]
    pub fn rerolls_left(&self, stats: &Stats) -> u32 {
        (stats[Stat::Rerolls] as u32 + self.skips).saturating_sub(self.rerolls_used)
    }

    /// How many more cards can be sent away, for a player with these stats.
    #[doc(hidden)]
    pub fn banishes_left(&self, stats: &Stats) -> u32 {
        (stats[Stat::Banishes] as u32).saturating_sub(self.banished.len() as u32)
    }

    /// Whether the offer is of stages, and not of cards.
    #[doc(hidden)]
    pub fn is_at_fork(&self) -> bool {
        matches!(self.offer.first(), Some(Card::Route(_)))
    }

    /// Whether the cards on offer are from a chest.
    #[doc(hidden)]
    pub fn is_chest_open(&self) -> bool {
        self.chests.is_open
    }

    /// A number that differs between any two choices of cards in a run.
    pub(crate) fn choice_number(&self, earned_by: Earning) -> u64 {
        let earned_at = if earned_by == Earning::GainingLevels && self.levels > 0 {
            self.levels
        } else {
            self.wave
        };
        let chest = if self.chests.is_open { self.chests.opened } else { 0 };
        u64::from(self.picks_left) << 32 | u64::from(chest << 20 ^ earned_at)
    }

    /// The time until the next wave, while [`WavePhase::Waiting`].
    #[doc(hidden)]
    pub fn wait_secs(&self) -> f32 {
        self.wait.secs_left()
    }

    /// The time until the wave's length next hurts the player, if it will.
    #[doc(hidden)]
    pub fn overtime_secs(&self) -> Option<f32> {
        (self.phase == WavePhase::Fighting && self.overtime.is_running())
            .then_some(self.overtime.secs_left())
    }

    pub(crate) fn digest(&self, content: &Content, digest: &mut Digest) {
        let Self {
            wave,
            phase,
            score,
            ref offer,
            clock,
            levels,
            xp,
            gold,
            outcome,
            bosses_killed,
            picks_left,
            rerolls_used,
            skips,
            ref banished,
            is_boss_wave,
            goal_met,
            chests: ChestTally { unopened, opened, is_open },
            overtime,
            overtime_blows,
            wait,
            spawned_before_wave,
            difficulty:
                Difficulty { health, health_fraction, speed_fraction, shot_speed, shot_damage },
        } = *self;
        digest.unless_zero("bosses", [bosses_killed as f32]).unless_zero("goal", [goal_met]);
        digest.unless_zero("clock", [clock as f32]).unless_zero("gold", [gold as f32]);
        digest.unless_zero("experience", [levels as f32, xp as f32]);
        digest.unless_zero("chests", [unopened as f32, opened as f32, is_open.into()]);
        digest.unless_zero("picks", [picks_left as f32]);
        digest.unless_zero("overtime", [overtime.secs_left(), overtime_blows as f32]);
        digest.int(wave).int(phase as u8).float(wait.secs_left()).int(score);
        digest.int(outcome.map_or(0, |outcome| outcome as u8));
        digest.unless_zero("rerolls", [rerolls_used as f32, skips as f32, banished.len() as f32]);
        for &card in offer.iter().chain(banished) {
            digest.int(card.fingerprint(content));
        }
        if digest.rules_version() >= 2 {
            // Large amounts of gold and experience lose their last digits as floats, so they are
            // hashed again as integers.
            digest.int(gold).int(xp).int(is_boss_wave).int(spawned_before_wave);
            digest.unless_zero("difficulty", [health, speed_fraction, shot_speed, shot_damage]);
            digest.unless_zero("growth", [health_fraction]);
        }
    }
}
