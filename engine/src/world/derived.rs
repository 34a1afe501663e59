//! What follows from the rows that the player holds, kept so that a tick need not work it out.

use std::mem::{Discriminant, discriminant};

use crate::content::{Content, Id, Proc, ProcEvent, ProcId, StatOperation, Stats, Tag};

/// What the player's cards, weapons and loadout come to, besides stats.
#[derive(Clone, Debug)]
pub struct Build {
    /// Each tag held, with how many different cards and weapons have it.
    pub tags: Vec<(Id<Tag>, u32)>,
    /// The player's procs, in the order in which they answer an event.
    pub procs: Vec<HeldProc>,
    /// The same, in a list for each kind of event, so that a horde's hits pass the others over.
    pub(super) listeners: Vec<(Discriminant<ProcEvent>, Vec<HeldProc>)>,
    /// Whether there is any proc, buff or variable effect to keep up with.
    pub(super) is_reactive: bool,
    /// The stats without any variable effect. Those effects read these, and so cannot feed each other.
    pub(super) settled_stats: Stats,
    /// How many times each variable effect counted when the stats were last derived.
    pub(super) strengths: Vec<f32>,
    /// What counts only for the sources that have a tag.
    pub(super) tagged: Vec<(Id<Tag>, StatOperation)>,
}

/// A proc that the player has.
#[derive(Clone, Copy, Debug)]
pub struct HeldProc {
    /// The proc's name.
    pub id: ProcId,
    /// Its event.
    pub when: ProcEvent,
    /// The stacks of the card that holds it, or 1.
    pub stacks: u32,
}

impl Build {
    pub(super) fn bare(settled_stats: Stats) -> Self {
        let (tags, procs, listeners, strengths, tagged) = Default::default();
        Self { tags, procs, listeners, is_reactive: false, settled_stats, strengths, tagged }
    }

    pub(super) fn set_procs(&mut self, procs: Vec<HeldProc>) {
        self.listeners.clear();
        for &held in &procs {
            let kind = discriminant(&held.when);
            match self.listeners.iter_mut().find(|(listened, _)| *listened == kind) {
                Some((_, list)) => list.push(held),
                None => self.listeners.push((kind, vec![held])),
            }
        }
        self.procs = procs;
    }

    /// The procs that answer events of this kind, in their order.
    #[inline]
    pub(crate) fn listeners_to(&self, event: ProcEvent) -> &[HeldProc] {
        let found = self.listeners.iter().find(|(kind, _)| *kind == discriminant(&event));
        found.map_or(&[], |(_, list)| list)
    }

    /// How many different cards and weapons with a tag are held.
    pub fn cards_with(&self, tag: Id<Tag>) -> u32 {
        self.tags.iter().find(|&&(held, _)| held == tag).map_or(0, |&(_, cards)| cards)
    }

    /// Each proc that is held, with its row's declaration of it.
    pub(crate) fn procs_in<'a>(
        &self,
        content: &'a Content,
    ) -> impl Iterator<Item = (HeldProc, &'a Proc)> {
        self.procs.iter().filter_map(|&held| Some((held, held.id.find(content)?)))
    }

    /// The operations that count for a source with these tags, and not for all.
    pub(super) fn operations_for(&self, tags: &[Id<Tag>]) -> impl Iterator<Item = StatOperation> {
        self.tagged.iter().filter(|(tag, _)| tags.contains(tag)).map(|&(_, operation)| operation)
    }
}
