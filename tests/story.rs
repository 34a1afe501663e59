//! The story in both windows: staged scenes, the desk, the Grimoire, replays and the Story view.

use egui::{Key, Role};
use serde_json::json;

use crate::standalone::{game, lose, sim, skip_scenes};
use crate::support::{Desk, Driving};

/// The tests' content, whose opening is staged and ends in credits.
fn staged_opening() -> Desk {
    let edits = [
        r#"story.stagings.street=(map:Some("ward"),camera:(x:800,y:500))"#,
        r#"story.dialogue.tale_start.staging=Some("street")"#,
        r#"story.dialogue.tale_start.title="First Night""#,
        r#"story.dialogue.tale_start.credits=[(speaker:"dispatch",text:"went home.")]"#,
    ];
    Desk::with_data().edited(&edits)
}

#[test]
fn a_staged_scene_holds_the_run_through_its_lines_and_credits() {
    let desk = staged_opening();
    let mut window = game(&desk);
    window.click("Story");
    window.click("Start");
    window.run_steps(60);
    assert!(window.shows("Dispatch: This is your first run") && sim(&window).tick() == 1);
    for next in ["Dispatch: Good luck", "Dispatch went home"] {
        window.key_press(Key::Enter);
        window.run_steps(10);
        assert!(window.shows(next) && sim(&window).tick() == 1, "{next}");
    }
    window.key_press(Key::Enter);
    window.run_steps(2);
    assert!(window.shows("Dispatch went home"), "haste does not lose the credits");
    window.key_press(Key::Escape);
    window.run_steps(4);
    assert!(sim(&window).tick() > 1 && !window.shows("PAUSED"));
}

#[test]
fn a_scene_that_has_been_heard_can_be_watched_again() {
    let desk = staged_opening().with_profile(json!({ "heard": { "story.tale_start": 1 } }));
    let mut window = game(&desk);
    let before = window.state().profile().clone();
    window.click("Chapters");
    window.click("First Night");
    assert!(window.shows("Dispatch: This is your first run"));
    window.click("Skip");
    assert!(window.shows("CHAPTERS") && *window.state().profile() == before);
}

#[test]
fn a_scene_at_the_desk_outlasts_a_restart_and_its_answer_is_kept() {
    let ask = r#"story.dialogue.tale_tea=(when:Desk,lines:[(speaker:"dispatch",text:"Tea?")],
        answers:[(text:"Please.",choice:"tea"),(text:"No.",choice:"none")])"#;
    let desk = Desk::with_data()
        .edited(&[ask])
        .with_profile(json!({ "waiting_scenes": ["story.tale_tea"] }));
    drop(game(&desk));
    let mut window = game(&desk);
    window.wait_for("Please.");
    window.key_press(Key::Enter);
    window.run_steps(3);
    assert!(window.shows("Dispatch: Tea?"), "haste gives no answer");
    window.key_press(Key::X);
    window.run_steps(3);

    drop(window);
    let window = game(&desk);
    assert!(window.shows("VOID BREAKER"));
    assert_eq!(json!(window.state().profile())["choices"], json!(["none"]));
}

#[test]
fn an_entry_is_marked_until_it_has_been_opened() {
    let profile = json!({ "lore": ["story.ward"], "unread_lore": ["story.ward"] });
    let desk = Desk::with_data().with_profile(profile);
    let mut window = game(&desk);
    assert!(window.shows("Unread: Grimoire"));
    window.click("Grimoire");
    assert!(window.shows("Named for its lamps"));
    window.click("Back");
    assert!(!window.shows("Unread"));
}

#[test]
fn a_lost_run_leads_to_the_desk_and_the_next_remembers_it() {
    let desk = Desk::new();
    let mut window = game(&desk);
    window.click("Story");
    window.click("Start");
    skip_scenes(&mut window);
    lose(&mut window);
    window.click("Play again");
    window.click("Skip");
    assert!(window.shows("The Night Desk") && sim(&window).tick() == 0);
    skip_scenes(&mut window);
    window.wait_for("Your name is back on my list");
}

#[test]
fn the_editor_shows_a_replay_with_its_players_lines_after_a_seek() {
    let veteran = json!({ "records": { "story.story": { "runs": 1 } } });
    let desk = Desk::with_data().with_profile(veteran);
    let mut window = game(&desk);
    window.click("Story");
    window.click("Start");
    window.run_steps(40);
    drop(window);

    let recording = desk.files("saves/recordings").remove(0);
    let mut launch = desk.launch();
    launch.replay = Some((voidbreaker_engine::files::StoragePath::on_disk(recording), Some(60)));
    let mut editor = desk.editor_on(launch);
    editor.wait_for("Dispatch: Welcome back");
}

#[test]
fn the_story_view_says_why_a_scene_would_not_play_and_plays_it_under_another_history() {
    let desk = Desk::with_data();
    let mut editor = desk.editor();
    editor.click("Story workspace");
    editor.choose("Mode of the scenes", "Story");
    editor.click("Scene tale_start_again");
    assert!(editor.shows("see what is red below"));
    editor.press(Role::CheckBox, "Playing as Striker");
    editor.press(Role::CheckBox, "1 run finished");
    assert!(editor.shows("It would play at its moment"));
    editor.click("Scene tale_start");
    assert!(editor.shows("another goes first"));

    editor.click("Play scene");
    assert!(editor.shows("Dispatch: This is your first run"));
    editor.click("Skip");
    editor.click("Scene tale_start_again");
    editor.click("New player");
    editor.click("Make it play");
    editor.click("Fly to it");
    editor.wait_for("Dispatch: Welcome back");
}
