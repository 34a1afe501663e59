//! Reloading goes on, whatever is done to the content's folder.

use std::fs;

use crate::editor::{DAMAGE, Window, railgun_at_the_dummy, value_in_force};
use crate::support::{Desk, Driving};

const WEAPONS: &str = "data/story/weapons.ron";

fn write_damage(desk: &Desk, file: &str, damage: u8) {
    let original =
        fs::read_to_string(format!("{}/story/weapons.ron", crate::support::CONTENT_FOLDER));
    let text = original.unwrap().replace(" damage: 4,", &format!(" damage: {damage},"));
    fs::write(desk.path(file), text).unwrap();
}

/// Writes two values in turn. The first could be read by a reload that was due anyway.
fn assert_reloads(window: &mut Window, desk: &Desk, file: &str, damage: u8) {
    for damage in [damage, damage + 1] {
        write_damage(desk, file, damage);
        window.wait_until(file, |window| value_in_force(window, DAMAGE) == f64::from(damage));
        window.run_steps(4);
    }
}

#[test]
fn a_folder_that_is_swapped_for_another_is_followed() {
    let (desk, other) = (Desk::with_data(), Desk::with_data());
    let mut window = railgun_at_the_dummy(&desk);
    fs::rename(desk.path("data"), desk.path("old")).unwrap();
    fs::rename(other.path("data"), desk.path("data")).unwrap();
    assert_reloads(&mut window, &desk, WEAPONS, 5);
}

#[test]
fn a_folder_that_goes_is_missed_and_followed_once_it_is_back() {
    let (desk, other) = (Desk::with_data(), Desk::with_data());
    let mut window = railgun_at_the_dummy(&desk);
    fs::remove_dir_all(desk.path("data")).unwrap();
    window.wait_for("last good data");
    window.run_steps(4);
    fs::rename(other.path("data"), desk.path("data")).unwrap();
    assert_reloads(&mut window, &desk, WEAPONS, 5);
    assert!(!window.shows("last good data"));
}

#[cfg(unix)]
#[test]
fn links_are_followed_to_their_targets_and_when_they_are_pointed_elsewhere() {
    let link = |target: &str, name: &std::path::Path| {
        _ = fs::remove_file(name);
        std::os::unix::fs::symlink(target, name).unwrap();
    };
    let desk = Desk::with_data();
    for folder in ["near", "far"] {
        fs::create_dir(desk.path(folder)).unwrap();
        write_damage(&desk, &format!("{folder}/weapons.ron"), 4);
    }
    link("near", &desk.path("shared"));
    link("../../shared/weapons.ron", &desk.path(WEAPONS));
    let mut window = railgun_at_the_dummy(&desk);
    assert_reloads(&mut window, &desk, "near/weapons.ron", 5);
    link("far", &desk.path("shared"));
    assert_reloads(&mut window, &desk, "far/weapons.ron", 7);
}

#[test]
fn a_change_that_sends_no_event_is_read_when_the_window_gets_the_focus() {
    let desk = Desk::with_data();
    // As in a network folder, nothing is said of a write through a file's other name.
    fs::create_dir(desk.path("elsewhere")).unwrap();
    fs::hard_link(desk.path(WEAPONS), desk.path("elsewhere/weapons.ron")).unwrap();
    let mut window = railgun_at_the_dummy(&desk);
    write_damage(&desk, "elsewhere/weapons.ron", 5);
    window.event(egui::Event::WindowFocused(true));
    window.run_steps(5);
    assert_eq!(value_in_force(&window, DAMAGE), 5.0);
}
