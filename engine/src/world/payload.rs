//! What a projectile does when it hits or ends.

use super::StepId;
use crate::combat::{Infusion, Power};
use crate::content::Content;
use crate::math::Digest;

/// What a projectile does when it hits or ends.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Payload {
    pub power: Power,
    /// How many more targets the projectile can hit. At zero it is spent.
    pub hits_left: u32,
    /// How many times a chain jumps on from the next target.
    pub hops: u32,
    pub hop_range: f32,
    /// The radius of a bomb's own blast.
    pub blast_radius: f32,
    /// The artillery step whose shrapnel flies out of the blast.
    pub shrapnel: Option<StepId>,
    pub bounces: u32,
    /// The radius of the explosion that a hit makes, and how many more hits can make one.
    pub explosion_radius: f32,
    pub explosions_left: u32,
    pub homing_radians_per_sec: f32,
    /// Whether the projectile ricocheted in this tick, and so stays where it hit until the next.
    pub is_deflected: bool,
    /// Whether the projectile has passed through someone. Only then is the pool's list of those
    /// searched.
    pub has_passed: bool,
    pub is_overcharged: bool,
}

impl Payload {
    /// Whether the projectile's next hit is its last, and sets nothing off.
    #[inline]
    pub fn is_plain(&self) -> bool {
        self.hits_left == 1 && self.hops | self.bounces | self.explosions_left == 0
    }

    /// A payload that hits once and sets nothing off.
    pub fn plain(power: Power) -> Self {
        Self {
            power,
            hits_left: 1,
            hops: 0,
            hop_range: 0.0,
            blast_radius: 0.0,
            shrapnel: None,
            bounces: 0,
            explosion_radius: 0.0,
            explosions_left: 0,
            homing_radians_per_sec: 0.0,
            is_deflected: false,
            has_passed: false,
            is_overcharged: false,
        }
    }

    pub(super) fn digest(&self, content: &Content, digest: &mut Digest) {
        let Self {
            power,
            hits_left,
            hops,
            hop_range,
            blast_radius,
            shrapnel,
            bounces,
            explosion_radius,
            explosions_left,
            homing_radians_per_sec,
            is_deflected,
            has_passed,
            // This only colours the shot. What an overcharge does is in its power.
            is_overcharged: _,
        } = *self;
        let Power {
            base,
            bonus,
            multiplier,
            crit_chance,
            crit_multiplier,
            accuracy,
            ignores_armour,
            infusion,
            cause,
        } = power;
        digest.float(power.ordinary()).float(crit_chance).float(crit_multiplier);
        digest.int(hits_left).int(hops).float(hop_range).float(blast_radius);
        digest.unless_zero("bounces", [bounces as f32]);
        digest.unless_zero("explosions", [explosion_radius, explosions_left as f32]);
        digest.unless_zero("accuracy", [accuracy - 1.0]);
        if let Some(Infusion { element, stacks, chain }) = infusion {
            digest.int(content.elements.fingerprint(element)).int(stacks);
            if digest.rules_version() >= 2 {
                digest.int(chain);
            }
        }
        digest.unless_zero("homing", [homing_radians_per_sec]);

        if digest.rules_version() >= 2 {
            digest.float(base).float(bonus).float(multiplier);
            digest.flags([ignores_armour, is_deflected, has_passed]);
            cause.digest(content, digest);
            if let Some(step) = shrapnel {
                step.digest(content, digest);
            }
        }
    }
}
