//! Solid, breakable and hazardous pieces.

use std::sync::Arc;

use super::rows;
use super::support::*;
use crate::combat::{DamageSource, Side};
use crate::content::{Content, Director, Id, Map, PieceKind};
use crate::math::{Circle, Countdown, Vec2};
use crate::sim::{Setup, Sim, Start};
use crate::world::{Button, Input, Terrain};
use crate::{motion, spawning};

/// Lays a map of one piece, 100 to the right of the centre.
fn with_piece(sim: Sim, piece: &str) -> Sim {
    lay(sim, &format!("(x: 900, y: 500, {piece})"))
}

/// Lays a map of these pieces.
pub fn lay(mut sim: Sim, pieces: &str) -> Sim {
    sim.edit(&edits(&[&format!("story.maps.ward.pieces=[{pieces}]")])).unwrap();
    let (world, rules) = sim.stage_by_hand();
    world.terrain = Terrain::new(rules, rules.content.find("story", "ward").unwrap());
    sim
}

#[test]
fn each_kind_of_piece_stops_what_it_should() {
    for (kind, stops_player, stops_shots) in [
        ("Building", true, true),
        ("Barrier", true, true),
        ("Debris", true, true),
        ("Tree", true, true),
        ("Terminal", true, false),
        ("Hazard", false, false),
        ("Billboard", false, false),
    ] {
        let mut sim = with_piece(
            firing_range(&story("railgun", &[]), &[]),
            &format!("kind: {kind}, width: 22, height: 100"),
        );
        place_target(&mut sim, Vec2::X * 600.0, 99.0);
        play(&mut sim, 60, Input::new(Vec2::X, Vec2::X).pressing(Button::Dash));
        assert_eq!(
            (sim.world().player.position.x < 900.0, sim.summary().hits == 0),
            (stops_player, stops_shots),
            "{kind}"
        );
    }
}

#[test]
fn the_fastest_shot_never_passes_the_thinnest_wall_and_hits_what_is_nearer_first() {
    let extremes = [
        "story.weapons.railgun.fire.shot=(speed: 100000, radius: 0.5, life_secs: 1)",
        "story.upgrades.velocity.effects.0.multiply=100",
    ];
    for offset in 0..100 {
        let mut sim = with_piece(
            firing_range(&story("railgun", &["velocity"]), &extremes),
            "kind: Barrier, width: 1, height: 60",
        );
        place_target(&mut sim, Vec2::X * 60.0, 99.0);
        place_target(&mut sim, Vec2::X * 121.0, 99.0);
        let aim = Vec2::new(400.0, (offset - 50) as f32);
        assert_eq!(
            hits(&play(&mut sim, 3, Input::new(Vec2::ZERO, aim))).len(),
            1,
            "at offset {offset}"
        );
    }
}

#[test]
fn cover_breaks_under_either_sides_shots_stays_broken_and_is_no_kill() {
    let cover = "kind: Debris, width: 30, height: 30, health: 3";
    let mut sim = with_piece(firing_range(&story("pulse", &[]), &[]), cover);
    place_target(&mut sim, Vec2::X * 200.0, 99.0);
    enemy_shot(&mut sim, Vec2::new(100.0, 20.0), Vec2::Y * -200.0);
    play(&mut sim, 48, aim_right(1.0));
    sim.edit(&edits(&["story.weapons.pulse.damage=2"])).unwrap();

    assert_eq!(sim.world().terrain.standing().count(), 0);
    assert_eq!((sim.summary().shots, sim.summary().hits, sim.summary().kills), (4, 1, 0));
    assert!(sim.world().projectiles(Side::Enemy).is_empty());
}

#[test]
fn a_bomb_flies_over_a_wall() {
    let mut sim = with_piece(
        firing_range(&story("grenade", &[]), &[]),
        "kind: Building, width: 40, height: 300",
    );
    place_target(&mut sim, Vec2::X * 300.0, 99.0);
    assert_eq!(hits(&play(&mut sim, 70, aim_right(300.0))).len(), 1);
}

#[test]
fn a_hazard_hurts_only_the_player_every_two_seconds() {
    let mut sim =
        with_piece(quiet_field(&story("pulse", &[]), &[]), "kind: Hazard, width: 300, height: 60");
    place_target(&mut sim, Vec2::X * 200.0, 99.0);
    assert_eq!(
        hits(&play(&mut sim, 121, aim_right(1.0))).iter().map(|hit| hit.source).collect::<Vec<_>>(),
        [DamageSource::Hazard; 2]
    );
}

/// Each map that a mode lays, with a setup that starts just before the first wave on it.
fn maps_in_play(content: &Content) -> Vec<(Id<Map>, Setup)> {
    let mut maps: Vec<(Id<Map>, Setup)> = Vec::new();
    for (id, mode) in content.modes.iter().filter(|(_, mode)| mode.wave_stride == 1) {
        let Director::Waves(waves) = &content.directors[mode.director] else { continue };
        let listed = waves.maps.iter().map(|change| (change.map, change.from_wave, None));
        let of_stages = waves.route.iter().flat_map(|leg| {
            leg.stages
                .iter()
                .filter_map(|&stage| Some((content.stages[stage].map?, leg.from_wave, Some(stage))))
        });
        for (map, wave, stage) in listed.chain(of_stages) {
            if maps.iter().all(|(known, _)| *known != map) {
                let plain = Setup::new(&content.modes.reference(id));
                let stages = Vec::from_iter(stage.map(|stage| content.stages.reference(stage)));
                maps.push((map, Setup { start: Start::Wave(wave), stages, ..plain }));
            }
        }
    }
    assert!(!maps.is_empty());
    maps
}

/// Sends forty large, harmless chasers from the edges of each map to a player in three places.
pub fn assert_chasers_find_the_player(content: &Content) {
    const SPEED: f32 = 120.0;
    let seeker = rows::enemy(
        "common.seeker",
        &format!("health: 1, radius: 32, speed: {SPEED}, contact_damage: 0, movement: Chase"),
    );
    let content = Arc::new(content.with_edits(&edits(&[&seeker])).unwrap());
    // As shares of the arena's size.
    let hideouts = [Vec2::splat(0.5), Vec2::new(0.075, 0.24), Vec2::new(0.8125, 0.93)];
    let maps = maps_in_play(&content);
    let trials = hideouts.iter().flat_map(|hideout| maps.iter().map(move |map| (hideout, map)));
    for (seed, (&hideout, (map, setup))) in (0..).zip(trials) {
        let map_name = Some(content.maps.reference(*map));
        let setup = Setup { seed, start: Start::Beginning, map: map_name, ..setup.clone() };
        let mut sim = Sim::new(content.clone(), &setup).unwrap();
        let (world, rules) = sim.stage_by_hand();
        world.progress.wait = Countdown::new(3600.0);
        let hideout = Circle { centre: hideout * rules.arena(), radius: rules.book.player.radius };
        let hideout = motion::nearest_clear(&world.terrain, rules, hideout);
        world.player.position = hideout;
        world.player.make_invulnerable(3600.0);
        for step in 0..40 {
            let at = rules
                .edge_point(55.0, &mut rules.random(crate::math::Purpose::Placement, [step, 0]));
            spawning::spawn_enemy(world, rules, content.find("common", "seeker").unwrap(), at, 0.0);
        }
        // Nobody plans a way round a piece that moves. It holds some up, and carries off others who
        // have arrived.
        let has_moving_piece = content.maps[*map].pieces.iter().any(|piece| piece.path.is_some());
        let mut has_arrived = [false; 40];
        for _ in 0..if has_moving_piece { 3600 } else { 1300 } {
            sim.step(aim_right(1.0));
            let (enemies, terrain) = (&sim.world().enemies, &sim.world().terrain);
            for (has_arrived, position) in has_arrived.iter_mut().zip(&enemies.position) {
                *has_arrived |= position.distance(sim.world().player.position) <= 50.0;
            }
            let is_inside = |&centre: &Vec2| {
                terrain.standing().any(|piece| {
                    piece.kind.stops_bodies()
                        && piece.rect.overlaps(Circle { centre, radius: 25.0 })
                })
            };
            assert!(!enemies.position.iter().any(is_inside));
        }
        let positions = sim.world().enemies.position.iter().zip(has_arrived);
        // A belt is meant to hold off whoever walks against it no faster than it runs.
        let is_stuck = |&(&position, has_arrived): &(&Vec2, bool)| {
            !has_arrived && sim.world().terrain.carry_at(position).length() < SPEED
        };
        let stuck: Vec<_> = positions.filter(is_stuck).collect();
        assert!(stuck.is_empty(), "{}, seed {seed}: {stuck:?}", content.maps.key(*map));
    }
}

#[test]
fn chasers_find_the_player_from_every_side_of_every_map() {
    assert_chasers_find_the_player(&content(&[]));
}

/// Stands the player where each piece of each map is about to appear.
pub fn assert_a_new_map_moves_the_player_clear(content: &Arc<Content>) {
    for (map, setup) in maps_in_play(content) {
        for piece in &content.maps[map].pieces {
            let mut sim = Sim::new(content.clone(), &setup).unwrap();
            let world = sim.stage_by_hand().0;
            (world.progress.wait, world.terrain) = (Countdown::default(), Terrain::default());
            world.player.position = Vec2::new(piece.x, piece.y);
            sim.step(aim_right(1.0));

            let (terrain, body) = (&sim.world().terrain, sim.world().player.body(sim.rules()));
            assert_eq!(terrain.map, Some(map));
            assert!(
                terrain
                    .standing()
                    .all(|piece| matches!(piece.kind, PieceKind::Billboard | PieceKind::Belt)
                        || !piece.rect.overlaps(body))
            );
        }
    }
}

#[test]
fn a_change_of_map_never_leaves_the_player_in_a_wall_or_a_hazard() {
    assert_a_new_map_moves_the_player_clear(&content(&[]));
}

#[test]
fn each_seed_arranges_the_cover_and_an_edit_moves_a_piece_at_once() {
    let centres = |sim: &Sim| {
        sim.world().terrain.standing().map(|piece| piece.rect.centre).collect::<Vec<_>>()
    };
    let [mut one, other] =
        [1, 2].map(|seed| Sim::new(content(&[]), &Setup { seed, ..Setup::new("story") }).unwrap());
    let moved = centres(&one).into_iter().zip(centres(&other)).filter(|(a, b)| a != b);
    assert_eq!(moved.count(), 2);

    one.edit(&edits(&["story.maps.ward.pieces.0.x=333"])).unwrap();
    assert_eq!(centres(&one)[0].x, 333.0);
}
