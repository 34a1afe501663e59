//! The thruster, the decoy, experience, levels and damage numbers.

use super::rows;
use super::support::*;
use crate::combat::{Delivery, Power, Target};
use crate::content::AbilitySlot;
use crate::feel::{Cue, Feel, NumberStyle};
use crate::math::{self, Vec2};
use crate::progression::cards;
use crate::sim::{Setup, Sim};
use crate::world::{Button, Card, Input, PickupKind};

#[test]
fn the_thruster_carries_the_ship_the_way_that_it_last_moved() {
    let mut sim = unarmed(&[]);
    sim.step(Input::new(Vec2::Y, Vec2::X));
    let start = sim.world().player.position;
    sim.step(pressing(Button::Dash));
    wait(&mut sim, 20);
    assert!((sim.world().player.position - start).abs_diff_eq(Vec2::Y * 900.0 * 10.0 / 60.0, 0.01));
    assert_near(sim.world().player.dash_charge(), 10.0 / 90.0, 0.02);
}

#[test]
fn the_thrusters_card_and_node_lengthen_its_invulnerability_and_shorten_its_cooldown() {
    let card = rows::upgrade(
        "survival.thrusters",
        "(stat: DashCooldown, multiply: 0.88), (stat: DashInvulnerability, add: 0.05)",
    );
    let safe_and_cycle_ticks = |upgrades: &[&str], forge: &[&str]| {
        let forge = forge.iter().map(|&node| node.into()).collect();
        let setup = Setup {
            forge,
            assists: crate::sim::Assists { has_manual_fire: true, ..Default::default() },
            ..survival("pulse", upgrades)
        };
        let mut sim =
            still_arena(&setup, &[&card, "survival.rulebooks.survival.player.dash.speed=0"]);
        place(&mut sim, "survival.swarmer", Vec2::X * 10.0);
        let is_safe = |_| hits(&play(&mut sim, 1, pressing(Button::Dash))).is_empty();
        let ticks: Vec<_> = (0..150).map(is_safe).collect();
        let runs: Vec<_> = ticks.chunk_by(PartialEq::eq).map(<[_]>::len).collect();
        (runs[0], runs[0] + runs[1])
    };
    assert_eq!(safe_and_cycle_ticks(&[], &[]), (11, 100));
    assert_eq!(safe_and_cycle_ticks(&["thrusters"], &[]), (14, 90));
    assert_eq!(safe_and_cycle_ticks(&[], &["thrusters"]), (12, 93));
}

#[test]
fn a_decoy_draws_those_near_it_for_three_seconds_but_no_boss() {
    let mut sim = unarmed(&["survival.bosses.warden.boss.phases=[]"]);
    let kinds = [("swarmer", 300.0), ("swarmer", -790.0), ("warden", 400.0)];
    let [near, far, boss] =
        kinds.map(|(kind, x)| place(&mut sim, &format!("survival.{kind}"), Vec2::X * x));
    wait(&mut sim, 1);
    sim.step(pressing(Button::Ability(AbilitySlot::First)));
    play(&mut sim, 178, Input::new(Vec2::Y, Vec2::ZERO));
    let has_followed = |sim: &Sim, id| position_of(sim, id).y > CENTRE.y + 10.0;
    assert_eq!([near, far, boss].map(|id| has_followed(&sim, id)), [false, true, true]);
    wait(&mut sim, 30);
    assert!(has_followed(&sim, near) && sim.world().player.kit.lure.is_none());
}

#[test]
fn armour_and_mending_work_on_the_player() {
    let mut sim = still_arena(
        &Setup {
            assists: crate::sim::Assists { has_manual_fire: true, ..Default::default() },
            ..survival("pulse", &["plating", "mending"])
        },
        &[],
    );
    place(&mut sim, "survival.tank", Vec2::X * 20.0);
    assert_near(damage_to(Target::Player, &wait(&mut sim, 120)), 2.0 * (18.0 - 2.0), 0.01);
    assert_near(sim.world().player.health.current(), 100.0 - 32.0 + 1.0, 0.02);
}

#[test]
fn kills_pay_gold_and_drop_gems_that_merge_without_losing_value() {
    let mut sim = unarmed(&[]);
    // More gems drop in one tick than the pool of pickups can hold.
    for (ring, outward) in
        (0..30_u8).flat_map(|ring| math::spokes(Vec2::X, 50).map(move |outward| (ring, outward)))
    {
        let tank = place(&mut sim, "survival.tank", outward * (180.0 + 10.0 * f32::from(ring)));
        wound(&mut sim, tank, 0.0);
    }
    wait(&mut sim, 2);
    let pickups = &sim.world().pickups;
    let gems = pickups.kind.iter().filter(|&&kind| kind == PickupKind::Gem).count();
    assert!((50..=300).contains(&gems), "{gems}");
    assert_eq!((pickups.xp.iter().sum::<u32>(), sim.summary().gold), (1500 * 4, 1500 * 3));
}

#[test]
fn each_level_needs_more_and_halts_the_game_for_three_cards() {
    let mut sim = still_arena(
        &survival("blade", &[]),
        &["survival.rulebooks.survival.experience.first_level_xp=100"],
    );
    // Three levels cost 100, 135 and 182 experience, which leaves 3 over.
    sim.stage_by_hand().0.pickups.add_gem(CENTRE + Vec2::X * 90.0, 420, 99.0);
    for level in 2..=4 {
        wait(&mut sim, 30);
        let clock = sim.world().progress.clock;
        wait(&mut sim, 30);
        let progress = &sim.world().progress;
        assert_eq!((sim.summary().level, progress.offer.len(), progress.clock), (level, 3, clock));
        sim.step(Input::default().picking(0));
    }
    wait(&mut sim, 30);
    assert_eq!((sim.world().progress.xp, sim.world().progress.offer.len()), (3, 0));
}

#[test]
fn cards_fill_the_slots_and_the_levels_and_then_stop_offering_weapons() {
    let mut sim = still_arena(&survival("blade", &[]), &[]);
    let (world, rules) = sim.stage_by_hand();
    let mut names = Vec::new();
    for level in 1..400 {
        world.progress.levels = level;
        cards::offer(world, rules);
        let is_armed = world.player.weapons.len() > 1;
        names.extend(world.progress.offer.iter().map(|card| (card.name(rules.content), is_armed)));
        let weapon = world.progress.offer.iter().position(|card| matches!(card, Card::Weapon(_)));
        if let Some(index) = weapon.filter(|_| level > 100) {
            cards::take(world, rules, index);
        }
    }
    assert_eq!(world.player.weapons.iter().map(|weapon| weapon.levels).collect::<Vec<_>>(), [2; 5]);
    for transformer in ["Chain Lightning", "Explosive Rounds", "Orbitals", "Overcharge"] {
        assert!(names.contains(&(transformer, false)));
    }
    for useless_on_a_blade in ["Homing Rounds", "Ricochet", "Echo", "Piercing"] {
        assert!(
            !names.contains(&(useless_on_a_blade, false))
                && names.contains(&(useless_on_a_blade, true))
        );
    }
}

/// Hits each of `targets` enemies once a round, and lists the damage numbers that each round adds.
fn numbers(targets: usize, rounds: &[f32]) -> Vec<Vec<(f32, NumberStyle)>> {
    let (mut sim, mut feel) = (unarmed(&[]), Feel::default());
    let ids: Vec<_> = (0..targets).map(|_| place_target(&mut sim, Vec2::X * 300.0, 1e5)).collect();
    let round = |&damage: &f32| {
        wait(&mut sim, 1);
        ids.iter().for_each(|&id| _ = strike(&mut sim, id, Power::plain(damage), Delivery::Sure));
        feel.observe(&sim);
        let new = feel.effects(0.0).filter(|(_, progress)| *progress == 0.0);
        new.filter_map(|(effect, _)| match effect.cue {
            Cue::Number { amount, tone } => Some((amount, tone)),
            _ => None,
        })
        .collect()
    };
    rounds.iter().map(round).collect()
}

#[test]
fn small_hits_add_up_to_a_number_and_heavy_ones_are_gold() {
    let shown = numbers(1, &[0.75, 0.75, 0.75, 0.75, 13.25]);
    assert_eq!(
        shown,
        [vec![], vec![], vec![(2.25, NumberStyle::Plain)], vec![], vec![(14.0, NumberStyle::Gold)]]
    );
    assert_eq!(numbers(100, &[5.0])[0].len(), 28);
}
