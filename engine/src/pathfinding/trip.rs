//! What a way is asked for.

use crate::math::{Circle, Vec2};

/// A body that is to get somewhere.
#[derive(Clone, Copy)]
pub(crate) struct Trip {
    pub body: Circle,
    pub goal: Vec2,
    /// Where it makes for while something hides the goal. That is the goal, or where it lately was.
    pub sighting: Vec2,
    /// The waypoint that it was last given, if any.
    pub earlier: Option<Vec2>,
}
