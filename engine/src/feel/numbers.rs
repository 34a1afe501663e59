//! Which hits show their damage.

use super::{Cue, NumberStyle};
use crate::combat::{DamageSource, Target};
use crate::content::DamageNumbers;
use crate::math::{Tick, Vec2};
use crate::world::{Event, World};

/// The sums of small hits start over at each multiple of this many ticks. A number on screen then
/// depends only on the last [`Feel::MEMORY_TICKS`](super::Feel::MEMORY_TICKS), as every effect
/// must.
const PERIOD_TICKS: Tick = 165;
/// Steady damage is shown only once it adds up to this much, whatever the rulebook says.
const LEAST_STEADY_DAMAGE: f32 = 1.0;
/// The most targets whose small hits are summed at one time.
const MAX_SUMS: usize = 1024;

/// The small hits on each target that have not been shown yet, sorted by target.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Numbers(Vec<(u64, f32)>);

impl Numbers {
    pub fn observe(
        &mut self,
        world: &World,
        rules: &DamageNumbers,
        mut cue: impl FnMut(Cue, Vec2),
    ) {
        if world.tick.is_multiple_of(PERIOD_TICKS) {
            self.0.clear();
        }
        let mut room = rules.max_per_tick;
        for event in &world.events {
            let &Event::Hit { hit, position } = event else { continue };
            // What the player takes is always shown.
            match hit.target {
                Target::Player => {}
                Target::Enemy(_) if room > 0 => {}
                Target::Enemy(_) | Target::Ally | Target::Piece(_) => continue,
            }
            let key = hit.target.fingerprint();
            let found = self.0.binary_search_by_key(&key, |&(key, _)| key);
            let amount = hit.amount + found.map_or(0.0, |place| self.0[place].1);
            let least =
                rules.min_damage.max(if hit.is_steady() { LEAST_STEADY_DAMAGE } else { 0.0 });
            match (found, amount < least && !hit.is_fatal) {
                (Ok(place), true) => self.0[place].1 = amount,
                (Ok(place), false) => _ = self.0.remove(place),
                (Err(place), true) if self.0.len() < MAX_SUMS => {
                    self.0.insert(place, (key, amount))
                }
                (Err(_), _) => {}
            }
            if amount < least {
                continue;
            }
            let tone = match hit.source {
                _ if hit.target == Target::Player => NumberStyle::Hurt,
                _ if hit.is_critical && !hit.is_steady() => NumberStyle::Critical,
                DamageSource::Reaction(_) => NumberStyle::Gold,
                _ if amount >= rules.gold_from => NumberStyle::Gold,
                _ => NumberStyle::Plain,
            };
            room = room.saturating_sub(1);
            cue(Cue::Number { amount, tone }, position);
        }
    }
}
