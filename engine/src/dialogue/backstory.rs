//! Which scene plays at a moment, given all that has happened.

use std::cmp::Reverse;

use super::{DialogueMemory, RunDialogue, RunFacts};
use crate::content::{Condition, Content, Id, Mode, Moment, Scene, SceneRank};
use crate::world::Outcome;

/// All that decides which scene plays.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Backstory {
    /// What earlier runs left.
    pub memory: DialogueMemory,
    /// What has been said in this one.
    pub told: RunDialogue,
    /// How this one stands.
    pub run: RunFacts,
}

/// Whether a scene would play if its moment came, or else the first reason that it would not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prospect {
    /// It would.
    Plays,
    /// The mode does not list it.
    NotInMode,
    /// Its moment does not come in the stage that the run is in.
    Elsewhere,
    /// It has played in this run.
    Played,
    /// It plays once, and has been heard.
    Spent,
    /// One of its conditions is false, or one of those under `unless` is true.
    Unfit,
    /// Its moment has one scene in a run, and has had this one.
    Forestalled(Id<Scene>),
    /// This scene would play instead.
    Outranked(Id<Scene>),
}

impl Backstory {
    /// Whether a scene has played, in this run or an earlier one.
    pub fn has_heard(&self, content: &Content, scene: Id<Scene>) -> bool {
        let name = content.dialogue.reference(scene);
        self.told.scenes.contains(&name) || self.memory.heard.contains_key(&name)
    }

    /// Whether a scene has played in this run.
    fn has_told(&self, content: &Content, scene: Id<Scene>) -> bool {
        self.told.scenes.contains(&content.dialogue.reference(scene))
    }

    /// Whether a condition is true.
    pub fn holds(&self, content: &Content, condition: &Condition) -> bool {
        let Self { memory, told, run } = self;
        match *condition {
            Condition::Character { is } => run.character == Some(content.characters.reference(is)),
            Condition::Weapon { is } => run.weapons.contains(&content.weapons.reference(is)),
            Condition::EarlierRuns { at_least } => memory.runs >= at_least,
            Condition::Chose { ref choice } => told.choices.contains(choice),
            Condition::ChoseBefore { ref choice } => memory.choices.contains(choice),
            Condition::Heard { scene } => self.has_heard(content, scene),
            Condition::Feat { feat } => memory.feats.contains(&content.feats.reference(feat)),
            Condition::Wins { mode, at_least } => {
                memory.wins.get(&content.modes.reference(mode)) >= Some(&at_least)
            }
            Condition::Place { stage } => run.stage == Some(content.stages.reference(stage)),
            Condition::Reached { wave } => run.wave >= wave,
            Condition::Ladder { step } => run.ladder >= step,
            Condition::Holds { card } => run.cards.contains(&content.upgrades.reference(card)),
            Condition::Tagged { tag, at_least } => {
                run.tags.get(&content.tags.reference(tag)) >= Some(&at_least)
            }
            Condition::LastWon => memory.last_run.outcome == Some(Outcome::Won),
            Condition::LastLost => memory.last_run.outcome == Some(Outcome::Died),
            Condition::KilledBy { enemy } => {
                memory.last_run.killer == Some(content.enemies.reference(enemy))
            }
        }
    }

    /// The scene that would play if a moment came now.
    pub fn scene_for(&self, content: &Content, mode: &Mode, moment: Moment) -> Option<Id<Scene>> {
        if self.spoken_at(content, mode, moment).is_some() {
            return None;
        }
        let fitting =
            scenes_at(content, mode, moment).filter(|&id| self.hindrance(content, id).is_none());
        fitting.min_by_key(|&id| {
            let scene = &content.dialogue[id];
            let last_heard = self.memory.turn_of(content, id);
            let turn = last_heard.filter(|_| scene.rank == SceneRank::Filler);
            (Reverse(scene.rank), turn, Reverse(scene.conditions.len()))
        })
    }

    /// What would become of a scene if its moment came now.
    pub fn prospect(&self, content: &Content, mode: &Mode, id: Id<Scene>) -> Prospect {
        let moment = content.dialogue[id].when;
        let is_elsewhere = || {
            let stage = self.run.stage.as_ref().and_then(|name| content.named(name));
            stage.is_some_and(|stage| {
                !content.directors[mode.director].has_moment_in(content, moment, stage)
            })
        };
        let rival = || self.scene_for(content, mode, moment).filter(|&other| other != id);
        ((!mode.dialogue.contains(&id)).then_some(Prospect::NotInMode))
            .or_else(|| self.hindrance(content, id))
            .or_else(|| is_elsewhere().then_some(Prospect::Elsewhere))
            .or_else(|| self.spoken_at(content, mode, moment).map(Prospect::Forestalled))
            .or_else(|| rival().map(Prospect::Outranked))
            .unwrap_or(Prospect::Plays)
    }

    /// What keeps a scene from playing, whatever other scenes there are.
    fn hindrance(&self, content: &Content, id: Id<Scene>) -> Option<Prospect> {
        let (scene, holds) = (&content.dialogue[id], |condition| self.holds(content, condition));
        if self.has_told(content, id) {
            Some(Prospect::Played)
        } else if scene.rank.plays_once() && self.has_heard(content, id) {
            Some(Prospect::Spent)
        } else {
            let fits = scene.conditions.iter().all(holds) && !scene.unless.iter().any(holds);
            (!fits).then_some(Prospect::Unfit)
        }
    }

    /// The scene that has used up a moment for this run, if one has.
    pub(super) fn spoken_at(
        &self,
        content: &Content,
        mode: &Mode,
        moment: Moment,
    ) -> Option<Id<Scene>> {
        let is_limited = !moment.recurs() && !moment.is_between_runs();
        scenes_at(content, mode, moment).find(|&id| is_limited && self.has_told(content, id))
    }

    /// Counts a scene as told in this run, with its lore.
    pub(super) fn tell(&mut self, content: &Content, id: Id<Scene>) {
        self.told.scenes.insert(content.dialogue.reference(id));
        let unlocked = content.dialogue[id].unlocks.iter();
        self.told.lore.extend(unlocked.map(|&lore| content.lore.reference(lore)));
    }

    /// Tells the scenes that follow a finished run, and returns them in order.
    pub(crate) fn visit_desk(&mut self, content: &Content, mode: &Mode) -> Vec<Id<Scene>> {
        let mut visit = Vec::from_iter(self.scene_for(content, mode, Moment::Debrief));
        visit.iter().for_each(|&id| self.tell(content, id));
        // Plot that is due does not wait for further runs, and nothing lesser follows it.
        let mut least = SceneRank::Filler;
        while let Some(id) = self.scene_for(content, mode, Moment::Desk)
            && content.dialogue[id].rank >= least
        {
            self.tell(content, id);
            visit.push(id);
            least = SceneRank::Plot;
        }
        visit
    }

    /// The unheard scenes that have a `lead`, and that wait for no other lead and for no chapter.
    pub fn leads<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = Id<Scene>> {
        let comes_first = |&id: &Id<Scene>| {
            let scene = &content.dialogue[id];
            !(self.has_heard(content, id) || scene.lead.is_empty() && scene.chapter.is_empty())
        };
        let is_open = move |&(id, scene): &(_, &Scene)| {
            !scene.lead.is_empty()
                && !self.has_heard(content, id)
                && !content.scenes_before(id).iter().any(comes_first)
        };
        content.dialogue.iter().filter(is_open).map(|(id, _)| id)
    }

    /// The name of the chapter that the story is in: the last of the content's to have begun.
    pub fn chapter<'a>(&self, content: &'a Content) -> Option<&'a str> {
        let openings = content.dialogue.iter().filter(|(_, scene)| !scene.chapter.is_empty());
        let begun = openings.filter(|&(id, _)| self.has_heard(content, id));
        begun.last().map(|(_, scene)| scene.chapter.as_str())
    }
}

fn scenes_at(content: &Content, mode: &Mode, moment: Moment) -> impl Iterator<Item = Id<Scene>> {
    mode.dialogue.iter().copied().filter(move |&id| content.dialogue[id].when == moment)
}
