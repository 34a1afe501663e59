//! How long each wave, boss and phase lasts, and how crowded and how dangerous it is.

use std::collections::BTreeMap;

use super::goals::FEWEST_ENEMIES;
use super::{BossTrace, Episode, EpisodeEnd, Reading, Readings, RowName, RunTrace};
use crate::balance::{Confidence, Estimate, Spread};
use crate::content::{BalanceGoal, GoalMeasure};

/// A phase that is over sooner than this has had no time to show itself.
pub const SEEN_SECS: f64 = 2.0;
/// A wave is compared with this many on each side of it.
const NEIGHBOURS: usize = 2;
/// A spike is clearly this many times as dangerous as its neighbours, and a lull has this many
/// times fewer enemies.
const CONTRAST: f64 = 2.0;
/// However safe its neighbours are, a wave is no spike unless it clearly kills more than this.
const LEAST_SPIKE_DEATH_RATE: f64 = 0.02;

/// One run's time in a wave, a boss fight or a phase.
#[derive(Clone, Copy, Debug)]
pub struct Visit {
    /// The run's index among those that were studied.
    pub run: usize,
    /// How it went.
    pub episode: Episode,
}

/// A wave, a boss fight or a phase, over all the runs that reached it.
#[derive(Clone, Debug)]
pub struct PaceFigures {
    /// Each of those runs.
    pub visits: Vec<Visit>,
    /// How many of them got through.
    pub passed: usize,
    /// The median length for those, since a death cuts it short. If none got through, it is how
    /// long the others lasted.
    pub secs: Estimate,
    /// The median number of enemies alive.
    pub enemies_alive: Estimate,
    /// The mean health that a run lost.
    pub damage_taken: Estimate,
    /// The share of the runs that died there.
    pub death_rate: Estimate,
    /// The median of the player's damage in a second.
    pub damage_per_sec: Estimate,
    /// The median of [`Episode::enemy_health`].
    pub enemy_health: Estimate,
}

impl PaceFigures {
    fn of(visits: Vec<Visit>, confidence: Confidence) -> Option<Self> {
        let ending = |end| visits.iter().filter(move |visit| visit.episode.end == end);
        let all = |figure: fn(&Visit) -> f64| Vec::from_iter(visits.iter().map(figure));
        let whole_secs = Vec::from_iter(ending(EpisodeEnd::Passed).map(|visit| visit.episode.secs));
        let lasted = || confidence.median(&all(|visit| visit.episode.secs));
        Some(Self {
            passed: whole_secs.len(),
            secs: confidence.median(&whole_secs).or_else(lasted)?,
            enemies_alive: confidence.median(&all(|visit| visit.episode.enemies_alive))?,
            damage_taken: (confidence.mean(&all(|visit| visit.episode.damage_taken))?)
                .map(|damage| damage.max(0.0)),
            death_rate: confidence.share(ending(EpisodeEnd::Died).count(), visits.len())?,
            damage_per_sec: confidence.median(&all(|visit| visit.episode.damage_per_sec))?,
            enemy_health: confidence.median(&all(|visit| visit.episode.enemy_health))?,
            visits,
        })
    }

    /// Its length, unless every run was cut short there.
    fn secs_reading(&self, subject: String) -> Option<Reading> {
        (self.passed > 0).then(|| Reading::of(subject, self.secs))
    }
}

/// What stands out about a wave.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WaveMarks {
    /// It kills clearly more than the waves around it.
    pub is_spike_of_deaths: bool,
    /// It hurts clearly more than they do, and than the run's mean wave.
    pub is_spike_of_damage: bool,
    /// It has no boss, and hardly any enemies or far fewer than they have.
    pub is_lull: bool,
}

/// One wave or minute.
#[derive(Clone, Debug)]
pub struct WavePace {
    /// Its number.
    pub wave: u32,
    /// Whether a boss arrived in it in any run.
    pub is_boss: bool,
    /// Its figures.
    pub pace: PaceFigures,
    /// What stands out about it.
    pub marks: WaveMarks,
}

/// One phase of a boss.
#[derive(Clone, Debug)]
pub struct PhasePace {
    /// Its number, from 1.
    pub phase: usize,
    /// Its figures, if it began in any run.
    pub pace: Option<PaceFigures>,
    /// The share of the won fights in which it lasted [`SEEN_SECS`], if any fight was won.
    pub seen_rate: Option<Estimate>,
}

/// One boss in one wave. A boss that comes again later is another fight.
#[derive(Clone, Debug)]
pub struct BossPace {
    /// The boss.
    pub boss: RowName,
    /// Its name, with the wave if it also comes in another.
    pub label: String,
    /// The wave or minute that it came in.
    pub wave: u32,
    /// The figures of the whole fight.
    pub pace: PaceFigures,
    /// Those of each phase.
    pub phases: Vec<PhasePace>,
}

impl BossPace {
    fn of(fights: &[(usize, &BossTrace)], confidence: Confidence) -> Option<Self> {
        let traces = || fights.iter().map(|&(_, fight)| fight);
        let phase_at = |index: usize| {
            let episode_in = |fight: &BossTrace| {
                fight.phases.get(index.checked_sub(fight.first_phase)?).copied()
            };
            let visits = fights
                .iter()
                .filter_map(|&(run, fight)| Some(Visit { run, episode: episode_in(fight)? }));
            let won = || {
                traces().filter(|fight| {
                    fight.episode.end == EpisodeEnd::Passed && fight.first_phase <= index
                })
            };
            let seen = won().filter_map(episode_in).filter(|episode| episode.secs >= SEEN_SECS);
            PhasePace {
                phase: index + 1,
                pace: PaceFigures::of(visits.collect(), confidence),
                seen_rate: confidence.share(seen.count(), won().count()),
            }
        };
        let visits = fights.iter().map(|&(run, fight)| Visit { run, episode: fight.episode });
        Some(Self {
            boss: traces().next()?.boss.clone(),
            label: traces().next()?.boss.name.clone(),
            wave: traces().next()?.wave,
            pace: PaceFigures::of(visits.collect(), confidence)?,
            phases: (0..traces().map(|fight| fight.phase_count).max()?).map(phase_at).collect(),
        })
    }
}

/// The pacing of some runs of one mode.
pub struct Pacing<'a> {
    runs: &'a [&'a RunTrace],
    confidence: Confidence,
    /// Each wave or minute that a run reached, in order.
    pub waves: Vec<WavePace>,
    /// Each boss that a run met, in order of arrival.
    pub bosses: Vec<BossPace>,
}

impl<'a> Pacing<'a> {
    /// Sums up some runs, of which there may be none.
    pub fn of(runs: &'a [&'a RunTrace], confidence: Confidence) -> Self {
        let mut by_wave = BTreeMap::<u32, (bool, Vec<Visit>)>::new();
        let mut by_boss = BTreeMap::<(u32, &str), Vec<_>>::new();
        for (run, trace) in runs.iter().enumerate() {
            for wave in &trace.waves {
                let (is_boss, visits) = by_wave.entry(wave.wave).or_default();
                *is_boss |= wave.is_boss;
                visits.push(Visit { run, episode: wave.episode });
            }
            for fight in &trace.bosses {
                by_boss.entry((fight.wave, &fight.boss.id)).or_default().push((run, fight));
            }
        }
        let mut waves =
            Vec::from_iter(by_wave.into_iter().filter_map(|(wave, (is_boss, visits))| {
                Some(WavePace {
                    wave,
                    is_boss,
                    pace: PaceFigures::of(visits, confidence)?,
                    marks: WaveMarks::default(),
                })
            }));
        for index in 0..waves.len() {
            waves[index].marks = marks_of(&waves, index);
        }
        let mut bosses =
            Vec::from_iter(by_boss.values().filter_map(|fights| BossPace::of(fights, confidence)));
        for boss in &mut bosses {
            if by_boss.keys().any(|&(wave, id)| id == boss.boss.id && wave != boss.wave) {
                boss.label += &format!(" at {}", boss.wave);
            }
        }
        Self { runs, confidence, waves, bosses }
    }

    /// The share of the runs that were won. One that was stopped or left counts neither way.
    pub fn win_rate(&self) -> Option<Estimate> {
        let ended = self.runs.iter().filter(|run| run.summary.outcome.is_some());
        self.confidence.share(self.runs.iter().filter(|run| run.is_won()).count(), ended.count())
    }

    /// The median length of a winning run.
    pub fn win_secs(&self) -> Option<Estimate> {
        self.median_of(|run| run.is_won().then(|| run.summary.seconds()))
    }

    fn median_of(&self, figure: impl Fn(&RunTrace) -> Option<f64>) -> Option<Estimate> {
        self.confidence.median(&Vec::from_iter(self.runs.iter().filter_map(|run| figure(run))))
    }
}

impl Readings for Pacing<'_> {
    fn readings(&self, goal: &BalanceGoal) -> Option<Vec<Reading>> {
        let single = |estimate: Option<Estimate>| Vec::from_iter(estimate.map(Reading::of_all));
        let waves = self.waves.iter().filter(|wave| goal.covers_wave(wave.wave));
        let bosses = self.bosses.iter().filter(|boss| goal.covers_wave(boss.wave));
        let label = |wave: &WavePace| format!("wave {}", wave.wave);
        Some(match goal.measure {
            GoalMeasure::WinRate => single(self.win_rate()),
            GoalMeasure::WinMinutes => {
                single(self.win_secs().map(|length| length.map(|secs| secs / 60.0)))
            }
            GoalMeasure::MedianWave => single(self.median_of(|run| Some(run.summary.wave.into()))),
            // A run's waves are not independent of each other, so each run gives one figure.
            GoalMeasure::EnemiesAlive => single(self.median_of(|run| {
                let ordinary =
                    run.waves.iter().filter(|wave| !wave.is_boss && goal.covers_wave(wave.wave));
                Some(Spread::of(ordinary.map(|wave| wave.episode.enemies_alive))?.median)
            })),
            GoalMeasure::CardsTaken => single(self.median_of(|run| {
                let covered = run.waves.iter().filter(|wave| goal.covers_wave(wave.wave));
                let part: u32 = covered.map(|wave| wave.cards_taken).sum();
                let all: u32 = run.waves.iter().map(|wave| wave.cards_taken).sum();
                (run.is_won() && all > 0).then(|| f64::from(part) / f64::from(all))
            })),
            GoalMeasure::WaveSeconds => waves
                .filter(|wave| !wave.is_boss)
                .filter_map(|wave| wave.pace.secs_reading(label(wave)))
                .collect(),
            GoalMeasure::DeathRate => {
                waves.map(|wave| Reading::of(label(wave), wave.pace.death_rate)).collect()
            }
            GoalMeasure::BossSeconds => {
                bosses.filter_map(|boss| boss.pace.secs_reading(boss.label.clone())).collect()
            }
            GoalMeasure::PhaseSeenRate => {
                let phases =
                    bosses.flat_map(|boss| boss.phases.iter().map(move |phase| (boss, phase)));
                let reading = |(boss, phase): (&BossPace, &PhasePace)| {
                    Some(Reading::of(
                        format!("{}, phase {}", boss.label, phase.phase),
                        phase.seen_rate?,
                    ))
                };
                phases.filter_map(reading).collect()
            }
            _ => return None,
        })
    }

    /// A goal for each wave or boss says nothing of those that no run got through.
    fn blind_spot(&self, goal: &BalanceGoal) -> Option<String> {
        let is_of_bosses = match goal.measure {
            GoalMeasure::BossSeconds | GoalMeasure::PhaseSeenRate => true,
            GoalMeasure::WaveSeconds | GoalMeasure::DeathRate => false,
            _ => return None,
        };
        let last = self.waves.last()?;
        let is_short =
            self.win_secs().is_none() && goal.to_wave.is_none_or(|wanted| wanted >= last.wave);
        let mut counted =
            self.bosses.iter().filter(|boss| is_of_bosses && goal.covers_wave(boss.wave));
        let unbeaten = counted
            .find(|boss| boss.pace.passed == 0)
            .map(|boss| format!("No run beat {}", boss.label));
        is_short.then(|| format!("No run got past wave {}", last.wave)).or(unbeaten)
    }
}

fn marks_of(waves: &[WavePace], index: usize) -> WaveMarks {
    let (WavePace { is_boss, pace, .. }, before) =
        (&waves[index], index.saturating_sub(NEIGHBOURS));
    let neighbours =
        || waves[before..index].iter().chain(waves[index + 1..].iter().take(NEIGHBOURS));
    let stands_out = |figure: fn(&PaceFigures) -> Estimate, floor: f64| {
        let usual =
            Estimate::mean(&Vec::from_iter(neighbours().map(|wave| figure(&wave.pace).value)));
        (figure(pace).interval.zip(usual))
            .is_some_and(|([low, _], usual)| low > (CONTRAST * usual.value).max(floor))
    };
    // The least of them is taken, since in a crowd that grows fast every wave is far below the next.
    let crowds =
        neighbours().filter(|wave| !wave.is_boss).map(|wave| wave.pace.enemies_alive.value);
    let usual_crowd = crowds.reduce(f64::min).filter(|_| index > 0).unwrap_or(0.0);
    let is_empty = pace.enemies_alive.value < FEWEST_ENEMIES.max(usual_crowd / CONTRAST);
    let damages = waves.iter().map(|wave| wave.pace.damage_taken.value);
    let mean_damage = damages.sum::<f64>() / waves.len() as f64;
    WaveMarks {
        is_spike_of_deaths: stands_out(|pace| pace.death_rate, LEAST_SPIKE_DEATH_RATE),
        is_spike_of_damage: stands_out(|pace| pace.damage_taken, mean_damage),
        is_lull: !is_boss && is_empty,
    }
}
