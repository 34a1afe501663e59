//! Survival and the weapon hierarchy, through the commands and the windows.

use std::fs;

use egui::{Key, PointerButton, Role};
use egui_kittest::kittest::Queryable as _;
use serde_json::json;
use voidbreaker_engine::combat::DamageSource;

use crate::standalone::{game, lose, sim};
use crate::support::{Desk, Driving};

#[test]
fn any_weapon_works_in_either_mode() {
    let desk = Desk::with_data();
    for (mode, weapon, name) in
        [("story", "survival.beam", "Beam"), ("survival", "story.railgun", "Railgun")]
    {
        let run = desk.json(&format!("run --mode {mode} --weapon {weapon} --ticks 1800"));
        let first = &run["damage_by_source"][0];
        assert_eq!((&run["weapon"], &first["source"]), (&json!(weapon), &json!(name)));
        assert!(run["kills"].as_u64() > Some(10) && first["damage"].as_f64() > Some(10.0));
    }
}

#[test]
fn the_command_line_says_why_a_weapon_cannot_be_equipped_and_applies_grind() {
    let desk = Desk::with_data();
    let refused = desk.run("run --weapon mechgun --character phantom");
    assert!(refused.code == 2 && refused.stderr.contains("Phantom cannot equip Mechgun"));

    let dealt = |grind| {
        let set = "story.weapons.saber.damage=2 story.weapons.saber.grind.max_damage=5";
        let run =
            format!("run --weapon saber --scenario dummy --ticks 30 --grind {grind} --set {set}");
        desk.json(&run)["damage_dealt"].clone()
    };
    assert_eq!([dealt("none"), dealt("max")], [json!(2.0), json!(5.0)]);
}

#[test]
fn sim_and_the_balance_panel_report_survival_time() {
    let desk = Desk::with_edits("survival.rulebooks.survival.player.health=1");
    let report = &desk.json("sim --mode survival --runs 3")["weapons"];
    let blade = &report[0];
    assert_eq!((report.as_array().unwrap().len(), &blade["measure"]), (7, &json!("seconds")));
    assert_eq!(
        blade["band"][1].as_f64(),
        blade["median_seconds"].as_f64().map(|median| median * 1.4)
    );

    let mut window = desk.balancing_editor();
    window.choose("Mode", "Survival");
    window.wait_for("Blade: median time");
}

#[test]
fn a_survival_run_shows_its_slots_dashes_and_levels_up_and_the_armoury_takes_gold() {
    let quick = "survival.rulebooks.survival.player.health=60 survival.directors.onslaught.spawn_distance=200 \
        survival.rulebooks.survival.experience.first_level_xp=1 survival.directors.onslaught.pace.0.per_sec=10";
    let desk = Desk::with_edits(quick).with_profile(json!({ "gold": 401 }));
    let mut window = game(&desk);
    window.click("Survival");
    window.click("Nova");
    window.click("Start");
    assert!(window.shows("Nova, level 1"));
    window.key_press(Key::Space);
    window.step();
    assert!(sim(&window).world().player.is_dashing());

    lose(&mut window);
    assert!(sim(&window).summary().level > 1);
    assert!(window.shows("Nova: ") && window.shows("DPS"));
    window.click("Main menu");
    window.click("Armoury");
    window.click("Thrusters");
    assert_eq!(window.state().profile().gold(), 1);
}

#[test]
fn the_picker_grinds_a_weapon_and_the_mouse_swings_it_and_fires_its_special() {
    let desk = Desk::with_data().with_profile(json!({ "cores": 85 }));
    let mut window = game(&desk);
    for button in ["Settings", "Assists", "Fire", "Back"] {
        window.click(button);
    }
    for button in ["Story", "More weapons", "Saber", "Grind Saber", "Start"] {
        window.click(button);
    }
    assert_eq!(sim(&window).world().player.loadout.grind.len(), 1);
    window.run_steps(35);
    assert_eq!(sim(&window).summary().shots, 0, "manual fire waits for the button");

    let pos = egui::pos2(900.0, 360.0);
    window.click_at(pos);
    for pressed in [true, false] {
        let (button, modifiers) = (PointerButton::Secondary, Default::default());
        window.event(egui::Event::PointerButton { pos, button, pressed, modifiers });
    }
    window.run_steps(2);
    let accounts = sim(&window).world().ledger.accounts();
    assert_eq!(sim(&window).summary().shots, 1);
    assert!(
        accounts
            .iter()
            .any(|(source, account)| matches!(source, DamageSource::Special(_))
                && account.shots == 1)
    );
}

#[test]
fn the_bestiary_is_written_from_the_data() {
    let met = ["tank", "spider", "warden"].map(|id| format!("survival.{id}"));
    let desk = Desk::with_edits("survival.enemies.tank.armour=9.5")
        .with_profile(serde_json::json!({ "met": met }));
    let mut window = game(&desk);
    for button in ["Bestiary", "Survival", "Tank"] {
        window.click(button);
    }
    assert!(window.shows("9.5 armour") && window.shows("Comes with: ?, Spider"));
    window.click("The Warden");
    assert!(window.shows("Lanterns, Stomp"));
}

/// Story's file of weapons with 360 more rows, of every fire mode and element.
fn desk_with_360_weapons() -> Desk {
    let shot = "shot: (speed: 600, radius: 4, life_secs: 1)";
    let fires = [
        format!("Single({shot})"),
        format!("Spread(pellets: 3, {shot})"),
        format!("Rail({shot})"),
        format!("Lob(blast_radius: 80, {shot})"),
        format!("Arc(hops: 2, hop_range: 200, {shot})"),
        format!(r#"Burst(archetype: "flurry", {shot})"#),
        format!("Turret(max_standing: 2, standing_secs: 5, every_secs: 0.3, {shot})"),
        r#"Melee(archetype: "saber", reach: 130)"#.into(),
        r#"Melee(archetype: "flurry", reach: 110)"#.into(),
        "Beam(range: 500, half_width: 8)".into(),
        "Nova(radius: 170)".into(),
        "Orbit(shards: 6, distance: 70, radius: 20, radians_per_sec: 4)".into(),
    ];
    let row = |number: usize| {
        let (fire, element) =
            (&fires[number % 12], ["fire", "cold", "lightning", "light", "blood"][number % 5]);
        format!(
            r##""model_{number}": (name: "Model {number:03}", colour: "#80c0ff", damage: {}, interval_secs: 0.4,
                element: Some("{element}"), fire: {fire}),"##,
            5 + number / 12
        )
    };
    let (desk, file) = (Desk::with_data(), "data/story/weapons.ron");
    let rows: String = (0..360).map(row).collect();
    fs::write(desk.path(file), desk.read(file).replacen("rows: {", &format!("rows: {{{rows}"), 1))
        .unwrap();
    desk
}

#[test]
fn a_file_of_360_weapons_loads_and_every_one_plays() {
    let desk = desk_with_360_weapons();
    desk.json("sim --runs 1 --ticks 900 --csv runs.csv");
    let text = desk.read("runs.csv");
    let runs: Vec<Vec<_>> = text.lines().map(|line| line.split(',').collect()).collect();
    let hits = runs[0].iter().position(|&heading| heading == "hits").unwrap();
    assert_eq!(runs.len(), 1 + 367);
    assert_eq!(runs.iter().find(|run| run[hits] == "0"), None);
}

#[test]
fn any_of_360_weapons_is_a_search_away_in_the_picker_and_the_editor() {
    let desk = desk_with_360_weapons();
    let mut window = game(&desk);
    window.click("Story");
    window.type_into(Role::TextInput, "Search weapons", "model 31 blood");
    assert!(window.shows("Model 319") && !window.shows("Model 318"));
    window.click("Model 319");
    window.click("Start");
    let run = sim(&window);
    assert_eq!(run.content().weapons[run.world().player.first_weapon()].name, "Model 319");

    let mut window = desk.balancing_editor();
    window.press(Role::ComboBox, "Weapon");
    window.type_into(Role::TextInput, "Filter Weapon", "247");
    window.type_into(Role::TextInput, "Search", "model_247");
    assert!(
        window
            .query_by_role_and_label(Role::Slider, "story.weapons.model_247.fire.reach")
            .is_some()
    );
    window.wait_for("Model 247: median wave");
    assert!(window.shows("11 of 367 weapons"));
}
