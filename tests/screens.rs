//! What the game's screens show, and what Enter does on them.

use egui::{Key, Role};
use egui_kittest::kittest::{NodeT as _, Queryable as _};
use serde_json::json;

use crate::standalone::{DOOMED, Window, game, pause_and, sim};
use crate::support::{Desk, Driving};

fn playing(desk: &Desk, mode: &str) -> Window {
    let mut window = game(desk);
    window.click(mode);
    if window.state().sim().is_none() {
        window.click("Start");
    }
    window
}

fn tap(window: &mut Window, key: Key) {
    window.key_press(key);
    window.run_steps(3);
}

#[test]
fn giving_up_over_the_cards_shows_one_screen_at_a_time_and_ends_in_results() {
    let desk = Desk::with_edits("story.weapons.pulse.fire=Nova(radius:2000)");
    let mut window = playing(&desk, "Story");
    let screens = ["WAVE 1 CLEARED", "PAUSED", "GIVE UP THIS RUN?", "RUN ENDED"];
    let shown =
        |window: &Window| Vec::from_iter(screens.into_iter().filter(|title| window.shows(title)));
    window.wait_for(screens[0]);
    for (key, button, screen) in [
        (Some(Key::Escape), None, 1),
        (None, Some("Give up"), 2),
        (Some(Key::Escape), None, 1),
        (Some(Key::Enter), None, 0),
        (Some(Key::Escape), Some("Give up"), 2),
        (None, Some("End this run"), 3),
        (Some(Key::Escape), Some("Watch replay"), usize::MAX),
        (None, Some("Back"), 3),
    ] {
        window.remove_cursor();
        window.run_steps(2);
        key.into_iter().for_each(|key| tap(&mut window, key));
        button.into_iter().for_each(|button| window.click(button));
        assert_eq!(shown(&window), Vec::from_iter(screens.get(screen).copied()));
    }
    assert!(window.shows("Pulse Blaster: "));
    window.click("Main menu");
    assert!(window.shows("VOID BREAKER") && !window.shows("Resume run"));
}

#[test]
fn giving_up_a_waiting_run_shows_its_results_and_then_starts_the_one_that_was_chosen() {
    let desk = Desk::with_data();
    let mut window = playing(&desk, "Survival");
    pause_and(&mut window, "Leave for now");
    ["Story", "Start"].into_iter().for_each(|button| window.click(button));
    assert!(window.shows("gives up your Survival run at 0:0"));
    window.click("Give it up");
    assert!(window.shows("RUN ENDED") && sim(&window).rules().mode.name == "Survival");
    assert!(window.state().profile().left_run.is_none());
    window.click("Start new run");
    assert!(!window.shows("RUN ENDED") && sim(&window).rules().mode.name == "Story");
}

#[test]
fn a_run_that_was_left_leads_the_title() {
    let desk = Desk::with_data();
    let mut window = playing(&desk, "Survival");
    pause_and(&mut window, "Leave for now");
    assert!(window.shows("Resume your Survival run at 0:0"));
    window.remove_cursor();
    window.run_steps(2);
    tap(&mut window, Key::Enter);
    assert!(window.get_by_role_and_label(Role::Button, "Resume run").accesskit_node().is_focused());
}

#[test]
fn a_question_begins_with_its_harmless_answer_lit() {
    let desk = Desk::with_data();
    let mut window = playing(&desk, "Survival");
    pause_and(&mut window, "Give up");
    assert!(window.get_by_role_and_label(Role::Button, "Play on").accesskit_node().is_focused());
}

#[test]
fn enter_presses_the_button_that_the_pointer_has_lit() {
    let desk = Desk::with_data();
    let mut window = game(&desk);
    let enter_on = |window: &mut Window, button: &str| {
        window.get_by_role_and_label(Role::Button, button).hover();
        window.run_steps(2);
        tap(window, Key::Enter);
    };
    enter_on(&mut window, "History");
    assert!(window.shows("HISTORY"));
    window.click("Back");

    // The pointer takes the light from the button that an arrow has lit.
    tap(&mut window, Key::ArrowDown);
    enter_on(&mut window, "Codex");
    assert!(window.shows("CODEX"));
}

#[test]
fn enter_starts_from_the_loadout_after_a_click_and_never_gives_a_run_up() {
    let desk = Desk::with_data();
    let mut window = game(&desk);
    window.click("Story");
    window.click("Frail");
    tap(&mut window, Key::Enter);
    assert_eq!(sim(&window).world().player.loadout.modifiers.len(), 1);

    pause_and(&mut window, "Give up");
    tap(&mut window, Key::Enter);
    tap(&mut window, Key::Enter);
    assert!(!window.shows("GIVE UP") && !window.shows("RUN ENDED") && !window.shows("PAUSED"));
}

#[test]
fn doing_what_a_line_asks_works_at_once() {
    let desk = Desk::with_data();
    let mut window = playing(&desk, "Tutorial");
    window.wait_for("Continue");
    let held_at = sim(&window).world().player.position;
    window.key_down(Key::D);
    window.run_steps(2);
    assert!(sim(&window).world().player.position.x > held_at.x);
    assert!(window.shows("This is a drill") && !window.shows("Continue"));
}

#[test]
fn the_headline_of_a_victory_is_its_endings_own() {
    let desk = Desk::with_edits(
        r#"story.weapons.pulse.fire=Nova(radius:2000) story.directors.campaign.count=1
        story.dialogue.tale_end=(when:Won,lines:[(speaker:"dispatch",text:"Still.")],headline:"STILLED")"#,
    );
    playing(&desk, "Story").wait_for("STILLED");
    desk.json(r#"data set story.dialogue.tale_end.headline="""#);
    playing(&desk, "Story").wait_for("VICTORY");
}

#[test]
fn the_bestiary_shows_only_what_has_been_met() {
    let desk = Desk::with_edits(DOOMED);
    let mut window = game(&desk);
    window.click("Bestiary");
    assert!(window.shows("0 of ") && !window.shows("Drifter"));
    for button in ["Back", "Story", "Start"] {
        window.click(button);
    }
    window.wait_until("an enemy", |window| !sim(window).world().enemies.is_empty());
    pause_and(&mut window, "Leave for now");

    drop(window);
    let mut window = game(&desk);
    window.click("Bestiary");
    assert!(window.shows("1 of ") && window.shows("Drifter") && !window.shows("Usher"));
}

#[test]
fn the_loadout_says_what_cores_modifiers_and_the_next_level_of_grind_give() {
    let owner = json!({ "cores": 75, "bought": { "story.weapons.saber": 1 } });
    let desk = Desk::with_data().with_profile(owner);
    let mut window = game(&desk);
    window.click("Story");
    assert!(window.shows("1 for every 800 points, 3 for each boss and 1 for every 2 waves"));
    assert!(window.shows("Optional handicaps") && !window.shows("Yours add"));
    ["Frail", "Swarm", "More weapons"].into_iter().for_each(|button| window.click(button));
    assert!(window.shows("Yours add 70%") && window.shows("each level adds damage"));

    assert!(window.shows("Grind 0 of 5: 3 → 3.2 damage for 15 cores"));
    window.click("Grind Saber");
    assert!(window.shows("Grind 1 of 5: 3.2 → 3.4 damage for 15 cores"));
    (0..4).for_each(|_| window.click("Grind Saber"));
    assert!(window.shows("Grind 5 of 5: Complete"));
}

#[test]
fn a_line_comes_with_its_speakers_portrait_if_there_is_one() {
    let with_portrait = Desk::with_edits(r#"story.speakers.dispatch.portrait=Some("crab")"#);
    for (desk, has_portrait) in [(Desk::with_data(), false), (with_portrait, true)] {
        let mut window = playing(&desk, "Tutorial");
        window.wait_for("Dispatch: This is a drill");
        assert_eq!(window.shows("Portrait of Dispatch"), has_portrait);
    }
}

#[test]
fn in_a_narrow_view_a_line_stands_above_the_weapon_slots() {
    let desk = Desk::with_data().edited(&[
        r#"survival.modes.survival.dialogue=["story.tale_start"]"#,
        r#"story.dialogue.tale_start.lines=[(speaker:"dispatch",
            text:"They are coming from every side at once, so keep moving and stay off the walls.")]"#,
    ]);
    let mut window = playing(&desk, "Survival");
    window.set_size(egui::vec2(650.0, 480.0));
    window.run_steps(2);
    let [line, slot] = ["Dispatch: They are coming", "Blade, level 1"]
        .map(|label| window.get_by_label_contains(label).rect());
    assert!(line.bottom() <= slot.top(), "{line:?} covers {slot:?}");
}

#[test]
fn a_card_tells_a_screen_reader_the_rarity_and_the_tag_that_its_frame_shows() {
    let desk = Desk::with_edits(
        r#"story.weapons.pulse.fire=Nova(radius:2000) story.modes.story.upgrades=["swift"]
        story.upgrades.swift.rarity=Rare story.upgrades.swift.tags=["swift"]"#,
    );
    let mut window = playing(&desk, "Story");
    window.wait_for("Take Swift");
    let card = window.get_by_role_and_label(Role::Button, "Take Swift");
    let spoken = card.accesskit_node().description().unwrap();
    assert!(spoken.starts_with("RARE, SWIFT. +10% move speed"), "{spoken}");
}

/// Whether the window would sleep until something happens to it.
fn is_idle(window: &Window) -> bool {
    window.output().viewport_output.values().all(|viewport| viewport.repaint_delay.as_secs() > 60)
}

#[test]
fn a_window_in_which_nothing_moves_is_idle_until_it_is_touched() {
    let desk = Desk::with_data();
    let mut window = game(&desk);
    assert!(!is_idle(&window));
    window.wait_until("the title to rest", is_idle);
    window.click("Story");
    assert!(!is_idle(&window));
    window.click("Start");
    window.run_steps(20);
    assert!(!is_idle(&window));
    tap(&mut window, Key::Escape);
    window.wait_until("the pause screen to rest", is_idle);
}
