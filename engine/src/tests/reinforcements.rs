//! Packs, and waves that hold some of their enemies back.

use super::support::*;
use crate::math::Countdown;
use crate::sim::{Setup, Sim};
use crate::world::WavePhase;

/// A first wave of five packs of four, in the tick that it arrives.
fn wave_of_packs(reinforcements: &str) -> Sim {
    let fields = [
        r#"spawns=[(enemy: "tank", cost: 1, from_wave: 1, pack: Some((count: 4)))]"#,
        &format!("reinforcements={reinforcements}"),
        "variation=None",
    ];
    let fields = fields.map(|field| format!("story.directors.campaign.{field}"));
    let harmless = ["story.enemies.tank.speed=0", "story.weapons.pulse.damage=0"];
    let changes = Vec::from_iter(fields.iter().map(String::as_str).chain(harmless));
    let mut sim = Sim::new(content(&changes), &Setup::new("story")).unwrap();
    sim.stage_by_hand().0.progress.wait = Countdown::default();
    wait(&mut sim, 1);
    sim
}

const CROWD_OF_SIX: &str = "Some((base_crowd: 5, crowd_per_wave: 1, every_secs: 1))";

fn remove_all(sim: &mut Sim) {
    let enemies = &mut sim.stage_by_hand().0.enemies;
    enemies.remove(&Vec::from_iter(0..enemies.len()));
}

#[test]
fn a_pack_costs_as_one_and_stands_in_its_formation() {
    let sim = wave_of_packs("None");
    let places = &sim.world().enemies.position;
    assert_eq!(places.len(), 20);
    let is_in_line = |pack: &&[_; 4]| {
        let steps = [1, 2, 3].map(|nth| pack[nth] - pack[nth - 1]);
        steps.iter().all(|step: &crate::math::Vec2| step.abs_diff_eq(steps[0], 0.01))
    };
    // One that lands on a solid makes way for it.
    assert!(places.as_chunks().0.iter().filter(is_in_line).count() >= 3);
}

#[test]
fn a_wave_opens_with_its_crowd_and_sends_no_more_while_that_stands() {
    let mut sim = wave_of_packs(CROWD_OF_SIX);
    wait(&mut sim, 300);
    assert_eq!(sim.world().enemies.spawned(), 8);
}

#[test]
fn reinforcements_come_at_their_pace_and_the_wave_lasts_until_the_last_has_fallen() {
    let (mut sim, mut arrivals) = (wave_of_packs(CROWD_OF_SIX), Vec::new());
    let opened_at = sim.tick();
    while sim.world().progress.phase == WavePhase::Fighting {
        remove_all(&mut sim);
        wait(&mut sim, 1);
        arrivals.extend((!sim.world().enemies.is_empty()).then(|| sim.tick() - opened_at));
    }
    assert_eq!((arrivals, sim.world().enemies.spawned()), (vec![60, 120, 180], 20));
}

#[test]
fn enemies_that_are_held_back_count_against_progress() {
    let mut sim = wave_of_packs(CROWD_OF_SIX);
    remove_all(&mut sim);
    assert_near(sim.summary().progress, 8.0 / 20.0, 1e-6);
}
