//! The settings: what they change, and what they must not.

use egui::Key;
use serde_json::{Value, json};

use crate::standalone::{DOOMED, Window, game, lose, sim};
use crate::support::{Desk, Driving};

fn click_through(window: &mut Window, buttons: &[&str]) {
    buttons.iter().for_each(|button| window.click(button));
}

fn with_settings(text: &str) -> Desk {
    let desk = Desk::with_data();
    std::fs::create_dir(desk.path("saves")).unwrap();
    std::fs::write(desk.path("saves/settings.json"), text).unwrap();
    desk
}

fn stored(desk: &Desk) -> Value {
    serde_json::from_str::<Value>(&desk.read("saves/settings.json")).unwrap()["data"].take()
}

#[test]
fn no_view_quality_or_effects_setting_changes_a_checksum() {
    let looks = [
        json!({ "quality": "High" }),
        json!({ "view": "3d", "quality": "Low", "has_hitstop": false, "shake": 0, "text_size": 1.5 }),
        json!({ "reduces_effects": true, "flashes": 0, "effect_opacity": 0, "shows_numbers": false }),
    ];
    let checksums = looks.map(|look| {
        let desk = with_settings(&json!({ "version": 1, "data": look }).to_string());
        desk.json("data set story.directors.campaign.countdown_secs=0 story.directors.campaign.base_budget=12");
        let mut window = desk.editor();
        assert!(!window.shows("settings cannot be read"));
        window.wait_until("12 s of play", |window| crate::editor::sim(window).tick() > 720);
        let mut timeline = window.state().timeline().clone();
        timeline.seek(720);
        assert!(timeline.sim().summary().kills > 5);
        timeline.sim().checksum()
    });
    assert_eq!(checksums, [checksums[0]; 3]);
}

#[test]
fn a_rebound_key_swaps_with_its_rival_and_survives_a_restart() {
    let desk = Desk::with_data();
    let mut window = game(&desk);
    click_through(&mut window, &["Settings", "Controls", "Left"]);
    window.key_press(Key::D);
    window.run_steps(2);
    window.click("Up");
    window.key_press(Key::Escape);
    window.run_steps(2);
    assert!(window.shows("SETTINGS"), "Escape only ends the rebinding");
    assert_eq!(stored(&desk)["bindings"]["keys"], json!({ "Left": "D", "Right": "A" }));

    drop(window);
    let mut window = game(&desk);
    click_through(&mut window, &["Story", "Start"]);
    let before = sim(&window).world().player.position;
    window.key_down(Key::D);
    window.run_steps(3);
    assert!(sim(&window).world().player.position.x < before.x);
}

#[test]
fn the_view_is_switched_in_mid_run() {
    let desk = Desk::with_data();
    let mut window = game(&desk);
    click_through(&mut window, &["Story", "Start"]);
    window.key_press(Key::F2);
    window.run_steps(2);
    assert!(!window.shows("PAUSED"));
    // During a run a job writes the settings, and closing the window waits for it.
    drop(window);
    assert_eq!(stored(&desk)["view"], "3d");
}

#[test]
fn two_windows_keep_each_others_changes() {
    let desk = Desk::with_data();
    let (mut editor, mut window) = (desk.editor(), game(&desk));
    click_through(&mut window, &["Settings", "Damage numbers"]);
    editor.key_press(Key::F2);
    editor.run_steps(2);
    drop(editor);
    assert!(stored(&desk)["view"] == "3d" && stored(&desk)["shows_numbers"] == false);
}

#[test]
fn assists_are_recorded_in_the_replay() {
    let desk = Desk::with_edits(DOOMED);
    let mut window = game(&desk);
    click_through(&mut window, &["Settings", "Assists", "Damage taken", "Game speed", "Back"]);
    click_through(&mut window, &["Story", "Start"]);
    lose(&mut window);
    window.click("Save replay");
    let info = desk.json("replay info saves/replays/story-pulse-1.vbr");
    let assists = info["assists"].to_string();
    assert!(info["status"] == "ok" && assists.contains('%'), "{assists}");
}

#[test]
fn settings_that_cannot_be_read_are_explained_and_left_as_they_are() {
    for (text, cause) in [
        (r#"{ "version": 2, "data": {} }"#, "from a newer version"),
        (r#"{ "version": 1, "data": { "shake": "lots" } }"#, "line 1 column"),
    ] {
        let desk = with_settings(text);
        let mut window = game(&desk);
        window.key_press(Key::F2);
        window.run_steps(2);
        assert!(window.shows(cause) && desk.read("saves/settings.json") == text);
    }
}
