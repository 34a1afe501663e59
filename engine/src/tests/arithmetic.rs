//! Damage that comes in slices or in crumbs adds up to what the rows say.

use super::support::*;
use crate::combat::{DamageSource, Delivery, EnemyId, Health, Infusion, Power, Side};
use crate::math::Vec2;
use crate::sim::Sim;

fn infuse(sim: &mut Sim, id: EnemyId, element: &str) {
    let infusion = Some(Infusion::new(sim.content().find("common", element).unwrap(), 1));
    strike(sim, id, Power { infusion, ..Power::plain(0.0) }, Delivery::Sure).unwrap();
}

fn dealt_by(sim: &Sim, is_source: impl Fn(DamageSource) -> bool) -> f64 {
    let accounts = sim.world().ledger.accounts().iter();
    accounts.filter(|(source, _)| is_source(*source)).map(|(_, totals)| totals.dealt).sum()
}

fn burnt(sim: &Sim) -> f64 {
    dealt_by(sim, |source| matches!(source, DamageSource::Aura(_)))
}

const FIERCE_FIRE: &str = "common.elements.fire.damage_per_sec=10";

#[test]
fn an_aura_burns_for_as_long_as_it_lasts_whenever_it_began() {
    for (secs, expected) in [(0.2, 120.0), (0.3, 180.0), (0.45, 270.0), (0.005, 3.0), (0.91, 546.0)]
    {
        for gap_ticks in [60, 67] {
            let mut sim =
                unarmed(&[FIERCE_FIRE, &format!("common.elements.fire.aura_secs={secs}")]);
            let id = place_target(&mut sim, Vec2::X * 300.0, 1e5);
            for _ in 0..60 {
                infuse(&mut sim, id, "fire");
                wait(&mut sim, gap_ticks);
            }
            assert_near(burnt(&sim), expected, 0.01);
        }
    }
}

#[test]
fn each_stack_burns_from_when_it_lands_until_a_reaction_consumes_it() {
    let mut sim = unarmed(&[FIERCE_FIRE]);
    let id = place_target(&mut sim, Vec2::X * 300.0, 1e5);
    for element in ["fire", "fire", "cold"] {
        infuse(&mut sim, id, element);
        wait(&mut sim, 6);
    }
    assert_near(burnt(&sim), 1.0 + 2.0, 0.001);
}

#[test]
fn blades_deal_an_orbits_damage_by_the_second_and_a_guns_by_the_hit() {
    let still = "survival.rulebooks.survival.transformers.blade_radians_per_sec=0";
    let dealt_in_two_secs = |weapon| {
        let mut sim = still_arena(&survival(weapon, &["story.orbitals"]), &[still]);
        place_target(&mut sim, Vec2::X * 70.0, 1e5);
        wait(&mut sim, 120);
        dealt_by(&sim, |source| source == DamageSource::Orbitals)
    };
    assert_near(dealt_in_two_secs("orbit"), 2.0 * 14.0, 0.01);
    assert_near(dealt_in_two_secs("blade"), 8.0 * 3.0, 0.01);
}

#[test]
fn the_least_hits_on_the_most_health_take_what_the_ledger_counts() {
    for damage in [0.03, 0.04, 0.09, 1.01] {
        let mut sim = unarmed(&[]);
        let id = place_target(&mut sim, Vec2::X * 300.0, 1e6);
        for _ in 0..10_000 {
            strike(&mut sim, id, Power::plain(damage), Delivery::Sure);
        }
        let lost = 1e6 - f64::from(sim.world().enemies.health[0].current());
        assert_near(lost, 10_000.0 * f64::from(damage), 0.04);
        assert_near(lost, sim.world().ledger.totals(Side::Player).dealt, 0.04);
    }
}

#[test]
fn the_last_hit_point_of_a_million_must_be_taken_too() {
    let mut sim = unarmed(&[]);
    let id = place_target(&mut sim, Vec2::X * 300.0, 1e6);
    let mut is_fatal =
        |damage| strike(&mut sim, id, Power::plain(damage), Delivery::Sure).unwrap().is_fatal;
    assert_eq!([999_000.0, 999.0, 0.5, 0.5].map(&mut is_fatal), [false, false, false, true]);
}

#[test]
fn slow_regeneration_heals_the_largest_health() {
    let mut sim = unarmed(&[
        "survival.rulebooks.survival.player.health=1000000",
        "survival.modes.survival.effects=[(stat: Regeneration, add: 0.5)]",
    ]);
    let health = &mut sim.stage_by_hand().0.player.health;
    *health = Health::full(0.0, false);
    health.set_max(1e6);
    health.revive(0.75);
    wait(&mut sim, 600);
    assert_near(sim.world().player.health.current(), 750_005.0, 0.04);
}
