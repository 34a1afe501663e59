//! Each attack that bosses make in an onslaught: its warning, whom it hurts, and the way out.

use super::support::*;
use crate::combat::{Side, Target};
use crate::math::Vec2;
use crate::sim::Sim;
use crate::world::{Event, Input, ProjectileKind, Telegraph, TelegraphKind};

/// Attacks for the warden, besides the `stomp` and the `lanterns` that it has in the shared content.
const ATTACKS: [&str; 7] = [
    "survival.patterns.cutter=(warning_secs: 1.9, duration_secs: 0.3, action: Cutter(
        damage: 40, range: 1600, half_width: 20, lag_radians: 1.1, radians_per_sec: 2.6, lock_secs: 0.4,
    ))",
    "survival.patterns.artillery=(warning_secs: 0.7, action: Artillery(
        rockets: 5, spread: 260, flight_secs: 2.2, damage: 20, blast_radius: 70,
        shrapnel: 8, shrapnel_factor: 0.5, shrapnel_shot: (speed: 200, radius: 6, life_secs: 1.2),
    ))",
    "survival.patterns.shockwave=(warning_secs: 0.8, duration_secs: 2.1, action: Rings(
        damage: 10, shot: (speed: 210, radius: 7, life_secs: 3.5),
        rings: 3, shots: 60, openings: 4, opening_shots: 4,
    ))",
    "survival.patterns.lockdown=(warning_secs: 0.9, action: Rings(
        damage: 10, shot: (speed: 130, radius: 8, life_secs: 2.2),
        rings: 1, shots: 48, openings: 2, opening_shots: 6, close_from: 300,
    ))",
    "survival.patterns.charge_slam=(warning_secs: 1.4, duration_secs: 0.8, action: Charge(
        speed: 1300, damage: 40,
    ))",
    r#"survival.patterns.summon=(warning_secs: 0.8, action: Summon(
        enemy: "spider", count: 14, distance: 110, max_alive: 6000, rewarded_times: 20,
    ))"#,
    "survival.patterns.searchlights=(warning_secs: 1, action: Shoot(
        damage: 20, fire: Beam(range: 1100, half_width: 18), directions: 6, aim: Player,
    ))",
];

fn warnings(sim: &Sim) -> Vec<Telegraph> {
    sim.world().telegraphs(sim.rules()).collect()
}

/// A boss that stands to the right and has just begun the warning of its one attack.
fn warned_of(attack: &str, distance: f32, kind: TelegraphKind) -> Sim {
    let once = format!(
        r#"survival.bosses.warden.routines=[(pattern: "{attack}", first_secs: 0, every_secs: 99)]"#
    );
    let still = [
        "survival.bosses.warden.speed=0",
        "survival.bosses.warden.contact_damage=0",
        "survival.bosses.warden.boss.phases=[]",
        &once,
    ];
    let mut sim = unarmed(&[&ATTACKS[..], &still].concat());
    place(&mut sim, "survival.warden", Vec2::X * distance);
    sim.step(Input::default());
    assert_eq!(warnings(&sim)[0].kind, kind);
    sim
}

/// Stands through the warning, which must not hurt, until `ticks_left` of it remain.
fn sit_out(sim: &mut Sim, ticks_left: u32) {
    let ticks = (warnings(sim)[0].secs_left * 60.0).round() as u32 - ticks_left;
    assert_eq!(hits(&wait(sim, ticks)), []);
}

fn taken_after(sim: &Sim, movement: Vec2, walking_ticks: u32) -> f32 {
    let mut sim = sim.clone();
    let mut events = play(&mut sim, walking_ticks, Input::new(movement, Vec2::ZERO));
    events.extend(wait(&mut sim, 300));
    damage_to(Target::Player, &events)
}

#[test]
fn the_cutter_turns_faster_and_faster_locks_and_is_then_deadly_once() {
    let mut sim = warned_of("cutter", 400.0, TelegraphKind::Beam);
    let mut turns = Vec::new();
    for _ in 0..4 {
        let before = warnings(&sim)[0].direction;
        wait(&mut sim, 12);
        turns.push(before.distance(warnings(&sim)[0].direction));
    }
    assert!(turns[0] > 0.0 && turns.is_sorted(), "{turns:?}");
    sit_out(&mut sim, 22);
    assert!(warnings(&sim)[0].direction.abs_diff_eq(Vec2::NEG_X, 1e-3));
    assert_eq!([taken_after(&sim, Vec2::ZERO, 0), taken_after(&sim, Vec2::Y, 20)], [40.0, 0.0]);
}

#[test]
fn rockets_land_on_their_marks_around_the_player_and_burst_into_shrapnel() {
    let mut sim = warned_of("artillery", 400.0, TelegraphKind::Rockets);
    sit_out(&mut sim, 1);
    wait(&mut sim, 2);
    let rockets = sim.world().projectiles(Side::Enemy);
    assert_eq!(rockets.kind, [ProjectileKind::Rocket; 5]);
    let marks: Vec<_> = (0..5).map(|index| rockets.destination(index)).collect();
    assert!(
        marks[0].distance(CENTRE) < 1.0 && marks.iter().all(|mark| mark.distance(CENTRE) < 261.0)
    );

    assert_eq!(hits(&wait(&mut sim, 125)), [], "they touch nothing on their way");
    let events = wait(&mut sim, 8);
    let landings = events.iter().filter_map(|event| match *event {
        Event::Exploded { position, .. } => Some(position),
        _ => None,
    });
    assert_eq!(
        landings.zip(marks).filter(|(landed, mark)| landed.distance(*mark) < 1.0).count(),
        5
    );
    assert_eq!(damage_to(Target::Player, &events), 20.0);
    assert_eq!(sim.world().projectiles(Side::Enemy).kind, [ProjectileKind::Bullet; 40]);
}

/// Counts the gaps in a ring of shots that are much wider than the narrowest.
fn openings(headings: &[Vec2]) -> usize {
    let gaps: Vec<_> =
        headings.iter().zip(headings.iter().cycle().skip(1)).map(|(a, b)| a.distance(*b)).collect();
    let usual = gaps.iter().copied().fold(f32::INFINITY, f32::min);
    gaps.iter().filter(|&&gap| gap > 3.0 * usual).count()
}

#[test]
fn a_shockwave_is_several_spreading_rings_each_with_openings() {
    let mut sim = warned_of("shockwave", 100.0, TelegraphKind::Shockwave);
    sim.stage_by_hand().0.player.make_invulnerable(99.0);
    sit_out(&mut sim, 1);
    for ring in 1..=3 {
        wait(&mut sim, if ring == 1 { 2 } else { 42 });
        let shots = sim.world().projectiles(Side::Enemy);
        assert_eq!(shots.len(), 44 * ring);
        assert_eq!(openings(&shots.heading[44 * (ring - 1)..]), 4);
    }
    wait(&mut sim, 300);
    assert!(sim.world().projectiles(Side::Enemy).is_empty());
}

#[test]
fn a_charge_slam_crosses_its_line_and_hurts_once_along_it() {
    let mut sim = warned_of("charge_slam", 500.0, TelegraphKind::Rush);
    let line = warnings(&sim)[0];
    sit_out(&mut sim, 30);
    assert_eq!([taken_after(&sim, Vec2::ZERO, 0), taken_after(&sim, Vec2::Y, 30)], [40.0, 0.0]);
    wait(&mut sim, 90);
    assert!(
        sim.world().enemies.position[0].distance(line.origin + line.direction * line.length) < 25.0
    );
}

#[test]
fn a_summoning_brings_a_cluster_on_the_circle_that_it_showed() {
    let mut sim = warned_of("summon", 400.0, TelegraphKind::Summons);
    let circle = warnings(&sim)[0];
    sit_out(&mut sim, 1);
    wait(&mut sim, 2);
    let summoned = &sim.world().enemies.position[1..];
    assert_eq!(summoned.len(), 14);
    assert!(
        summoned
            .iter()
            .all(|position| (position.distance(circle.origin) - circle.radius).abs() < 1.0)
    );
}

#[test]
fn lanterns_and_searchlights_follow_their_lines() {
    for (attack, kind, lines, damage) in
        [("lanterns", TelegraphKind::Shot, 7, 10.0), ("searchlights", TelegraphKind::Beam, 6, 20.0)]
    {
        let sim = warned_of(attack, 400.0, kind);
        assert_eq!(warnings(&sim).len(), lines);
        assert_eq!(
            [taken_after(&sim, Vec2::ZERO, 0), taken_after(&sim, Vec2::Y, 11)],
            [damage, 0.0]
        );
    }
}

#[test]
fn a_lockdown_closes_in_and_is_left_through_an_opening() {
    let mut sim = warned_of("lockdown", 500.0, TelegraphKind::Cage);
    sit_out(&mut sim, 1);
    wait(&mut sim, 2);
    let headings = &sim.world().projectiles(Side::Enemy).heading;
    assert_eq!(openings(headings), 2);
    let opening = -(headings[0] + headings[headings.len() - 1]).normalize();
    assert_eq!([taken_after(&sim, Vec2::ZERO, 0), taken_after(&sim, opening, 90)], [10.0, 0.0]);
}

#[test]
fn a_stomp_hurts_inside_its_circle_alone() {
    let sim = warned_of("stomp", 200.0, TelegraphKind::Blast);
    assert_eq!(warnings(&sim)[0].radius, 250.0);
    assert_eq!([taken_after(&sim, Vec2::ZERO, 0), taken_after(&sim, Vec2::NEG_X, 20)], [30.0, 0.0]);
}

#[test]
fn a_boss_picks_evenly_among_its_attacks_one_at_a_time() {
    for (alternatives, attacks) in [
        (r#"["lanterns", "searchlights", "lockdown"]"#, 4),
        (r#"["artillery", "shockwave", "charge_slam", "summon"]"#, 5),
    ] {
        let changes = [
            &format!("survival.bosses.warden.boss.phases.0.routines.0.alternatives={alternatives}"),
            "survival.patterns.summon.action.count=0",
            "survival.directors.onslaught.bosses=[]",
            "survival.directors.onslaught.length_secs=3600",
        ];
        let mut sim = unarmed(&[&ATTACKS[..], &changes].concat());
        place(&mut sim, "survival.warden", Vec2::X * 400.0);
        let (mut begun, mut was_warning) = (Vec::new(), false);
        while begun.len() < 40 * attacks {
            sim.step(Input::default());
            let shown = warnings(&sim);
            assert!(shown.iter().all(|warning| warning.kind == shown[0].kind));
            begun.extend(shown.first().filter(|_| !was_warning).map(|warning| warning.kind as u8));
            was_warning = !shown.is_empty();
        }
        begun.sort_unstable();
        let counts: Vec<_> = begun.chunk_by(PartialEq::eq).map(<[_]>::len).collect();
        assert!(
            counts.len() == attacks && counts.iter().all(|count| (22..60).contains(count)),
            "{counts:?}"
        );
    }
}
