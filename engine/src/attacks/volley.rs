//! One trigger pull: from a fire mode to projectiles.

use crate::combat::{Power, Source};
use crate::content::FireMode;
use crate::math::{self, Circle, Vec2};
use crate::world::{Event, Launch, Payload, ProjectileKind, World};

/// One trigger pull, with whatever the attacker adds to the fire mode.
pub(crate) struct Volley<'a> {
    pub source: Source,
    pub fire: &'a FireMode,
    pub power: Power,
    /// The attacker's centre.
    pub origin: Vec2,
    pub muzzle_distance: f32,
    /// A unit vector.
    pub direction: Vec2,
    /// How far from `origin` a lob should land.
    pub aim_distance: f32,
    pub projectiles: u32,
    pub speed: f32,
    pub radius: f32,
    pub pierce: u32,
}

impl Volley<'_> {
    pub fn fire(&self, world: &mut World) {
        let Self { source, direction, .. } = *self;
        world.ledger.count_shot(source);
        let position = self.origin + direction * self.muzzle_distance;
        world.events.push(Event::Fired { source, position, direction });

        let middle = (self.projectiles - 1) as f32 / 2.0;
        for index in 0..self.projectiles {
            let turn = (index as f32 - middle) * self.fire.shot().fan_step_radians;
            let launch = self.launch(math::direction(turn).rotate(direction));
            world.projectiles_mut(source.side()).launch(launch);
        }
    }

    fn launch(&self, heading: Vec2) -> Launch {
        let life_secs = self.fire.shot().life_secs;
        let payload = Payload {
            power: self.power,
            hits_left: 1 + self.pierce,
            hops: 0,
            hop_range: 0.0,
            blast_radius: 0.0,
        };
        let bullet = Launch {
            source: self.source,
            kind: ProjectileKind::Bullet,
            body: Circle {
                centre: self.origin + heading * self.muzzle_distance,
                radius: self.radius,
            },
            heading,
            speed: self.speed,
            flight_secs: life_secs,
            life_secs,
            payload,
        };
        match *self.fire {
            FireMode::Single { .. } => bullet,
            FireMode::Spread { .. } => Launch { kind: ProjectileKind::Pellet, ..bullet },
            FireMode::Rail { .. } => Launch {
                kind: ProjectileKind::Slug,
                payload: Payload { hits_left: u32::MAX, ..payload },
                ..bullet
            },
            FireMode::Lob { blast_radius, .. } => Launch {
                kind: ProjectileKind::Bomb,
                flight_secs: ((self.aim_distance - self.muzzle_distance) / self.speed)
                    .clamp(0.0, life_secs),
                payload: Payload { blast_radius, ..payload },
                ..bullet
            },
            FireMode::Arc { hops, hop_range, .. } => Launch {
                kind: ProjectileKind::Bolt,
                payload: Payload { hops, hop_range, ..payload },
                ..bullet
            },
        }
    }
}
