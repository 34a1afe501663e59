//! The Changes panel names the list item that differs, and draws only what is in view.

use egui::Role;
use egui_kittest::kittest::Queryable as _;

use crate::support::{Desk, Driving};

const SPAWNS: &str = "story.directors.campaign.spawns";

#[test]
fn one_removed_item_is_shown_and_comes_back_alone() {
    let desk = Desk::with_data();
    let before = desk.read("data/story/directors.ron");
    let mut window = desk.editor();
    window.type_into(Role::TextInput, "Search", "campaign spawns");
    for _ in 0..2 {
        window.get_by_label(&format!("Remove {SPAWNS}.1")).click_accesskit();
        window.run_steps(3);
    }
    window.click("Changes (2)");
    assert!(window.shows("Removed (enemy: \"dasher\"") && !window.shows("(enemy: \"tank\""));

    window.click(&format!("Revert {SPAWNS}.2"));
    assert!(window.shows("Changes (1)") && !window.shows("(enemy: \"sniper\""));
    window.click("Save content");
    let dasher = "                (enemy: \"dasher\", cost: 2, from_wave: 2),\n";
    assert_eq!(desk.read("data/story/directors.ron"), before.replacen(dasher, "", 1));
}
