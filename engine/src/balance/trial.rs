//! A weapon against a held target. The figures are measured, so they cannot disagree with the game.

use super::Series;
use crate::content::{Content, Edit, Enemy, Id, Path, Problem, Problems, Scenario};
use crate::math::{TICKS_PER_SEC, Tick, secs_from_ticks};
use crate::world::Event;

/// One run in a scenario that holds a target in front of the player.
pub struct Trial {
    series: Series,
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
            setup.scenario = Some(content.scenarios.key(scenario).reference());
            setup.start = Default::default();
        })?;
        Ok(Self { series, target })
    }

    /// The mean damage in a second, over all targets.
    pub fn damage_per_sec(&self) -> f64 {
        let summary = self.series.begin(0).play_until(|sim| sim.tick() == Self::TICKS).summary();
        summary.damage_dealt / summary.seconds()
    }

    /// The seconds from the start until an enemy that is held in the target's place dies, if it does.
    pub fn secs_to_kill(&self, enemy: Id<Enemy>) -> Result<Option<f64>, Problems> {
        let content = self.series.content();
        let series = self.series.with_edits(&[Edit {
            path: self.target.clone(),
            ron: format!("{:?}", content.enemies.key(enemy).reference()),
        }])?;
        let has_died = |events: &[Event]| {
            events.iter().any(|it| matches!(it, Event::EnemyDied { kind, .. } if *kind == enemy))
        };
        let mut run = series.begin(0);
        let sim =
            run.play_until(|sim| sim.tick() == 5 * Self::TICKS || has_died(&sim.world().events));
        Ok(has_died(&sim.world().events).then(|| secs_from_ticks(sim.tick())))
    }
}

/// The field that names the enemy which a scenario holds, if it holds one.
fn target_path(content: &Content, scenario: Id<Scenario>) -> Option<Path> {
    let director = content.scenarios[scenario].director?;
    let field = content.directors[director].held_enemy_field()?;
    Some(content.directors.key(director).path().join(field))
}
