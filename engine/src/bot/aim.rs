//! Whom a bot shoots at, from how far, and with how much lead.

use super::faculties::Faculties;
use super::steering::{Course, is_in_view};
use super::walks::{self, Walks};
use crate::combat::EnemyId;
use crate::content::FireMode;
use crate::math::{self, Random, Sweep, TICK_SECS, Vec2};
use crate::world::{Rules, World};

/// The farthest that a bot chooses to stand from its target. Beyond it, shots take so long that
/// moving targets are missed.
const LONGEST_STANDOFF: f32 = 280.0;
/// The nearest that a bot stands to its target, unless its weapon's range is shorter. Any closer
/// there is no time to dodge.
const SHORTEST_STANDOFF: f32 = 110.0;

/// The distance that is added to a target behind a wall or a shield, so that others are preferred.
const COVER_PENALTY: f32 = 200.0;
/// The distance that is added to a target that no walk leads to or that nothing can hurt, so that
/// it is left until last.
const UNREACHABLE_PENALTY: f32 = 1e5;

/// Whether a wall would stop the first weapon's shots on their way to `target`.
fn is_walled_off(world: &World, rules: Rules, target: Vec2) -> bool {
    let fire = &rules.content.weapons[world.player.first_weapon()].fire;
    let line = Sweep::between(world.player.position, target, fire.shot().radius);
    !matches!(fire, FireMode::Lob { .. }) && !fire.is_close() && world.terrain.has_wall_along(line)
}

/// The enemy that a bot is shooting at.
#[derive(Clone, Copy)]
pub(super) struct AimTarget {
    id: EnemyId,
    /// How the bot misjudges the target's velocity: the true one is rotated and scaled by this
    /// vector, so `Vec2::X` is no error.
    misjudgement: Vec2,
    /// How far the bot's aim strays while it moves at full speed.
    sway_radians: f32,
}

impl AimTarget {
    /// Picks the nearest enemy. One behind a shield counts as much farther than it is, and one
    /// behind a wall as much farther than the walk to it.
    pub fn choose(
        world: &World,
        rules: Rules,
        faculties: &Faculties,
        walks: &mut Walks,
        random: &mut Random,
    ) -> Option<Self> {
        let enemies = &world.enemies;
        let player = world.player.position;
        let candidates = (0..enemies.len())
            .filter(|&index| enemies.is_visible(index))
            .map(|index| (index, enemies.position[index].distance(player)));
        let nearest = walks::nearest(candidates, |index, distance| {
            let position = enemies.position[index];
            Some(if world.is_guarded(rules, index) {
                distance + UNREACHABLE_PENALTY
            } else if is_walled_off(world, rules, position) {
                walks.length_to(position).unwrap_or(distance + UNREACHABLE_PENALTY) + COVER_PENALTY
            } else if enemies.shield(rules.content, index).is_some() {
                distance + COVER_PENALTY
            } else {
                distance
            })
        })?;
        let error = Vec2::new(random.between(-1.0, 1.0), random.between(-0.5, 0.5));
        Some(Self {
            id: enemies.id[nearest],
            misjudgement: Vec2::X + error * faculties.lead_error,
            sway_radians: random.between(-1.0, 1.0) * faculties.sway_radians,
        })
    }

    /// The point to aim at, relative to the player, while the target lives.
    pub fn aim(self, world: &World, rules: Rules) -> Option<Vec2> {
        let (enemies, player) = (&world.enemies, &world.player);
        let index = enemies.index_of(self.id)?;
        let weapon = &rules.content.weapons[player.first_weapon()];
        let velocity = (enemies.position[index] - enemies.previous_position[index]) / TICK_SECS;
        let offset = enemies.position[index] - player.position;
        if !is_in_view(offset, rules) {
            // The target is off screen, and the HUD's pointer gives only a rough direction.
            return Some(math::direction(self.misjudgement.y).rotate(offset));
        }
        let arrival_secs = match &weapon.fire {
            FireMode::Lob { shot, .. } => shot.life_secs,
            _ => offset.length() / player.weapons[0].stats.shot_speed(&weapon.fire),
        } * TICK_SECS
            / player.kit.world_secs(rules);
        // A chaser stops at the player, so the lead never reaches past.
        let lead = (self.misjudgement.rotate(velocity) * arrival_secs)
            .clamp_length_max(offset.length() * 0.9);
        let pace = player.position.distance(player.previous_position)
            / TICK_SECS
            / rules.book.player.speed.max(1.0);
        Some(math::direction(self.sway_radians * pace.min(1.0)).rotate(offset + lead))
    }

    /// Where the weapon works best against the target.
    pub fn course(self, world: &World, rules: Rules, walks: &mut Walks) -> Option<Course> {
        let (enemies, player) = (&world.enemies, &world.player);
        let body = enemies.body(enemies.index_of(self.id)?);
        let weapon = &rules.content.weapons[player.first_weapon()];
        let range = player.weapons[0].stats.range(&weapon.fire);
        // An orbit cuts at its rim and nowhere else.
        let in_range = if matches!(weapon.fire, FireMode::Orbit(_)) { range } else { range * 0.6 };
        // Beyond this distance, neighbouring pellets are farther apart than the target is wide.
        let in_fan = match &weapon.fire {
            FireMode::Spread { shot, .. } => 2.0 * body.radius / shot.fan_step_radians,
            _ => f32::INFINITY,
        };
        let distance =
            in_fan.clamp(SHORTEST_STANDOFF, LONGEST_STANDOFF).min(in_range) + body.radius;
        let is_far = player.position.distance(body.centre) > distance * 1.3;
        let must_go_round = is_far || is_walled_off(world, rules, body.centre);
        Some(match must_go_round && walks.is_roundabout(body.centre) {
            true => Course::Round(body.centre),
            false => Course::Standoff { from: body.centre, distance },
        })
    }
}
