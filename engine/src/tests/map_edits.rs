//! Editing the list of a map's pieces in mid-run.

use super::maps::lay;
use super::support::*;
use crate::combat::{DamageSource, Power, Strike};
use crate::damage;
use crate::math::Vec2;
use crate::sim::{Setup, Sim};
use crate::world::Victim;

fn tree(x: u32) -> String {
    format!("(kind: Tree, x: {x}, y: 200, width: 30, height: 30, health: 9, scatter: 40),")
}

fn set_trees(sim: &mut Sim, places: &[u32]) {
    let pieces = String::from_iter(places.iter().copied().map(tree));
    sim.edit(&edits(&[&format!("story.maps.ward.pieces=[{pieces}]")])).unwrap();
}

/// Where each piece stands, and its health.
fn state(sim: &Sim) -> Vec<(Vec2, f32)> {
    let pieces = sim.world().terrain.standing();
    pieces.map(|piece| (piece.rect.centre, piece.health.unwrap().current())).collect()
}

/// Three trees that differ only in where they are, each with damage of its own.
fn damaged_trees() -> Sim {
    let pieces = String::from_iter([200, 400, 600].map(tree));
    let mut sim = lay(quiet_field(&story("pulse", &[]), &[]), &pieces);
    let (world, rules) = sim.stage_by_hand();
    for index in 0..3 {
        let blow =
            Strike::sure(DamageSource::Thorns, Power::plain(1.0 + f32::from(index)), Vec2::X);
        damage::strike(world, rules, Victim::Piece(index), blow).unwrap();
    }
    sim
}

#[test]
fn removing_inserting_or_reordering_pieces_leaves_the_others_as_they_were() {
    let [first, second, third] = state(&damaged_trees())[..] else { panic!() };
    let after = |places: &[u32]| {
        let mut sim = damaged_trees();
        set_trees(&mut sim, places);
        state(&sim)
    };
    assert_eq!(after(&[400, 600]), [second, third]);
    assert_eq!(after(&[600, 200, 400]), [third, first, second]);
    let with_new = after(&[900, 200, 400, 600]);
    assert_eq!((with_new[0].1, &with_new[1..]), (9.0, &[first, second, third][..]));
}

#[test]
fn a_piece_that_is_moved_keeps_its_scatter_and_its_damage() {
    let mut sim = damaged_trees();
    let [_, second, third] = state(&sim)[..] else { panic!() };
    set_trees(&mut sim, &[400, 600]);
    set_trees(&mut sim, &[500, 600]);
    let [moved, other] = state(&sim)[..] else { panic!() };
    assert!(moved.0.abs_diff_eq(second.0 + Vec2::X * 100.0, 0.001));
    assert_eq!((moved.1, other), (second.1, third));
}

#[test]
fn removing_a_piece_needs_no_restart() {
    let map = |places: &[u32]| {
        let pieces = String::from_iter(places.iter().copied().map(tree));
        content(&[&format!("story.maps.ward.pieces=[{pieces}]")])
    };
    let setup = Setup::new("story");
    let start = Sim::new(map(&[200, 400, 600]), &setup).unwrap();
    assert_eq!(start.needs_restart_for(&setup, &map(&[400, 600])), []);
}
