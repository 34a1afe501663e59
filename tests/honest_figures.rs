//! The studies claim no more than their runs show, and their tables survive a spreadsheet.

use std::fs;

use egui::Role;

use crate::support::{Desk, Driving};

/// Nobody can hurt anybody, and nothing hurries the wave.
const STALEMATE: &str = "story.directors.campaign.overtime=None story.weapons.pulse.damage=0 \
    story.directors.campaign.spawns=[(enemy:\"dummy\",cost:1,from_wave:1)] \
    story.directors.campaign.max_enemies=1";

#[test]
fn runs_that_never_end_are_reported_and_fail_the_check_unless_stopping_was_asked_for() {
    let desk = Desk::with_edits(STALEMATE);
    let sim = "sim --weapon pulse --runs 1";
    for (ticks, code) in [("", 1), ("--ticks 100", 0)] {
        let shard = desk.run(&format!("{sim} {ticks} --shard 1/1")).stdout;
        fs::write(desk.path("shard.json"), shard).unwrap();
        for command in [&format!("{sim} {ticks}"), "merge shard.json"] {
            let exit = desk.run(&format!("{command} --check --json"));
            assert_eq!((exit.code, &exit.json()["weapons"][0]["stopped"]), (code, &1.into()));
            assert_eq!(exit.stderr.contains("warning: 1 of 1 runs"), code == 1, "{}", exit.stderr);
        }
    }
}

#[test]
fn a_sweep_of_a_field_that_changes_nothing_names_no_value() {
    let desk = Desk::with_data();
    let sweep = "sweep --weapon pulse --vary story.weapons.arc.damage=1..2 --runs 6 --ticks 900";
    let found = desk.json(sweep);
    assert!(found["matches_baseline_at"].is_null() && found["can_tell"] == false, "{found}");
    assert!(desk.run(sweep).stdout.contains("Cannot tell"));
}

#[test]
fn a_daily_seed_that_is_no_date_plays_with_a_warning() {
    let desk = Desk::with_data();
    for (args, is_warned) in [
        ("--mode daily --seed 20261399", true),
        ("--mode daily --seed 20261231", false),
        ("--mode story --seed 20261399", false),
    ] {
        let exit = desk.run(&format!("run --ticks 10 {args}"));
        assert_eq!((exit.code, exit.stderr.contains("is not a date")), (0, is_warned), "{args}");
    }
}

#[test]
fn only_the_tables_for_spreadsheets_begin_with_a_byte_order_mark() {
    let desk = Desk::with_edits(r#"story.modes.story.weapons=["pulse"]"#);
    desk.json(&format!("data set {}", crate::balance::DEADLY));
    for flags in ["--csv plain.csv", "--csv one.csv --csv-bom", "--csv-bom two.csv"] {
        desk.json(&format!("sim --runs 10 {flags}"));
    }
    let mut window = desk.balancing_editor();
    window.choose("Runs", "10 runs each");
    window.wait_for("Up to date");
    window.click("Export CSV…");
    window.type_into(Role::TextInput, "Path", &desk.path("three").display().to_string());

    let plain = desk.read("plain.csv");
    assert!(plain.starts_with("weapon,") && plain.lines().count() == 11);
    for name in ["one.csv", "two.csv", "three.csv"] {
        assert_eq!(desk.read(name), format!("\u{feff}{plain}"), "{name}");
    }
}

#[test]
fn a_shard_is_ascii_so_that_no_code_page_can_change_it() {
    let desk = Desk::with_edits(r#"story.weapons.pulse.name="Épée-轨道-🚀""#);
    let sim = "sim --weapon pulse --runs 2 --ticks 600";
    let shards = [1, 2].map(|part| desk.run(&format!("{sim} --shard {part}/2")).stdout).concat();
    assert!(shards.is_ascii());
    fs::write(desk.path("all.json"), shards).unwrap();
    let merged = desk.json("merge all.json");
    assert!(merged == desk.json(sim) && merged.to_string().contains("Épée-轨道-🚀"));
}
