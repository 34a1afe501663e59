//! The shots in flight, and the places where bombs will land.

use super::PlayerView;
use crate::combat::Side;
use crate::math::Vec2;

/// A shot that hurts what it touches.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct ShotView<'a> {
    /// The name of the weapon, the kind of enemy or whatever else fired it.
    pub fired_by: &'a str,
    /// The shot's centre, in the arena.
    pub position: Vec2,
    /// The shot's velocity, in units a second. Focus slows it.
    pub velocity: Vec2,
    /// The shot's radius.
    pub radius: f32,
}

/// The mark on the ground where a bomb or a rocket will go off. It touches nothing on its way.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct BombView<'a> {
    /// The name of the weapon, the kind of enemy or whatever else fired it.
    pub fired_by: &'a str,
    /// The centre of its blast.
    pub position: Vec2,
    /// The radius of its blast.
    pub radius: f32,
    /// The time until it goes off. See [`PlayerView::time_scale`].
    pub secs_left: f32,
}

impl<'a> PlayerView<'a> {
    /// One side's shots on screen, oldest first.
    pub fn shots(self, side: Side) -> impl Iterator<Item = ShotView<'a>> {
        let pool = self.world.projectiles(side);
        let pace = self.time_scale();
        let on_screen = (0..pool.len()).filter(move |&index| {
            !pool.kind[index].is_lobbed() && self.shows(pool.position[index], pool.radius[index])
        });
        on_screen.map(move |index| ShotView {
            fired_by: pool.source[index].name(self.rules.content),
            position: pool.position[index],
            velocity: pool.heading[index] * pool.speed[index] * pace,
            radius: pool.radius[index],
        })
    }

    /// The marks of one side's bombs that are on screen, oldest first.
    pub fn bombs(self, side: Side) -> impl Iterator<Item = BombView<'a>> {
        let pool = self.world.projectiles(side);
        let lobbed = (0..pool.len()).filter(move |&index| pool.kind[index].is_lobbed());
        let marks = lobbed.map(move |index| BombView {
            fired_by: pool.source[index].name(self.rules.content),
            position: pool.destination(index).clamp(Vec2::ZERO, self.rules.arena()),
            radius: pool.blast_radius(index),
            secs_left: (pool.life_secs[index] - pool.age_secs[index]).max(0.0),
        });
        marks.filter(move |mark| self.shows(mark.position, mark.radius))
    }
}
