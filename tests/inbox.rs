//! The Inbox and Search panels.

use std::fs;

use egui::{Key, Modifiers, Role};
use egui_kittest::Harness;
use voidbreaker::harness::{Editor, Jobs, Launch};
use voidbreaker_engine::files::StoragePath;

use crate::editor;
use crate::scrubbing::opened;
use crate::support::{Desk, Driving};
use crate::triage::with_reports;

const SPOT: &str = "Killed by Drifter near 800, 500 in ward";

fn settled(mut window: Harness<'static, Editor>) -> Harness<'static, Editor> {
    window.wait_for("12 reports of 11 runs");
    window.wait_until("every report to be played", |window| !window.shows("Not played yet"));
    window
}

fn inbox_of(desk: &Desk) -> Harness<'static, Editor> {
    let replay = Some((StoragePath::on_disk(desk.path("qa")), None));
    settled(desk.editor_on(Launch { replay, ..desk.launch() }))
}

#[test]
fn a_report_opens_at_its_tick_and_is_then_seen_and_marks_last_until_the_next_day() {
    let desk = with_reports();
    let mut window = inbox_of(&desk);
    window.click(SPOT);
    window.click("Open middle-1.vbr");
    window.wait_until("the report", |window| editor::sim(window).is_over());
    assert!(window.shows("WHY DID I DIE") && window.shows("3 reports · 2 new · 1 seen"));
    window.key_press(Key::ArrowDown);
    window.wait_until("the next", |window| editor::sim(window).rules().seed == 2);

    for mark in ["As known", "As seen", "As new"] {
        assert!(mark == "As known" || window.shows("3 reports · 3 known"));
        window.click("Mark 3 reports…");
        window.click(mark);
    }
    window.click("Undo marking");
    window.choose("Mark of middle-2.vbr", "Fixed");
    // Opening a report that looks new here must not undo what was said of it elsewhere.
    desk.json("replay triage qa/alone.vbr --mark fixed --save-dir saves");
    window.type_into(Role::TextInput, "Search the reports", "music");
    window.click("Open alone.vbr");
    assert!(window.shows("1 report · 1 fixed"));
    drop(window);
    let window = desk.editor();
    window.key_press_modifiers(Modifiers::COMMAND, Key::Num4);
    assert!(settled(window).shows("3 reports · 2 known · 1 fixed"));
}

#[test]
fn the_search_and_the_filters_narrow_the_list_and_new_files_are_found_on_looking_again() {
    let desk = with_reports();
    let mut window = inbox_of(&desk);
    window.type_into(Role::TextInput, "Search the reports", "voodoo MUSIC");
    assert!(window.shows("Open alone.vbr") && !window.shows("Open middle") && !window.shows(SPOT));
    window.type_into(Role::TextInput, "Search the reports", " ");
    window.choose("Filter by status", "damaged");
    assert!(window.shows("this is not a Void Breaker replay") && !window.shows("Open alone.vbr"));

    fs::copy(desk.path("qa/alone.vbr"), desk.path("qa/letter.vbr")).unwrap();
    fs::write(desk.path("qa/empty.vbr"), "").unwrap();
    window.click("Look again");
    window.wait_for("the file is empty");
    assert!(!window.shows("Open letter.vbr"));
}

#[test]
fn a_group_is_re_run_on_the_data_as_it_is_now_even_with_no_threads() {
    let desk = with_reports();
    let replay = Some((StoragePath::on_disk(desk.path("qa")), None));
    let mut window =
        settled(desk.editor_on(Launch { replay, jobs: Jobs::in_slices(), ..desk.launch() }));
    window.click(SPOT);
    window.click("Are they fixed?");
    window.wait_for("As before: 3. Otherwise: 0.");

    desk.json("data set story.rulebooks.story.player.health=50");
    window.wait_for("Before your last change: Still as it was");
    assert!(!window.shows("3 as before"));
    window.click("Is middle-1.vbr fixed?");
    window.wait_for("As before: 0. Otherwise: 1.");
}

#[test]
fn marks_that_cannot_be_read_are_said_so_and_never_written_over() {
    let desk = with_reports();
    fs::create_dir(desk.path("saves")).unwrap();
    fs::write(desk.path("saves/inbox.json"), "{ torn").unwrap();
    let mut window = inbox_of(&desk);
    window.click("Open alone.vbr");
    assert!(window.shows("The marks cannot be read") && desk.read("saves/inbox.json") == "{ torn");
}

#[test]
fn a_search_of_the_run_leads_from_one_phase_of_a_boss_to_the_next() {
    let desk = Desk::with_data();
    desk.json("run --boss assessor --solo --invulnerable --set story.weapons.pulse.damage=9 --bot expert --record boss.vbr");
    let phases = desk.json("replay search boss.vbr phases");
    let ticks = [0, 1].map(|phase| phases["topics"][0]["events"][phase]["tick"].as_u64().unwrap());
    let mut window = opened(&desk, "boss.vbr");
    window.click("Search");
    window.type_into(Role::TextInput, "Search the run", "phases");
    window.wait_for("Phases of the boss");
    window.click(phases["topics"][0]["topic"].as_str().unwrap());
    window.wait_for("Phase 2");
    for tick in ticks {
        window.click("The one after");
        window.wait_until("the seek", |window| u64::from(editor::sim(window).tick()) == tick);
    }
}
