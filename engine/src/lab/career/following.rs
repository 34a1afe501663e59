//! How a career's bot follows the story: by the leads that the game shows a player.

use crate::content::{Answer, Condition, Content, Id, Mode, Scene};
use crate::profile::Profile;

/// The scenes that the game tells the player how to reach.
pub(super) fn leads(content: &Content, profile: &Profile) -> Vec<Id<Scene>> {
    profile.backstory(content).leads(content).collect()
}

/// The place of the answer that leaves most of the `leads` open. Among equals, the seed decides.
pub(super) fn best_answer(
    content: &Content,
    leads: &[Id<Scene>],
    answers: &[Answer],
    seed: u64,
) -> Option<usize> {
    let leads_after = |answer: &Answer| {
        let is_given = |condition: &Condition| match condition {
            Condition::Chose { choice } => Some(*choice == answer.choice),
            _ => None,
        };
        let scenes = leads.iter().map(|&id| &content.dialogue[id]);
        let is_open = |scene: &&Scene| {
            scene.conditions.iter().filter_map(is_given).all(|is_given| is_given)
                && !scene.unless.iter().filter_map(is_given).any(|is_given| is_given)
        };
        scenes.filter(is_open).count()
    };
    let first = seed.checked_rem(answers.len() as u64)? as usize;
    (first..answers.len()).chain(0..first).rev().max_by_key(|&place| leads_after(&answers[place]))
}

/// Watches the scenes between runs, and returns how many lines they have.
pub(super) fn call_at_desk(content: &Content, profile: &mut Profile, seed: u64) -> usize {
    let mut lines = 0;
    for id in profile.waiting_scenes(content) {
        let scene = &content.dialogue[id];
        let place = best_answer(content, &[], &scene.answers, seed);
        profile.finish_scene(content, id, place.map(|place| &*scene.answers[place].choice));
        lines += scene.lines.len();
    }
    lines
}

/// Whether the story of a mode is over: its credits have rolled, or it has none and has been won.
pub(super) fn has_finished(content: &Content, profile: &Profile, mode: Id<Mode>) -> bool {
    let scenes = content.modes[mode].dialogue.iter().copied();
    let finales = Vec::from_iter(scenes.filter(|&id| !content.dialogue[id].credits.is_empty()));
    if finales.is_empty() {
        return profile.record(content, mode).wins > 0;
    }
    let story = profile.backstory(content);
    finales.into_iter().any(|id| story.has_heard(content, id))
}
