//! The Balance workspace: the lab's views, the way from them to a run, and what they export.

use egui::Role;
use egui_kittest::kittest::Queryable as _;

use crate::balance::DEADLY;
use crate::editor::{DAMAGE, Window, sim};
use crate::studies::STURDY;
use crate::support::{Desk, Driving};

/// The Balance workspace on a Story of five waves, once its first study has finished.
fn lab_with(edits: &str) -> (Desk, Window) {
    let desk = Desk::with_edits(&format!("{STURDY} story.directors.campaign.count=5 {edits}"));
    let mut window = desk.editor();
    window.click("Balance workspace");
    window.choose("Lab runs", "10 runs");
    finish(&mut window);
    (desk, window)
}

fn finish(window: &mut Window) {
    window.run_steps(6);
    window.wait_for("Finished");
}

fn export(window: &mut Window, button: &str, desk: &Desk, name: &str) -> String {
    window.click(button);
    window.type_into(Role::TextInput, "Path", desk.path(name).to_str().unwrap());
    desk.read(name).trim_start_matches('\u{feff}').into()
}

/// Moves the pointer over a chart until it is on a mark whose hint has this text, and clicks.
fn click_mark(window: &mut Window, chart: &str, hint: &str) {
    assert!(!window.shows(hint), "only the mark's hint may say `{hint}`");
    let rect = window.get_by_role_and_label(Role::Figure, chart).rect();
    let shares = (1..8).flat_map(|row| {
        (1..4).map(move |column| egui::vec2(column as f32 / 4.0, row as f32 / 8.0))
    });
    let place = shares.map(|share| rect.lerp_inside(share)).find(|&place| {
        window.hover_at(place);
        window.run_steps(8);
        window.shows(hint)
    });
    window.click_at(place.expect(hint));
}

#[test]
fn each_view_exports_what_its_command_gives() {
    let (desk, mut window) =
        lab_with(r#"story.modes.story.upgrades=["thorns","multishot","swift"]"#);
    for (view, command) in [("Pacing", "pacing"), ("Builds", "builds"), ("Pairs", "pairs")] {
        window.click(view);
        finish(&mut window);
        desk.json(&format!("{command} --bot expert --runs 10 --csv command.csv"));
        assert_eq!(
            export(&mut window, "Export CSV…", &desk, &format!("{view}.csv")),
            desk.read("command.csv")
        );
    }
    window.click("Pacing");
    assert!(window.shows("Finished"), "coming back to a view costs no runs");

    window.choose("Weapon", "Railgun");
    finish(&mut window);
    assert_eq!(sim(&window).tick(), 0, "the new run waits while nobody can see it");
    window.type_into(Role::SpinButton, DAMAGE, "50");
    finish(&mut window);
    assert!(window.shows("s too low"), "the boss now dies at once");
    assert!(window.shows("Before the edit: "));
    let page = export(&mut window, "Export HTML…", &desk, "page.html");
    assert!(
        page.contains("voidbreaker pacing") && page.contains(&format!("--set={DAMAGE}=50")),
        "{page}"
    );
}

#[test]
fn a_click_on_a_boss_opens_its_run_as_it_arrives_and_the_study_stays() {
    let (_desk, mut window) = lab_with("");
    click_mark(&mut window, "Boss fights, phase by phase", "The Usher, phase 1: ");
    window.wait_until("the boss", |window| sim(window).world().progress.wave == 5);
    window.run_steps(20);
    let enemies = &sim(&window).world().enemies;
    let health = enemies.health[enemies.boss_index().unwrap()];
    assert_eq!(health.current(), health.max());
    assert!(!window.shows("Finished"), "the game has the window again");
    window.click("Balance workspace");
    assert!(window.shows("Finished"));
}

#[test]
fn replays_go_beside_the_bot_and_open_at_the_tick_of_a_row() {
    let (desk, mut window) = lab_with("");
    std::fs::create_dir(desk.path("people")).unwrap();
    desk.json("run --seed 77 --weapon railgun --record people/one.vbr");
    window.click("Add replays…");
    window.type_into(Role::TextInput, "Path", desk.path("people").to_str().unwrap());
    finish(&mut window);
    assert!(window.shows("beside 1 replay of Story") && window.shows("Wins (replays): 100%"));

    window.get_by_label("Table: Waves (replays)").click_accesskit();
    window.run_steps(5);
    window.get_by_label("Wave 3").click_accesskit();
    window.wait_until("the replay", |window| {
        (sim(window).rules().seed, sim(window).world().progress.wave) == (77, 3)
    });
    window.click("Balance workspace");
    assert!(window.shows("Finished"), "the toolbar has not taken the replay's weapon");
}

#[test]
fn a_bot_that_always_wins_is_offered_a_step_and_goals_are_shown() {
    let goals = "story.modes.story.goals=[(measure:WinRate,at_least:Some(0.5)),(measure:WinRate,at_most:Some(0.5),ladder:1)]";
    let (_desk, mut window) = lab_with(&format!(r#"story.modes.story.ladder=["swarm"] {goals}"#));
    assert!(window.shows("won 10 of 10") && window.shows("Wins: 100% met"));
    window.click("Go to ladder step 1");
    finish(&mut window);
    assert!(window.shows("ladder step 1; the expert bot") && window.shows("Wins: 100% too high"));
}

#[test]
fn editing_a_goal_judges_the_same_runs_again() {
    let (desk, mut window) =
        lab_with("story.modes.story.goals=[(measure:WinRate,at_least:Some(0.5))]");
    // Were the runs played again, they would now lack this replay.
    std::fs::create_dir(desk.path("people")).unwrap();
    desk.json("run --record people/one.vbr");
    window.click("Add replays…");
    window.type_into(Role::TextInput, "Path", desk.path("people").to_str().unwrap());
    finish(&mut window);
    std::fs::remove_file(desk.path("people/one.vbr")).unwrap();

    desk.json("data set story.modes.story.goals.0.at_most=Some(0.6)");
    window.wait_for("Wins (replays): 100% too high");
}

#[test]
fn a_career_streams_in_and_can_be_stopped() {
    // Nobody could pay for this, so the career goes on for hours.
    let (_desk, mut window) = lab_with("story.weapons.railgun.cost_cores=1000000");
    window.click("Career");
    window.wait_for("A model of a new player");
    window.click("Stop");
    assert!(window.shows("Stopped") && window.shows("Time to everything: over"));
}

#[test]
fn the_compare_view_takes_another_folder_and_exports_its_page() {
    let edits = format!(r#"{DEADLY} story.modes.story.weapons=["pulse","railgun"]"#);
    let (desk, older) =
        (Desk::with_edits(&edits), Desk::with_edits(&format!("{edits} {DAMAGE}=0.1")));
    let mut window = desk.balancing_editor();
    window.choose("Runs", "10 runs each");
    window.click("Compare");
    window.choose("Against", "Against a folder");
    window.type_into(
        Role::TextInput,
        "Content to compare with",
        older.path("data").to_str().unwrap(),
    );
    window.wait_for("Railgun: stronger");
    window.wait_for("Up to date");
    assert!(window.shows("Pulse Blaster: identical"));
    assert!(
        export(&mut window, "Export HTML…", &desk, "page.html").contains("against the folder data")
    );
}
