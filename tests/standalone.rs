//! The game on its own, driven through its real widgets.

use egui::Key;
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable as _;
use voidbreaker::app::Standalone;

use crate::support::{Desk, Driving, window};

fn game(desk: &Desk, changes: &str) -> Harness<'static, Standalone> {
    desk.json(&format!("data set {changes}"));
    let game = Standalone::new(desk.launch()).unwrap();
    window().build_eframe(|context| game.attach(context))
}

#[test]
fn from_the_menu_to_the_results_and_back() {
    let desk = Desk::with_data();
    let mut window = game(&desk, "story.weapons.railgun.damage=0");
    assert!(window.shows("VOID BREAKER") && !window.shows("Tuning"));
    window.click("Story");
    window.click("Railgun");
    let sim = window.state().sim().unwrap();
    assert_eq!(sim.content().weapons[sim.world().player.first_weapon()].name, "Railgun");

    window.key_press(Key::Escape);
    window.wait_for("PAUSED");
    window.click("Resume");
    window.wait_for("GAME OVER");
    window.click("Save replay");
    assert_eq!(desk.json("replay info saves/replays/story-railgun-1.vbr")["outcome"], "died");

    window.click("Play again");
    assert!(window.state().sim().unwrap().tick() < 60);
    window.key_press(Key::Escape);
    window.wait_for("PAUSED");
    window.click("Main menu");
    assert!(window.state().sim().is_none());
}

#[test]
fn cards_wait_for_a_click_or_a_number() {
    let desk = Desk::with_data();
    let mut window = game(&desk, "story.weapons.grenade.fire.blast_radius=5000");
    window.click("Story");
    window.click("Grenade Launcher");

    window.wait_for("WAVE 1 CLEARED");
    let halted = window.state().sim().unwrap().clone();
    window.run_steps(30);
    assert_eq!(window.state().sim().unwrap().tick(), halted.tick());
    window.get_all_by_label_contains("Take ").nth(1).unwrap().click();

    window.wait_for("WAVE 2 CLEARED");
    let picks =
        [halted.world().progress.offer[1], window.state().sim().unwrap().world().progress.offer[2]];
    window.key_press(Key::Num3);
    window.run_steps(2);
    assert_eq!(window.state().sim().unwrap().world().player.upgrades, picks);
}
