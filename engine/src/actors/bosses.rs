//! Bosses' phases and parts.

use crate::content::BossPart;
use crate::math::{self, Countdown, Vec2};
use crate::world::{Arrival, Enemies, Event, Mount, RoutineSlot, Rules, Showing, Traits, World};

/// Moves a boss to its next phase if its health is low enough. One that is hit hard passes through
/// its phases one tick at a time.
pub(super) fn enter_phase(world: &mut World, rules: Rules, index: usize) {
    let enemies = &mut world.enemies;
    let (kind, health, next) =
        (enemies.kind[index], enemies.health[index], enemies.phase[index] + 1);
    let phase = rules.content.enemies[kind].phase(next);
    if !health.is_dead()
        && enemies.showing[index] == Showing::Nothing
        && phase.is_some_and(|phase| health.current() <= phase.health_fraction * health.max())
    {
        enemies.phase[index] = next;
        enemies.showing[index] = Showing::in_phase(&rules.content.enemies[kind], next);
        world.events.push(Event::BossPhase {
            kind,
            phase: u32::from(next) + 1,
            position: enemies.position[index],
        });
    }
}

/// Takes note that the enemy at `index` has played a routine through, which may be what it had to
/// show.
pub(super) fn note_played(world: &mut World, rules: Rules, index: usize, slot: RoutineSlot) {
    let enemies = &mut world.enemies;
    enemies.showing[index] = match (enemies.showing[index], slot) {
        (Showing::Entrance, RoutineSlot::Entrance) => {
            Showing::in_phase(&rules.content.enemies[enemies.kind[index]], enemies.phase[index])
        }
        (Showing::Signature, RoutineSlot::Phase(_, 0)) => Showing::Nothing,
        (showing, _) => showing,
    };
}

/// Brings in the parts that are due to the enemy at the index `boss`, and puts each at its place.
pub(super) fn carry_parts(world: &mut World, rules: Rules, boss: usize) {
    for (entry, row) in (0..).zip(rules.content.enemies[world.enemies.kind[boss]].parts()) {
        let enemies = &world.enemies;
        let is_due = enemies.showing[boss] != Showing::Entrance
            && u32::from(enemies.phase[boss]) + 1 >= row.from_phase;
        match world
            .mounts
            .binary_search_by_key(&(enemies.id[boss], entry), |mount| (mount.boss, mount.entry))
        {
            Ok(place) => follow(world, rules, boss, row, place),
            Err(place) if is_due && !enemies.is_full() => {
                let mount = admit_part(&mut world.enemies, rules, boss, entry, row);
                world.mounts.insert(place, mount);
                follow(world, rules, boss, row, place);
                let body = world.enemies.body(world.enemies.len() - 1);
                world.events.push(Event::PartArrived { kind: row.enemy, body });
            }
            Err(_) => {}
        }
    }
}

fn admit_part(
    enemies: &mut Enemies,
    rules: Rules,
    boss: usize,
    entry: u16,
    row: &BossPart,
) -> Mount {
    let (Traits { scale, is_rewarded, .. }, bearing) = (enemies.traits[boss], enemies.facing[boss]);
    let toughness = enemies.health[boss].max() / rules.content.enemies[enemies.kind[boss]].health;
    let arrival = Arrival {
        kind: row.enemy,
        position: enemies.position[boss] + bearing.rotate(Vec2::new(row.ahead, row.right)),
        health: rules.content.enemies[row.enemy].health * toughness,
        traits: Traits { is_part: true, scale, is_rewarded, ..Traits::default() },
        warp_in_secs: Enemies::VISIBLE_WARP_SECS,
    };
    enemies.spawn(rules.content, arrival, bearing);
    Mount { boss: enemies.id[boss], entry, part: enemies.id[enemies.len() - 1], bearing }
}

/// Moves the part whose mount is at `place` in the list, unless it has been broken.
fn follow(world: &mut World, rules: Rules, boss: usize, row: &BossPart, place: usize) {
    let step_secs = world.player.kit.world_secs(rules);
    let (enemies, mount) = (&mut world.enemies, &mut world.mounts[place]);
    let Some(part) = enemies.index_of(mount.part) else { return };
    mount.bearing = match row.radians_per_sec {
        Some(rate) => math::direction(rate * step_secs).rotate(mount.bearing).normalize(),
        None => enemies.facing[boss].normalize_or(mount.bearing),
    };
    let offset = mount.bearing.rotate(Vec2::new(row.ahead, row.right));
    enemies.position[part] = rules.confine(enemies.position[boss] + offset, enemies.radius[part]);
    enemies.facing[part] = match row.radians_per_sec {
        Some(_) => offset.normalize_or(mount.bearing),
        None => mount.bearing,
    };
    // A part vanishes and returns with its boss.
    enemies.warp_in[part] =
        Countdown::new(enemies.warp_in_secs(part).max(enemies.warp_in_secs(boss)));
}
