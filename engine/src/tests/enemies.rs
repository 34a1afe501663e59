//! Each enemy behaviour doing its job.

use super::support::*;
use crate::combat::{Side, Source};
use crate::math::Vec2;
use crate::sim::Sim;
use crate::world::{Event, Input, Telegraph};

fn field() -> Sim {
    quiet_field(&story("pulse", &[]), &["story.rulebooks.story.player.health=1000"])
}

fn wait_for_warning(sim: &mut Sim) -> Telegraph {
    for _ in 0..600 {
        sim.step(aim_right(1.0));
        if let Some(telegraph) = sim.world().enemies.telegraphs(sim.content(), 0).next() {
            return telegraph;
        }
    }
    panic!("no warning in 10 s");
}

#[test]
fn chasers_head_for_the_player_at_their_own_speed() {
    for (kind, speed) in [("drifter", 80.0), ("tank", 40.0), ("splitter", 70.0)] {
        let mut sim = field();
        let id = place(&mut sim, kind, Vec2::new(300.0, 400.0));
        play(&mut sim, 60, aim_right(1.0));
        assert_near(position_of(&sim, id).distance(CENTRE), 500.0 - speed, 0.05);
    }
}

#[test]
fn a_dasher_warns_then_lunges_at_where_the_player_was() {
    let mut sim = field();
    let id = place(&mut sim, "dasher", Vec2::new(400.0, 0.0));
    let warning = wait_for_warning(&mut sim);
    let sidestep = Input::new(Vec2::Y, Vec2::X);

    play(&mut sim, 29, sidestep);
    assert_eq!(position_of(&sim, id), warning.origin);
    play(&mut sim, 60, sidestep);

    assert_eq!((warning.direction, warning.length), (Vec2::NEG_X, 122.5));
    assert_near(position_of(&sim, id).distance(warning.origin - Vec2::X * 122.5), 0.0, 0.05);
}

#[test]
fn an_orbiter_circles_the_player_and_shoots() {
    let mut sim = field();
    let id = place(&mut sim, "orbiter", Vec2::new(600.0, 0.0));
    play(&mut sim, 240, aim_right(1.0));
    let before = position_of(&sim, id) - CENTRE;
    let events = play(&mut sim, 236, aim_right(1.0));
    let after = position_of(&sim, id) - CENTRE;

    assert_near(after.length(), 190.0, 10.0);
    assert!(before.normalize().dot(after.normalize()) < -0.99, "half a turn");
    assert!(hits(&events).iter().any(|hit| matches!(hit.source, Source::Enemy(_))));
}

#[test]
fn a_sniper_keeps_its_distance() {
    for start in [100.0, 480.0] {
        let mut sim = field();
        let id = place(&mut sim, "sniper", Vec2::new(0.0, start));
        play(&mut sim, 480, aim_right(1.0));
        assert_near(position_of(&sim, id).distance(CENTRE), 350.0, 61.0);
    }
}

#[test]
fn a_sniper_fires_along_the_line_that_it_showed() {
    let mut sim = field();
    place(&mut sim, "sniper", Vec2::new(350.0, 0.0));
    let warning = wait_for_warning(&mut sim);

    assert_eq!(play(&mut sim, 50, Input::new(Vec2::Y, Vec2::X)), []);
    sim.step(aim_right(1.0));

    let shots = sim.world().projectiles(Side::Enemy);
    assert_eq!((shots.heading[0], shots.speed[0]), (warning.direction, 420.0));
    assert_near((shots.position[0] - warning.origin).perp_dot(warning.direction), 0.0, 0.01);
}

#[test]
fn a_splitter_leaves_two_and_only_its_own_death_is_a_kill() {
    let mut sim = firing_range(&story("railgun", &[]), &["story.weapons.railgun.interval_secs=99"]);
    place(&mut sim, "splitter", Vec2::new(300.0, 0.0));
    let died_at = loop {
        let events = play(&mut sim, 1, aim_right(1.0));
        if let Some(&Event::EnemyDied { position, .. }) = events.last() {
            break position;
        }
    };
    let enemies = &sim.world().enemies;
    assert_eq!(enemies.kind[1..], [sim.content().find("story", "mini_drifter").unwrap(); 2]);
    assert!(enemies.position[1..].iter().all(|it| (it.distance(died_at) - 15.0).abs() < 0.01));
    assert_eq!((sim.summary().kills, sim.summary().score), (1, 25));
}

#[test]
fn an_enemy_can_use_any_fire_mode() {
    let lob = "story.enemies.sniper.attack.fire=\
               Lob(blast_radius: 80, shot: (speed: 400, radius: 6, life_secs: 1.3))";
    let mut sim = quiet_field(&story("pulse", &[]), &[lob]);
    place(&mut sim, "sniper", Vec2::new(350.0, 0.0));
    let events = play(&mut sim, 300, aim_right(1.0));
    assert!(events.iter().any(|event| matches!(event, Event::Exploded { .. })));
    assert_eq!(sim.summary().damage_taken, 1.0);
}
