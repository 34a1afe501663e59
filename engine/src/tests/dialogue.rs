//! Which scenes play, and how their lines go by.

use std::collections::BTreeSet;

use super::support::*;
use crate::bot::Style;
use crate::dialogue::{Memory, Narrator, Told};
use crate::math::TICK_SECS;
use crate::sim::{Setup, Sim};

fn opening(setup: &Setup, memory: Memory) -> (Sim, Narrator) {
    let (mut sim, mut narrator) = (
        Sim::new(content(&[]), setup).unwrap(),
        Narrator::new(&content(&[]), memory, Told::default()),
    );
    sim.step(aim_right(1.0));
    narrator.observe(&sim);
    (sim, narrator)
}

/// Wins a run while giving one answer, or none, and returns what was told.
fn tale(answer: Option<usize>) -> (Told, Sim) {
    let mut sim = Sim::new(content(&[STURDY]), &Setup::new("story")).unwrap();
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
        opening(&setup, Memory { runs, ..Memory::default() })
            .1
            .told()
            .scenes
            .first()
            .unwrap()
            .clone()
    };
    assert_eq!(first_scene("striker", 0), "story.tale_start");
    assert_eq!(first_scene("striker", 3), "story.tale_start_again");
    assert_eq!(first_scene("gunner", 3), "story.tale_start_gunner");
}

#[test]
fn a_line_appears_over_time_and_floats_on_unless_it_waits_for_its_reader() {
    let (sim, mut narrator) = opening(&Setup::new("story"), Memory::default());
    let content = sim.content();
    let seen = |narrator: &Narrator| {
        narrator.speech(content).map(|it| (it.line.text.len(), it.letters_shown))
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
    let tales = [Some(0), Some(1), None].map(tale);
    for ((told, sim), ending) in
        tales.iter().zip(["story.ending_break", "story.ending_open", "story.ending_kept"])
    {
        assert_eq!(
            told.lore.iter().filter(|it| it.contains("ending")).collect::<Vec<_>>(),
            [ending]
        );
        assert_eq!(sim.checksum(), tales[0].1.checksum());
    }
    let (told, _) = &tales[0];
    assert!(told.scenes.iter().all(|scene| !scene.contains("lesson")));
    assert_eq!(told.scenes.iter().filter(|scene| scene.ends_with("_death")).count(), 8);
    assert!(
        told.scenes.contains("story.aside_transformer")
            && told.scenes.contains("story.boss_remainder_4")
    );
}

#[test]
fn low_health_is_spoken_of_once() {
    let mut sim = quiet_field(&story("pulse", &[]), &["story.rulebooks.story.player.health=9"]);
    place(&mut sim, "tank", crate::math::Vec2::X * 30.0);
    let (mut narrator, mut healths) = (Narrator::default(), Vec::new());
    while !sim.is_over() {
        narrator.hush();
        sim.step(aim_right(1.0));
        narrator.observe(&sim);
        healths.extend(narrator.speech(sim.content()).map(|_| sim.world().player.health.current()));
    }
    assert_eq!(healths, [8.0, 3.0, 0.0], "the start, low health, and the end");
}

#[test]
fn every_speaker_speaks_and_every_entry_of_the_grimoire_can_be_unlocked() {
    let content = content(&[]);
    let scenes = || {
        content.modes.iter().flat_map(|(_, mode)| &mode.dialogue).map(|&id| &content.dialogue[id])
    };
    let speakers: BTreeSet<_> =
        scenes().flat_map(|it| &it.lines).map(|it| &content.speakers.key(it.speaker).id).collect();
    let lore: BTreeSet<_> =
        scenes().flat_map(|it| &it.unlocks).map(|&id| &content.lore.key(id).id).collect();
    assert_eq!(
        (speakers.len(), lore.len()),
        (content.speakers.iter().count(), content.lore.iter().count())
    );
}

#[test]
fn a_scene_that_was_not_heard_out_plays_again_when_the_run_is_resumed() {
    let (sim, mut narrator) = opening(&Setup::new("story"), Memory::default());
    let is_heard_again = |narrator: &Narrator| {
        Narrator::new(sim.content(), Memory::default(), narrator.told().clone())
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
    let mut sim = firing_range(&story("pulse", &[]), &[]);
    let world = sim.stage_by_hand().0;
    world.progress.wave = 40;
    world.enemies.remove(&[0]);
    let boss = place(&mut sim, "remainder", crate::math::Vec2::X * 300.0);
    sim.step(aim_right(1.0));
    wound(&mut sim, boss, 0.0);
    sim.step(aim_right(1.0));
    let mut narrator = Narrator::default();
    narrator.observe(&sim);
    assert_eq!(narrator.told().unfinished, ["story.boss_remainder_death", "story.tale_ending"]);
}
