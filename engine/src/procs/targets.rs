//! Finding whom an action is for, and moving them.

use super::Deed;
use crate::collision::Opponents;
use crate::content::ProcTarget;
use crate::math::{Circle, Vec2};
use crate::motion;
use crate::world::{Rules, Victim, World};

impl Deed<'_> {
    /// Where an action's search starts from.
    pub fn origin(&self, target: ProcTarget) -> Vec2 {
        match target {
            ProcTarget::AroundOwner { .. } | ProcTarget::Owner => self.owner_body.centre,
            _ => self.occasion.position,
        }
    }

    /// The living opponents that a target names, in an order that does not depend on the grid.
    pub fn victims(
        &mut self,
        world: &mut World,
        opponents: Opponents,
        target: ProcTarget,
    ) -> Vec<Victim> {
        let centre = self.origin(target);
        let other = self.occasion.other.and_then(|other| world.victim(other));
        let mut victims = match target {
            ProcTarget::Place | ProcTarget::Owner => Vec::new(),
            ProcTarget::Other => Vec::from_iter(other.filter(|&other| world.is_alive(other))),
            ProcTarget::Around { radius: reach }
            | ProcTarget::AroundOwner { radius: reach }
            | ProcTarget::Nearest { range: reach, .. }
            | ProcTarget::Random { range: reach, .. } => {
                living_in(world, opponents, Circle { centre, radius: reach })
            }
        };
        match target {
            ProcTarget::Nearest { count, .. } => {
                // An enemy's only other party is the player, who is not to be passed over.
                victims.retain(|&victim| Some(victim) != other || victim == Victim::Player);
                // Distances are not negative, so their bits sort as they do.
                victims.sort_by_key(|&victim| {
                    world.position_of(victim).distance_squared(centre).to_bits()
                });
                victims.truncate(count as usize);
            }
            ProcTarget::Random { count, .. } => {
                let draws = 0..victims.len().min(count as usize);
                victims =
                    draws.map(|_| victims.swap_remove(self.random.index(victims.len()))).collect();
            }
            _ => {}
        }
        victims
    }
}

/// The living opponents that `area` touches, oldest first. They count against the tick's budget.
pub(super) fn living_in(world: &mut World, opponents: Opponents, area: Circle) -> Vec<Victim> {
    let mut victims = Vec::new();
    opponents.touching(area, |victim, _| victims.push(victim));
    world.procs.tally.reach(victims.len());
    victims.retain(|&victim| world.is_alive(victim));
    victims.sort_unstable();
    victims
}

/// Moves a victim away from `centre`, or toward it if `distance` is negative, but never past it.
pub(super) fn push(world: &mut World, rules: Rules, victim: Victim, centre: Vec2, distance: f32) {
    let from_centre = world.position_of(victim) - centre;
    let outward = from_centre.normalize_or((centre - world.player.position).normalize_or(Vec2::X));
    let offset = outward * distance.max(-from_centre.length());
    match victim {
        Victim::Enemy(index) => motion::shove(world, rules, index as usize, offset),
        Victim::Player => {
            world.player.position =
                motion::slide(&world.terrain, rules, world.player.body(rules), offset);
        }
        Victim::Ally | Victim::Piece(_) => {}
    }
}
