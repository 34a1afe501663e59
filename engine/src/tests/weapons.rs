//! Each fire mode doing its job.

use super::support::*;
use crate::combat::{Side, Target};
use crate::math::Vec2;
use crate::world::Event;

#[test]
fn the_dummy_is_fired_at_from_the_first_tick_and_nothing_else_happens() {
    let mut sim = dummy("pulse", &[]);
    assert_eq!(sim.world().enemies.position, [CENTRE + Vec2::X * 200.0]);
    let running = crate::world::Input::new(Vec2::Y, Vec2::X);

    play(&mut sim, 1, running);
    assert_eq!(sim.summary().shots, 1);
    play(&mut sim, 3599, running);

    assert_eq!(sim.world().player.position, CENTRE);
    assert_eq!(sim.world().enemies.position, [CENTRE + Vec2::X * 200.0]);
    assert_eq!((sim.summary().shots, sim.summary().kills, sim.is_over()), (300, 0, false));
}

#[test]
fn the_dummy_stands_within_a_short_weapons_range() {
    let mut sim = dummy("pulse", &["story.weapons.pulse.fire.shot.life_secs=0.2"]);
    assert_eq!(sim.world().enemies.position, [CENTRE + Vec2::X * 110.0]);
    assert!(!hits(&play(&mut sim, 30, aim_right(1.0))).is_empty());
}

#[test]
fn the_sheet_agrees_with_the_dummy() {
    for weapon in ["pulse", "railgun", "grenade", "arc"] {
        let mut sim = dummy_with(story(weapon, &["high_caliber", "rapid_fire", "deadeye"]), &[]);
        play(&mut sim, 60 * 600, aim_right(200.0));
        assert_near(share_of_sheet_dealt(&sim, 600.0), 1.0, 0.03);
    }
}

#[test]
fn a_spread_fans_evenly_about_the_aim() {
    let mut sim = dummy("scatter", &[]);
    sim.step(aim_right(200.0));
    let headings = &sim.world().projectiles(Side::Player).heading;
    assert_eq!(headings.len(), 5);
    for (heading, expected) in headings.iter().zip([-0.32, -0.16, 0.0, 0.16, 0.32]) {
        assert_near(libm::atan2f(heading.y, heading.x), expected, 1e-5);
    }
}

#[test]
fn every_weapon_fans_its_extra_shots() {
    for weapon in ["pulse", "scatter", "railgun", "grenade", "arc"] {
        let mut sim = dummy_with(story(weapon, &["multishot"]), &[]);
        sim.step(aim_right(200.0));
        let headings = &sim.world().projectiles(Side::Player).heading;
        assert_eq!(headings.len(), if weapon == "scatter" { 6 } else { 2 });
        assert!(headings[0].y < headings[1].y, "{weapon}");
        assert_eq!(sim.summary().shots, 1);
    }
}

#[test]
fn a_bullet_stops_at_its_first_target_and_at_its_range() {
    let changes =
        ["story.weapons.pulse.interval_secs=99", "story.weapons.pulse.fire.shot.life_secs=0.51"];
    let struck = |distances: &[f32]| {
        let mut sim = firing_range(&story("pulse", &[]), &changes);
        for &distance in distances {
            place_target(&mut sim, Vec2::X * distance, 9.0);
        }
        hits(&play(&mut sim, 90, aim_right(1.0))).len()
    };
    let reach = 16.0 + 550.0 * 0.51 + 4.0 + 20.0;
    assert_eq!(struck(&[100.0, 101.0]), 1);
    assert_eq!(struck(&[reach - 0.5]), 1);
    assert_eq!(struck(&[reach + 0.5]), 0);
}

#[test]
fn a_lob_flies_over_enemies_lands_on_its_aim_and_hurts_all_that_the_blast_touches() {
    let mut sim = firing_range(&story("grenade", &[]), &["story.weapons.grenade.interval_secs=99"]);
    place_target(&mut sim, Vec2::new(80.0, 0.0), 9.0);
    let inside = place_target(&mut sim, Vec2::new(300.0, 0.0), 9.0);
    let grazed = place_target(&mut sim, Vec2::new(300.0, 124.0), 9.0);
    place_target(&mut sim, Vec2::new(300.0, -126.0), 9.0);

    assert_eq!(hits(&play(&mut sim, 44, aim_right(300.0))), []);
    let events = play(&mut sim, 1, aim_right(300.0));

    let Event::Exploded { position, .. } = events[0] else { panic!("{events:?}") };
    assert_near(position.distance(CENTRE + Vec2::X * 300.0), 0.0, 0.01);
    let struck: Vec<_> = hits(&events).iter().map(|hit| (hit.target, hit.dealt)).collect();
    assert_eq!(struck, [inside, grazed].map(|id| (Target::Enemy(id), 3.0)));
}

#[test]
fn a_lob_aimed_too_far_lands_at_its_range() {
    let mut sim = dummy("grenade", &[]);
    sim.step(aim_right(700.0));
    let landing = sim.world().projectiles(Side::Player).destination(0);
    assert_near(landing.x - CENTRE.x, 16.0 + 540.0 * 0.75, 0.01);
}

#[test]
fn an_arc_visits_distinct_enemies_goes_on_after_a_kill_and_stops_at_its_range() {
    let chain = |third_y: f32| {
        let mut sim = firing_range(&story("arc", &[]), &["story.weapons.arc.interval_secs=99"]);
        let first = place_target(&mut sim, Vec2::new(100.0, 0.0), 9.0);
        let third = place_target(&mut sim, Vec2::new(100.0, third_y), 9.0);
        let second = place_target(&mut sim, Vec2::new(100.0, 50.0), 1.0);
        place_target(&mut sim, Vec2::new(100.0, 400.0), 9.0);
        let struck: Vec<_> =
            hits(&play(&mut sim, 30, aim_right(1.0))).iter().map(|hit| hit.target).collect();
        (struck, [first, second, third].map(Target::Enemy))
    };
    let (struck, in_order) = chain(300.0);
    assert_eq!(struck, in_order);
    let (struck, in_order) = chain(320.0);
    assert_eq!(struck, in_order[..2]);
}

#[test]
fn an_edit_reaches_the_next_shot_and_not_the_one_in_flight() {
    let mut sim = dummy("railgun", &[]);
    sim.step(aim_right(200.0));
    sim.edit(&edits(&["story.weapons.railgun.damage=9"])).unwrap();
    let dealt: Vec<_> =
        hits(&play(&mut sim, 70, aim_right(200.0))).iter().map(|hit| hit.dealt).collect();
    assert_eq!(dealt, [4.0, 9.0]);
}

#[test]
fn a_shortened_interval_applies_at_once() {
    let mut sim = dummy("pulse", &["story.weapons.pulse.interval_secs=600"]);
    play(&mut sim, 10, aim_right(200.0));
    sim.edit(&edits(&["story.weapons.pulse.interval_secs=0.1"])).unwrap();
    play(&mut sim, 7, aim_right(200.0));
    assert_eq!(sim.summary().shots, 2);
}
