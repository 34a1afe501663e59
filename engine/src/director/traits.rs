//! What makes one bought enemy differ from the next: elites and variation.

use crate::content::{Elites, Variation};
use crate::math::Random;
use crate::world::Arrival;

pub(super) fn vary(arrival: &mut Arrival, variation: &Variation, random: &mut Random) {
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
    arrival.health *= size * health_noise * toughness;
    if variation.whole_hit_points {
        arrival.health = arrival.health.round().max(1.0);
    }
}

pub(super) fn maybe_promote(
    arrival: &mut Arrival,
    elites: &Elites,
    wave: u32,
    random: &mut Random,
) {
    let chance = elites.chances.iter().rfind(|it| it.from_wave <= wave).map_or(0.0, |it| it.chance);
    if random.chance(chance) {
        arrival.traits.is_elite = true;
        arrival.traits.size *= elites.size_factor;
        arrival.traits.speed *= elites.speed_factor;
        arrival.health *= elites.health_factor;
    }
}
