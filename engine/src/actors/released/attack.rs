//! An enemy's `attack`: wait, warn, fire. A routine with a `range` does the same.

use crate::actors::{enemy_fire, touch};
use crate::content::FireMode;
use crate::math::Purpose;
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
            let performer = world.enemies.performer(index);
            enemy_fire::volley(world, performer, &attack.fire, attack.damage, heading)
                .fire(world, rules);
        }
    }
}
