//! What makes one arrival differ from the next: escorts, variation and elites.

use crate::content::{ArrivalRules, Elites, Enemy, Id, Scale, Stat, Variation};
use crate::math::{self, Random, Vec2};
use crate::spawning;
use crate::world::{Arrival, Rules, World};

/// A boss takes this many times as long to warp in, so that its arrival can be taken in.
pub(super) const BOSS_WARP_FACTOR: f32 = 4.0;

/// The gap between an escort and the enemy that it escorts.
const ESCORT_GAP: f32 = 8.0;

/// Brings in an enemy and its escorts. `fit` is what the director does to each after variation.
pub(super) fn send(
    world: &mut World,
    rules: Rules,
    (kind, scale): (Id<Enemy>, Scale),
    position: Vec2,
    random: &mut Random,
    fit: impl Fn(Arrival, &mut Random) -> Arrival,
) {
    let ArrivalRules { warp_in_secs, variation, .. } = rules.director().arrivals();
    let admit = |world: &mut World, kind, position, random: &mut Random| {
        let mut arrival =
            spawning::arrival(world, rules, kind, position, warp_in_secs).scaled(scale);
        arrival.traits.speed = world.player.stats[Stat::EnemySpeed];
        if let Some(variation) = variation {
            vary(&mut arrival, variation, random);
        }
        spawning::admit(world, rules, fit(arrival, random));
    };
    admit(world, kind, position, random);

    let row = &rules.content.enemies[kind];
    let Some(escorts) = row.escorts.as_ref().filter(|escorts| !escorts.kinds.is_empty()) else {
        return;
    };
    let extra = random.index(escorts.max_count.saturating_sub(escorts.min_count) as usize + 1);
    for outward in math::spokes(random.direction(), escorts.min_count + extra as u32) {
        let escort = escorts.kinds[random.index(escorts.kinds.len())];
        let distance = row.radius + rules.content.enemies[escort].radius + ESCORT_GAP;
        let at = spawning::beside(world, rules, escort, position, outward * distance);
        admit(world, escort, at, random);
    }
}

fn vary(arrival: &mut Arrival, variation: &Variation, random: &mut Random) {
    let size = random.between(variation.min_size, variation.max_size);
    let [health_noise, speed_noise] =
        [(); 2].map(|()| 1.0 + random.between(-variation.noise, variation.noise));
    let (is_variant, is_sprinter) = (random.chance(variation.variant_chance), random.chance(0.5));
    let toughness = match (is_variant, is_sprinter) {
        (false, _) => 1.0,
        (true, true) => 1.0 / variation.variant_factor,
        (true, false) => variation.variant_factor,
    };
    // Both kinds of variant are small, which is how a player can tell them.
    arrival.traits.size = if is_variant { variation.min_size } else { size };
    arrival.traits.harm = arrival.traits.size;
    arrival.traits.speed *= speed_noise / (size * toughness).sqrt();
    arrival.health = round(arrival.health * (size * health_noise * toughness), variation);
}

/// Rounds an arrival's health, if the variation asks for that.
pub(super) fn round(health: f32, variation: &Variation) -> f32 {
    if variation.whole_hit_points { health.round().max(1.0) } else { health }
}

/// Makes an arrival an elite, with the chance that applies in `wave`.
pub(super) fn maybe_promote(
    arrival: &mut Arrival,
    elites: &Elites,
    wave: u32,
    random: &mut Random,
) {
    let chance =
        elites.chances.iter().rfind(|step| step.from_wave <= wave).map_or(0.0, |step| step.chance);
    if random.chance(chance) {
        arrival.traits.is_elite = true;
        arrival.traits.size *= elites.size_factor;
        arrival.traits.speed *= elites.speed_factor;
        arrival.health *= elites.health_factor;
    }
}
