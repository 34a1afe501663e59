//! Enemies' ranged attacks: wait, warn, fire.

use crate::attacks::Volley;
use crate::combat::{Power, Source};
use crate::math::Purpose;
use crate::profiling;
use crate::world::{Rules, Trigger, World};

pub(crate) fn fire_enemy_attacks(world: &mut World, rules: Rules) {
    profiling::scope!("enemies: attack");
    for index in 0..world.enemies.len() {
        let World { enemies, player, progress, tick, .. } = world;
        let (kind, origin) = (enemies.kind[index], enemies.position[index]);
        let row = &rules.content.enemies[kind];
        let trigger = &mut enemies.trigger[index];
        let Some(attack) = &row.attack else {
            // An edit may have taken the attack away in the middle of its warning.
            trigger.state = Trigger::Arriving;
            continue;
        };
        if enemies.warp_in[index].is_running() || !trigger.timer.tick() {
            continue;
        }

        let random = || rules.random(Purpose::EnemyAttack, [enemies.id[index].0, *tick]);
        let (toward, distance) = (player.position - origin).normalize_and_length();
        match trigger.state {
            Trigger::Arriving => {
                trigger.enter(Trigger::Waiting, attack.first_wait.draw_secs(&mut random()));
            }
            Trigger::Waiting if distance <= attack.range => {
                trigger.heading = toward;
                trigger.enter(Trigger::Warning, attack.warning_secs);
            }
            Trigger::Waiting | Trigger::Warning => {}
        }
        if trigger.state == Trigger::Warning && !trigger.timer.is_running() {
            trigger.enter(Trigger::Waiting, attack.wait.draw_secs(&mut random()));
            let shot = attack.fire.shot();
            let volley = Volley {
                source: Source::Enemy(kind),
                fire: &attack.fire,
                power: Power {
                    bonus: progress.difficulty.shot_damage,
                    ..Power::plain(attack.damage)
                },
                origin,
                muzzle_distance: row.radius,
                direction: trigger.heading,
                aim_distance: distance,
                projectiles: attack.fire.projectiles(),
                speed: shot.speed + progress.difficulty.shot_speed,
                radius: shot.radius,
                pierce: 0,
            };
            volley.fire(world);
        }
    }
}
