//! The screen, and what the HUD says of the run as a whole.

use crate::content::Content;
use crate::math::{Circle, Rect, Tick, Vec2};
use crate::sim::{Objective, Sim};
use crate::world::{Rules, WavePhase, World};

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

    /// The latest wave, lesson or minute to begin, or 0 before the first.
    pub fn wave(self) -> u32 {
        self.world.progress.wave
    }

    /// Whether the fight is on. In the break before a wave the weapons hold their fire.
    pub fn is_fighting(self) -> bool {
        self.world.progress.phase == WavePhase::Fighting
    }

    /// Points earned.
    pub fn score(self) -> u64 {
        self.world.progress.score
    }

    /// What a lesson tells the player to do, until that has been done.
    pub fn instruction(self) -> Option<&'a str> {
        match self.sim.objective().filter(|_| self.is_fighting())? {
            Objective::Learn { lesson, is_goal_met: false, .. } => Some(&lesson.objective),
            _ => None,
        }
    }

    /// Whether any of a circle is on screen.
    #[inline]
    pub(super) fn shows(self, centre: Vec2, radius: f32) -> bool {
        self.screen.overlaps(Circle { centre, radius })
    }
}
