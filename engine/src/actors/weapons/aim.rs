//! Where a weapon points: where the player aims, or ahead of the nearest enemy.

use crate::collision::Bodies;
use crate::combat::Side;
use crate::content::FireMode;
use crate::math::{Circle, TICK_SECS, Vec2, turn_toward};
use crate::world::{Rules, Victim, World};

/// How often the meeting of a shot and its target is worked out, each time from the last guess.
const LEAD_REFINEMENTS: u32 = 4;
/// A chaser stops at the player, so a lead is never more than this share of the target's distance.
const LONGEST_LEAD_SHARE: f32 = 0.9;
/// How fast a ship that aims itself turns. At once would make it shudder in a crowd, where the
/// nearest enemy changes from tick to tick.
const SHIP_TURN_RADIANS_PER_SEC: f32 = 20.0;

/// Where a weapon points.
#[derive(Clone, Copy)]
pub(super) struct WeaponAim {
    /// The direction of aim, as a unit vector.
    pub direction: Vec2,
    pub distance: f32,
}

impl WeaponAim {
    pub fn ahead(world: &World) -> Self {
        Self { direction: world.player.facing, distance: world.player.aim.length() }
    }

    pub fn between(from: Vec2, to: Vec2) -> Self {
        let (direction, distance) = (to - from).normalize_and_length();
        Self { direction, distance }
    }
}

/// A gun that aims itself, on the ship or on a turret.
pub(super) struct Gunner<'a> {
    pub rules: Rules<'a>,
    pub fire: &'a FireMode,
    /// Shots start on the rim of this circle.
    pub muzzle: Circle,
    pub shot_speed: f32,
}

impl Gunner<'_> {
    /// Aims to hit the nearest enemy that can be hurt, if one is in range.
    pub fn aim(&self, world: &World, bodies: &Bodies, range: f32) -> Option<WeaponAim> {
        let (from, enemies) = (self.muzzle.centre, bodies.opposing(Side::Player));
        let is_guarded = |victim| match victim {
            Victim::Enemy(index) => world.is_guarded(self.rules, index as usize),
            _ => false,
        };
        let (victim, body) =
            enemies.nearest(from, range, |victim| world.is_alive(victim) && !is_guarded(victim))?;
        // Version 1 leads no target.
        let target = match victim {
            Victim::Enemy(index) if self.rules.version >= 2 && !self.fire.is_close() => {
                // Enemies and shots both keep the world's time, so focus changes no lead.
                let step = body.centre - world.enemies.previous_position[index as usize];
                let velocity = step / world.player.kit.world_secs(self.rules);
                body.centre + self.lead(body.centre - from, velocity)
            }
            _ => body.centre,
        };
        Some(WeaponAim::between(from, target))
    }

    /// How far a target at `offset` will have gone by the time that a shot can hurt it.
    fn lead(&self, offset: Vec2, velocity: Vec2) -> Vec2 {
        let life_secs = self.fire.shot().life_secs;
        (0..LEAD_REFINEMENTS).fold(Vec2::ZERO, |lead, _| {
            let flight = ((offset + lead).length() - self.muzzle.radius).max(0.0);
            let secs = match self.fire {
                // A bomb waits for its fuse, however soon it lands.
                FireMode::Lob { .. } => life_secs,
                _ => (flight / self.shot_speed).min(life_secs),
            };
            (velocity * secs).clamp_length_max(LONGEST_LEAD_SHARE * offset.length())
        })
    }
}

/// Turns a ship that aims itself toward `aim` or, with nothing to shoot at, the way that it moves.
pub(super) fn turn_ship(world: &mut World, aim: Option<WeaponAim>) {
    let player = &mut world.player;
    let wanted = aim.map_or(player.position - player.previous_position, |aim| aim.direction);
    let wanted = wanted.normalize_or(player.facing);
    player.facing = turn_toward(player.facing, wanted, SHIP_TURN_RADIANS_PER_SEC * TICK_SECS);
}
