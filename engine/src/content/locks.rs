//! Which rows feats keep locked.

use super::{Content, Feat, Id, Mode, Unlock};

impl Content {
    /// The feats that open a row. With none, it is never locked.
    #[doc(hidden)]
    pub fn feats_opening(&self, row: Unlock) -> impl Iterator<Item = Id<Feat>> {
        self.feats.iter().filter(move |(_, feat)| feat.opens.contains(&row)).map(|(id, _)| id)
    }

    /// The rows that are locked while the feats in `undone` are, and all others are done.
    pub(crate) fn locked_by(&self, undone: &[Id<Feat>]) -> Vec<Unlock> {
        let mut locked = Vec::new();
        for &row in undone.iter().flat_map(|&id| &self.feats[id].opens) {
            if !locked.contains(&row) && self.feats_opening(row).all(|id| undone.contains(&id)) {
                locked.push(row);
            }
        }
        locked
    }
}

impl Mode {
    /// The feats that open one of this mode's cards or stages, and so can change one of its runs.
    pub fn locking_feats(&self, content: &Content) -> Vec<Id<Feat>> {
        let is_in_runs = |row: &Unlock| match *row {
            Unlock::Card { card } => self.upgrades.contains(&card),
            Unlock::Stage { stage } => content.directors[self.director].has_stage(stage),
            Unlock::Character { .. } => false,
        };
        let feats = content.feats.iter().filter(|(_, feat)| feat.opens.iter().any(is_in_runs));
        feats.map(|(id, _)| id).collect()
    }

    /// The `undone_feats` of a setup for a player who has done none.
    pub fn all_locks(&self, content: &Content) -> Vec<String> {
        self.locking_feats(content).iter().map(|&id| content.feats.reference(id)).collect()
    }
}
