//! The game on a keyboard that is not a US one.

use egui::{Event, Key, Modifiers, Role};
use egui_kittest::kittest::Queryable as _;
use serde_json::{Value, json};

use crate::standalone::{Window, game};
use crate::support::{Desk, Driving};

/// Taps the key at a position, which types `text`, as egui-winit reports that.
fn tap(window: &mut Window, position: Key, text: &str) {
    let event = |pressed| Event::Key {
        key: Key::from_name(text).unwrap_or(position),
        physical_key: Some(position),
        pressed,
        repeat: false,
        modifiers: Modifiers::NONE,
    };
    window.input_mut().events.extend([event(true), Event::Text(text.into()), event(false)]);
    window.run_steps(2);
}

#[test]
fn a_key_is_reserved_and_bound_by_its_position_and_named_by_its_mark() {
    let desk = Desk::with_data();
    let mut window = game(&desk);
    window.click("Settings");
    window.click("Controls");
    // On AZERTY, Z is where a US keyboard has W. Its W gives the first answer, and its & takes a card.
    for (control, position, text) in [
        ("Focus", Key::W, "z"),
        ("Left", Key::Z, "w"),
        ("Right", Key::Num1, "&"),
        ("Down", Key::Quote, "ù"),
    ] {
        window.click(control);
        tap(&mut window, position, text);
    }
    let stored: Value = serde_json::from_str(&desk.read("saves/settings.json")).unwrap();
    let keys = json!({ "Up": "F", "Down": "Quote", "Focus": "W" });
    assert_eq!(stored["data"]["bindings"]["keys"], keys);
    let names =
        ["Focus", "Down"].map(|row| window.get_by_role_and_label(Role::Button, row).value());
    assert_eq!(names.map(Option::unwrap), ["Z   ·   LB", "Ù"]);
}

#[test]
fn prompts_name_the_keys_as_they_were_learned_in_an_earlier_game() {
    let desk = Desk::with_data();
    let mut window = game(&desk);
    // A Cyrillic key has its Latin mark too.
    for (position, text) in [(Key::W, "z"), (Key::A, "q"), (Key::S, "ы")] {
        tap(&mut window, position, text);
    }
    drop(window);
    let mut window = game(&desk);
    window.click("Tutorial");
    window.wait_until("the second line", |window| {
        window.key_press(Key::Enter);
        window.shows("Move with ZQSD")
    });
}
