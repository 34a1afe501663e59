//! What an attack on an area borrows from the tick.

use crate::attacks::Cascade;
use crate::collision::Bodies;

/// What the player's attacks need to find and hit the enemies in an area.
pub(crate) struct AreaSearch<'a> {
    pub bodies: &'a Bodies,
    pub cascade: &'a mut Cascade,
    /// A buffer for the indices that a search finds.
    pub indices: &'a mut Vec<usize>,
}
