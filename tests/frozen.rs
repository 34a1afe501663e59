//! What each release stored opens whole in this build.
//!
//! The files in `tests/frozen` are never made again. If one fails, the change is what is wrong.

use std::fs;
use std::path::Path;

use egui::Key;
use serde_json::Value;
use walkdir::WalkDir;

use crate::standalone::{game, sim};
use crate::support::{Desk, Driving};

/// A scratch copy of each release's folder.
fn releases() -> Vec<Desk> {
    let copy = |release: &Path| {
        let desk = Desk::new();
        for entry in WalkDir::new(release).min_depth(1).into_iter().map(Result::unwrap) {
            let to = desk.path(".").join(entry.path().strip_prefix(release).unwrap());
            if entry.file_type().is_dir() {
                fs::create_dir(to).unwrap();
            } else {
                fs::copy(entry.path(), to).unwrap();
            }
        }
        desk
    };
    let folders = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/frozen"));
    let desks = Vec::from_iter(folders.unwrap().map(|folder| copy(&folder.unwrap().path())));
    assert!(!desks.is_empty());
    desks
}

fn json_in(desk: &Desk, file: &str) -> Value {
    serde_json::from_str(&desk.read(file)).unwrap()
}

/// A later release may add keys, and nothing else.
fn assert_keeps(now: &Value, then: &Value, place: &str) {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            for (key, then) in then {
                let now = now.get(key).unwrap_or_else(|| panic!("{place}.{key} is gone"));
                assert_keeps(now, then, &format!("{place}.{key}"));
            }
        }
        (Value::Array(now), Value::Array(then)) if now.len() == then.len() => {
            now.iter().zip(then).for_each(|(now, then)| assert_keeps(now, then, place));
        }
        _ => assert_eq!(now, then, "{place}"),
    }
}

/// The answers say that the replays verify, and that the content folder has the values that they do.
#[test]
fn commands_answer_as_they_did() {
    for desk in releases() {
        for (command, then) in json_in(&desk, "answers.json").as_object().unwrap() {
            assert_keeps(&desk.json(command), then, command);
        }
    }
}

#[test]
fn the_content_plays_in_every_mode_and_takes_an_edit() {
    for desk in releases() {
        assert_eq!(desk.run("data check content --strict").code, 0);
        desk.json("data set --data content story.weapons.railgun.damage=7");
        assert_eq!(desk.json("data get --data content story.weapons.railgun.damage"), 7.0);
        for mode in ["story", "survival", "tutorial", "boss_rush", "daily"] {
            let run = desk.json(&format!("run --data content --mode {mode} --ticks 1800"));
            assert!(run["hits"].as_u64() > Some(0), "{mode}");
        }
    }
}

#[test]
fn the_profile_and_settings_are_written_back_whole_and_the_left_run_resumes() {
    for desk in releases() {
        let files = ["saves/profile.json", "saves/settings.json"];
        let before = files.map(|file| json_in(&desk, file)["data"].take());
        let mut window = game(&desk);
        // Changing something in each, and changing it back, has both files written.
        for is_changed in [true, false] {
            for button in ["Settings", "Assists", "Inverted controls", "Back"] {
                window.click(button);
            }
            window.key_press(Key::F2);
            window.run_steps(2);
            for (file, before) in files.into_iter().zip(&before) {
                let now = &json_in(&desk, file)["data"];
                if is_changed { assert_ne!(now, before) } else { assert_keeps(now, before, file) }
            }
        }
        window.click("Resume run");
        assert_eq!(sim(&window).checksum().to_string(), before[0]["left_run"]["checksum"]);
    }
}

#[test]
fn the_editor_finds_its_setups_and_unsaved_changes() {
    for desk in releases() {
        let setups = json_in(&desk, "saves/setups.json")["data"]["by_name"].take();
        for (name, setup) in setups.as_object().unwrap() {
            let command = format!("run --data content --save-dir saves --setup {name} --ticks 60");
            assert_eq!(desk.json(&command)["seed"], setup["seed"]);
        }
        assert!(desk.editor().shows("brought back 1 unsaved change"));
    }
}
