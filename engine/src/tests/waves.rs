//! The wave director.

use super::support::*;
use crate::bot::{Bot, Style};
use crate::content::{Director, Enemy, Id};
use crate::math::{Countdown, Vec2};
use crate::sim::{Setup, Sim};
use crate::world::{Event, Outcome};

/// A run in the tick that `wave` arrives.
fn arrival(wave: u32, seed: u64, player: Vec2) -> Sim {
    let mut sim = Sim::new(content(&[]), &Setup { seed, ..Setup::new("story") }).unwrap();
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
    for wave in 1..=40 {
        let sim = arrival(wave, wave.into(), CENTRE);
        let Director::Waves(waves) = sim.rules().director() else { unreachable!() };
        let kinds = &sim.world().enemies.kind;
        let bought =
            kinds.iter().map(|&kind| waves.spawns.iter().find(|it| it.enemy == kind).unwrap());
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
        let sim = arrival(wave, 1, CENTRE);
        let enemies = &sim.world().enemies;
        enemies.health[0].max() - sim.content().enemies[enemies.kind[0]].health
    };
    let steps: Vec<_> = (2..=40).filter(|&wave| added(wave) > added(wave - 1)).collect();
    assert_eq!(steps, [8, 15, 21, 28, 35]);
}

#[test]
fn nothing_arrives_on_the_player() {
    let player = Vec2::new(55.0, 500.0);
    for seed in 0..30 {
        let sim = arrival(30, seed, player);
        assert!(sim.world().enemies.position.iter().all(|it| it.distance(player) >= 200.0));
    }
}

#[test]
fn an_enemy_is_idle_and_untouchable_while_it_warps_in() {
    let mut sim = firing_range(&story("pulse", &[]), &["story.weapons.pulse.interval_secs=0.01"]);
    let (world, rules) = sim.stage_by_hand();
    let at = CENTRE + Vec2::X * 25.0;
    world.spawn_enemy(rules, rules.content.find("story", "tank").unwrap(), at, 0.35);

    assert_eq!(hits(&play(&mut sim, 20, aim_right(1.0))), []);
    assert_eq!(sim.world().enemies.position[1], at);
    assert_ne!(hits(&play(&mut sim, 1, aim_right(1.0))), []);
}

/// Plays an unkillable expert to the end, and lists what each wave bought.
fn waves_met(weapon: &str, count: u32) -> (Sim, Vec<Vec<Id<Enemy>>>) {
    let count = format!("story.directors.campaign.count={count}");
    let content = content(&[&count, "story.rulebooks.story.player.health=100000"]);
    let mut sim = Sim::new(content, &story(weapon, &[])).unwrap();
    let (mut bot, mut waves) = (Bot::new(Style::Expert), Vec::new());
    while !sim.is_over() {
        assert!(sim.tick() < 60 * 3600, "{weapon} stalls in wave {}", sim.summary().wave);
        sim.step(bot.input(&sim));
        if matches!(sim.world().events.first(), Some(Event::WaveStarted { .. })) {
            waves.push(sim.world().enemies.kind.clone());
        }
    }
    (sim, waves)
}

#[test]
fn every_weapon_can_clear_all_waves_and_meets_the_same_ones() {
    let (_, with_pulse) = waves_met("pulse", 40);
    for weapon in ["scatter", "railgun", "grenade", "arc"] {
        let (sim, waves) = waves_met(weapon, 40);
        assert_eq!((sim.summary().outcome, sim.summary().progress), (Some(Outcome::Won), 40.0));
        assert_eq!(waves, with_pulse);
    }
}
