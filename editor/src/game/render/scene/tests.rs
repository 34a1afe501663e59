//! Nothing that lives may be missing from the picture.

use std::collections::BTreeSet;
use std::path::Path;

use egui::{Rect, vec2};
use voidbreaker_engine::figures::Stock;
use voidbreaker_engine::replay::{Replay, Timeline};
use voidbreaker_engine::world::{PickupKind, ProjectileKind};

use voidbreaker_engine::sim::Setup;

use super::*;
use crate::game::render::sprite::SpriteShape;
use crate::game::settings::Quality;
use crate::game::test_content;

/// What a sprite shows.
#[derive(Clone, Debug)]
enum Shown {
    Shape(SpriteShape),
    /// One of the parts of a figure, whose drawings have these fingerprints.
    Part(Vec<u64>),
}

fn of(figure: &Figure) -> Shown {
    Shown::Part(figure.parts.iter().map(|part| part.shapes.fingerprint()).collect())
}

fn shows(scene: &SceneList, sprite: &Sprite, shown: &Shown) -> bool {
    match shown {
        Shown::Shape(shape) => sprite.has_shape(*shape),
        Shown::Part(parts) => {
            sprite.drawing().is_some_and(|at| parts.contains(&scene.drawings[at].fingerprint()))
        }
    }
}

/// Lists everything in a run, with what must be shown for it and a point that this covers.
fn entities(sim: &Sim) -> Vec<(Shown, Vec2)> {
    let (world, content) = (sim.world(), sim.content());
    let (enemies, player, pickups) = (&world.enemies, &world.player, &world.pickups);
    let hull = player.loadout.character.and_then(|id| content.characters[id].figure);
    let mut all = vec![(of(Stock::Ship.unless(hull, content)), player.position)];
    let lantern = sim.rules().book.ally.as_ref().and_then(|ally| ally.figure);
    all.extend(
        world.ally.iter().map(|ally| (of(Stock::Lantern.unless(lantern, content)), ally.position)),
    );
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
        PickupKind::Chest => (of(Stock::Chest.figure()), position),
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
    for name in ["story-win.vbr", "story-other-way.vbr", "survival-win.vbr"] {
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
                    sprite.covers(point) && shows(&scene, sprite, &shape)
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

/// The scene of a run in a window of the usual size.
fn scene_of(sim: &Sim, look: &Look) -> SceneList {
    let instant = RunInstant { sim, feel: &Feel::default(), ticks_since_step: 1.0, look };
    SceneList::of(
        instant,
        Camera::framing(instant, Rect::from_min_size(Default::default(), vec2(1280.0, 720.0))),
    )
}

/// The start of Story, on a bare map whose decor is one row of crabs.
fn among_props(fields: &str) -> Sim {
    let props = format!(r#"story.decor.shore.props=[(figure: "crab", radius: 10, {fields})]"#);
    let edits = [&props, "story.maps.ward.pieces=[]", r#"story.maps.ward.decor=Some("shore")"#];
    Sim::new(test_content::load(&edits), &Setup::new("story")).unwrap()
}

/// How many crabs a layer has. Each is three sprites.
fn crabs(scene: &SceneList, layer: Layer) -> usize {
    scene.sprites.iter().filter(|sprite| sprite.layer() == layer).count() / 3
}

#[test]
fn props_are_drawn_where_they_can_be_seen_and_light_the_floor() {
    let look = &Look::default();
    let lamps =
        among_props("layout: At(spots: [(x: 800, y: 400), (x: 9000, y: 400)]), light_radius: 99");
    let scene = scene_of(&lamps, look);
    assert_eq!((crabs(&scene, Layer::Ground), scene.ground.unwrap().lamps.len()), (1, 1));

    let shaft =
        "layout: Circle(count: 4, distance: 100), altitude: -50, tiers: Some((count: 3, drop: 80))";
    let sim = among_props(shaft);
    assert_eq!(crabs(&scene_of(&sim, look), Layer::Depths), 0, "the floor covers them");
    let glazed =
        sim.content().with_edits(&["story.decor.shore.window_radius=200".parse().unwrap()]);
    let sim = Sim::new(glazed.unwrap().into(), &Setup::new("story")).unwrap();
    assert_eq!(crabs(&scene_of(&sim, look), Layer::Depths), 12);
}

#[test]
fn reduced_effects_and_low_quality_thin_the_weather_and_nothing_else() {
    let counts = |drift| {
        let sim = among_props(&format!("layout: Scattered(spacing: 60, drift_down: {drift})"));
        let reduced = Look { is_reduced: true, ..Look::default() };
        let low = Look { quality: Quality::Low, ..Look::default() };
        [Look::default(), reduced, low].map(|look| crabs(&scene_of(&sim, &look), Layer::Ground))
    };
    let ([still, reduced, low], weather) = (counts(0), counts(100));
    assert!(still > 200 && reduced == still && low == still);
    assert!(
        weather[1..].iter().all(|&thinned| thinned > 0 && 3 * thinned < 2 * weather[0]),
        "{weather:?}"
    );
}

#[test]
fn the_densest_decor_that_is_valid_makes_a_scene_of_bounded_size() {
    let layout =
        "layout: Scattered(over: Everywhere, spacing: 20), tiers: Some((count: 32, drop: 0))";
    let sim = among_props(layout);
    let part = "(shapes: [(form: Circle(radius: 1))], copies: 16, is_mirrored: true),";
    let edit = format!("common.figures.crab.parts=[{}]", part.repeat(24));
    let content = sim.content().with_edits(&[edit.parse().unwrap()]).unwrap();
    let scene =
        scene_of(&Sim::new(content.into(), &Setup::new("story")).unwrap(), &Look::default());
    assert!((50_000..110_000).contains(&scene.sprites.len()), "{}", scene.sprites.len());
}

#[test]
fn a_horde_recedes_except_near_the_ship() {
    let mut setup = Setup::new("survival");
    setup.scenario = Some("horde".into());
    let mut sim = Sim::new(test_content::load(&[]), &setup).unwrap();
    (0..90).for_each(|_| sim.step(Default::default()));
    let (scene, ship) = (scene_of(&sim, &Look::default()), sim.world().player.position);
    let brightness_at = |distance: f32| {
        let points =
            Vec::from_iter((0..40_u8).map(|step| ship + distance * Vec2::from_angle(step.into())));
        let fodder = scene.sprites.iter().filter(|sprite| sprite.layer() == Layer::Fodder);
        let there = fodder.filter(|sprite| points.iter().any(|&point| sprite.covers(point)));
        there.map(Sprite::brightness).fold(0.0, f32::max)
    };
    let [near, far] = [30.0, 320.0].map(brightness_at);
    assert!(near == 1.0 && (0.3..0.5).contains(&far), "{near}, {far}");
}
