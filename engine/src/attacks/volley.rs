//! One trigger pull: from a fire mode to projectiles.

use crate::combat::{DamageSource, Power};
use crate::content::FireMode;
use crate::math::{self, Circle, Sweep, Vec2};
use crate::world::{Event, NewProjectile, Payload, ProjectileKind, Rules, World};

/// One trigger pull, with whatever the attacker adds to the fire mode.
#[derive(Clone, Copy)]
pub(crate) struct Volley<'a> {
    pub source: DamageSource,
    pub fire: &'a FireMode,
    /// What each projectile carries before the fire mode adds its own.
    pub payload: Payload,
    /// The attacker's circle. Projectiles start on its rim, unless a wall is nearer.
    pub muzzle: Circle,
    /// The direction of fire, as a unit vector.
    pub direction: Vec2,
    /// How far from the attacker's centre a lob should land.
    pub aim_distance: f32,
    pub projectiles: u32,
    pub speed: f32,
    pub radius: f32,
    /// Scales a bomb's blast.
    pub area: f32,
}

impl<'a> Volley<'a> {
    /// A volley of the fire mode as its row has it. A lob is thrown as far as it goes.
    pub fn plain(
        source: DamageSource,
        fire: &'a FireMode,
        power: Power,
        muzzle: Circle,
        direction: Vec2,
    ) -> Self {
        Self {
            source,
            fire,
            payload: Payload::plain(power),
            muzzle,
            direction,
            aim_distance: f32::INFINITY,
            projectiles: fire.projectiles(),
            speed: fire.shot().speed,
            radius: fire.shot().radius,
            area: 1.0,
        }
    }

    /// Pulls the trigger: counts the shot, reports it and launches it.
    pub fn fire(&self, world: &mut World, rules: Rules) {
        world.ledger.count_shot(self.source);
        self.flash_and_launch(world, rules);
    }

    /// Reports and launches the volley without counting a shot, for one of several in a trigger
    /// pull.
    pub fn flash_and_launch(&self, world: &mut World, rules: Rules) {
        let Self { source, direction, .. } = *self;
        let position = self.mouth(world, rules, direction);
        world.events.push(Event::Fired { source, position, direction });
        self.launch(world, rules);
    }

    pub fn launch(&self, world: &mut World, rules: Rules) {
        let step_radians = self.fire.shot().fan_step_radians;
        for heading in math::fan(self.direction, self.projectiles, step_radians) {
            let projectile = self.projectile(self.mouth(world, rules, heading), heading);
            world.projectiles_mut(self.source.side()).launch(projectile);
        }
    }

    /// Where a projectile starts: on the muzzle's rim, or against a wall that the muzzle pokes
    /// through. A bomb flies over walls.
    fn mouth(&self, world: &World, rules: Rules, heading: Vec2) -> Vec2 {
        let start = Circle { centre: self.muzzle.centre, radius: self.radius };
        let mut barrel = Sweep { start, heading, length: self.muzzle.radius };
        if !matches!(self.fire, FireMode::Lob { .. }) {
            barrel.length = world.terrain.clear_length(rules, barrel);
        }
        barrel.end()
    }

    fn projectile(&self, mouth: Vec2, heading: Vec2) -> NewProjectile {
        let (life_secs, payload) = (self.fire.shot().life_secs, self.payload);
        let bullet = NewProjectile {
            source: self.source,
            kind: ProjectileKind::Bullet,
            body: Circle { centre: mouth, radius: self.radius },
            heading,
            speed: self.speed,
            flight_secs: life_secs,
            life_secs,
            payload,
        };
        let unstoppable = Payload { hits_left: u32::MAX, ..payload };
        let from_centre = Circle { centre: self.muzzle.centre, ..bullet.body };
        match *self.fire {
            FireMode::Single { .. } | FireMode::Burst { .. } | FireMode::Turret(_) => bullet,
            FireMode::Beam { .. } => NewProjectile {
                kind: ProjectileKind::Ray,
                body: from_centre,
                payload: unstoppable,
                ..bullet
            },
            // Swings and orbits are kept by their owners, and are never launched. If one were, it
            // would cover its reach as a nova does.
            FireMode::Nova { .. } | FireMode::Melee { .. } | FireMode::Orbit(_) => NewProjectile {
                kind: ProjectileKind::Bomb,
                body: from_centre,
                flight_secs: 0.0,
                payload: Payload { blast_radius: self.speed * life_secs, ..payload },
                ..bullet
            },
            FireMode::Spread { .. } => NewProjectile { kind: ProjectileKind::Pellet, ..bullet },
            FireMode::Rail { .. } => {
                NewProjectile { kind: ProjectileKind::Slug, payload: unstoppable, ..bullet }
            }
            FireMode::Lob { blast_radius, .. } => NewProjectile {
                kind: ProjectileKind::Bomb,
                flight_secs: ((self.aim_distance - self.muzzle.radius) / self.speed)
                    .clamp(0.0, life_secs),
                payload: Payload { blast_radius: blast_radius * self.area, ..payload },
                ..bullet
            },
            FireMode::Arc { hops, hop_range, .. } => NewProjectile {
                kind: ProjectileKind::Bolt,
                payload: Payload { hops: hops + payload.hops, hop_range, ..payload },
                ..bullet
            },
        }
    }
}
