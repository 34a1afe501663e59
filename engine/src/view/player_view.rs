//! The screen, and the rules that it is played by.

use super::row::{RowView, row_view};
use crate::content::Content;
use crate::math::{Circle, Rect, Sweep, TICK_SECS, Tick, Vec2};
use crate::sim::Sim;
use crate::world::{Rules, World};

/// What a player sees of a run at one tick.
#[derive(Clone, Copy)]
pub struct PlayerView<'a> {
    /// The run itself, which the built-in bots read directly.
    pub(crate) sim: &'a Sim,
    pub(super) world: &'a World,
    pub(super) rules: Rules<'a>,
    pub(super) screen: Rect,
}

impl<'a> PlayerView<'a> {
    /// The view of a run as it is now.
    pub fn of(sim: &'a Sim) -> Self {
        let (world, rules) = (sim.world(), sim.rules());
        let half_size = Vec2::from(rules.book.view) / 2.0;
        Self { sim, world, rules, screen: Rect { centre: world.player.position, half_size } }
    }

    /// Steps taken so far.
    pub fn tick(self) -> Tick {
        self.world.tick
    }

    /// The size of the arena, which reaches from the origin to this point.
    pub fn arena(self) -> Vec2 {
        self.rules.arena()
    }

    /// The size of what is on screen, centred on the ship. A window of any shape shows at least
    /// that much of the arena.
    pub fn screen_size(self) -> Vec2 {
        self.screen.half_size * 2.0
    }

    /// Every row of the game, which a player can learn. Read them with [`Content::show`].
    pub fn content(self) -> &'a Content {
        self.rules.content
    }

    /// The row of the mode that is being played.
    pub fn mode(self) -> RowView<'a> {
        row_view!(self.rules.content, modes, self.sim.mode())
    }

    /// The mode's rulebook, which has such figures as the length of a dash. Its name is its id.
    pub fn rulebook(self) -> RowView<'a> {
        let key = self.rules.content.rulebooks.key(self.rules.mode.rulebook);
        RowView::new(self.rules.content, key, &key.id)
    }

    /// How fast time passes for enemies and shots: 1, or less during focus. Velocities in the view
    /// already include it, and a warning's or a bomb's `secs_left` must be divided by it.
    pub fn time_scale(self) -> f32 {
        self.world.player.kit.world_secs(self.rules) / TICK_SECS
    }

    /// Whether any of a circle is on screen.
    #[inline]
    pub(super) fn shows(self, centre: Vec2, radius: f32) -> bool {
        self.screen.overlaps(Circle { centre, radius })
    }

    /// The ends of the part of a line that has some of its width on screen, if any does.
    pub(super) fn line_on_screen(
        self,
        start: Vec2,
        direction: Vec2,
        length: f32,
        radius: f32,
    ) -> Option<[Vec2; 2]> {
        let first_on_screen = |centre: Vec2, heading: Vec2| {
            let line = Sweep { start: Circle { centre, radius }, heading, length };
            Some(centre + heading * line.distance_to_rect(self.screen)?)
        };
        Some([
            first_on_screen(start, direction)?,
            first_on_screen(start + direction * length, -direction)?,
        ])
    }
}
