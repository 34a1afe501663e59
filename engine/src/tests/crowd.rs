//! Enemies making room for each other.

use super::support::*;
use crate::math::{self, Vec2};
use crate::sim::Sim;

/// The mean number of others that each enemy overlaps.
fn overlaps(sim: &Sim) -> f32 {
    let enemies = &sim.world().enemies;
    let touching =
        |one| (0..one).filter(|&other| enemies.body(one).touches(enemies.body(other))).count();
    2.0 * (0..enemies.len()).map(touching).sum::<usize>() as f32 / enemies.len() as f32
}

#[test]
fn a_horde_that_presses_on_the_player_stays_a_crowd_and_not_a_stack() {
    let crushed = |changes: &[&str]| {
        let mut sim = unarmed(changes);
        for (ring, outward) in (0..10_u8)
            .flat_map(|ring| math::spokes(Vec2::X, 50).map(move |outward| (ring, outward)))
        {
            place(&mut sim, "survival.swarmer", outward * (220.0 + 26.0 * f32::from(ring)));
        }
        wait(&mut sim, 900);
        overlaps(&sim)
    };
    assert!(crushed(&[]) < 6.0, "{}", crushed(&[]));
    assert!(crushed(&["survival.rulebooks.survival.crowd=None"]) > 100.0);
}

#[test]
fn enemies_on_one_point_part() {
    let mut sim = unarmed(&["survival.enemies.swarmer.speed=0"]);
    (0..30).for_each(|_| _ = place(&mut sim, "survival.swarmer", Vec2::X * 300.0));
    wait(&mut sim, 300);
    let enemies = &sim.world().enemies;
    assert!(overlaps(&sim) < 5.0 && enemies.position.iter().any(|position| position.y != CENTRE.y));
}

#[test]
fn the_larger_gives_less_way_and_a_boss_gives_none() {
    let moved = |kind: &str, path: &str| {
        let mut sim =
            unarmed(&["survival.enemies.swarmer.speed=0", &format!("survival.{path}.speed=0")]);
        let pair = [(kind, 300.0), ("swarmer", 320.0)]
            .map(|(id, x)| (place(&mut sim, &format!("survival.{id}"), Vec2::X * x), x));
        wait(&mut sim, 40);
        pair.map(|(id, x)| position_of(&sim, id).x - CENTRE.x - x)
    };
    let [tank, swarmer] = moved("tank", "enemies.tank");
    assert_near(swarmer - tank, 22.0, 0.2);
    assert_near(swarmer / -tank, 30.0 / 12.0, 0.1);
    let [boss, swarmer] = moved("warden", "bosses.warden");
    assert!(boss == 0.0 && swarmer > 35.0);
}
