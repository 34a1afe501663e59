//! Content, runs and staged fields for the tests.

use std::sync::{Arc, LazyLock};

use proptest::test_runner::{Config, RngSeed};

use crate::combat::{EnemyId, Health, Hit};
use crate::content::{Content, Edit, Source};
use crate::math::{Countdown, Tick, Vec2};
use crate::sim::{Setup, Sim};
use crate::world::{Event, Input, Phase};

/// Where the player starts in Story.
pub const CENTRE: Vec2 = Vec2::new(800.0, 500.0);

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn edits(texts: &[&str]) -> Vec<Edit> {
    texts.iter().map(|text| text.parse().unwrap()).collect()
}

/// The built-in content with these edits.
pub fn content(changes: &[&str]) -> Arc<Content> {
    static BUILT_IN: LazyLock<Content> = LazyLock::new(|| Source::BuiltIn.load().unwrap());
    Arc::new(BUILT_IN.with_edits(&edits(changes)).unwrap())
}

pub fn story(weapon: &str, upgrades: &[&str]) -> Setup {
    let upgrades = upgrades.iter().map(|&id| id.to_owned()).collect();
    Setup { weapon: Some(weapon.into()), upgrades, ..Setup::new("story") }
}

pub fn dummy(weapon: &str, changes: &[&str]) -> Sim {
    dummy_with(story(weapon, &[]), changes)
}

pub fn dummy_with(setup: Setup, changes: &[&str]) -> Sim {
    Sim::new(content(changes), &Setup { scenario: Some("dummy".into()), ..setup }).unwrap()
}

/// Standing still and aiming `distance` to the right.
pub fn aim_right(distance: f32) -> Input {
    Input::new(Vec2::ZERO, Vec2::X * distance)
}

/// Steps with one input, and returns everything that happened.
pub fn play(sim: &mut Sim, ticks: Tick, input: Input) -> Vec<Event> {
    let mut events = Vec::new();
    for _ in 0..ticks {
        sim.step(input);
        events.extend(&sim.world().events);
    }
    events
}

pub fn hits(events: &[Event]) -> Vec<Hit> {
    let hit = |event: &Event| match *event {
        Event::Hit { hit, .. } => Some(hit),
        _ => None,
    };
    events.iter().filter_map(hit).collect()
}

/// A Story arena in which no wave arrives and the player holds fire.
pub fn quiet_field(setup: &Setup, changes: &[&str]) -> Sim {
    let mut sim = Sim::new(content(changes), setup).unwrap();
    sim.stage_by_hand().0.progress.wait = Countdown::new(3600.0);
    sim
}

/// The same, with the player firing. A dummy in the corner keeps the wave from ending.
pub fn firing_range(setup: &Setup, changes: &[&str]) -> Sim {
    let mut sim = quiet_field(setup, changes);
    sim.stage_by_hand().0.progress.phase = Phase::Fighting;
    place(&mut sim, "dummy", -CENTRE);
    sim
}

/// Puts an enemy at an offset from the arena's centre.
pub fn place(sim: &mut Sim, enemy: &str, offset: Vec2) -> EnemyId {
    let (world, rules) = sim.stage_by_hand();
    world.spawn_enemy(rules, rules.content.find("story", enemy).unwrap(), CENTRE + offset, 0.0);
    *world.enemies.id.last().unwrap()
}

/// Puts down a motionless target of radius 20 with this much health.
pub fn place_target(sim: &mut Sim, offset: Vec2, health: f32) -> EnemyId {
    let id = place(sim, "dummy", offset);
    *sim.stage_by_hand().0.enemies.health.last_mut().unwrap() = Health::full(health, false);
    id
}

pub fn position_of(sim: &Sim, id: EnemyId) -> Vec2 {
    let enemies = &sim.world().enemies;
    enemies.position[enemies.index_of(id).unwrap()]
}

#[track_caller]
pub fn assert_near(actual: impl Into<f64>, expected: f64, tolerance: f64) {
    let actual = actual.into();
    assert!((actual - expected).abs() <= tolerance, "{actual} is not {expected} ± {tolerance}");
}
