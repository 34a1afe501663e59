//! Armour, evasion, auras and reactions.

use super::support::*;
use crate::combat::{DamageSource, Delivery, EnemyId, Hit, Infusion, Power, Target};
use crate::math::Vec2;
use crate::sim::Sim;
use crate::world::Event;

const ARMOURED: &str = "common.enemies.dummy.armour=4";

fn infuse(sim: &mut Sim, id: EnemyId, element: &str, stacks: u32) {
    let infusion = Some(Infusion::new(sim.content().find("common", element).unwrap(), stacks));
    strike(sim, id, Power { infusion, ..Power::plain(0.0) }, Delivery::Sure).unwrap();
}

fn aura_of(sim: &Sim, id: EnemyId) -> Option<(&str, u8)> {
    let enemies = &sim.world().enemies;
    let (element, stacks) = enemies.aura[enemies.index_of(id).unwrap()].held()?;
    Some((&sim.content().elements.key(element).id, stacks))
}

fn with_target(changes: &[&str]) -> (Sim, EnemyId) {
    let mut sim = unarmed(changes);
    let id = place_target(&mut sim, Vec2::X * 300.0, 1e5);
    (sim, id)
}

#[test]
fn armour_is_taken_off_down_to_its_floor_and_off_the_rate_of_steady_damage() {
    let (mut sim, id) = with_target(&[ARMOURED]);
    let mut taken =
        |damage, delivery| strike(&mut sim, id, Power::plain(damage), delivery).unwrap().amount;
    assert_eq!([taken(10.0, Delivery::Sure), taken(3.0, Delivery::Sure)], [6.0, 0.75]);
    assert_eq!(taken(10.0, Delivery::Steady(0.125)), 0.75);

    sim.edit(&edits(&["survival.rulebooks.survival.combat.defence.armour_floor=0.5"])).unwrap();
    assert_eq!(strike(&mut sim, id, Power::plain(3.0), Delivery::Sure).unwrap().amount, 1.5);
}

#[test]
fn a_hit_resolves_in_the_stated_order() {
    let (mut sim, id) = with_target(&[ARMOURED]);
    infuse(&mut sim, id, "lightning", 3);
    let power = Power {
        bonus: 2.0,
        multiplier: 1.5,
        crit_chance: 1.0,
        crit_multiplier: 2.0,
        ..Power::plain(4.0)
    };
    let hit = strike(&mut sim, id, power, Delivery::Shot).unwrap();
    assert_near(hit.amount, ((4.0 + 2.0) * 1.5 * 2.0 - 4.0) * 1.3, 1e-4);
}

#[test]
fn evasion_counts_in_full_against_shots_by_half_against_swings_and_not_against_blasts() {
    let share_landed = |evasion: f32, accuracy, delivery| {
        let (mut sim, id) = with_target(&[&format!("common.enemies.dummy.evasion={evasion}")]);
        let power = Power { accuracy, ..Power::plain(0.0) };
        (0..4000).filter(|_| strike(&mut sim, id, power, delivery).is_some()).count() as f64
            / 4000.0
    };
    assert_near(share_landed(0.5, 1.0, Delivery::Shot), 0.5, 0.03);
    assert_near(share_landed(0.5, 1.2, Delivery::Shot), 0.7, 0.03);
    assert_near(share_landed(0.5, 1.0, Delivery::Melee), 0.75, 0.03);
    assert_eq!(share_landed(0.5, 1.0, Delivery::Sure), 1.0);
    assert_eq!(share_landed(0.0, 0.1, Delivery::Shot), 1.0, "no evasion means no roll");
}

#[test]
fn a_shot_that_is_evaded_flies_on_and_gets_no_second_roll() {
    let mut sim = dummy("pulse", &["common.enemies.dummy.evasion=0.5"]);
    let events = play(&mut sim, 60 * 200, aim_right(200.0));
    let misses = events.iter().filter(|event| matches!(event, Event::Missed { .. })).count();
    assert_near((misses + hits(&events).len()) as f64, 1000.0, 2.0);
    assert_near(misses as f64, 500.0, 50.0);
}

#[test]
fn an_aura_stacks_to_its_cap_fades_and_is_untouched_by_kinetic() {
    let (mut sim, id) = with_target(&[]);
    infuse(&mut sim, id, "kinetic", 1);
    assert_eq!(aura_of(&sim, id), None);
    for element in ["cold", "kinetic", "cold", "cold"] {
        infuse(&mut sim, id, element, 2);
    }
    assert_eq!(hits(&wait(&mut sim, 179)), []);
    assert_eq!(aura_of(&sim, id), Some(("cold", 4)));
    wait(&mut sim, 1);
    assert_eq!(aura_of(&sim, id), None);
}

#[test]
fn fire_burns_against_armour_and_blood_bleeds_through_it() {
    for (element, expected) in [("fire", 3.0 * 0.25 * 3.0), ("blood", 3.0 * 0.4 * 5.0)] {
        let (mut sim, id) = with_target(&[ARMOURED]);
        infuse(&mut sim, id, element, 3);
        assert_near(damage_to(Target::Enemy(id), &wait(&mut sim, 600)), expected, 1e-3);
    }
}

#[test]
fn cold_slows_and_light_marks_for_critical_hits() {
    let mut sim = unarmed(&[]);
    let swarmer = place(&mut sim, "survival.swarmer", Vec2::X * 400.0);
    infuse(&mut sim, swarmer, "cold", 2);
    wait(&mut sim, 60);
    assert_near(position_of(&sim, swarmer).x - CENTRE.x, 400.0 - 70.0 * 0.7, 0.1);

    let (mut sim, id) = with_target(&[]);
    infuse(&mut sim, id, "light", 5);
    let crits = (0..4000)
        .filter(|_| strike(&mut sim, id, Power::plain(1.0), Delivery::Sure).unwrap().is_critical);
    assert_near(crits.count() as f64 / 4000.0, 0.4, 0.03);
}

/// Makes two elements react on an armoured target. Returns the run, the target's neighbour, and
/// the burst's hit on that neighbour.
fn react(aura: &str, stacks: u32, trigger: &str) -> (Sim, EnemyId, Hit) {
    let (mut sim, id) = with_target(&[ARMOURED, MOVABLE, "survival.rulebooks.survival.crowd=None"]);
    let neighbour = place_target(&mut sim, Vec2::X * 345.0, 1e5);
    let bystander = place_target(&mut sim, Vec2::X * 450.0, 1e5);
    enemy_shot(&mut sim, Vec2::X * 10.0, Vec2::NEG_X * 100.0);
    infuse(&mut sim, id, aura, stacks);
    infuse(&mut sim, id, trigger, 1);
    assert_eq!(aura_of(&sim, id), None, "the aura is consumed");
    let events = wait(&mut sim, 1);
    assert_eq!(damage_to(Target::Enemy(bystander), &events), 0.0);
    let hit = *hits(&events).iter().find(|hit| hit.target == Target::Enemy(neighbour)).unwrap();
    (sim, neighbour, hit)
}

#[test]
fn each_named_pair_has_its_reaction_in_either_order_and_the_rest_share_one() {
    for (one, other, name) in [
        ("fire", "cold", "Shatter"),
        ("fire", "lightning", "Overload"),
        ("cold", "lightning", "Superconduct"),
        ("cold", "light", "Flash Freeze"),
        ("blood", "light", "Transfusion"),
        ("blood", "fire", "Elemental Burst"),
        ("light", "lightning", "Elemental Burst"),
    ] {
        for (aura, trigger) in [(one, other), (other, one)] {
            let (sim, _, hit) = react(aura, 1, trigger);
            assert_eq!(hit.source.name(sim.content()), name);
            assert!(react(aura, 4, trigger).2.amount > hit.amount, "{name} grows with the stacks");
        }
    }
}

#[test]
fn each_named_reaction_has_its_own_effect() {
    assert_eq!(react("fire", 1, "cold").2.amount, 6.0, "Shatter ignores armour");

    let (sim, neighbour, _) = react("fire", 1, "lightning");
    assert_eq!(position_of(&sim, neighbour), CENTRE + Vec2::X * 390.0, "Overload throws back");

    let (sim, neighbour, _) = react("cold", 1, "lightning");
    assert_eq!(aura_of(&sim, neighbour), Some(("lightning", 1)), "Superconduct spreads");

    let (mut sim, neighbour, _) = react("cold", 1, "light");
    sim.edit(&edits(&["common.enemies.dummy.speed=100"])).unwrap();
    wait(&mut sim, 60);
    assert_eq!(position_of(&sim, neighbour), CENTRE + Vec2::X * 345.0, "Flash Freeze stops it");
    wait(&mut sim, 30);
    assert!(position_of(&sim, neighbour).x < CENTRE.x + 330.0);

    let health_after = |trigger| react("blood", 1, trigger).0.world().player.health.current();
    assert_near(health_after("light") - health_after("fire"), 0.1, 0.01);
}

#[test]
fn a_chain_of_reactions_is_bounded() {
    for limit in [1, 3, 5] {
        let bound =
            format!("survival.rulebooks.survival.combat.defence.max_reaction_chain={limit}");
        let mut sim = unarmed(&[&bound, "survival.rulebooks.survival.crowd=None"]);
        // Each burst reaches only the next in the line.
        let line: Vec<_> = (0..9_u8)
            .map(|place| place_target(&mut sim, Vec2::new(80.0 * f32::from(place), 200.0), 1e5))
            .collect();
        line.iter().for_each(|&id| infuse(&mut sim, id, "cold", 1));
        infuse(&mut sim, line[0], "lightning", 1);
        let events = wait(&mut sim, 5);
        let is_burst = |event: &&Event| {
            matches!(event, Event::Exploded { source: DamageSource::Reaction(_), .. })
        };
        assert_eq!(events.iter().filter(is_burst).count(), limit);
    }
}
