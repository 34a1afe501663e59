//! What weapons put into the arena besides shots: beams, crystals, turrets and decoys.

use super::PlayerView;
use crate::combat::Side;
use crate::math::{Circle, Vec2};
use crate::world::Event;

/// A beam that is firing now, and hurts whatever of the other side is on its line.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct BeamView {
    /// Where the line starts, or where it comes onto the screen.
    pub from: Vec2,
    /// Where the line ends, or where it leaves the screen.
    pub to: Vec2,
    /// Half the width of the line.
    pub radius: f32,
}

/// A crystal that circles the ship or an enemy, and hurts whatever of the other side it touches.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct CrystalView {
    /// The crystal's centre, in the arena.
    pub position: Vec2,
    /// The crystal's radius.
    pub radius: f32,
}

impl<'a> PlayerView<'a> {
    /// One side's beams on screen that fired in the last tick. One that lasts is here in each tick.
    pub fn beams(self, side: Side) -> impl Iterator<Item = BeamView> + 'a {
        self.world.events.iter().filter_map(move |event| {
            let Event::Beamed { source, from, to, half_width: radius } = *event else {
                return None;
            };
            let (direction, length) = (to - from).normalize_and_length();
            let on_screen = self.line_on_screen(from, direction, length, radius);
            on_screen.filter(|_| source.side() == side).map(|[from, to]| BeamView {
                from,
                to,
                radius,
            })
        })
    }

    /// One side's crystals on screen.
    pub fn crystals(self, side: Side) -> impl Iterator<Item = CrystalView> + 'a {
        let (player, enemies, content) =
            (&self.world.player, &self.world.enemies, self.rules.content);
        let slots = player.weapons.iter().filter(move |_| side == Side::Player);
        let owners = (0..enemies.len())
            .filter(move |&index| side == Side::Enemy && enemies.roles[index].attacks());
        (slots.flat_map(move |slot| slot.crystals(content, player.position)))
            .chain(owners.flat_map(move |index| enemies.crystals(content, index)))
            .filter(move |crystal| self.shows(crystal.centre, crystal.radius))
            .map(|Circle { centre, radius }| CrystalView { position: centre, radius })
    }

    /// Where the ship's turrets stand. A player remembers those that are off screen.
    pub fn turrets(self) -> impl Iterator<Item = Vec2> + 'a {
        self.world
            .player
            .weapons
            .iter()
            .flat_map(|slot| &slot.turrets)
            .map(|turret| turret.position)
    }

    /// Where the ship's decoy stands, while there is one.
    pub fn decoy(self) -> Option<Vec2> {
        self.world.player.kit.lure.map(|lure| lure.area.centre)
    }
}
