//! The six transformers: on each gun, with each other, and within bounds.

use std::collections::BTreeSet;

use super::support::*;
use crate::bot::{Bot, Style};
use crate::combat::{DamageSource, Hit};
use crate::math::Vec2;
use crate::sim::Sim;
use crate::world::Event;

const GUNS: [&str; 5] = ["pulse", "scatter", "railgun", "grenade", "arc"];
/// All but homing, which helps only a shot that would miss.
const TRANSFORMERS: [&str; 5] =
    ["ricochet", "chain_lightning", "explosive_rounds", "orbitals", "overcharge"];

/// Everything that one trigger pull, aimed 150 to the right, does to targets at these offsets.
fn one_pull(gun: &str, upgrades: &[&str], offsets: &[[f32; 2]]) -> Vec<Event> {
    let once = format!("story.weapons.{gun}.interval_secs=3600");
    let mut sim = firing_range(&story(gun, upgrades), &[&once]);
    for &offset in offsets {
        place_target(&mut sim, offset.into(), 1000.0);
    }
    play(&mut sim, 240, aim_right(150.0))
}

fn targets_hit(gun: &str, upgrades: &[&str], offsets: &[[f32; 2]]) -> usize {
    hits(&one_pull(gun, upgrades, offsets))
        .iter()
        .map(|hit| hit.target)
        .collect::<BTreeSet<_>>()
        .len()
}

#[test]
fn ricochet_turns_each_gun_to_another_enemy_for_each_stack() {
    // The targets are too far apart for the Arc Coil's own chain.
    let zigzag = [[150.0, 0.0], [150.0, 300.0], [420.0, 300.0], [650.0, 450.0]];
    for gun in GUNS {
        let reached = [0, 1, 2].map(|stacks| targets_hit(gun, &vec!["ricochet"; stacks], &zigzag));
        assert_eq!(reached, [1, 2, 3], "{gun}");
    }
}

#[test]
fn a_ricochet_never_returns_to_the_enemy_that_it_left() {
    let events = one_pull("pulse", &["ricochet", "ricochet"], &[[150.0, 0.0], [150.0, 30.0]]);
    assert_eq!(hits(&events).len(), 2);
}

#[test]
fn chain_lightning_adds_two_hops_to_each_gun() {
    let ladder = [
        [150.0, 0.0],
        [150.0, 200.0],
        [150.0, 400.0],
        [-50.0, 400.0],
        [-250.0, 400.0],
        [-450.0, 400.0],
    ];
    for gun in GUNS {
        assert_eq!(
            targets_hit(gun, &["chain_lightning"], &ladder),
            targets_hit(gun, &[], &ladder) + 2,
            "{gun}"
        );
    }
}

#[test]
fn explosive_rounds_reach_a_neighbour_with_each_gun_and_spare_the_enemy_struck() {
    for gun in GUNS {
        // Each gun hits the first target, and the second stands just outside all that it reaches.
        let pair = if gun == "grenade" {
            [[240.0, 0.0], [320.0, 0.0]]
        } else {
            [[150.0, 0.0], [150.0, -85.0]]
        };
        let [plain, explosive] =
            [&[][..], &["explosive_rounds"]].map(|upgrades| hits(&one_pull(gun, upgrades, &pair)));
        let on = |hits: &[Hit], target| {
            hits.iter().filter(|hit| (hit.target == plain[0].target) == target).count()
        };
        assert!(on(&explosive, false) > on(&plain, false), "{gun}");
        // The Arc Coil's hop explodes too, and that blast reaches the first target.
        assert_eq!(on(&explosive, true), on(&plain, true) + usize::from(gun == "arc"), "{gun}");
    }
}

#[test]
fn homing_turns_a_miss_into_a_hit_with_each_gun_and_sets_off_the_other_transformers() {
    for (gun, y) in GUNS.into_iter().zip([55.0, 110.0, 55.0, 220.0, 55.0]) {
        let aside = [[190.0, y]];
        assert_eq!(
            [&[][..], &["homing_rounds"]].map(|upgrades| targets_hit(gun, upgrades, &aside)),
            [0, 1],
            "{gun}"
        );

        let events = one_pull(
            gun,
            &["homing_rounds", "chain_lightning", "explosive_rounds"],
            &[aside[0], [190.0, y + 240.0]],
        );
        assert!(events.iter().any(|event| matches!(event, Event::Jumped { .. })), "{gun}");
        assert!(
            events.iter().any(|event| matches!(event, Event::Exploded { radius: 70.0, .. })),
            "{gun}"
        );
        assert_eq!(
            targets_hit(gun, &["homing_rounds", "ricochet"], &[aside[0], [-150.0, y + 100.0]]),
            2,
            "{gun}"
        );
    }
}

#[test]
fn orbitals_cut_with_each_guns_damage_once_in_a_pass() {
    for gun in GUNS {
        let mut sim = quiet_field(&story(gun, &["orbitals", "orbitals"]), &[]);
        place_target(&mut sim, Vec2::new(0.0, 90.0), 1000.0);
        // The blades make two turns in this time.
        let hits = hits(&play(&mut sim, 215, aim_right(1.0)));
        let damage = sim.content().weapons[sim.world().player.first_weapon()].damage;
        assert_eq!(
            hits.iter().map(|hit| (hit.source, hit.dealt)).collect::<Vec<_>>(),
            [(DamageSource::Orbitals, damage); 4],
            "{gun}"
        );
    }
}

#[test]
fn overcharge_makes_every_fifth_fourth_then_third_pull_of_each_gun_a_heavier_crit() {
    for (gun, stacks) in GUNS.into_iter().flat_map(|gun| [1, 2, 3].map(|stacks| (gun, stacks))) {
        let paced = [
            format!("story.weapons.{gun}.interval_secs=2"),
            format!("story.weapons.{gun}.damage=2"),
        ];
        let mut sim = dummy_with(story(gun, &vec!["overcharge"; stacks]), &[&paced[0], &paced[1]]);
        for pull in 1..=10 {
            let hits = hits(&play(&mut sim, 120, aim_right(200.0)));
            let expected = if pull % (6 - stacks) == 0 { (6.0, true) } else { (2.0, false) };
            assert!(
                !hits.is_empty() && hits.iter().all(|hit| (hit.dealt, hit.is_critical) == expected),
                "{gun} {stacks}"
            );
        }
    }
}

fn crowd() -> Vec<[f32; 2]> {
    (0..81).map(|i| [100.0 + 55.0 * (i / 9) as f32, 55.0 * (i % 9 - 4) as f32]).collect()
}

#[test]
fn each_transformer_still_adds_to_each_other_on_each_gun() {
    // The targets are scattered, so that there is something left for ricochets and chains to find.
    let damage = |gun: &str, upgrades: &[&str]| {
        let mut sim = firing_range(&story(gun, upgrades), &[]);
        for offset in [
            [70.0, 60.0],
            [50.0, 140.0],
            [190.0, 45.0],
            [200.0, 125.0],
            [260.0, 170.0],
            [330.0, 330.0],
            [90.0, 300.0],
            [-120.0, 330.0],
            [560.0, 360.0],
            [-330.0, 300.0],
        ] {
            place_target(&mut sim, Vec2::from(offset), 1e5);
        }
        play(&mut sim, 600, crate::world::Input::new(Vec2::ZERO, Vec2::new(190.0, 45.0)));
        sim.summary().damage_dealt
    };
    for gun in GUNS {
        for first in TRANSFORMERS {
            let alone = damage(gun, &[first]);
            for second in TRANSFORMERS.into_iter().filter(|&second| second != first) {
                assert!(damage(gun, &[first, second]) > alone, "{gun}: {second} after {first}");
            }
        }
    }
}

#[test]
fn a_cascade_is_bounded_however_much_is_stacked() {
    let content = content(&[]);
    let rows = content
        .upgrades
        .iter()
        .filter(|(_, upgrade)| upgrade.effects.iter().any(|effect| effect.stat.is_transformer()));
    let everything: Vec<_> = rows
        .flat_map(|(id, upgrade)| vec![&*content.upgrades.key(id).id; upgrade.max_stacks as usize])
        .filter(|&id| id != "orbitals")
        .collect();
    for gun in GUNS {
        let events = one_pull(gun, &everything, &crowd());
        let count =
            |is_kind: fn(&Event) -> bool| events.iter().filter(|event| is_kind(event)).count();
        let (projectiles, own_hops, own_blasts) = match gun {
            "scatter" => (5, 0, 0),
            "arc" => (1, 2, 0),
            "grenade" => (1, 0, 3),
            _ => (1, 0, 0),
        };
        assert_eq!(
            count(|event| matches!(event, Event::Jumped { .. })),
            projectiles * (6 + own_hops),
            "{gun}"
        );
        assert_eq!(
            count(|event| matches!(event, Event::Exploded { .. })),
            projectiles * 3 + own_blasts,
            "{gun}"
        );
    }
}

#[test]
fn a_pulse_run_that_takes_none_is_the_same_without_them_in_the_content() {
    let full = content(&[STURDY]);
    let is_transformer = |id| {
        full.upgrades[id]
            .effects
            .iter()
            .any(|effect: &crate::content::Effect| effect.stat.is_transformer())
    };
    let dropped: Vec<_> = full
        .upgrades
        .iter()
        .filter(|&(id, _)| is_transformer(id))
        .map(|(id, _)| full.upgrades.key(id).path())
        .collect();
    let rows = full
        .to_stored()
        .into_iter()
        .filter(|(path, _)| !dropped.contains(path) && path.as_str() != "survival.modes.survival");
    let without = crate::content::Content::from_stored(rows.collect()).unwrap();
    assert_eq!(dropped.len(), 6);

    let [mut with, mut without] = [full.clone(), without.into()]
        .map(|content| Sim::new(content, &story("pulse", &[])).unwrap());
    let mut bot = Bot::new(Style::Expert);
    while with.summary().wave < 10 {
        let input = bot.input(&with);
        let offer = &with.world().progress.offer;
        // One run takes the first card that is no transformer, which is the first that the other has.
        let card = offer.iter().position(|&card| !is_transformer(upgrade_of(card)));
        assert!(!with.is_over() && (offer.is_empty() || card.is_some()));
        with.step(card.map_or(input, |card| input.picking(card)));
        without.step(card.map_or(input, |_| input.picking(0)));
        if with.world().progress.offer.is_empty() {
            assert_eq!(with.checksum(), without.checksum(), "at tick {}", with.tick());
        }
    }
}
