//! The story as it is written.

use std::collections::BTreeSet;

use super::shipped;
use crate::content::Moment;
use crate::dialogue::Narrator;
use crate::sim::Setup;
use crate::tests::dialogue::tale;
use crate::tests::support::STURDY;

#[test]
fn every_speaker_speaks_and_every_entry_of_the_grimoire_can_be_unlocked() {
    let content = shipped(&[]);
    let scenes = || {
        content.modes.iter().flat_map(|(_, mode)| &mode.dialogue).map(|&id| &content.dialogue[id])
    };
    let speakers: BTreeSet<_> = scenes()
        .flat_map(|scene| &scene.lines)
        .map(|line| &content.speakers.key(line.speaker).id)
        .collect();
    let lore: BTreeSet<_> =
        scenes().flat_map(|scene| &scene.unlocks).map(|&id| &content.lore.key(id).id).collect();
    assert_eq!(
        (speakers.len(), lore.len()),
        (content.speakers.iter().count(), content.lore.iter().count())
    );
}

#[test]
fn each_answer_and_silence_lead_to_endings_of_their_own_and_every_dying_boss_is_heard() {
    let content = shipped(&[STURDY]);
    let mode = &content.modes[content.find_mode("story").unwrap()];
    let scenes_at = |is_moment: fn(&Moment) -> bool| -> BTreeSet<String> {
        let ids = mode.dialogue.iter().filter(|&&id| is_moment(&content.dialogue[id].when));
        ids.map(|&id| content.dialogue.key(id).reference()).collect()
    };
    let endings = scenes_at(|moment| matches!(moment, Moment::Won));
    let last_words = scenes_at(|moment| matches!(moment, Moment::BossDeath { .. }));

    let (mut reached, mut heard, mut headlines) = (BTreeSet::new(), BTreeSet::new(), Vec::new());
    for (branch, answer) in [Some(0), Some(1), None].into_iter().enumerate() {
        // The runs take the branches of each fork in turn.
        let forks = content.directors[mode.director]
            .route()
            .unwrap()
            .iter()
            .filter(|leg| leg.stages.len() > 1);
        let stages =
            forks.map(|leg| content.stages.key(leg.stages[branch % leg.stages.len()]).reference());
        let setup = Setup { stages: stages.collect(), ..Setup::new("story") };
        let (told, sim) = tale(content.clone(), &setup, answer);
        let [ending] = Vec::from_iter(told.scenes.intersection(&endings))[..] else {
            panic!("{answer:?} has no single ending: {:?}", told.scenes)
        };
        assert!(reached.insert(ending.clone()), "{answer:?} also ends in {ending}");
        heard.extend(told.scenes.iter().cloned());
        let narrator = Narrator::new(&content, Default::default(), told);
        headlines.extend(narrator.headline(&sim).map(str::to_owned));
    }
    assert_eq!(Vec::from_iter(last_words.difference(&heard)), Vec::<&String>::new());
    assert_eq!(headlines, ["VOID BROKEN", "VOID OPENED", "VOID STILLED"]);
}
