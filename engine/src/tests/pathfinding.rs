//! Enemies, the ally and bots finding their way around solids.

use super::maps::lay;
use super::rows;
use super::support::*;
use crate::bot::{Bot, Style};
use crate::combat::Health;
use crate::math::{Circle, Purpose, Random, Vec2};
use crate::motion;
use crate::pathfinding::{Pathfinder, Way};
use crate::sim::Sim;
use crate::world::{Input, PickupKind};

/// A wall around the arena's centre that is open to the right.
const U_WALL: [[f32; 4]; 3] =
    [[650.0, 500.0, 22.0, 322.0], [800.0, 350.0, 322.0, 22.0], [800.0, 650.0, 322.0, 22.0]];

fn barriers(rects: &[[f32; 4]]) -> String {
    let piece = |[x, y, width, height]: &[f32; 4]| {
        format!("(kind: Barrier, x: {x}, y: {y}, width: {width}, height: {height}),")
    };
    rects.iter().map(piece).collect()
}

fn walker(radius: f32, movement: &str) -> String {
    let fields = format!("health: 1, radius: {radius}, speed: 300, contact_damage: 0");
    rows::enemy("common.walker", &format!("{fields}, movement: {movement}"))
}

fn field(pieces: &str, changes: &[&str]) -> Sim {
    lay(quiet_field(&story("pulse", &[]), changes), pieces)
}

/// Whether an enemy from behind the wall comes to where it has the player in plain sight.
fn comes_into_sight(sim: &mut Sim, ticks: u32) -> bool {
    let id = place(sim, "walker", Vec2::X * -300.0);
    (0..ticks).any(|_| {
        sim.step(Input::default());
        sim.world().terrain.solids().is_line_open(position_of(sim, id), CENTRE)
    })
}

#[test]
fn every_kind_of_movement_gets_round_a_u_shaped_wall() {
    let wait = "(from_secs: 0.1, to_secs: 0.2)";
    let lunge = format!(
        "Lunge(creep_fraction: 0, first_creep: {wait}, creep: {wait}, rest: {wait}, \
         warning_secs: 0.2, lunge_speed: 600, lunge_secs: 0.4)"
    );
    for movement in [
        "Chase",
        &lunge,
        "Rush(burst_speed: 900, burst_secs: 0.5, aim_secs: 0.1)",
        "Orbit(distance: 300, radians_per_sec: 0, easing_per_sec: 2)",
        "KeepAway(near: 250, far: 400, strafe_fraction: 0)",
    ] {
        let mut sim = field(&barriers(&U_WALL), &[&walker(14.0, movement)]);
        assert!(comes_into_sight(&mut sim, 400), "{movement}");
    }
}

#[test]
fn each_size_takes_the_nearest_gap_that_it_fits() {
    // A wall across the arena, with a gap of 30 in its middle and one of 70 at the top edge.
    let wall = barriers(&[[650.0, 277.5, 20.0, 415.0], [650.0, 757.5, 20.0, 485.0]]);
    let sim = field(&wall, &[]);
    let way = |radius| {
        let body = Circle { centre: Vec2::new(500.0, 600.0), radius };
        Pathfinder::default().way(&sim.world().terrain, sim.rules(), body, CENTRE)
    };
    assert_near(way(14.0).waypoint().unwrap().y, 500.0, 15.0);
    assert!(way(15.5).waypoint().unwrap().y < 70.0);
    assert!(way(34.0).waypoint().unwrap().y < 70.0);
    assert_eq!(way(35.1), Way::Shut);
}

#[test]
fn the_way_follows_a_piece_that_breaks_or_is_edited() {
    let lid = "(kind: Debris, x: 950, y: 500, width: 22, height: 322, health: 1),";
    let boxed = lid.to_owned() + &barriers(&U_WALL);
    let changes = [&walker(14.0, "Chase")[..]];

    let mut sim = field(&boxed, &changes);
    assert!(!comes_into_sight(&mut sim, 200));
    enemy_shot(&mut sim, Vec2::X * 300.0, Vec2::X * -600.0);
    assert!(comes_into_sight(&mut sim, 300));

    let mut sim = field(&boxed, &changes);
    assert!(!comes_into_sight(&mut sim, 200));
    sim.edit(&edits(&["story.maps.ward.pieces.0.x=1100"])).unwrap();
    assert!(comes_into_sight(&mut sim, 300));
}

#[test]
fn among_hundreds_of_solids_in_groups_far_apart_every_walker_arrives() {
    let random = &mut Random::new(1, Purpose::Stress, [0, 0]);
    let posts = (0..400_u16).map(|number| {
        let (column, row) = (f32::from(number % 8), f32::from(number / 8 % 25));
        let left = if number < 200 { 60.0 } else { 1260.0 };
        let side = random.between(6.0, 14.0);
        [left + 40.0 * column + 20.0 * (row % 2.0), 20.0 + 40.0 * row, side, side]
    });
    // No post is near the wall, so only the links between islands lead round it.
    let pieces = Vec::from_iter(posts.chain([[690.0, 500.0, 20.0, 500.0]]));
    let mut sim = field(&barriers(&pieces), &[&walker(8.0, "Chase")]);
    let goal = Vec2::new(1410.0, 480.0);
    sim.stage_by_hand().0.player.position = goal;
    for row in 0..12_u8 {
        place(&mut sim, "walker", Vec2::new(20.0, 40.0 + 80.0 * f32::from(row)) - goal);
    }
    wait(&mut sim, 480);
    let world = sim.world();
    let is_there = |place: &Vec2| place.distance(world.player.position) < 60.0;
    assert!(world.enemies.position.iter().all(is_there), "{:?}", world.enemies.position);
    assert_eq!(world.enemies.len(), 12);
}

#[test]
fn a_crowd_pours_through_one_door() {
    let wall = barriers(&[[650.0, 420.0, 20.0, 840.0], [650.0, 950.0, 20.0, 100.0]]);
    let mut sim = lay(unarmed(&["survival.enemies.swarmer.contact_damage=0"]), &wall);
    for number in 0..100 {
        let offset = Vec2::new(-200.0 - 25.0 * (number % 10) as f32, 20.0 * (number / 10) as f32);
        place(&mut sim, "survival.swarmer", offset);
    }
    let left_behind = |_| {
        wait(&mut sim, 600);
        sim.world().enemies.position.iter().filter(|at| at.x < 650.0).count()
    };
    let counts = Vec::from_iter((0..5).map(left_behind));
    assert_eq!(counts.last(), Some(&0), "{counts:?}");
}

#[test]
fn on_a_crowded_map_a_break_counts_a_little_later_and_a_keyframe_from_between_agrees() {
    let lid = "(kind: Debris, x: 950, y: 500, width: 22, height: 322, health: 1),";
    let clutter = Vec::from_iter((0..100).map(|step| [step as f32 * 16.0, 10.0, 16.0, 20.0]));
    let pieces = lid.to_owned() + &barriers(&U_WALL) + &barriers(&clutter);
    let mut sim = field(&pieces, &[&walker(14.0, "Chase")]);
    place(&mut sim, "walker", Vec2::X * -300.0);
    enemy_shot(&mut sim, Vec2::X * 300.0, Vec2::X * -600.0);
    wait(&mut sim, 30);
    let terrain = &sim.world().terrain;
    assert_eq!([terrain.solids().count(), terrain.surveyed().count()], [103, 104]);

    let mut keyframe = sim.clone();
    wait(&mut sim, 300);
    wait(&mut keyframe, 300);
    assert_eq!(sim.checksum(), keyframe.checksum());
    assert!(sim.world().enemies.position[0].distance(CENTRE) < 30.0);
}

#[test]
fn the_ally_follows_the_player_into_a_u() {
    let mut sim = field(&barriers(&U_WALL), &[]);
    sim.stage_by_hand().0.progress.wave = 6;
    wait(&mut sim, 1);
    sim.stage_by_hand().0.ally.as_mut().unwrap().position = CENTRE - Vec2::X * 200.0;
    wait(&mut sim, 400);
    let ally = sim.world().ally.as_ref().unwrap().position;
    assert!(ally.x > 660.0 && ally.distance(CENTRE) < 140.0, "{ally}");
}

#[test]
fn a_bot_walks_round_to_a_heart_and_leaves_one_that_is_walled_in() {
    let mut sim = field(&barriers(&U_WALL), &[]);
    let world = sim.stage_by_hand().0;
    world.player.health = Health::full(0.0, false);
    world.player.health.set_max(3.0);
    world.player.health.revive(0.5);
    world.pickups.add(PickupKind::Heart, CENTRE - Vec2::X * 200.0, Vec2::ZERO, 60.0);
    let mut bot = Bot::new(Style::Expert);
    let mut boxed = sim.clone();
    (0..400).for_each(|_| sim.step(bot.input(&sim)));
    assert_eq!(sim.world().player.health.current(), 2.5);

    let lid = barriers(&[[950.0, 500.0, 22.0, 322.0]]);
    boxed = lay(boxed, &(barriers(&U_WALL) + &lid));
    (0..100).for_each(|_| boxed.step(bot.input(&boxed)));
    assert!(boxed.world().player.position.distance(CENTRE) < 20.0);
}

/// Long thin walls and blocks, which overlap each other and the arena's edges.
fn random_map(random: &mut Random) -> String {
    let rect = |_| {
        let (long, short) = (random.between(60.0, 600.0), random.between(1.0, 70.0));
        let (x, y) = (random.between(0.0, 1600.0), random.between(0.0, 1000.0));
        if random.chance(0.5) { [x, y, long, short] } else { [x, y, short, long] }
    };
    barriers(&Vec::from_iter((0..26).map(rect)))
}

/// The places on a lattice that a body could walk to from `start`, found by flooding it. This
/// shares nothing with the pathfinder, and errs toward too few.
fn flood(sim: &Sim, start: Vec2, radius: f32) -> Vec<Vec2> {
    const SPACING: f32 = 8.0;
    let solids = sim.world().terrain.solids().as_slice();
    let has_room = |centre: Vec2| {
        let body = Circle { centre, radius: radius * 1.05 + 2.0 };
        sim.rules().confine(centre, body.radius) == centre
            && solids.iter().all(|solid| !solid.rect.overlaps(body))
    };
    let mut is_seen = vec![[false; 256]; 256];
    let (mut reached, mut pending) = (Vec::new(), vec![start]);
    while let Some(place) = pending.pop() {
        let [column, row] = (place / SPACING + 2.0).to_array().map(|index| index as usize);
        if !std::mem::replace(&mut is_seen[column][row], true) && has_room(place) {
            reached.push(place);
            let steps = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
            pending.extend(steps.map(|step| place + step * SPACING));
        }
    }
    reached
}

/// A random map with the player somewhere on it, and the places that a body can walk there from.
fn random_field(seed: u64, radius: f32, changes: &[&str]) -> (Sim, Vec<Vec2>) {
    let random = &mut Random::new(seed, Purpose::Stress, [0, 0]);
    let mut sim = lay(firing_range(&story("pulse", &[]), changes), &random_map(random));
    let (world, rules) = sim.stage_by_hand();
    world.enemies.remove(&[0]);
    let roomy = Circle { centre: CENTRE, radius: radius * 1.05 + 13.0 };
    let start = (motion::nearest_clear(&world.terrain, rules, roomy) / 8.0).round() * 8.0;
    world.player.position = start;
    let reachable = flood(&sim, start, radius);
    let chosen = (0..8).map(|_| reachable[random.index(reachable.len())]).collect();
    (sim, chosen)
}

#[test]
fn on_any_map_a_chaser_of_any_size_arrives_if_there_is_a_way_and_a_keyframe_agrees() {
    for seed in 0..40 {
        let radius = 5.0 + 0.77 * seed as f32;
        let harmless = [&walker(radius, "Chase")[..], "story.weapons.pulse.damage=0"];
        let (mut sim, starts) = random_field(seed, radius, &harmless);
        for start in starts {
            place(&mut sim, "walker", start - CENTRE);
        }
        wait(&mut sim, 40);
        let mut keyframe = sim.clone();
        wait(&mut sim, 60);
        wait(&mut keyframe, 60);
        assert_eq!(sim.checksum(), keyframe.checksum(), "seed {seed}");

        let has_arrived = |sim: &Sim| {
            let world = sim.world();
            let is_there = |at: &Vec2| at.distance(world.player.position) < radius + 13.0;
            world.enemies.position.iter().all(is_there)
        };
        while !has_arrived(&sim) {
            assert!(sim.tick() < 1500, "seed {seed}: {:?}", sim.world().enemies.position);
            sim.step(Input::default());
        }
    }
}

#[test]
fn on_any_map_there_is_a_way_between_any_two_nooks_that_bodies_are_pressed_into() {
    for seed in 0..50 {
        let radius = 5.0 + (seed % 30) as f32;
        let (sim, places) = random_field(seed, radius, &[]);
        let (terrain, rules) = (&sim.world().terrain, sim.rules());
        let (mut pathfinder, mut random) =
            (Pathfinder::default(), Random::new(seed, Purpose::Stress, [1, 0]));
        let mut pressed = |centre| {
            let push = random.direction() * 60.0;
            let press = |centre, _| motion::slide(terrain, rules, Circle { centre, radius }, push);
            (0..8).fold(centre, press)
        };
        for pair in places.windows(2).cycle().take(50) {
            let (body, goal) = (Circle { centre: pressed(pair[0]), radius }, pressed(pair[1]));
            let way = pathfinder.way(terrain, rules, body, goal);
            assert_ne!(way, Way::Shut, "seed {seed}: {body:?} to {goal}");
        }
    }
}

#[test]
fn on_any_map_a_bot_hunts_down_what_never_comes_to_it() {
    for seed in 0..12 {
        let (mut sim, posts) = random_field(seed, 20.0, &[MOVABLE]);
        for &post in &posts[..3] {
            place_target(&mut sim, post - CENTRE, 1.0);
        }
        let mut bot = Bot::new(Style::Expert);
        while !sim.world().enemies.is_empty() {
            let world = sim.world();
            assert!(
                sim.tick() < 5000,
                "seed {seed}: {} {:?}",
                world.player.position,
                world.enemies.position
            );
            sim.step(bot.input(&sim));
        }
    }
}
