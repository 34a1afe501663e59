//! The dialogue that a replay keeps.

use super::dialogue::with_scenes;
use super::support::*;
use crate::bot::{Bot, Style};
use crate::dialogue::{DialogueMemory, Narrator, RunDialogue, Telling};
use crate::math::TICK_SECS;
use crate::replay::{ReadError, Replay, Timeline};
use crate::sim::{Setup, Sim};

fn on_screen(narrator: &Narrator, sim: &Sim) -> Option<(String, usize)> {
    narrator.speech(sim.content()).map(|speech| (speech.line.text.clone(), speech.letters_shown))
}

/// A veteran's run with a question in it, and what was on screen at each tick.
fn veterans_run() -> (Timeline, Vec<Option<(String, usize)>>) {
    let scenes = [
        ("tale_ask", r#"when: WaveClear(wave: 1), answers: [(text: "Yes.", choice: "yes")]"#),
        ("tale_agreed", r#"when: WaveClear(wave: 2), conditions: [Chose(choice: "yes")]"#),
    ];
    let content = with_scenes(&scenes, &[STURDY]);
    let memory = DialogueMemory { runs: 3, ..DialogueMemory::default() };
    let mut narrator = Narrator::new(&content, memory, RunDialogue::default());
    let (mut run, mut bot) =
        (Timeline::new(content, Setup::new("story")).unwrap(), Bot::new(Style::Expert));
    let mut seen = vec![None];
    while run.sim().summary().wave < 4 {
        narrator.pass(TICK_SECS, run.sim().content(), false);
        run.record(&[], bot.input(run.sim())).unwrap();
        narrator.observe(run.sim());
        narrator.answer(run.sim().content(), 0);
        run.transcribe(narrator.take_tellings());
        seen.push(on_screen(&narrator, run.sim()));
    }
    (run, seen)
}

#[test]
fn a_stored_replay_recites_its_players_lines_and_a_seek_comes_to_the_same_ones() {
    let (run, seen) = veterans_run();
    let replay = Replay::from_bytes(&run.to_replay().to_bytes()).unwrap();
    let (mut sim, mut narrator, mut recited) =
        (replay.start().clone(), Narrator::default(), Vec::new());
    while sim.tick() < replay.ticks() {
        narrator.pass(TICK_SECS, sim.content(), false);
        replay.step(&mut sim);
        narrator.recite(&sim, replay.transcript());
        recited.push(on_screen(&narrator, &sim));
        if sim.tick() % 37 == 0 {
            let mut after_seek = Narrator::default();
            after_seek.catch_up(&sim, replay.transcript());
            assert_eq!(on_screen(&after_seek, &sim), on_screen(&narrator, &sim));
            assert_eq!(after_seek.told(), narrator.told());
        }
    }
    assert_eq!(recited[..200], seen[1..=200]);
    assert_eq!(recited[60].as_ref().unwrap().0, "Welcome back.");
    assert!(
        narrator.told().scenes.contains("story.tale_agreed")
            && narrator.told().choices.contains("yes")
    );
}

#[test]
fn a_file_that_was_cut_short_and_a_branch_keep_the_lines_up_to_their_end() {
    let (mut run, _) = veterans_run();
    let (whole, bytes) = (run.to_replay(), run.to_replay().to_bytes());
    let cut = Replay::from_bytes(&bytes[..bytes.len() - 600]).unwrap();
    run.seek(300);
    run.branch();
    for part in [&cut, run.replay()] {
        assert!(!part.transcript().is_empty() && whole.transcript().starts_with(part.transcript()));
        assert!(part.transcript().iter().all(|(tick, _)| *tick <= part.ticks()));
    }
    assert_eq!(run.replay().transcript().len(), 1);
}

#[test]
fn an_unknown_scene_is_passed_over_and_lines_after_the_end_are_refused() {
    let mut run = Timeline::new(content(&[]), Setup::new("story")).unwrap();
    run.record(&[], aim_right(1.0)).unwrap();
    run.transcribe(vec![Telling::Scene("story.gone".into())]);
    let mut narrator = Narrator::default();
    narrator.catch_up(run.sim(), run.replay().transcript());
    assert!(narrator.told().scenes.is_empty());

    // The chunks are the header, the ticks, the lines and the end.
    let mut payloads = Vec::from_iter(run.to_replay().payloads());
    payloads.swap(1, 2);
    let bytes = crate::replay::frame(run.sim().rules().version, payloads.into_iter());
    assert!(
        matches!(Replay::from_bytes(&bytes), Err(ReadError::Damaged(cause)) if cause.contains("dialogue"))
    );
}
