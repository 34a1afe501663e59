//! Feats, the ladder, refunds, the codex, the history and share codes, in the game's own window.

use egui::accesskit::Role;
use serde_json::json;

use crate::standalone::{DOOMED, game, lose, sim};
use crate::support::{Desk, Driving};

/// The tests' content, with a ladder, an alternative in the Forge, and a feat that locks a card and a
/// character.
fn unfolding_game() -> Desk {
    let desk = Desk::with_edits(DOOMED);
    let edits = [
        r#"story.modes.story.ladder=["swarm","tempest"]"#,
        r#"story.forge.reserves.instead_of=Some("vitality")"#,
        r#"story.upgrades.ricochet.requires=["swift","swift"]"#,
        r#"story.feats.far=(name:"Far",modes:["story"],measure:Cleared,at_least:5,
            opens:[Card(card:"swift"),Character(character:"phantom")])"#,
    ];
    desk.edited(&edits)
}

#[test]
fn a_feat_shows_its_progress_and_what_it_locks_says_how_to_open_it() {
    let record = json!({ "runs": 2, "best_wave": 4 });
    let desk = unfolding_game()
        .with_profile(json!({ "cores": 500, "records": { "story.story": record } }));
    let mut window = game(&desk);
    window.click("Feats");
    assert!(window.shows("Far: Clear 5 waves in Story. Opens Swift and Phantom. 3 / 5"));

    for button in ["Back", "Codex", "Untagged", "Swift"] {
        window.click(button);
    }
    assert!(
        window.shows("Leads to Ricochet") && window.shows("To open it: Clear 5 waves in Story")
    );
    window.click("Ricochet");
    assert!(window.shows("Needs Swift ×2") && !window.shows("To open it"));

    for button in ["Back", "Story", "Phantom", "Step 1", "Start"] {
        window.click(button);
    }
    let loadout = &sim(&window).world().player.loadout;
    assert_eq!((loadout.withheld.len(), loadout.ladder.len()), (1, 0));
    assert_eq!(window.state().profile().cores(), 500, "a locked character is not for sale");
}

#[test]
fn a_winner_picks_the_next_step_and_changes_their_mind_in_the_forge() {
    let record =
        json!({ "runs": 1, "wins": 1, "best_wave": 10, "steps_won": { "story.weapons.pulse": 0 } });
    let desk =
        unfolding_game().with_profile(json!({ "cores": 50, "records": { "story.story": record } }));
    let mut window = game(&desk);
    for button in
        ["Void Forge", "Vitality", "Reserves", "Refund Vitality", "Reserves", "Back", "Story"]
    {
        window.click(button);
    }
    assert!(window.shows("Pulse Blaster has won on step 0"));
    for button in ["Step 1", "Step 2", "Start"] {
        window.click(button);
    }
    let (content, loadout) = (sim(&window).content(), &sim(&window).world().player.loadout);
    assert_eq!((loadout.ladder.len(), loadout.withheld.len()), (1, 0));
    assert_eq!(loadout.forge, [content.find("story", "reserves").unwrap()]);
    assert_eq!(window.state().profile().cores(), 30);
}

#[test]
fn a_feat_is_the_next_goal_only_while_it_is_nearer_than_the_next_boss() {
    for (waves, goal) in [(4, "Next goal: Far"), (9, "Next goal: Beat")] {
        let record = json!({ "runs": 1, "best_wave": 3 });
        let desk = unfolding_game().with_profile(json!({ "records": { "story.story": record } }));
        desk.json(&format!("data set story.feats.far.at_least={waves}"));
        let mut window = game(&desk);
        ["Story", "Start"].into_iter().for_each(|button| window.click(button));
        lose(&mut window);
        assert!(window.shows(goal), "{waves}");
    }
}

#[test]
fn a_finished_run_is_in_the_history_and_its_code_starts_it_again_anywhere() {
    let desk = unfolding_game();
    let mut window = game(&desk);
    window.click("Story");
    window.click("Start");
    let (seed, first_checksum) =
        (sim(&window).rules().seed, desk.json("run --new-profile --ticks 0")["checksum"].take());
    lose(&mut window);
    window.click("Copy code");
    window.wait_for("Copied VB1-");

    drop(window);
    let mut window = game(&desk);
    let entry = window.state().profile().history()[0].clone();
    let (code, file) = (entry.code.unwrap(), entry.file.unwrap());
    assert_eq!(desk.json(&format!("replay info saves/history/{file}"))["outcome"], "died");
    let from_code = desk.json(&format!("run --code {code} --seed 1 --ticks 0"));
    assert_eq!(from_code["checksum"], first_checksum);
    window.click("History");
    assert!(window.shows("Story, Pulse Blaster, Striker. Fell in wave 1"));
    window.click("Watch");
    window.wait_for("The last 10 s");
    for button in ["Back", "Back", "Play a code"] {
        window.click(button);
    }

    window.type_into(Role::TextInput, "Code", "VB1-WRONG");
    assert!(window.shows("has a mistake in it") && window.state().sim().is_none());
    window.type_into(Role::TextInput, "Code", &code.to_lowercase());
    assert_eq!(
        (sim(&window).rules().seed, sim(&window).world().player.loadout.withheld.len()),
        (seed, 1)
    );
}
