//! What the player has been doing, for conditions to ask about.

use crate::content::Activity;
use crate::math::{Digest, Tick, ticks_from_secs};

/// The player's recent past and surroundings. They are kept only in runs that can ask.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Senses {
    /// Ticks played while they have been kept. Time spent over cards does not count.
    pub clock: Tick,
    pub enemies_near: u32,
    /// When each activity was last noted.
    latest: [Option<Tick>; Activity::COUNT],
}

impl Senses {
    pub fn note(&mut self, activity: Activity) {
        self.latest[activity as usize] = Some(self.clock);
    }

    /// Whether an activity was noted in the last `secs`. The previous tick always counts, since
    /// this one may not have come to it yet.
    pub fn is_within(&self, activity: Activity, secs: f32) -> bool {
        let latest = self.latest[activity as usize];
        latest.is_some_and(|then| self.clock - then <= ticks_from_secs(secs).max(1))
    }

    pub fn digest(&self, digest: &mut Digest) {
        if *self != Self::default() {
            let Self { clock, enemies_near, latest } = *self;
            digest.int(clock).int(enemies_near);
            for then in latest {
                digest.int(then.unwrap_or(Tick::MAX));
            }
        }
    }
}
