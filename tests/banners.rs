//! What the editor says about the content and the run is true, and moves nothing.

use egui::Role;
use egui_kittest::kittest::Queryable as _;

use crate::editor::sim;
use crate::support::{Desk, Driving};

const COUNTDOWN: &str = "story.directors.campaign.countdown_secs";

#[test]
fn no_number_of_banners_moves_a_panel() {
    let desk = Desk::with_data();
    let mut window = desk.editor();
    let arena = window.get_by_label("Arena").rect();
    window.type_into(Role::TextInput, "Search", "campaign countdown");
    window.type_into(Role::SpinButton, COUNTDOWN, "30");
    window.wait_for("needs a restart");
    std::fs::write(desk.path("data/story/weapons.ron"), "(").unwrap();
    window.wait_for("last good data");
    window.run_steps(2);
    assert!(window.shows("needs a restart") && window.get_by_label("Arena").rect() == arena);
}

#[test]
fn a_piece_moved_in_a_paused_run_shows_at_once_and_needs_no_restart() {
    let desk = Desk::with_edits("story.maps.ward.pieces.0.y=500");
    let mut window = desk.editor();
    window.click("Pause");
    let tick = sim(&window).tick();
    window.type_into(Role::TextInput, "Search", "maps.ward pieces");
    // A run that began with the piece here would put the player beside it.
    window.type_into(Role::SpinButton, "story.maps.ward.pieces.0.x", "800");
    let piece = window.state().shown().world().terrain.standing().next().unwrap();
    assert_eq!((piece.rect.centre.x, sim(&window).tick()), (800.0, tick));

    window.type_into(Role::TextInput, "Search", "campaign countdown");
    window.type_into(Role::SpinButton, COUNTDOWN, "30");
    window.wait_for(&format!("needs a restart for {COUNTDOWN}."));
}

#[test]
fn a_warning_is_counted_listed_and_shown_beside_its_field() {
    let desk = Desk::with_data();
    let content = sim(&desk.editor()).content().clone();
    let (map, _) = content.maps.iter().next().unwrap();
    let piece = format!("{}.pieces.0", content.maps.key(map));
    desk.json(&format!("data set {piece}.x=5000"));
    let mut window = desk.editor();
    let warnings = sim(&window).content().warnings();
    let is_new = |warning: &&_| !content.warnings().contains(warning);
    let warning = warnings.iter().find(is_new).unwrap();

    window.get_by_label_contains(&format!("{} warning", warnings.len())).click();
    window.run_steps(3);
    window.get_by_label(&warning.to_string()).click_accesskit();
    window.key_press(egui::Key::Escape);
    window.run_steps(5);
    let field = window.get_by_role_and_label(Role::Term, warning.path.as_ref().unwrap().as_str());
    let below = window.get_by_label(&warning.cause).rect().top() - field.rect().bottom();
    assert!((0.0..20.0).contains(&below) && field.rect().top() < 400.0, "{below}");

    window.type_into(Role::SpinButton, &format!("{piece}.x"), "100");
    assert!(!window.shows(&warning.cause));
}
