//! With no folder of content, the program plays its own, and asks for a folder to save changes in.

use egui::{Key, Modifiers, Role, ViewportCommand, ViewportId};

use super::shipped;
use crate::editor::Window;
use crate::support::{Desk, Driving};

/// A value of the weapon that the editor opens on.
const DAMAGE: &str = "story.weapons.pulse.damage";

fn editor_with_a_change(desk: &Desk) -> Window {
    let mut window = desk.editor();
    window.type_into(Role::SpinButton, DAMAGE, "6.125");
    window
}

fn has_asked_for(window: &Window, command: &ViewportCommand) -> bool {
    window.output().viewport_output[&ViewportId::ROOT].commands.contains(command)
}

#[test]
fn every_mode_plays() {
    let (desk, content) = (Desk::new(), shipped());
    for (mode, _) in content.modes.iter() {
        let mode = content.modes.reference(mode);
        let run = desk.json(&format!("run --mode {mode} --ticks 3600"));
        assert!(run["hits"].as_u64() > Some(0), "{mode}");
    }
}

#[test]
fn the_content_is_changed_only_in_a_copy_that_init_writes() {
    let desk = Desk::new();
    let refused = desk.run(&format!("data set {DAMAGE}=6.125"));
    assert!(refused.code == 2 && refused.stderr.contains("data init"), "{}", refused.stderr);

    assert_eq!(desk.run("data init mine").code, 0);
    for (folder, stem, text) in voidbreaker_data::FILES {
        assert_eq!(desk.read(&format!("mine/{folder}/{stem}.ron")), *text);
    }
    desk.json(&format!("data set {DAMAGE}=6.125 --data mine"));
    assert_eq!(desk.json(&format!("data get {DAMAGE} --data mine")), 6.125);
    assert_eq!(desk.json(&format!("data get {DAMAGE}")), *shipped().get(&DAMAGE.into()).unwrap().1);
}

#[test]
fn saving_asks_for_a_folder() {
    let desk = Desk::new();
    let mut window = editor_with_a_change(&desk);
    window.click("Save content");
    window.type_into(Role::TextInput, "Path", &desk.path("mine").display().to_string());
    assert_eq!(desk.json(&format!("data get {DAMAGE} --data mine")), 6.125);
}

#[test]
fn closing_with_unsaved_changes_asks_first() {
    let desk = Desk::new();
    let mut window = editor_with_a_change(&desk);
    let root = window.input_mut().viewports.entry(ViewportId::ROOT).or_default();
    root.events.push(egui::ViewportEvent::Close);
    window.step();
    assert!(has_asked_for(&window, &ViewportCommand::CancelClose));
    window.wait_for("Save 1 change before quitting?");

    // The built-in content needs a folder first, and the window stays until it has one.
    window.click("Save and quit");
    window.press(Role::TextInput, "Path");
    window.key_press_modifiers(Modifiers::COMMAND, Key::A);
    window.event(egui::Event::Text(desk.path("mine").display().to_string()));
    window.key_press(Key::Enter);
    window.wait_until("closing", |window| has_asked_for(window, &ViewportCommand::Close));
    assert_eq!(desk.json(&format!("data get {DAMAGE} --data mine")), 6.125);
}

/// Pulse is the baseline that every other weapon is balanced against.
#[test]
fn pulse_is_as_it_was_in_its_pinned_run() {
    let pinned = crate::kept_replays::opened("pulse-parity.vbr");
    let content = pinned.sim().content();
    let pulse = content.weapons.key(pinned.sim().world().player.first_weapon());
    assert_eq!(pulse.id, "pulse");
    let changes = content.changes_to(&shipped());
    let changed =
        changes.iter().map(|change| &change.edit.path).filter(|path| pulse.path().contains(path));
    let is_cosmetic = |field: &str| ["name", "subtitle", "description", "figure"].contains(&field);
    assert_eq!(changed.filter(|path| !is_cosmetic(path.steps()[3])).count(), 0);
}
