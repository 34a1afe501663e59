//! The story as it is written.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde_json::json;

use super::shipped;
use crate::bot::Style;
use crate::content::{Condition, Content, Moment, SceneRank};
use crate::dialogue::{Backstory, Narrator, Prospect};
use crate::math::TICK_SECS;
use crate::profile::Profile;
use crate::sim::{Setup, Sim};
use crate::tests::support::{STURDY, play_out};

#[test]
fn every_scene_plays_under_some_history() {
    let content = shipped(&[]);
    for (id, _) in content.dialogue.iter() {
        let plays_in = |mode| {
            let mode = &content.modes[mode];
            Backstory::leading_to(&content, mode, id).prospect(&content, mode, id)
                == Prospect::Plays
        };
        assert!(content.modes_with_scene(id).any(plays_in), "{}", content.dialogue.key(id));
    }
}

#[test]
fn every_speaker_speaks_and_no_entry_of_the_grimoire_can_be_missed_for_good() {
    let content = shipped(&[]);
    let lines =
        content.dialogue.iter().flat_map(|(_, scene)| scene.lines.iter().chain(&scene.credits));
    let speakers = BTreeSet::from_iter(lines.map(|line| &content.speakers.key(line.speaker).id));
    assert_eq!(speakers.len(), content.speakers.iter().count());

    let can_close = |id| {
        let mut exceptions = content.dialogue[id].unless.iter();
        exceptions
            .any(|exception| matches!(exception, Condition::Heard { .. } | Condition::Feat { .. }))
    };
    for (entry, _) in content.lore.iter() {
        let mut scenes =
            content.dialogue.iter().filter(|(_, scene)| scene.unlocks.contains(&entry));
        let is_safe =
            scenes.any(|(id, _)| !content.scenes_before(id).into_iter().chain([id]).any(can_close));
        assert!(is_safe, "{}", content.lore.key(entry));
    }
}

#[test]
fn a_pilot_speaks_in_a_run_only_if_they_are_flying_it() {
    let content = shipped(&[]);
    for (id, scene) in content.dialogue.iter().filter(|(_, scene)| !scene.when.is_between_runs()) {
        let speakers = scene.lines.iter().map(|line| &content.speakers.key(line.speaker).id);
        for is in speakers.filter_map(|speaker| content.find("story", speaker).ok()) {
            // The whole crew comes down for the ending.
            let is_there = scene.conditions.contains(&Condition::Character { is })
                || !scene.credits.is_empty();
            assert!(is_there, "{}", content.dialogue.key(id));
        }
    }
}

/// Wins Story with one answer to every question, or with silence. Returns the results' headline.
fn win(
    content: &Arc<Content>,
    profile: &mut Profile,
    setup: &Setup,
    answer: Option<usize>,
) -> String {
    let mut sim = Sim::new(Arc::clone(content), setup).unwrap();
    let mut narrator =
        Narrator::new(content, profile.memory(content, sim.mode()), Default::default());
    play_out(&mut sim, Style::Expert, |sim| {
        narrator.observe(sim);
        narrator.pass(TICK_SECS, content, false);
        answer.into_iter().for_each(|index| narrator.answer(content, index));
        while narrator.has_scene_to_stage(sim) {
            narrator.acknowledge(content);
        }
    });
    profile.pay_out(content, &sim, narrator.told());
    narrator.headline(&sim).unwrap().into()
}

#[test]
fn eight_wins_that_follow_the_leads_tell_all_of_the_plot() {
    let content = shipped(&[STURDY]);
    let feats = ["story.last_tram", "story.heads_of_department", "survival.relieved"];
    let mut profile: Profile = serde_json::from_value(json!({ "feats_done": feats })).unwrap();
    let runs = [
        ("striker", ["ward", "kiln", "well"], Some(0), "VOID BROKEN", "Chapter 4"),
        ("striker", ["terminus", "kiln", "well"], Some(1), "VOID OPENED", "Chapter 4"),
        ("striker", ["ward", "kiln", "well"], None, "VOID STILLED", "Chapter 5"),
        ("striker", ["ward", "intake", "stacks"], Some(2), "VOID STILLED", "Chapter 6"),
        ("gunner", ["terminus", "kiln", "well"], Some(0), "VOID BROKEN", "Chapter 6"),
        ("phantom", ["ward", "intake", "well"], Some(1), "VOID OPENED", "Chapter 6"),
        ("juggernaut", ["ward", "kiln", "stacks"], Some(0), "VOID BROKEN", "Chapter 7"),
        ("striker", ["ward", "kiln", "well"], None, "RELIEVED", "Afterward"),
    ];
    for (character, stages, answer, headline, chapter) in runs {
        assert!(profile.backstory(&content).leads(&content).next().is_some());
        let stages = stages.map(String::from).into();
        let setup = Setup { character: Some(character.into()), stages, ..Setup::new("story") };
        assert_eq!(win(&content, &mut profile, &setup, answer), headline);
        assert!(
            profile.backstory(&content).chapter(&content).unwrap().starts_with(chapter),
            "{chapter}"
        );
    }
    let story = profile.backstory(&content);
    let mode = &content.modes[content.find_mode("story").unwrap()];
    let unheard = mode.dialogue.iter().filter(|&&id| {
        let scene = &content.dialogue[id];
        let is_needed = scene.rank == SceneRank::Plot
            || matches!(scene.when, Moment::BossDeath { .. }) && !scene.unlocks.is_empty();
        is_needed && !story.has_heard(&content, id)
    });
    // Nobody has climbed the ladder, which the drill card would explain.
    assert_eq!(Vec::from_iter(unheard.map(|&id| &content.dialogue.key(id).id)), ["drill_ladder"]);
}

#[test]
fn players_of_the_first_release_join_the_story_where_their_lore_leaves_off() {
    let content = shipped(&[]);
    for (lore, chapter, lead) in [
        ("last_form", "Chapter 1", "wave 15"),
        ("shards", "Chapter 2", "wave 30"),
        ("ending_break", "Chapter 3", "left the Well be"),
    ] {
        let profile: Profile =
            serde_json::from_value(json!({ "lore": [format!("story.{lore}")] })).unwrap();
        let story = profile.backstory(&content);
        assert!(story.chapter(&content).unwrap().starts_with(chapter), "{lore}");
        assert!(
            content.dialogue[story.leads(&content).next().unwrap()].lead.contains(lead),
            "{lore}"
        );
    }
}
