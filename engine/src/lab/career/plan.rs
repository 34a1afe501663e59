//! What a career's bot sets out to do in its next run.

use super::shopping::owns;
use crate::content::{
    Character, Condition, Content, Feat, FeatMeasure, Id, Mode, RunCondition, Scene, Stage, Tag,
    Unlock, Weapon,
};
use crate::profile::{Profile, Ware};

/// Each run that was meant for a feat makes it seem this much further off, as a share of the whole.
const DISCOURAGEMENT: f64 = 0.2;

/// A mode, and whatever a feat asks of a run of it.
#[derive(Clone)]
pub(super) struct Plan {
    pub mode: Id<Mode>,
    pub feat: Option<Id<Feat>>,
    pub weapon: Option<Id<Weapon>>,
    pub character: Option<Id<Character>>,
    pub stages: Vec<Id<Stage>>,
    pub step: u32,
    pub modifiers: usize,
    pub favoured_tag: Option<Id<Tag>>,
}

impl Plan {
    /// A run with nothing asked of it.
    pub fn plain(mode: Id<Mode>) -> Self {
        let (feat, weapon, character, favoured_tag) = Default::default();
        Self {
            mode,
            feat,
            weapon,
            character,
            stages: Vec::new(),
            step: 0,
            modifiers: 0,
            favoured_tag,
        }
    }

    /// A run of `mode` that counts toward a feat, or that climbs the ladder toward its step. There is
    /// none if the feat needs something that the player lacks.
    pub fn toward(
        content: &Content,
        profile: &Profile,
        id: Id<Feat>,
        mode: Id<Mode>,
    ) -> Option<Self> {
        let (feat, mut plan) = (&content.feats[id], Self { feat: Some(id), ..Self::plain(mode) });
        if let FeatMeasure::Tagged { tag } = feat.measure {
            plan.favoured_tag = Some(tag);
        }
        let has = |ware| owns(profile, content, ware).then_some(());
        for &condition in &feat.only_if {
            match condition {
                RunCondition::Won | RunCondition::LostAtMost { .. } => {}
                RunCondition::Weapon { weapon } => {
                    has(Ware::Weapon(weapon))?;
                    plan.weapon = Some(weapon);
                }
                RunCondition::Character { character } => {
                    has(Ware::Character(character))?;
                    plan.character = Some(character);
                }
                RunCondition::Stage { stage } => {
                    plan.stages.push(plan.can_enter(content, profile, stage).then_some(stage)?);
                }
                RunCondition::Ladder { step } => {
                    plan.step = step.min(profile.highest_open_step(content, mode));
                }
                RunCondition::Modifiers { count } => plan.modifiers = count as usize,
            }
        }
        Some(plan)
    }

    fn can_enter(&self, content: &Content, profile: &Profile, stage: Id<Stage>) -> bool {
        profile.feat_locking(content, Unlock::Stage { stage }).is_none()
            && content.directors[content.modes[self.mode].director].has_stage(stage)
    }

    /// Takes the character and the stages that the story's leads ask for, where the feat is silent.
    pub fn follow(&mut self, content: &Content, profile: &Profile, leads: &[Id<Scene>]) {
        let own = leads.iter().filter(|lead| content.modes[self.mode].dialogue.contains(lead));
        for condition in Vec::from_iter(own.flat_map(|&id| &content.dialogue[id].conditions)) {
            match *condition {
                Condition::Character { is } if owns(profile, content, Ware::Character(is)) => {
                    let can_wield = |weapon| content.may_equip(Some(is), weapon).is_ok();
                    self.character =
                        self.character.or(self.weapon.is_none_or(can_wield).then_some(is));
                }
                // At a fork the first of these that fits is taken, so the feat's own go before.
                Condition::Place { stage } if self.can_enter(content, profile, stage) => {
                    self.stages.push(stage);
                }
                _ => {}
            }
        }
    }

    /// How much a player would want to try for the feat, who has set out for it `attempts` times.
    pub fn appeal(&self, content: &Content, profile: &Profile, attempts: usize) -> f64 {
        let share_done = self.feat.map_or(0.0, |id| profile.feat_share(content, id));
        share_done - DISCOURAGEMENT * attempts as f64
    }
}
