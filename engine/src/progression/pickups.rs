//! Shards, hearts, gems and chests: dropping, drifting and being collected.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x8};

use crate::content::{Pickup, ProcEvent, Stat};
use crate::math::wide::{LANES, Vec2x8, eight_of, set_bits, set_eight_of};
use crate::math::{Circle, Random, TICK_SECS, Vec2};
use crate::motion;
use crate::world::{Event, PickupKind, Pickups, Player, Rules, Terrain, World};
use crate::{damage, profiling, triggers};

/// The share of its speed that a flung pickup loses in a second.
const DRAG_PER_SEC: f32 = 3.0;
/// How far from the kill a heart or a chest lands.
const SCATTER: f32 = 10.0;
/// How far pickups keep from walls, so that they can be seen and reached.
const CLEARANCE: f32 = 6.0;

/// Drops pickups of a kind, if the rulebook has that kind. Gems come as one, worth a point for each.
pub(crate) fn drop(
    world: &mut World,
    rules: Rules,
    kind: PickupKind,
    position: Vec2,
    count: u32,
    random: &mut Random,
) {
    let Some(&Pickup { life_secs, .. }) = rules.book.loose(kind) else { return };
    match kind {
        PickupKind::Shard => {
            let fling_speed = rules.book.shards.as_ref().map_or(0.0, |shards| shards.fling_speed);
            for _ in 0..count {
                let velocity = random.direction() * random.between(0.57, 1.0) * fling_speed;
                world.pickups.add(kind, position, velocity, life_secs);
            }
        }
        PickupKind::Heart | PickupKind::Chest => {
            for _ in 0..count {
                let centre = moved(&world.terrain, rules, position, random.direction() * SCATTER);
                let body = Circle { centre, radius: CLEARANCE };
                let position = motion::nearest_clear(&world.terrain, rules, body);
                world.pickups.add(kind, position, Vec2::ZERO, life_secs);
            }
        }
        PickupKind::Gem if count > 0 => world.pickups.add_gem(position, count, life_secs),
        PickupKind::Gem => {}
    }
}

/// Whether the player has any use for a kind of pickup now. Otherwise it is left lying.
pub(crate) fn is_wanted(world: &World, rules: Rules, kind: PickupKind) -> bool {
    match kind {
        PickupKind::Shard => world.player.kit.has_room_for_shard(rules),
        PickupKind::Heart => world.player.health.current() < world.player.health.max(),
        PickupKind::Gem | PickupKind::Chest => true,
    }
}

/// How the pickups of one kind fare in this tick.
#[derive(Clone, Copy)]
struct Handling {
    step_secs: f32,
    collect_range: f32,
    pull_range: f32,
    pull_speed: f32,
    /// A pickup whose distance squared is more than this is surely out of both ranges.
    far_squared: f32,
}

impl Handling {
    /// How a kind fares, unless the rulebook has no such kind.
    #[inline]
    fn of(kind: PickupKind, player: &Player, rules: Rules) -> Option<Self> {
        const ROUNDING: f32 = 1.001;
        let figures = rules.book.loose(kind)?;
        let (step_secs, pull_factor) = match kind {
            PickupKind::Shard | PickupKind::Gem => {
                (TICK_SECS * player.kit.player_pace(rules), player.stats[Stat::ShardPull])
            }
            PickupKind::Heart | PickupKind::Chest => (player.kit.world_secs(rules), 1.0),
        };
        let (collect_range, pull_range) = (figures.collect_range, figures.pull_range * pull_factor);
        let far = collect_range.max(pull_range) * ROUNDING;
        let (pull_speed, far_squared) = (figures.pull_speed, far * far);
        Some(Self { step_secs, collect_range, pull_range, pull_speed, far_squared })
    }
}

/// Ages and moves every pickup, and collects those in range. `gone` is a buffer.
pub(crate) fn gather(world: &mut World, rules: Rules, gone: &mut Vec<usize>) {
    if world.pickups.is_empty() {
        return;
    }
    profiling::scope!("pickups");
    let kinds = [PickupKind::Shard, PickupKind::Heart, PickupKind::Gem, PickupKind::Chest];
    let handlings = kinds.map(|kind| Handling::of(kind, &world.player, rules));

    // Most only grow older. The others are listed, and then looked at more closely.
    gone.clear();
    let (pickups, player) = (&mut world.pickups, world.player.position);
    // A kind that the rulebook lacks ages at once.
    let ages = handlings.map(|kind| kind.map_or(f32::INFINITY, |handling| handling.step_secs));
    let far_squared = handlings.iter().flatten().fold(0.0, |far, kind| kind.far_squared.max(far));
    dispatch!(Level::new(), simd => age(simd, pickups, ages, player, far_squared, gone));
    gone.retain(|&index| match handlings[world.pickups.kind[index] as usize] {
        Some(handling) if world.pickups.secs_left[index] > 0.0 => {
            collect_or_move(world, rules, index, handling)
        }
        _ => true,
    });
    world.pickups.remove(gone);
}

/// Ages each pickup by the seconds of its kind, and lists those that are moving, have run out or
/// are not far from the player.
#[inline(always)]
fn age<S: Simd>(
    simd: S,
    pickups: &mut Pickups,
    secs_by_kind: [f32; 4],
    player: Vec2,
    far_squared: f32,
    astir: &mut Vec<usize>,
) {
    let len = pickups.len();
    let (kinds, clocks) = (&pickups.kind[..len], &mut pickups.secs_left[..len]);
    let (positions, velocities) = (&pickups.position[..len], &pickups.velocity[..len]);
    for eight in 0..len.div_ceil(LANES) {
        let kinds = eight_of(kinds, eight);
        let passed =
            f32x8::load_array(simd, std::array::from_fn(|lane| secs_by_kind[kinds[lane] as usize]));
        let secs_left = f32x8::load_array(simd, eight_of(clocks, eight)) - passed;
        set_eight_of(clocks, eight, secs_left.to_array());
        let offsets = Vec2x8::load(simd, &eight_of(positions, eight)) - Vec2x8::splat(simd, player);
        let velocities = Vec2x8::load(simd, &eight_of(velocities, eight));
        let is_astir = offsets.length_squared().simd_le(far_squared)
            | secs_left.simd_le(0.0)
            | (velocities.x.abs() + velocities.y.abs()).simd_gt(0.0);
        for index in set_bits(is_astir.to_bitmask()).map(|lane| eight * LANES + lane) {
            astir.extend((index < len).then_some(index));
        }
    }
}

/// Returns whether the pickup at `index` was collected.
fn collect_or_move(world: &mut World, rules: Rules, index: usize, handling: Handling) -> bool {
    let Handling { step_secs, collect_range, pull_range, pull_speed, .. } = handling;
    let is_wanted = is_wanted(world, rules, world.pickups.kind[index]);
    let World { pickups, player, terrain, .. } = world;
    let position = pickups.position[index];
    let (toward, distance) = (player.position - position).normalize_and_length();
    // Under version 1 a pickup is collected through a wall.
    let is_in_reach = distance <= collect_range
        && (rules.version < 2 || terrain.solids().is_line_open(position, player.position));
    if is_wanted && is_in_reach {
        collect(world, rules, index);
        return true;
    } else if is_wanted && distance <= pull_range {
        let step = toward * (pull_speed * step_secs).min(distance);
        pickups.position[index] = moved(terrain, rules, position, step);
    } else if pickups.velocity[index] != Vec2::ZERO {
        let body = Circle { centre: position, radius: CLEARANCE };
        pickups.position[index] =
            motion::slide(terrain, rules, body, pickups.velocity[index] * step_secs);
        let slowed = pickups.velocity[index] * (1.0 - DRAG_PER_SEC * step_secs);
        pickups.velocity[index] = if slowed.length_squared() < 4.0 { Vec2::ZERO } else { slowed };
    }
    false
}

/// Where a pickup ends up that is moved by `step`.
fn moved(terrain: &Terrain, rules: Rules, position: Vec2, step: Vec2) -> Vec2 {
    motion::displace(terrain, rules, Circle { centre: position, radius: CLEARANCE }, step)
}

fn collect(world: &mut World, rules: Rules, index: usize) {
    let (kind, position) = (world.pickups.kind[index], world.pickups.position[index]);
    world.events.push(Event::Collected { kind, position });
    match kind {
        PickupKind::Shard => {
            world.player.kit.gain_shard(rules);
            world.add_score(rules, rules.book.shards.as_ref().map_or(0, |shards| shards.score));
        }
        PickupKind::Gem => world.progress.xp += u64::from(world.pickups.xp[index]),
        PickupKind::Chest => world.progress.chests.unopened += 1,
        PickupKind::Heart => damage::heal_player(
            world,
            rules,
            rules.book.hearts.as_ref().map_or(0.0, |hearts| hearts.heal),
        ),
    }
    triggers::raise_here(world, rules, ProcEvent::Collected { what: Some(kind) });
}
