//! Rows, the weapon table, scenarios, the inspector and loops, through the real widgets.

use egui::{Key, Modifiers, Role, vec2};
use egui_kittest::kittest::{NodeT as _, Queryable as _};

use crate::editor::{DAMAGE, Window, edits, next_hit, railgun_at_the_dummy, sim, value_in_force};
use crate::support::{Desk, Driving};

#[test]
fn a_row_is_duplicated_played_saved_and_deleted() {
    let desk = Desk::with_data();
    let original = desk.read("data/story/weapons.ron");
    let mut window = railgun_at_the_dummy(&desk);
    window.click("Duplicate story.weapons.railgun");
    window.type_into(Role::TextInput, "Id", "lance");
    window.choose("Weapon", "Lance");
    window.type_into(Role::TextInput, "Search", "weapons lance damage");
    window.type_into(Role::SpinButton, "story.weapons.lance.damage", "13");
    assert_eq!(next_hit(&mut window), 13.0);
    window.click("Save content");
    assert_eq!(desk.json("data get story.weapons.lance.damage"), 13);

    window.click("Delete story.weapons.lance");
    window.wait_for("this run keeps story.weapons.lance");
    assert_eq!(next_hit(&mut window), 13.0);
    window.click("Restart now");
    assert!(
        !window.shows("this run keeps")
            && sim(&window).content().weapons.key(sim(&window).world().player.first_weapon()).id
                == "pulse"
    );
    window.click("Save content");
    assert_eq!(desk.read("data/story/weapons.ron"), original);
}

#[test]
fn a_new_row_can_be_undone_and_one_in_use_cannot_be_deleted() {
    let desk = Desk::with_data();
    let mut window = desk.editor();
    window.click("Enemies");
    window.click("Add a row to enemies");
    window.type_into(Role::TextInput, "Id", "blob");
    assert_eq!(edits(&window).len(), 1);
    assert!(window.shows("story.enemies.blob.health") && window.shows("1 unsaved"));
    window.key_press_modifiers(Modifiers::COMMAND, Key::Z);
    window.run_steps(2);
    assert!(!window.shows("story.enemies.blob.health") && !window.shows("unsaved"));

    window.type_into(Role::TextInput, "Search", "story.enemies.tank health");
    window.click("Delete story.enemies.tank");
    assert!(window.shows("story.directors.campaign.spawns") && !window.shows("unsaved"));
}

#[test]
fn changes_are_listed_copied_and_reverted_one_by_one() {
    let desk = Desk::with_data();
    let mut window = railgun_at_the_dummy(&desk);
    window.type_into(Role::SpinButton, DAMAGE, "6");
    window.type_into(Role::SpinButton, "story.weapons.railgun.interval_secs", "0.25");
    window.click("Changes (2)");
    window.click("Revert story.weapons.railgun.interval_secs");
    window.get_by_label("Copy as text").click();
    window.step();
    assert_eq!(
        window.output().platform_output.commands,
        [egui::OutputCommand::CopyText(format!("{DAMAGE}=6\n"))]
    );
}

#[test]
fn an_edit_that_the_run_is_past_says_so_and_offers_a_restart() {
    let desk = Desk::with_data();
    let mut window = desk.editor();
    window.type_into(Role::TextInput, "Search", "campaign countdown");
    window.type_into(Role::SpinButton, "story.directors.campaign.countdown_secs", "30");
    window.wait_for("needs a restart");
    window.click("Restart now");
    assert!(sim(&window).world().progress.wait_secs() > 29.0 && !window.shows("needs a restart"));
}

#[test]
fn the_weapon_table_agrees_with_the_dummies_and_sorts() {
    let desk = Desk::with_data();
    let mut window = desk.editor();
    window.click("Weapon table");
    window.type_into(Role::SpinButton, "Pulse Blaster, Damage", "30");
    for (scenario, name) in
        [("dummy", "Dummy"), ("armoured_dummy", "Armoured dummy"), ("dummy_crowd", "Dummy crowd")]
    {
        let run = desk.json(&format!("run --weapon scatter --scenario {scenario} --ticks 3600"));
        window.wait_for(&format!(
            "Scattergun, DPS: {name}: {:.2}",
            run["damage_dealt"].as_f64().unwrap() / 60.0
        ));
    }
    window.wait_until("all figures", |window| !window.shows("measuring"));
    assert!(window.shows("Pulse Blaster, Time to kill: 0.3"));

    let first = |window: &Window| {
        window.get_all_by_role(Role::RowHeader).next().unwrap().accesskit_node().label().unwrap()
    };
    window.click("Interval");
    assert_ne!(first(&window), "Pulse Blaster");
    window.click("DPS: Dummy");
    assert_eq!(first(&window), "Pulse Blaster");
}

#[test]
fn a_boss_is_staged_with_a_build_and_the_setup_is_kept_by_name() {
    let desk = Desk::with_data();
    let mut window = desk.editor();
    window.click("Scenario");
    window.choose("Start", "Wave 10");
    window.press(Role::CheckBox, "Invulnerable");
    window.type_into(Role::SpinButton, "Multishot", "2");
    window.type_into(Role::TextInput, "Setup name", "=boss/2");
    window.wait_until("the boss", |window| sim(window).world().enemies.boss_index().is_some());
    window.click("Pause");
    let (tick, checksum) = (sim(&window).tick(), sim(&window).checksum().to_string());
    assert_eq!((sim(&window).summary().wave, sim(&window).world().player.upgrades.len()), (10, 2));
    for flags in [
        "--setup =boss/2 --save-dir saves",
        "--wave 10 --invulnerable --upgrade multishot multishot",
    ] {
        assert_eq!(desk.json(&format!("run {flags} --ticks {tick}"))["checksum"], checksum);
    }

    let mut window = desk.editor();
    window.click("Scenario");
    window.click("=boss/2");
    assert!(sim(&window).world().player.loadout.is_invulnerable);
    window.click("Forget =boss/2");
    assert_eq!(desk.run("run --setup =boss/2 --save-dir saves").code, 2);
}

#[test]
fn a_click_inspects_a_body_and_leads_to_its_row() {
    let desk = Desk::with_data();
    let mut window = railgun_at_the_dummy(&desk);
    window.click("Inspector");
    // While the run moves, damage numbers come and go among the shapes.
    window.click("Pause");
    for overlay in ["Hitboxes", "Ranges", "Grid cells"] {
        let shapes = window.output().shapes.len();
        window.press(Role::CheckBox, overlay);
        assert!(window.output().shapes.len() > shapes + 1, "{overlay}");
    }
    window.click("Play");
    let arena = window.get_by_label("Arena").rect();
    let scale = (arena.size()
        / egui::Vec2::from(<[f32; 2]>::from(voidbreaker_engine::math::Vec2::from(
            sim(&window).rules().book.view,
        ))))
    .min_elem();
    window.click_at(arena.center() + vec2(205.0, 10.0) * scale);
    assert!(window.shows("Kind: Dummy") && window.shows("Position: 1000, 500"));

    window.get_by_label("Tune common.enemies.dummy").click();
    window.run_steps(8);
    window.type_into(Role::SpinButton, "common.enemies.dummy.radius", "33");
    assert!(window.shows("Radius: 33"));
}

#[test]
fn a_loop_replays_a_stretch_on_each_edit_against_the_earlier_run() {
    let desk = Desk::with_data();
    let mut window = railgun_at_the_dummy(&desk);
    window.run_steps(40);
    let recorded = {
        window.type_into(Role::SpinButton, "Tick", "90");
        window.state().timeline().replay().ticks()
    };
    window.key_press(Key::I);
    window.type_into(Role::SpinButton, "Tick", "162");
    window.key_press(Key::O);
    window.click("Loop");
    window.wait_for("Earlier → last pass: dealt 8 → 8,");

    window.type_into(Role::SpinButton, DAMAGE, "8");
    window.wait_for("dealt 8 → 16,");
    assert!((90..=162).contains(&sim(&window).tick()));

    window.click("Back to the earlier run");
    assert_eq!(
        (window.state().timeline().replay().ticks(), value_in_force(&window, DAMAGE)),
        (recorded, 4.0)
    );
}

#[test]
fn a_loop_leaves_the_earlier_recording_whole_and_exports_a_whole_pass() {
    let desk = Desk::with_data();
    let mut window = railgun_at_the_dummy(&desk);
    window.run_steps(100);
    for (tick, key) in [("130", Key::I), ("400", Key::O)] {
        window.type_into(Role::SpinButton, "Tick", tick);
        window.key_press(key);
        window.step();
    }
    let recorded = window.state().timeline().replay().ticks();
    window.click("Loop");
    window.wait_for("Earlier → last pass");
    window.run_steps(22);
    assert!(sim(&window).tick() < 400);

    let findings = desk.json("replay verify saves/recordings");
    assert!(
        findings.as_array().unwrap().iter().any(|finding| finding["ticks"] == recorded),
        "{findings}"
    );

    window.click("Replay");
    window.click("Export a clip…");
    window.type_into(Role::TextInput, "Path", &desk.path("clip.vbr").display().to_string());
    assert_eq!(desk.json("replay info clip.vbr")["range"], serde_json::json!([130, 400]));

    let exported = std::fs::read(desk.path("clip.vbr")).unwrap();
    window.click("Save replay…");
    window.type_into(Role::TextInput, "Path", &desk.path("clip.vbr").display().to_string());
    assert!(window.shows("Replace") && std::fs::read(desk.path("clip.vbr")).unwrap() == exported);
}

#[test]
fn control_can_be_taken_at_any_tick() {
    let desk = Desk::with_data();
    let mut window = desk.editor();
    window.run_steps(60);
    window.type_into(Role::SpinButton, "Tick", "200");
    let start = sim(&window).world().player.position;
    window.click("Take control");
    window.key_down(Key::S);
    window.run_steps(2);
    let walked = sim(&window).world().player.position - start;
    assert!(walked.y > 20.0 && walked.x == 0.0 && window.state().timeline().replay().ticks() < 260);
}
