//! Where a bot goes: it tries each direction against what it foresees, and takes the cheapest.

use std::f32::consts::TAU;

use super::faculties::Faculties;
use super::hazards::HazardForecast;
use super::walks::Walks;
use crate::attacks::scripts;
use crate::combat::Side;
use crate::content::Stat;
use crate::math::{self, Circle, Sweep, TICK_SECS, Vec2};
use crate::world::{Rules, TelegraphKind, World};

const DIRECTIONS: usize = 12;

/// The gap that a bot likes to leave between itself and anything that hurts.
const COMFORT_GAP: f32 = 36.0;
/// How near to the arena's edges a bot starts to feel cornered.
const EDGE_COMFORT: f32 = 140.0;

// These costs rank the directions that a bot could take. Grazing one threat costs 1.
const STANDOFF_COST_PER_UNIT: f32 = 0.0012;
const EDGE_COST: f32 = 0.35;
const STANDING_COST: f32 = 0.02;
/// The cost of each enemy that is right in the way. It falls to nothing at [`CROWD_RANGE`].
const CROWD_COST: f32 = 0.05;
const CROWD_RANGE: f32 = 340.0;

/// Whether something at this offset from the player is on screen.
pub(super) fn is_in_view(offset: Vec2, rules: Rules) -> bool {
    offset.abs().cmple(Vec2::from(rules.book.view) / 2.0).all()
}

/// Where a bot would go if nothing threatened it.
#[derive(Clone, Copy)]
pub(super) enum Course {
    /// It heads straight for a point.
    To(Vec2),
    /// It takes the way around the solids to a point.
    Round(Vec2),
    /// It keeps a distance from a point.
    Standoff { from: Vec2, distance: f32 },
}

/// The direction that a bot has chosen to move in, and how dangerous that still is.
#[derive(Clone, Copy, Default)]
pub(super) struct SteeringPlan {
    pub direction: Vec2,
    /// The danger in the chosen direction. Grazing one threat counts 1.
    pub danger: f32,
}

/// A circle that hurts during a stretch of the near future.
#[derive(Clone, Copy)]
struct Threat {
    /// Where the threat is at `from_secs`, relative to where the player is now.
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

/// How far along a path the player gets.
fn free_length(world: &World, path: Sweep) -> f32 {
    // The path is made slimmer than the body, so that resting against a wall does not count as
    // being stopped by it.
    let slim = Sweep { start: Circle { radius: path.start.radius * 0.6, ..path.start }, ..path };
    let solids = world.terrain.standing().filter(|piece| piece.kind.stops_bodies());
    solids.filter_map(|piece| slim.distance_to_rect(piece.rect)).fold(path.length, f32::min)
}

/// How thick the crowd is in each direction. A horde is too many to dodge one by one, but anyone
/// can see where it is thin.
fn crowding(world: &World, rules: Rules, directions: &[Vec2; DIRECTIONS]) -> [f32; DIRECTIONS] {
    let mut thickness = [0.0; DIRECTIONS];
    let offsets = world.enemies.position.iter().map(|&position| position - world.player.position);
    let near = offsets.filter(|offset| offset.length_squared() < CROWD_RANGE * CROWD_RANGE);
    for offset in near.take_while(|_| rules.book.crowd.is_some()) {
        let (bearing, distance) = offset.normalize_and_length();
        for (sum, direction) in thickness.iter_mut().zip(directions) {
            *sum += (2.0 * direction.dot(bearing) - 1.0).max(0.0) * (1.0 - distance / CROWD_RANGE);
        }
    }
    thickness
}

/// Plans a bot's movement. It remembers nothing between plans, and only reuses buffers.
#[derive(Clone, Default)]
pub(super) struct Steering {
    /// The threats that the bot has noticed, each with how near it would come if the player stood
    /// still.
    threats: Vec<(f32, Threat)>,
    hazards: HazardForecast,
}

impl Steering {
    /// Chooses the cheapest of standing still and moving in each direction. With no course to
    /// keep, the bot makes for the arena's centre.
    pub fn plan(
        &mut self,
        world: &World,
        rules: Rules,
        faculties: &Faculties,
        course: Option<Course>,
        walks: &mut Walks,
    ) -> SteeringPlan {
        self.notice_threats(world, rules, faculties);
        let (player, body) = (&world.player, world.player.body(rules));
        self.hazards.update(world, rules, faculties.foresight_secs);
        let drift = world.terrain.carry_at(body.centre) * faculties.foresight_secs;
        let course = course.unwrap_or(Course::To(rules.arena() / 2.0));
        let directions =
            std::array::from_fn(|index| math::direction(TAU * index as f32 / DIRECTIONS as f32));
        let crowding = crowding(world, rules, &directions);
        // To one who stands still, the crowd comes from every side.
        let standing = (Vec2::ZERO, crowding.iter().sum::<f32>() / DIRECTIONS as f32);
        let options = [standing].into_iter().chain(directions.into_iter().zip(crowding)).map(
            |(direction, crowding)| {
                let wished = direction * player.stats[Stat::MoveSpeed] * faculties.foresight_secs;
                let path = Sweep::between(
                    body.centre,
                    rules.confine(body.centre + wished + drift, body.radius),
                    body.radius,
                );
                let length = free_length(world, path);
                let end = Sweep { length, ..path }.end();
                let velocity = (end - player.position) / faculties.foresight_secs;
                let threats = self.threats.iter().map(|(_, threat)| threat.danger(velocity));
                let danger = threats.sum::<f32>() + self.hazards.cost(Sweep { length, ..path });
                let to_edges = end.min(rules.arena() - end);
                let cornered = match course {
                    // The only way round may lie along an edge.
                    Course::Round(_) => 0.0,
                    _ => (1.0 - to_edges / EDGE_COMFORT).max(Vec2::ZERO).length_squared(),
                };
                let astray = match course {
                    // This is measured from where the path comes nearest, since it may run past a
                    // point that is close by.
                    Course::To(point) => {
                        let length = path.heading.dot(point - body.centre).clamp(0.0, length);
                        Sweep { length, ..path }.end().distance(point) * 2.0
                    }
                    Course::Round(point) => {
                        -walks.gain_toward(point, direction) * wished.length() * 2.0
                    }
                    Course::Standoff { from, distance } => (end.distance(from) - distance).abs(),
                };
                let is_idle_under_fire = direction == Vec2::ZERO && !world.enemies.is_empty();
                let cost = danger
                    + crowding * CROWD_COST
                    + cornered * EDGE_COST
                    + astray * STANDOFF_COST_PER_UNIT
                    + if is_idle_under_fire { STANDING_COST } else { 0.0 };
                (cost, danger, direction)
            },
        );
        let best = options.min_by(|(a, ..), (b, ..)| a.total_cmp(b));
        let (_, danger, direction) = best.unwrap_or_default();
        SteeringPlan { direction, danger }
    }

    /// Gathers the most pressing threats on screen, as many as the bot's attention allows.
    fn notice_threats(&mut self, world: &World, rules: Rules, faculties: &Faculties) {
        self.threats.clear();
        let player = world.player.body(rules);
        let farthest_step = world.player.stats[Stat::MoveSpeed] * faculties.foresight_secs;
        let mut notice =
            |position: Vec2, velocity, radius: f32, from_secs: f32, lasts_secs: f32| {
                let (offset, reach) = (position - player.centre, radius + player.radius);
                let until_secs = (from_secs + lasts_secs).min(faculties.foresight_secs);
                if is_in_view(offset, rules) && from_secs <= until_secs {
                    let threat = Threat { offset, velocity, reach, from_secs, until_secs };
                    let (gap, _) = threat.closest_approach(Vec2::ZERO);
                    if gap < farthest_step + COMFORT_GAP {
                        self.threats.push((gap, threat));
                    }
                }
            };

        let enemies = &world.enemies;
        for index in (0..enemies.len()).filter(|&index| enemies.is_visible(index)) {
            let body = enemies.body(index);
            let velocity = (body.centre - enemies.previous_position[index]) / TICK_SECS;
            for part in [body].into_iter().chain(enemies.crystals(rules.content, index)) {
                notice(part.centre, velocity, part.radius, 0.0, f32::INFINITY);
            }
        }
        for zone in world.zones.of(Side::Enemy) {
            let velocity = (zone.position - zone.previous_position) / TICK_SECS;
            notice(zone.position, velocity, zone.area(rules.content).radius, 0.0, f32::INFINITY);
        }
        // Cages and summons are left out: what they bring can be dodged once it is there.
        for line in world.telegraphs(rules).filter(|telegraph| {
            !matches!(telegraph.kind, TelegraphKind::Cage | TelegraphKind::Summons)
        }) {
            let lasts_secs = line.length / line.speed.max(1.0);
            // The bot steps out of the line now, however long the warning has to run.
            let from_secs = line.secs_left.min(faculties.foresight_secs * 0.5);
            notice(line.origin, line.direction * line.speed, line.radius, from_secs, lasts_secs);
        }
        let pace =
            world.player.kit.world_secs(rules) / TICK_SECS / world.player.kit.player_pace(rules);
        let shots = world.projectiles(Side::Enemy);
        for index in 0..shots.len() {
            let secs_left = (shots.life_secs[index] - shots.age_secs[index]).max(0.0);
            if shots.kind[index].is_lobbed() {
                let due_secs = secs_left.min(faculties.foresight_secs);
                notice(
                    shots.destination(index),
                    Vec2::ZERO,
                    shots.blast_radius(index),
                    due_secs,
                    0.0,
                );
            } else {
                let velocity =
                    scripts::mean_velocity(shots, rules, index, faculties.foresight_secs) * pace;
                notice(shots.position[index], velocity, shots.radius[index], 0.0, secs_left);
            }
        }
        // The sort is stable, so that equal threats stay in the order in which they were noticed.
        self.threats.sort_by(|(a, _), (b, _)| a.total_cmp(b));
        self.threats.truncate(faculties.attention);
    }
}
