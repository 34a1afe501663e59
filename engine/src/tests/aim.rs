//! Weapons that aim themselves.

use super::support::*;
use crate::combat::{Health, Side};
use crate::math::Vec2;
use crate::sim::{Assists, Setup, Sim};
use crate::world::Input;

/// A player with automatic aim, and an orbiter that cannot be killed and has settled on its circle.
fn against_an_orbiter(fire: &str) -> Sim {
    let assists = Assists { aims_itself: Some(true), ..Assists::default() };
    let setup = Setup { assists, is_invulnerable: true, ..story("pulse", &[]) };
    let circling = "story.enemies.drifter.movement=\
        Orbit(distance: 200, radians_per_sec: 0.8, easing_per_sec: 2)";
    let mut sim = firing_range(&setup, &[circling, &format!("story.weapons.pulse.fire={fire}")]);
    place(&mut sim, "drifter", Vec2::X * 200.0);
    *sim.stage_by_hand().0.enemies.health.last_mut().unwrap() = Health::full(1e6, false);
    play(&mut sim, 180, Input::default());
    sim
}

#[test]
fn every_kind_of_gun_hits_an_orbiter() {
    let shot = "shot: (speed: 400, radius: 3, life_secs: 1)";
    for fire in [
        format!("Single({shot})"),
        format!("Rail({shot})"),
        format!("Lob(blast_radius: 60, {shot})"),
        format!(r#"Burst(archetype: "saber", {shot})"#),
        format!("Turret(max_standing: 1, standing_secs: 9, every_secs: 0.2, {shot})"),
        "Beam(range: 400, half_width: 2)".into(),
    ] {
        let mut sim = against_an_orbiter(&fire);
        let before = sim.world().ledger.totals(Side::Player).hits;
        let events = play(&mut sim, 600, Input::default());
        let is_shot = |event: &&_| matches!(event, crate::world::Event::Fired { .. });
        let shots = events.iter().filter(is_shot).count() as u64;
        let hits = sim.world().ledger.totals(Side::Player).hits - before;
        assert!(shots > 10 && hits * 10 >= shots * 9, "{fire}: {hits} of {shots}");
    }
}

#[test]
fn the_ship_faces_its_target_and_with_none_the_way_that_it_moves() {
    let mut sim = against_an_orbiter("Single(shot: (speed: 600, radius: 3, life_secs: 0.5))");
    for _ in 0..120 {
        sim.step(Input::new(Vec2::X * 0.2, Vec2::NEG_Y));
        let world = sim.world();
        let toward = (world.enemies.position[1] - world.player.position).normalize();
        assert!(world.player.facing.dot(toward) > 0.9);
    }
    sim.stage_by_hand().0.enemies.remove(&[1]);
    play(&mut sim, 12, Input::new(Vec2::Y, Vec2::NEG_Y));
    assert!(sim.world().player.facing.abs_diff_eq(Vec2::Y, 1e-3));
}
