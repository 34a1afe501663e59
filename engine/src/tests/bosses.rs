//! Phases, and each pattern doing its job.

use std::collections::BTreeSet;
use std::f64::consts::TAU;

use super::support::*;
use crate::combat::{EnemyId, Side};
use crate::math::Vec2;
use crate::sim::{Setup, Sim};
use crate::world::{Event, Influence, Input, Projectiles};

const POST: Vec2 = Vec2::new(300.0, 0.0);

/// A boss that stands still and repeats a pattern with these fields, starting in the first tick.
fn performing(pattern: &str, every_secs: f32, setup: &Setup) -> (Sim, EnemyId) {
    let row = format!("story.patterns.tested=({pattern})");
    let routines = format!(
        r#"story.bosses.usher.routines=[(pattern: "tested", first_secs: 0, every_secs: {every_secs})]"#
    );
    let mut sim = quiet_field(
        setup,
        &[
            STURDY,
            &row,
            &routines,
            "story.bosses.usher.boss.phases=[]",
            "story.bosses.usher.speed=0",
        ],
    );
    let boss = place(&mut sim, "usher", POST);
    (sim, boss)
}

/// A pattern that fires `count` shots, `step_radians` apart, with this aim.
fn fan(count: usize, step_radians: f64, aim: &str) -> String {
    let shot = format!("(speed: 180, radius: 4, life_secs: 6, fan_step_radians: {step_radians})");
    format!("action: Shoot(damage: 1, aim: {aim}, fire: Spread(pellets: {count}, shot: {shot}))")
}

/// A pattern that fires a ring of `count` shots, and turns by `radians` each time.
fn ring(count: usize, radians: f64) -> String {
    let fire = "Single(shot: (speed: 180, radius: 4, life_secs: 6))";
    format!(
        "action: Shoot(damage: 1, directions: {count}, aim: Turning(radians: {radians}), fire: {fire})"
    )
}

fn once(pattern: &str) -> (Sim, EnemyId) {
    performing(pattern, 3600.0, &story("pulse", &[]))
}

fn shots(sim: &Sim) -> &Projectiles {
    sim.world().projectiles(Side::Enemy)
}

fn radians(heading: Vec2) -> f64 {
    libm::atan2(heading.y.into(), heading.x.into()).rem_euclid(TAU)
}

#[test]
fn fans_are_aimed_and_rings_are_even() {
    let (mut sim, _) = once(&fan(5, TAU / 20.0, "Player"));
    sim.step(aim_right(1.0));
    for (&heading, step) in shots(&sim).heading.iter().zip([-2.0, -1.0, 0.0, 1.0, 2.0]) {
        assert_near(radians(heading), TAU / 2.0 + step * TAU / 20.0, 0.01);
    }
    for count in [8, 16, 24] {
        let (mut sim, _) = once(&ring(count, 0.0));
        sim.step(aim_right(1.0));
        assert_eq!(shots(&sim).len(), count);
        for (index, &heading) in shots(&sim).heading.iter().enumerate() {
            assert_near(radians(heading), TAU * index as f64 / count as f64, 1e-4);
        }
    }
}

#[test]
fn spirals_and_sweeps_keep_their_rate_and_turn() {
    let cases = [
        (ring(3, 0.128), 0.08, 3, 1.6),
        (ring(4, 0.092), 0.08, 4, 1.15),
        (fan(3, 0.2, "Turning(radians: 0.216)"), 0.18, 3, 1.2),
        (ring(5, -0.165), 0.11, 5, -1.5),
    ];
    for (pattern, every_secs, each_time, radians_per_sec) in cases {
        let (mut sim, _) = performing(&pattern, every_secs, &story("pulse", &[]));
        sim.step(aim_right(1.0));
        assert_eq!(shots(&sim).len(), each_time, "{pattern}");
        let aims =
            play(&mut sim, 119, aim_right(1.0)).into_iter().filter_map(|event| match event {
                Event::Fired { direction, .. } => Some(radians(direction)),
                _ => None,
            });
        let aims: Vec<_> = aims.collect();
        assert_eq!(aims.len(), (2.0 / every_secs) as usize, "{pattern}");
        assert_near(
            aims[9],
            (10.0 * f64::from(every_secs) * radians_per_sec).rem_euclid(TAU),
            1e-3,
        );
    }
}

#[test]
fn a_ring_and_an_aimed_fan_can_warn_first() {
    let slam = format!("warning_secs: 0.8, {}", ring(24, 0.0));
    let toll = format!("warning_secs: 0.7, {}", fan(3, 0.05, "Player"));
    for (pattern, warning_ticks, count, has_line) in [(slam, 48, 24, false), (toll, 42, 3, true)] {
        let (mut sim, _) = once(&pattern);
        play(&mut sim, warning_ticks - 1, aim_right(1.0));
        let warning = sim.world().telegraphs(sim.rules()).next().unwrap();
        assert_eq!((shots(&sim).len(), warning.length > 0.0), (0, has_line));
        sim.step(aim_right(1.0));
        assert_eq!(shots(&sim).len(), count);
    }
}

#[test]
fn a_charge_runs_down_the_line_that_it_showed_and_ends_in_a_ring() {
    let (mut sim, boss) = once(
        r#"warning_secs: 0.9, action: Charge(speed: 620), duration_secs: 0.7, finisher: Some("ring_8")"#,
    );
    sim.step(aim_right(1.0));
    let line = sim.world().telegraphs(sim.rules()).next().unwrap();
    play(&mut sim, 95, Input::new(Vec2::Y, Vec2::X));
    assert_near(
        position_of(&sim, boss).distance(line.origin + line.direction * line.length),
        0.0,
        11.0,
    );
    assert_eq!((shots(&sim).len(), sim.summary().damage_taken), (8, 0.0));
}

#[test]
fn a_finishers_finisher_happens_too_and_a_loop_of_them_ends() {
    let (mut sim, _) = once(&format!(r#"{}, finisher: Some("ring_8")"#, ring(3, 0.0)));
    let looped = [
        r#"story.patterns.ring_8.finisher=Some("fan")"#,
        r#"story.patterns.fan.finisher=Some("ring_8")"#,
    ];
    sim.edit(&edits(&looped)).unwrap();
    sim.step(aim_right(1.0));
    assert_eq!(shots(&sim).len(), 3 + 8 + 5);
}

#[test]
fn one_of_three_lobbed_bombs_drops_on_the_player() {
    let (mut sim, _) = once(
        "action: Shoot(damage: 1, directions: 3, aim: Player,
            fire: Lob(blast_radius: 75, shot: (speed: 520, radius: 7, life_secs: 1.4)))",
    );
    let events = play(&mut sim, 90, aim_right(1.0));
    assert_eq!(events.iter().filter(|event| matches!(event, Event::Exploded { .. })).count(), 3);
    assert_eq!(sim.summary().damage_taken, 1.0);
}

#[test]
fn walls_come_from_opposite_edges_with_one_gap_through_both() {
    let walls = "action: Walls(damage: 1, shot: (speed: 100, radius: 4, life_secs: 9), spacing: 80, gap: 180)";
    let mut axes = BTreeSet::new();
    for seed in 0..12 {
        let (mut sim, _) = performing(walls, 99.0, &Setup { seed, ..story("pulse", &[]) });
        sim.step(aim_right(1.0));
        let travel = shots(&sim).heading[0];
        let places = |heading: Vec2| {
            let row = (0..shots(&sim).len()).filter(|&index| shots(&sim).heading[index] == heading);
            row.map(|index| shots(&sim).position[index].perp_dot(travel).abs().round())
                .collect::<Vec<_>>()
        };
        assert_eq!(places(travel), places(-travel));
        let gaps: Vec<_> = places(travel)
            .windows(2)
            .map(|pair| pair[1] - pair[0])
            .filter(|&gap| gap != 80.0)
            .collect();
        assert!(gaps.len() == 1 && gaps[0] >= 180.0, "{gaps:?}");
        axes.insert(travel == Vec2::X);
    }
    assert_eq!(axes.len(), 2);
}

#[test]
fn summons_come_from_the_edges_up_to_a_limit() {
    for count in [2, 3] {
        let summon = format!(
            r#"action: Summon(enemy: "drifter", count: {count}, max_alive: 14, rewarded_times: 4)"#
        );
        let (mut sim, _) = performing(&summon, 1.0, &story("pulse", &[]));
        sim.step(aim_right(1.0));
        let to_edge = |at: &Vec2| at.min(Vec2::new(1600.0, 1000.0) - *at).min_element().round();
        assert_eq!(
            sim.world().enemies.position[1..].iter().map(to_edge).collect::<Vec<_>>(),
            vec![55.0; count]
        );
        play(&mut sim, 900, aim_right(1.0));
        assert_eq!(sim.world().enemies.len(), 14);
    }
}

#[test]
fn an_undertow_drags_the_player_in_and_ends_in_a_ring() {
    let (mut sim, _) = once(
        r#"warning_secs: 0.8, action: Pull(speed: 130), duration_secs: 2.2, finisher: Some("ring_8")"#,
    );
    play(&mut sim, 47, aim_right(1.0));
    assert_eq!(sim.world().player.position, CENTRE);
    play(&mut sim, 61, aim_right(1.0));
    assert_near(sim.world().player.position.x - CENTRE.x, 130.0, 0.1);
    play(&mut sim, 72, Input::new(Vec2::NEG_X, Vec2::X));
    assert!(sim.world().player.position.x < CENTRE.x + 130.0, "walking beats it");
    assert_eq!(shots(&sim).len(), 8);
}

#[test]
fn an_inversion_is_announced_ends_with_the_boss_and_spares_steady_controls() {
    let heading = |sim: &mut Sim| {
        sim.step(Input::new(Vec2::Y, Vec2::X));
        (sim.world().player.position.y - sim.world().player.previous_position.y).signum()
    };
    let inversion = "warning_secs: 1.5, action: Invert, duration_secs: 3.5";
    let (mut sim, boss) = once(inversion);
    assert_eq!(heading(&mut sim), 1.0);
    assert_eq!(
        sim.world().influences(sim.rules()).collect::<Vec<_>>(),
        [(Influence::Inversion, false)]
    );
    play(&mut sim, 90, aim_right(1.0));
    assert_eq!(heading(&mut sim), -1.0);
    wound(&mut sim, boss, 0.0);
    assert_eq!([heading(&mut sim), heading(&mut sim)], [-1.0, 1.0]);

    let (mut sim, _) = performing(
        inversion,
        99.0,
        &Setup {
            assists: crate::sim::Assists { has_steady_controls: true, ..Default::default() },
            ..story("pulse", &[])
        },
    );
    play(&mut sim, 100, aim_right(1.0));
    assert_eq!(heading(&mut sim), 1.0);
}

#[test]
fn a_vanished_boss_is_untouchable_and_returns_near_the_player_with_a_ring() {
    let (mut sim, boss) =
        once(r#"action: Vanish(distance: 280), duration_secs: 1.6, finisher: Some("ring_8")"#);
    give_shards(&mut sim, 40);
    play(&mut sim, 30, aim_right(1.0));
    assert!(!sim.world().enemies.is_visible(0));
    assert_eq!(hits(&play(&mut sim, 66, pressing(crate::world::Button::Detonate))), []);
    assert_near(position_of(&sim, boss).distance(CENTRE), 280.0, 0.1);
    assert_eq!(shots(&sim).len(), 8);
}

#[test]
fn phases_follow_health_and_each_is_fiercer() {
    let mut sim = quiet_field(&story("pulse", &["thorns"]), &[STURDY]);
    let boss = place(&mut sim, "assessor", Vec2::X * 700.0);
    let mut phase_at = |fraction: f32| {
        wound(&mut sim, boss, fraction);
        let events = play(&mut sim, 2, aim_right(1.0));
        let enemies = &sim.world().enemies;
        let speed = enemies.position[0].distance(enemies.previous_position[0]) * 60.0;
        let is_announced = events.iter().any(|event| matches!(event, Event::BossPhase { .. }));
        let pulls = play(&mut sim, 300, aim_right(1.0))
            .iter()
            .filter(|event| matches!(event, Event::Fired { .. }))
            .count();
        (sim.world().enemies.phase[0], is_announced, speed.round(), pulls)
    };
    let [first, second, third] = [0.51, 0.5, 0.25].map(&mut phase_at);
    assert_eq!([first.0, second.0, third.0], [0, 1, 2]);
    assert_eq!([first.1, second.1, third.1], [false, true, true]);
    assert_near(second.2 / first.2, 1.25, 0.02);
    assert!(first.3 < second.3 && second.3 < third.3);
}

#[test]
fn thorns_and_shoves_leave_a_boss_alone() {
    let mut sim = quiet_field(&story("pulse", &["thorns"]), &[]);
    let boss = place(&mut sim, "usher", Vec2::X * 40.0);
    sim.step(aim_right(1.0));
    assert_eq!((sim.summary().damage_taken, sim.summary().damage_dealt), (1.0, 0.0));
    assert_eq!(position_of(&sim, boss), CENTRE + Vec2::X * 40.0);
}

#[test]
fn editing_a_bosss_health_mid_fight_keeps_its_share() {
    let mut sim = quiet_field(&story("pulse", &[]), &["story.bosses.usher.health=100"]);
    let boss = place(&mut sim, "usher", POST);
    wound(&mut sim, boss, 0.25);
    sim.edit(&edits(&["story.bosses.usher.health=400"])).unwrap();
    let health = sim.world().enemies.health[0];
    assert_eq!((health.current(), health.max()), (100.0, 400.0));
}
