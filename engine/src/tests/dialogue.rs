//! Which scenes play, and how their lines go by.

use std::sync::Arc;

use super::support::*;
use crate::bot::Style;
use crate::content::Content;
use crate::dialogue::{DialogueMemory, Narrator, RunDialogue};
use crate::math::TICK_SECS;
use crate::sim::{Setup, Sim};

/// The content with more scenes, each given as its id and its fields, and each of one line.
pub fn with_scenes(scenes: &[(&str, &str)], changes: &[&str]) -> Arc<Content> {
    let added = scenes.iter().map(|(id, fields)| scene(id, fields)).collect::<Vec<_>>();
    content(&[changes.to_vec(), added.iter().map(String::as_str).collect()].concat())
}

/// The edit that adds a scene of one line.
pub fn scene(id: &str, fields: &str) -> String {
    format!(r#"story.dialogue.{id}=({fields}, lines: [(speaker: "dispatch", text: "A line.")])"#)
}

fn opening(setup: &Setup, memory: DialogueMemory) -> (Sim, Narrator) {
    let for_phantom = r#"when: Start, conditions: [Character(is: "phantom")]"#;
    let content = with_scenes(&[("tale_start_phantom", for_phantom)], &[]);
    let mut narrator = Narrator::new(&content, memory, RunDialogue::default());
    let mut sim = Sim::new(content, setup).unwrap();
    sim.step(aim_right(1.0));
    narrator.observe(&sim);
    (sim, narrator)
}

/// Wins Story while giving one answer, or none, and returns what was told.
pub fn tale(content: Arc<Content>, setup: &Setup, answer: Option<usize>) -> (RunDialogue, Sim) {
    let mut sim = Sim::new(content, setup).unwrap();
    let mut narrator = Narrator::default();
    play_out(&mut sim, Style::Expert, |sim| {
        narrator.observe(sim);
        narrator.pass(TICK_SECS, sim.content(), false);
        answer.into_iter().for_each(|index| narrator.answer(sim.content(), index));
    });
    (narrator.told().clone(), sim)
}

#[test]
fn the_most_particular_scene_plays() {
    let first_scene = |character: &str, runs| {
        let setup = Setup { character: Some(character.into()), ..Setup::new("story") };
        opening(&setup, DialogueMemory { runs, ..DialogueMemory::default() })
            .1
            .told()
            .scenes
            .first()
            .unwrap()
            .clone()
    };
    assert_eq!(first_scene("striker", 0), "story.tale_start");
    assert_eq!(first_scene("striker", 3), "story.tale_start_again");
    assert_eq!(first_scene("phantom", 3), "story.tale_start_phantom");
}

#[test]
fn a_line_appears_over_time_and_floats_on_unless_it_waits_for_its_reader() {
    let (sim, mut narrator) = opening(&Setup::new("story"), DialogueMemory::default());
    let content = sim.content();
    let seen = |narrator: &Narrator| {
        narrator.speech(content).map(|speech| (speech.line.text.len(), speech.letters_shown))
    };
    narrator.pass(0.2, content, true);
    let (length, shown) = seen(&narrator).unwrap();
    assert_eq!(shown, 11);
    narrator.pass(600.0, content, true);
    assert_eq!(seen(&narrator), Some((length, length)));

    narrator.acknowledge(content);
    assert_eq!(seen(&narrator).unwrap().1, 0);
    narrator.pass(10.0, content, false);
    assert_eq!(seen(&narrator), None);
}

#[test]
fn the_choice_changes_the_ending_and_never_the_checksum() {
    let choice = r#"when: WaveClear(wave: 2),
        answers: [(text: "Break it.", choice: "break"), (text: "Open it.", choice: "open")]"#;
    let scenes = [
        ("tale_choice", choice),
        ("tale_kept", r#"when: Won, unlocks: ["ending_kept"]"#),
        (
            "tale_break",
            r#"when: Won, conditions: [Chose(choice: "break")], unlocks: ["ending_break"]"#,
        ),
        (
            "tale_open",
            r#"when: Won, conditions: [Chose(choice: "open")], unlocks: ["ending_open"]"#,
        ),
        ("tale_transformer", "when: Transformer"),
        ("boss_usher_death", r#"when: BossDeath(boss: "usher")"#),
        ("boss_assessor_3", r#"when: BossPhase(boss: "assessor", phase: 3)"#),
        ("boss_assessor_death", r#"when: BossDeath(boss: "assessor")"#),
    ];
    let [kept, broken, opened] = ["kept", "break", "open"]
        .map(|ending| format!(r#"story.lore.ending_{ending}=(title: "", hint: "", text: "")"#));
    let only_transformers = r#"story.modes.story.upgrades=["chain_lightning", "overcharge"]"#;
    let content = with_scenes(&scenes, &[STURDY, only_transformers, &kept, &broken, &opened]);

    let tales =
        [Some(0), Some(1), None].map(|answer| tale(content.clone(), &Setup::new("story"), answer));
    for ((told, sim), ending) in
        tales.iter().zip(["story.ending_break", "story.ending_open", "story.ending_kept"])
    {
        assert_eq!(
            told.lore.iter().filter(|entry| entry.contains("ending")).collect::<Vec<_>>(),
            [ending]
        );
        assert_eq!(sim.checksum(), tales[0].1.checksum());
    }
    let (told, _) = &tales[0];
    assert!(told.scenes.iter().all(|scene| !scene.contains("lesson")));
    assert_eq!(told.scenes.iter().filter(|scene| scene.ends_with("_death")).count(), 2);
    assert!(
        told.scenes.contains("story.tale_transformer")
            && told.scenes.contains("story.boss_assessor_3")
    );
}

#[test]
fn low_health_is_spoken_of_once() {
    let (low, died) = (scene("tale_low", "when: LowHealth"), scene("tale_died", "when: Died"));
    let mut sim =
        quiet_field(&story("pulse", &[]), &["story.rulebooks.story.player.health=9", &low, &died]);
    place(&mut sim, "tank", crate::math::Vec2::X * 30.0);
    let (mut narrator, mut healths) = (Narrator::default(), Vec::new());
    while !sim.is_over() {
        narrator.hush(sim.content());
        sim.step(aim_right(1.0));
        narrator.observe(&sim);
        healths.extend(narrator.speech(sim.content()).map(|_| sim.world().player.health.current()));
    }
    assert_eq!(healths, [8.0, 3.0, 0.0], "the start, low health, and the end");
}

#[test]
fn a_scene_that_was_not_heard_out_plays_again_when_the_run_is_resumed() {
    let (sim, mut narrator) = opening(&Setup::new("story"), DialogueMemory::default());
    let is_heard_again = |narrator: &Narrator| {
        Narrator::new(sim.content(), DialogueMemory::default(), narrator.told().clone())
            .speech(sim.content())
            .is_some()
    };
    narrator.pass(60.0, sim.content(), false);
    assert!(is_heard_again(&narrator));
    narrator.pass(60.0, sim.content(), false);
    assert!(!is_heard_again(&narrator));
}

#[test]
fn a_boss_that_dies_last_has_its_line_before_the_ending() {
    let last_words = scene("boss_assessor_death", r#"when: BossDeath(boss: "assessor")"#);
    let mut sim =
        firing_range(&story("pulse", &[]), &[&scene("tale_ending", "when: Won"), &last_words]);
    let world = sim.stage_by_hand().0;
    world.progress.wave = 10;
    world.enemies.remove(&[0]);
    let boss = place(&mut sim, "assessor", crate::math::Vec2::X * 300.0);
    sim.step(aim_right(1.0));
    wound(&mut sim, boss, 0.0);
    sim.step(aim_right(1.0));
    let mut narrator = Narrator::default();
    narrator.observe(&sim);
    assert_eq!(narrator.told().unfinished, ["story.boss_assessor_death", "story.tale_ending"]);
}
