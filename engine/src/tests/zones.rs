//! The zones that procs leave.

use super::support::*;
use crate::combat::Side;
use crate::math::Vec2;
use crate::sim::Sim;
use crate::world::Input;

const LEAVE: &str = r#"(when: Gained, actions: [Leave(zone: "pool")])"#;

/// A field with one pool of radius 50 on the player, which deals 6 a second for 2 seconds.
fn with_pool(fields: &[&str]) -> Sim {
    let changes = Vec::from_iter(fields.iter().map(|field| format!("common.zones.pool.{field}")));
    let mut changes = Vec::from_iter(changes.iter().map(String::as_str));
    changes.push(MOVABLE);
    with_procs(LEAVE, &changes)
}

fn places(sim: &Sim) -> Vec<Vec2> {
    sim.world().zones.of(Side::Player).map(|zone| zone.position - CENTRE).collect()
}

#[test]
fn a_pool_deals_its_rate_for_its_life_to_those_in_it() {
    let mut sim = with_pool(&[]);
    let targets = [60.0, -80.0].map(|x| place_target(&mut sim, Vec2::X * x, 100.0));
    wait(&mut sim, 200);
    assert_near(health_of(&sim, targets[0]), 88.0, 0.01);
    assert_eq!((health_of(&sim, targets[1]), places(&sim)), (100.0, vec![]));
}

#[test]
fn one_too_many_replaces_the_oldest_which_sets_nothing_off() {
    let procs = r#"(when: Every(secs: 0.25), actions: [Leave(zone: "pool")]),
        (when: ZoneEnded(zone: None), actions: [Drop(what: Heart)])"#;
    let mut sim = with_procs(procs, &[]);
    play(&mut sim, 180, Input::new(Vec2::X, Vec2::X));
    assert_eq!((places(&sim).len(), firings(&sim)), (3, 12));
    assert!(places(&sim).iter().all(|place| place.x > 500.0));
}

#[test]
fn a_mine_waits_for_a_touch_and_its_end_is_an_event_at_its_place() {
    let blast = r#"(when: ZoneEnded(zone: Some("pool")), actions: [Damage(to: Around(radius: 100), damage: 9)])"#;
    let mine = ["common.zones.pool.ends_on_touch=true", "common.zones.pool.life_secs=60"];
    let mut sim = with_procs(&format!("{LEAVE}, {blast}"), &mine);
    let bystander = place_target(&mut sim, Vec2::Y * 100.0, 100.0);
    play(&mut sim, 120, Input::new(Vec2::X, Vec2::X));
    assert_eq!(health_of(&sim, bystander), 100.0);
    place_target(&mut sim, Vec2::ZERO, 100.0);
    wait(&mut sim, 1);
    assert_eq!((health_of(&sim, bystander), places(&sim)), (91.0, vec![]));
}

#[test]
fn a_drone_keeps_with_the_player_and_fires_at_the_nearest() {
    let gun = "gun=Some((damage: 2, every_secs: 0.5, fire: Single(shot: (speed: 900, radius: 4, life_secs: 1))))";
    let mut sim = with_pool(&["motion=Circles(distance: 40, radians_per_sec: 2)", gun]);
    let targets = [200.0, -400.0].map(|y| place_target(&mut sim, Vec2::Y * y, 100.0));
    play(&mut sim, 30, Input::new(Vec2::X, Vec2::X));
    assert_near((CENTRE + places(&sim)[0]).distance(sim.world().player.position), 40.0, 0.01);
    wait(&mut sim, 200);
    assert_eq!(targets.map(|target| health_of(&sim, target)), [92.0, 100.0]);
}

#[test]
fn a_hunter_makes_for_its_prey() {
    let mut sim = with_pool(&["motion=Hunts(speed: 100)"]);
    place_target(&mut sim, Vec2::Y * 300.0, 100.0);
    wait(&mut sim, 61);
    assert_near(places(&sim)[0].distance(Vec2::Y * 100.0), 0.0, 0.01);
}

#[test]
fn a_zone_can_pull_lay_its_element_and_erase_shots() {
    let mut sim =
        with_pool(&["radius=200", "pull_speed=60", r#"element=Some("cold")"#, "erases_shots=true"]);
    let target = place_target(&mut sim, Vec2::X * 180.0, 100.0);
    enemy_shot(&mut sim, Vec2::Y * 300.0, Vec2::Y * -400.0);
    wait(&mut sim, 61);
    assert_near(position_of(&sim, target).x - CENTRE.x, 120.0, 0.01);
    assert_eq!(sim.world().enemies.aura[1].held().map(|(_, stacks)| stacks), Some(2));
    assert_eq!((sim.world().projectiles(Side::Enemy).len(), sim.summary().damage_taken), (0, 0.0));
}

#[test]
fn standing_in_ones_own_zone_is_a_condition() {
    let count =
        "(when: Every(secs: 0.5), only_if: [Within(what: InZone)], actions: [Drop(what: Heart)])";
    let mut sim = with_procs(&format!("{LEAVE}, {count}"), &[]);
    wait(&mut sim, 300);
    assert_eq!(firings(&sim) - 1, 4);
}

#[test]
fn an_enemys_zone_hurts_the_player_and_outlives_it() {
    let slick = r#"story.enemies.drifter.procs=[(when: Died, actions: [Leave(zone: "pool")])]"#;
    let mut sim = holding(&[], &[slick]);
    place(&mut sim, "drifter", Vec2::X * 55.0);
    let bystander = place_target(&mut sim, Vec2::new(55.0, 45.0), 100.0);
    shoot(&mut sim);
    wait(&mut sim, 200);
    assert_near(sim.summary().damage_taken, 12.0, 0.01);
    assert_eq!(health_of(&sim, bystander), 100.0);
}

#[test]
fn the_way_that_a_zone_faces_is_in_the_checksum_since_its_end_fires_that_way() {
    let mut sim = with_pool(&[]);
    wait(&mut sim, 2);
    let before = sim.checksum();
    sim.stage_by_hand().0.zones.placed[0].facing *= -1.0;
    assert_ne!(sim.checksum(), before);
}
