//! Looking into a replay in the editor.

use std::path::PathBuf;

use egui::{Key, Modifiers, Role, vec2};
use egui_kittest::kittest::Queryable as _;
use voidbreaker::harness::{Launch, pretend_steps_take};
use voidbreaker_engine::content::Source;
use voidbreaker_engine::files::StoragePath;
use voidbreaker_engine::math::Tick;
use voidbreaker_engine::replay::Timeline;
use voidbreaker_engine::sim::Setup;
use voidbreaker_engine::world::{Input, OfferChoice};

use crate::editor::{DAMAGE, Window, sim, value_in_force};
use crate::support::{Desk, Driving};

pub fn opened(desk: &Desk, file: &str) -> Window {
    let mut window = desk.editor_on(Launch {
        replay: Some((StoragePath::on_disk(desk.path(file)), None)),
        ..desk.launch()
    });
    window.wait_until("the index", |window| !window.shows("indexing"));
    window.run_steps(2);
    window
}

fn go_to(window: &mut Window, tick: Tick) {
    window.type_into(Role::SpinButton, "Tick", &tick.to_string());
    window.wait_until("the seek", |window| sim(window).tick() == tick);
}

pub fn mark(window: &mut Window, ends: [Tick; 2]) {
    for (tick, key) in ends.into_iter().zip([Key::I, Key::O]) {
        go_to(window, tick);
        window.key_press(key);
        window.run_steps(2);
    }
}

/// A railgun run that ends in death, with an edit at tick 300.
fn desk_with_a_run() -> Desk {
    let desk = Desk::with_edits("story.enemies.dasher.speed=2000");
    desk.json(&format!("run --weapon railgun --seed 7 --record a.vbr --set story.rulebooks.story.player.health=1 --set-at 300:{DAMAGE}=5"));
    desk
}

#[test]
fn the_dial_shows_each_choice_about_an_offer() {
    let desk = Desk::with_data();
    let content = Source::Directory(desk.path("data")).load().unwrap();
    let mut run = Timeline::new(content.into(), Setup::new("story")).unwrap();
    let choices = [
        (OfferChoice::Take(0), "Card 1"),
        (OfferChoice::Banish(1), "Banish 2"),
        (OfferChoice::Reroll, "Reroll"),
    ];
    for (choice, _) in choices {
        run.record(&[], Input::default().choosing(choice)).unwrap();
    }
    run.to_replay().save(&desk.path("a.vbr")).unwrap();

    let mut window = opened(&desk, "a.vbr");
    for (tick, (_, name)) in (1..).zip(choices) {
        go_to(&mut window, tick);
        window.run_steps(2);
        assert!(window.shows(&format!("Input: moving 0.0, 0.0, {name}")), "{name}");
    }
}

#[test]
fn a_replay_says_what_it_is_and_watching_it_changes_no_file() {
    let desk = desk_with_a_run();
    let bytes = std::fs::read(desk.path("a.vbr")).unwrap();
    let mut window = opened(&desk, "a.vbr");
    for fact in [
        "Verified",
        "Mode: Story",
        "Seed: 7",
        "Loadout: Railgun",
        "Assists: none",
        "Edits: 1",
        "Build: 0.",
    ] {
        assert!(window.shows(fact), "{fact}");
    }
    window.choose("Speed", "16×");
    window.click("Play");
    window.wait_for("GAME OVER");
    window.click("Save replay…");
    window.type_into(Role::TextInput, "Path", &desk.path("a.vbr").display().to_string());
    window.click("Replace");
    assert!(window.shows("is being read, and is kept"));
    drop(window);
    assert_eq!(std::fs::read(desk.path("a.vbr")).unwrap(), bytes);
    assert!(!desk.path("saves/profile.json").exists() && desk.files("saves/recordings").is_empty());

    let mut window = desk.editor();
    window.click("File");
    window.get_by_label_contains("Open recent").click();
    window.run_steps(3);
    window.click("a.vbr");
    window.wait_for("Seed: 7");
}

#[test]
fn the_cursor_goes_by_events_backward_and_to_where_a_zoomed_track_is_clicked() {
    let desk = desk_with_a_run();
    let mut window = opened(&desk, "a.vbr");
    go_to(&mut window, 290);
    window.click("Next event");
    assert_eq!(sim(&window).tick(), 300);
    window.key_press(Key::Comma);
    window.run_steps(2);
    assert!(sim(&window).tick() < 290 && sim(&window).summary().wave == 1);

    go_to(&mut window, 400);
    window.click("Play backward");
    window.run_steps(5);
    window.click("Pause");
    let tick = sim(&window).tick();
    assert!((300..380).contains(&tick), "{tick}");
    assert_eq!(
        desk.json(&format!("replay state a.vbr --at {tick}"))["checksum"],
        sim(&window).checksum().to_string()
    );
    let movement = window.state().timeline().replay().input_after(tick - 1).unwrap().movement();
    assert!(window.shows(&format!("Input: moving {:.1}, {:.1}", movement.x, movement.y)));

    let point = window.get_by_label("Scrubber").rect().center_bottom() - vec2(300.0, 5.0);
    let ticks_in_100_points = |window: &mut Window| {
        let [near, far] = [0.0, 100.0].map(|x| {
            window.click_at(point + vec2(x, 0.0));
            sim(window).tick()
        });
        far - near
    };
    let whole = ticks_in_100_points(&mut window);
    window.hover_at(point);
    window.event(egui::Event::Zoom(4.0));
    window.run_steps(2);
    assert!(ticks_in_100_points(&mut window).abs_diff(whole / 4) <= 2);
    window.click("Zoom out");
    assert_eq!(ticks_in_100_points(&mut window), whole);
}

#[test]
fn a_marked_stretch_loops_and_exports_with_its_notes_as_a_file_that_opens_there() {
    let desk = desk_with_a_run();
    let mut window = opened(&desk, "a.vbr");
    mark(&mut window, [200, 230]);
    window.key_press(Key::N);
    window.run_steps(3);
    window.type_into(Role::TextInput, "Note", "the slug misses");
    window.key_press_modifiers(Modifiers::COMMAND, Key::L);
    window.run_steps(20);
    assert!((200..=230).contains(&sim(&window).tick()));
    window.click("Export a clip…");
    window.type_into(Role::TextInput, "Path", &desk.path("clip").display().to_string());

    let window = opened(&desk, "clip.vbr");
    assert!(
        sim(&window).tick() == 200 && window.shows("Verified") && window.shows("the slug misses")
    );
    assert_eq!(desk.json("replay info a.vbr")["notes"], serde_json::json!([]));
}

#[test]
fn notes_on_a_replay_outlive_a_rerun_and_the_window() {
    let desk = desk_with_a_run();
    let mut window = opened(&desk, "a.vbr");
    let add_note = |window: &mut Window, text: &str| {
        window.click("Add a note…");
        window.type_into(Role::TextInput, "Note", text);
    };
    add_note(&mut window, "too early");
    window.click("Re-run the inputs on today's data");
    assert!(window.shows("As recorded: too early"));
    window.wait_until("the re-run", |window| window.state().timeline().replay().ticks() > 200);
    add_note(&mut window, "better today");
    window.click("Play as recorded");
    assert!(window.shows("too early") && !window.shows("As recorded:"));
    add_note(&mut window, "and again");
    assert!(window.shows("kept in notes-on-a-") && window.shows("-story-railgun-1.vbr."));
    drop(window);

    let notes_in = |folder| {
        let info_of = |file: &PathBuf| desk.json(&format!("replay info {}", file.display()));
        let infos = Vec::from_iter(desk.files(folder).iter().map(info_of));
        let notes = infos.iter().flat_map(|info| info["notes"].as_array().unwrap());
        Vec::from_iter(notes.map(|note| note["text"].as_str().unwrap().to_owned()))
    };
    assert_eq!(notes_in("saves/reports"), ["too early", "and again"]);
    assert_eq!(notes_in("saves/recordings"), ["better today"]);
    assert_eq!(desk.run("replay verify saves/reports").code, 0);
}

#[test]
fn a_fork_goes_on_with_the_replays_data_and_is_recorded_as_a_run_of_its_own() {
    let desk = desk_with_a_run();
    let mut window = opened(&desk, "a.vbr");
    go_to(&mut window, 350);
    window.click("Take control");
    window.key_down(Key::A);
    window.run_steps(3);
    assert!(
        window.shows("A fork of a.vbr from tick 350") && value_in_force(&window, DAMAGE) == 5.0
    );
    drop(window);

    let fork = desk.files("saves/recordings").remove(0);
    let exit = desk.run(&format!(
        "replay diff a.vbr {} --json",
        fork.strip_prefix(desk.path("")).unwrap().display()
    ));
    let found = exit.json();
    assert_eq!(
        (exit.code, &found["tick"], &found["entity"], &found["causes"]),
        (1, &351.into(), &"player".into(), &["inputs"].into())
    );
}

#[test]
fn the_inputs_can_be_run_again_on_todays_data_with_its_differences_listed() {
    let desk = desk_with_a_run();
    desk.json(&format!("data set {DAMAGE}=9 story.weapons.mechgun=None"));
    let listed = desk.json("replay info a.vbr")["data_differences"].clone();
    assert_eq!(
        (&listed[0], &listed[2]),
        (&format!("{DAMAGE} was 4, and is 9").into(), &"story.weapons.mechgun is gone".into())
    );

    let mut window = opened(&desk, "a.vbr");
    window.get_by_label("Differences in today's data (3)").click_accesskit();
    window.run_steps(3);
    assert!(window.shows("was 4, and is 9"));
    let recorded = window.state().timeline().replay().clone();
    window.get_by_label("Re-run the inputs on today's data").click_accesskit();
    window.run_steps(2);
    window.wait_until("the whole run", |window| !window.shows("playing ahead"));
    go_to(&mut window, 310);
    assert!(
        window.shows("Not as recorded")
            && !window.shows("Verified")
            && value_in_force(&window, DAMAGE) == 9.0
    );
    assert!(
        (0..300).all(|tick| window.state().timeline().replay().input_after(tick)
            == recorded.input_after(tick))
    );

    window.get_by_label("Play as recorded").click_accesskit();
    window.wait_for("Verified");
    window.wait_until("the same tick", |window| value_in_force(window, DAMAGE) == 5.0);
}

#[test]
fn a_selection_outlives_seeks_and_has_its_history() {
    let desk = Desk::with_data();
    desk.json(r#"run --scenario dummy --weapon railgun --ticks 400 --record a.vbr --set common.directors.dummy.enemy="story.tank" story.enemies.tank.health=7"#);
    let mut window = opened(&desk, "a.vbr");
    window.click("Inspector");
    let arena = window.get_by_label("Arena").rect();
    window.click_at(
        arena.center() + vec2(200.0, 0.0) * (arena.size() / vec2(1280.0, 720.0)).min_elem(),
    );
    go_to(&mut window, 300);
    assert!(
        window.shows("Enemy 0")
            && window.shows("not there at this tick")
            && window.shows("Killed by Railgun: 4 base = 4 damage")
    );
    go_to(&mut window, 30);
    assert!(window.shows("Health: 3"));
}

#[test]
fn a_seek_in_a_horde_takes_frames_and_the_window_goes_on_meanwhile() {
    let desk = Desk::with_data();
    desk.json("run --mode survival --scenario horde --ticks 130 --record a.vbr --set survival.directors.horde.enemies=3000 survival.directors.horde.projectiles=0");
    let mut window = opened(&desk, "a.vbr");
    pretend_steps_take(std::time::Duration::from_millis(5));
    window.type_into(Role::SpinButton, "Tick", "110");
    window.click("Step forward");
    window.wait_until("the seek", |window| sim(window).tick() == 111);
    assert_eq!(
        desk.json("replay state a.vbr --at 111")["checksum"],
        sim(&window).checksum().to_string()
    );
}
