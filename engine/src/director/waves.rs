//! Waves bought from a growing budget.

use crate::combat::Side;
use crate::content::{Earning, WaveGrowth, Waves};
use crate::math::{Countdown, Purpose, Random, Vec2};
use crate::progression::cards;
use crate::world::{Difficulty, Event, Outcome, Phase, Rules, World};

pub(super) fn spawn(world: &mut World, rules: Rules, waves: &Waves) {
    let progress = &mut world.progress;
    let is_due = progress.phase == Phase::Waiting && progress.wait.tick();
    progress.wave += u32::from(is_due);
    progress.difficulty = difficulty(&waves.growth, progress.wave);
    if is_due {
        progress.phase = Phase::Fighting;
        progress.spawned_before_wave = world.enemies.spawned();
        world.events.push(Event::WaveStarted { wave: progress.wave });
        buy_enemies(world, rules, waves);
    }
}

fn difficulty(growth: &WaveGrowth, wave: u32) -> Difficulty {
    let earlier_waves = wave.saturating_sub(1) as f32;
    // 0.15 is stored a hair low or high; 20 times it must still come to 3.
    let whole = |per_wave: f32| (per_wave * earlier_waves + 1e-4).floor();
    Difficulty {
        health: whole(growth.health),
        speed_fraction: growth.speed_fraction * wave as f32,
        shot_speed: growth.shot_speed * earlier_waves,
        shot_damage: whole(growth.shot_damage),
    }
}

fn buy_enemies(world: &mut World, rules: Rules, waves: &Waves) {
    let wave = world.progress.wave;
    let mut budget = (waves.base_budget + waves.budget_per_wave * wave as f32).round() as u32;
    let mut mix = rules.random(Purpose::WaveMix, [wave, 0]);
    for number in 0..waves.max_enemies {
        let affordable =
            || waves.spawns.iter().filter(|it| it.from_wave <= wave && it.cost <= budget);
        let Some(spawn) = affordable().nth(mix.index(affordable().count())) else { return };
        let mut placement = rules.random(Purpose::Placement, [wave, number]);
        let mut position = edge_point(rules.arena(), waves.edge_inset, &mut placement);
        if position.distance(world.player.position) < waves.player_clearance {
            position = rules.arena() - position;
        }
        world.spawn_enemy(rules, spawn.enemy, position, waves.warp_in_secs);
        budget -= spawn.cost;
    }
}

fn edge_point(arena: Vec2, inset: f32, random: &mut Random) -> Vec2 {
    let along = random.unit();
    let on_unit_square = [[along, 0.0], [along, 1.0], [0.0, along], [1.0, along]][random.index(4)];
    Vec2::splat(inset) + Vec2::from(on_unit_square) * (arena - 2.0 * inset)
}

pub(super) fn judge(world: &mut World, rules: Rules, waves: &Waves) -> Option<Outcome> {
    if world.progress.phase == Phase::Waiting || !world.enemies.is_empty() {
        return None;
    }
    let wave = world.progress.wave;
    world.events.push(Event::WaveCleared { wave });
    world.progress.score += u64::from(waves.clear_score) * u64::from(wave);
    world.progress.phase = Phase::Waiting;
    world.progress.wait = Countdown::new(waves.break_secs);
    // A shot left hanging over the cards would hit before the player had found the ship again.
    world.projectiles_mut(Side::Enemy).clear();
    if wave >= waves.count {
        return Some(Outcome::Won);
    }
    if rules.mode.cards.earned_by == Earning::ClearingWaves {
        cards::offer(world, rules);
    }
    None
}
