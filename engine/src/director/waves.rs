//! Waves bought from a growing budget, with bosses and maps among them.

use super::arrivals::{self, Order};
use super::{Objective, breaks, encounters, purchases, stages};
use crate::combat::{DamageSource, Power, Strike};
use crate::content::{Earning, WaveGrowth, Waves};
use crate::damage;
use crate::math::{Countdown, Vec2};
use crate::progression::cards;
use crate::world::{Difficulty, Outcome, Rules, Victim, WavePhase, World};

/// Waves multiply health by no more than this, which keeps it finite over a thousand of them.
const MOST_GROWTH: f32 = 1e6;

pub(super) fn spawn(world: &mut World, rules: Rules, waves: &Waves) {
    let is_new = breaks::open_wave(world, rules, rules.mode.wave_stride);
    let wave = world.progress.wave;
    world.progress.difficulty = difficulty(&waves.growth, wave);
    if !is_new {
        purchases::reinforce(world, rules, waves);
        return run_overtime(world, rules, waves);
    }

    lay_listed_map(world, rules, waves, wave);
    world.progress.overtime =
        Countdown::new(waves.overtime.as_ref().map_or(0.0, |overtime| overtime.after_secs));
    world.progress.overtime_blows = 0;
    let stage = world.itinerary.stages.last().copied();
    let bosses = || waves.bosses.iter().filter(|boss| boss.wave == wave && boss.comes_in(stage));
    world.progress.is_boss_wave = bosses().next().is_some();
    for boss in bosses() {
        send_boss(world, rules, waves, Order::new(boss.enemy, boss.scale));
    }
    encounters::schedule(world, rules, world.progress.wave);
    let is_authored = world.itinerary.encounters.iter().any(|run| run.is_alone);
    if !world.progress.is_boss_wave && !is_authored {
        purchases::buy(world, rules, waves);
    }
}

/// Brings a boss in above or below the player, whichever has more room.
pub(super) fn send_boss(world: &mut World, rules: Rules, waves: &Waves, order: Order) {
    let player = world.player.position;
    let side = if player.y < rules.arena().y / 2.0 { 1.0 } else { -1.0 };
    arrivals::send_boss(
        world,
        rules,
        order,
        player + Vec2::Y * side * waves.player_clearance * 1.5,
    );
}

/// Lays the map that the director's own list has for `wave`, unless the setup or a stage has one.
pub(super) fn lay_listed_map(world: &mut World, rules: Rules, waves: &Waves, wave: u32) {
    let due = waves.maps.iter().rfind(|change| change.from_wave <= wave);
    if let Some(change) = due.filter(|_| world.itinerary.map(rules.content).is_none()) {
        stages::lay_map(world, rules, change.map);
    }
}

pub(super) fn difficulty(growth: &WaveGrowth, wave: u32) -> Difficulty {
    let earlier_waves = wave.saturating_sub(1) as f32;
    // 0.15 is stored a hair low or high; 20 times it must still come to 3.
    let whole = |per_wave: f32| (per_wave * earlier_waves + 1e-4).floor();
    Difficulty {
        health: whole(growth.health),
        health_fraction: libm::powf(1.0 + growth.health_fraction, earlier_waves).min(MOST_GROWTH)
            - 1.0,
        speed_fraction: growth.speed_fraction * wave as f32,
        shot_speed: growth.shot_speed * earlier_waves,
        shot_damage: whole(growth.shot_damage).min(growth.max_shot_damage.unwrap_or(f32::INFINITY)),
    }
}

/// Hurts the player ever harder once a wave has lasted too long. A blow that finds the player
/// invulnerable waits until it can land.
fn run_overtime(world: &mut World, rules: Rules, waves: &Waves) {
    let Some(overtime) = &waves.overtime else { return };
    if world.progress.phase == WavePhase::Fighting && world.progress.overtime.tick() {
        let power = Power::plain(overtime.damage * (world.progress.overtime_blows + 1) as f32);
        let blow = Strike::sure(DamageSource::Overtime, power, Vec2::Y);
        if damage::strike(world, rules, Victim::Player, blow).is_some() {
            world.progress.overtime_blows += 1;
            world.progress.overtime = Countdown::new(overtime.every_secs);
        }
    }
}

/// Ends the wave once no enemy is left or still to come, and tells whether that wins the run.
pub(super) fn judge(world: &mut World, rules: Rules, waves: &Waves) -> Option<Outcome> {
    if !world.enemies.is_empty() || world.itinerary.has_more_to_send() {
        return None;
    }
    breaks::close_wave(world, rules, waves.break_secs);
    world.progress.score = world
        .progress
        .score
        .saturating_add(u64::from(waves.clear_score) * u64::from(world.progress.wave));
    if world.progress.wave + rules.mode.wave_stride > waves.count {
        return Some(Outcome::Won);
    }
    if rules.mode.cards.earned_by == Earning::ClearingWaves {
        cards::earn(world, rules);
    }
    None
}

pub(super) fn objective(world: &World, rules: Rules) -> Objective<'static> {
    let progress = &world.progress;
    match progress.phase {
        WavePhase::Waiting => Objective::AwaitWave {
            wave: progress.wave + rules.wave_stride(),
            secs_left: progress.wait_secs(),
        },
        WavePhase::Fighting => Objective::ClearWave { wave: progress.wave },
    }
}
