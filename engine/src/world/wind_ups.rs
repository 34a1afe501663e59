//! How near an enemy is to each of its attacks, for its figure to show.

use super::{AttackStage, Gait, PatternStage, Performance, RoutineSlot, Rules, World};
use crate::content::{Id, Movement, Pattern};

/// A pattern that gives no warning of its own is announced for this long.
const LEAD_SECS: f32 = 0.5;

/// An attack that is coming or under way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WindUp {
    /// The attack's pattern. An enemy's own lunge or shot has none.
    pub pattern: Option<Id<Pattern>>,
    /// This rises to 1 as the attack comes near, and stays there until it is over.
    pub share: f32,
    /// Whether the pattern comes so often that it is always near.
    pub is_ceaseless: bool,
}

impl World {
    /// The attacks that the enemy at `index` is about to make, or is making.
    #[doc(hidden)]
    pub fn wind_ups(&self, rules: Rules, index: usize) -> impl Iterator<Item = WindUp> {
        let row = &rules.content.enemies[self.enemies.kind[index]];
        let (gait, trigger) = (self.enemies.gait[index], self.enemies.trigger[index]);
        let lunge = match (&row.movement, gait.state) {
            (Movement::Lunge(lunge), Gait::Warning) => {
                Some(share_passed(gait.timer.secs_left(), lunge.warning_secs))
            }
            (_, Gait::Lunging) => Some(1.0),
            _ => None,
        };
        let shot = row.attack.as_ref().filter(|_| trigger.state == AttackStage::Warning);
        let shot = shot.map(|attack| share_passed(trigger.timer.secs_left(), attack.warning_secs));
        let own = lunge.into_iter().chain(shot);
        own.map(|share| WindUp { pattern: None, share, is_ceaseless: false }).chain(
            self.performances_of(index)
                .filter_map(move |performance| self.wind_up_of(rules, index, performance)),
        )
    }

    /// The share of its entrance that the boss at `index` has yet to play. It is 0 for any other enemy.
    #[doc(hidden)]
    pub fn entrance_left(&self, rules: Rules, index: usize) -> f32 {
        let entrance =
            self.performances_of(index).find(|playing| playing.slot == RoutineSlot::Entrance);
        let left = entrance.and_then(|Performance { playhead, .. }| {
            let pattern = self.routine(rules, index, RoutineSlot::Entrance)?.choice(0);
            let step = playhead.cursor.step_in(rules.content, pattern)?.step;
            // A figure unfolds during the first step, and is whole for any that follow.
            let is_first = std::ptr::eq(step, &rules.content.patterns[pattern].steps[0]);
            Some(match playhead.stage {
                _ if !is_first || playhead.times_done > 0 => 0.0,
                PatternStage::Acting => 1.0 - share_passed(playhead.secs_left, step.duration_secs),
                PatternStage::Waiting | PatternStage::Warning | PatternStage::Pausing => 1.0,
            })
        });
        left.unwrap_or(0.0)
    }

    fn performances_of(&self, index: usize) -> impl Iterator<Item = &Performance> {
        let owner = self.enemies.id[index];
        let first = self.performances.partition_point(|performance| performance.owner < owner);
        self.performances[first..].iter().take_while(move |performance| performance.owner == owner)
    }

    fn wind_up_of(&self, rules: Rules, index: usize, performance: &Performance) -> Option<WindUp> {
        let Performance { slot, choice, playhead, .. } = *performance;
        let routine = self.routine(rules, index, slot).filter(|_| slot != RoutineSlot::Entrance)?;
        let pattern = routine.choice(choice);
        let warning_secs = playhead.cursor.step_in(rules.content, pattern)?.step.warning_secs;
        let is_ceaseless = routine.every_secs < LEAD_SECS;
        let is_finished = routine.max_times > 0 && playhead.times_done >= routine.max_times;
        let share = match playhead.stage {
            // Which of several patterns comes next is not known until it begins.
            PatternStage::Waiting if warning_secs > 0.0 || !routine.alternatives.is_empty() => 0.0,
            PatternStage::Waiting if is_finished => 0.0,
            PatternStage::Waiting if is_ceaseless && playhead.times_done > 0 => 1.0,
            PatternStage::Waiting => share_passed(playhead.secs_left, LEAD_SECS),
            PatternStage::Warning => share_passed(playhead.secs_left, warning_secs),
            PatternStage::Acting | PatternStage::Pausing => 1.0,
        };
        (share > 0.0).then_some(WindUp { pattern: Some(pattern), share, is_ceaseless })
    }
}

fn share_passed(secs_left: f32, total_secs: f32) -> f32 {
    (1.0 - secs_left / total_secs.max(f32::EPSILON)).clamp(0.0, 1.0)
}
