//! Which scenes come before which, and where their moments can come.

use super::reach::reachable;
use super::{Content, Director, Id, Mode, Moment, Scene, Stage};

impl Content {
    /// The scenes that a scene waits for, and those that they wait for in turn. It is among them
    /// itself only if they form a ring.
    #[doc(hidden)]
    pub fn scenes_before(&self, scene: Id<Scene>) -> Vec<Id<Scene>> {
        reachable(self.dialogue[scene].awaited(), |id| self.dialogue[id].awaited())
    }

    /// A scene, after all that are [before it](Self::scenes_before).
    pub(crate) fn scenes_up_to(&self, scene: Id<Scene>) -> impl Iterator<Item = Id<Scene>> {
        self.scenes_before(scene).into_iter().chain([scene])
    }

    /// The modes in which a scene can be said.
    #[doc(hidden)]
    pub fn modes_with_scene(&self, scene: Id<Scene>) -> impl Iterator<Item = Id<Mode>> {
        self.modes.iter().filter(move |(_, mode)| mode.dialogue.contains(&scene)).map(|(id, _)| id)
    }
}

impl Director {
    /// Whether a moment can come while a run is in a stage. It is false only if that is certain.
    pub(crate) fn has_moment_in(
        &self,
        content: &Content,
        moment: Moment,
        stage: Id<Stage>,
    ) -> bool {
        let row = &content.stages[stage];
        match (moment, self) {
            (Moment::WaveStart { wave } | Moment::WaveClear { wave }, _) => {
                self.leg_at(wave).is_none_or(|leg| leg.stages.contains(&stage))
            }
            (Moment::BossPhase { boss, .. } | Moment::BossDeath { boss }, Self::Waves(waves)) => {
                let entries = || waves.bosses.iter().filter(|entry| entry.enemy == boss);
                entries().next().is_none()
                    || entries().any(|entry| {
                        entry.comes_in(Some(stage)) && self.plays_stage_in(stage, entry.wave, 1)
                    })
            }
            (Moment::Encounter { encounter }, _) => {
                row.encounters.iter().any(|entry| entry.encounter == encounter)
            }
            (Moment::Page { map, .. }, _) => row.map.is_none_or(|own| own == map),
            _ => true,
        }
    }
}
