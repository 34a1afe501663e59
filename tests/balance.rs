//! The Balance panel's views, and the commands that give the same figures.

use egui::Role;
use egui_kittest::kittest::Queryable as _;
use serde_json::json;

use crate::editor::{DAMAGE, Window, edits, sim, value_in_force};
use crate::support::{Desk, Driving};

/// Edits that make Story's waves grow until they kill, so that how far a run gets depends on its build.
pub const DEADLY: &str =
    "story.directors.campaign.growth.health=1 story.directors.campaign.growth.speed_fraction=0.4";

/// A Story of two weapons and two cards, to keep the batches short.
fn small_story() -> (Desk, Window) {
    small_story_with("")
}

fn small_story_with(edits: &str) -> (Desk, Window) {
    let desk = Desk::with_edits(&format!("{DEADLY} {edits}"));
    desk.json(r#"data set story.modes.story.weapons=["pulse","railgun"] story.modes.story.upgrades=["thorns","multishot"]"#);
    let mut window = desk.balancing_editor();
    window.choose("Weapon", "Railgun");
    window.choose("Runs", "10 runs each");
    (desk, window)
}

#[test]
fn a_tweak_gets_the_verdict_that_compare_gives() {
    let (desk, mut window) = small_story();
    window.type_into(Role::SpinButton, DAMAGE, "0.1");
    window.wait_for("Up to date");
    let found =
        &desk.json(&format!("compare --runs 10 --set {DAMAGE}=0.1 --csv gains.csv"))["weapons"];
    assert_eq!(
        (&found[0]["verdict"], &found[0]["difference"], &found[0]["interval"]),
        (&json!("identical"), &json!(0.0), &json!([0.0, 0.0]))
    );
    let line = format!("Railgun: weaker, {:+.1} (", found[1]["difference"].as_f64().unwrap());
    assert!(window.shows(&line), "{line}");
    assert!(
        desk.read("gains.csv")
            .starts_with("id,runs,difference,interval_low,interval_high,verdict,")
    );

    window.click("Compare");
    assert!(window.shows(&line) && window.shows("Pulse Blaster: identical, +0.0 (+0.0 to +0.0)"));
    assert_eq!(
        desk.json(&format!("compare --runs 2 --weapon railgun --set {DAMAGE}=0.1"))["weapons"][0]["verdict"],
        "unclear"
    );
}

#[test]
fn a_stopped_plot_stays_stale_until_it_is_resumed() {
    let (_desk, mut window) = small_story();
    window.choose("Runs", "1000 runs each");
    window.click("Stop");
    assert!(window.shows("Stopped at"));
    window.type_into(Role::SpinButton, DAMAGE, "5");
    window.choose("Runs", "10 runs each");
    window.run_steps(20);
    assert!(window.shows("Stale"));
    window.click("Resume");
    window.wait_for("Up to date");
}

#[test]
fn the_worst_run_is_watched_exactly_and_the_other_views_agree_with_sim() {
    let (desk, mut window) = small_story();
    window.wait_for("Up to date");
    let railgun = desk.json("sim --runs 10 --csv runs.csv")["weapons"][1].clone();
    window.click("Runs of Railgun");
    window.click("Watch the worst run");
    window.choose("Speed", "16×");
    window.wait_until("the end", |window| sim(window).is_over());
    let runs = desk.read("runs.csv");
    let runs = runs.lines().filter(|line| line.starts_with("railgun"));
    let progress = |line: &&str| line.split(',').nth(4).unwrap().parse::<f64>().unwrap();
    let worst = runs.min_by(|a, b| progress(a).total_cmp(&progress(b))).unwrap();
    assert!(worst.ends_with(&sim(&window).checksum().to_string()), "{worst}");

    window.click("Causes");
    let killer = &railgun["killed_by"][0];
    assert!(window.shows(&format!(
        "{}: {} run",
        killer["source"].as_str().unwrap(),
        killer["runs"].as_f64().unwrap()
    )));
    window.click("Curves");
    assert!(window.shows("Survival curves of 2 weapons"));
    window.click("Cards");
    window.wait_for("Up to date");
    let best = &desk.json("cards --runs 10 --weapon railgun")["upgrades"][0];
    assert!(
        window.shows(&format!(", {:+.1} (", best["difference"].as_f64().unwrap()))
            && window.shows("Multishot: ")
    );
}

const INTERVAL: &str = "story.weapons.railgun.interval_secs";

/// A window that has begun a sweep of [`INTERVAL`].
fn sweeping() -> (Desk, Window) {
    // Only the clock kills here, so ten runs can tell a fast gun from a slow one.
    let (desk, mut window) = small_story_with(
        "story.rulebooks.story.player.health=100 story.weapons.pulse.interval_secs=0.5 \
         story.directors.campaign.overtime=Some((after_secs:15,every_secs:0.1,damage:100)) \
         story.directors.campaign.maps=[]",
    );
    window.get_by_role_and_label(Role::Term, INTERVAL).click_secondary();
    window.run_steps(3);
    window.click("Sweep this value");
    (desk, window)
}

#[test]
fn a_caveat_that_comes_up_leaves_a_sweeps_box_in_place_and_in_focus() {
    let (_desk, mut window) = sweeping();
    window.type_into(Role::SpinButton, "Sweep from", "0.05");
    let place = window.get_by_label("Sweep to").rect();
    window.press(Role::SpinButton, "Sweep to");
    window.wait_for("The bot won");
    window.run_steps(2);
    let field = window.get_by_label("Sweep to");
    assert_eq!((field.rect().min, field.is_focused()), (place.min, true));
}

#[test]
fn a_sweep_solves_for_the_baseline_and_a_click_applies_the_value() {
    let (desk, mut window) = sweeping();
    for (field, value) in [("Sweep from", "0.05"), ("Sweep to", "9.05"), ("Sweep steps", "3")] {
        window.type_into(Role::SpinButton, field, value);
    }
    window.wait_for("Matches Pulse Blaster at about");
    assert_eq!(edits(&window), []);
    window.wait_for("Up to date");
    window.click("Causes");
    window.click("Sweep");
    assert!(window.shows("Up to date"), "coming back to a sweep costs no runs");
    window.click("Apply");

    let swept = desk
        .json(&format!("sweep --runs 10 --vary {INTERVAL}=0.05..9.05 --steps 3 --csv steps.csv"));
    assert_eq!(swept["matches_baseline_at"], value_in_force(&window, INTERVAL));
    assert_eq!(
        [0, 1, 2].map(|step| swept["steps"][step]["value"].as_f64().unwrap()),
        [0.05, 4.55, 9.05]
    );
    assert_eq!(desk.read("steps.csv").lines().count(), 4);
}

#[test]
fn merged_shards_print_what_an_unsharded_sim_does() {
    let desk = Desk::with_data();
    let sim = "sim --weapon arc --runs 5 --set story.weapons.arc.interval_secs=30";
    for part in 1..=3 {
        let shard = desk.run(&format!("{sim} --shard {part}/3")).stdout;
        // As PowerShell redirects it.
        let marked = format!("\u{feff}{}", shard.replace('\n', "\r\n"));
        std::fs::write(
            desk.path(&format!("{part}.json")),
            Vec::from_iter(marked.encode_utf16().flat_map(u16::to_le_bytes)),
        )
        .unwrap();
    }
    let [whole, merged] =
        [format!("{sim} --csv whole.csv"), "merge 3.json 1.json 2.json --csv merged.csv".into()]
            .map(|command| desk.run(&format!("{command} --check --json")));
    assert_eq!(
        (merged.code, merged.stdout, desk.read("merged.csv")),
        (1, whole.stdout, desk.read("whole.csv"))
    );

    let sound = desk.run("sim --weapon pulse --runs 1 --ticks 5 --shard 1/1").stdout;
    for (name, runs) in [("none.json", 0), ("huge.json", u32::MAX)] {
        let damaged = sound.replace(r#""runs":1,"#, &format!(r#""runs":{runs},"#));
        std::fs::write(desk.path(name), damaged).unwrap();
    }
    for (command, cause) in [
        ("merge none.json --check", "none.json: a shard is damaged"),
        ("merge huge.json", "huge.json: a shard is damaged"),
        ("merge 1.json 2.json", "shard 3/3 is missing"),
        ("merge whole.csv", "whole.csv: this is not"),
        ("sim --shard 0/3", "from 1 to N"),
    ] {
        let exit = desk.run(command);
        assert!(exit.code == 2 && exit.stderr.contains(cause), "{}", exit.stderr);
    }
}

#[test]
fn the_data_reference_is_what_the_schema_gives() {
    let written = Desk::with_data().run("data reference").stdout;
    let is_current = written == include_str!("../docs/data-reference.md").replace("\r\n", "\n");
    assert!(is_current, "run `cargo run -- data reference > docs/data-reference.md`");
}

#[test]
fn cards_that_are_named_get_the_figures_that_they_have_among_all() {
    let desk = Desk::with_edits(DEADLY);
    let [all, named] =
        ["", "--among multishot"].map(|among| desk.json(&format!("cards --runs 6 {among}")));
    let mut all = all["upgrades"].as_array().unwrap().iter();
    let multishot = all.find(|card| card["id"] == "multishot").unwrap();
    assert_eq!(named["upgrades"], serde_json::json!([multishot]));
}

#[test]
fn staged_runs_are_named_as_such_and_one_click_measures_ordinary_ones() {
    let (desk, mut window) = small_story();
    assert!(!window.shows("These runs are staged"));
    window.click("Scenario");
    window.choose("Start", "Wave 3");
    window.wait_for("These runs are staged: Wave 3.");
    window.click("Measure ordinary runs");
    assert!(!window.shows("These runs are staged"));
    assert!(!window.state().timeline().replay().setup().is_staged());

    desk.json("sim --runs 1 --wave 3 --report page.html");
    assert!(desk.read("page.html").contains("(staged: Wave 3)"));
}
