//! A crowd and a hail of bullets, held at one size.

use std::f32::consts::PI;

use crate::combat::{DamageSource, Power, Side, Strike};
use crate::content::{BandEntry, Horde};
use crate::damage;
use crate::math::{Circle, Purpose, Random, Vec2};
use crate::profiling;
use crate::spawning;
use crate::world::{NewProjectile, Payload, ProjectileKind, Rules, Victim, WavePhase, World};

const BULLET_SPEEDS: [f32; 2] = [550.0, 1100.0];
const BULLET_RADII: [f32; 2] = [4.0, 6.0];
const BULLET_LIFE_SECS: f32 = 1.0;

/// Kills the horde's `churn` share of the enemies, picked evenly from the oldest to the newest.
pub(super) fn cull(world: &mut World, rules: Rules, horde: &Horde) {
    let alive = world.enemies.len();
    let doomed = (alive as f32 * horde.churn).ceil() as usize;
    let first = rules.random(Purpose::Stress, [world.tick, 0]).index(alive);
    for index in (0..doomed).map(|number| (first + number * alive / doomed) % alive) {
        let power =
            Power { ignores_armour: true, ..Power::plain(world.enemies.health[index].max()) };
        let source = DamageSource::Weapon(world.player.first_weapon());
        damage::strike(world, rules, Victim::enemy(index), Strike::sure(source, power, Vec2::X));
    }
}

/// The disc that the enemies and the bullets arrive in.
pub(crate) fn ground(rules: Rules, horde: &Horde) -> Circle {
    let area_of = |entry: &BandEntry| {
        let radius = rules.content.enemies[entry.enemy].radius;
        entry.weight * PI * radius * radius
    };
    let weights = horde.mix.iter().map(|entry| entry.weight).sum::<f32>().max(f32::MIN_POSITIVE);
    let covered = horde.enemies as f32 * horde.mix.iter().map(area_of).sum::<f32>() / weights;
    Circle { centre: rules.arena() / 2.0, radius: (covered / horde.coverage / PI).sqrt() }
}

/// Replaces whoever has died and whatever has been spent.
pub(super) fn refill(world: &mut World, rules: Rules, horde: &Horde) {
    profiling::scope!("director: refill");
    world.progress.phase = WavePhase::Fighting;
    let random = &mut rules.random(Purpose::Stress, [world.tick, 1]);
    let Circle { centre, radius } = ground(rules, horde);
    let place = |random: &mut Random| rules.confine(centre + random.in_disc() * radius, 0.0);

    for _ in world.enemies.len()..horde.enemies as usize {
        let Some(entry) = random.weighted(&horde.mix, |entry| entry.weight) else { break };
        spawning::spawn_enemy(world, rules, entry.enemy, place(random), 0.0);
    }
    let (source, payload) = (
        DamageSource::Weapon(world.player.first_weapon()),
        Payload::plain(Power::plain(horde.damage)),
    );
    let pool = world.projectiles_mut(Side::Player);
    for _ in pool.len()..horde.projectiles as usize {
        pool.launch(NewProjectile {
            source,
            kind: ProjectileKind::Bullet,
            body: Circle {
                centre: place(random),
                radius: random.between(BULLET_RADII[0], BULLET_RADII[1]),
            },
            heading: random.in_disc().normalize_or(Vec2::X),
            speed: random.between(BULLET_SPEEDS[0], BULLET_SPEEDS[1]),
            flight_secs: BULLET_LIFE_SECS,
            life_secs: BULLET_LIFE_SECS,
            payload,
        });
    }
}
