//! Numbers, the search and the weapon table behave as a spreadsheet's do.

use egui::{Event, Key, Modifiers, MouseWheelUnit, Pos2, Role, TouchPhase, Vec2, vec2};
use egui_kittest::kittest::Queryable as _;

use crate::editor::{DAMAGE, Window, edits, railgun_at_the_dummy, sim, value_in_force};
use crate::support::{Desk, Driving};

fn scroll(window: &mut Window, at: Pos2, delta: Vec2) {
    window.hover_at(at);
    let (unit, phase, modifiers) = (MouseWheelUnit::Point, TouchPhase::Move, Modifiers::NONE);
    let source = egui::MouseWheelSource::Wheel;
    window.event(Event::MouseWheel { unit, delta, phase, modifiers, source });
    window.run_steps(6);
}

#[test]
fn any_number_box_takes_a_sum_and_a_seed_keeps_every_digit() {
    let desk = Desk::with_data();
    let mut window = railgun_at_the_dummy(&desk);
    window.type_into(Role::SpinButton, DAMAGE, "5*1.1");
    assert_eq!(value_in_force(&window, DAMAGE), 5.5);
    window.type_into(Role::SpinButton, "Tick", "60/3");
    assert_eq!(sim(&window).tick(), 20);
    window.type_into(Role::SpinButton, "Seed", "18446744073709551557");
    assert_eq!(sim(&window).rules().seed, 18_446_744_073_709_551_557);
}

#[test]
fn text_that_cannot_be_taken_is_explained_and_stays_to_be_corrected() {
    let desk = Desk::with_data();
    let mut window = railgun_at_the_dummy(&desk);
    window.type_into(Role::SpinButton, DAMAGE, "-3");
    assert!(window.shows("outside the range 0 to"));
    window.key_press(Key::Escape);
    window.run_steps(3);
    assert!(!window.shows("outside the range"));

    window.type_into(Role::SpinButton, DAMAGE, "5*");
    assert!(window.shows("cannot be read") && edits(&window).is_empty());
    window.event(Event::Text("2".into()));
    window.key_press(Key::Enter);
    window.run_steps(3);
    assert!(value_in_force(&window, DAMAGE) == 10.0 && !window.shows("cannot be read"));
}

#[test]
fn a_search_starts_at_the_top_of_its_results() {
    let desk = Desk::with_data();
    let mut window = desk.editor();
    let first_result = |window: &Window| window.get_all_by_role(Role::Term).next().unwrap().rect();
    window.type_into(Role::TextInput, "Search", "speed");
    let top = first_result(&window);
    scroll(&mut window, top.center(), vec2(0.0, -300.0));
    assert!(first_result(&window).top() < top.top() - 100.0);
    window.type_into(Role::TextInput, "Search", "radius");
    assert_eq!(first_result(&window).top(), top.top());
}

#[test]
fn the_weapon_tables_headings_stay_while_it_scrolls() {
    let desk = Desk::with_data();
    let mut window = desk.editor();
    window.click("Weapon table");
    window.press(Role::CheckBox, "Other modes' too");
    let heading = window.get_by_label("DPS: Dummy").rect();
    assert!(window.shows("Pulse Blaster, Damage"));
    scroll(&mut window, heading.center() + vec2(0.0, 40.0), vec2(0.0, -300.0));
    assert!(!window.shows("Pulse Blaster, Damage"));
    assert_eq!(window.get_by_label("DPS: Dummy").rect().top(), heading.top());
}
