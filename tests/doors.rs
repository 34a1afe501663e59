//! Both windows work with their files in memory and their jobs in slices, as in a browser.

use std::fs;
use std::path::Path;

use egui::{Key, Modifiers, Role};
use voidbreaker::harness::{Editor, Jobs, Launch, Standalone};
use voidbreaker_engine::content::ContentFolder;
use voidbreaker_engine::files::{MemoryStorage, StoragePath};
use voidbreaker_engine::replay::{DEFAULT_KEYFRAME_BYTES, Replay};

use crate::balance::DEADLY;
use crate::editor::{DAMAGE, Window, sim, value_in_force};
use crate::standalone;
use crate::support::{CONTENT_FOLDER, Driving, content_files, window};

/// A folder in memory, with the tests' content in `data`. The disk has no such folder.
fn home_in_memory() -> StoragePath {
    let home = StoragePath::new(MemoryStorage::default(), "only-in-memory");
    for name in content_files() {
        let bytes = fs::read(Path::new(CONTENT_FOLDER).join(&name)).unwrap();
        home.join("data").join(name).write(&bytes).unwrap();
    }
    home
}

fn launch(home: &StoragePath) -> Launch {
    Launch {
        content: ContentFolder::at(home.join("data")),
        save_dir: home.join("saves"),
        replay: None,
        keyframe_bytes: DEFAULT_KEYFRAME_BYTES,
        fresh_seed: || 1,
        jobs: Jobs::in_slices(),
    }
}

fn editor(home: &StoragePath) -> Window {
    let editor = Editor::new(launch(home)).unwrap();
    window().build_eframe(|context| editor.attach(context))
}

#[test]
fn a_tweak_is_measured_recovered_and_saved() {
    let home = home_in_memory();
    let edits = format!(r#"{DEADLY} story.modes.story.weapons=["pulse","railgun"]"#);
    let edits = Vec::from_iter(edits.split_whitespace().map(|edit| edit.parse().unwrap()));
    launch(&home).content.save(&edits).unwrap();
    let mut window = editor(&home);
    window.choose("Weapon", "Railgun");
    window.choose("Runs", "10 runs each");
    window.type_into(Role::SpinButton, DAMAGE, "11.5");
    window.wait_for("Stale");
    window.wait_for("Up to date");
    window.wait_until("the trials", |window| !window.shows("measuring"));
    assert!(window.shows("Railgun: median wave"));

    drop(window);
    let mut window = editor(&home);
    assert!(window.shows("brought back 1 unsaved change"));
    window.key_press_modifiers(Modifiers::COMMAND, Key::S);
    window.run_steps(2);
    assert_eq!(launch(&home).content.load().unwrap().show(&DAMAGE.into()).unwrap().1, 11.5);
    assert_eq!(value_in_force(&window, DAMAGE), 11.5);
    assert!(!home.path().exists());
}

#[test]
fn a_run_is_recorded_saved_opened_and_verified() {
    let home = home_in_memory();
    let mut window = editor(&home);
    window.click("Stop");
    window.run_steps(50);
    window.click("Pause");
    let (file, ticks) = (home.join("run.vbr"), sim(&window).tick());
    window.click("Save replay…");
    window.type_into(Role::TextInput, "Path", &file.to_string());
    window.click("Open replay…");
    window.type_into(Role::TextInput, "Path", &file.to_string());
    window.wait_for("Verified");

    let [recording] = &home.join("saves/recordings").list().unwrap()[..] else {
        panic!("one run was played")
    };
    assert_eq!(recording.read(1 << 20).unwrap(), file.read(1 << 20).unwrap());
    assert_eq!(Replay::read(recording).unwrap().ticks(), ticks);
    assert!(!home.path().exists());
}

#[test]
fn a_run_that_was_left_is_resumed() {
    let home = home_in_memory();
    let game = || {
        let game = Standalone::new(launch(&home)).unwrap();
        window().build_eframe(|context| game.attach(context))
    };
    let mut window = game();
    window.click("Story");
    window.click("Start");
    window.run_steps(30);
    window.key_press(Key::Escape);
    window.wait_for("PAUSED");
    let checksum = standalone::sim(&window).checksum();
    window.click("Leave for now");

    drop(window);
    let mut window = game();
    window.click("Resume run");
    assert_eq!(standalone::sim(&window).checksum(), checksum);
    assert!(!home.path().exists());
}
