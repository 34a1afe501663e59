//! The HUD's figures about the run as a whole.

use super::PlayerView;
use crate::sim::Objective;
use crate::world::WavePhase;

/// Overtime is announced this long before it hurts.
const OVERTIME_NOTICE_SECS: f32 = 20.0;

/// What the HUD says of the run as a whole.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct HudView<'a> {
    /// The latest wave, lesson or minute to begin, or 0 before the first.
    pub wave: u32,
    /// Whether the fight is on. In the break before a wave the weapons hold their fire.
    pub is_fighting: bool,
    /// What a lesson tells the player to do, until that has been done.
    pub instruction: Option<&'a str>,
    /// The time until the void closes in and hurts the ship, once that has been announced.
    pub overtime_secs: Option<f32>,
    /// Points earned.
    pub score: u64,
    /// What a run of kills multiplies points by, from 1.
    pub combo: f32,
    /// What the surge after a detonation multiplies points by, from 1.
    pub surge: f32,
    /// Gold earned.
    pub gold: u64,
    /// How full the experience bar is, from 0 to 1, in a mode that has one.
    pub experience_share: Option<f32>,
    /// How many more offers of cards can be drawn again.
    pub rerolls: u32,
    /// How many more cards on offer can be sent away.
    pub banishes: u32,
}

impl<'a> PlayerView<'a> {
    /// What the HUD says of the run as a whole.
    pub fn hud(self) -> HudView<'a> {
        let (progress, kit) = (&self.world.progress, &self.world.player.kit);
        let is_fighting = progress.phase == WavePhase::Fighting;
        let experience = self.rules.book.experience.as_ref();
        HudView {
            wave: progress.wave,
            is_fighting,
            instruction: match self.sim.objective().filter(|_| is_fighting) {
                Some(Objective::Learn { lesson, is_goal_met: false, .. }) => {
                    Some(&lesson.objective)
                }
                _ => None,
            },
            overtime_secs: progress.overtime_secs().filter(|&secs| secs < OVERTIME_NOTICE_SECS),
            score: progress.score,
            combo: kit.combo(self.rules),
            surge: kit.surge(),
            gold: progress.gold,
            rerolls: progress.rerolls_left(&self.world.player.stats),
            banishes: progress.banishes_left(&self.world.player.stats),
            experience_share: experience
                .map(|levels| progress.xp as f32 / progress.xp_needed(levels) as f32),
        }
    }
}
