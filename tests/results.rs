//! Where the results of a run lead, in the game on its own.

use egui::{Key, Role, ViewportCommand};
use egui_kittest::kittest::Queryable as _;
use serde_json::{Value, json};

use crate::standalone::{DOOMED, Window, game, lose, pause_and, sim};
use crate::support::{Desk, Driving};

/// Starts a mode, and gives the run up.
fn at_the_results(desk: &Desk, mode: &str) -> Window {
    let mut window = game(desk);
    window.click(mode);
    if window.state().sim().is_none() {
        window.click("Start");
    }
    pause_and(&mut window, "Give up");
    window.click("End this run");
    window
}

fn desk_with(profile: Value) -> Desk {
    Desk::with_data().with_profile(profile)
}

#[test]
fn a_lost_run_leads_to_the_forge_and_back_to_its_results_with_the_next_thing_to_save_for() {
    let desk = Desk::with_edits(DOOMED).with_profile(json!({ "cores": 25 }));
    let mut window = game(&desk);
    ["Story", "Start"].into_iter().for_each(|button| window.click(button));
    lose(&mut window);
    assert!(window.shows("Killed by Drifter") && window.shows("You have 25 Void Cores"));
    assert!(window.shows("Ready to buy: Reserves, level 1"));

    window.click("Void Forge");
    assert!(window.shows("VOID FORGE") && !window.shows("GAME OVER"));
    window.click("Reserves");
    window.key_press(Key::Escape);
    window.run_steps(3);
    assert!(window.shows("GAME OVER") && window.shows("You have 5 Void Cores"));
    assert!(window.shows("Saving for: Vitality, level 1") && window.shows("25 cores to go"));

    window.click("Play again");
    assert!(!sim(&window).is_over() && sim(&window).world().player.kit.shard_count() == 3);
}

#[test]
fn a_purchase_of_the_loadout_opens_its_page_and_the_old_results_do_not_come_back() {
    let desk = desk_with(json!({ "cores": 15, "bought": { "story.weapons.saber": 1 } }));
    let mut window = at_the_results(&desk, "Story");
    for button in ["Ready to buy: Saber, grind 1", "Grind Saber", "Start"] {
        window.click(button);
    }
    assert_eq!(window.state().profile().cores(), 0);
    pause_and(&mut window, "Leave for now");
    ["Bestiary", "Back"].into_iter().for_each(|button| window.click(button));
    assert!(window.shows("VOID BREAKER"));
}

#[test]
fn each_mode_leads_to_its_own_shop_and_one_that_pays_nothing_to_none() {
    let has_button =
        |window: &Window, label| window.query_by_role_and_label(Role::Button, label).is_some();
    let desk = Desk::with_data();
    let window = at_the_results(&desk, "Survival");
    assert!(has_button(&window, "Armoury") && window.shows(" gold to go"));

    let desk = Desk::with_data();
    let window = at_the_results(&desk, "Daily Challenge");
    assert!(!has_button(&window, "Void Forge") && !window.shows("Saving for"));

    let desk = Desk::with_edits(
        "story.modes.daily.cores=Some((score_per_core:800,per_boss:3,waves_per_core:2))",
    );
    assert!(has_button(&at_the_results(&desk, "Daily Challenge"), "Void Forge"));
}

#[test]
fn the_next_goal_names_a_boss_only_once_it_has_been_met() {
    for (met, goal) in
        [(json!([]), "Beat a new boss"), (json!(["story.assessor"]), "Beat The Assessor")]
    {
        let desk =
            desk_with(json!({ "records": { "story.story": { "best_wave": 7 } }, "met": met }));
        let window = at_the_results(&desk, "Story");
        assert!(window.shows(&format!("Next goal: {goal}")) && window.shows("It waits at wave 10"));
        assert!(window.shows("Winning Story opens Boss Rush"));
    }
}

#[test]
fn a_boss_that_was_reached_and_not_passed_is_still_the_goal() {
    let desk = desk_with(json!({ "records": { "story.story": { "runs": 1, "best_wave": 5 } } }));
    let window = at_the_results(&desk, "Story");
    assert!(window.shows("Next goal: Beat The Usher") && window.shows("It waits at wave 5"));
}

#[test]
fn after_a_win_the_next_goal_leads_to_the_mode_that_it_opened() {
    let desk = desk_with(json!({ "records": { "story.story": { "wins": 1 } } }));
    let mut window = at_the_results(&desk, "Story");
    window.click("Next goal: Play Boss Rush");
    window.click("Start");
    assert_eq!(sim(&window).rules().mode.name, "Boss Rush");
}

#[test]
fn the_history_counts_the_tutorial_in_lessons() {
    let desk = Desk::with_data();
    let mut window = at_the_results(&desk, "Tutorial");
    ["Main menu", "History"].into_iter().for_each(|button| window.click(button));
    assert!(window.shows("Gave up in lesson "));
}

#[test]
fn a_double_click_on_main_menu_does_not_quit() {
    let desk = Desk::with_data();
    let mut window = at_the_results(&desk, "Story");
    let is_closed_by = |window: &mut Window, button: &str| {
        window.get_by_role_and_label(Role::Button, button).click();
        window.step();
        let mut viewports = window.output().viewport_output.values();
        viewports.any(|viewport| viewport.commands.contains(&ViewportCommand::Close))
    };
    assert!(!is_closed_by(&mut window, "Main menu"));
    window.step();
    assert!(!is_closed_by(&mut window, "Quit"));
    window.run_steps(5);
    assert!(is_closed_by(&mut window, "Quit"));
}
