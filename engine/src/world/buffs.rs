//! The buffs that are on the player.

use crate::content::{Buff, Content, Id};
use crate::math::{Digest, TICK_SECS, Tick, ticks_from_secs};

/// A buff that is on.
#[derive(Clone, Copy, Debug)]
pub struct ActiveBuff {
    /// The row that describes it.
    pub buff: Id<Buff>,
    /// How many stacks it has.
    pub stacks: u32,
    /// The time since its latest stack. It counts up, so that an edit of the duration applies at once.
    age_ticks: Tick,
}

impl ActiveBuff {
    /// The share of its time that is left, which is all of it for a buff that lasts.
    pub fn share_left(self, content: &Content) -> f32 {
        let duration_secs = content.buffs[self.buff].duration_secs;
        duration_secs.map_or(1.0, |secs| (1.0 - self.age_ticks as f32 * TICK_SECS / secs).max(0.0))
    }
}

/// The buffs that are on, oldest first.
#[derive(Clone, Debug, Default)]
pub struct Buffs(Vec<ActiveBuff>);

impl Buffs {
    /// Each buff that is on.
    pub fn iter(&self) -> impl Iterator<Item = ActiveBuff> {
        self.0.iter().copied()
    }

    /// How many stacks a buff has, which is none if it is off.
    pub fn stacks_of(&self, buff: Id<Buff>) -> u32 {
        self.iter().find(|active| active.buff == buff).map_or(0, |active| active.stacks)
    }

    /// Adds stacks up to the buff's cap, starts its time again, and tells whether it gained any.
    pub(crate) fn add(&mut self, content: &Content, buff: Id<Buff>, stacks: u32) -> bool {
        let before = self.stacks_of(buff);
        let stacks = (before + stacks).min(content.buffs[buff].max_stacks);
        let renewed = ActiveBuff { buff, stacks, age_ticks: 0 };
        match self.0.iter_mut().find(|active| active.buff == buff) {
            Some(active) => *active = renewed,
            None => self.0.push(renewed),
        }
        stacks != before
    }

    pub(crate) fn end(&mut self, buff: Id<Buff>) {
        self.0.retain(|active| active.buff != buff);
    }

    /// Lets one tick pass, and tells whether any buff ran out.
    pub(crate) fn tick(&mut self, content: &Content) -> bool {
        let count = self.0.len();
        self.0.retain_mut(|active| {
            active.age_ticks += 1;
            let duration_secs = content.buffs[active.buff].duration_secs;
            duration_secs.is_none_or(|secs| active.age_ticks <= ticks_from_secs(secs))
        });
        self.0.len() < count
    }

    pub(super) fn digest(&self, content: &Content, digest: &mut Digest) {
        for ActiveBuff { buff, stacks, age_ticks } in self.iter() {
            digest.int(content.buffs.fingerprint(buff)).int(stacks).int(age_ticks);
        }
    }
}
