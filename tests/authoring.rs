//! Shaping maps, patterns, bosses, encounters and plans in the Preview panel, with real drags.

use egui::{Event, Key, Modifiers, PointerButton, Pos2, Role, Vec2, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT as _, Queryable as _};
use serde_json::{Value, json};
use voidbreaker::harness::Editor;
use voidbreaker_engine::sim::{Setup, Start};

use crate::support::{Desk, Driving};

/// Story's arena, which the map tool frames whole.
const ARENA: Vec2 = vec2(1600.0, 1000.0);

/// An editor with the Preview panel in front.
struct Studio {
    desk: Desk,
    window: Harness<'static, Editor>,
}

impl Studio {
    fn new(desk: Desk) -> Self {
        let mut window = desk.editor();
        window.click("Preview");
        Self { desk, window }
    }

    fn showing(row: &str) -> Self {
        let mut studio = Self::new(Desk::with_data());
        studio.window.choose("Previewed row", row);
        studio
    }

    fn with_new(noun: &str, id: &str) -> Self {
        let mut studio = Self::new(Desk::with_data());
        studio.window.click("New…");
        studio.window.click(noun);
        studio.name_new_row(id);
        studio
    }

    fn name_new_row(&mut self, id: &str) {
        self.window.type_into(Role::TextInput, "Id", id);
        self.window.run_steps(3);
    }

    /// Picks from a menu that a button opens.
    fn pick(&mut self, button: &str, option: &str) {
        self.window.click(button);
        self.window
            .get_all_by_role_and_label(Role::Button, option)
            .last()
            .unwrap()
            .click_accesskit();
        self.window.run_steps(3);
    }

    fn centre(&self, name: &str) -> Pos2 {
        self.window.get_by_label(name).rect().center()
    }

    /// Where a point of the arena is on screen, while all of the arena and this margin is framed.
    fn at_with_margin(&self, x: f32, y: f32, margin: f32) -> Pos2 {
        let board = self.window.get_by_label("Preview board").rect();
        let scale =
            ((board.size() - Vec2::splat(26.0)) / (ARENA + Vec2::splat(2.0 * margin))).min_elem();
        board.center() + (vec2(x, y) - ARENA / 2.0) * scale
    }

    fn at(&self, x: f32, y: f32) -> Pos2 {
        self.at_with_margin(x, y, 0.0)
    }

    fn drag_with(&mut self, button: PointerButton, from: Pos2, to: Pos2) {
        let press = |pos, pressed| Event::PointerButton {
            pos,
            button,
            pressed,
            modifiers: Modifiers::NONE,
        };
        let moves = [0.4, 0.7, 1.0].map(|share| Event::PointerMoved(from.lerp(to, share)));
        for event in [Event::PointerMoved(from), press(from, true)]
            .into_iter()
            .chain(moves)
            .chain([press(to, false)])
        {
            self.window.event(event);
            self.window.step();
        }
        self.window.run_steps(2);
    }

    fn drag(&mut self, from: Pos2, to: Pos2) {
        self.drag_with(PointerButton::Primary, from, to);
    }

    fn drag_by(&mut self, name: &str, offset: Vec2) {
        self.drag(self.centre(name), self.centre(name) + offset);
    }

    /// How far a second reaches along an axis of time that shows this many.
    fn second(&self, span_secs: f32) -> Vec2 {
        Vec2::X * self.window.get_by_label("Time axis").rect().width() / span_secs
    }

    fn key(&mut self, modifiers: Modifiers, key: Key) {
        self.window.key_press_modifiers(modifiers, key);
        self.window.run_steps(2);
    }

    /// Saves, and reads a value back from the files.
    fn saved(&mut self, path: &str) -> Value {
        self.key(Modifiers::COMMAND, Key::S);
        self.desk.json(&format!("data get {path}"))
    }

    /// Some fields of each item of a saved list.
    fn saved_fields(&mut self, list: &str, pointers: &[&str]) -> Value {
        let of_item = |item: &Value| {
            Value::from_iter(pointers.iter().map(|pointer| item.pointer(pointer).cloned()))
        };
        self.saved(list).as_array().unwrap().iter().map(of_item).collect()
    }
}

const RECT: [&str; 5] = ["/kind", "/x", "/y", "/width", "/height"];

#[test]
fn a_map_is_drawn_moved_resized_and_mirrored_with_one_undo_step_for_each_drag() {
    let mut studio = Studio::with_new("Map", "yard");
    let pieces = |studio: &mut Studio| studio.saved_fields("story.maps.yard.pieces", &RECT);
    studio.window.click("Building");
    studio.drag(studio.at(200.0, 200.0), studio.at(400.0, 300.0));
    studio.window.click("Belt");
    studio.drag(studio.at(700.0, 700.0), studio.at(300.0, 600.0));
    assert_eq!(
        pieces(&mut studio),
        json!([["Building", 300, 250, 200, 100], ["Belt", 500, 650, 400, 100]])
    );

    studio.key(Modifiers::NONE, Key::Escape);
    studio.drag(studio.at(300.0, 250.0), studio.at(402.0, 297.0));
    studio.drag(studio.centre("Resize bottom right"), studio.at(600.0, 450.0));
    assert_eq!(pieces(&mut studio)[0], json!(["Building", 450, 350, 300, 200]));
    studio.key(Modifiers::COMMAND, Key::Z);
    assert_eq!(pieces(&mut studio)[0], json!(["Building", 400, 300, 200, 100]));

    studio.drag(studio.at(100.0, 100.0), studio.at(560.0, 640.0));
    studio.window.click("Mirror across");
    let mirrored = studio.saved_fields("story.maps.yard.pieces", &["/x", "/carry/right"]);
    assert_eq!(mirrored, json!([[400, null], [500, -120], [1200, null], [1100, 120]]));
}

#[test]
fn keys_nudge_duplicate_and_delete_and_the_file_changes_only_where_the_map_did() {
    let mut studio = Studio::showing("Map: Lantern Ward (story)");
    let before = studio.desk.read("data/story/maps.ron");
    studio.window.click_at(studio.at(300.0, 230.0));
    studio.key(Modifiers::NONE, Key::ArrowRight);
    studio.key(Modifiers::COMMAND, Key::D);
    studio.window.click_at(studio.at(800.0, 770.0));
    studio.key(Modifiers::NONE, Key::Delete);
    studio.key(Modifiers::COMMAND, Key::S);
    let after = studio.desk.read("data/story/maps.ron");
    let only_in = |one: &str, other: &str| {
        Vec::from_iter(
            one.lines().filter(|line| !other.contains(line)).map(|line| line.trim().to_owned()),
        )
    };
    assert_eq!(only_in(&before, &after).len(), 2);
    let added = [
        "(kind: Building, x: 310, y: 230, width: 220, height: 130),",
        "(kind: Building, x: 350, y: 270, width: 220, height: 130),",
    ];
    assert_eq!(only_in(&after, &before), added);
}

#[test]
fn a_path_is_dragged_by_its_points_after_a_pan() {
    let mut studio = Studio::showing("Map: The Kiln (story)");
    studio.window.click_at(studio.at(1130.0, 260.0));
    studio.window.click("Add path point");
    let pan = vec2(-60.0, 25.0);
    studio.drag_with(
        PointerButton::Secondary,
        studio.at(800.0, 200.0),
        studio.at(800.0, 200.0) + pan,
    );
    studio.drag(studio.centre("Path point 1"), studio.at(1130.0, 660.0) + pan);
    assert_eq!(studio.saved("story.maps.kiln.pieces.3.path.points"), json!([{ "x": 0, "y": 400 }]));
}

#[test]
fn a_heat_map_is_measured_and_play_here_starts_a_recorded_run_on_the_map() {
    let mut studio = Studio::showing("Map: The Kiln (story)");
    studio.window.choose("Heat map", "Where bots die");
    studio.window.wait_for("deaths in 40 runs of the cautious bot");
    assert_eq!(studio.window.state().timeline().replay().setup().map, None);
    studio.window.click("Play here");
    let run = studio.window.state().shown();
    assert_eq!(run.content().maps.key(run.world().terrain.map.unwrap()).id, "kiln");
    assert!(studio.window.query_by_label("Arena").is_some());
    let is_bot_on = studio.window.get_by_label("Bot").accesskit_node().toggled();
    assert_eq!(is_bot_on, Some(false.into()));
}

#[test]
fn two_snipers_from_the_left_and_then_a_tank_after_three_seconds() {
    let mut studio = Studio::with_new("Encounter", "crossfire");
    for (count, enemy, [x, y]) in [("2", "Sniper", [30.0, 500.0]), ("1", "Tank", [1200.0, 300.0])] {
        studio.window.type_into(Role::SpinButton, "How many to add", count);
        studio.window.choose("Enemy to add", enemy);
        studio.window.click_at(studio.at_with_margin(x, y, 5.0));
    }
    studio.drag_by("Group 2", studio.second(5.0));
    let fields = ["/enemy", "/count", "/from/side", "/from/x", "/after_secs"];
    let groups = studio.saved_fields("story.encounters.crossfire.groups", &fields);
    assert_eq!(groups, json!([["sniper", 2, "Left", null, 0.0], ["tank", 1, null, 1200, 3]]));

    studio.drag(studio.centre("Place of group 2"), studio.at_with_margin(800.0, 980.0, 5.0));
    let from = studio.saved("story.encounters.crossfire.groups.1.from");
    assert_eq!(from, json!({ "variant": "Edge", "side": "Bottom", "along": 0.5 }));
    studio.window.click("Fight this now");
    studio.window.wait_until("all three", |window| {
        window.state().shown().summary().kills + window.state().shown().world().enemies.len() as u64
            == 3
    });
}

#[test]
fn a_boss_gains_a_move_of_three_steps_whose_times_and_order_are_dragged() {
    let mut studio = Studio::showing("Boss: The Usher (story)");
    studio.window.click("New move…");
    studio.name_new_row("combo");
    studio.window.click("Charge");
    studio.window.click("Ring");
    // The three last 3.6 s, which makes an axis of 7.
    studio.drag_by("Step 3", studio.second(7.0) * 0.5);
    studio.drag(studio.centre("Step 3: Ring of 16"), studio.centre("Step 2: Charge"));
    studio.drag_by("Step 1 warning", studio.second(8.0) * 0.5);
    let steps = studio.saved_fields(
        "story.patterns.combo.steps",
        &["/action/variant", "/wait_secs", "/warning_secs"],
    );
    assert_eq!(steps, json!([["Shoot", 0.0, 1], ["Shoot", 1, 0.5], ["Charge", 0.5, 0.9]]));
    assert_eq!(studio.saved("story.bosses.usher.boss.phases.0.routines.1.pattern"), "combo");
    studio.window.wait_for("Of 40 tries, it hits the cautious bot in");
    assert!(!studio.window.shows("cannot dodge"));

    studio.window.click("Back to story.bosses.usher.boss.phases.0.routines");
    studio.window.click("New part…");
    studio.name_new_row("horn");
    studio.window.wait_for("Part 1");
}

#[test]
fn a_released_patterns_step_stays_in_its_row_until_it_needs_a_wait() {
    let mut studio = Studio::showing("Pattern: fan (story)");
    studio.drag_by("Step 1 warning", studio.second(5.0));
    let fields = |studio: &mut Studio| {
        let row = studio.saved("story.patterns.fan");
        json!([row["warning_secs"], row["steps"][0]["warning_secs"], row["steps"][0]["wait_secs"]])
    };
    assert_eq!(fields(&mut studio), json!([1, null, null]));
    studio.drag_by("Step 1", studio.second(5.0));
    assert_eq!(fields(&mut studio), json!([0, 1, 1]));
}

#[test]
fn a_pattern_that_the_expert_cannot_dodge_is_flagged() {
    let doom = "story.patterns.fan.action.fire=Nova(radius:3000)";
    let mut studio = Studio::new(Desk::with_edits(doom));
    studio.window.choose("Previewed row", "Pattern: fan (story)");
    studio.window.wait_for("The expert cannot dodge it.");
}

#[test]
fn parts_and_phases_are_dragged_and_a_fight_starts_in_the_phase_on_show() {
    let mut studio = Studio::showing("Boss: The Assessor (story)");
    studio.window.click("Pause the preview");
    studio.pick("Add part…", "Tank");
    // The boss is above the player and faces down, so its right is the screen's left.
    let before = studio.centre("Part 1");
    studio.drag_by("Part 1", vec2(0.0, 30.0));
    assert!(
        studio.centre("Part 1").distance(before + vec2(0.0, 30.0)) < 1.0,
        "a paused preview follows the edit"
    );
    let part = studio.saved("story.bosses.assessor.boss.parts.0");
    assert!(part["right"] == 70 && part["ahead"].as_f64() > Some(40.0), "{part}");

    let half = studio.window.get_by_label("Phase 1").rect().width();
    studio.drag_by("Start of phase 2", Vec2::X * half * 0.4);
    assert_eq!(studio.saved("story.bosses.assessor.boss.phases.1.health_fraction"), 0.7);
    studio.window.click("Phase 3");
    studio.window.click("Fight this now");
    studio.window.wait_until("the boss", |window| {
        window.state().shown().world().enemies.phase.first() == Some(&2)
    });
}

#[test]
fn a_plan_gains_a_fork_with_an_encounter_and_plays_from_there_on_the_chosen_branch() {
    let rows = [
        r#"story.stages.north=(name:"North")"#,
        r#"story.stages.south=(name:"South",map:Some("kiln"))"#,
        r#"story.encounters.trap=(name:"Trap",groups:[(enemy:"tank",count:200,from:Edge(side:Top))])"#,
    ];
    let mut studio = Studio::new(Desk::with_edits(&rows.join(" ")));
    let wave = |studio: &Studio, wave: f32| {
        studio
            .window
            .get_by_label("Enemies along the run")
            .rect()
            .lerp_inside(vec2((wave - 0.5) / 10.0, 0.5))
    };
    studio.window.click_at(wave(&studio, 3.0));
    studio.pick("Add stage…", "North");
    studio.pick("Add fork…", "South");
    studio.window.click("South in leg 1");
    studio.pick("Add encounter…", "Trap");
    let along = wave(&studio, 4.0) - wave(&studio, 3.0);
    studio.drag_by("Encounter 1 of story.stages.south", along);
    studio.drag_by("Start of leg 1", -along);
    assert_eq!(
        studio.saved("story.directors.campaign.route"),
        json!([{ "from_wave": 2, "stages": ["north", "south"] }])
    );

    studio.window.click_at(wave(&studio, 4.0));
    studio.window.wait_for("Wave 4: 20");
    studio.window.click("Play from wave 4");
    let setup = studio.window.state().timeline().replay().setup().clone();
    assert_eq!((setup.start, setup.stages), (Start::Wave(4), vec!["story.south".to_owned()]));

    studio.window.click("Preview");
    studio.window.click_at(wave(&studio, 1.0));
    studio.window.click("Play from wave 1");
    assert!(
        !studio.window.state().timeline().replay().setup().is_staged(),
        "the fork is left open"
    );

    studio.window.click("Preview");
    studio.window.click_at(wave(&studio, 7.0));
    studio.pick("Add stage…", "North");
    studio.drag_by("Encounter 1 of story.stages.south", along * 4.0);
    let waves = |studio: &mut Studio| {
        ["south", "north"].map(|stage| {
            studio.saved_fields(&format!("story.stages.{stage}.encounters"), &["/wave"])
        })
    };
    assert_eq!(waves(&mut studio), [json!([]), json!([[8]])]);
    studio.key(Modifiers::COMMAND, Key::Z);
    assert_eq!(waves(&mut studio), [json!([[4]]), json!([])]);
}

#[test]
fn survivals_pace_is_dragged_by_its_points() {
    let mut studio = Studio::showing("Plan: onslaught (survival)");
    let before = studio.saved("survival.directors.onslaught.pace.1");
    studio.drag_by("Pace point 2", vec2(-40.0, -8.0));
    let after = studio.saved("survival.directors.onslaught.pace.1");
    assert!(
        after["per_sec"].as_f64() > before["per_sec"].as_f64()
            && after["at_secs"].as_f64() < before["at_secs"].as_f64()
    );
    studio.key(Modifiers::COMMAND, Key::Z);
    assert_eq!(studio.saved("survival.directors.onslaught.pace.1"), before);
}

#[test]
fn other_rows_are_previewed_too_beside_the_game_and_none_becomes_a_run() {
    let mut studio = Studio::new(Desk::with_data());
    let whole = studio.window.get_by_label("Preview board").rect().x_range();
    studio.window.click("Dock");
    let [game, preview] =
        ["Arena", "Preview board"].map(|name| studio.window.get_by_label(name).rect());
    assert!(game.right() <= preview.left());
    for (tab, row) in [
        ("Enemies", "story.enemies.sniper"),
        ("Upgrades", "story.upgrades.rapid_fire"),
        ("Weapons", "story.weapons.railgun"),
    ] {
        studio.window.click(tab);
        studio.window.click(row);
        assert!(studio.window.query_by_label("Preview board").is_some(), "{row}");
    }
    assert_eq!(*studio.window.state().timeline().replay().setup(), Setup::new("story"));
    assert!(studio.desk.files("saves/recordings").len() <= 1);
    studio.window.click("Dock");
    assert_eq!(studio.window.get_by_label("Preview board").rect().x_range(), whole);
}

#[test]
fn a_figure_is_built_from_parts_and_shapes_by_hand_with_one_undo_step_for_each_drag() {
    let mut studio = Studio::with_new("Figure", "moth");
    // The board frames 2.2 radii on each side of the centre, and shrinks as the bar gains buttons.
    let at = |studio: &Studio, x: f32, y: f32| {
        let board = studio.window.get_by_label("Preview board").rect();
        board.center() + vec2(x, y) * (board.size().min_elem() - 26.0) / 4.4
    };

    studio.window.click("Add a part");
    studio.window.click_at(studio.centre("Part 1"));
    studio.pick("Add a shape…", "Path");
    // The part's pivot is one radius up, and the path starts one radius above that.
    studio.drag(studio.centre("Point 0"), at(&studio, 0.5, -1.5));
    let path = "story.figures.moth.parts.1.shapes.1.form.data";
    assert_eq!(studio.saved(path), "M 0.5 -0.5 L 0.8 0.8 L 0 0.3 L -0.8 0.8 Z");

    studio.window.choose("Picked shape", "Shape 0: Body");
    studio.drag(studio.centre("Radius"), at(&studio, 0.6, -1.0));
    assert_eq!(studio.saved("story.figures.moth.parts.1.shapes.0.form.radius"), 0.6);

    studio.window.choose("Picked part", "All parts");
    studio.drag(studio.centre("Part 1"), at(&studio, 1.2, 0.4));
    let pivots =
        |studio: &mut Studio| studio.saved_fields("story.figures.moth.parts", &["/x", "/y"]);
    assert_eq!(pivots(&mut studio)[1], json!([1.2, 0.4]));
    studio.key(Modifiers::COMMAND, Key::Z);
    assert_eq!(pivots(&mut studio)[1][1], -1);

    studio.window.click_at(studio.centre("Part 1"));
    studio.window.click("Remove the part");
    assert_eq!(pivots(&mut studio).as_array().unwrap().len(), 1);
}

#[test]
fn a_figure_has_a_slider_for_each_signal_that_it_follows_and_decor_shows_on_any_map() {
    let mut studio = Studio::showing("Figure: crab (common)");
    let has_slider = |name| studio.window.query_by_role_and_label(Role::Slider, name).is_some();
    assert!(has_slider("Wind-up of any attack") && !has_slider("Damage"));

    studio.window.click("New…");
    studio.window.click("Decor");
    studio.name_new_row("cave");
    assert!(studio.window.query_by_label("Preview board").is_some());
    assert!(studio.saved("story.maps.ward.decor").is_null());
}
