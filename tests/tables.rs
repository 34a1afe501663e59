//! The Tables panel, driven through its real widgets.

use egui::{Event, Key, Modifiers, OutputCommand, PointerButton, Role};
use egui_kittest::kittest::{NodeT as _, Queryable as _};
use voidbreaker_engine::content::Kind;

use crate::editor::{DAMAGE, Window, value_in_force};
use crate::support::{Desk, Driving};

fn table_of(desk: &Desk, kind: &str, filter: &str) -> Window {
    let mut window = desk.editor();
    window.click("Tables");
    window.choose("Table", kind);
    window.type_into(Role::TextInput, "Filter rows", filter);
    window
}

fn cell(window: &Window, name: &str) -> String {
    window.get_by_role_and_label(Role::Cell, name).value().unwrap()
}

fn rows_in_view(window: &Window) -> Vec<String> {
    let rows = window.query_all_by_role(Role::RowHeader);
    rows.map(|row| row.accesskit_node().label().unwrap()).collect()
}

fn send(window: &mut Window, event: Event) {
    window.event(event);
    window.run_steps(3);
}

fn press_key(window: &mut Window, modifiers: Modifiers, key: Key) {
    window.key_press_modifiers(modifiers, key);
    window.run_steps(3);
}

#[test]
fn typing_in_a_cell_reaches_the_run_and_bad_text_stays_to_be_corrected() {
    let desk = Desk::with_data();
    let mut window = table_of(&desk, "Weapons", "story.railgun");
    window.press(Role::Cell, "story.railgun, damage");
    send(&mut window, Event::Text("6*".into()));
    press_key(&mut window, Modifiers::NONE, Key::Enter);
    assert!(window.shows("column damage: `6*` is not a number") && !window.shows("unsaved"));
    send(&mut window, Event::Text("2".into()));
    press_key(&mut window, Modifiers::NONE, Key::Tab);
    assert_eq!(value_in_force(&window, DAMAGE), 12.0);

    let interval = cell(&window, "story.railgun, interval_secs");
    send(&mut window, Event::Text("9".into()));
    assert!(window.shows("Edit story.weapons.railgun.interval_secs"));
    press_key(&mut window, Modifiers::NONE, Key::Escape);
    assert_eq!(cell(&window, "story.railgun, interval_secs"), interval);
}

#[test]
fn values_typed_during_one_slow_frame_each_reach_their_own_cell() {
    let desk = Desk::with_data();
    let mut window = table_of(&desk, "Enemies", "story.");
    window.press(Role::Cell, "story.drifter, health");
    let (key, modifiers) = (Key::Enter, Modifiers::NONE);
    let enter = |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
    for digit in ["7", "8", "9"] {
        window.input_mut().events.extend([Event::Text(digit.into()), enter(true), enter(false)]);
    }
    window.run_steps(8);
    let health = |row| value_in_force(&window, &format!("story.enemies.{row}.health"));
    assert_eq!(["drifter", "tank", "splitter"].map(health), [7.0, 8.0, 9.0]);
}

#[test]
fn a_double_click_edits_a_cell_even_within_one_frame() {
    let desk = Desk::with_data();
    for frames_between in [0, 1] {
        let mut window = table_of(&desk, "Enemies", "story.");
        let pos = window.get_by_label("story.tank, health").rect().center();
        send(&mut window, Event::PointerMoved(pos));
        let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
        let click =
            [true, false].map(|pressed| Event::PointerButton { pos, button, pressed, modifiers });
        window.input_mut().events.extend(click.clone());
        window.run_steps(frames_between);
        window.input_mut().events.extend(click);
        window.run_steps(4);
        assert!(window.shows("Edit story.enemies.tank.health"), "{frames_between}");
    }
}

#[test]
fn an_edited_row_stays_on_show_until_the_table_is_sorted_again() {
    let desk = Desk::with_data();
    let mut window = table_of(&desk, "Enemies", "story. health>=4");
    window.press(Role::Cell, "story.tank, health");
    send(&mut window, Event::Text("1".into()));
    press_key(&mut window, Modifiers::NONE, Key::Enter);
    assert_eq!(cell(&window, "story.tank, health"), "1");
    window.press(Role::ColumnHeader, "health");
    assert_eq!(rows_in_view(&window), ["story.shielded"]);
}

#[test]
fn a_variant_is_picked_from_a_list() {
    let desk = Desk::with_data();
    let mut window = table_of(&desk, "Enemies", "story.tank");
    window.press(Role::Cell, "story.tank, silhouette");
    press_key(&mut window, Modifiers::NONE, Key::Enter);
    window.click("Dart");
    assert_eq!(cell(&window, "story.tank, silhouette"), "Dart");
}

#[test]
fn arithmetic_on_the_selected_rows_is_one_undo_step_and_survives_a_crash() {
    let desk = Desk::with_data();
    let mut window = table_of(&desk, "Enemies", "story. health>1");
    window.press(Role::ColumnHeader, "health");
    assert_eq!(
        rows_in_view(&window),
        ["story.splitter", "story.sniper", "story.shielded", "story.tank"]
    );
    window.press(Role::Cell, "story.splitter, health");
    for (row, modifiers) in [("tank", Modifiers::SHIFT), ("sniper", Modifiers::COMMAND)] {
        window.get_by_label(&format!("story.{row}, health")).click_modifiers(modifiers);
        window.run_steps(2);
    }
    let healths = |window: &Window| {
        ["splitter", "sniper", "shielded", "tank"]
            .map(|row| cell(window, &format!("story.{row}, health")))
    };
    window.type_into(Role::TextInput, "Operand", "1.1");
    window.click("Apply to 3 rows");
    assert_eq!(healths(&window), ["2.42", "2", "4.84", "6.05"]);
    press_key(&mut window, Modifiers::COMMAND, Key::Z);
    assert_eq!(healths(&window), ["2.2", "2", "4.4", "5.5"]);

    drop(window);
    assert!(desk.editor().shows("brought back 3 unsaved changes"));
}

#[test]
fn rows_go_to_a_spreadsheet_and_back_or_change_nothing() {
    let desk = Desk::with_data();
    let mut window = table_of(&desk, "Enemies", "story. health>=4");
    window.click("Select all");
    window.event(Event::Copy);
    window.step();
    let [OutputCommand::CopyText(copied)] = &window.output().platform_output.commands.clone()[..]
    else {
        panic!("nothing was copied");
    };
    assert!(copied.starts_with("row\tname\t") && copied.lines().count() == 3, "{copied}");

    let edited = copied.replace("\tTank\t", "\tPanzer\t").replace('\n', "\r\n");
    send(&mut window, Event::Paste(edited.replace("Square", "Squire")));
    assert!(window.shows("Row story.shielded, column silhouette: unknown choice"));
    assert!(!window.shows("unsaved"));
    window.click("Dismiss the refusal");
    send(&mut window, Event::Paste(edited));
    assert!(cell(&window, "story.tank, name") == "Panzer" && window.shows("1 unsaved"));
}

#[test]
fn a_list_opens_in_tuning() {
    let desk = Desk::with_data();
    let mut window = table_of(&desk, "Upgrades", "story.swift");
    assert_eq!(cell(&window, "story.swift, effects"), "1 item");
    window.press(Role::Cell, "story.swift, effects");
    assert!(window.shows("story.upgrades.swift.effects.0.stat"));
}

#[test]
fn every_kind_has_a_table() {
    let desk = Desk::with_data();
    let mut window = table_of(&desk, "Enemies", "");
    for kind in Kind::ALL {
        let (stem, first) = (kind.file_stem(), kind.file_stem()[..1].to_uppercase());
        window.choose("Table", &(first + &stem[1..].replace('_', " ")));
        assert!(window.query_by_role_and_label(Role::Grid, stem).is_some(), "{stem}");
    }
}

#[test]
fn thousands_of_rows_and_changes_draw_only_what_is_in_view() {
    let desk = Desk::with_data();
    let row =
        |number| format!("\"c{number}\": (name: \"\", rarity: Rare, max_stacks: 1, effects: []),");
    let rows: String = (0..2000).map(row).collect();
    std::fs::create_dir(desk.path("data/many")).unwrap();
    std::fs::write(desk.path("data/many/upgrades.ron"), format!("(version: 1, rows: {{{rows}}})"))
        .unwrap();
    let mut window = table_of(&desk, "Upgrades", "many.");
    assert!(rows_in_view(&window).len() < 12);

    window.press(Role::Cell, "many.c0, max_stacks");
    press_key(&mut window, Modifiers::COMMAND | Modifiers::SHIFT, Key::ArrowDown);
    window.type_into(Role::TextInput, "Operand", "3");
    assert_eq!(cell(&window, "many.c1999, max_stacks"), "3");
    window.click("Changes (2000)");
    assert!((1..20).contains(&window.query_all_by_label_contains("Revert many.").count()));
}
