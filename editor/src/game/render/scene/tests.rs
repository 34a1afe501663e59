//! Nothing that lives may be missing from the picture.

use std::collections::BTreeSet;
use std::path::Path;

use egui::{Rect, vec2};
use voidbreaker_engine::replay::{Replay, Timeline};
use voidbreaker_engine::world::{PickupKind, ProjectileKind};

use super::*;
use crate::game::render::sprite::SpriteShape;

/// Lists everything in a run, with the shape that it must have and a point that the shape covers.
fn entities(sim: &Sim) -> Vec<(SpriteShape, Vec2)> {
    let (world, content) = (sim.world(), sim.content());
    let (enemies, player, pickups) = (&world.enemies, &world.player, &world.pickups);
    let mut all = vec![(SpriteShape::Ship, player.position)];
    all.extend(world.ally.iter().map(|ally| (SpriteShape::Lantern, ally.position)));
    all.extend(player.kit.lure.map(|lure| (SpriteShape::Lure, lure.area.centre)));
    all.extend(player.blades(sim.rules()).map(|blade| (SpriteShape::Blade, blade.centre)));
    for slot in &player.weapons {
        all.extend(slot.turrets.iter().map(|turret| (SpriteShape::Turret, turret.position)));
        all.extend(
            slot.crystals(content, player.position)
                .map(|crystal| (SpriteShape::Crystal, crystal.centre)),
        );
    }
    for index in (0..enemies.len()).filter(|&index| enemies.is_visible(index)) {
        all.push((content.enemies[enemies.kind[index]].silhouette.into(), enemies.position[index]));
        all.extend(
            enemies.crystals(content, index).map(|crystal| (SpriteShape::Crystal, crystal.centre)),
        );
    }
    all.extend(pickups.kind.iter().zip(&pickups.position).map(|(kind, &position)| match kind {
        PickupKind::Shard => (SpriteShape::Shard, position),
        PickupKind::Heart => (SpriteShape::Heart, position),
        PickupKind::Gem => (SpriteShape::Gem, position),
    }));
    for side in [Side::Player, Side::Enemy] {
        let shots = world.projectiles(side);
        all.extend((0..shots.len()).map(|index| match (shots.kind[index], side) {
            (ProjectileKind::Bomb | ProjectileKind::Rocket, _) => {
                (SpriteShape::Zone, shots.destination(index))
            }
            (ProjectileKind::Ray, _) => (SpriteShape::Ray, shots.position[index]),
            (_, Side::Enemy) => (SpriteShape::Orb, shots.position[index]),
            (ProjectileKind::Bullet | ProjectileKind::Slug, _) => {
                (SpriteShape::Comet, shots.position[index])
            }
            (ProjectileKind::Pellet, _) if shots.pierces(index) => {
                (SpriteShape::Comet, shots.position[index])
            }
            (ProjectileKind::Pellet, _) => (SpriteShape::Streak, shots.position[index]),
            (ProjectileKind::Bolt, _) => (SpriteShape::Zigzag, shots.position[index]),
        }));
    }
    all
}

#[test]
fn every_live_entity_of_the_pinned_runs_reaches_the_scene_with_its_own_shape() {
    let (mut to_meet, mut seen) = (BTreeSet::new(), BTreeSet::new());
    for name in ["story-win.vbr", "survival-win.vbr"] {
        let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/replays").join(name);
        let mut timeline = Timeline::open(Replay::load(&file).unwrap());
        // A replay carries its own content, so an enemy that the game gains later is not expected.
        let rows = timeline.sim().content().enemies.iter().filter(|(_, row)| !row.indestructible);
        to_meet.extend(
            rows.map(|(_, row)| (row.name.clone(), SpriteShape::from(row.silhouette) as u32)),
        );
        for tick in (0..timeline.replay().ticks()).step_by(131) {
            timeline.seek(tick);
            let (sim, feel) = (timeline.sim(), &Feel::default());
            let arena = sim.rules().arena();
            let screen = Rect::from_min_size(Default::default(), vec2(arena.x, arena.y));
            let camera = Camera::new(screen, arena / 2.0, 1.0, Default::default());
            let scene = SceneList::of(
                RunInstant { sim, feel, ticks_since_step: 1.0, look: &Look::default() },
                camera,
            );
            // Most come in the order that they are drawn in, so the search starts at the last find.
            let mut last = 0;
            for (shape, point) in entities(sim) {
                let mut order = (last..scene.sprites.len()).chain(0..last);
                let found = order.find(|&index| scene.sprites[index].shows(shape, point));
                last =
                    found.unwrap_or_else(|| panic!("{name}, tick {tick}: no {shape:?} at {point}"));
                seen.insert(shape as u32);
            }
        }
    }
    let unmet: Vec<_> = to_meet.iter().filter(|(_, shape)| !seen.contains(shape)).collect();
    assert!(unmet.is_empty(), "never met: {unmet:?}");
}

/// These tests are about the built-in game.
mod shipped {
    use voidbreaker_engine::content::{Silhouette, Source};

    #[test]
    fn no_two_enemies_that_can_meet_share_a_silhouette() {
        let content = Source::BuiltIn.load().unwrap();
        for (id, mode) in content.modes.iter() {
            let folder = &content.modes.key(id).folder;
            let guests = content.directors[mode.director].roster(&content);
            let mut taken: Vec<Silhouette> = Vec::new();
            for (id, row) in content.enemies.iter() {
                if content.enemies.key(id).folder == *folder || guests.contains(&id) {
                    assert!(!taken.contains(&row.silhouette), "{} in {folder}", row.name);
                    taken.push(row.silhouette);
                }
            }
        }
    }
}
