//! What scenes remember and wait for, from run to run.

use std::sync::Arc;

use serde_json::json;

use super::dialogue::{scene, with_scenes};
use super::support::*;
use crate::content::{Condition, Content, Id, Moment, Scene};
use crate::dialogue::{Backstory, Narrator, Prospect, RunDialogue};
use crate::math::{TICK_SECS, Vec2};
use crate::profile::Profile;
use crate::sim::{Setup, Sim};

fn scene_id(content: &Content, id: &str) -> Id<Scene> {
    content.find("story", id).unwrap()
}

fn ids(content: &Content, scenes: impl IntoIterator<Item = Id<Scene>>) -> Vec<String> {
    scenes.into_iter().map(|id| content.dialogue.key(id).id.clone()).collect()
}

/// Loses a run to a tank, pays it into the profile, and returns what was told in it.
fn lose_to_tank(profile: &mut Profile, scenes: &[(&str, &str)]) -> (Arc<Content>, RunDialogue) {
    let added = Vec::from_iter(scenes.iter().map(|(id, fields)| scene(id, fields)));
    let mut sim =
        quiet_field(&story("pulse", &[]), &Vec::from_iter(added.iter().map(String::as_str)));
    place(&mut sim, "tank", Vec2::X * 30.0);
    let content = Arc::clone(sim.content());
    let mut narrator =
        Narrator::new(&content, profile.memory(&content, sim.mode()), RunDialogue::default());
    while !sim.is_over() {
        sim.step(aim_right(1.0));
        narrator.observe(&sim);
    }
    profile.pay_out(&content, &sim, narrator.told());
    (content, narrator.told().clone())
}

#[test]
fn plot_goes_first_then_reactions_each_once_and_then_filler_takes_turns() {
    let scenes = [
        ("tale_died_a", "when: Died, rank: Filler"),
        ("tale_died_b", "when: Died, rank: Filler"),
        ("tale_died_tank", r#"when: Died, rank: Reaction, conditions: [KilledBy(enemy: "tank")]"#),
        (
            "tale_died_dasher",
            r#"when: Died, rank: Reaction, conditions: [KilledBy(enemy: "dasher")]"#,
        ),
        (
            "tale_died_second",
            r#"when: Died, rank: Plot, conditions: [Heard(scene: "tale_died_first")]"#,
        ),
        ("tale_died_first", "when: Died, rank: Plot"),
    ];
    let mut profile = Profile::default();
    let last_words = [(); 7].map(|()| {
        let mut told = lose_to_tank(&mut profile, &scenes).1.unfinished;
        told.pop_back().unwrap().replace("story.tale_died_", "")
    });
    assert_eq!(last_words, ["first", "second", "tank", "a", "b", "a", "b"]);
}

#[test]
fn a_scene_that_a_death_cut_off_is_not_spent() {
    // No time passes for the lines here, so the opening is still on when the second scene is set off.
    let scenes = [("tale_low", "when: LowHealth, rank: Reaction")];
    let mut profile = Profile::default();
    let (content, told) = lose_to_tank(&mut profile, &scenes);
    assert!(told.scenes.contains("story.tale_start"));
    assert!(!profile.backstory(&content).has_heard(&content, scene_id(&content, "tale_low")));
}

#[test]
fn the_desk_has_a_debrief_then_all_plot_that_is_due_or_else_one_other_scene() {
    let scenes = [
        (
            "tale_debrief",
            r#"when: Debrief, rank: Reaction, conditions: [LastLost, KilledBy(enemy: "tank")]"#,
        ),
        ("tale_chat", "when: Desk, rank: Reaction"),
        ("tale_more_chat", "when: Desk, rank: Reaction"),
        ("tale_second", r#"when: Desk, rank: Plot, conditions: [Heard(scene: "tale_first")]"#),
        ("tale_first", "when: Desk, rank: Plot"),
    ];
    let mut profile = Profile::default();
    for due in [&["tale_debrief", "tale_first", "tale_second"][..], &["tale_chat"]] {
        let (content, _) = lose_to_tank(&mut profile, &scenes);
        // They are kept through a restart until they have been shown.
        profile = serde_json::from_value(json!(profile)).unwrap();
        let waiting = profile.waiting_scenes(&content);
        assert_eq!(ids(&content, waiting.clone()), due);
        waiting.into_iter().for_each(|id| profile.finish_scene(&content, id, Some("yes")));
        assert!(profile.backstory(&content).memory.choices.contains("yes"));
    }
}

#[test]
fn a_profile_of_the_first_release_has_heard_what_its_lore_proves_and_all_before_that() {
    let scenes = [
        ("tale_early", "when: Died, rank: Plot"),
        (
            "tale_proven",
            r#"when: Died, rank: Plot, conditions: [Heard(scene: "tale_early")], unlocks: ["ward"]"#,
        ),
        (
            "tale_next",
            r#"when: Died, rank: Plot, conditions: [Heard(scene: "tale_proven"), ChoseBefore(choice: "open")]"#,
        ),
    ];
    let mut profile: Profile =
        serde_json::from_value(json!({ "lore": ["story.ward"], "choices": ["open"] })).unwrap();
    let (content, told) = lose_to_tank(&mut profile, &scenes);
    assert_eq!(told.unfinished, ["story.tale_next"]);
    let ward = content.find("story", "ward").unwrap();
    assert!(profile.knows(&content, ward) && !profile.has_yet_to_read(&content, ward));
    assert!(profile.backstory(&content).has_heard(&content, scene_id(&content, "tale_early")));
}

#[test]
fn a_lead_shows_once_no_other_lead_or_chapter_comes_before_it() {
    let content = with_scenes(
        &[
            ("tale_a", r#"when: Won, rank: Plot, chapter: "One""#),
            ("tale_b", r#"when: Won, rank: Plot, conditions: [Heard(scene: "tale_a")]"#),
            ("tale_c", r#"when: Won, rank: Plot, conditions: [Heard(scene: "tale_b")], lead: "C""#),
            ("tale_d", r#"when: Won, rank: Plot, conditions: [Heard(scene: "tale_c")], lead: "D""#),
        ],
        &[],
    );
    let mut story = Backstory::default();
    assert_eq!((story.leads(&content).count(), story.chapter(&content)), (0, None));
    for (heard, lead) in [("tale_a", "tale_c"), ("tale_c", "tale_d")] {
        story.suppose(&content, &Condition::Heard { scene: scene_id(&content, heard) }, true);
        assert_eq!(ids(&content, story.leads(&content)), [lead]);
        assert_eq!(story.chapter(&content), Some("One"));
    }
}

#[test]
fn a_prospect_gives_the_reason_that_a_scene_would_not_play() {
    let scenes =
        [("tale_low", "when: LowHealth"), ("tale_low_once", "when: LowHealth, rank: Reaction")];
    let content = with_scenes(&scenes, &[]);
    let mode = &content.modes[content.find_mode("story").unwrap()];
    let [usual, once] = ["tale_low", "tale_low_once"].map(|id| scene_id(&content, id));
    let mut story = Backstory::default();
    let prospects = |story: &Backstory| [usual, once].map(|id| story.prospect(&content, mode, id));
    assert_eq!(prospects(&story), [Prospect::Outranked(once), Prospect::Plays]);
    for (id, prospect) in [("lesson_1", Prospect::NotInMode), ("tale_start_again", Prospect::Unfit)]
    {
        assert_eq!(story.prospect(&content, mode, scene_id(&content, id)), prospect);
    }
    story.told.scenes.insert("story.tale_low_once".into());
    assert_eq!(prospects(&story), [Prospect::Forestalled(once), Prospect::Played]);
    assert_eq!(
        prospects(&Backstory::leading_to(&content, mode, usual)),
        [Prospect::Plays, Prospect::Spent]
    );
}

#[test]
fn a_scene_cannot_play_in_a_place_that_the_run_has_left_by_its_moment() {
    let changes = [
        r#"story.stages.near=(name: "Near")"#,
        r#"story.stages.far=(name: "Far")"#,
        r#"story.directors.campaign.route=[(from_wave: 1, stages: ["near"]), (from_wave: 3, stages: ["far"])]"#,
        r#"story.dialogue.boss_usher.conditions=[Place(stage: "near")]"#,
    ];
    let content = content(&changes);
    let (mode, id) =
        (&content.modes[content.find_mode("story").unwrap()], scene_id(&content, "boss_usher"));
    assert_eq!(
        Backstory::leading_to(&content, mode, id).prospect(&content, mode, id),
        Prospect::Elsewhere
    );
    assert!(
        content.warnings().iter().any(|warning| warning.cause.contains("no run is in this stage"))
    );
}

#[test]
fn a_lull_comes_after_a_wave_only_if_it_has_been_quiet() {
    let lulls_with = |lull_secs: &str| {
        let lulls = ["tale_a", "tale_b", "tale_c"].map(|id| (id, "when: Lull, rank: Filler"));
        let changes = [
            STURDY,
            "story.directors.campaign.count=3",
            "story.directors.campaign.bosses=[]",
            lull_secs,
        ];
        let content = with_scenes(&lulls, &changes);
        let (told, _) = super::dialogue::tale(Arc::clone(&content), &Setup::new("story"), None);
        let heard = told.scenes.iter().map(|name| &content.dialogue[scene_id(&content, name)]);
        heard.filter(|scene| scene.when == Moment::Lull).count()
    };
    assert_eq!(lulls_with("story.modes.story.lull_secs=0"), 2, "the last wave ends the run");
    assert_eq!(lulls_with("story.modes.story.lull_secs=600"), 0);
}

#[test]
fn a_page_lies_in_its_map_until_the_ship_flies_over_it() {
    let start = Sim::new(content(&[]), &Setup::new("story")).unwrap().world().player.position;
    let spot = start + Vec2::X * 120.0;
    let page = format!(r#"when: Page(map: "ward", x: {}, y: {}), rank: Reaction"#, spot.x, spot.y);
    let elsewhere = page.replace("ward", "kiln");
    let content = with_scenes(&[("tale_page", &page), ("tale_far_page", &elsewhere)], &[]);
    let (mut sim, mut narrator) =
        (Sim::new(content, &Setup::new("story")).unwrap(), Narrator::default());
    let mut seen = Vec::new();
    for _ in 0..60 {
        sim.step(crate::world::Input::new(Vec2::X, Vec2::X));
        narrator.observe(&sim);
        seen.push((
            Vec::from_iter(narrator.pages(&sim)),
            narrator.told().scenes.contains("story.tale_page"),
        ));
    }
    seen.dedup();
    assert_eq!(seen, [(vec![spot], false), (vec![], true)]);
}

#[test]
fn a_staged_scene_holds_a_players_run_but_never_a_fight_and_skipping_stops_at_its_question() {
    let changes = [
        "story.stagings.dark=(camera: (x: 0, y: 0))",
        r#"story.dialogue.tale_start.staging=Some("dark")"#,
        r#"story.dialogue.tale_start.answers=[(text: "Yes.", choice: "yes")]"#,
    ];
    let mut sim = Sim::new(content(&changes), &Setup::new("story")).unwrap();
    let content = Arc::clone(sim.content());
    let mut players = Narrator::new(&content, Default::default(), RunDialogue::default());
    let mut nobodys = Narrator::default();
    sim.step(aim_right(1.0));
    players.observe(&sim);
    nobodys.observe(&sim);
    assert!(players.holds(&sim) && players.is_staging(&sim) && !nobodys.holds(&sim));

    let mut fight = sim.clone();
    place(&mut fight, "tank", Vec2::X * 300.0);
    assert!(!players.holds(&fight));

    players.skip(&content);
    players.pass(600.0 * TICK_SECS, &content, true);
    players.answer(&content, 0);
    assert!(players.told().choices.contains("yes") && !players.holds(&sim));
}
