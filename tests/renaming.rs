//! Renaming a row, in the editor and on the command line.

use egui::{Key, Modifiers, Role};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT as _, Queryable as _};
use voidbreaker::harness::Editor;

use crate::support::{Desk, Driving};

const FILES: [&str; 2] = ["data/story/weapons.ron", "data/story/modes.ron"];

fn rename(window: &mut Harness<Editor>, row: &str, id: &str) {
    window.click(&format!("Rename {row}"));
    window.type_into(Role::TextInput, "Id", id);
    window.run_steps(4);
}

fn undo(window: &mut Harness<Editor>) {
    window.key_press_modifiers(Modifiers::COMMAND, Key::Z);
    window.run_steps(3);
}

fn with_blaster(texts: [String; 2]) -> [String; 2] {
    texts.map(|text| text.replace("\"pulse\"", "\"blaster\""))
}

#[test]
fn the_command_rewrites_the_id_and_its_references_or_says_why_not() {
    let desk = Desk::with_data();
    let texts = || FILES.map(|file| desk.read(file));
    let before = texts();
    let refused = desk.run("data rename story.weapons.pulse railgun");
    assert_eq!(refused.code, desk.run("data set story.weapons.pulse.damage=-1").code);
    assert!(refused.stderr.contains("taken by story.weapons.railgun") && texts() == before);

    let saved = desk.json("data rename story.weapons.pulse blaster");
    assert!(saved["files"].as_array().unwrap().len() >= 2, "{saved}");
    assert_eq!(texts(), with_blaster(before));
    desk.json("run --weapon blaster --ticks 10");
}

#[test]
fn a_live_run_goes_on_under_its_old_ids_and_still_takes_edits() {
    let desk = Desk::with_data();
    let mut window = desk.editor();
    window.choose("Weapon", "Railgun");
    let rows = window.state().shown().content().rows().count();
    rename(&mut window, "story.weapons.railgun", "lance");
    for damage in [13.0, 14.0] {
        window.type_into(Role::SpinButton, "story.weapons.lance.damage", &damage.to_string());
        let (content, world) = (window.state().shown().content(), window.state().shown().world());
        assert_eq!(content.weapons[world.player.first_weapon()].damage, damage);
        assert_eq!(content.rows().count(), rows);
    }
    assert!(!window.shows("restart"));

    window.click("Restart");
    let sim = window.state().shown();
    assert_eq!(sim.content().weapons.key(sim.world().player.first_weapon()).id, "lance");
}

#[test]
fn it_is_one_undo_step_before_and_after_a_save() {
    let desk = Desk::with_data();
    let texts = || FILES.map(|file| desk.read(file));
    let (before, mut window) = (texts(), desk.editor());
    rename(&mut window, "story.weapons.pulse", "blaster");
    undo(&mut window);
    assert!(!window.shows("unsaved"));

    rename(&mut window, "story.weapons.pulse", "blaster");
    window.click("Save content");
    assert_eq!(texts(), with_blaster(before.clone()));
    undo(&mut window);
    window.click("Save content");
    assert_eq!(texts(), before);
}

#[test]
fn it_comes_back_after_a_crash_on_top_of_what_changed_on_disk() {
    let desk = Desk::with_data();
    rename(&mut desk.editor(), "story.weapons.pulse", "blaster");
    desk.json("data set story.weapons.pulse.damage=9");
    let before = FILES.map(|file| desk.read(file));

    let mut window = desk.editor();
    assert!(window.shows("has brought back"));
    window.click("Save content");
    assert_eq!(FILES.map(|file| desk.read(file)), with_blaster(before));
}

#[test]
fn the_dialog_says_why_an_id_will_not_do() {
    let desk = Desk::with_edits(r#"story.modes.tutorial.weapons=["pu*"]"#);
    let mut window = desk.editor();
    rename(&mut window, "story.weapons.pulse", "blaster");
    assert!(window.shows("`pu*` would no longer match") && !window.shows("unsaved"));
}

#[test]
fn a_table_marks_no_value_of_a_renamed_row_as_unsaved() {
    let desk = Desk::with_data();
    let mut window = desk.editor();
    rename(&mut window, "story.weapons.pulse", "blaster");
    window.type_into(Role::SpinButton, "story.weapons.blaster.damage", "7");
    window.click("Tables");
    window.type_into(Role::TextInput, "Filter rows", "story.blaster");
    let is_unsaved = |column: &str| {
        let name = format!("story.blaster, {column}");
        let cell = window.get_by_role_and_label(Role::Cell, &name);
        cell.accesskit_node().description().is_some_and(|text| text == "unsaved")
    };
    assert_eq!(["name", "damage"].map(is_unsaved), [false, true]);
}
