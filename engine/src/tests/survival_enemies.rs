//! What each kind of enemy does in an onslaught.

use super::rows;
use super::support::*;
use crate::combat::{EnemyId, Side, Target};
use crate::math::Vec2;
use crate::sim::Sim;
use crate::world::{Event, Input, Telegraph, TelegraphKind};

fn meet(kind: &str, distance: f32) -> (Sim, EnemyId) {
    let mut sim = unarmed(&[]);
    let id = place(&mut sim, &format!("survival.{kind}"), Vec2::X * distance);
    (sim, id)
}

/// The same for an enemy that the shared content lacks, given by its speed, movement and attack.
fn meet_new(fields: &str, distance: f32) -> (Sim, EnemyId) {
    let body = "health: 10, radius: 13, contact_damage: 10";
    let mut sim = unarmed(&[&rows::enemy("survival.stranger", &format!("{body}, {fields}"))]);
    let id = place(&mut sim, "survival.stranger", Vec2::X * distance);
    (sim, id)
}

/// The fields of an enemy that strafes at a distance, and attacks every four or five seconds.
fn sniping(attack: &str) -> String {
    format!(
        "speed: 45, movement: KeepAway(near: 200, far: 400, strafe_fraction: 0.3),
        attack: Some((
            range: 440, first_wait: (from_secs: 1, to_secs: 3), wait: (from_secs: 4, to_secs: 5), {attack}
        ))"
    )
}

fn warnings(sim: &Sim) -> Vec<Telegraph> {
    sim.world().telegraphs(sim.rules()).collect()
}

fn wait_until(sim: &mut Sim, is_due: impl Fn(&Sim) -> bool) {
    while !is_due(sim) {
        assert!(sim.tick() < 1200, "it never happened");
        sim.step(Input::default());
    }
}

fn has_fired(sim: &Sim) -> bool {
    !sim.world().projectiles(Side::Enemy).is_empty()
}

#[test]
fn chasers_come_at_their_own_speed_and_hurt_by_the_second() {
    for (kind, speed, contact) in [
        ("swarmer", 70.0, 8.0),
        ("tank", 40.0, 18.0),
        ("spider", 125.0, 6.0),
        ("splitter", 60.0, 10.0),
    ] {
        let (mut sim, id) = meet(kind, 200.0);
        wait(&mut sim, 60);
        assert_near(position_of(&sim, id).x - CENTRE.x, 200.0 - speed, 0.1);
        wait(&mut sim, 300);
        assert_near(damage_to(Target::Player, &wait(&mut sim, 120)), 2.0 * contact, 0.01);
    }
}

#[test]
fn a_splitter_dies_into_two_swarmers_whose_birth_is_no_kill() {
    let (mut sim, id) = meet("splitter", 300.0);
    wound(&mut sim, id, 0.0);
    wait(&mut sim, 1);
    let enemies = &sim.world().enemies;
    assert_eq!(enemies.kind, [sim.content().find("survival", "swarmer").unwrap(); 2]);
    assert_near(enemies.position[0].distance(enemies.position[1]), 40.0, 0.01);
    assert_eq!(sim.summary().kills, 1);

    for id in enemies.id.clone() {
        wound(&mut sim, id, 0.0);
    }
    wait(&mut sim, 1);
    assert!(sim.world().enemies.is_empty());
}

#[test]
fn those_that_shoot_do_so_at_their_own_rate_and_damage() {
    let slow = sniping("damage: 4, fire: Single(shot: (speed: 400, radius: 5, life_secs: 2))");
    for ((mut sim, _), shots, damage) in
        [(meet("shooter", 300.0), 10..=10, 6.0), (meet_new(&slow, 300.0), 4..=5, 4.0)]
    {
        let events = wait(&mut sim, 60 * 21);
        let landed: Vec<_> = hits(&events).into_iter().filter(|hit| !hit.is_steady()).collect();
        assert!(shots.contains(&landed.len()), "{} hits of {damage}", landed.len());
        assert!(landed.iter().all(|hit| hit.amount == damage));
    }
}

#[test]
fn a_skirmisher_keeps_its_distance_and_strafes() {
    let (mut sim, id) =
        meet_new("speed: 95, movement: KeepAway(near: 170, far: 260, strafe_fraction: 0.9)", 60.0);
    wait(&mut sim, 120);
    let before = position_of(&sim, id) - CENTRE;
    wait(&mut sim, 120);
    let after = position_of(&sim, id) - CENTRE;
    assert!(
        (165.0..260.0).contains(&after.length()) && before.normalize().dot(after.normalize()) < 0.8
    );
}

#[test]
fn a_dasher_telegraphs_charges_and_rests() {
    let dasher = "speed: 85, movement: Lunge(
        creep_fraction: 1, first_creep: (from_secs: 4, to_secs: 7), creep: (from_secs: 1.5, to_secs: 3),
        warning_secs: 0.7, lunge_speed: 520, lunge_secs: 0.55, rest: (from_secs: 0.8, to_secs: 1.3),
    )";
    let (mut sim, id) = meet_new(dasher, 750.0);
    wait_until(&mut sim, |sim| !warnings(sim).is_empty());
    let (start, line) = (position_of(&sim, id), warnings(&sim)[0]);
    assert_eq!((line.kind, line.direction), (TelegraphKind::Rush, Vec2::NEG_X));
    wait(&mut sim, 41);
    assert_eq!(position_of(&sim, id), start);
    wait(&mut sim, 35);
    let end = position_of(&sim, id);
    assert_near(start.distance(end), f64::from(line.length), 10.0);
    wait(&mut sim, 40);
    assert_eq!(position_of(&sim, id), end);
}

#[test]
fn a_rusher_lunges_in_lines_with_no_warning_and_a_sidestep_sends_it_past() {
    let rusher = "speed: 0, movement: Rush(burst_speed: 330, burst_secs: 0.6, aim_secs: 0.12)";
    let (mut sim, id) = meet_new(rusher, 120.0);
    let mut steps = Vec::new();
    for tick in 0..100 {
        let before = position_of(&sim, id);
        let sidestep = if (9..22).contains(&tick) { Vec2::Y } else { Vec2::ZERO };
        sim.step(Input::new(sidestep, Vec2::ZERO));
        steps.push(position_of(&sim, id) - before);
        assert!(warnings(&sim).is_empty());
        if tick == 45 {
            assert!(position_of(&sim, id).x < CENTRE.x - 70.0 && sim.summary().damage_taken == 0.0);
        }
    }
    let runs: Vec<_> = steps
        .chunk_by(|a, b| a.abs_diff_eq(*b, 1e-3))
        .map(|run| (run.len(), (run[0].length() * 60.0).round()))
        .collect();
    assert_eq!(runs[..4], [(8, 0.0), (36, 330.0), (8, 0.0), (36, 330.0)]);
}

#[test]
fn a_bomber_marks_a_ring_that_hurts_only_who_stays_in_it() {
    let bomber = sniping(
        "damage: 20, fire: Lob(blast_radius: 80, shot: (speed: 380, radius: 7, life_secs: 1.5))",
    );
    for (movement, expected) in [(Vec2::ZERO, 20.0), (Vec2::Y, 0.0)] {
        let (mut sim, _) = meet_new(&bomber, 300.0);
        wait_until(&mut sim, has_fired);
        let bombs = sim.world().projectiles(Side::Enemy);
        assert!(bombs.destination(0).distance(CENTRE) < 1.0 && bombs.blast_radius(0) == 80.0);
        assert_eq!(damage_to(Target::Player, &wait(&mut sim, 50)), 0.0);
        assert_eq!(
            damage_to(Target::Player, &play(&mut sim, 45, Input::new(movement, Vec2::ZERO))),
            expected
        );
    }
}

#[test]
fn the_shards_of_an_orbiter_hurt_beyond_its_body() {
    let taken = |distance| {
        let mut sim = unarmed(&["survival.enemies.orbiter.speed=0"]);
        place(&mut sim, "survival.orbiter", Vec2::X * distance);
        damage_to(Target::Player, &wait(&mut sim, 300))
    };
    assert!(taken(50.0) > 30.0);
    assert_eq!(taken(70.0), 0.0);
}

#[test]
fn a_lancer_fires_its_beam_along_the_line_that_it_showed() {
    let lancer = sniping("damage: 20, warning_secs: 1, fire: Beam(range: 700, half_width: 9)");
    for (sidestep_ticks, expected) in [(0, 20.0), (15, 0.0)] {
        let (mut sim, _) = meet_new(&lancer, 350.0);
        wait_until(&mut sim, |sim| !warnings(sim).is_empty());
        let line = warnings(&sim)[0];
        assert_eq!((line.kind, line.length), (TelegraphKind::Beam, 700.0));
        play(&mut sim, sidestep_ticks, Input::new(line.direction.perp(), Vec2::ZERO));
        let events = wait(&mut sim, 62 - sidestep_ticks);
        let is_on_line = |event: &Event| matches!(*event, Event::Beamed { from, to, .. } if from == line.origin && to.distance(from + line.direction * 700.0) < 0.1);
        assert!(events.iter().any(is_on_line));
        assert_eq!(damage_to(Target::Player, &events), expected);
    }
}

#[test]
fn a_scatterer_shows_its_fan_and_fires_along_it() {
    let scatterer = sniping(
        "damage: 5, warning_secs: 0.4,
        fire: Spread(pellets: 5, shot: (speed: 270, radius: 5, life_secs: 1.3, fan_step_radians: 0.2))",
    );
    let (mut sim, _) = meet_new(&scatterer, 220.0);
    wait_until(&mut sim, |sim| !warnings(sim).is_empty());
    let shown: Vec<_> = warnings(&sim).iter().map(|line| line.direction).collect();
    wait_until(&mut sim, has_fired);
    let fired = &sim.world().projectiles(Side::Enemy).heading;
    assert!(fired.len() == 5 && fired.iter().zip(&shown).all(|(a, b)| a.abs_diff_eq(*b, 1e-5)));
}

#[test]
fn guests_in_story_are_scaled_to_its_hit_points() {
    let guests_only = [
        STURDY,
        r#"story.directors.campaign.spawns=[(enemy: "survival.splitter", cost: 5, from_wave: 1, scale: (health: 0.2, damage: 0.1))]"#,
        "story.directors.campaign.variation=None",
        "story.weapons.pulse.damage=0",
    ];
    let mut sim = Sim::new(content(&guests_only), &story("pulse", &[])).unwrap();
    wait(&mut sim, 220);
    assert_eq!(sim.world().enemies.health[0].max(), 2.0);
    let guest = sim.world().enemies.id[0];
    wound(&mut sim, guest, 0.0);
    let events = wait(&mut sim, 60 * 40);
    assert_near(sim.world().enemies.health[0].max(), 0.6, 1e-5);
    let taken = hits(&events).into_iter().find(|hit| hit.target == Target::Player).unwrap();
    assert_near(taken.amount, 0.8, 1e-5);
}
