//! What has been said and done, in this run and in earlier ones. Rows are named as `folder.id`.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use serde::{Deserialize, Serialize};

use crate::combat::{DamageSource, Target};
use crate::content::{Content, Id, Scene};
use crate::sim::Sim;
use crate::world::{Event, Outcome};

/// What earlier runs left behind, for scenes to refer to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DialogueMemory {
    /// How many runs of the mode have been finished.
    pub runs: u32,
    /// How often each mode has been won.
    pub wins: BTreeMap<String, u32>,
    /// The feats that are done.
    pub feats: BTreeSet<String>,
    /// The names of the answers given in earlier runs.
    pub choices: BTreeSet<String>,
    /// The scenes that have been heard, each with a number that is higher the later that last was.
    pub heard: BTreeMap<String, u32>,
    /// How the last run ended.
    pub last_run: RunEnding,
}

impl DialogueMemory {
    /// When a scene was last heard, as its number in [`Self::heard`], if it ever was.
    pub fn turn_of(&self, content: &Content, scene: Id<Scene>) -> Option<u32> {
        self.heard.get(&content.dialogue.reference(scene)).copied()
    }

    /// Counts some scenes as heard together, after all the others.
    pub(crate) fn hear(&mut self, scenes: impl IntoIterator<Item = String>) {
        let turn = self.heard.values().max().map_or(1, |last| last.saturating_add(1));
        self.heard.extend(scenes.into_iter().map(|name| (name, turn)));
    }
}

/// How a run ended.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct RunEnding {
    /// Whether it was won or lost. One that was given up was neither.
    pub outcome: Option<Outcome>,
    /// The enemy that dealt the last blow, if one did.
    pub killer: Option<String>,
}

impl RunEnding {
    /// The ending of a run, given its last state.
    pub(crate) fn of(sim: &Sim) -> Self {
        let outcome = sim.world().progress.outcome;
        let killer = sim.world().events.iter().find_map(|event| match event {
            Event::Hit { hit, .. } if hit.is_fatal && hit.target == Target::Player => {
                let DamageSource::Enemy(id) = hit.source else { return None };
                Some(sim.content().enemies.reference(id))
            }
            _ => None,
        });
        Self { outcome, killer: killer.filter(|_| outcome == Some(Outcome::Died)) }
    }
}

/// What has been said in one run. It is saved with a run that the player leaves unfinished.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct RunDialogue {
    /// The scenes that were set off.
    pub scenes: BTreeSet<String>,
    /// The scenes that have not been heard to the end, in order.
    pub unfinished: VecDeque<String>,
    /// The lore that the scenes unlock.
    pub lore: BTreeSet<String>,
    /// The names of the answers given.
    pub choices: BTreeSet<String>,
}

/// What scenes can ask of a run as it stands.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RunFacts {
    /// Who flies.
    pub character: Option<String>,
    /// The weapons carried.
    pub weapons: BTreeSet<String>,
    /// The cards held.
    pub cards: BTreeSet<String>,
    /// How many different cards and weapons have each tag.
    pub tags: BTreeMap<String, u32>,
    /// The stage that the run is in.
    pub stage: Option<String>,
    /// The latest wave or minute to begin.
    pub wave: u32,
    /// The step of the ladder.
    pub ladder: u32,
}

impl RunFacts {
    /// The facts at `sim`'s tick.
    pub fn of(sim: &Sim) -> Self {
        let (content, world, player) = (sim.content(), sim.world(), &sim.world().player);
        let weapons = player.weapons.iter().map(|slot| content.weapons.key(slot.weapon));
        let tagged = |(id, _)| (content.tags.reference(id), player.build.cards_with(id));
        Self {
            character: player.loadout.character.map(|id| content.characters.reference(id)),
            weapons: weapons.map(|key| key.reference()).collect(),
            cards: player.cards().map(|(id, _)| content.upgrades.reference(id)).collect(),
            tags: content.tags.iter().map(tagged).collect(),
            stage: world.itinerary.stages.last().map(|&id| content.stages.reference(id)),
            wave: world.progress.wave,
            ladder: player.loadout.ladder.len() as u32,
        }
    }
}
