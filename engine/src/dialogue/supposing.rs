//! Making a backstory up, for a writer who wants to see a scene without playing ten hours for it.

use std::collections::BTreeSet;

use super::{Backstory, Prospect, RunEnding};
use crate::content::{Condition, Content, Id, Mode, Scene};
use crate::world::Outcome;

impl Backstory {
    /// Changes as little as it takes to make a condition true, or false.
    pub fn suppose(&mut self, content: &Content, condition: &Condition, is_true: bool) {
        if self.holds(content, condition) == is_true {
            return;
        }
        let Self { memory, told, run } = self;
        let count = |least: u32| if is_true { least } else { least.saturating_sub(1) };
        let only = |name: String| is_true.then_some(name);
        let put = |names: &mut BTreeSet<String>, name: String| {
            _ = if is_true { names.insert(name) } else { names.remove(&name) };
        };
        let ending = |outcome| RunEnding { outcome: is_true.then_some(outcome), killer: None };
        match *condition {
            Condition::Character { is } => run.character = only(content.characters.reference(is)),
            Condition::Weapon { is } => put(&mut run.weapons, content.weapons.reference(is)),
            Condition::EarlierRuns { at_least } => memory.runs = count(at_least),
            Condition::Chose { ref choice } => put(&mut told.choices, choice.clone()),
            Condition::ChoseBefore { ref choice } => put(&mut memory.choices, choice.clone()),
            Condition::Heard { scene } => {
                let name = content.dialogue.reference(scene);
                told.scenes.remove(&name);
                if is_true { memory.hear([name]) } else { _ = memory.heard.remove(&name) }
            }
            Condition::Feat { feat } => put(&mut memory.feats, content.feats.reference(feat)),
            Condition::Wins { mode, at_least } => {
                memory.wins.insert(content.modes.reference(mode), count(at_least));
            }
            Condition::Place { stage } => run.stage = only(content.stages.reference(stage)),
            Condition::Reached { wave } => run.wave = count(wave),
            Condition::Ladder { step } => run.ladder = count(step),
            Condition::Holds { card } => put(&mut run.cards, content.upgrades.reference(card)),
            Condition::Tagged { tag, at_least } => {
                run.tags.insert(content.tags.reference(tag), count(at_least));
            }
            Condition::LastWon => memory.last_run = ending(Outcome::Won),
            Condition::LastLost => memory.last_run = ending(Outcome::Died),
            Condition::KilledBy { enemy } => {
                let killer = only(content.enemies.reference(enemy));
                memory.last_run = RunEnding { outcome: Some(Outcome::Died), killer };
            }
        }
    }

    /// A backstory in which a scene plays, or else the nearest that was found. The scenes that it waits
    /// for have been heard, and their feats and wins are done. So have any that would go before it.
    pub fn leading_to(content: &Content, mode: &Mode, id: Id<Scene>) -> Self {
        let mut backstory = Self::default();
        let hear = |backstory: &mut Self, heard| {
            for scene in content.scenes_up_to(heard) {
                backstory.suppose(content, &Condition::Heard { scene }, true);
                let lasting = content.dialogue[scene].conditions.iter().filter(|condition| {
                    matches!(condition, Condition::Feat { .. } | Condition::Wins { .. })
                });
                lasting.for_each(|condition| backstory.suppose(content, condition, true));
            }
        };
        content.dialogue[id].awaited().for_each(|earlier| hear(&mut backstory, earlier));
        for condition in &content.dialogue[id].conditions {
            backstory.suppose(content, condition, true);
        }
        while let Prospect::Outranked(rival) = backstory.prospect(content, mode, id)
            && !backstory.has_heard(content, rival)
        {
            hear(&mut backstory, rival);
        }
        backstory
    }
}
