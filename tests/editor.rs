//! The editor, driven through its real widgets.

use egui::{Key, Modifiers, Role, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT as _, Queryable as _};
use voidbreaker::harness::Editor;

use voidbreaker_engine::content::Kind;
use voidbreaker_engine::math::{Tick, Vec2};
use voidbreaker_engine::sim::Sim;

use crate::balance::DEADLY;
use crate::support::{Desk, Driving};

pub type Window = Harness<'static, Editor>;

pub const DAMAGE: &str = "story.weapons.railgun.damage";

pub fn sim(window: &Window) -> &Sim {
    window.state().timeline().sim()
}

pub fn value_in_force(window: &Window, path: &str) -> f64 {
    sim(window).content().get(&path.into()).unwrap().1.as_f64().unwrap()
}

pub fn edits(window: &Window) -> Vec<(Tick, String)> {
    window
        .state()
        .timeline()
        .replay()
        .edits()
        .map(|(tick, edit)| (tick, edit.to_string()))
        .collect()
}

pub fn position(window: &Window) -> Vec2 {
    sim(window).world().player.position
}

/// Plays until a fresh shot has hit the dummy, and returns the damage of that hit.
pub fn next_hit(window: &mut Window) -> f64 {
    let shots = sim(window).summary().shots;
    // By the next shot, the one before it has passed the dummy.
    window.wait_until("a shot", |window| sim(window).summary().shots > shots + 1);
    let before = sim(window).summary();
    window.wait_until("a hit", |window| sim(window).summary().hits > before.hits);
    sim(window).summary().damage_dealt - before.damage_dealt
}

pub fn railgun_at_the_dummy(desk: &Desk) -> Window {
    let mut window = desk.editor();
    window.choose("Weapon", "Railgun");
    window.choose("Scenario", "Dummy");
    window
}

#[test]
fn tune_scrub_save_and_reopen() {
    let desk = Desk::with_data();
    let mut window = railgun_at_the_dummy(&desk);
    window.run_steps(20);
    assert_eq!(next_hit(&mut window), 4.0);

    window.type_into(Role::SpinButton, DAMAGE, "11.5");
    assert_eq!(next_hit(&mut window), 11.5);
    let [(edit_tick, ref edit)] = edits(&window)[..] else { panic!("{:?}", edits(&window)) };
    assert_eq!(*edit, format!("{DAMAGE}=11.5"));
    window.click("Pause");
    let (last_tick, last_checksum) = (sim(&window).tick(), sim(&window).checksum());

    // Back across the edit by dragging, then over it one tick at a time.
    let track = window.get_by_label("Scrubber").rect();
    window.drag_at(track.center());
    window.hover_at(track.left_center() + vec2(30.0, 0.0));
    window.drop_at(track.left_center() + vec2(30.0, 0.0));
    window.run_steps(2);
    assert!((1..edit_tick).contains(&sim(&window).tick()), "{}", sim(&window).tick());
    assert_eq!(value_in_force(&window, DAMAGE), 4.0);
    window.type_into(Role::SpinButton, "Tick", &edit_tick.to_string());
    window.click("Step forward");
    assert_eq!((sim(&window).tick(), value_in_force(&window, DAMAGE)), (edit_tick + 1, 11.5));
    window.click("Step back");
    assert_eq!((sim(&window).tick(), value_in_force(&window, DAMAGE)), (edit_tick, 4.0));

    let file = desk.path("tuned.vbr").display().to_string();
    window.click("Save replay…");
    window.type_into(Role::TextInput, "Path", &file);
    assert_eq!(desk.json("replay verify tuned.vbr")[0]["checksum"], last_checksum.to_string());

    let mut window = desk.editor();
    window.click("Open replay…");
    window.type_into(Role::TextInput, "Path", &file);
    window.wait_for("Verified");
    window.click("Play");
    window.wait_until("the end", |window| sim(window).tick() == last_tick);
    assert_eq!(sim(&window).checksum(), last_checksum);
}

#[test]
fn the_plot_fills_while_the_game_goes_on_and_follows_an_edit() {
    let desk = Desk::with_edits(DEADLY);
    let mut window = desk.balancing_editor();
    window.choose("Weapon", "Railgun");
    window.choose("Runs", "10 runs each");
    window.wait_for("Up to date");
    let median = |window: &Window, name: &str| {
        window
            .get_by_label_contains(&format!("{name}: median wave"))
            .accesskit_node()
            .label()
            .unwrap()
    };
    let [pulse, railgun] = ["Pulse Blaster", "Railgun"].map(|name| median(&window, name));
    let headless =
        desk.json("sim --runs 10 --weapon railgun")["weapons"][0]["median_wave"].as_f64();
    assert_eq!(railgun, format!("Railgun: median wave {}", headless.unwrap()));
    assert!(sim(&window).tick() > 0);

    window.type_into(Role::SpinButton, DAMAGE, "0");
    assert!(window.shows("Stale"));
    window.wait_for("Up to date");

    assert!(
        median(&window, "Railgun").starts_with(&format!("{railgun} → "))
            && window.shows("too weak")
    );
    assert_eq!(median(&window, "Pulse Blaster"), pulse);
}

#[test]
fn save_writes_only_the_changed_value() {
    let desk = Desk::with_data();
    let before = desk.read("data/story/weapons.ron");
    let mut window = railgun_at_the_dummy(&desk);
    window.type_into(Role::SpinButton, DAMAGE, "0.1");
    assert_eq!(desk.read("data/story/weapons.ron"), before);

    window.click("Save content");

    assert_eq!(desk.read("data/story/weapons.ron"), before.replace(" damage: 4,", " damage: 0.1,"));
    assert!(!window.shows("unsaved"));
}

#[test]
fn a_failed_save_says_why_and_keeps_the_change() {
    let desk = Desk::with_data();
    let mut window = railgun_at_the_dummy(&desk);
    window.type_into(Role::SpinButton, DAMAGE, "6");
    std::fs::write(desk.path("data/story/weapons.ron"), "(version: 1, rows: {").unwrap();
    window.click("Save content");
    assert!(window.shows("weapons.ron:1:") && window.shows("1 unsaved"));
}

#[test]
fn a_drag_is_one_undo_step_and_undo_reaches_the_run() {
    let desk = Desk::with_data();
    let mut window = railgun_at_the_dummy(&desk);
    let slider = window.get_by_role_and_label(Role::Slider, DAMAGE).rect();
    window.drag_at(slider.center());
    for step in 1..=3 {
        window.hover_at(slider.center() + vec2(5.0 * step as f32, 0.0));
    }
    window.drop_at(slider.center() + vec2(15.0, 0.0));
    window.run_steps(2);
    let dragged = value_in_force(&window, DAMAGE);
    assert!(dragged > 10.0 && edits(&window).len() > 1);

    window.key_press_modifiers(Modifiers::COMMAND, Key::Z);
    window.run_steps(2);
    assert_eq!(value_in_force(&window, DAMAGE), 4.0);
    window.key_press_modifiers(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z);
    window.run_steps(2);
    assert_eq!(value_in_force(&window, DAMAGE), dragged);
}

#[test]
fn drawing_each_kind_of_row_changes_nothing_even_outside_the_sliders() {
    let desk = Desk::with_data();
    desk.json(&format!(
        "data set {DAMAGE}=5000.123456789 story.weapons.pulse.interval_secs=0.0123456"
    ));
    desk.json(
        r#"data set story.feats.far=(name:"Far",modes:["story"],measure:Cleared,at_least:5)"#,
    );
    desk.json(r#"data set story.affixes.quick=(name:"Quick",from_wave:1,speed_factor:2)"#);
    desk.json("data set story.stagings.dark=(camera:(x:0,y:0))");
    let mut window = desk.editor();
    let content = sim(&window).content().clone();
    let last_of = |&kind: &Kind| content.rows().filter(|(key, _)| key.kind == kind).last().unwrap();
    let weapons = content.rows().filter(|(key, _)| key.kind == Kind::Weapon);
    for (key, _) in weapons.chain(Kind::ALL.iter().map(last_of)) {
        window.type_into(Role::TextInput, "Search", key.path().as_str());
        let any_field = format!("{key}.");
        if !window.shows(&any_field) {
            window.click(key.path().as_str());
        }
        assert!(window.shows(&any_field), "{key}");
    }
    assert_eq!(edits(&window), []);
    assert!(!window.shows("unsaved"));
}

#[test]
fn a_fire_mode_can_be_swapped_mid_run() {
    let desk = Desk::with_data();
    let mut window = railgun_at_the_dummy(&desk);
    window.type_into(Role::TextInput, "Search", "railgun fire");
    window.choose("story.weapons.railgun.fire", "Spread");
    window.type_into(Role::SpinButton, "story.weapons.railgun.fire.pellets", "3");
    window.run_steps(10);
    assert_eq!(next_hit(&mut window), 12.0);
    assert_eq!(value_in_force(&window, "story.weapons.railgun.fire.shot.speed"), 1100.0);
}

#[test]
fn a_click_takes_control_and_the_keyboard_has_one_owner() {
    let desk = Desk::with_data();
    let mut window = desk.editor();
    let arena = window.get_by_label("Arena").rect();
    window.click_at(arena.center() + vec2(0.0, -100.0));
    let start = position(&window);

    window.key_down(Key::ArrowRight);
    window.key_press(Key::Space);
    window.run_steps(2);
    let walked = position(&window) - start;
    assert!(walked.x > 40.0 && walked.y == 0.0, "{walked}");
    assert!(sim(&window).world().player.facing.y < -0.5, "it aims at the pointer");

    // The arrow is still down when a text field takes the keyboard.
    window.press(Role::TextInput, "Search");
    let stopped = position(&window);
    window.key_down(Key::W);
    window.run_steps(3);
    assert_eq!(position(&window), stopped);
}

#[test]
fn keys_go_by_their_place_and_tab_and_space_stay_with_the_game_until_focus_is_lost() {
    let desk = Desk::with_data();
    let mut window = desk.editor();
    window.click("Bot");
    let start = position(&window);
    // Where a French keyboard has Z, an English one has W.
    let (key, physical_key) = (Key::Z, Some(Key::W));
    window.event(egui::Event::Key {
        key,
        physical_key,
        pressed: true,
        repeat: false,
        modifiers: Modifiers::NONE,
    });
    window.key_press(Key::Tab);
    window.key_press(Key::Space);
    let before = position(&window);
    window.run_steps(2);
    assert!(position(&window).y < before.y && position(&window).x == start.x);

    window.event(egui::Event::WindowFocused(false));
    window.run_steps(2);
    let stopped = (position(&window), sim(&window).tick());
    window.click("Play");
    assert!(position(&window) == stopped.0 && sim(&window).tick() > stopped.1);
}

#[test]
fn escape_and_leaving_the_window_pause_a_person_but_not_the_bot() {
    let advances = |window: &mut Window| {
        window.run_steps(2);
        let before = sim(window).tick();
        window.run_steps(2);
        sim(window).tick() > before
    };
    let desk = Desk::with_data();
    let mut window = desk.editor();
    window.event(egui::Event::WindowFocused(false));
    assert!(advances(&mut window));
    window.click("Bot");
    window.event(egui::Event::WindowFocused(false));
    assert!(!advances(&mut window));

    window.click("Play");
    assert!(advances(&mut window));
    window.key_press(Key::Escape);
    assert!(!advances(&mut window));
}

#[test]
fn a_rewound_run_plays_as_recorded_until_it_is_branched() {
    let desk = Desk::with_data();
    let mut window = desk.editor();
    window.run_steps(60);
    window.type_into(Role::SpinButton, "Tick", "100");
    let recorded = window.state().timeline().replay().ticks();
    window.click("Play");
    assert!(sim(&window).tick() > 100 && window.state().timeline().replay().ticks() == recorded);

    window.click("Play on from here");
    assert!(window.state().timeline().replay().ticks() < recorded && window.shows("Live"));
}

#[test]
fn a_file_that_is_no_replay_is_explained_and_the_run_stays() {
    let desk = Desk::with_data();
    let mut window = desk.editor();
    window.click("Open replay…");
    window.type_into(
        Role::TextInput,
        "Path",
        &desk.path("data/story/modes.ron").display().to_string(),
    );
    window.wait_for("not a Void Breaker replay");
    assert!(window.shows("Live"));
}

#[test]
fn a_click_on_the_bots_cards_takes_control_and_picks_nothing() {
    let desk = Desk::with_data();
    let mut window = desk.editor();
    window.wait_for("WAVE 1 CLEARED");
    window.get_all_by_label_contains("Take ").next().unwrap().click();
    window.run_steps(30);
    assert!(window.shows("WAVE 1 CLEARED") && sim(&window).world().player.upgrades.is_empty());
}
