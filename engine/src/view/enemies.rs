//! The enemies on screen, and the pointers to those that are not.

use super::row::row_view;
use super::{PlayerView, RowView};
use crate::combat::EnemyId;
use crate::math::{TICK_SECS, Vec2, direction_between};

/// An enemy on screen.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct EnemyView<'a> {
    /// The enemy's id, which stays the same from one tick to the next.
    pub id: EnemyId,
    /// The row that describes this kind of enemy.
    pub kind: RowView<'a>,
    /// The enemy's centre, in the arena.
    pub position: Vec2,
    /// How it moved in the last tick, in units a second.
    pub velocity: Vec2,
    /// The way that it points, as a unit vector.
    pub facing: Vec2,
    /// The radius of its body.
    pub radius: f32,
    /// The share of its health that is left.
    pub health_share: f32,
    /// The element of the enemy's aura, if it has one.
    pub element: Option<RowView<'a>>,
    /// Whether it is a boss.
    pub is_boss: bool,
    /// Whether the enemy is a boss that nothing can hurt now, which a bubble shows.
    pub is_guarded: bool,
    /// Whether it is an elite.
    pub is_elite: bool,
    /// The affix whose name is over an elite.
    pub affix: Option<RowView<'a>>,
    /// Whether the enemy has a shield, which stops shots from the way that it points.
    pub has_shield: bool,
    /// Whether the enemy is still warping in, when it can neither hurt nor be hurt.
    pub is_arriving: bool,
}

/// An arrow at the edge of the screen, toward an enemy beyond it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct PointerView<'a> {
    /// The enemy's kind, which the arrow's colour tells.
    pub kind: RowView<'a>,
    /// The direction from the ship to the enemy, as a unit vector.
    pub direction: Vec2,
}

/// What the HUD says of a boss.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct BossBarView<'a> {
    /// The boss's row.
    pub kind: RowView<'a>,
    /// The share of its health that is left.
    pub health_share: f32,
    /// The phase that it is in, counted from 1.
    pub phase: u32,
}

impl<'a> PlayerView<'a> {
    /// The enemies on screen, oldest first.
    pub fn enemies(self) -> impl Iterator<Item = EnemyView<'a>> {
        let (enemies, content) = (&self.world.enemies, self.rules.content);
        let on_screen = (0..enemies.len()).filter(move |&index| {
            self.shows(enemies.position[index], enemies.radius[index]) && enemies.is_visible(index)
        });
        on_screen.map(move |index| EnemyView {
            id: enemies.id[index],
            kind: row_view!(content, enemies, enemies.kind[index]),
            position: enemies.position[index],
            velocity: (enemies.position[index] - enemies.previous_position[index]) / TICK_SECS,
            facing: enemies.facing[index],
            radius: enemies.radius[index],
            health_share: enemies.health[index].share(),
            element: enemies.aura[index].held().map(|(id, _)| row_view!(content, elements, id)),
            is_boss: enemies.roles[index].is_boss(),
            is_guarded: self.world.is_guarded(self.rules, index),
            is_elite: enemies.traits[index].is_elite,
            affix: enemies.traits[index].affix().map(|id| row_view!(content, affixes, id)),
            has_shield: enemies.shield(content, index).is_some(),
            is_arriving: enemies.warp_in[index].is_running(),
        })
    }

    /// The arrows toward enemies that are off screen. Among many enemies only bosses have one.
    pub fn pointers(self) -> impl Iterator<Item = PointerView<'a>> {
        let (enemies, ship) = (&self.world.enemies, self.world.player.position);
        let pointed_at = (0..enemies.len()).filter(move |&index| {
            self.has_pointer(index) && !self.shows(enemies.position[index], enemies.radius[index])
        });
        pointed_at.map(move |index| PointerView {
            kind: row_view!(self.rules.content, enemies, enemies.kind[index]),
            direction: direction_between(ship, enemies.position[index]),
        })
    }

    /// Whether an arrow points to the enemy at `index` while it is off screen.
    #[doc(hidden)]
    pub fn has_pointer(self, index: usize) -> bool {
        /// With more enemies than this, their arrows would only line the screen's edge.
        const MOST_POINTERS: usize = 40;
        let enemies = &self.world.enemies;
        let are_few = enemies.len() <= MOST_POINTERS && self.rules.book.crowd.is_none();
        (are_few || enemies.roles[index].is_boss()) && enemies.is_visible(index)
    }

    /// The bar of the oldest boss alive, which the HUD shows wherever the boss is.
    pub fn boss_bar(self) -> Option<BossBarView<'a>> {
        let enemies = &self.world.enemies;
        let index = enemies.boss_index()?;
        Some(BossBarView {
            kind: row_view!(self.rules.content, enemies, enemies.kind[index]),
            health_share: enemies.health[index].share(),
            phase: u32::from(enemies.phase[index]) + 1,
        })
    }
}
