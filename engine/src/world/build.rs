//! What follows from the rows that the player holds, kept so that a tick need not work it out.

use std::mem::{Discriminant, discriminant};
use std::ops::Range;

use crate::content::{Content, Id, Proc, ProcEvent, ProcId, StatOperation, Stats, Tag};

/// What the player's cards, weapons and loadout come to, besides stats.
#[derive(Clone, Debug)]
pub struct Build {
    /// Each tag held, with how many different cards and weapons have it.
    pub tags: Vec<(Id<Tag>, u32)>,
    /// The player's procs, in the order in which they answer an event.
    pub procs: Vec<HeldProc>,
    /// The procs again, grouped by kind of event, so that a horde's hits pass the others over.
    pub(crate) listeners: Vec<HeldProc>,
    /// The indices of each kind's group among the listeners.
    groups: Vec<(Discriminant<ProcEvent>, Range<usize>)>,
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
    /// The fingerprint of its name, which each of its rolls needs.
    pub(crate) fingerprint: u64,
}

impl HeldProc {
    pub(crate) fn new(content: &Content, id: ProcId, proc: &Proc, stacks: u32) -> Self {
        Self { id, when: proc.when, stacks, fingerprint: id.fingerprint(content) }
    }
}

impl Build {
    pub(super) fn bare(settled_stats: Stats) -> Self {
        let (tags, procs, listeners, groups, strengths, tagged) = Default::default();
        Self {
            tags,
            procs,
            listeners,
            groups,
            is_reactive: false,
            settled_stats,
            strengths,
            tagged,
        }
    }

    pub(super) fn set_procs(&mut self, procs: Vec<HeldProc>) {
        let Self { listeners, groups, .. } = self;
        listeners.clear();
        groups.clear();
        for kind in procs.iter().map(|held| discriminant(&held.when)) {
            if groups.iter().all(|&(listed, _)| listed != kind) {
                let first = listeners.len();
                listeners.extend(procs.iter().filter(|held| discriminant(&held.when) == kind));
                groups.push((kind, first..listeners.len()));
            }
        }
        self.procs = procs;
    }

    /// The indices of the listeners that answer events of this kind, in their order.
    #[inline]
    pub(crate) fn listeners_to(&self, event: ProcEvent) -> Range<usize> {
        let found = self.groups.iter().find(|(kind, _)| *kind == discriminant(&event));
        found.map_or(0..0, |(_, indices)| indices.clone())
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
