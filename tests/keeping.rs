//! A designer's work is never lost: not to a kill, a text editor or a broken file.

use std::fs;
use std::path::PathBuf;

use egui::{Key, Modifiers, Role};

use crate::editor::{DAMAGE, Window, edits, railgun_at_the_dummy, sim, value_in_force};
use crate::support::{CONTENT_FOLDER, Desk, Driving, content_files};

const WEAPONS: &str = "data/story/weapons.ron";
const INTERVAL: &str = "story.weapons.railgun.interval_secs";

fn with_damage(original: &str, damage: impl std::fmt::Display) -> String {
    original.replace(" damage: 4,", &format!(" damage: {damage},"))
}

fn wait_for_damage(window: &mut Window, damage: f64) {
    window.wait_until("the reload", |window| value_in_force(window, DAMAGE) == damage);
}

#[test]
fn opening_playing_and_closing_leaves_every_byte() {
    let desk = Desk::with_data();
    let bytes_in =
        |folder: PathBuf| content_files().map(move |name| fs::read(folder.join(name)).unwrap());
    let mut window = desk.editor();
    window.run_steps(20);
    window.key_press_modifiers(Modifiers::COMMAND, Key::S);
    window.run_steps(2);
    drop(window);
    assert!(bytes_in(desk.path("data")).eq(bytes_in(CONTENT_FOLDER.into())));
}

#[test]
fn a_file_reloads_again_and_again_however_it_is_saved() {
    let desk = Desk::with_data();
    let (file, spare, original) =
        (desk.path(WEAPONS), desk.path("data/story/.weapons.swp"), desk.read(WEAPONS));
    let mut window = railgun_at_the_dummy(&desk);
    for damage in 5..11 {
        let text = with_damage(&original, damage);
        match damage % 3 {
            0 => fs::write(&file, text),
            1 => fs::write(&spare, text).and_then(|()| fs::rename(&spare, &file)),
            _ => fs::remove_file(&file).and_then(|()| fs::write(&file, text)),
        }
        .unwrap();
        wait_for_damage(&mut window, damage.into());
    }
    assert!(edits(&window).len() == 6 && !window.shows("unsaved"));
}

#[test]
fn play_goes_on_with_the_last_good_data_while_a_file_is_half_written_or_wrong() {
    let desk = Desk::with_data();
    let original = desk.read(WEAPONS);
    let mut window = railgun_at_the_dummy(&desk);
    let broken = [
        (with_damage(&original, 9)[..original.len() / 2].to_owned(), "weapons.ron:"),
        (original.replace(" damage: 4,", " damge: 9,"), "did you mean `damage`?"),
        (with_damage(&original, "NaN"), "expected a finite number"),
    ];
    for (text, cause) in broken {
        fs::write(desk.path(WEAPONS), text).unwrap();
        window.wait_for(cause);
        let tick = sim(&window).tick();
        window.run_steps(2);
        assert!(sim(&window).tick() > tick && edits(&window).is_empty());
    }
    fs::write(desk.path(WEAPONS), with_damage(&original, 7)).unwrap();
    wait_for_damage(&mut window, 7.0);
    assert!(!window.shows("last good data"));
}

#[test]
fn a_change_on_disk_joins_unsaved_tweaks_and_is_not_undone_with_them() {
    let desk = Desk::with_data();
    let mut window = railgun_at_the_dummy(&desk);
    let interval = value_in_force(&window, INTERVAL);
    window.type_into(Role::SpinButton, INTERVAL, "0.25");
    desk.json(&format!("data set {DAMAGE}=7"));
    wait_for_damage(&mut window, 7.0);
    assert!(value_in_force(&window, INTERVAL) == 0.25 && window.shows("1 unsaved"));

    window.key_press_modifiers(Modifiers::COMMAND, Key::Z);
    window.run_steps(3);
    assert_eq!([INTERVAL, DAMAGE].map(|path| value_in_force(&window, path)), [interval, 7.0]);
}

#[test]
fn a_clash_holds_up_saving_until_the_designer_has_chosen() {
    for (choice, kept) in [("Keep mine: 6", 6.0), ("Take the file's: 7", 7.0)] {
        let desk = Desk::with_data();
        let mut window = railgun_at_the_dummy(&desk);
        window.type_into(Role::SpinButton, DAMAGE, "6");
        desk.json(&format!("data set {DAMAGE}=7"));
        window.click("Save content");
        assert!(window.shows("Choose which value stays") && value_in_force(&window, DAMAGE) == 6.0);

        window.click("Close");
        window.click(choice);
        window.key_press_modifiers(Modifiers::COMMAND, Key::S);
        window.run_steps(2);
        assert_eq!(
            (desk.json(&format!("data get {DAMAGE}")).as_f64(), value_in_force(&window, DAMAGE)),
            (Some(kept), kept)
        );
        assert!(!window.shows("changed on disk"));
    }
}

#[test]
fn unsaved_changes_come_back_after_a_kill_and_only_then() {
    let desk = Desk::with_data();
    let mut window = railgun_at_the_dummy(&desk);
    window.type_into(Role::SpinButton, DAMAGE, "6");
    window.type_into(Role::SpinButton, INTERVAL, "0.25");
    assert!(!desk.editor().shows("unsaved"), "a second window leaves them to the first");

    // Nothing is written on the way out, so dropping the window leaves what a kill does.
    drop(window);
    desk.json(&format!("data set {DAMAGE}=7"));
    let window = railgun_at_the_dummy(&desk);
    assert!(window.shows("brought back 2 unsaved changes") && window.shows("Keep mine: 6"));
    assert_eq!([DAMAGE, INTERVAL].map(|path| value_in_force(&window, path)), [6.0, 0.25]);
    drop(window);
    let mut window = desk.editor();
    assert!(window.shows("Keep mine: 6"), "a clash that nobody decided comes back too");

    window.click("Revert all");
    drop(window);
    assert!(!desk.editor().shows("unsaved"));
}
