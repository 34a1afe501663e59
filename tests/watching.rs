//! Runs that nobody plays by hand: a plotted one, a re-run, and the bot's.

use egui::Role;
use egui_kittest::kittest::Queryable as _;
use voidbreaker_engine::math::Tick;

use crate::balance::DEADLY;
use crate::editor::{DAMAGE, Window, sim, value_in_force};
use crate::scrubbing::opened;
use crate::support::{Desk, Driving};

fn last_tick(window: &Window) -> Tick {
    window.state().timeline().replay().ticks()
}

fn wait_for_the_whole_run(window: &mut Window) {
    window.wait_until("the whole run", |window| !window.shows("playing ahead"));
}

#[test]
fn a_plotted_run_can_be_scrubbed_whole_until_an_edit_makes_it_another() {
    let desk = Desk::with_edits(DEADLY);
    let mut window = desk.balancing_editor();
    window.choose("Runs", "10 runs each");
    window.wait_for("Up to date");
    window.click("Runs of Railgun");
    window.click("Watch the best run");
    window.click("Pause");
    let cursor = sim(&window).tick();
    wait_for_the_whole_run(&mut window);
    let seed = sim(&window).rules().seed;
    let headless = desk.json(&format!("run --weapon railgun --seed {seed}"));
    assert!(sim(&window).tick() == cursor && headless["ticks"] == last_tick(&window));
    window.click("Go to the end");
    assert_eq!(headless["checksum"], sim(&window).checksum().to_string());

    window.type_into(Role::SpinButton, "Tick", "100");
    assert!(window.shows(&format!("Watching seed {seed}")));
    window.type_into(Role::SpinButton, DAMAGE, "6");
    window.click("Step forward");
    assert!(!window.shows("Watching seed") && window.shows("left at tick 100"));
    assert_eq!((last_tick(&window), value_in_force(&window, DAMAGE)), (101, 6.0));
}

#[test]
fn a_re_run_keeps_the_cursor_and_can_be_scrubbed_whole() {
    let desk = Desk::with_data();
    desk.json("run --weapon railgun --scenario dummy --ticks 900 --record a.vbr");
    desk.json(&format!("data set {DAMAGE}=9"));
    let mut window = opened(&desk, "a.vbr");
    window.type_into(Role::SpinButton, "Tick", "400");
    window.get_by_label("Re-run the inputs on today's data").click_accesskit();
    window.run_steps(2);
    wait_for_the_whole_run(&mut window);
    window.run_steps(2);
    assert_eq!((sim(&window).tick(), last_tick(&window)), (400, 900));
    assert!(value_in_force(&window, DAMAGE) == 9.0 && window.shows("on today's data"));
}

#[test]
fn a_bot_that_dies_plays_the_next_seed_unless_its_run_has_been_touched() {
    let desk = Desk::with_edits(DEADLY);
    let mut window = desk.editor();
    window.choose("Speed", "16×");
    window.type_into(Role::SpinButton, "story.weapons.pulse.damage", "0");
    window.wait_until("the next seed", |window| sim(window).rules().seed == 2);
    window.wait_until("enough to record", |window| sim(window).tick() > 150);
    assert_eq!(desk.files("saves/recordings").len(), 1, "nobody wants this run yet");

    window.click("Pause");
    window.click("Play");
    window.wait_until("the end", |window| sim(window).is_over());
    window.run_steps(40);
    assert!(sim(&window).is_over() && sim(&window).rules().seed == 2);
    assert_eq!(desk.files("saves/recordings").len(), 2);
}
