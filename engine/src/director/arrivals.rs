//! What makes one arrival differ from the next: escorts, variation and elites.

use crate::content::{
    Affix, ArrivalRules, ByteId, Content, Elites, Enemy, Id, Pace, Scale, Stat, Variation,
};
use crate::math::{self, Random, Vec2};
use crate::spawning;
use crate::world::{Arrival, Rules, World};

/// A boss takes this many times as long to warp in, so that its arrival can be taken in.
const BOSS_WARP_FACTOR: f32 = 4.0;

/// The gap between an escort and the enemy that it escorts.
const ESCORT_GAP: f32 = 8.0;

/// Whom a director sends.
#[derive(Clone, Copy)]
pub(super) struct Order {
    pub kind: Id<Enemy>,
    /// Fits it to the mode, and with it all that it summons or splits into.
    pub scale: Scale,
    /// Scales its health and its escorts', after any variation.
    pub health_factor: f32,
    /// Whether it is an elite for certain, and not only by chance.
    pub is_elite: bool,
}

impl Order {
    pub fn new(kind: Id<Enemy>, scale: Scale) -> Self {
        Self { kind, scale, health_factor: 1.0, is_elite: false }
    }

    /// This order as an onslaught's pace makes it.
    pub fn at_pace(self, pace: Pace) -> Self {
        let scale = Scale { damage: self.scale.damage * pace.damage_factor, ..self.scale };
        Self { scale, health_factor: pace.health_factor, ..self }
    }
}

/// Brings in an enemy as a boss comes: as its row has it, alone, and slowly.
pub(super) fn send_boss(world: &mut World, rules: Rules, order: Order, position: Vec2) {
    let warp_in_secs = rules.director().arrivals().warp_in_secs * BOSS_WARP_FACTOR;
    let mut arrival =
        spawning::arrival(world, rules, order.kind, position, warp_in_secs).scaled(order.scale);
    arrival.health *= order.health_factor;
    let index = world.enemies.len();
    spawning::admit(world, rules, arrival);
    let has_come = index < world.enemies.len();
    let opening = world
        .itinerary
        .overrides
        .opening_phase
        .take_if(|(kind, _)| has_come && *kind == order.kind);
    if let Some((_, phase)) = opening {
        world.skip_to_phase(rules, index, phase);
    }
}

/// Brings in an enemy and its escorts, as the director and the stage vary them.
pub(super) fn send(
    world: &mut World,
    rules: Rules,
    order: Order,
    position: Vec2,
    random: &mut Random,
) {
    let ArrivalRules { warp_in_secs, variation, .. } = rules.director().arrivals();
    let of_stage =
        world.itinerary.stage(rules.content).map(|stage| stage.scale).unwrap_or_default();
    let scale = Scale {
        health: order.scale.health * of_stage.health,
        damage: order.scale.damage * of_stage.damage,
    };
    let (content, wave) = (rules.content, world.progress.wave);
    let admit = |world: &mut World, kind: Id<Enemy>, position, is_elite, random: &mut Random| {
        let mut arrival =
            spawning::arrival(world, rules, kind, position, warp_in_secs).scaled(scale);
        arrival.traits.speed = world.player.stats[Stat::EnemySpeed];
        if let Some(variation) = variation {
            vary(&mut arrival, variation, random);
        }
        if let Some(elites) = world.elites(rules)
            && (random.chance(elite_chance(elites, &content.enemies[kind], wave)) || is_elite)
        {
            promote(&mut arrival, elites);
            give_affix(&mut arrival, elites, content, wave, random);
        }
        arrival.health *= order.health_factor;
        spawning::admit(world, rules, arrival);
    };
    admit(world, order.kind, position, order.is_elite, random);

    let row = &rules.content.enemies[order.kind];
    let Some(escorts) = row.escorts.as_ref().filter(|escorts| !escorts.kinds.is_empty()) else {
        return;
    };
    let extra = random.index(escorts.max_count.saturating_sub(escorts.min_count) as usize + 1);
    for outward in math::spokes(random.direction(), escorts.min_count + extra as u32) {
        let escort = escorts.kinds[random.index(escorts.kinds.len())];
        let distance = row.radius + rules.content.enemies[escort].radius + ESCORT_GAP;
        let at = spawning::beside(world, rules, escort, position, outward * distance);
        admit(world, escort, at, false, random);
    }
}

/// What the player's stats and the stage scale the number of enemies by.
pub(super) fn crowd_factor(world: &World, rules: Rules) -> f32 {
    let of_stage = world.itinerary.stage(rules.content).map_or(1.0, |stage| stage.crowd_factor);
    world.player.stats[Stat::WaveBudget] * of_stage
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

fn elite_chance(elites: &Elites, row: &Enemy, wave: u32) -> f32 {
    let step = elites.chances.iter().rfind(|step| step.from_wave <= wave);
    step.filter(|_| row.health >= elites.min_health).map_or(0.0, |step| step.chance)
}

fn promote(arrival: &mut Arrival, elites: &Elites) {
    arrival.traits.is_elite = true;
    arrival.traits.size *= elites.size_factor;
    arrival.traits.speed *= elites.speed_factor;
    arrival.health *= elites.health_factor;
}

fn give_affix(
    arrival: &mut Arrival,
    elites: &Elites,
    content: &Content,
    wave: u32,
    random: &mut Random,
) {
    let has_begun = |&&id: &&Id<Affix>| content.affixes[id].from_wave <= wave;
    let begun = Vec::from_iter(elites.affixes.iter().filter(has_begun));
    // With none to pick from nothing is drawn, so replays that have no affixes keep their draws.
    if !begun.is_empty() {
        let affix = *begun[random.index(begun.len())];
        arrival.traits.affix = ByteId::new(affix);
        arrival.traits.speed *= content.affixes[affix].speed_factor;
    }
}
