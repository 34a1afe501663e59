//! Pieces that carry, travel, come and go, and leave zones.

use super::support::*;
use crate::actors::ally;
use crate::bot::{Bot, Style};
use crate::combat::{DamageSource, Target};
use crate::math::{Countdown, Vec2};
use crate::sim::Sim;
use crate::world::{Input, Terrain};

/// A run with no waves and a player who holds fire, on a map of these pieces.
fn on_map(pieces: &str, changes: &[&str]) -> Sim {
    let pieces = format!("story.maps.ward.pieces=[{pieces}]");
    let mut sim = holding(&[], &[&[&*pieces], changes].concat());
    let (world, rules) = sim.stage_by_hand();
    world.terrain = Terrain::new(rules, rules.content.find("story", "ward").unwrap());
    sim
}

fn walking_right() -> Input {
    Input::new(Vec2::X, Vec2::X)
}

#[test]
fn a_belt_carries_the_player_and_enemies_to_its_end_but_no_boss() {
    let belt = "(kind: Belt, x: 800, y: 500, width: 400, height: 400, carry: Some((down: 100)))";
    let mut sim = on_map(belt, &["story.enemies.tank.speed=0", "story.bosses.usher.speed=0"]);
    let [tank, boss] =
        [("tank", -150.0), ("usher", 150.0)].map(|(id, x)| place(&mut sim, id, Vec2::X * x));
    wait(&mut sim, 60);
    assert_near(sim.world().player.position.y, 600.0, 0.1);
    assert_near(position_of(&sim, tank).y, 600.0, 0.1);
    assert_eq!(position_of(&sim, boss).y, 500.0);
    wait(&mut sim, 120);
    assert_near(sim.world().player.position.y, 700.0, 2.0);
}

#[test]
fn a_piece_goes_back_along_its_path_or_on_round_a_circuit() {
    let places = |is_circuit: bool| {
        let path = format!(
            "(points: [(x: 300, y: 0), (x: 300, y: 400)], speed: 100, is_circuit: {is_circuit})"
        );
        let mut sim = on_map(
            &format!("(kind: Hazard, x: 100, y: 100, width: 9, height: 9, path: Some({path}))"),
            &[],
        );
        [60, 240, 270].map(|ticks| {
            wait(&mut sim, ticks);
            sim.world().terrain.piece(0).rect.centre.round().to_array()
        })
    };
    assert_eq!(places(false), [[200.0, 100.0], [400.0, 300.0], [400.0, 250.0]]);
    assert_eq!(places(true), [[200.0, 100.0], [400.0, 300.0], [250.0, 300.0]]);
}

#[test]
fn a_moving_wall_pushes_the_player_and_is_never_planned_around() {
    let wall = "(kind: Barrier, x: 700, y: 500, width: 20, height: 400, path: Some((points: [(x: 300, y: 0)], speed: 100)))";
    let mut sim = on_map(wall, &[]);
    wait(&mut sim, 180);
    assert!(sim.world().player.position.x > 1010.0);
    assert!(sim.world().terrain.surveyed().is_empty());
}

#[test]
fn a_moving_wall_pushes_an_ally_at_rest_and_an_enemy_that_has_yet_to_arrive() {
    let wall = "(kind: Barrier, x: 700, y: 500, width: 20, height: 400, path: Some((points: [(x: 200, y: 0)], speed: 100)))";
    let mut sim = on_map(wall, &["story.rulebooks.story.ally.sight=1"]);
    let waiting = place(&mut sim, "tank", Vec2::Y * 100.0);
    let (world, rules) = sim.stage_by_hand();
    *world.enemies.warp_in.last_mut().unwrap() = Countdown::new(9.0);
    ally::call(world, rules);
    wait(&mut sim, 115);
    assert!(position_of(&sim, waiting).x > 900.0);
    assert!(sim.world().ally.as_ref().unwrap().position.x > 900.0);
}

#[test]
fn a_pulsing_hazard_hurts_only_while_it_is_there() {
    let hazard = "(kind: Hazard, x: 800, y: 500, width: 99, height: 99, presence: Pulses(off_secs: 3, on_secs: 1, lead_secs: 1))";
    let mut sim = on_map(hazard, &[]);
    let burns = [118, 4, 230, 10].map(|ticks| damage_to(Target::Player, &wait(&mut sim, ticks)));
    assert_eq!(burns, [0.0, 1.0, 0.0, 1.0]);
}

#[test]
fn doors_open_by_time_and_by_kills() {
    let door = |x: u32, presence: &str| {
        format!("(kind: Barrier, x: {x}, y: 500, width: 20, height: 1000, presence: {presence}),")
    };
    let mut sim =
        on_map(&(door(900, "UntilTime(secs: 2)") + &door(1000, "UntilKills(kills: 2)")), &[]);
    play(&mut sim, 110, walking_right());
    assert!(sim.world().player.position.x < 890.0);
    for is_open in [false, true] {
        let victim = place_target(&mut sim, Vec2::NEG_X * 300.0, 1.0);
        wound(&mut sim, victim, 0.0);
        play(&mut sim, 90, walking_right());
        assert!(sim.world().player.position.x > 950.0);
        assert_eq!(sim.world().player.position.x > 1010.0, is_open);
    }
}

#[test]
fn an_edit_leaves_the_maps_clock_running() {
    let mut sim = on_map(
        "(kind: Barrier, x: 100, y: 100, width: 20, height: 20, presence: UntilTime(secs: 2))",
        &[],
    );
    wait(&mut sim, 100);
    sim.edit(&edits(&["story.maps.ward.pieces.0.x=120"])).unwrap();
    wait(&mut sim, 30);
    assert_eq!(sim.world().terrain.standing().count(), 0);
}

#[test]
fn a_broken_piece_leaves_its_zone_to_both_sides() {
    let barrel = r#"(kind: Debris, x: 880, y: 500, width: 20, height: 20, health: 0.5, leaves: Some("blast"))"#;
    let blast = r##"story.zones.blast=(name: "Blast", colour: "#ffaa00", radius: 120, life_secs: 0.2, max_standing: 9, damage_per_sec: 10)"##;
    let mut sim = on_map(barrel, &[blast]);
    let bystander = place_target(&mut sim, Vec2::new(120.0, 80.0), 50.0);
    let events = shoot(&mut sim);
    assert_near(damage_to(Target::Enemy(bystander), &events), 2.0, 0.01);
    assert_near(sim.summary().damage_taken, 2.0, 0.01);
    assert!(hits(&events).iter().any(|hit| hit.source == DamageSource::Wreckage));
}

#[test]
fn the_expert_keeps_off_hazards_that_pulse_travel_or_lie_at_the_end_of_a_belt() {
    for pieces in [
        "(kind: Hazard, x: 800, y: 500, width: 260, height: 260, presence: Pulses(off_secs: 2, on_secs: 1))",
        "(kind: Hazard, x: 500, y: 500, width: 60, height: 120, path: Some((points: [(x: 600, y: 0)], speed: 150)))",
        "(kind: Belt, x: 700, y: 500, width: 400, height: 200, carry: Some((right: 150))),
         (kind: Hazard, x: 900, y: 500, width: 60, height: 200)",
    ] {
        let (mut sim, mut bot) = (on_map(pieces, &[]), Bot::new(Style::Expert));
        let mut idle = sim.clone();
        wait(&mut idle, 1200);
        // With no enemy to go to, the bot makes for the middle, where the hazards are.
        sim.stage_by_hand().0.enemies.remove(&[0]);
        sim.stage_by_hand().0.progress.phase = crate::world::WavePhase::Waiting;
        (0..1200).for_each(|_| sim.step(bot.input(&sim)));
        assert!(idle.summary().damage_taken > 0.0, "{pieces}");
        assert_eq!(sim.summary().damage_taken, 0.0, "{pieces}");
    }
}
