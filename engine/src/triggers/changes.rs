//! The actions that change the shot or the hit of their own event.

use crate::combat::Infusion;
use crate::content::ProcAction;
use crate::world::{Payload, Rules};

// These keep any number of changes finite, and one projectile's cascade short.
const MOST_MULTIPLIER: f32 = 1e9;
const MOST_LEAPS: u32 = 32;
const LARGEST_EXPLOSION_RADIUS: f32 = 1000.0;

/// A shot or a hit that procs can still change.
#[derive(Clone, Copy)]
pub(crate) struct Pending {
    pub payload: Payload,
    pub is_blocked: bool,
}

impl Pending {
    pub fn new(payload: Payload) -> Self {
        Self { payload, is_blocked: false }
    }

    /// Takes an action once for each stack, if it is one that changes its event.
    pub(super) fn apply(&mut self, rules: Rules, action: &ProcAction, stacks: u32) {
        let (payload, times) = (&mut self.payload, stacks as f32);
        match *action {
            ProcAction::Block => self.is_blocked = true,
            ProcAction::ChangeHit { multiply, crit_chance, ignores_armour, element } => {
                let (power, factor) = (&mut payload.power, libm::powf(multiply, times));
                power.multiplier =
                    (power.multiplier * factor.min(MOST_MULTIPLIER)).min(MOST_MULTIPLIER);
                power.crit_chance += crit_chance * times;
                if crit_chance > 0.0 && power.crit_multiplier == 1.0 {
                    // What never had a chance of its own has no multiplier either.
                    power.crit_multiplier = rules.book.combat.crit_multiplier;
                }
                power.ignores_armour |= ignores_armour;
                power.infusion =
                    element.map(|element| Infusion::new(element, 1)).or(power.infusion);
            }
            ProcAction::ChangeShot {
                pierce,
                bounces,
                hops,
                explosion_radius,
                homing_radians_per_sec,
            } => {
                let figures = &rules.book.transformers;
                payload.hits_left += pierce * stacks;
                payload.bounces = (payload.bounces + bounces * stacks).min(MOST_LEAPS);
                payload.homing_radians_per_sec += homing_radians_per_sec * times;
                if hops > 0 {
                    payload.hops = (payload.hops + hops * stacks).min(MOST_LEAPS);
                    payload.hop_range = figures.hop_range;
                }
                if explosion_radius > 0.0 {
                    let radius = payload.explosion_radius + explosion_radius * times;
                    payload.explosion_radius = radius.min(LARGEST_EXPLOSION_RADIUS);
                    payload.explosions_left = figures.max_explosions;
                }
            }
            _ => {}
        }
    }
}
