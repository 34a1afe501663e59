//! Where a bot goes: it tries each direction against what it foresees, and takes the cheapest.

use std::f32::consts::TAU;

use super::style::Skill;
use crate::combat::Side;
use crate::content::Stat;
use crate::math::{self, TICK_SECS, Vec2};
use crate::world::{ProjectileKind, Rules, World};

const DIRECTIONS: usize = 12;

/// The gap that it likes to leave between itself and anything that hurts.
const COMFORT_GAP: f32 = 36.0;
/// How far from the arena's edges it starts to feel cornered.
const EDGE_COMFORT: f32 = 140.0;

// What each wish weighs against grazing one threat, which costs 1.
const STANDOFF_COST_PER_UNIT: f32 = 0.0012;
const EDGE_COST: f32 = 0.35;
const STANDING_COST: f32 = 0.02;
/// It dashes when even the best direction costs this much in danger.
const DASH_DANGER: f32 = 1.2;

/// Whether something at this offset from the player is on screen.
pub(super) fn is_in_view(offset: Vec2, rules: Rules) -> bool {
    offset.abs().cmple(Vec2::from(rules.mode.view) / 2.0).all()
}

/// A distance to keep from a point.
#[derive(Clone, Copy)]
pub(super) struct Standoff {
    pub from: Vec2,
    pub distance: f32,
}

/// A circle that hurts during a stretch of the near future.
#[derive(Clone, Copy)]
struct Threat {
    /// Where it is at `from_secs`, relative to where the player is now.
    offset: Vec2,
    velocity: Vec2,
    /// The distance between centres at which it hurts.
    reach: f32,
    from_secs: f32,
    until_secs: f32,
}

impl Threat {
    /// The gap left at the closest approach to a player who moves at `velocity`, and when that is.
    fn closest_approach(&self, velocity: Vec2) -> (f32, f32) {
        let offset = self.offset - velocity * self.from_secs;
        let closing = self.velocity - velocity;
        let secs = (-offset.dot(closing) / closing.length_squared().max(1.0))
            .clamp(0.0, self.until_secs - self.from_secs);
        ((offset + closing * secs).length() - self.reach, self.from_secs + secs)
    }

    fn danger(&self, velocity: Vec2) -> f32 {
        let (gap, secs) = self.closest_approach(velocity);
        let discomfort = (1.0 - gap / COMFORT_GAP).max(0.0);
        discomfort * discomfort / (1.0 + secs)
    }
}

/// Plans movement. It holds only a buffer.
#[derive(Clone, Default)]
pub(super) struct Steering {
    /// Each with its gap to a player who stands still.
    threats: Vec<(f32, Threat)>,
}

impl Steering {
    /// The direction to walk in, and whether to dash that way.
    pub fn plan(
        &mut self,
        world: &World,
        rules: Rules,
        skill: &Skill,
        goal: Option<Standoff>,
    ) -> (Vec2, bool) {
        self.notice_threats(world, rules, skill);
        let player = &world.player;
        let goal = goal.unwrap_or(Standoff { from: rules.arena() / 2.0, distance: 0.0 });
        let directions =
            (0..DIRECTIONS).map(|i| math::direction(TAU * i as f32 / DIRECTIONS as f32));
        let options = [Vec2::ZERO].into_iter().chain(directions).map(|direction| {
            let wished = direction * player.stats[Stat::MoveSpeed] * skill.foresight_secs;
            let end = rules.confine(player.position + wished, rules.mode.player.radius);
            let velocity = (end - player.position) / skill.foresight_secs;
            let danger: f32 = self.threats.iter().map(|(_, threat)| threat.danger(velocity)).sum();
            let to_edges = end.min(rules.arena() - end);
            let cornered = (1.0 - to_edges / EDGE_COMFORT).max(Vec2::ZERO).length_squared();
            let astray = (end.distance(goal.from) - goal.distance).abs();
            let is_idle_under_fire = direction == Vec2::ZERO && !world.enemies.is_empty();
            let cost = danger
                + cornered * EDGE_COST
                + astray * STANDOFF_COST_PER_UNIT
                + if is_idle_under_fire { STANDING_COST } else { 0.0 };
            (cost, danger, direction)
        });
        let best = options.min_by(|a, b| a.0.total_cmp(&b.0));
        let (_, danger, direction) = best.unwrap_or_default();
        (direction, danger > DASH_DANGER && direction != Vec2::ZERO)
    }

    fn notice_threats(&mut self, world: &World, rules: Rules, skill: &Skill) {
        self.threats.clear();
        let player = world.player.body(rules);
        let mut notice =
            |position: Vec2, velocity, radius: f32, from_secs: f32, lasts_secs: f32| {
                let (offset, reach) = (position - player.centre, radius + player.radius);
                let until_secs = (from_secs + lasts_secs).min(skill.foresight_secs);
                if is_in_view(offset, rules) && from_secs <= until_secs {
                    let threat = Threat { offset, velocity, reach, from_secs, until_secs };
                    self.threats.push((threat.closest_approach(Vec2::ZERO).0, threat));
                }
            };

        let enemies = &world.enemies;
        for index in 0..enemies.len() {
            let body = enemies.body(rules.content, index);
            let velocity = (body.centre - enemies.previous_position[index]) / TICK_SECS;
            notice(body.centre, velocity, body.radius, 0.0, f32::INFINITY);
            for line in enemies.telegraphs(rules.content, index) {
                let lasts_secs = line.length / line.speed.max(1.0);
                notice(
                    line.origin,
                    line.direction * line.speed,
                    line.radius,
                    line.secs_left,
                    lasts_secs,
                );
            }
        }
        let shots = world.projectiles(Side::Enemy);
        for index in 0..shots.len() {
            let secs_left = (shots.life_secs[index] - shots.age_secs[index]).max(0.0);
            if shots.kind[index] == ProjectileKind::Bomb {
                let due_secs = secs_left.min(skill.foresight_secs);
                notice(
                    shots.destination(index),
                    Vec2::ZERO,
                    shots.blast_radius(index),
                    due_secs,
                    0.0,
                );
            } else {
                let velocity = shots.heading[index] * shots.speed[index];
                notice(shots.position[index], velocity, shots.radius[index], 0.0, secs_left);
            }
        }
        // Stable, so that equal threats are kept in order of id.
        self.threats.sort_by(|a, b| a.0.total_cmp(&b.0));
        self.threats.truncate(skill.attention);
    }
}
