//! The command palette.

use egui::{Event, Key, Modifiers, Role};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable as _;
use voidbreaker::harness::Editor;

use crate::support::{Desk, Driving};

/// Opens the palette, and types into it.
fn find(window: &mut Harness<Editor>, text: &str) {
    window.key_press_modifiers(Modifiers::COMMAND, Key::K);
    window.run_steps(3);
    window.event(Event::Text(text.into()));
    window.run_steps(2);
}

fn press(window: &mut Harness<Editor>, key: Key) {
    window.key_press(key);
    window.run_steps(3);
}

fn is_open(window: &Harness<Editor>) -> bool {
    window.query_by_role_and_label(Role::TextInput, "Find").is_some()
}

#[test]
fn enter_runs_the_closest_match_and_arrows_choose_another() {
    let desk = Desk::with_data();
    let mut window = desk.editor();
    window.wait_until("a few ticks", |window| window.state().shown().tick() > 20);
    press(&mut window, Key::Space);
    let tick = window.state().shown().tick();

    find(&mut window, "STEP");
    press(&mut window, Key::Enter);
    assert_eq!((window.state().shown().tick(), is_open(&window)), (tick - 1, false));

    find(&mut window, "step");
    press(&mut window, Key::ArrowDown);
    press(&mut window, Key::Enter);
    assert_eq!(window.state().shown().tick(), tick);
}

#[test]
fn a_panel_of_another_workspace_is_found_by_its_purpose() {
    let desk = Desk::with_data();
    let mut window = desk.editor();
    assert!(!window.shows("Add reports"));
    find(&mut window, "bug reports");
    window.click("Inbox");
    assert!(window.shows("Add reports") && !is_open(&window));
}

#[test]
fn a_field_is_shown_in_tuning() {
    let desk = Desk::with_data();
    let mut window = desk.editor();
    find(&mut window, "railgun damage");
    press(&mut window, Key::Enter);
    window.run_steps(5);
    window.type_into(Role::SpinButton, "story.weapons.railgun.damage", "9");
    window.click("Save content");
    assert_eq!(desk.json("data get story.weapons.railgun.damage"), 9.0);
}

#[test]
fn it_stays_open_while_enter_has_nothing_to_do() {
    let desk = Desk::with_data();
    let mut window = desk.editor();
    for text in ["redo", "no such thing at all"] {
        find(&mut window, text);
        press(&mut window, Key::Enter);
        assert!(is_open(&window), "{text}");
        press(&mut window, Key::Escape);
        assert!(!is_open(&window), "{text}");
    }
}

#[test]
fn a_whole_word_comes_before_a_part_of_one() {
    let desk = Desk::with_data();
    desk.json("data set story.enemies.tank.name=\"Crusher\"");
    let mut window = desk.editor();
    find(&mut window, "usher health");
    let top_of = |name| window.get_by_role_and_label(Role::Button, name).rect().top();
    assert!(top_of("The Usher: Health") < top_of("Crusher: Health"));
}

#[test]
fn a_card_is_added_by_that_word() {
    let desk = Desk::with_data();
    let mut window = desk.editor();
    find(&mut window, "new card");
    press(&mut window, Key::Enter);
    window.run_steps(2);
    window.type_into(Role::TextInput, "Id", "halo");
    window.click("Save content");
    assert_eq!(desk.json("data get story.upgrades.halo.name"), "Halo");
}

#[test]
fn what_is_typed_before_it_shows_goes_to_it_and_is_no_shortcut() {
    let desk = Desk::with_data();
    let mut window = desk.editor();
    let key = |modifiers, key| Event::Key {
        key,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers,
    };
    // N alone would ask for a note.
    let burst =
        [key(Modifiers::COMMAND, Key::K), key(Modifiers::NONE, Key::N), Event::Text("n".into())];
    window.input_mut().events.extend(burst);
    for text in ["e", "w", " ", "b", "o"] {
        window.step();
        window.input_mut().events.push(Event::Text(text.into()));
    }
    window.run_steps(3);
    let typed = window.get_by_role_and_label(Role::TextInput, "Find").value();
    assert_eq!(typed.as_deref(), Some("new bo"));
}
