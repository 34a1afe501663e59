//! The wave director.

use std::sync::Arc;

use super::support::*;
use crate::bot::Style;
use crate::combat::Side;
use crate::content::{Content, Director, Enemy, Id};
use crate::math::{Countdown, Vec2};
use crate::sim::{Setup, Sim};
use crate::spawning;
use crate::world::{Event, Outcome, PickupKind};

/// A run in the tick that `wave` arrives.
fn arrival(wave: u32, seed: u64, player: Vec2) -> Sim {
    arrival_with(&Setup { seed, ..Setup::new("story") }, &[], wave, player)
}

/// A longer Story than the shared one, in which growth and elites have room to show.
const FORTY_WAVES: [&str; 3] = [
    "story.directors.campaign.count=40",
    "story.directors.campaign.growth=(
        health: 0.15, speed_fraction: 0.02, shot_speed: 4, shot_damage: 0.125, max_shot_damage: Some(1),
    )",
    "story.directors.campaign.elites.chances=[(from_wave: 8, chance: 0.15), (from_wave: 25, chance: 0.25)]",
];

const ALIKE: [&str; 2] =
    ["story.directors.campaign.variation=None", "story.directors.campaign.elites=None"];

fn arrival_with(setup: &Setup, changes: &[&str], wave: u32, player: Vec2) -> Sim {
    let mut sim = Sim::new(content(&[&FORTY_WAVES, changes].concat()), setup).unwrap();
    let world = sim.stage_by_hand().0;
    (world.progress.wave, world.progress.wait) = (wave - 1, Countdown::default());
    world.player.position = player;
    sim.step(aim_right(1.0));
    sim
}

#[test]
fn the_first_wave_comes_after_the_countdown_and_fire_is_held_until_then() {
    let mut sim = Sim::new(content(&[]), &Setup::new("story")).unwrap();
    assert_eq!(play(&mut sim, 179, aim_right(1.0)), []);
    assert_eq!(play(&mut sim, 1, aim_right(1.0))[0], Event::WaveStarted { wave: 1 });
    assert_eq!((sim.world().enemies.len(), sim.summary().shots), (5, 1));
}

#[test]
fn a_wave_spends_its_budget_on_unlocked_kinds_up_to_the_cap() {
    for wave in (1..=40).filter(|wave| ![5, 10].contains(wave)) {
        let sim = arrival(wave, wave.into(), CENTRE);
        let Director::Waves(waves) = sim.rules().director() else { unreachable!() };
        let kinds = &sim.world().enemies.kind;
        let bought = kinds
            .iter()
            .map(|&kind| waves.spawns.iter().find(|spawn| spawn.enemy == kind).unwrap());
        assert!(bought.clone().all(|spawn| spawn.from_wave <= wave));
        let spent: u32 = bought.map(|spawn| spawn.cost).sum();
        assert!(
            spent == 3 + 2 * wave || (kinds.len() == 30 && spent < 3 + 2 * wave),
            "wave {wave}"
        );
    }
}

#[test]
fn health_steps_up_at_the_stated_waves() {
    let added = |wave| {
        let changes = [ALIKE[0], ALIKE[1], "story.directors.campaign.bosses=[]"];
        let sim = arrival_with(&Setup::new("story"), &changes, wave, CENTRE);
        let enemies = &sim.world().enemies;
        (enemies.health[0].max() / enemies.traits[0].scale.health
            - sim.content().enemies[enemies.kind[0]].health)
            .round()
    };
    let steps: Vec<_> = (2..=40).filter(|&wave| added(wave) > added(wave - 1)).collect();
    assert_eq!(steps, [8, 15, 21, 28, 35]);
}

#[test]
fn a_share_of_health_compounds_from_the_second_wave_and_spares_bosses() {
    let health_in = |wave| {
        let only_tanks =
            r#"story.directors.campaign.spawns=[(enemy: "tank", cost: 1, from_wave: 1)]"#;
        let growth = "story.directors.campaign.growth.health_fraction=0.1";
        let changes = [ALIKE[0], ALIKE[1], only_tanks, growth];
        let sim = arrival_with(&Setup::new("story"), &changes, wave, CENTRE);
        let enemies = &sim.world().enemies;
        enemies.health[0].max() / sim.content().enemies[enemies.kind[0]].health
    };
    for (wave, factor) in [(1, 1.0), (2, 1.1), (4, 1.331), (5, 1.0)] {
        assert_near(health_in(wave), factor, 1e-4);
    }
}

#[test]
fn nothing_arrives_on_the_player() {
    let player = Vec2::new(55.0, 500.0);
    for seed in 0..30 {
        let sim = arrival(10 + seed as u32 % 10, seed, player);
        let (enemies, terrain) = (&sim.world().enemies, &sim.world().terrain);
        for body in (0..enemies.len()).map(|index| enemies.body(index)) {
            assert!(body.centre.distance(player) >= 150.0);
            assert!(
                terrain
                    .standing()
                    .all(|piece| !piece.kind.stops_bodies() || !piece.rect.overlaps(body))
            );
        }
    }
}

#[test]
fn an_enemy_is_idle_and_untouchable_while_it_warps_in() {
    let mut sim = firing_range(&story("pulse", &[]), &["story.weapons.pulse.interval_secs=0.01"]);
    let (world, rules) = sim.stage_by_hand();
    let at = CENTRE + Vec2::X * 25.0;
    spawning::spawn_enemy(world, rules, rules.content.find("story", "tank").unwrap(), at, 0.35);

    assert_eq!(hits(&play(&mut sim, 20, aim_right(1.0))), []);
    assert_eq!(sim.world().enemies.position[1], at);
    assert_ne!(hits(&play(&mut sim, 1, aim_right(1.0))), []);
}

/// Plays an expert who cannot die through Story, and lists what each wave bought.
fn waves_met(content: &Arc<Content>, weapon: &str) -> Vec<Vec<Id<Enemy>>> {
    let mut sim = Sim::new(content.clone(), &story(weapon, &[])).unwrap();
    let mut waves = Vec::new();
    play_out(&mut sim, Style::Expert, |sim| {
        assert_eq!(
            sim.world().progress.overtime_blows,
            0,
            "{weapon} is stuck in wave {}",
            sim.summary().wave
        );
        if matches!(sim.world().events.first(), Some(Event::WaveStarted { .. })) {
            // Those that a card summons earn nothing.
            let enemies = &sim.world().enemies;
            let bought = enemies.kind.iter().zip(&enemies.traits).filter(|(_, it)| it.is_rewarded);
            waves.push(bought.map(|(&kind, _)| kind).collect());
        }
    });
    let (summary, length) = (sim.summary(), sim.rules().director().length());
    assert_eq!((summary.outcome, summary.progress), (Some(Outcome::Won), length), "{weapon}");
    waves
}

/// Wins Story with each of its weapons, in content whose player is too sturdy to die.
pub fn assert_every_weapon_clears_the_same_waves(content: &Arc<Content>) {
    let mode = &content.modes[content.find_mode("story").unwrap()];
    let met = |&weapon: &_| waves_met(content, &content.weapons.reference(weapon));
    let with_baseline = met(&mode.baseline_weapon);
    for weapon in mode.starting_weapons(content).filter(|&weapon| weapon != mode.baseline_weapon) {
        assert_eq!(met(&weapon), with_baseline);
    }
}

#[test]
fn every_weapon_can_clear_all_waves_and_meets_the_same_ones() {
    assert_every_weapon_clears_the_same_waves(&content(&[STURDY]));
}

#[test]
fn a_boss_wave_is_its_own_boss_alone() {
    let bosses = (1..=2).map(|tier| {
        let sim = arrival(5 * tier, 1, CENTRE);
        let [kind] = sim.world().enemies.kind[..] else { panic!("wave {}", 5 * tier) };
        assert_eq!(sim.world().enemies.health[0].max(), sim.content().enemies[kind].health);
        sim.content().enemies[kind].boss.as_ref().unwrap().title.clone()
    });
    assert_eq!(bosses.collect::<std::collections::BTreeSet<_>>().len(), 2);
}

#[test]
fn elites_come_at_the_stated_rates() {
    for (wave, expected) in [(7, 0.0), (9, 0.15), (26, 0.25)] {
        let traits: Vec<_> = (0..150)
            .flat_map(|seed| arrival(wave, seed, CENTRE).world().enemies.traits.clone())
            .collect();
        assert_near(
            traits.iter().filter(|traits| traits.is_elite).count() as f64 / traits.len() as f64,
            expected,
            0.025,
        );
    }
}

#[test]
fn an_elite_is_bigger_tougher_richer_and_fires_rings() {
    let changes = [
        ALIKE[0],
        "story.directors.campaign.elites.chances=[(from_wave: 1, chance: 1)]",
        "story.directors.campaign.max_enemies=1",
        "story.rulebooks.story.combo=None",
        "story.weapons.pulse.damage=0",
    ];
    let mut sim = arrival_with(&Setup::new("story"), &changes, 1, CENTRE);
    let enemies = &sim.world().enemies;
    let id = enemies.id[0];
    assert_eq!((enemies.health[0].max(), enemies.body(0).radius), (2.0, 13.0));
    while sim.world().projectiles(Side::Enemy).is_empty() {
        sim.step(aim_right(1.0));
    }
    assert_eq!(sim.world().projectiles(Side::Enemy).len(), 8);
    wound(&mut sim, id, 0.0);
    sim.step(aim_right(1.0));
    let shards = sim.world().pickups.kind.iter().filter(|&&kind| kind == PickupKind::Shard).count();
    assert_eq!((sim.summary().score, shards), (30 + 100, 2));
}

#[test]
fn variation_makes_bigger_enemies_tougher_and_slower_in_whole_hit_points() {
    let only_tanks =
        [ALIKE[1], "story.directors.campaign.spawns=[(enemy: \"tank\", cost: 1, from_wave: 1)]"];
    let sim = arrival_with(&Setup::new("story"), &only_tanks, 14, CENTRE);
    let enemies = &sim.world().enemies;
    assert!(enemies.health.iter().all(|health| health.max().fract() == 0.0));
    let mean = |sizes: std::ops::Range<f32>| {
        let chosen: Vec<_> = (0..enemies.len())
            .filter(|&index| sizes.contains(&enemies.traits[index].size))
            .collect();
        chosen
            .iter()
            .map(|&index| Vec2::new(enemies.health[index].max(), enemies.traits[index].speed))
            .sum::<Vec2>()
            / chosen.len() as f32
    };
    let (small, big) = (mean(0.801..0.95), mean(1.1..1.25));
    assert!(big.x > small.x && big.y < small.y, "{small} and {big}");
}

#[test]
fn shots_never_deal_more_than_two() {
    let added = |wave| arrival(wave, 1, CENTRE).world().progress.difficulty.shot_damage;
    assert_eq!([8, 9, 39].map(added), [0.0, 1.0, 1.0]);
}

#[test]
fn a_wave_that_nobody_can_win_still_ends() {
    let stalemate = [
        "story.weapons.pulse.damage=0",
        "story.enemies.drifter.contact_damage=0",
        "story.rulebooks.story.player.health=50",
    ];
    let mut sim = Sim::new(content(&stalemate), &Setup::new("story")).unwrap();
    play_out(&mut sim, Style::Expert, |_| {});
    assert_eq!((sim.summary().outcome, sim.summary().wave), (Some(Outcome::Died), 1));
    assert_near(sim.summary().seconds(), 3.0 + 150.0 + 9.0 * 8.0, 2.0);
}
