//! What a player has heard, found and chosen.

use std::collections::BTreeMap;

use super::Profile;
use crate::content::{Content, Id, Lore, Mode, Scene};
use crate::dialogue::{Backstory, DialogueMemory, RunDialogue, RunEnding, RunFacts};
use crate::sim::Sim;

impl Profile {
    /// Whether an entry of the Grimoire has been unlocked.
    pub fn knows(&self, content: &Content, entry: Id<Lore>) -> bool {
        self.lore.contains(&content.lore.reference(entry))
    }

    /// Whether an entry has been unlocked and not yet opened.
    pub fn has_yet_to_read(&self, content: &Content, entry: Id<Lore>) -> bool {
        self.unread_lore.contains(&content.lore.reference(entry))
    }

    /// Takes note that an entry has been opened.
    pub fn read(&mut self, content: &Content, entry: Id<Lore>) {
        self.unread_lore.remove(&content.lore.reference(entry));
    }

    /// What dialogue in a mode can recall.
    pub fn memory(&self, content: &Content, mode: Id<Mode>) -> DialogueMemory {
        DialogueMemory { runs: self.record(content, mode).runs, ..self.backstory(content).memory }
    }

    /// The story so far, with what has been told in a run that was left.
    pub fn backstory(&self, content: &Content) -> Backstory {
        let done = content.feats.iter().filter(|&(id, _)| self.has_done(content, id));
        let memory = DialogueMemory {
            runs: 0,
            wins: self.records.iter().map(|(mode, record)| (mode.clone(), record.wins)).collect(),
            feats: done.map(|(id, _)| content.feats.reference(id)).collect(),
            choices: self.choices.clone(),
            heard: self.heard.clone().unwrap_or_else(|| self.heard_by_lore(content)),
            last_run: self.last_run.clone(),
        };
        let told = self.left_run.as_ref().map(|left| left.told.clone()).unwrap_or_default();
        Backstory { memory, told, run: RunFacts::default() }
    }

    /// The scenes that a player of release 0.1.0 must have heard to know their lore, and all that
    /// those wait for. The story takes them up from there.
    fn heard_by_lore(&self, content: &Content) -> BTreeMap<String, u32> {
        let is_proven = |scene: &Scene| {
            !scene.unlocks.is_empty() && scene.unlocks.iter().all(|&id| self.knows(content, id))
        };
        let proven = content.dialogue.iter().filter(|(_, scene)| is_proven(scene));
        let heard = proven.flat_map(|(id, _)| content.scenes_up_to(id));
        heard.map(|id| (content.dialogue.reference(id), 0)).collect()
    }

    /// The lore of the scenes that count as heard for a player of release 0.1.0. Those scenes will
    /// not play, so the player is given it.
    fn lore_passed_over(&self, content: &Content) -> Vec<String> {
        let heard = self.heard_by_lore(content).into_keys();
        let scenes = heard.filter_map(|name| content.named::<Scene>(&name));
        let unlocked = scenes.flat_map(|id| &content.dialogue[id].unlocks);
        unlocked.map(|&id| content.lore.reference(id)).collect()
    }

    /// The scenes between runs that are due and have not been watched, in order.
    pub fn waiting_scenes(&self, content: &Content) -> Vec<Id<Scene>> {
        self.waiting_scenes.iter().filter_map(|name| content.named(name)).collect()
    }

    /// Takes note that a scene between runs was watched or skipped, with the answer that it got.
    pub fn finish_scene(&mut self, content: &Content, scene: Id<Scene>, choice: Option<&str>) {
        let name = content.dialogue.reference(scene);
        self.waiting_scenes.retain(|waiting| *waiting != name);
        self.choices.extend(choice.map(str::to_owned));
    }

    /// Remembers what was said in a run that is in the records already, and chooses the scenes that
    /// follow it. Returns how many entries of the Grimoire are new.
    pub(super) fn remember(&mut self, content: &Content, sim: &Sim, told: &RunDialogue) -> usize {
        self.last_run = RunEnding::of(sim);
        let mode = content.find_mode(&sim.content().modes.reference(sim.mode())).ok();
        let mut story = Backstory {
            memory: mode
                .map_or_else(|| self.backstory(content).memory, |mode| self.memory(content, mode)),
            told: told.clone(),
            run: RunFacts::of(sim),
        };
        if self.heard.is_none() {
            story.told.lore.extend(self.lore_passed_over(content));
        }
        if !sim.is_over() {
            // A run that was given up has cut these scenes off.
            story.told.scenes.retain(|name| !told.unfinished.contains(name));
        }
        if let Some(mode) = mode {
            let visit = story.visit_desk(content, &content.modes[mode]);
            self.waiting_scenes.extend(visit.iter().map(|&id| content.dialogue.reference(id)));
        }

        let Backstory { mut memory, told, .. } = story;
        memory.hear(told.scenes);
        self.heard = Some(memory.heard);
        self.choices.extend(told.choices);
        let new_lore = Vec::from_iter(told.lore.difference(&self.lore).cloned());
        self.unread_lore.extend(new_lore.iter().cloned());
        self.lore.extend(new_lore.iter().cloned());
        new_lore.len()
    }
}
