//! The way that the enemies' shots are about to go.

use std::collections::BTreeMap;

use voidbreaker_engine::combat::Side;
use voidbreaker_engine::math::{Tick, Vec2};

use super::board::Board;
use super::take::Take;
use crate::game::theme;

/// How far ahead the trails reach.
const AHEAD_TICKS: Tick = 90;
/// The time from one point of a trail to the next.
const TICKS_PER_POINT: Tick = 6;
/// More trails than this would only be a haze.
const MOST_TRAILS: usize = 400;

/// Plays a copy of the take on, and draws where each shot goes, those yet to be fired too.
pub fn paint(board: &Board, take: &Take) {
    let (mut ahead, mut trails) = (take.clone(), BTreeMap::<_, Vec<Vec2>>::new());
    for _ in 0..=AHEAD_TICKS / TICKS_PER_POINT {
        let shots = ahead.sim().world().projectiles(Side::Enemy);
        for (&id, &position) in shots.id.iter().zip(&shots.position).take(MOST_TRAILS) {
            trails.entry(id).or_default().push(position);
        }
        (0..TICKS_PER_POINT).for_each(|_| ahead.step_unseen());
    }
    for trail in trails.into_values().take(MOST_TRAILS) {
        board.line(trail, (1.0, theme::DANGER.gamma_multiply(0.35)));
    }
}
