//! The work of a save is in step with its size. Allocations stand for work, since every value that
//! is parsed, checked or printed makes some.

use allocation_counter::measure;

use super::folder::Folder;
use super::support::*;

/// Checks that four times as large a save takes at most five times the work. `saves` gives the edits
/// of some saves, of which the last is measured.
#[track_caller]
fn assert_in_step(saves: impl Fn(usize) -> Vec<Vec<String>>) {
    let [small, large] = [200, 800].map(|size| {
        let folder = Folder::new();
        let mut allocations = 0;
        for save in saves(size) {
            let changes = edits(&Vec::from_iter(save.iter().map(String::as_str)));
            let save = || assert_eq!(folder.source.save(&changes).unwrap().len(), 1);
            allocations = measure(save).count_total;
        }
        allocations
    });
    assert!(large < 5 * small, "{small} allocations, and then {large}");
}

fn spawns(costs: impl Iterator<Item = usize>) -> Vec<String> {
    let spawn = |cost| format!("(enemy: \"drifter\", cost: {}, from_wave: 1)", cost + 1);
    let list = Vec::from_iter(costs.map(spawn)).join(", ");
    vec![format!("story.directors.campaign.spawns=[{list}]")]
}

fn for_each_row(size: usize, edit: &str) -> Vec<String> {
    (0..size).map(|number| format!("story.upgrades.card_{number}{edit}")).collect()
}

const CARD: &str = r#"=(name: "", rarity: Rare, max_stacks: 1, requires: ["swift"], effects: [])"#;

#[test]
fn a_list_that_grows_or_shrinks() {
    assert_in_step(|size| vec![spawns(0..size)]);
    assert_in_step(|size| vec![spawns(0..size), spawns((0..size).step_by(8))]);
}

#[test]
fn an_edit_of_each_item_of_a_list() {
    let edit = |index| format!("story.directors.campaign.spawns.{index}.from_wave=2");
    assert_in_step(|size| vec![spawns(0..size), (0..size).map(edit).collect()]);
}

#[test]
fn rows_that_are_each_added_and_then_edited() {
    assert_in_step(|size| {
        let pairs = for_each_row(size, CARD).into_iter().zip(for_each_row(size, ".max_stacks=2"));
        vec![pairs.flat_map(<[_; 2]>::from).collect()]
    });
}

#[test]
fn rows_that_are_removed() {
    assert_in_step(|size| vec![for_each_row(size, CARD), for_each_row(size, "=None")]);
}
