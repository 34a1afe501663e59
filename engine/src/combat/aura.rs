//! Elements on their way to an enemy, and on it.

use crate::content::{Content, Element, Id};
use crate::math::{Countdown, Digest};

/// An element that a hit applies to its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Infusion {
    /// The element to apply.
    pub element: Id<Element>,
    /// How many stacks of the element to apply.
    pub stacks: u8,
    /// How many reactions led to this hit.
    pub chain: u8,
}

impl Infusion {
    /// The infusion of a direct attack, which no reaction led to.
    pub(crate) fn new(element: Id<Element>, stacks: u32) -> Self {
        Self { element, stacks: stacks as u8, chain: 0 }
    }
}

/// The element that lies on an enemy, if one does.
#[derive(Clone, Copy, Debug, Default)]
pub struct Aura {
    held: Option<(Id<Element>, u8)>,
    timer: Countdown,
    /// The time since the last bite, counted once for each stack that was there.
    owed_stack_secs: f32,
}

impl Aura {
    /// The element and its stacks.
    #[inline]
    pub fn held(self) -> Option<(Id<Element>, u8)> {
        self.held
    }

    /// Multiplies one of the held element's figures by the stacks. With no element, it is zero.
    #[inline]
    pub(crate) fn total(self, content: &Content, figure: impl Fn(&Element) -> f32) -> f32 {
        self.held.map_or(0.0, |(id, stacks)| figure(&content.elements[id]) * f32::from(stacks))
    }

    /// Adds an infusion's stacks. An infusion of another element consumes the aura instead, and
    /// then the consumed element and its stacks are returned.
    pub(crate) fn absorb(
        &mut self,
        content: &Content,
        infusion: Infusion,
    ) -> Option<(Id<Element>, u8)> {
        let row = &content.elements[infusion.element];
        let stacks = match self.held {
            _ if row.max_stacks == 0 => return None,
            Some((element, _)) if element != infusion.element => return std::mem::take(self).held,
            Some((_, stacks)) => stacks.saturating_add(infusion.stacks),
            None => infusion.stacks,
        };
        self.held = Some((infusion.element, stacks.min(row.max_stacks as u8)));
        self.timer = Countdown::new(row.aura_secs);
        None
    }

    /// Whether an infusion would consume this aura.
    pub(crate) fn is_consumed_by(self, content: &Content, infusion: Infusion) -> bool {
        content.elements[infusion.element].max_stacks > 0
            && self.held.is_some_and(|(element, _)| element != infusion.element)
    }

    /// Counts `secs` toward the next bite, or as much of that as the aura has left, and tells
    /// whether it ends within them.
    pub(crate) fn smoulder(&mut self, secs: f32) -> bool {
        let stacks = self.held.map_or(0, |(_, stacks)| stacks);
        self.owed_stack_secs += f32::from(stacks) * secs.min(self.timer.secs_left());
        { self.timer }.pass(secs)
    }

    /// Takes the time that the next bite is for, as seconds at the present stacks.
    pub(crate) fn take_owed_secs(&mut self) -> f32 {
        let owed = std::mem::take(&mut self.owed_stack_secs);
        self.held.map_or(0.0, |(_, stacks)| owed / f32::from(stacks))
    }

    pub(crate) fn fade(&mut self, secs: f32) {
        if self.timer.pass(secs) {
            self.held = None;
        }
    }

    pub(crate) fn digest(self, content: &Content, digest: &mut Digest) {
        let Self { held, timer, owed_stack_secs } = self;
        if let Some((element, stacks)) = held {
            digest.int(content.elements.fingerprint(element)).int(stacks);
            digest.float(timer.secs_left()).unless_zero("owed", [owed_stack_secs]);
        }
    }
}
