//! What runs earn. Only the built-in content pays, so these cannot use the tests' own.

use egui::Key;
use serde_json::json;
use voidbreaker_engine::profile::Profile;

use super::shipped;
use crate::standalone::{Window, game, lose, sim, skip_scenes};
use crate::support::{Desk, Driving};

fn playing(desk: &Desk, mode: &str) -> Window {
    let mut window = game(desk);
    window.click(mode);
    window.click("Start");
    skip_scenes(&mut window);
    window
}

#[test]
fn a_run_fills_the_grimoire_and_watching_it_again_earns_nothing() {
    let desk = Desk::new();
    let mut window = playing(&desk, "Story");
    lose(&mut window);
    assert!(window.shows("new in the Grimoire"));

    let earned = window.state().profile().clone();
    window.click("Watch replay");
    assert!(!window.shows("GAME OVER"));
    window.click("The last 10 s");
    window.run_steps(150);
    window.click("Back");
    assert!(window.shows("GAME OVER") && *window.state().profile() == earned);

    let (content, unlocked) = (shipped(), json!(earned)["lore"][0].take());
    let entry = &content.lore[content.find("story", unlocked.as_str().unwrap()).unwrap()];
    window.click("Main menu");
    skip_scenes(&mut window);
    for button in ["Grimoire", &entry.collection, &entry.title] {
        window.click(button);
    }
    assert!(window.shows(&entry.text));
}

#[test]
fn a_survival_run_pays_its_gold() {
    let desk = Desk::new().with_profile(json!({ "gold": 100 }));
    let mut window = playing(&desk, "Survival");
    window.wait_until("some gold", |window| {
        window.key_press(Key::Num1);
        sim(window).summary().gold > 0
    });
    window.key_press(Key::Escape);
    window.wait_for("PAUSED");
    let gold = sim(&window).summary().gold;
    window.click("Give up");
    window.click("End this run");
    assert_eq!(window.state().profile().gold(), 100 + gold);
    assert!(window.shows(&format!("Earned: +{gold} gold")));
}

#[test]
fn a_run_that_is_left_resumes_at_the_same_state_and_is_paid_once() {
    let desk = Desk::new();
    let mut window = playing(&desk, "Story");
    window.run_steps(40);
    window.key_press(Key::Escape);
    window.wait_for("PAUSED");
    let left = sim(&window).checksum();
    window.click("Leave for now");

    drop(window);
    let mut window = game(&desk);
    window.click("Daily Challenge");
    assert!(window.shows("A RUN IS WAITING"));
    window.click("Resume run");
    assert_eq!(sim(&window).checksum(), left);
    window.click("Resume");
    lose(&mut window);
    let (content, mode) = (sim(&window).content().clone(), sim(&window).mode());

    drop(window);
    let mut window = game(&desk);
    skip_scenes(&mut window);
    assert!(window.shows("VOID BREAKER") && !window.shows("Resume run"));
    assert_eq!(window.state().profile().record(&content, mode).runs, 1);
    let kept = ["history", "profile.backup.json", "profile.json", "profile.lock", "recordings"];
    assert_eq!(desk.files("saves"), kept.map(|name| desk.path("saves").join(name)));
}

#[test]
fn a_bots_replay_cannot_be_passed_off_as_the_run_that_was_left() {
    let desk =
        Desk::new().with_profile(json!({ "left_run": { "file": "left-1.vbr", "checksum": "1" } }));
    desk.json("run --bot expert --ticks 5000 --record saves/left-1.vbr");
    let mut window = game(&desk);
    window.click("Resume run");
    assert!(window.shows("is not the run that was left") && window.state().sim().is_none());
    window.click("Tutorial");
    window.click("Give it up");
    assert!(window.shows("could not be paid out") && window.state().sim().is_some());
    assert_eq!(window.state().profile().cores(), 0);
}

#[test]
fn a_run_on_a_copy_with_one_value_tuned_earns_nothing_and_says_so() {
    let desk = Desk::new();
    desk.json("data init data");
    desk.json("data set story.weapons.pulse.damage=0");
    let mut window = playing(&desk, "Story");
    lose(&mut window);
    assert!(window.shows("Tuned runs earn nothing"));
    // Meeting an enemy is not an earning, and nor is a line in the history.
    let mut profile = json!(window.state().profile());
    assert!(profile.as_object_mut().unwrap().remove("met").is_some());
    profile["history"].as_array_mut().unwrap().pop().unwrap();
    assert_eq!(profile, json!(Profile::default()));
}
