//! Going from stage to stage, and laying their maps.

use crate::content::{Id, Leg, Map, Stage};
use crate::math::{Circle, Purpose};
use crate::motion;
use crate::progression::cards;
use crate::world::{Card, Event, Pickups, Rules, Terrain, World};

/// A fork offers as many stages as the mode does cards, and at least this many.
const FEWEST_OFFERED: usize = 2;

/// Begins the leg that `wave` is in unless the run is on it, and lays the map that is due. At a
/// fork that leaves an offer, and the stage is entered once the player has picked.
pub(super) fn follow_route(world: &mut World, rules: Rules, wave: u32) {
    let itinerary = &world.itinerary;
    // An edit can take the stage that the run is in out of its leg.
    let is_begun = |leg: &Leg| {
        itinerary.leg_wave == leg.from_wave
            && itinerary.stages.last().is_some_and(|stage| leg.stages.contains(stage))
    };
    if let Some(leg) = rules.director().leg_at(wave).filter(|leg| !is_begun(leg)) {
        world.itinerary.leg_wave = leg.from_wave;
        match choices(world, rules, leg, wave)[..] {
            [] => {}
            [only] => cards::enter_stage(world, rules, only),
            ref several => {
                world.progress.offer = several.iter().copied().map(Card::Route).collect()
            }
        }
    }
    if let Some(map) = world.itinerary.map(rules.content) {
        lay_map(world, rules, map);
    }
}

/// The stages of a leg that the run can go to. There is no choice where the setup names one, where
/// nothing may halt the run, or where the run starts beyond the fork.
fn choices(world: &World, rules: Rules, leg: &Leg, wave: u32) -> Vec<Id<Stage>> {
    let (overrides, mut stages) = (&world.itinerary.overrides, leg.stages.to_vec());
    if let Some(&wished) = overrides.stages.iter().find(|stage| stages.contains(stage)) {
        return vec![wished];
    }
    // A leg must lead somewhere, so one that is all locked keeps its first stage.
    stages.retain(|stage| !overrides.locked_stages.contains(stage));
    if stages.is_empty() {
        stages.extend(leg.stages.first());
    }
    let is_past = world.progress.wave >= leg.from_wave && wave > leg.from_wave;
    if is_past
        || overrides.solo.is_some()
        || rules.scenario.is_some_and(|scenario| scenario.withholds_cards)
    {
        stages.truncate(1);
    }
    let mut random = rules.random(Purpose::Route, [leg.from_wave, 0]);
    while stages.len() > FEWEST_OFFERED.max(rules.mode.cards.offered as usize) {
        stages.remove(random.index(stages.len()));
    }
    stages
}

/// Lays a map unless it is there already, and moves out whatever would be inside a piece.
pub(super) fn lay_map(world: &mut World, rules: Rules, map: Id<Map>) {
    if world.terrain.map == Some(map) {
        return;
    }
    world.terrain = Terrain::new(rules, map);
    world.events.push(Event::MapChanged { map });

    // The radius is doubled, so that the player's next step is not into a hazard.
    let clear = |centre, radius: f32| {
        motion::nearest_clear(&world.terrain, rules, Circle { centre, radius: radius * 2.0 })
    };
    world.player.position = clear(world.player.position, rules.book.player.radius);
    if let Some((ally, row)) = world.ally.as_mut().zip(rules.book.ally.as_ref()) {
        ally.position = clear(ally.position, row.radius);
    }
    for position in &mut world.pickups.position {
        *position = clear(*position, Pickups::SOLID_CLEARANCE);
    }
}
