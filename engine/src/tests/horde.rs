//! The horde that the benchmarks time, the memory that it takes, and the limits of the pools.

use allocation_counter::measure;

use super::support::*;
use crate::bot::{Bot, Style};
use crate::combat::Side;
use crate::content::AbilitySlot;
use crate::math::Vec2;
use crate::sim::{Setup, Sim};
use crate::stress::{self, HordeScene};
use crate::world::{Button, Card, Enemies, Event, Input, PickupKind, Pickups, Projectiles, Roles};

fn horde(enemies: u32, projectiles: u32, changes: &[&str]) -> Sim {
    stress::horde(&content(changes), enemies, projectiles, 1).unwrap()
}

#[test]
fn a_horde_is_held_at_its_size_while_one_in_a_thousand_dies_in_every_tick() {
    for projectiles in [0, 600] {
        let mut sim = horde(3000, projectiles, &[]);
        for _ in 0..200 {
            let events = wait(&mut sim, 1);
            let (work, world) = (sim.workload(), sim.world());
            assert!(
                events.iter().filter(|event| matches!(event, Event::EnemyDied { .. })).count() >= 3
            );
            assert!(
                work.enemies == 3000
                    && world.projectiles(Side::Player).len() >= projectiles as usize
            );
            assert!(
                work.overlaps > 3000
                    && work.collision_tests > work.overlaps as u64
                    && world.progress.offer.is_empty()
            );
        }
    }
}

#[test]
fn a_long_crush_with_nobody_dying_does_not_double_the_work() {
    let deathless = ["survival.directors.horde.churn=0", "survival.weapons.blade.damage=0"];
    let mut sim = horde(3000, 0, &deathless);
    wait(&mut sim, 1);
    let fresh = sim.workload();
    wait(&mut sim, 1800);
    let crushed = sim.workload();
    assert!(
        crushed.collision_tests < 2 * fresh.collision_tests
            && crushed.overlaps < 2 * fresh.overlaps,
        "{fresh:?} {crushed:?}"
    );
}

#[test]
fn an_enemy_takes_at_most_200_bytes_with_every_buffer_counted() {
    let bytes = |enemies| {
        let mut kept = None;
        let allocated = measure(|| {
            let sim = kept.insert(horde(enemies, 0, &[]));
            (0..5).for_each(|_| sim.step(Input::default()));
        });
        allocated.bytes_current
    };
    // The first measurement is discarded, because it includes loading the content.
    let [_, none, many] = [0, 0, 100_000].map(bytes);
    assert!(many - none <= 200 * 100_000, "{} each", (many - none) / 100_000);
}

#[test]
fn a_steady_tick_allocates_nothing() {
    let mut sim = horde(2000, 400, &[]);
    let (world, rules) = sim.stage_by_hand();
    for &weapon in &rules.mode.weapons {
        world.player.gain(rules, Card::Weapon(weapon));
    }
    for &upgrade in &rules.mode.upgrades {
        world.player.gain(rules, Card::Upgrade(upgrade));
    }
    // Every weapon and transformer, with auras, reactions, gems and enemy shots. A buffer grows
    // only when a tick is busier than any before it.
    wait(&mut sim, 2400);
    assert_eq!(measure(|| (0..600).for_each(|_| sim.step(Input::default()))).count_total, 0);
}

#[test]
fn a_real_run_allocates_only_as_its_buffers_grow_and_for_cards() {
    for mode in ["story", "survival"] {
        let mut sim = Sim::new(content(&[]), &Setup::new(mode)).unwrap();
        let (mut bot, mut allocating_ticks) = (Bot::new(Style::Expert), 0);
        while sim.tick() < 15_000 && !sim.is_over() {
            let input = bot.input(&sim);
            let allocated = measure(|| sim.step(input));
            let has_cards = !sim.world().progress.offer.is_empty() || input.card().is_some();
            allocating_ticks += u32::from(allocated.count_total > 0 && !has_cards);
        }
        assert!(allocating_ticks < 100, "{mode}: {allocating_ticks} of {}", sim.tick());
    }
}

#[test]
fn at_the_limit_of_a_pool_the_newest_are_left_out_and_the_run_goes_on_the_same_every_time() {
    let at_the_limits = || {
        let splitting = r#"survival.directors.horde.mix=[(enemy: "splitter", weight: 1)]"#;
        let mut sim = horde(Enemies::CAPACITY as u32, Projectiles::CAPACITY as u32, &[splitting]);
        let (world, _) = sim.stage_by_hand();
        (0..2000).for_each(|_| world.pickups.add(PickupKind::Heart, Vec2::ZERO, Vec2::ZERO, 9.0));
        enemy_shot(&mut sim, Vec2::ZERO, Vec2::X);
        wait(&mut sim, 2);
        sim
    };
    let sim = at_the_limits();
    let (world, swarmer) = (sim.world(), sim.content().find("survival", "swarmer").unwrap());
    assert_eq!((world.enemies.len(), world.pickups.len()), (Enemies::CAPACITY, Pickups::CAPACITY));
    assert!(!world.enemies.kind.contains(&swarmer), "there was no room for offspring");
    assert_eq!(world.projectiles(Side::Player).len(), Projectiles::CAPACITY);
    assert_eq!(world.projectiles(Side::Enemy).len(), 1, "one side never crowds out the other");
    assert_eq!(sim.checksum(), at_the_limits().checksum());
}

#[test]
fn the_quick_loop_for_chasers_gives_the_bits_of_the_general_one() {
    let played = |pieces, is_quick: bool| {
        let content = content(&[
            "survival.directors.horde.churn=0",
            "survival.directors.horde.mix.5.weight=0",
            "survival.enemies.swarmer.health=9999",
            "survival.weapons.blade.fire=Nova(radius: 50)",
        ]);
        let scene = HordeScene { projectiles: 0, pieces, ..HordeScene::of(500) };
        let (content, setup) = scene.stage(&content).unwrap();
        let mut sim = Sim::new(content.into(), &setup).unwrap();
        let (world, rules) = sim.stage_by_hand();
        world.progress.wave = 1;
        world.player.gain(rules, Card::Weapon(rules.content.find("survival", "orbit").unwrap()));
        world.player.gain(rules, Card::Upgrade(rules.content.find("story", "orbitals").unwrap()));
        let input =
            Input::new(Vec2::Y * 0.2, Vec2::X).pressing(Button::Ability(AbilitySlot::First));
        for _ in 0..400 {
            sim.step(input);
            if !is_quick {
                sim.stage_by_hand().0.enemies.roles.iter_mut().for_each(Roles::forget_only_chasing);
            }
        }
        sim.checksum()
    };

    for pieces in [0, 40] {
        assert_eq!(played(pieces, true), played(pieces, false), "among {pieces} pieces");
    }
}
