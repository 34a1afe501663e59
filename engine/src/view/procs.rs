//! What procs leave behind: zones in the arena, and buffs on the ship.

use super::row::row_view;
use super::{PlayerView, RowView};
use crate::combat::Side;
use crate::math::Vec2;

/// A circle that acts on whatever of the other side is in it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct ZoneView<'a> {
    /// The row that says what it does.
    pub row: RowView<'a>,
    /// Its centre, in the arena.
    pub position: Vec2,
    /// Its radius.
    pub radius: f32,
}

/// A buff that is on the ship.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct BuffView<'a> {
    /// The row that says what each stack does.
    pub row: RowView<'a>,
    /// How many stacks it has.
    pub stacks: u32,
    /// The share of its time that is left, which stays 1 for a buff that lasts.
    pub share_left: f32,
}

impl<'a> PlayerView<'a> {
    /// One side's zones on screen, oldest first.
    pub fn zones(self, side: Side) -> impl Iterator<Item = ZoneView<'a>> {
        let content = self.rules.content;
        let all = self.world.zones.of(side).map(move |placed| ZoneView {
            row: row_view!(content, zones, placed.zone),
            position: placed.position,
            radius: content.zones[placed.zone].radius,
        });
        all.filter(move |zone| self.shows(zone.position, zone.radius))
    }

    /// The buffs that are on, oldest first.
    pub fn buffs(self) -> impl Iterator<Item = BuffView<'a>> {
        let content = self.rules.content;
        self.world.player.buffs.iter().map(move |active| BuffView {
            row: row_view!(content, buffs, active.buff),
            stacks: active.stacks,
            share_left: active.share_left(content),
        })
    }
}
