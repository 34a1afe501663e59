//! Offers of cards, and what the upgrades do.

use super::rows;
use super::support::*;
use crate::combat::Side;
use crate::content::{Rarity, Stat};
use crate::math::Vec2;
use crate::progression::cards;
use crate::sim::{Setup, Sim};
use crate::world::Card;
use crate::world::{Input, WavePhase};

fn offers(setup: &Setup, changes: &[&str]) -> Vec<Vec<String>> {
    let mut sim = quiet_field(setup, changes);
    let (world, rules) = sim.stage_by_hand();
    let offer_after = |wave| {
        world.progress.wave = wave;
        cards::offer(world, rules);
        world
            .progress
            .offer
            .iter()
            .map(|&card| rules.content.upgrades.key(upgrade_of(card)).id.clone())
            .collect()
    };
    (1..200).map(offer_after).collect()
}

fn cleared_first_wave() -> Sim {
    let mut sim = quiet_field(&story("pulse", &[]), &[]);
    let progress = &mut sim.stage_by_hand().0.progress;
    (progress.wave, progress.phase) = (1, WavePhase::Fighting);
    sim.step(aim_right(1.0));
    sim
}

#[test]
fn clearing_a_wave_halts_the_game_until_a_card_is_taken() {
    let mut sim = cleared_first_wave();
    let offer = sim.world().progress.offer.clone();
    assert_eq!((offer.len(), sim.summary().score), (3, 100));

    play(&mut sim, 300, Input::new(Vec2::X, Vec2::X).picking(3));
    assert_eq!((sim.world().player.position, sim.summary().wave), (CENTRE, 1));

    sim.step(Input::default().picking(1));
    assert_eq!(sim.world().player.upgrades, [upgrade_of(offer[1])]);
    play(&mut sim, 120, aim_right(1.0));
    assert_eq!(sim.summary().wave, 2);
}

#[test]
fn cards_are_distinct_and_all_turn_up() {
    let offers = offers(&story("pulse", &[]), &[]);
    assert!(
        offers
            .iter()
            .all(|offer| offer[0] != offer[1] && offer[1] != offer[2] && offer[0] != offer[2])
    );
    let seen: std::collections::BTreeSet<_> = offers.concat().into_iter().collect();
    let content = content(&[]);
    let pool = content.modes[content.find_mode("story").unwrap()].upgrades.iter();
    let dealt = pool.filter(|&&id| content.upgrades[id].rarity != Rarity::Granted);
    assert_eq!(seen.len(), dealt.count());
}

#[test]
fn a_card_that_would_do_nothing_is_not_offered() {
    let napalm = rows::upgrade("story.napalm", "(stat: ExplosionRadius, add: 25)");
    let magnetism = rows::upgrade("story.magnetism", "(stat: ShardPull, multiply: 1.5)");
    let added = [&napalm, r#"story.upgrades.napalm.requires=["explosive_rounds"]"#, &magnetism];
    let is_offered = |card: &str, setup, changes: &[&str]| {
        offers(&setup, &[&added, changes].concat()).concat().iter().any(|id| id == card)
    };
    assert!(!is_offered("piercing", story("railgun", &[]), &[]));
    assert!(!is_offered("napalm", story("pulse", &[]), &[]));
    assert!(is_offered("napalm", story("pulse", &["explosive_rounds"]), &[]));
    assert!(!is_offered("magnetism", story("pulse", &[]), &["story.rulebooks.story.shards=None"]));
    assert!(!is_offered("glass_core", story("pulse", &["glass_core"]), &[]));
    assert!(!is_offered(
        "deadeye",
        story("pulse", &[]),
        &["story.rulebooks.story.combat.max_crit_chance=0"]
    ));
}

#[test]
fn additions_come_before_multipliers_and_limits_hold() {
    let changes = ["story.upgrades.vitality.effects=[(stat: MoveSpeed, add: 30)]"];
    let setup = story("pulse", &["swift", "vitality", "swift", "glass_core"]);
    let sim = quiet_field(&setup, &[changes[0], "story.rulebooks.story.player.health=1"]);
    let stats = &sim.world().player.stats;
    assert_near(stats[Stat::MoveSpeed], 250.0 * 1.1 * 1.1, 0.001);
    assert_eq!(stats[Stat::MaxHealth], 1.0);
}

#[test]
fn vitality_adds_health_and_heals_fully() {
    let mut sim = quiet_field(&story("pulse", &[]), &[]);
    place(&mut sim, "tank", Vec2::new(30.0, 0.0));
    sim.step(aim_right(1.0));
    let (world, rules) = sim.stage_by_hand();
    assert_eq!(world.player.health.current(), 2.0);
    world.progress.offer = vec![Card::Upgrade(rules.content.find("story", "vitality").unwrap())];
    sim.step(Input::default().picking(0));
    assert_eq!(sim.world().player.health.current(), 4.0);
}

#[test]
fn siphon_heals_on_kills() {
    let certain = [
        &rows::upgrade("story.siphon", "(stat: HealOnKillChance, add: 1)"),
        "story.rulebooks.story.combat.max_heal_on_kill_chance=1",
    ];
    let mut sim = firing_range(&story("pulse", &["siphon"]), &certain);
    place(&mut sim, "drifter", Vec2::new(-20.0, 0.0));
    place_target(&mut sim, Vec2::new(100.0, 0.0), 1.0);
    sim.step(aim_right(1.0));
    assert_eq!(sim.world().player.health.current(), 2.0);
    play(&mut sim, 20, aim_right(1.0));
    assert_eq!(sim.world().player.health.current(), 3.0);
}

#[test]
fn editing_a_held_upgrade_reaches_the_next_shot() {
    let tachyon = rows::upgrade(
        "story.tachyon",
        "(stat: ProjectileSpeed, multiply: 1.3), (stat: ProjectileSize, multiply: 0.85)",
    );
    let mut sim = dummy_with(story("pulse", &["tachyon"]), &[&tachyon]);
    sim.edit(&edits(&["story.upgrades.tachyon.effects.0.multiply=2"])).unwrap();
    sim.step(aim_right(1.0));
    let shots = sim.world().projectiles(Side::Player);
    assert_eq!((shots.speed[0], shots.radius[0]), (1100.0, 3.4));
}

#[test]
fn offers_after_a_boss_lean_rare() {
    // With these, the pool has thirteen common cards and fifteen rare ones.
    let added = (0..12).map(|number| {
        let rarity = if number < 8 { "Common" } else { "Rare" };
        let fields = format!("rarity: {rarity}, max_stacks: 1, effects: [(stat: Damage, add: 1)]");
        rows::named(&format!("story.card_{number}"), "upgrades", &fields)
    });
    let added: Vec<_> = added.collect();
    let added: Vec<_> = added.iter().map(String::as_str).collect();
    let rare_share = |is_boss_wave: bool| {
        let mut sim = quiet_field(&story("pulse", &[]), &added);
        let (world, rules) = sim.stage_by_hand();
        world.progress.is_boss_wave = is_boss_wave;
        let rares = (1..=400).map(|wave| {
            world.progress.wave = wave;
            cards::offer(world, rules);
            world
                .progress
                .offer
                .iter()
                .filter(|&&card| rules.content.upgrades[upgrade_of(card)].rarity == Rarity::Rare)
                .count()
        });
        rares.sum::<usize>() as f64 / 1200.0
    };
    assert_near(rare_share(false), 0.18, 0.06);
    assert_near(rare_share(true), 0.82, 0.1);
}
