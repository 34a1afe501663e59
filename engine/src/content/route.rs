//! Which stages a director's route leads through, and what can happen in each.

use super::{Content, Director, Id, Moment, Stage};

impl Director {
    /// Every stage of its route, possibly with repeats.
    pub fn stages(&self) -> impl Iterator<Item = Id<Stage>> {
        self.stages_until(u32::MAX)
    }

    /// Whether any leg of its route has a stage.
    pub fn has_stage(&self, stage: Id<Stage>) -> bool {
        self.stages().any(|routed| routed == stage)
    }

    /// Every stage that a run can have entered by a wave or a minute, possibly with repeats.
    pub(super) fn stages_until(&self, last_wave: u32) -> impl Iterator<Item = Id<Stage>> {
        let legs = self.route().into_iter().flatten().filter(move |leg| leg.from_wave <= last_wave);
        legs.flat_map(|leg| leg.stages.iter().copied())
    }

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
