//! Authored steps, each with a goal.

use super::{Objective, breaks};
use crate::content::{Goal, Lesson};
use crate::math::{Purpose, Vec2};
use crate::progression::{cards, pickups};
use crate::spawning;
use crate::world::{Outcome, PickupKind, Rules, World};

const WARP_IN_SECS: f32 = 0.8;
/// How far from the player spare shards appear: out of pull range, so that they must be fetched.
const SPARE_SHARD_DISTANCE: f32 = 170.0;

/// The latest lesson to begin.
fn current<'a>(world: &World, lessons: &'a [Lesson]) -> Option<&'a Lesson> {
    lessons.get(world.progress.wave.checked_sub(1)? as usize)
}

pub(super) fn objective<'a>(world: &World, lessons: &'a [Lesson]) -> Option<Objective<'a>> {
    let progress = &world.progress;
    Some(Objective::Learn {
        number: progress.wave,
        lesson: current(world, lessons)?,
        is_goal_met: progress.goal_met >= 1.0,
    })
}

pub(super) fn spawn(world: &mut World, rules: Rules, lessons: &[Lesson]) {
    if breaks::open_wave(world, 1) {
        world.progress.goal_met = 0.0;
        for placement in current(world, lessons).iter().flat_map(|lesson| &lesson.enemies) {
            spawning::spawn_enemy(
                world,
                rules,
                placement.enemy,
                Vec2::new(placement.x, placement.y),
                WARP_IN_SECS,
            );
        }
    }
}

/// Tracks the lesson's goal, and ends the lesson once that is met and no enemy is left.
pub(super) fn judge(
    world: &mut World,
    rules: Rules,
    lessons: &[Lesson],
    break_secs: f32,
) -> Option<Outcome> {
    let Some(lesson) = current(world, lessons) else { return Some(Outcome::Won) };
    world.progress.goal_met =
        world.progress.goal_met.max(measure(world, rules, &lesson.goal)).min(1.0);
    if world.progress.goal_met < 1.0 {
        supply_shards(world, rules, &lesson.goal);
        return None;
    }
    if !world.enemies.is_empty() {
        return None;
    }
    breaks::close_wave(world, break_secs);
    if world.progress.wave as usize >= lessons.len() {
        return Some(Outcome::Won);
    }
    if lesson.offers_cards {
        cards::earn(world, rules);
    }
    None
}

/// How much of a goal is met now. One that the rulebook makes impossible counts as met.
fn measure(world: &World, rules: Rules, goal: &Goal) -> f32 {
    let (player, book) = (&world.player, rules.book);
    let max_held = book.shards.as_ref().map_or(0, |shards| shards.max_held);
    let is_met = match *goal {
        Goal::Nothing => true,
        Goal::Walk { distance } => {
            return world.progress.goal_met
                + player.position.distance(player.previous_position) / distance.max(1.0);
        }
        Goal::Dash => player.is_dashing(),
        Goal::HoldShards { count } => player.kit.shard_count() >= count.min(max_held),
        Goal::Detonate => {
            player.kit.detonation.is_active()
                || book
                    .detonation
                    .as_ref()
                    .is_none_or(|detonation| detonation.min_shards > max_held)
        }
        Goal::Focus => player.kit.focus.is_active() || book.focus.is_none(),
    };
    is_met.into()
}

/// Makes sure that a goal which takes shards can always be met.
fn supply_shards(world: &mut World, rules: Rules, goal: &Goal) {
    let needed = match *goal {
        Goal::HoldShards { count } => count,
        Goal::Detonate => {
            rules.book.detonation.as_ref().map_or(0, |detonation| detonation.min_shards)
        }
        Goal::Nothing | Goal::Walk { .. } | Goal::Dash | Goal::Focus => 0,
    };
    let loose = world.pickups.kind.iter().filter(|&&kind| kind == PickupKind::Shard).count() as u32;
    let missing = needed.saturating_sub(world.player.kit.shard_count() + loose);
    if missing > 0 && world.enemies.is_empty() {
        let random = &mut rules.random(Purpose::Placement, [world.tick, u32::MAX]);
        let position =
            rules.confine(world.player.position + random.direction() * SPARE_SHARD_DISTANCE, 60.0);
        pickups::drop_shards(world, rules, position, missing, random);
    }
}
