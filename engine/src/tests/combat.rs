//! Faults that other shooters have shipped, and the damage door's arithmetic.

use super::rows;
use super::support::*;
use crate::combat::{DamageSource, Side, Target};
use crate::math::Vec2;
use crate::world::Event;

const ONE_SHOT: &str = "story.weapons.railgun.interval_secs=3600";

#[test]
fn a_rail_shot_hits_each_of_fifty_overlapping_enemies_once() {
    // The shot is slow, so it overlaps each body for many ticks while deaths shift their indices.
    let slow = ["story.weapons.railgun.fire.shot=(speed: 120, radius: 6, life_secs: 5)", ONE_SHOT];
    let mut sim = firing_range(&story("railgun", &[]), &slow);
    let targets: Vec<_> = (0..50)
        .map(|i| {
            let offset = Vec2::new(100.0 + 5.0 * i as f32, 0.0);
            place_target(&mut sim, offset, if i % 3 == 0 { 1.0 } else { 100.0 })
        })
        .collect();

    let hits = hits(&play(&mut sim, 300, aim_right(100.0)));

    let struck: Vec<_> = hits.iter().map(|hit| hit.target).collect();
    assert_eq!(struck, targets.into_iter().map(Target::Enemy).collect::<Vec<_>>());
    assert_eq!(sim.summary().kills, 17);
}

#[test]
fn a_piercing_shot_does_not_hit_again_after_a_knockback() {
    let mut sim = firing_range(&story("railgun", &[]), &[ONE_SHOT]);
    let target = place_target(&mut sim, Vec2::new(100.0, 0.0), 100.0);
    assert_eq!(hits(&play(&mut sim, 8, aim_right(100.0))).len(), 1);

    let enemies = &mut sim.stage_by_hand().0.enemies;
    let index = enemies.index_of(target).unwrap();
    enemies.position[index].x += 300.0;

    assert_eq!(hits(&play(&mut sim, 60, aim_right(100.0))), []);
}

#[test]
fn the_fastest_shot_hits_the_smallest_enemy_from_every_offset_nearest_first() {
    let extremes = [
        "story.weapons.pulse.fire.shot=(speed: 100000, radius: 0.5, life_secs: 1)",
        "story.upgrades.velocity.effects.0.multiply=100",
        "story.weapons.pulse.interval_secs=3600",
        "common.enemies.dummy.radius=0.5",
    ];
    for offset in 0..100 {
        let mut sim = firing_range(&story("pulse", &["velocity", "piercing"]), &extremes);
        let at = |x: f32| Vec2::new(x + 3.7 * offset as f32, (offset - 50) as f32 * 0.0198);
        let far = place_target(&mut sim, at(350.0), 9.0);
        place_target(&mut sim, at(400.0), 9.0);
        let near = place_target(&mut sim, at(40.0), 9.0);

        let struck: Vec<_> =
            hits(&play(&mut sim, 2, aim_right(100.0))).iter().map(|hit| hit.target).collect();

        assert_eq!(struck, [near, far].map(Target::Enemy), "at offset {offset}");
    }
}

#[test]
fn cooldowns_do_not_round_to_ticks() {
    let shots_in_a_minute = |interval_secs: f64, upgrades: &[&str]| {
        let interval = format!("story.weapons.pulse.interval_secs={interval_secs}");
        let faster = format!("story.upgrades.rapid_fire.effects.0.multiply={}", 1.0 / 1.05);
        let mut sim = dummy_with(story("pulse", upgrades), &[&interval, &faster]);
        play(&mut sim, 3600, aim_right(200.0));
        sim.summary().shots
    };
    assert_eq!(shots_in_a_minute(0.1, &[]), 600);
    assert_eq!(shots_in_a_minute(0.1, &["rapid_fire"]), 630);
    assert_near(shots_in_a_minute(0.004, &[]) as f64, 15_000.0, 1.0);
}

#[test]
fn a_removed_enemy_hands_no_state_to_another() {
    let trace = |with_a_death: bool| {
        let mut sim = quiet_field(&story("pulse", &[]), &[]);
        let doomed = place(&mut sim, "dasher", Vec2::new(-300.0, 0.0));
        place(&mut sim, "sniper", Vec2::new(350.0, 0.0));
        play(&mut sim, 100, aim_right(1.0));
        if with_a_death {
            let enemies = &mut sim.stage_by_hand().0.enemies;
            enemies.remove(&[enemies.index_of(doomed).unwrap()]);
        }
        let others = [crate::combat::EnemyId(1), place(&mut sim, "dasher", Vec2::new(0.0, 300.0))];
        let step = |_| {
            sim.step(aim_right(1.0));
            others.map(|id| position_of(&sim, id))
        };
        (0..200).map(step).collect::<Vec<_>>()
    };
    assert_eq!(trace(true), trace(false));
}

#[test]
fn each_bomb_keeps_its_own_fuse_while_others_come_and_go() {
    let mut sim = dummy("grenade", &["story.weapons.grenade.interval_secs=0.13"]);
    let (mut fired, mut exploded) = (Vec::new(), Vec::new());
    for tick in 0..600 {
        for event in play(&mut sim, 1, aim_right(200.0)) {
            match event {
                Event::Fired { .. } => fired.push(tick),
                Event::Exploded { .. } => exploded.push(tick),
                _ => {}
            }
        }
    }
    assert!(exploded.len() > 60);
    // The fuse is 45 ticks, of which the tick of the launch is the first.
    assert!(fired.iter().zip(&exploded).all(|(fired, exploded)| exploded - fired == 44));
}

#[test]
fn the_ledger_keeps_overkill_apart_and_equals_the_sum_of_the_hits() {
    let mut sim = firing_range(&story("railgun", &["high_caliber"]), &[]);
    place_target(&mut sim, Vec2::new(100.0, 0.0), 7.0);

    let hits = hits(&play(&mut sim, 120, aim_right(100.0)));

    let steps: Vec<_> =
        hits.iter().map(|hit| (hit.power.base, hit.power.bonus, hit.dealt, hit.is_fatal)).collect();
    assert_eq!(steps, [(4.0, 1.0, 5.0, false), (4.0, 1.0, 2.0, true)]);
    let totals = sim.world().ledger.totals(Side::Player);
    assert_eq!((totals.hits, totals.kills, totals.dealt, totals.overkill), (2, 1, 7.0, 3.0));
}

#[test]
fn pellets_fly_on_through_an_enemy_that_the_first_one_killed() {
    let mut sim = firing_range(
        &story("scatter", &[]),
        &["story.weapons.scatter.fire.shot.fan_step_radians=0"],
    );
    place_target(&mut sim, Vec2::new(60.0, 0.0), 1.0);
    place_target(&mut sim, Vec2::new(160.0, 0.0), 99.0);

    play(&mut sim, 30, aim_right(100.0));

    assert_eq!((sim.summary().hits, sim.summary().damage_dealt), (5, 5.0));
}

#[test]
fn rounding_leaves_no_sliver_of_health() {
    let mut sim = firing_range(&story("pulse", &[]), &["story.weapons.pulse.damage=0.7"]);
    place_target(&mut sim, Vec2::new(100.0, 0.0), 7.0);
    assert_eq!(hits(&play(&mut sim, 300, aim_right(100.0))).len(), 10);
}

#[test]
fn critical_hits_come_at_the_stated_rate_and_are_rounded() {
    let setup = story("pulse", &["deadeye", "deadeye", "executioner"]);
    let executioner = rows::upgrade(
        "story.executioner",
        "(stat: CritChance, add: 0.06), (stat: CritMultiplier, add: 0.3)",
    );
    let mut sim = dummy_with(
        setup,
        &[&executioner, "story.weapons.pulse.interval_secs=0.01", "story.weapons.pulse.damage=3"],
    );

    let hits = hits(&play(&mut sim, 3000, aim_right(200.0)));

    let crits = hits.iter().filter(|hit| hit.is_critical).count();
    assert_near(crits as f64 / hits.len() as f64, 0.30, 0.02);
    assert!(hits.iter().all(|hit| hit.amount == if hit.is_critical { 7.0 } else { 3.0 }));
}

#[test]
fn a_touch_hurts_once_shoves_and_meets_the_thorns() {
    let mut sim = quiet_field(&story("pulse", &["thorns"]), &[]);
    let tank = place(&mut sim, "tank", Vec2::new(31.0, 0.0));

    let first = hits(&play(&mut sim, 1, aim_right(1.0)));
    assert_eq!(
        first.iter().map(|hit| (hit.target, hit.dealt)).collect::<Vec<_>>(),
        [(Target::Player, 1.0), (Target::Enemy(tank), 2.0)]
    );
    assert_eq!(first[1].source, DamageSource::Thorns);
    assert_near(position_of(&sim, tank).x - CENTRE.x, 60.5, 1.0);

    assert_eq!(hits(&play(&mut sim, 89, aim_right(1.0))), [], "1.5 s of mercy");
    assert_eq!(hits(&play(&mut sim, 1, aim_right(1.0))).len(), 2);
}
