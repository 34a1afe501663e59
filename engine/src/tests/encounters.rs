//! Authored encounters: who comes, where and when.

use proptest::prelude::*;

use super::support::*;
use crate::content::{Approach, Edge, Formation, Group};
use crate::math::{Tick, Vec2};
use crate::sim::{MusterGround, Setup, Sim, Start};
use crate::world::{Outcome, WavePhase};

/// A run of one encounter alone, at the tick of its start, with a player who holds fire.
fn alone(mode: &str, groups: &str) -> Sim {
    let mut setup =
        Setup { start: Start::Encounter("trap".into()), is_invulnerable: true, ..Setup::new(mode) };
    setup.assists.has_manual_fire = true;
    let row = format!(r#"{mode}.encounters.trap=(name: "Trap", groups: [{groups}])"#);
    let mut sim = Sim::new(content(&[&row, "story.directors.campaign.maps=[]"]), &setup).unwrap();
    while sim.world().progress.phase == WavePhase::Waiting {
        wait(&mut sim, 1);
    }
    sim
}

fn kill_one(sim: &mut Sim) {
    let oldest = sim.world().enemies.id[0];
    wound(sim, oldest, 0.0);
}

fn ticks_until(sim: &mut Sim, arrived: u32) -> Tick {
    (1..=600).find(|_| (wait(sim, 1), sim.world().enemies.spawned() == arrived).1).unwrap()
}

#[test]
fn two_snipers_come_from_the_left_and_then_a_tank_after_three_seconds() {
    let mut sim = alone(
        "story",
        r#"(enemy: "sniper", count: 2, from: Edge(side: Left)),
        (enemy: "tank", count: 1, from: Point(x: 1200, y: 200), after_secs: 3)"#,
    );
    assert_eq!(sim.world().enemies.position, [Vec2::new(55.0, 465.0), Vec2::new(55.0, 535.0)]);
    assert_eq!(ticks_until(&mut sim, 3), 180);
    assert_eq!(sim.world().enemies.position[2], Vec2::new(1200.0, 200.0));
}

#[test]
fn a_group_waits_until_few_enough_are_left_and_the_run_waits_for_it() {
    let mut sim = alone(
        "story",
        r#"(enemy: "tank", count: 2, from: Edge(side: Any)),
        (enemy: "tank", count: 1, from: Edge(side: Top), once_left: Some(1), after_secs: 1)"#,
    );
    wait(&mut sim, 300);
    assert_eq!(sim.world().enemies.spawned(), 2);
    kill_one(&mut sim);
    wait(&mut sim, 1);
    kill_one(&mut sim);
    assert_eq!(ticks_until(&mut sim, 3), 61);
    wait(&mut sim, 30);
    kill_one(&mut sim);
    wait(&mut sim, 1);
    assert_eq!(sim.summary().outcome, Some(Outcome::Won));
}

#[test]
fn a_ring_surrounds_the_player_and_elites_come_as_asked() {
    let sim = alone(
        "story",
        r#"(enemy: "drifter", count: 8, from: AroundPlayer(distance: 300), formation: Ring, are_elites: true)"#,
    );
    let enemies = &sim.world().enemies;
    enemies.position.iter().for_each(|place| assert_near(place.distance(CENTRE), 300.0, 0.01));
    assert!(enemies.len() == 8 && enemies.traits.iter().all(|traits| traits.is_elite));
}

#[test]
fn in_an_onslaught_an_edge_is_that_of_a_square_around_the_player() {
    let sim = alone("survival", r#"(enemy: "story.tank", count: 1, from: Edge(side: Right))"#);
    let reach = sim.rules().director().arrivals().edge_reach.unwrap();
    assert_eq!(sim.world().enemies.position, [sim.world().player.position + Vec2::X * reach]);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_group_from_an_edge_arrives_whole_and_never_on_the_player(
        player in (0.0..1600_f32, 0.0..1000_f32),
        (count, formation, along, roll) in (1..12_u32, 0..5_usize, 0.0..1_f32, 0.0..1_f32),
    ) {
        let sim = Sim::new(content(&[]), &Setup::new("story")).unwrap();
        let formations = [Formation::Line, Formation::Column, Formation::Wedge, Formation::Ring, Formation::Cluster];
        let group = Group {
            enemy: sim.content().find("story", "tank").unwrap(),
            count,
            from: Approach::Edge { side: Edge::Any, along },
            formation: formations[formation],
            spacing: 60.0,
            after_secs: 0.0,
            once_left: None,
            are_elites: false,
            scale: Default::default(),
        };
        let places = MusterGround::around(player.into(), sim.rules()).places(&group, roll);
        prop_assert_eq!(places.len(), count as usize);
        prop_assert!(places.iter().all(|place| place.distance(player.into()) > 199.9));
    }
}

#[test]
fn a_ring_keeps_its_distance_from_a_player_in_a_corner() {
    let ring = r#"story.encounters.ring=(name: "Ring", groups: [
        (enemy: "tank", count: 12, from: AroundPlayer(distance: 300), formation: Ring)])"#;
    let sim = quiet_field(&story("pulse", &[]), &[ring]);
    let group = &sim.content().encounters[sim.content().find("story", "ring").unwrap()].groups[0];
    let (player, rules) = (Vec2::splat(70.0), sim.rules());
    for place in crate::director::MusterGround::around(player, rules).places(group, 0.3) {
        assert_near(rules.confine(place, 0.0).distance(player), 300.0, 0.01);
    }
}
