//! Nothing crosses a solid, however it moves.

use super::maps::lay;
use super::rows;
use super::support::*;
use crate::combat::{Side, Target};
use crate::math::{Circle, Purpose, Random, Vec2};
use crate::motion;
use crate::sim::Sim;
use crate::world::{Button, Input, PickupKind};

/// The thinnest wall, right across the arena and 14 to the right of the player's centre.
const WALL: &str = "(kind: Barrier, x: 814, y: 500, width: 1, height: 1000)";
const WALL_X: f32 = 814.0;

fn walled(changes: &[&str]) -> Sim {
    lay(quiet_field(&story("pulse", &[]), changes), WALL)
}

#[test]
fn no_step_carries_a_body_through_a_wall_or_a_slit_or_around_it_outside_the_arena() {
    // The slit is a little narrower than the smallest body.
    let slitted = "(kind: Barrier, x: 814, y: 249, width: 1, height: 498), \
                   (kind: Barrier, x: 814, y: 751, width: 1, height: 498), \
                   (kind: Tree, x: 790, y: 560, width: 30, height: 30)";
    let sim = lay(walled(&[]), slitted);
    let (terrain, random) = (&sim.world().terrain, &mut Random::new(1, Purpose::Stress, [0, 0]));
    for _ in 0..200 {
        let mut body =
            Circle { centre: Vec2::new(700.0, 500.0), radius: random.between(2.1, 40.0) };
        for _ in 0..100 {
            let toward = (Vec2::new(WALL_X, 500.0) - body.centre).normalize();
            let heading = if random.chance(0.5) { toward } else { random.direction() };
            let length = [3.0, 345.0, 1e5][random.index(3)];
            body.centre = motion::slide(terrain, sim.rules(), body, heading * length);
            let core = Circle { radius: body.radius - 0.05, ..body };
            assert!(body.centre.x < WALL_X, "{body:?}");
            assert!(terrain.solids().overlapped_by(core).is_none(), "{body:?}");
        }
    }
}

#[test]
fn the_fastest_dash_stops_at_the_wall() {
    let mut sim = walled(&["story.rulebooks.story.player.dash.speed=100000"]);
    play(&mut sim, 20, Input::new(Vec2::X, Vec2::X).pressing(Button::Dash));
    assert_near(sim.world().player.position.x, 801.5, 0.01);
}

/// Whether a weapon hurts a target that leans on the far side of the wall.
fn reaches_across(weapon: &str, upgrades: &[&str], changes: &[&str]) -> bool {
    let mut sim = lay(firing_range(&story(weapon, upgrades), changes), WALL);
    let behind = place_target(&mut sim, Vec2::X * 35.0, 99.0);
    if !upgrades.is_empty() {
        place_target(&mut sim, Vec2::new(-10.0, -40.0), 99.0);
    }
    let aim = if upgrades.is_empty() { Vec2::X * 40.0 } else { Vec2::new(-10.0, -40.0) };
    damage_to(Target::Enemy(behind), &play(&mut sim, 90, Input::new(Vec2::ZERO, aim))) > 0.0
}

#[test]
fn a_long_muzzle_pokes_no_shot_through() {
    let long = ["story.rulebooks.story.player.muzzle_distance=52"];
    for weapon in ["pulse", "scatter", "railgun", "arc", "mechgun"] {
        assert!(!reaches_across(weapon, &[], &long), "{weapon}");
    }
}

#[test]
fn swings_novas_blasts_and_chains_reach_over_a_wall() {
    assert!(reaches_across("saber", &[], &[]));
    assert!(reaches_across("pulse", &[], &["story.weapons.pulse.fire=Nova(radius: 90)"]));
    assert!(reaches_across("pulse", &["explosive_rounds"], &[]));
    assert!(reaches_across("pulse", &["chain_lightning"], &[]));
}

/// An enemy beyond the wall that does one thing again and again.
fn performer(pattern: &str) -> Sim {
    let fields = r#"health: 1, radius: 10, speed: 0, contact_damage: 1, movement: Chase,
        routines: [(pattern: "move", first_secs: 0, every_secs: 0.1)]"#;
    let pattern = format!("story.patterns.move=({pattern})");
    let mut sim = walled(&[STURDY, &pattern, &rows::enemy("story.performer", fields)]);
    place(&mut sim, "performer", Vec2::X * 60.0);
    sim
}

#[test]
fn no_action_takes_an_enemy_or_its_shots_across() {
    for pattern in [
        "action: Charge(speed: 100000, damage: 1), duration_secs: 0.2",
        "action: Vanish(distance: 200), duration_secs: 0.7",
        "action: Pull(speed: 100000), duration_secs: 0.2",
        r#"action: Summon(enemy: "drifter", count: 8, distance: 150, max_alive: 40, rewarded_times: 0)"#,
        "action: Cutter(damage: 1, range: 900, half_width: 9, lag_radians: 0, radians_per_sec: 0, \
         lock_secs: 0), duration_secs: 0.2",
    ] {
        let mut sim = performer(pattern);
        for _ in 0..300 {
            assert_eq!(hits(&wait(&mut sim, 1)), [], "{pattern}");
            let world = sim.world();
            assert!(world.enemies.position.iter().all(|at| at.x > WALL_X), "{pattern}");
            assert!(world.player.position.x < WALL_X, "{pattern}");
        }
    }
}

#[test]
fn shrapnel_stays_on_the_side_where_its_rocket_landed() {
    let mut sim = performer(
        "action: Artillery(rockets: 1, spread: 0, flight_secs: 0.1, damage: 0, blast_radius: 60, \
         shrapnel: 16, shrapnel_factor: 1, shrapnel_shot: (speed: 200, radius: 4, life_secs: 1))",
    );
    let mut seen = 0;
    for _ in 0..30 {
        wait(&mut sim, 1);
        let shots = sim.world().projectiles(Side::Enemy);
        for index in (0..shots.len()).filter(|&index| !shots.kind[index].is_lobbed()) {
            assert!(shots.position[index].x < WALL_X);
            seen += 1;
        }
    }
    assert!(seen > 16);
}

#[test]
fn offspring_stay_on_their_parents_side_even_if_they_are_larger() {
    let brood =
        r#"story.enemies.splitter.offspring=Some((enemy: "tank", count: 16, distance: 90))"#;
    let mut sim = walled(&[brood]);
    let parent = place(&mut sim, "splitter", Vec2::X * 29.0);
    wound(&mut sim, parent, 0.0);
    wait(&mut sim, 1);
    let brood = &sim.world().enemies.position;
    assert!(brood.len() == 16 && brood.iter().all(|at| at.x > WALL_X), "{brood:?}");
}

#[test]
fn a_shard_is_neither_pulled_nor_collected_through_a_wall() {
    let mut sim = walled(&["story.rulebooks.story.shards.loose.collect_range=40"]);
    sim.stage_by_hand().0.pickups.add(PickupKind::Shard, CENTRE + Vec2::X * 70.0, Vec2::ZERO, 9.0);
    wait(&mut sim, 60);
    assert_near(sim.world().pickups.position[0].x, 820.5, 0.01);
}

#[test]
fn a_body_that_an_edit_buries_under_several_pieces_gets_out() {
    let tile = |x| format!("(kind: Building, x: {x}, y: 500, width: 60, height: 1000),");
    let mut sim = lay(walled(&[]), &String::from_iter((0..20).map(|step| tile(30 + 60 * step))));
    wait(&mut sim, 1);
    assert!(sim.world().player.position.x >= 1212.0);
}
