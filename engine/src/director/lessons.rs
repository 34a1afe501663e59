//! Authored steps, each with a goal.

use super::{Objective, breaks};
use crate::combat::Side;
use crate::content::{Goal, Lesson};
use crate::math::{Countdown, Purpose, Recharge, Vec2};
use crate::progression::{cards, pickups};
use crate::spawning;
use crate::world::{Event, Outcome, PickupKind, Rules, WavePhase, World};

const WARP_IN_SECS: f32 = 0.8;
/// How far from the player spare shards appear: out of pull range, so that they must be fetched.
const SPARE_SHARD_DISTANCE: f32 = 170.0;
/// The wait after a death, which is long enough to read a line about it.
const RETRY_SECS: f32 = 2.5;
/// The share of the view's width and height that the HUD and the dialogue leave clear.
const CLEAR_VIEW_SHARES: Vec2 = Vec2::new(0.8, 0.55);
/// An enemy that appears nearer to the player than this leaves no time to look at it.
const PLAYER_CLEARANCE: f32 = 160.0;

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
    if !breaks::open_wave(world, rules, 1) {
        return;
    }
    world.progress.goal_met = 0.0;
    let Some(lesson) = current(world, lessons) else { return };
    // Version 1 readies nothing.
    if rules.version >= 2 {
        make_ready(world, rules, &lesson.goal);
    }
    for placement in &lesson.enemies {
        let mut place = Vec2::new(placement.x, placement.y);
        if lesson.appears_in_view {
            place = nearest_in_view(place, world.player.position, rules);
        }
        spawning::spawn_enemy(world, rules, placement.enemy, place, WARP_IN_SECS);
    }
}

/// Readies whatever a goal asks the player to use, so that the first try works.
fn make_ready(world: &mut World, rules: Rules, goal: &Goal) {
    let player = &mut world.player;
    match goal {
        Goal::Dash => player.dash_cooldown = Countdown::default(),
        Goal::Focus => player.kit.focus = Recharge::default(),
        Goal::Detonate => {
            player.kit.detonation = Recharge::default();
            for _ in player.kit.shard_count()..shards_to_detonate(rules) {
                player.kit.gain_shard(rules);
            }
        }
        Goal::Nothing | Goal::Walk { .. } | Goal::HoldShards { .. } => {}
    }
}

/// The place nearest to `place` that is on the screen of a player at `player`, and not on top of
/// them.
fn nearest_in_view(place: Vec2, player: Vec2, rules: Rules) -> Vec2 {
    let reach = Vec2::from(rules.book.view) * CLEAR_VIEW_SHARES / 2.0;
    let mut offset = place - player;
    if offset.length() < PLAYER_CLEARANCE {
        // There is always room toward the middle, which there may not be behind the player.
        let inward = (rules.arena() / 2.0 - player).normalize_or(Vec2::X);
        offset += inward * 2.0 * PLAYER_CLEARANCE;
    }
    player + offset.clamp(-reach, reach)
}

/// Clears the floor and revives the player, and lets the lesson under way begin again.
pub(super) fn retry(world: &mut World) {
    world.player.health.revive(1.0);
    world.enemies.remove(&Vec::from_iter(0..world.enemies.len()));
    world.performances.clear();
    world.clear_enemy_fire();
    world.projectiles_mut(Side::Player).clear();
    let progress = &mut world.progress;
    world.events.push(Event::LessonFailed { lesson: progress.wave });
    // A death in a break, as on a hazard, does not undo the lesson that was just finished.
    if progress.phase == WavePhase::Fighting {
        progress.wave = progress.wave.saturating_sub(1);
    }
    (progress.phase, progress.wait) = (WavePhase::Waiting, Countdown::new(RETRY_SECS));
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
    breaks::close_wave(world, rules, break_secs);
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
        Goal::Detonate => shards_to_detonate(rules),
        Goal::Nothing | Goal::Walk { .. } | Goal::Dash | Goal::Focus => 0,
    };
    let loose = world.pickups.kind.iter().filter(|&&kind| kind == PickupKind::Shard).count() as u32;
    let missing = needed.saturating_sub(world.player.kit.shard_count() + loose);
    if missing > 0 && world.enemies.is_empty() {
        let random = &mut rules.random(Purpose::Placement, [world.tick, u32::MAX]);
        let position =
            rules.confine(world.player.position + random.direction() * SPARE_SHARD_DISTANCE, 60.0);
        pickups::drop(world, rules, PickupKind::Shard, position, missing, random);
    }
}

fn shards_to_detonate(rules: Rules) -> u32 {
    rules.book.detonation.as_ref().map_or(0, |detonation| detonation.min_shards)
}
