//! Content and profiles on their way to another computer or a browser, and what a page asks of a game.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{Key, Modifiers, Role};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT as _, Queryable as _};
use serde_json::json;
use voidbreaker::harness::{ContentShelf, CrashGuard, Standalone};

use crate::editor::{self, DAMAGE, value_in_force};
use crate::standalone::{self, DOOMED, game, lose, pause_and};
use crate::support::{Desk, Driving, window};

#[derive(Debug)]
struct FileOnDisk(PathBuf);

impl egui::DroppedFile for FileOnDisk {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        fs::read(&self.0).map_err(|error| error.to_string())
    }
}

fn drop_on<App>(window: &mut Harness<'_, App>, file: &Path) {
    window.input_mut().dropped_files.push(Arc::new(FileOnDisk(file.into())));
    window.run_steps(3);
}

fn damage_in_force(window: &mut editor::Window) -> f64 {
    window.run_steps(3);
    value_in_force(window, DAMAGE)
}

fn open_content(window: &mut editor::Window, name: &str) {
    window.click("File");
    window
        .get_all_by_label_contains("Open content")
        .find(|node| node.accesskit_node().role() == Role::Button)
        .unwrap()
        .click();
    window.run_steps(3);
    window.press(Role::RadioButton, name);
}

#[test]
fn a_zip_carries_comments_and_unsaved_changes_and_its_import_loses_nothing() {
    let sender = Desk::with_data();
    let weapons = sender.path("data/story/weapons.ron");
    let commented = format!("// Mind the railgun.\n{}", fs::read_to_string(&weapons).unwrap());
    fs::write(&weapons, &commented).unwrap();
    let mut window = editor::railgun_at_the_dummy(&sender);
    window.type_into(Role::SpinButton, DAMAGE, "11.5");
    window.click("File");
    window.get_by_label_contains("Export content").click();
    window.run_steps(3);
    window.type_into(Role::TextInput, "Path", sender.path("my work").to_str().unwrap());
    assert_eq!(fs::read_to_string(&weapons).unwrap(), commented);

    let receiver = Desk::with_data();
    let mut window = editor::railgun_at_the_dummy(&receiver);
    window.type_into(Role::SpinButton, DAMAGE, "7.25");
    drop_on(&mut window, &sender.path("my work.zip"));
    assert_eq!(damage_in_force(&mut window), 11.5);
    let imported = fs::read_to_string(receiver.path("saves/content/my-work-1/story/weapons.ron"));
    assert!(imported.unwrap().starts_with("// Mind the railgun.\n"));
    let last_opened = || ContentShelf::in_saves(&receiver.launch().save_dir).last_opened();
    assert_eq!(last_opened().directory().unwrap().name(), "my-work-1");

    open_content(&mut window, "data");
    assert_eq!(damage_in_force(&mut window), 7.25);
    assert!(last_opened().directory().is_none());
    window.key_press_modifiers(Modifiers::COMMAND, Key::S);
    window.run_steps(2);
    assert_eq!(receiver.launch().content.load().unwrap().show(&DAMAGE.into()).unwrap().1, 7.25);
}

#[test]
fn content_stays_open_while_its_unsaved_changes_cannot_be_kept_aside() {
    let desk = Desk::with_data();
    let mut window = editor::railgun_at_the_dummy(&desk);
    fs::create_dir_all(desk.path("saves/unsaved/1.json/in the way")).unwrap();
    window.type_into(Role::SpinButton, DAMAGE, "7.25");
    open_content(&mut window, "The built-in content");
    assert!(window.shows("Save or revert the unsaved changes first"));
    assert_eq!(damage_in_force(&mut window), 7.25);
}

#[test]
fn a_zip_with_no_content_is_refused_by_name() {
    let desk = Desk::with_data().with_profile(json!({ "cores": 5 }));
    export_profile(&mut game(&desk));
    let mut window = desk.editor();
    drop_on(&mut window, &desk.files("saves/exports")[0]);
    assert!(window.shows("-1.zip: it has no content"));
    assert!(desk.files("saves/content").is_empty());
}

fn export_profile(window: &mut standalone::Window) {
    for button in ["Settings", "Profile", "Export the profile"] {
        window.click(button);
    }
}

#[test]
fn a_profile_travels_with_its_runs_and_the_one_that_it_replaces_can_come_back() {
    let sender = Desk::with_edits(DOOMED).with_profile(json!({ "cores": 200 }));
    let mut window = game(&sender);
    window.click("Story");
    window.click("Start");
    lose(&mut window);
    window.click("Play again");
    pause_and(&mut window, "Leave for now");
    export_profile(&mut window);
    let sent = window.state().profile().clone();

    let receiver = Desk::with_edits(DOOMED).with_profile(json!({ "cores": 7 }));
    let mut window = game(&receiver);
    for (answer, cores) in [("Keep mine", 7), ("Use this one", 200)] {
        drop_on(&mut window, &sender.files("saves/exports")[0]);
        assert!(window.shows("200 cores, and yours has 0 runs and 7 cores"));
        window.click(answer);
        assert_eq!(window.state().profile().cores(), cores);
    }
    drop(window);
    let mut window = game(&receiver);
    assert_eq!(*window.state().profile(), sent);
    assert_eq!(receiver.files("saves/history").len(), 1);
    window.click("Resume run");
    assert!(window.shows("PAUSED"));

    window.click("Leave for now");
    drop_on(&mut window, &receiver.files("saves/exports")[0]);
    window.click("Use this one");
    assert_eq!(window.state().profile().cores(), 7);
    assert!(receiver.files("saves/history").is_empty());
}

#[test]
fn a_released_profile_is_imported_from_its_own_file_and_settings_are_not_taken_for_one() {
    let saves = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/frozen/0.1.0/saves");
    let desk = Desk::with_data();
    let mut window = game(&desk);
    drop_on(&mut window, &saves.join("settings.json"));
    assert!(window.shows("settings.json has no progress in it"));
    drop_on(&mut window, &saves.join("profile.json"));
    window.click("Use this one");
    window.click("Resume run");
    assert!(window.shows("PAUSED"));
}

#[test]
fn a_game_that_is_suspended_and_then_ended_resumes_where_it_was() {
    let desk = Desk::with_data();
    let standalone = Standalone::new(desk.launch()).unwrap();
    let mut guarded = window().build_eframe(|context| CrashGuard::new(standalone.attach(context)));
    guarded.click("Story");
    guarded.click("Start");
    guarded.run_steps(12);
    guarded.state().suspender()();
    guarded.run_steps(2);
    assert!(guarded.shows("PAUSED") && guarded.shows("Time: 0:01"));

    drop(guarded);
    let mut window = game(&desk);
    window.click("Resume run");
    assert!(window.shows("Time: 0:01"));
}

#[test]
fn a_code_is_read_from_the_address_that_a_browser_shares() {
    let desk = Desk::with_data();
    let mut window = game(&desk);
    window.click("Story");
    window.click("Start");
    pause_and(&mut window, "Give up");
    window.click("End this run");
    window.click("Main menu");
    let code = window.state().profile().history()[0].code.clone().unwrap();
    window.state_mut().enter_code(format!("https://example.org/vb1/?code={code}"));
    window.run_steps(3);
    assert!(window.shows("Story: Pulse Blaster"));
}
