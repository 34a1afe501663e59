//! What each version of the rules hashes.

use super::Subsystem::{self, Enemies, Player, Progress, Projectiles};
use crate::combat::{Health, Infusion, Side};
use crate::content::{Id, PieceKind, Row, Stat, StatOperation, Stats};
use crate::math::{Circle, Countdown, Vec2};
use crate::sim::Sim;
use crate::tests::support::*;
use crate::world::{
    Lure, Payload, PickupKind, ProjectileKind, RoutineSlot, Rules, StepId, Terrain, World,
};

/// Beyond this an `f32` cannot tell a number from the next.
const LARGE: u64 = 1 << 30;

fn row<T: Row>(rules: Rules, id: &str) -> Id<T> {
    rules.content.find("story", id).unwrap()
}

fn shot(world: &mut World) -> &mut Payload {
    &mut world.projectiles_mut(Side::Enemy).payload[0]
}

/// Health of 1, out of `max`.
fn one_out_of(max: f32) -> Health {
    // The dead gain nothing from a higher maximum.
    let mut health = Health::full(0.0, false);
    health.set_max(max);
    health.revive(1.0 / max);
    health
}

fn with_more_thorns(stats: &Stats, rules: Rules) -> Stats {
    let more = StatOperation { stat: Stat::Thorns, add: 1.0, multiply: 1.0 };
    stats.with(rules.book, [more].into_iter())
}

/// A run with one of everything that version 2 hashes more of.
fn busy_run() -> Sim {
    let pieces = "[(kind: Tree, x: 100, y: 100, width: 20, height: 20, health: 4)]";
    let maps = ["ward", "kiln"].map(|map| format!("story.maps.{map}.pieces={pieces}"));
    let mut sim = quiet_field(&story("pulse", &[]), &[&maps[0], &maps[1]]);
    place(&mut sim, "tank", Vec2::X * 300.0);
    place(&mut sim, "usher", Vec2::Y * 300.0);
    enemy_shot(&mut sim, Vec2::NEG_Y * 300.0, Vec2::X);
    sim.stage_by_hand().0.progress.wave = 40;
    wait(&mut sim, 1);

    let (world, rules) = sim.stage_by_hand();
    world.terrain = Terrain::new(rules, row(rules, "ward"));
    world.terrain.piece_mut(0).health = Some(one_out_of(4.0));
    world.enemies.health[0] = one_out_of(4.0);
    world.ally.as_mut().unwrap().health = one_out_of(4.0);
    let area = Circle { centre: CENTRE, radius: 100.0 };
    world.player.kit.lure = Some(Lure { area, timer: Countdown::new(1.0) });
    (world.progress.gold, world.progress.xp) = (LARGE, LARGE);
    let (element, _) = rules.content.elements.iter().next().unwrap();
    shot(world).power.infusion = Some(Infusion::new(element, 1));
    sim
}

/// Each disturbance changes the checksum of one subsystem under version 2, and none under version
/// 1.
#[track_caller]
fn assert_new_in_version_2(subsystem: Subsystem, disturbances: &[fn(&mut World, Rules)]) {
    let before = busy_run();
    for (number, disturb) in disturbances.iter().enumerate() {
        let mut after = before.clone();
        let (world, rules) = after.stage_by_hand();
        disturb(world, rules);
        let differences = [1, 2].map(|version| {
            before.checksums_under(version).differences(&after.checksums_under(version))
        });
        assert_eq!(differences, [vec![], vec![subsystem]], "disturbance {number}, counted from 0");
    }
}

#[test]
fn version_2_covers_the_rest_of_the_enemies() {
    assert_new_in_version_2(
        Enemies,
        &[
            |world, _| world.enemies.health[0] = one_out_of(8.0),
            |world, _| world.enemies.health[0].set_indestructible(true),
            |world, _| world.enemies.radius[0] += 1.0,
            |world, _| world.enemies.is_busy[0] = true,
            |world, _| world.enemies.facing[0] = Vec2::Y,
            |world, _| world.enemies.shots_blocked[0] += 1,
            |world, _| world.enemies.roles[0] = world.enemies.roles[1],
            |world, _| world.performances[0].slot = RoutineSlot::Own(9),
            |world, _| world.performances[0].slot = RoutineSlot::Phase(0, 9),
            |world, _| world.performances[0].slot = RoutineSlot::Phase(9, 0),
        ],
    );
}

#[test]
fn version_2_covers_the_rest_of_the_projectiles() {
    assert_new_in_version_2(
        Projectiles,
        &[
            |world, _| world.projectiles_mut(Side::Enemy).kind[0] = ProjectileKind::Ray,
            |world, _| (shot(world).power.base, shot(world).power.bonus) = (0.0, 1.0),
            |world, _| (shot(world).power.base, shot(world).power.multiplier) = (0.5, 2.0),
            |world, _| shot(world).power.ignores_armour = true,
            |world, _| shot(world).power.infusion.as_mut().unwrap().chain += 1,
            |world, _| shot(world).is_deflected = true,
            |world, _| shot(world).has_passed = true,
            |world, rules| {
                shot(world).shrapnel = Some(StepId { pattern: row(rules, "ring_8"), index: 0 })
            },
        ],
    );
}

#[test]
fn version_2_covers_the_rest_of_the_player_and_the_ally() {
    fn any<T: Row>(table: &crate::content::Table<T>) -> Id<T> {
        table.iter().next().unwrap().0
    }
    assert_new_in_version_2(
        Player,
        &[
            |world, rules| world.player.stats = with_more_thorns(&world.player.stats, rules),
            |world, rules| {
                world.player.weapons[0].stats = with_more_thorns(&world.player.stats, rules)
            },
            |world, _| world.player.loadout.character = None,
            |world, rules| world.player.loadout.modifiers.push(any(&rules.content.modifiers)),
            |world, rules| world.player.loadout.ladder.push(any(&rules.content.modifiers)),
            |world, rules| world.player.loadout.forge.push(any(&rules.content.forge)),
            |world, rules| world.player.loadout.grind.push(any(&rules.content.weapons)),
            |world, rules| world.player.loadout.withheld.push(any(&rules.content.upgrades)),
            |world, _| world.player.loadout.is_invulnerable = true,
            |world, _| world.player.loadout.has_steady_controls = true,
            |world, _| world.player.loadout.has_manual_fire = true,
            |world, _| world.player.loadout.aims_itself = Some(false),
            |world, _| world.player.loadout.damage_reduction = 0.5,
            |world, _| world.player.kit.lure.as_mut().unwrap().area.radius += 1.0,
            |world, rules| {
                world.player.kit.gain_shard(rules);
                world.player.kit.shards.pop();
            },
            |world, _| world.ally.as_mut().unwrap().health = one_out_of(8.0),
        ],
    );
}

#[test]
fn version_2_covers_the_rest_of_the_progress_the_pickups_and_the_map() {
    assert_new_in_version_2(
        Progress,
        &[
            |world, _| world.progress.gold += 1,
            |world, _| world.progress.xp += 1,
            |world, _| world.progress.is_boss_wave = true,
            |world, _| world.progress.spawned_before_wave += 1,
            |world, _| world.progress.difficulty.health += 1.0,
            |world, _| world.progress.difficulty.health_fraction += 1.0,
            |world, _| world.progress.difficulty.speed_fraction += 1.0,
            |world, _| world.progress.difficulty.shot_speed += 1.0,
            |world, _| world.progress.difficulty.shot_damage += 1.0,
            |world, _| {
                world.pickups.add(PickupKind::Heart, CENTRE, Vec2::ZERO, 1.0);
                world.pickups.remove(&[0]);
            },
            |world, rules| world.terrain.map = Some(row(rules, "kiln")),
            |world, _| world.terrain.piece_mut(0).kind = PieceKind::Hazard,
            |world, _| world.terrain.piece_mut(0).health = Some(one_out_of(8.0)),
        ],
    );
}
