//! What a bot leaves its fighting distance for: pickups and a lesson's goal.

use super::steering::{Course, is_in_view};
use super::walks::{self, Walks};
use crate::content::Goal;
use crate::math::Vec2;
use crate::progression::pickups::is_wanted;
use crate::world::{PickupKind, Rules, World};

/// How far a bot goes for a heart while enemies are about. The next are for the other kinds.
const HEART_RANGE: f32 = 420.0;
const SHARD_RANGE: f32 = 170.0;
const GEM_RANGE: f32 = 330.0;
const CHEST_RANGE: f32 = 900.0;

/// Where the bot should head instead of keeping its distance from its target, if anywhere.
pub(super) fn choose(
    world: &World,
    rules: Rules,
    goal: Option<&Goal>,
    walks: &mut Walks,
) -> Option<Course> {
    let (pickups, player) = (&world.pickups, &world.player);
    if matches!(goal, Some(Goal::Walk { .. })) {
        return Some(Course::To(
            player.position
                + (player.position - rules.arena() / 2.0).normalize_or(Vec2::X).perp() * 200.0,
        ));
    }
    let range_of = |index: usize| match pickups.kind[index] {
        PickupKind::Heart => HEART_RANGE,
        PickupKind::Shard => SHARD_RANGE,
        PickupKind::Gem => GEM_RANGE,
        PickupKind::Chest => CHEST_RANGE,
    };
    let is_worth_it = |index: usize, remoteness: f32| {
        let offset = pickups.position[index] - player.position;
        remoteness < 1.0 || (world.enemies.is_empty() && is_in_view(offset, rules))
    };
    let candidates = (0..pickups.len())
        .map(|index| (index, pickups.position[index].distance(player.position) / range_of(index)))
        .filter(|&(index, remoteness)| {
            is_worth_it(index, remoteness) && is_wanted(world, rules, pickups.kind[index])
        });
    let nearest = walks::nearest(candidates, |index, _| {
        let remoteness = walks.length_to(pickups.position[index])? / range_of(index);
        is_worth_it(index, remoteness).then_some(remoteness)
    })?;
    let position = pickups.position[nearest];
    Some(if walks.is_roundabout(position) { Course::Round(position) } else { Course::To(position) })
}
