//! What a bot leaves its fighting distance for: hearts, shards, gems and a lesson's goal.

use super::steering::{Standoff, is_in_view};
use crate::content::Goal;
use crate::math::Vec2;
use crate::pathfinding;
use crate::progression::pickups::is_wanted;
use crate::world::{PickupKind, Rules, World};

/// How far a bot goes for a heart while enemies are about. The next two are for shards and gems.
const HEART_RANGE: f32 = 420.0;
const SHARD_RANGE: f32 = 170.0;
const GEM_RANGE: f32 = 330.0;

/// Where the bot should head instead of keeping its distance from its target, if anywhere.
pub(super) fn choose(world: &World, rules: Rules, goal: Option<&Goal>) -> Option<Standoff> {
    let (pickups, player) = (&world.pickups, &world.player);
    if matches!(goal, Some(Goal::Walk { .. })) {
        return Some(Standoff::at(
            player.position
                + (player.position - rules.arena() / 2.0).normalize_or(Vec2::X).perp() * 200.0,
        ));
    }
    let candidates = (0..pickups.len()).filter_map(|index| {
        let (kind, offset) = (pickups.kind[index], pickups.position[index] - player.position);
        let range = match kind {
            PickupKind::Heart => HEART_RANGE,
            PickupKind::Shard => SHARD_RANGE,
            PickupKind::Gem => GEM_RANGE,
        };
        let remoteness = offset.length() / range;
        let is_worth_it =
            remoteness < 1.0 || (world.enemies.is_empty() && is_in_view(offset, rules));
        (is_worth_it && is_wanted(world, rules, kind))
            .then_some((pickups.position[index], remoteness))
    });
    let (position, _) = candidates.min_by(|(_, a), (_, b)| a.total_cmp(b))?;
    Some(Standoff::at(
        pathfinding::detour(&world.terrain, rules, player.body(rules), position)
            .unwrap_or(position),
    ))
}
