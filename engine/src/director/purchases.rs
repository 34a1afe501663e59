//! Spending a wave's budget, and sending what it has bought.

use super::arrivals::{self, Order};
use super::muster::MusterGround;
use crate::content::{Approach, Edge, Waves};
use crate::math::{Countdown, Purpose};
use crate::spawning;
use crate::world::{Purchase, Rules, World};

/// The members of a pack stand this many of their radii apart.
const PACK_SPACING_RADII: f32 = 4.0;

/// Spends the budget of the wave that has just begun, and sends its opening crowd. What it buys
/// depends only on the seed and the stage, so runs stay paired whatever the player does.
pub(super) fn buy(world: &mut World, rules: Rules, waves: &Waves) {
    let wave = world.progress.wave;
    let of_stage = world.itinerary.stage(rules.content).map_or(&[][..], |stage| &stage.spawns);
    let mut budget = waves.budget(wave, arrivals::crowd_factor(world, rules));
    let mut mix = rules.random(Purpose::WaveMix, [wave, 0]);
    let purchase = |number| {
        let affordable = || {
            let spawns = waves.spawns.iter().chain(of_stage);
            spawns.filter(|spawn| spawn.from_wave <= wave && spawn.cost <= budget)
        };
        let spawn = affordable().nth(mix.index(affordable().count()))?;
        budget -= spawn.cost;
        Some(Purchase { number, enemy: spawn.enemy, scale: spawn.scale, pack: spawn.pack })
    };
    world.itinerary.reserves.purchases = (0..waves.max_enemies).map_while(purchase).collect();
    while send_next(world, rules, waves) {}
}

/// Sends more of the wave's purchases once its crowd has thinned.
pub(super) fn reinforce(world: &mut World, rules: Rules, waves: &Waves) {
    world.itinerary.reserves.wait.tick();
    while !world.itinerary.reserves.wait.is_running() && send_next(world, rules, waves) {}
}

/// Sends the next purchase if there is one and the crowd has room for it, and tells whether it did.
fn send_next(world: &mut World, rules: Rules, waves: &Waves) -> bool {
    let (wave, factor) = (world.progress.wave, arrivals::crowd_factor(world, rules));
    let figures = waves.reinforcements.as_ref();
    if figures.is_some_and(|figures| world.enemies.len() >= figures.crowd(wave, factor)) {
        return false;
    }
    let reserves = &mut world.itinerary.reserves;
    let Some(purchase) = reserves.purchases.pop_front() else { return false };
    reserves.wait = Countdown::new(figures.map_or(0.0, |figures| figures.every_secs));
    send(world, rules, purchase);
    true
}

fn send(world: &mut World, rules: Rules, Purchase { number, enemy, scale, pack }: Purchase) {
    let occasion = [world.progress.wave, number];
    let placement = &mut rules.random(Purpose::Placement, occasion);
    let places = match pack {
        None => vec![spawning::edge_arrival(world, rules, placement)],
        Some(pack) => {
            // A pack keeps away from the corners, where it would be crushed against a second edge.
            let from = Approach::Edge { side: Edge::Any, along: placement.between(0.25, 0.75) };
            let spacing = PACK_SPACING_RADII * rules.content.enemies[enemy].radius;
            let ground = MusterGround::around(world.player.position, rules);
            ground.places_of(pack, from, spacing, placement.unit())
        }
    };
    let random = &mut rules.random(Purpose::Traits, occasion);
    for place in places {
        if !world.enemies.is_full() {
            arrivals::send(world, rules, Order::new(enemy, scale), place, random);
        }
    }
}
