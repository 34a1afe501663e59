//! Lists in the Tuning panel, and following references there.

use egui::{Key, Modifiers, Role};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable as _;
use voidbreaker::harness::Editor;

use crate::support::{Desk, Driving};

const SPAWNS: &str = "story.directors.campaign.spawns";

fn three_spawns() -> (Desk, Harness<'static, Editor>) {
    let spawns =
        ["drifter", "tank", "sniper"].map(|id| format!("(enemy:\"{id}\",cost:2,from_wave:1)"));
    let desk = Desk::with_edits(&format!("{SPAWNS}=[{}]", spawns.join(",")));
    let mut window = desk.editor();
    window.type_into(Role::TextInput, "Search", "campaign spawns");
    (desk, window)
}

fn enemies(window: &Harness<Editor>) -> Vec<String> {
    let (_, spawns) = window.state().shown().content().get(&SPAWNS.into()).unwrap();
    spawns.as_array().unwrap().iter().map(|spawn| spawn["enemy"].as_str().unwrap().into()).collect()
}

#[test]
fn items_fold_under_a_summary_that_leaves_out_defaults() {
    let (_desk, mut window) = three_spawns();
    window.click(&format!("Fold {SPAWNS}.0"));
    window.get_by_label("drifter · cost 2 · from wave 1");
    assert!(
        !window.shows(&format!("{SPAWNS}.0.cost")) && window.shows(&format!("{SPAWNS}.1.cost"))
    );
    window.click(&format!("Fold {SPAWNS}"));
    assert!(!window.shows("drifter · "));
}

#[test]
fn an_item_is_moved_by_its_menu_or_a_drag_in_one_undo_step() {
    let (_desk, mut window) = three_spawns();
    window.click(&format!("Move {SPAWNS}.0"));
    window.click("Fold all");
    window.click(&format!("Move {SPAWNS}.0"));
    window.click("Move to the bottom");
    assert_eq!(enemies(&window), ["tank", "sniper", "drifter"]);

    let [from, to] =
        [1, 0].map(|index| window.get_by_label(&format!("Move {SPAWNS}.{index}")).rect());
    let to = to.center() - egui::vec2(0.0, 6.0);
    window.hover_at(from.center());
    window.drag_at(from.center());
    window.run_steps(2);
    window.hover_at(to);
    window.run_steps(2);
    window.drop_at(to);
    window.run_steps(3);
    assert_eq!(enemies(&window), ["sniper", "tank", "drifter"]);

    window.key_press_modifiers(Modifiers::COMMAND, Key::Z);
    window.run_steps(3);
    assert_eq!(enemies(&window), ["tank", "sniper", "drifter"]);
}

#[test]
fn a_reference_leads_to_its_row_and_back() {
    let (_desk, mut window) = three_spawns();
    window.click(&format!("Follow {SPAWNS}.0.enemy"));
    assert!(
        window.shows("story.enemies.drifter.health") && !window.shows(&format!("{SPAWNS}.0.cost"))
    );
    window.click(&format!("Back to {SPAWNS}.0.enemy"));
    assert!(window.shows(&format!("{SPAWNS}.0.cost")) && !window.shows("Back to story"));
}

#[test]
fn a_pattern_is_among_the_uses_of_a_row_and_leads_to_each_row_that_it_matches() {
    let desk = Desk::with_data();
    let mut window = desk.editor();
    window.click("Uses of story.weapons.pulse");
    window.press(Role::Link, "story.modes.story.weapons.0 (*)");
    window.run_steps(4);
    window.click("Follow story.modes.story.weapons.0");
    window.click("story.railgun");
    assert!(window.shows("story.weapons.railgun.damage"));
}

#[test]
fn a_menu_of_references_adds_a_row_and_names_it_in_one_undo_step() {
    let (_desk, mut window) = three_spawns();
    window.choose(&format!("{SPAWNS}.1.enemy"), "New…");
    window.type_into(Role::TextInput, "Id", "wasp");
    window.run_steps(4);
    assert_eq!(enemies(&window), ["drifter", "wasp", "sniper"]);
    assert!(window.shows("story.enemies.wasp.health"));

    window.click(&format!("Back to {SPAWNS}.1.enemy"));
    window.key_press_modifiers(Modifiers::COMMAND, Key::Z);
    window.run_steps(3);
    assert!(enemies(&window)[1] == "tank" && !window.shows("unsaved"));
}
