//! Which scenes come before which, and which modes have them.

use super::reach::reachable;
use super::{Content, Id, Mode, Scene};

impl Content {
    /// The scenes that a scene waits for, and those that they wait for in turn. It is among them
    /// itself only if they form a ring.
    #[doc(hidden)]
    pub fn scenes_before(&self, scene: Id<Scene>) -> Vec<Id<Scene>> {
        reachable(self.dialogue[scene].awaited(), |id| self.dialogue[id].awaited())
    }

    /// A scene, after all that are [before it](Self::scenes_before).
    pub(crate) fn scenes_up_to(&self, scene: Id<Scene>) -> impl Iterator<Item = Id<Scene>> {
        self.scenes_before(scene).into_iter().chain([scene])
    }

    /// The modes in which a scene can be said.
    #[doc(hidden)]
    pub fn modes_with_scene(&self, scene: Id<Scene>) -> impl Iterator<Item = Id<Mode>> {
        self.modes.iter().filter(move |(_, mode)| mode.dialogue.contains(&scene)).map(|(id, _)| id)
    }
}
