//! What enemies show before they attack.

use super::PlayerView;
use crate::math::Vec2;
use crate::world::{Telegraph, TelegraphKind};

/// The kind of attack that a warning announces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum WarningKind {
    /// A shot will fly along the line.
    Shot,
    /// The enemy will rush along the line.
    Rush,
    /// The whole line will be deadly at once. It is then one of the [beams](PlayerView::beams).
    Beam,
    /// The whole circle will be deadly at once.
    Blast,
    /// Something will come out of the enemy in the circle.
    Burst,
    /// Rings of shots will spread from the circle.
    Shockwave,
    /// A ring of shots will close in from the circle.
    Cage,
    /// Rockets will rise from the enemy in the circle.
    Rockets,
    /// Enemies will appear around the circle.
    Summons,
}

impl WarningKind {
    /// Converts from the engine's own enum. That is a separate type, so that matches on it can stay
    /// exhaustive while this one can grow.
    fn of(kind: TelegraphKind) -> Self {
        match kind {
            TelegraphKind::Shot => Self::Shot,
            TelegraphKind::Rush => Self::Rush,
            TelegraphKind::Beam => Self::Beam,
            TelegraphKind::Blast => Self::Blast,
            TelegraphKind::Burst => Self::Burst,
            TelegraphKind::Shockwave => Self::Shockwave,
            TelegraphKind::Cage => Self::Cage,
            TelegraphKind::Rockets => Self::Rockets,
            TelegraphKind::Summons => Self::Summons,
        }
    }
}

/// A warning on the ground: a line with a width, or a circle if `from` and `to` are the same point.
///
/// A warning itself never hurts. Of the circles, only a blast's will; the others mark where shots
/// or enemies will come from. A line may turn to follow the ship, so watch it from tick to tick.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct WarningView {
    /// The kind of attack that is coming.
    pub kind: WarningKind,
    /// Where the line starts, or where it comes onto the screen.
    pub from: Vec2,
    /// Where the line ends, or where it leaves the screen.
    pub to: Vec2,
    /// The radius of the circle, or half the width of the line.
    pub radius: f32,
    /// The time until the attack comes. See [`PlayerView::time_scale`].
    pub secs_left: f32,
}

impl<'a> PlayerView<'a> {
    /// The warnings on screen.
    pub fn warnings(self) -> impl Iterator<Item = WarningView> + 'a {
        self.world.telegraphs(self.rules).filter_map(move |telegraph| {
            let Telegraph { kind, origin, direction, length, radius, secs_left, .. } = telegraph;
            let [from, to] = self.line_on_screen(origin, direction, length, radius)?;
            Some(WarningView { kind: WarningKind::of(kind), from, to, radius, secs_left })
        })
    }
}
