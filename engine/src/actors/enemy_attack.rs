//! Enemies' ranged attacks: wait, warn, fire.

use super::touch;
use crate::attacks::Volley;
use crate::combat::{DamageSource, Power};
use crate::content::FireMode;
use crate::math::{Purpose, Vec2};
use crate::profiling;
use crate::world::{AttackStage, Roles, Rules, World};

/// Advances the attack of every enemy that has one, and fires those whose warning is over.
pub(crate) fn fire_enemy_attacks(world: &mut World, rules: Rules) {
    profiling::scope!("enemies: attack");
    let step_secs = world.player.kit.world_secs(rules);
    let mut next = 0;
    while let Some(index) = world.enemies.next_with(next, Roles::attacks) {
        next = index + 1;
        let World { enemies, player, tick, .. } = world;
        let (row, origin) = (&rules.content.enemies[enemies.kind[index]], enemies.position[index]);
        let trigger = &mut enemies.trigger[index];
        let Some(attack) = &row.attack else { continue };
        if enemies.warp_in[index].is_running() {
            continue;
        }
        if let FireMode::Orbit(orbit) = attack.fire {
            (trigger.state, trigger.heading) =
                (AttackStage::Arriving, orbit.turned(trigger.heading, step_secs));
            touch::cut_player(world, rules, index, orbit, attack.damage);
            continue;
        }
        if !trigger.timer.pass(step_secs) {
            continue;
        }

        let random = || rules.random(Purpose::EnemyAttack, [enemies.id[index].0, *tick]);
        let (toward, distance) = (player.position - origin).normalize_and_length();
        match trigger.state {
            AttackStage::Arriving => {
                trigger.enter(AttackStage::Waiting, attack.first_wait.draw_secs(&mut random()));
            }
            AttackStage::Waiting if distance <= attack.range => {
                trigger.heading = toward;
                trigger.enter(AttackStage::Warning, attack.warning_secs);
            }
            AttackStage::Waiting | AttackStage::Warning => {}
        }
        if trigger.state == AttackStage::Warning && !trigger.timer.is_running() {
            trigger.enter(AttackStage::Waiting, attack.wait.draw_secs(&mut random()));
            let heading = trigger.heading;
            enemy_volley(world, index, &attack.fire, attack.damage, heading).fire(world, rules);
        }
    }
}

/// A trigger pull by the enemy at `index`, with what later waves add. A lob is thrown at the
/// player, and no faster for the wave, so that its fuse stays a fair warning.
pub(super) fn enemy_volley<'a>(
    world: &World,
    index: usize,
    fire: &'a FireMode,
    damage: f32,
    direction: Vec2,
) -> Volley<'a> {
    let (body, difficulty) = (world.enemies.body(index), world.progress.difficulty);
    let power = enemy_power(world, index, damage);
    let mut volley =
        Volley::plain(DamageSource::Enemy(world.enemies.kind[index]), fire, power, body, direction);
    volley.aim_distance = world.player.position.distance(body.centre);
    if !matches!(fire, FireMode::Lob { .. }) {
        volley.speed += difficulty.shot_speed;
    }
    volley
}

/// What an attack of the enemy at `index` brings to the damage door, with what later waves add.
pub(super) fn enemy_power(world: &World, index: usize, damage: f32) -> Power {
    let scaled = damage * world.enemies.traits[index].scale.damage;
    Power { bonus: world.progress.difficulty.shot_damage, ..Power::plain(scaled) }
}
