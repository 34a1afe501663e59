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

/// Edits that make the first wave come at once and fast, so that a player who stands still soon loses.
pub const DOOMED: &str = "story.directors.campaign.countdown_secs=0 story.enemies.drifter.speed=600 \
    story.enemies.drifter.health=1000";

pub fn sim(window: &Window) -> &Sim {
    window.state().sim().unwrap()
}

pub fn pause_and(window: &mut Window, button: &str) {
    window.key_press(Key::Escape);
    window.wait_for("PAUSED");
    window.click(button);
}

/// Skips the staged scenes that are on, or that come within a few frames.
pub fn skip_scenes(window: &mut Window) {
    window.run_steps(3);
    while window.query_by_label("Skip").is_some() {
        window.click("Skip");
    }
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
    let desk = Desk::with_edits(DOOMED);
    let mut window = game(&desk);
    assert!(window.shows("VOID BREAKER") && !window.shows("Tuning"));
    window.click("Story");
    window.click("Start");
    window.wait_for("Dispatch: This is your first run");
    pause_and(&mut window, "Resume");
    lose(&mut window);
    window.click("Save replay");
    assert_eq!(desk.json("replay info saves/replays/story-pulse-1.vbr")["outcome"], "died");

    window.click("Play again");
    pause_and(&mut window, "Give up");
    assert!(window.state().sim().is_some());
    window.click("End this run");
    window.click("Main menu");
    assert!(window.shows("VOID BREAKER") && window.state().profile().left_run.is_none());
}

#[test]
fn what_earlier_runs_left_in_the_profile_is_spoken_of_and_can_be_read_in_the_grimoire() {
    let veteran = json!({ "records": { "story.story": { "runs": 1 } }, "lore": ["story.ward"] });
    let desk = Desk::with_data().with_profile(veteran);
    let mut window = game(&desk);
    window.click("Grimoire");
    window.click("Lantern Ward");
    assert!(window.shows("Named for its lamps"));
    for button in ["Back", "Story", "Start"] {
        window.click(button);
    }
    window.wait_for("Welcome back");
}

#[test]
fn the_pause_screen_shows_the_build() {
    let desk = Desk::with_data();
    let mut window = game(&desk);
    window.click("Story");
    window.click("Start");
    window.key_press(Key::Escape);
    window.wait_for("Pulse Blaster: 5.0 DPS");
    assert!(window.shows("Health: 3 of 3") && window.shows("Story, wave 1"));
}

#[test]
fn the_pause_screen_rounds_a_bar_of_health_up_as_the_hud_does() {
    let desk = Desk::with_edits("survival.rulebooks.survival.player.health=60.25");
    let mut window = game(&desk);
    window.click("Survival");
    window.click("Start");
    window.key_press(Key::Escape);
    window.wait_for("Health: 61 of 61");
}

#[test]
fn one_click_buys_and_picks_and_it_all_survives_a_restart() {
    let desk = Desk::with_data().with_profile(json!({ "cores": 200 }));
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
fn the_tutorial_waits_until_each_line_is_read() {
    let desk = Desk::with_data();
    let mut window = game(&desk);
    window.click("Tutorial");
    window.wait_for("This is a drill");
    let held_at = sim(&window).tick();
    window.run_steps(30);
    window.click("Continue");
    window.run_steps(20);
    assert!(window.shows("Move with WASD.") && sim(&window).tick() == held_at);
    window.key_press(Key::Enter);
    window.run_steps(3);
    assert!(sim(&window).tick() > held_at);
}

#[test]
fn boss_rush_is_locked_until_story_is_won() {
    let desk = Desk::with_data();
    let mut window = game(&desk);
    window.click("Boss Rush");
    assert!(window.shows("Win Story to unlock") && window.query_by_label("Start").is_none());

    let desk =
        Desk::with_data().with_profile(json!({ "records": { "story.story": { "wins": 1 } } }));
    let mut window = game(&desk);
    window.click("Boss Rush");
    window.click("Start");
    window.wait_for("Dispatch: Here is the Usher");
}

#[test]
fn the_daily_challenge_is_seeded_by_the_date() {
    let desk = Desk::with_data();
    let mut window = game(&desk);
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
    let desk = Desk::with_data().with_profile(json!({ "cores": 500 }));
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
    let desk = Desk::with_data().with_profile(json!({ "cores": 100 }));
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
    let desk = Desk::with_data();
    std::fs::write(desk.path("saves"), "in the folder's way").unwrap();
    let mut window = game(&desk);
    window.click("Story");
    window.click("Start");
    pause_and(&mut window, "Leave for now");
    assert!(window.shows("cannot be kept for later") && window.shows("PAUSED"));
}

#[test]
fn a_damaged_profile_is_explained() {
    let desk = Desk::with_data().with_profile(json!({ "cores": "many" }));
    assert!(game(&desk).shows("Your profile was damaged"));
}

#[test]
fn cards_wait_for_a_click_or_a_number() {
    let desk = Desk::with_edits(
        "story.weapons.grenade.fire.blast_radius=5000 story.weapons.grenade.cost_cores=0",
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
