//! The game on its own, driven through its real widgets.

use egui::Key;
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT as _, Queryable as _};
use serde_json::json;
use voidbreaker::harness::Standalone;
use voidbreaker_engine::sim::Sim;
use voidbreaker_engine::world::Card;

use crate::support::{Desk, Driving, window};

pub type Window = Harness<'static, Standalone>;

pub fn game(desk: &Desk) -> Window {
    let game = Standalone::new(desk.launch()).unwrap();
    window().build_eframe(|context| game.attach(context))
}

pub fn with_profile(profile: serde_json::Value) -> Desk {
    let desk = Desk::new();
    std::fs::create_dir(desk.path("saves")).unwrap();
    std::fs::write(
        desk.path("saves/profile.json"),
        json!({ "version": 1, "data": profile }).to_string(),
    )
    .unwrap();
    desk
}

pub fn sim(window: &Window) -> &Sim {
    window.state().sim().unwrap()
}

pub fn pause_and(window: &mut Window, button: &str) {
    window.key_press(Key::Escape);
    window.wait_for("PAUSED");
    window.click(button);
}

/// Stands still, and takes a card whenever there is one, until the run is lost.
pub fn lose(window: &mut Window) {
    window.wait_until("the end", |window| {
        window.key_press(Key::Num1);
        assert!(!window.shows("PAUSED"));
        sim(window).is_over()
    });
    window.wait_for("GAME OVER");
}

#[test]
fn from_the_menu_to_the_results_and_back() {
    let desk = Desk::new();
    let mut window = game(&desk);
    assert!(window.shows("VOID BREAKER") && !window.shows("Tuning"));
    window.click("Story");
    window.click("Start");
    window.wait_for("Dispatch: Lantern Ward");
    pause_and(&mut window, "Resume");
    lose(&mut window);
    assert!(window.shows("new in the Grimoire"));
    window.click("Save replay");
    assert_eq!(desk.json("replay info saves/replays/story-pulse-1.vbr")["outcome"], "died");

    window.click("Play again");
    window.wait_for("Your name is back on my list");
    pause_and(&mut window, "Give up");
    assert!(window.state().sim().is_some());
    window.click("End this run");
    window.click("Grimoire");
    window.click("Lantern Ward");
    assert!(window.shows("Named for its lamps") && window.state().profile().left_run.is_none());
}

#[test]
fn the_pause_screen_shows_the_build_and_the_results_lead_to_a_replay_that_earns_nothing() {
    let mut window = game(&Desk::new());
    window.click("Story");
    window.click("Start");
    window.key_press(Key::Escape);
    window.wait_for("Pulse Blaster: 5.0 DPS");
    assert!(window.shows("Health: 3 of 3"));
    window.click("Resume");
    lose(&mut window);

    let earned = window.state().profile().clone();
    window.click("Watch replay");
    assert!(!window.shows("GAME OVER"));
    window.click("The last 10 s");
    window.run_steps(150);
    window.click("Back");
    assert!(window.shows("GAME OVER") && *window.state().profile() == earned);
}

#[test]
fn one_click_buys_and_picks_and_it_all_survives_a_restart() {
    let desk = with_profile(json!({ "cores": 200 }));
    let mut window = game(&desk);
    window.click("Void Forge");
    window.click("Vitality");
    window.click("Back");
    window.click("Story");
    // The Arc Coil is too dear by the time that it is clicked.
    for tile in ["Railgun", "Arc Coil", "Juggernaut", "Frail"] {
        window.click(tile);
    }
    assert_eq!(window.state().profile().cores(), 200 - 30 - 90 - 60);

    drop(window);
    let mut window = game(&desk);
    window.click("Story");
    assert_eq!(window.get_by_label("Railgun").accesskit_node().is_selected(), Some(true));
    window.click("Start");
    let (content, player) = (sim(&window).content(), &sim(&window).world().player);
    assert_eq!(
        (&*content.weapons[player.first_weapon()].name, player.health.max()),
        ("Railgun", 5.0 + 1.0 - 1.0)
    );
}

#[test]
fn a_run_that_is_left_resumes_at_the_same_state_and_is_paid_once() {
    let desk = Desk::new();
    let mut window = game(&desk);
    window.click("Story");
    window.click("Start");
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
    let window = game(&desk);
    assert!(!window.shows("Resume run"));
    assert_eq!(window.state().profile().record(&content, mode).runs, 1);
    let kept = ["profile.backup.json", "profile.json", "profile.lock", "recordings"];
    assert_eq!(desk.files("saves"), kept.map(|name| desk.path("saves").join(name)));
}

#[test]
fn a_bots_replay_cannot_be_passed_off_as_the_run_that_was_left() {
    let desk = with_profile(json!({ "left_run": { "file": "left-1.vbr", "checksum": "1" } }));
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
fn a_run_on_tuned_content_earns_nothing_and_says_so() {
    let desk = Desk::with_data();
    desk.json("data set story.weapons.pulse.damage=0");
    let mut window = game(&desk);
    window.click("Story");
    window.click("Start");
    lose(&mut window);
    assert!(window.shows("Tuned runs earn nothing"));
    assert_eq!(*window.state().profile(), Default::default());
}

#[test]
fn the_tutorial_waits_until_each_line_is_read() {
    let mut window = game(&Desk::new());
    window.click("Tutorial");
    window.wait_for("This is a drill floor");
    let held_at = sim(&window).tick();
    window.run_steps(100);
    window.click("Continue");
    window.run_steps(20);
    assert!(window.shows("Move with WASD.") && sim(&window).tick() == held_at);
    window.key_press(Key::Enter);
    window.run_steps(3);
    assert!(sim(&window).tick() > held_at);
}

#[test]
fn boss_rush_is_locked_until_story_is_won() {
    let mut window = game(&Desk::new());
    window.click("Boss Rush");
    assert!(window.shows("Win Story to unlock") && window.query_by_label("Start").is_none());

    let mut window = game(&with_profile(json!({ "records": { "story.story": { "wins": 1 } } })));
    window.click("Boss Rush");
    window.click("Start");
    window.wait_for("The Usher: This way");
}

#[test]
fn the_daily_challenge_is_seeded_by_the_date() {
    let mut window = game(&Desk::new());
    window.click("Daily Challenge");
    let seed = sim(&window).rules().seed;
    assert!(
        seed > 20_000_000
            && (1..=12).contains(&(seed / 100 % 100))
            && (1..=31).contains(&(seed % 100))
    );
    assert_eq!(sim(&window).world().player.loadout.modifiers.len(), 2);
}

#[test]
fn a_profile_that_could_not_be_read_at_first_is_not_replaced_by_a_blank_one() {
    let desk = with_profile(json!({ "cores": 500 }));
    let (file, aside) = (desk.path("saves/profile.json"), desk.path("aside"));
    std::fs::rename(&file, &aside).unwrap();
    std::fs::create_dir(&file).unwrap();
    let mut window = game(&desk);
    for button in ["Settings", "Assists", "Inverted controls"] {
        window.click(button);
    }
    assert!(window.shows("Progress is not being saved"));

    std::fs::remove_dir(&file).unwrap();
    std::fs::rename(&aside, &file).unwrap();
    window.click("Inverted controls");
    assert_eq!(game(&desk).state().profile().cores(), 500);
}

#[test]
fn a_second_game_on_one_folder_says_that_it_saves_nothing() {
    let desk = with_profile(json!({ "cores": 100 }));
    let (_first, before) = (game(&desk), desk.read("saves/profile.json"));
    let mut second = game(&desk);
    second.click("Void Forge");
    second.click("Vitality");
    assert!(second.shows("open in another window") && desk.read("saves/profile.json") == before);
    for button in ["Back", "Story", "Start"] {
        second.click(button);
    }
    pause_and(&mut second, "Leave for now");
    assert!(second.state().sim().is_none() && !second.shows("Resume run"));
}

#[test]
fn a_run_that_cannot_be_stored_is_not_left() {
    let desk = Desk::new();
    std::fs::write(desk.path("saves"), "in the folder's way").unwrap();
    let mut window = game(&desk);
    window.click("Story");
    window.click("Start");
    pause_and(&mut window, "Leave for now");
    assert!(window.shows("cannot be kept for later") && window.shows("PAUSED"));
}

#[test]
fn a_damaged_profile_is_explained() {
    let desk = with_profile(json!({ "cores": "many" }));
    assert!(game(&desk).shows("Your profile was damaged"));
}

#[test]
fn cards_wait_for_a_click_or_a_number() {
    let desk = Desk::with_data();
    desk.json(
        "data set story.weapons.grenade.fire.blast_radius=5000 story.weapons.grenade.cost_cores=0",
    );
    let mut window = game(&desk);
    window.click("Story");
    window.click("Grenade Launcher");
    window.click("Start");

    window.wait_for("WAVE 1 CLEARED");
    let halted = sim(&window).clone();
    window.run_steps(30);
    assert_eq!(sim(&window).tick(), halted.tick());
    window.get_all_by_label_contains("Take ").nth(1).unwrap().click();

    window.wait_for("WAVE 2 CLEARED");
    let picks = [halted.world().progress.offer[1], sim(&window).world().progress.offer[2]];
    window.key_press(Key::Num3);
    window.run_steps(2);
    assert_eq!(
        sim(&window)
            .world()
            .player
            .upgrades
            .iter()
            .map(|&id| Card::Upgrade(id))
            .collect::<Vec<_>>(),
        picks
    );
}
