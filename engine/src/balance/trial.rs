//! A weapon against a held target. The figures are measured, so they cannot disagree with the game.

use std::task::Poll;

use super::{BotRun, Series};
use crate::content::{Content, Edit, Enemy, Id, Path, Problem, Problems, Scenario};
use crate::director;
use crate::math::{TICKS_PER_SEC, Tick};
use crate::sim::Sim;
use crate::world::Event;

/// One run in a scenario that holds a target in front of the player.
pub struct Trial {
    series: Series,
    /// The same setup in its own mode, which decides how much health a victim has.
    in_mode: Series,
    /// The field that names the enemy which is held.
    target: Path,
}

impl Trial {
    /// How long a trial lasts.
    pub const TICKS: Tick = 60 * TICKS_PER_SEC;

    /// The scenarios that hold a target.
    pub fn scenarios(base: &Series) -> Vec<Id<Scenario>> {
        let content = base.content();
        let scenarios = content.scenarios.iter().map(|(id, _)| id);
        scenarios.filter(|&scenario| target_path(content, scenario).is_some()).collect()
    }

    /// The first run of `base`, in one of those scenarios.
    pub fn new(base: &Series, scenario: Id<Scenario>) -> Result<Self, Problem> {
        let content = base.content();
        let target = target_path(content, scenario)
            .ok_or_else(|| Problem::new("the scenario holds no target"))?;
        let series = base.with_setup(|setup| {
            setup.scenario = Some(content.scenarios.reference(scenario));
            setup.start = Default::default();
        })?;
        let in_mode = base.with_setup(|setup| setup.scenario = None)?;
        Ok(Self { series, in_mode, target })
    }

    /// The health that the mode gives an ordinary enemy of a kind, where the setup starts.
    pub fn health_of(&self, enemy: Id<Enemy>) -> f32 {
        let start = self.in_mode.start();
        director::usual_health(start.world(), start.rules(), enemy)
    }

    /// Starts to measure the mean damage in a second, over all targets.
    pub fn damage_per_sec(&self) -> TrialRun {
        TrialRun { series: self.series.clone(), run: None, victim: None }
    }

    /// Starts to measure the seconds until an enemy dies that is held in the target's place, with
    /// the [health that the mode gives it](Self::health_of).
    pub fn secs_to_kill(&self, enemy: Id<Enemy>) -> Result<TrialRun, Problems> {
        let key = self.series.content().enemies.key(enemy);
        let series = self.series.with_edits(&[
            Edit { path: self.target.clone(), ron: format!("{:?}", key.reference()) },
            Edit { path: key.path().join("health"), ron: self.health_of(enemy).to_string() },
        ])?;
        Ok(TrialRun { series, run: None, victim: Some(enemy) })
    }
}

/// A measurement that can be paused between any two ticks.
pub struct TrialRun {
    series: Series,
    /// The run, once it has begun.
    run: Option<BotRun>,
    /// The enemy whose death is waited for. With none, it is damage that is measured.
    victim: Option<Id<Enemy>>,
}

impl TrialRun {
    /// The series whose first run this is.
    pub fn series(&self) -> &Series {
        &self.series
    }

    /// Plays at most `ticks` more, and gives the figure once there is one. That is `None` if the
    /// victim has not died in five times the length of a trial.
    pub fn advance(&mut self, ticks: Tick) -> Poll<Option<f64>> {
        let victim = self.victim;
        let has_died = |sim: &Sim| {
            let is_its_death = |event: &Event| matches!(*event, Event::EnemyDied { kind, .. } if Some(kind) == victim);
            sim.world().events.iter().any(is_its_death)
        };
        let last_tick = if victim.is_some() { 5 * Trial::TICKS } else { Trial::TICKS };
        let is_decided = |sim: &Sim| sim.tick() == last_tick || has_died(sim);
        let run = self.run.get_or_insert_with(|| self.series.begin(0));
        let Some(sim) = run.advance_until(ticks, is_decided) else { return Poll::Pending };
        let summary = sim.summary();
        Poll::Ready(match victim {
            Some(_) => has_died(sim).then(|| summary.seconds()),
            None => Some(summary.damage_dealt / summary.seconds()),
        })
    }
}

/// The field that names the enemy which a scenario holds, if it holds one.
fn target_path(content: &Content, scenario: Id<Scenario>) -> Option<Path> {
    let director = content.scenarios[scenario].director?;
    let field = content.directors[director].held_enemy_field()?;
    Some(content.directors.key(director).path().join(field))
}
