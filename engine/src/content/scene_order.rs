//! Which scenes come before which.

use std::collections::BTreeSet;

use super::{Content, Id, Mode, Scene};

impl Content {
    /// The scenes that a scene waits for, and those that they wait for in turn. It is among them
    /// itself only if they form a ring.
    #[doc(hidden)]
    pub fn scenes_before(&self, scene: Id<Scene>) -> Vec<Id<Scene>> {
        let (mut found, mut seen) = (Vec::new(), BTreeSet::new());
        let mut pending = Vec::from_iter(self.dialogue[scene].awaited());
        while let Some(id) = pending.pop() {
            if seen.insert(id.index()) {
                found.push(id);
                pending.extend(self.dialogue[id].awaited());
            }
        }
        found
    }

    /// The modes in which a scene can be said.
    #[doc(hidden)]
    pub fn modes_with_scene(&self, scene: Id<Scene>) -> impl Iterator<Item = Id<Mode>> {
        self.modes.iter().filter(move |(_, mode)| mode.dialogue.contains(&scene)).map(|(id, _)| id)
    }
}
