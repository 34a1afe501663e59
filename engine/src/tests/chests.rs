//! Chests: who drops one, and the choice that it gives.

use super::support::*;
use crate::math::{Purpose, Random, Vec2};
use crate::progression::pickups;
use crate::sim::Sim;
use crate::world::{Input, OfferChoice, PickupKind};

const CHESTS: &str = "survival.rulebooks.survival.chests=Some((rare_factor: 100,
    loose: (life_secs: 60, pull_range: 0, pull_speed: 0, collect_range: 30)))";
const ELITES: &str = r#"survival.directors.onslaught.elites=Some((chances: [], health_factor: 1, size_factor: 1,
    speed_factor: 1, score_factor: 1, shard_factor: 1, routines: []))"#;

fn chests_lying(sim: &Sim) -> usize {
    sim.world().pickups.kind.iter().filter(|&&kind| kind == PickupKind::Chest).count()
}

fn drop_at_the_player(sim: &mut Sim, kind: PickupKind, count: u32) {
    let (world, rules) = sim.stage_by_hand();
    pickups::drop(world, rules, kind, CENTRE, count, &mut Random::new(1, Purpose::Drops, [0, 0]));
}

#[test]
fn elites_and_bosses_drop_one_where_the_rulebook_has_them() {
    let cases = [
        ("swarmer", false, &[CHESTS, ELITES][..], 0),
        ("swarmer", true, &[CHESTS, ELITES], 1),
        ("warden", false, &[CHESTS], 1),
        ("warden", false, &[], 0),
    ];
    for (kind, is_elite, changes, expected) in cases {
        let mut sim = unarmed(changes);
        let id = place(&mut sim, &format!("survival.{kind}"), Vec2::X * 400.0);
        sim.stage_by_hand().0.enemies.traits[0].is_elite = is_elite;
        wound(&mut sim, id, 0.0);
        wait(&mut sim, 2);
        assert_eq!(chests_lying(&sim), expected, "{kind}, {changes:?}");
    }
}

#[test]
fn each_gives_its_own_choice_of_rare_cards_after_a_level_that_comes_with_it() {
    let mut sim = unarmed(&[CHESTS, "survival.rulebooks.survival.experience.first_level_xp=5"]);
    drop_at_the_player(&mut sim, PickupKind::Chest, 2);
    drop_at_the_player(&mut sim, PickupKind::Gem, 5);
    let mut offers = Vec::new();
    for _ in 0..8 {
        wait(&mut sim, 1);
        let progress = &sim.world().progress;
        offers.extend(
            (!progress.offer.is_empty())
                .then(|| (progress.is_chest_open(), progress.offer.clone())),
        );
        sim.step(Input::default().choosing(OfferChoice::Skip));
    }
    assert_eq!(Vec::from_iter(offers.iter().map(|(is_chest, _)| *is_chest)), [false, true, true]);
    assert_ne!(offers[1].1, offers[2].1);
    let rarity = |&card| sim.content().upgrades[upgrade_of(card)].rarity;
    assert!(offers[1].1.iter().all(|card| rarity(card) == crate::content::Rarity::Rare));
}
