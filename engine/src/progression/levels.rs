//! Experience: keeping the gems few, and gaining levels.

use super::cards;
use crate::content::Earning;
use crate::world::{PickupKind, Pickups, Rules, World};

/// Gems first merge with those in the same square of this side.
const FIRST_MERGE_SIDE: f32 = 32.0;

/// The experience that the next level needs, with the level and the figures that it is for. Working
/// it out takes a power, which is too slow for every tick.
#[derive(Default)]
pub(crate) struct NextLevelMemo(Option<([u32; 3], u64)>);

/// Gains a level if one is due. Further ones follow in later ticks, each with its own cards.
pub(crate) fn advance(world: &mut World, rules: Rules, NextLevelMemo(memo): &mut NextLevelMemo) {
    let (Some(figures), progress) = (&rules.book.experience, &mut world.progress) else { return };
    let key = [progress.levels, figures.first_level_xp, figures.growth.to_bits()];
    memo.take_if(|(known, _)| *known != key);
    let &mut (_, needed) = memo.get_or_insert_with(|| (key, progress.xp_needed(figures)));
    let is_playing = progress.outcome.is_none() && progress.offer.is_empty();
    if is_playing && let Some(left) = progress.xp.checked_sub(needed) {
        (progress.xp, progress.levels) = (left, progress.levels + 1);
        if rules.mode.cards.earned_by == Earning::GainingLevels {
            cards::earn(world, rules);
        }
    }
}

/// If there are too many gems, merges those that share a square into its oldest, in ever larger
/// squares, until a quarter of the room is free again. `gems` is a buffer.
pub(crate) fn merge_gems(pickups: &mut Pickups, rules: Rules, gems: &mut Vec<usize>) {
    let Some(most) = rules.book.experience.as_ref().map(|experience| experience.max_gems as usize)
    else {
        return;
    };
    let (mut side, mut limit) = (FIRST_MERGE_SIDE, most);
    while pickups.len() > limit {
        gems.clear();
        gems.extend((0..pickups.len()).filter(|&index| pickups.kind[index] == PickupKind::Gem));
        if gems.len() <= limit {
            return;
        }
        let square = |index: usize| {
            (pickups.position[index] / side).to_array().map(|coordinate| coordinate as u32)
        };
        gems.sort_unstable_by_key(|&index| (square(index), index));
        let mut keeper = None;
        gems.retain(|&index| {
            let into = keeper.filter(|&oldest| square(oldest) == square(index));
            match into {
                Some(into) => pickups.xp[into] = pickups.xp[into].saturating_add(pickups.xp[index]),
                None => keeper = Some(index),
            }
            into.is_some()
        });
        gems.sort_unstable();
        pickups.remove(gems);
        (side, limit) = (side * 2.0, most * 3 / 4);
    }
}
