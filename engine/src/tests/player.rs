//! Walking and dashing.

use super::support::*;
use crate::math::Vec2;
use crate::world::{Button, Event, Input, Outcome};

#[test]
fn walking_is_analogue_no_faster_on_a_diagonal_and_stops_at_the_edge() {
    let walked = |movement: Vec2, ticks| {
        let mut sim = quiet_field(&story("pulse", &[]), &[]);
        play(&mut sim, ticks, Input::new(movement, Vec2::X));
        sim.world().player.position.distance(CENTRE)
    };
    assert_near(walked(Vec2::X, 60), 220.0, 0.01);
    assert_near(walked(Vec2::ONE, 60), 220.0, 0.01);
    assert_near(walked(Vec2::X * 0.5, 60), 110.0, 1.0);
    assert_near(walked(Vec2::X, 600), 788.0, 0.0);
}

#[test]
fn a_dash_follows_the_movement_or_else_the_aim() {
    for (movement, expected) in [(Vec2::Y * 0.3, Vec2::Y), (Vec2::ZERO, Vec2::NEG_X)] {
        let mut sim = quiet_field(&story("pulse", &[]), &[]);
        sim.step(Input::new(movement, Vec2::NEG_X).pressing(Button::Dash));
        play(&mut sim, 30, aim_right(1.0));
        assert_near(sim.world().player.position.distance(CENTRE + expected * 130.0), 0.0, 0.01);
    }
}

#[test]
fn a_dash_passes_through_harm_holds_fire_and_cools_down_from_its_end() {
    let mut sim = firing_range(&story("pulse", &[]), &[]);
    place(&mut sim, "tank", Vec2::new(60.0, 0.0));
    let dashing = aim_right(1.0).pressing(Button::Dash);

    play(&mut sim, 12, dashing);
    assert_eq!((sim.summary().damage_taken, sim.summary().shots), (0.0, 0));

    let dashes = |events: Vec<Event>| {
        events.iter().filter(|event| matches!(event, Event::Dashed { .. })).count()
    };
    assert_eq!(dashes(play(&mut sim, 120, dashing)), 0);
    assert_eq!(dashes(play(&mut sim, 1, dashing)), 1);
}

#[test]
fn the_run_ends_at_no_health_and_then_holds_still() {
    let mut sim = quiet_field(&story("pulse", &[]), &[]);
    let drifter = place(&mut sim, "drifter", Vec2::new(30.0, 0.0));
    let events = play(&mut sim, 300, aim_right(1.0));
    assert_eq!(events.last(), Some(&Event::Ended { outcome: Outcome::Died }));

    let before = position_of(&sim, drifter);
    assert_eq!(play(&mut sim, 60, Input::new(Vec2::X, Vec2::X)), []);
    assert_eq!((position_of(&sim, drifter), sim.world().player.position), (before, CENTRE));
}
