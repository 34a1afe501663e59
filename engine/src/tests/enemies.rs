//! Each enemy behaviour doing its job.

use super::rows;
use super::support::*;
use crate::combat::{DamageSource, Side};
use crate::math::Vec2;
use crate::sim::Sim;
use crate::world::{Event, Input, Telegraph};

fn field(changes: &[&str]) -> Sim {
    quiet_field(&story("pulse", &[]), &[&[STURDY], changes].concat())
}

fn wait_for_warning(sim: &mut Sim) -> Telegraph {
    for _ in 0..600 {
        sim.step(aim_right(1.0));
        if let Some(telegraph) = sim.world().telegraphs(sim.rules()).next() {
            return telegraph;
        }
    }
    panic!("no warning in 10 s");
}

#[test]
fn chasers_head_for_the_player_at_their_own_speed() {
    for (kind, speed) in [("drifter", 80.0), ("tank", 40.0), ("splitter", 70.0)] {
        let mut sim = field(&[]);
        let id = place(&mut sim, kind, Vec2::new(300.0, 400.0));
        play(&mut sim, 60, aim_right(1.0));
        assert_near(position_of(&sim, id).distance(CENTRE), 500.0 - speed, 0.05);
    }
}

#[test]
fn a_dasher_warns_then_lunges_at_where_the_player_was() {
    let mut sim = field(&[]);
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
    let orbiter = rows::enemy(
        "story.orbiter",
        "health: 2, radius: 12, speed: 0, contact_damage: 1,
        movement: Orbit(distance: 200, radians_per_sec: 0.8, easing_per_sec: 2),
        attack: Some((
            damage: 1, range: 2000, first_wait: (from_secs: 2, to_secs: 3), wait: (from_secs: 2.5, to_secs: 3.5),
            fire: Single(shot: (speed: 200, radius: 4, life_secs: 4)),
        ))",
    );
    let mut sim = field(&[&orbiter]);
    let id = place(&mut sim, "orbiter", Vec2::new(600.0, 0.0));
    play(&mut sim, 240, aim_right(1.0));
    let before = position_of(&sim, id) - CENTRE;
    let events = play(&mut sim, 236, aim_right(1.0));
    let after = position_of(&sim, id) - CENTRE;

    assert_near(after.length(), 190.0, 10.0);
    assert!(before.normalize().dot(after.normalize()) < -0.99, "half a turn");
    assert!(hits(&events).iter().any(|hit| matches!(hit.source, DamageSource::Enemy(_))));
}

#[test]
fn a_sniper_keeps_its_distance() {
    for start in [100.0, 480.0] {
        let mut sim = field(&[]);
        let id = place(&mut sim, "sniper", Vec2::new(0.0, start));
        play(&mut sim, 480, aim_right(1.0));
        assert_near(position_of(&sim, id).distance(CENTRE), 350.0, 61.0);
    }
}

#[test]
fn a_sniper_fires_along_the_line_that_it_showed() {
    let mut sim = field(&[]);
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
        if let Some(&Event::EnemyDied { body, .. }) = events.last() {
            break body.centre;
        }
    };
    let enemies = &sim.world().enemies;
    assert_eq!(enemies.kind[1..], [sim.content().find("story", "drifter").unwrap(); 2]);
    assert!(
        enemies.position[1..]
            .iter()
            .all(|position| (position.distance(died_at) - 15.0).abs() < 0.01)
    );
    assert_eq!((sim.summary().kills, sim.summary().score), (1, 29), "25, times the combo");
}

#[test]
fn a_bomber_throws_a_bomb_where_the_player_stood() {
    let bomber = rows::enemy(
        "story.bomber",
        "health: 3, radius: 14, speed: 0, contact_damage: 1, movement: Chase,
        attack: Some((
            damage: 1, range: 400, first_wait: (from_secs: 1, to_secs: 2), wait: (from_secs: 3, to_secs: 4),
            fire: Lob(blast_radius: 80, shot: (speed: 270, radius: 6, life_secs: 1.3)),
        ))",
    );
    let damage_taken = |after_the_throw: Input| {
        let mut sim = field(&[&bomber]);
        place(&mut sim, "bomber", Vec2::new(300.0, 0.0));
        while sim.world().projectiles(Side::Enemy).is_empty() {
            sim.step(aim_right(1.0));
        }
        assert_near(sim.world().projectiles(Side::Enemy).destination(0).distance(CENTRE), 0.0, 0.1);
        play(&mut sim, 80, after_the_throw);
        sim.summary().damage_taken
    };
    assert_eq!(damage_taken(aim_right(1.0)), 1.0);
    assert_eq!(damage_taken(Input::new(Vec2::Y, Vec2::X)), 0.0);
}

const ROOTED_SHIELD: &str = "story.enemies.shielded.speed=0";

#[test]
fn a_shield_stops_even_a_rail_until_it_wears_out() {
    let mut sim = firing_range(&story("railgun", &[]), &[ROOTED_SHIELD]);
    place(&mut sim, "shielded", Vec2::new(150.0, 0.0));
    place_target(&mut sim, Vec2::new(300.0, 0.0), 99.0);

    let events = play(&mut sim, 36 * 12, aim_right(1.0));
    assert_eq!(hits(&events), []);
    assert_eq!(events.iter().filter(|event| matches!(event, Event::Shattered { .. })).count(), 1);
    assert_eq!(hits(&play(&mut sim, 36, aim_right(1.0))).len(), 2);
}

#[test]
fn a_shield_turns_too_slowly_for_a_dash_and_is_no_help_against_a_blast() {
    let mut sim = firing_range(&story("pulse", &[]), &[ROOTED_SHIELD]);
    place(&mut sim, "shielded", Vec2::new(60.0, 0.0));
    sim.step(pressing(crate::world::Button::Dash));
    assert!(hits(&play(&mut sim, 40, aim_right(-1.0))).len() >= 2);
    assert_eq!(hits(&play(&mut sim, 120, aim_right(-1.0))).len(), 1, "and then it has turned");

    let mut sim = firing_range(&story("grenade", &[]), &[ROOTED_SHIELD]);
    place(&mut sim, "shielded", Vec2::new(200.0, 0.0));
    assert_eq!(hits(&play(&mut sim, 70, aim_right(150.0))).len(), 1);
}

#[test]
fn a_healer_mends_the_hurt_near_it_but_not_itself_or_a_boss() {
    let mend = "story.patterns.mend=(action: Heal(amount: 1, range: 220))";
    let healer = rows::enemy(
        "story.healer",
        r#"health: 4, radius: 13, speed: 0, contact_damage: 1, movement: Chase,
        routines: [(pattern: "mend", first_secs: 1.5, every_secs: 2.5)]"#,
    );
    let mut sim = field(&[mend, &healer, "story.bosses.usher.speed=0"]);
    let wounded = [
        place(&mut sim, "healer", Vec2::new(400.0, 0.0)),
        place_target(&mut sim, Vec2::new(400.0, 200.0), 4.0),
        place_target(&mut sim, Vec2::new(400.0, -240.0), 4.0),
        place(&mut sim, "usher", Vec2::new(500.0, 0.0)),
    ];
    wounded.iter().for_each(|&id| wound(&mut sim, id, 0.5));
    play(&mut sim, 95, aim_right(1.0));
    let shares: Vec<_> =
        sim.world().enemies.health.iter().map(|health| health.current() / health.max()).collect();
    assert_eq!(shares, [0.5, 0.75, 0.5, 0.5]);
}

#[test]
fn a_hive_breeds_within_a_limit_and_farming_it_gives_nothing() {
    let hatch = r#"story.patterns.hatch=(
        action: Summon(enemy: "drifter", count: 2, distance: 20, max_alive: 60, rewarded_times: 3),
    )"#;
    let hive = rows::enemy(
        "story.hive",
        r#"health: 6, radius: 17, speed: 0, contact_damage: 1, movement: Chase,
        routines: [(pattern: "hatch", first_secs: 1, every_secs: 4, max_times: 8)]"#,
    );
    let mut sim = field(&[hatch, &hive]);
    place(&mut sim, "hive", Vec2::new(500.0, 0.0));
    play(&mut sim, 60 * 60, aim_right(1.0));
    let brood = sim.world().enemies.id[1..].to_vec();
    assert_eq!(brood.len(), 16);

    let earned = brood.iter().map(|&id| {
        let (score, combo) = (sim.summary().score, sim.world().player.kit.combo_kills);
        wound(&mut sim, id, 0.0);
        sim.step(aim_right(1.0));
        sim.summary().score > score && sim.world().player.kit.combo_kills > combo
    });
    assert_eq!(earned.collect::<Vec<_>>(), [[true; 6].as_slice(), &[false; 10]].concat());
}
