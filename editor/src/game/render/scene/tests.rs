//! Nothing that lives may be missing from the picture.

use std::collections::BTreeSet;
use std::path::Path;

use egui::{Rect, vec2};
use voidbreaker_engine::content::FigurePart;
use voidbreaker_engine::figures::Stock;
use voidbreaker_engine::replay::{Replay, Timeline};
use voidbreaker_engine::world::{PickupKind, ProjectileKind};

use super::*;
use crate::game::render::sprite::SpriteShape;

/// What a sprite shows.
#[derive(Clone, Copy, Debug)]
enum Shown {
    Shape(SpriteShape),
    /// The part of a figure whose drawing has this fingerprint.
    Drawing(u64),
}

/// A figure's largest part, of those that stay in its middle.
fn of(figure: &Figure) -> Shown {
    let stays = |part: &&FigurePart| [part.x, part.y] == [0.0; 2] && part.opacity == 1.0;
    let area = |part: &FigurePart| part.shapes.half_size().element_product();
    let largest = figure.parts.iter().filter(stays).max_by(|a, b| area(a).total_cmp(&area(b)));
    Shown::Drawing(largest.unwrap().shapes.fingerprint())
}

fn shows(scene: &SceneList, sprite: &Sprite, shown: Shown) -> bool {
    match shown {
        Shown::Shape(shape) => sprite.has_shape(shape),
        Shown::Drawing(wanted) => {
            sprite.drawing().is_some_and(|at| scene.drawings[at].fingerprint() == wanted)
        }
    }
}

/// Lists everything in a run, with what must be shown for it and a point that this covers.
fn entities(sim: &Sim) -> Vec<(Shown, Vec2)> {
    let (world, content) = (sim.world(), sim.content());
    let (enemies, player, pickups) = (&world.enemies, &world.player, &world.pickups);
    let mut all = vec![(of(Stock::Ship.figure()), player.position)];
    all.extend(world.ally.iter().map(|ally| (of(Stock::Lantern.figure()), ally.position)));
    all.extend(player.kit.lure.map(|lure| (of(Stock::Lure.figure()), lure.area.centre)));
    all.extend(player.blades(sim.rules()).map(|blade| (of(Stock::Blade.figure()), blade.centre)));
    for slot in &player.weapons {
        all.extend(slot.turrets.iter().map(|turret| (of(Stock::Turret.figure()), turret.position)));
        all.extend(
            slot.crystals(content, player.position)
                .map(|crystal| (of(Stock::Crystal.figure()), crystal.centre)),
        );
    }
    // The parts of a boss that is warping in are still on their way.
    let is_gathering =
        |index| enemies.boss_index() == Some(index) && enemies.warp_in_secs(index) > 0.0;
    for index in
        (0..enemies.len()).filter(|&index| enemies.is_visible(index) && !is_gathering(index))
    {
        all.push((
            of(content.enemies[enemies.kind[index]].figure_in(content)),
            enemies.position[index],
        ));
        all.extend(
            enemies
                .crystals(content, index)
                .map(|crystal| (of(Stock::Crystal.figure()), crystal.centre)),
        );
    }
    all.extend(pickups.kind.iter().zip(&pickups.position).map(|(kind, &position)| match kind {
        PickupKind::Shard => (of(Stock::Shard.figure()), position),
        PickupKind::Heart => (of(Stock::Heart.figure()), position),
        PickupKind::Gem => (of(Stock::Gem.figure()), position),
    }));
    for side in [Side::Player, Side::Enemy] {
        let shots = world.projectiles(side);
        all.extend((0..shots.len()).map(|index| match (shots.kind[index], side) {
            (ProjectileKind::Bomb | ProjectileKind::Rocket, _) => {
                (Shown::Shape(SpriteShape::Zone), shots.destination(index))
            }
            (ProjectileKind::Ray, _) => (Shown::Shape(SpriteShape::Ray), shots.position[index]),
            (_, Side::Enemy) => (of(Stock::Orb.figure()), shots.position[index]),
            (ProjectileKind::Bullet | ProjectileKind::Slug, _) => {
                (Shown::Shape(SpriteShape::Comet), shots.position[index])
            }
            (ProjectileKind::Pellet, _) if shots.pierces(index) => {
                (Shown::Shape(SpriteShape::Comet), shots.position[index])
            }
            (ProjectileKind::Pellet, _) => {
                (Shown::Shape(SpriteShape::Streak), shots.position[index])
            }
            (ProjectileKind::Bolt, _) => (Shown::Shape(SpriteShape::Zigzag), shots.position[index]),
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
        to_meet.extend(rows.map(|(_, row)| row.name.clone()));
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
                let found = order.find(|&index| {
                    let sprite = &scene.sprites[index];
                    sprite.covers(point) && shows(&scene, sprite, shape)
                });
                last =
                    found.unwrap_or_else(|| panic!("{name}, tick {tick}: no {shape:?} at {point}"));
            }
            let kinds = sim.world().enemies.kind.iter();
            seen.extend(kinds.map(|&kind| sim.content().enemies[kind].name.clone()));
        }
    }
    let unmet: Vec<_> = to_meet.difference(&seen).collect();
    assert!(unmet.is_empty(), "never met: {unmet:?}");
}
