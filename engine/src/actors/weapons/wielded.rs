//! One carried weapon in one tick: where it points, and what its hits bring.

use super::aim::{Gunner, WeaponAim};
use crate::attacks::Volley;
use crate::collision::Bodies;
use crate::combat::{DamageSource, Infusion, Power, Side};
use crate::content::{FireMode, ProcEvent, Stat, Stats, Weapon};
use crate::math::{Circle, Countdown, Vec2};
use crate::triggers;
use crate::world::{Occasion, Payload, Rules, World};

/// A swing starts when an enemy is this many times its reach away, since its window opens later.
const SWING_ANTICIPATION: f32 = 1.3;

/// One carried weapon, with its row and its stats looked up for this tick.
pub(super) struct Wielded<'a> {
    pub rules: Rules<'a>,
    /// The weapon's index among the player's weapons.
    pub slot: usize,
    pub row: &'a Weapon,
    pub source: DamageSource,
    pub stats: Stats,
    /// What the stats load into each hit, whatever the fire mode. The element is not in it.
    pub payload: Payload,
    /// The pace of the player's own time.
    pub pace: f32,
}

impl<'a> Wielded<'a> {
    pub fn new(world: &World, rules: Rules<'a>, slot: usize) -> Self {
        let (player, figures) = (&world.player, &rules.book.transformers);
        let (id, stats) = (player.weapons[slot].weapon, &player.weapons[slot].stats);
        let row = &rules.content.weapons[id];
        let (hops, explosion_radius) =
            (stats[Stat::ChainHops] as u32, stats[Stat::ExplosionRadius]);
        let payload = Payload {
            hits_left: 1 + stats[Stat::Pierce] as u32,
            hops,
            hop_range: if hops > 0 { figures.hop_range } else { 0.0 },
            bounces: stats[Stat::Bounces] as u32,
            explosion_radius,
            explosions_left: if explosion_radius > 0.0 { figures.max_explosions } else { 0 },
            homing_radians_per_sec: stats[Stat::Homing],
            ..Payload::plain(power(rules, row, stats, player.loadout.grind_of(id)))
        };
        let (source, pace) = (DamageSource::Weapon(id), player.kit.player_pace(rules));
        Self { rules, slot, row, source, stats: stats.clone(), payload, pace }
    }

    /// Converts an interval from a row into the real one, after fire rate and focus.
    pub fn interval_secs(&self, row_secs: f32) -> f32 {
        self.stats.interval_secs(row_secs) / self.pace
    }

    /// Where `fire` would go. `None` if the weapon aims itself and has nothing to aim at.
    pub fn aim(&self, world: &World, bodies: &Bodies, fire: &FireMode) -> Option<WeaponAim> {
        if !world.player.aims_itself(self.rules) || matches!(fire, FireMode::Nova { .. }) {
            return Some(WeaponAim::ahead(world));
        }
        let (centre, range) = (world.player.position, self.stats.range(fire));
        if !fire.is_close() {
            // The range is a little longer, so that rounding never hides a target at its very end.
            return self.gunner(fire, self.muzzle(world)).aim(world, bodies, range + 1.0);
        }
        let area = Circle { centre, radius: range * SWING_ANTICIPATION };
        self.gunner(fire, self.muzzle(world)).aim(world, bodies, area.radius).or_else(|| {
            // The rim of a large enemy can be in reach while its centre is not.
            let mut oldest = None;
            bodies.opposing(Side::Player).touching(area, |victim, body| {
                if world.is_alive(victim) && oldest.is_none_or(|(rival, _)| victim < rival) {
                    oldest = Some((victim, body.centre));
                }
            });
            oldest.map(|(_, target)| WeaponAim::between(centre, target))
        })
    }

    /// What finds this weapon a target for `fire`, when its shots start on the rim of `muzzle`.
    pub fn gunner<'f>(&'f self, fire: &'f FireMode, muzzle: Circle) -> Gunner<'f> {
        Gunner { rules: self.rules, fire, muzzle, shot_speed: self.stats.shot_speed(fire) }
    }

    pub fn muzzle(&self, world: &World) -> Circle {
        Circle { centre: world.player.position, radius: self.rules.book.player.muzzle_distance }
    }

    pub fn is_next_overcharged(&self, world: &World) -> bool {
        let pull = world.ledger.shots_of(self.source) + 1;
        overcharge_period(self.rules, &self.stats)
            .is_some_and(|period| pull.is_multiple_of(period.into()))
    }

    /// The payload of a hit that is about to be made, with the element if that is due.
    pub fn load(&self, world: &mut World, is_overcharged: bool) -> Payload {
        let mut payload = Payload { is_overcharged, ..self.payload };
        if is_overcharged {
            payload.power = overcharged(self.rules, payload.power);
        }
        let wait = &mut world.player.weapons[self.slot].infusion;
        if let Some(element) = self.row.element.filter(|_| !wait.is_running()) {
            payload.power.infusion = Some(Infusion::new(element, self.row.element_level));
            *wait = Countdown::new(self.row.element_every_secs);
        }
        payload
    }

    /// Tells the procs of a trigger pull from `position`, and returns its payload as they leave it.
    pub fn pull(
        &self,
        world: &mut World,
        payload: Payload,
        position: Vec2,
        direction: Vec2,
    ) -> Payload {
        let pull = Occasion::at(ProcEvent::Fired, position, direction);
        triggers::raise_shot(
            world,
            self.rules,
            Occasion { source: Some(self.source), ..pull },
            payload,
        )
    }

    /// Pulls the trigger once, with shots that start on the rim of `muzzle`.
    pub fn shoot(&self, world: &mut World, muzzle: Circle, aim: WeaponAim) {
        let payload = self.load(world, self.is_next_overcharged(world));
        let payload = self.pull(world, payload, muzzle.centre, aim.direction);
        self.volley(payload, muzzle, aim).fire(world, self.rules);
    }

    pub fn volley(&self, payload: Payload, muzzle: Circle, aim: WeaponAim) -> Volley<'a> {
        let fire = &self.row.fire;
        Volley {
            source: self.source,
            fire,
            payload,
            muzzle,
            direction: aim.direction,
            aim_distance: aim.distance,
            projectiles: self.stats.projectiles(fire),
            speed: self.stats.shot_speed(fire),
            radius: fire.shot().radius * self.stats[Stat::ProjectileSize],
            area: self.stats[Stat::Area],
        }
    }
}

/// What each of a weapon's hits brings to the damage door, after some levels of grind.
pub(crate) fn power(rules: Rules, weapon: &Weapon, stats: &Stats, grind: u32) -> Power {
    let crit_chance = stats[Stat::CritChance] + weapon.crit_chance;
    Power {
        bonus: stats[Stat::Damage],
        multiplier: stats[Stat::DamageMultiplier],
        crit_chance: crit_chance.min(rules.book.combat.max_crit_chance),
        crit_multiplier: stats[Stat::CritMultiplier] + weapon.crit_bonus,
        accuracy: weapon.accuracy,
        ..Power::plain(weapon.damage_after_grind(grind))
    }
}

/// One trigger pull in this many is overcharged, if any is.
pub(crate) fn overcharge_period(rules: Rules, stats: &Stats) -> Option<u32> {
    let stacks = stats[Stat::Overcharge] as u32;
    (stacks > 0).then(|| rules.book.transformers.overcharge_period.saturating_sub(stacks).max(1))
}

pub(crate) fn overcharged(rules: Rules, power: Power) -> Power {
    Power {
        multiplier: power.multiplier * rules.book.transformers.overcharge_factor,
        crit_chance: 1.0,
        ..power
    }
}
