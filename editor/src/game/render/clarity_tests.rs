//! The rule of clarity, measured in pixels, and the camera's framing.

use egui::{Color32, Pos2, Rect, vec2};
use image::RgbaImage;
use voidbreaker_engine::bot::{Bot, Style};
use voidbreaker_engine::feel::Feel;
use voidbreaker_engine::math::{Circle, Vec2};
use voidbreaker_engine::sim::{Setup, Sim, Start};

use super::easel::{Easel, VIEWS};
use super::layers::Layer;
use super::sketch::Sketch;
use super::sprite::{Sprite, SpriteShape};
use super::{Camera, RunInstant, SceneList};
use crate::game::settings::{Look, Quality, Settings, Viewpoint};
use crate::game::test_content;

fn look_from(view: Viewpoint) -> Look {
    Look { settings: Settings { view, ..Settings::default() }, ..Look::default() }
}

/// The relative luminance of a pixel, which is all that is left of it without colour vision.
fn luminance([red, green, blue, _]: [u8; 4]) -> f32 {
    let linear = egui::Rgba::from(Color32::from_rgb(red, green, blue));
    0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b()
}

/// What is measured.
#[derive(Clone, Copy)]
enum Subject {
    Ship,
    Boss,
    Shot,
}

/// The contrast of a body, as the ratio by which the web's guidelines measure text. Along each of 24
/// rays it sets the brightest pixel of the body against the darkest just beyond it, and takes the
/// median.
fn contrast(picture: &RgbaImage, camera: Camera, body: Circle, subject: Subject) -> f32 {
    const RIM: f32 = 6.0;
    // How many radii the figure can span, and how far inside a rim its brightest pixel can be. A
    // boss is drawn in lines that each have a rim. The others are solid, and brightest at the heart.
    let (reach, depth) = match subject {
        Subject::Ship => (1.6, body.radius),
        Subject::Boss => (1.0, RIM),
        Subject::Shot => (1.0, body.radius),
    };
    let ratio = |ray: u8| {
        let outward = Vec2::from_angle(std::f32::consts::TAU * f32::from(ray) / 24.0);
        let steps = (0..(2.0 * (reach * body.radius + RIM)) as u16).map(|step| {
            let at = camera.screen_from_world(body.centre + outward * f32::from(step) / 2.0);
            picture
                .get_pixel_checked(at.x as u32, at.y as u32)
                .map_or(0.0, |pixel| luminance(pixel.0))
        });
        let lights = Vec::from_iter(steps);
        let on_body = lights[..(2.0 * reach * body.radius) as usize].iter().enumerate();
        let (step, brightest) = on_body.max_by(|(_, a), (_, b)| a.total_cmp(b)).unwrap();
        let beyond = lights[step..].iter().take((2.0 * (RIM + depth)) as usize);
        (brightest + 0.05) / (beyond.copied().fold(1.0, f32::min) + 0.05)
    };
    let mut ratios = Vec::from_iter((0..24).map(ratio));
    ratios.sort_by(f32::total_cmp);
    ratios[12]
}

#[test]
fn no_pile_of_the_players_effects_passes_its_ceiling_or_its_budget() {
    let Some(mut easel) = Easel::new(vec2(128.0, 128.0)) else { return };
    let camera = Camera::new(easel.screen, Vec2::ZERO, 1.0, Viewpoint::Flat);
    let mut middle_of = |count, radius| {
        let mut sketch = Sketch::new(camera);
        let disc = Sprite::new(SpriteShape::Disc, Vec2::ZERO, radius, Color32::WHITE).glowing(30.0);
        sketch.on(Layer::Effects).extend(vec![disc; count]);
        let scene = SceneList::of_sketch(sketch, None, Default::default());
        easel.picture(camera, scene, Quality::Low).get_pixel(64, 64)[0]
    };
    let [one, piled, vast] =
        [(1, 5.0), (60, 5.0), (3, 400.0)].map(|(count, radius)| middle_of(count, radius));
    assert!(one > 150 && piled <= 195, "{one}, {piled}");
    assert!(vast < 20, "{vast}");
}

#[test]
fn the_ship_is_as_clear_behind_a_building_in_3d_as_in_the_open() {
    let Some(mut easel) = Easel::new(vec2(320.0, 180.0)) else { return };
    let wall = "story.maps.ward.pieces=[(kind: Building, x: 800, y: 565, width: 200, height: 100)]";
    let [hidden, open] = [wall, "story.maps.ward.pieces=[]"].map(|edit| {
        let sim = &Sim::new(test_content::load(&[edit]), &Setup::new("story")).unwrap();
        let ship = Circle { centre: sim.world().player.position, radius: 12.0 };
        assert!((485.0..502.0).contains(&ship.centre.y), "the roof covers from 478 to the wall");
        let (feel, look) = (&Feel::default(), &look_from(Viewpoint::Tilted));
        let camera = Camera::new(easel.screen, ship.centre, 1.0, Viewpoint::Tilted);
        let scene = SceneList::of(RunInstant { sim, feel, ticks_since_step: 1.0, look }, camera);
        contrast(&easel.picture(camera, scene, Quality::Medium), camera, ship, Subject::Ship)
    });
    assert!(hidden > 0.8 * open && open > 4.5, "{hidden}, {open}");
}

#[test]
fn the_camera_takes_a_boss_in_smoothly_and_keeps_it_and_the_ship_clear_of_the_hud() {
    let content = test_content::load(&[
        "story.bosses.usher.radius=60",
        "story.bosses.usher.indestructible=true",
        "story.bosses.usher.speed=0",
    ]);
    let mut setup = Setup::new("story");
    (setup.start, setup.is_invulnerable) = (Start::Boss("usher".into()), true);
    let screen = Rect::from_min_size(Pos2::ZERO, vec2(1280.0, 720.0));
    let clear = Rect::from_min_max(Pos2::new(150.0, 70.0), Pos2::new(1130.0, 650.0));
    for look in &VIEWS.map(look_from) {
        let (mut sim, mut feel) = (Sim::new(content.clone(), &setup).unwrap(), Feel::default());
        let (mut bot, mut centre_before, mut framed_ticks) = (Bot::new(Style::Cautious), None, 0);
        for _ in 0..900 {
            sim.step(bot.input(&sim));
            feel.observe(&sim);
            let camera = Camera::framing(
                RunInstant { sim: &sim, feel: &feel, ticks_since_step: 1.0, look },
                screen,
            );
            let (world, moved) = (sim.world(), centre_before.replace(camera.centre));
            assert!(moved.is_none_or(|before: Vec2| before.distance(camera.centre) < 20.0));
            // The camera follows a boss with some lag, so it is checked while the boss stands still.
            let is_settled = |&(body, share): &(Circle, f32)| {
                share == 1.0 && body.centre.distance(world.enemies.position[0]) < 1.0
            };
            if let Some((boss, _)) = feel.spotlight(1.0).filter(is_settled) {
                let points = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y]
                    .map(|side| boss.centre + side * boss.radius);
                for point in points.into_iter().chain([world.player.position]) {
                    assert!(clear.contains(camera.screen_from_world(point)), "tick {}", sim.tick());
                }
                framed_ticks += 1;
            }
        }
        assert!(framed_ticks > 100, "{framed_ticks}");
    }
}

/// These tests are about the built-in game.
mod shipped {
    use voidbreaker_engine::combat::Side;
    use voidbreaker_engine::content::Source;

    use super::*;
    use crate::game::sheets::stills::{self, Still};

    /// The web's guidelines ask 4.5 of text, and 3 of a graphic.
    const LEAST_CONTRAST: f32 = 4.5;

    #[test]
    fn the_ship_a_boss_and_a_red_shot_stand_out_under_the_heaviest_build() {
        let Some(mut easel) = Easel::new(vec2(1280.0, 720.0)) else { return };
        let content = Source::BuiltIn.load().unwrap();
        let bosses = Vec::from_iter(content.enemies.iter().filter(|(_, row)| row.boss.is_some()));
        let folder_of = |id| &content.enemies.key(id).folder;
        for of_mode in bosses.chunk_by(|(a, _), (b, _)| folder_of(*a) == folder_of(*b)) {
            let &(id, row) = of_mode.last().unwrap();
            let setup = stills::setup_for(&content, content.enemies.key(id));
            let setup = stills::with_heaviest_build(&content, setup).unwrap();
            let Still { sim, feel, .. } = &stills::duel(&content, &setup, id).unwrap();
            let (world, shots) = (sim.world(), sim.world().projectiles(Side::Enemy));
            let ship =
                Circle { centre: world.player.position, radius: sim.rules().book.player.radius };
            let boss = world.enemies.body(world.enemies.boss_index().unwrap());
            for (view, quality) in VIEWS.into_iter().zip([Quality::High, Quality::Medium]) {
                let instant =
                    RunInstant { sim, feel, ticks_since_step: 1.0, look: &look_from(view) };
                let camera = Camera::framing(instant, easel.screen);
                let mut scene = SceneList::of(instant, camera);
                // Besides the shots of the fight, one is put where the player's fire is thickest.
                let in_the_fire = Circle { centre: ship.centre.midpoint(boss.centre), radius: 5.5 };
                scene.add_red_shot(in_the_fire, camera);
                let picture = easel.picture(camera, scene, quality);

                let red_shots = (0..shots.len()).filter(|&index| !shots.kind[index].is_lobbed());
                let red_shots = red_shots.map(|index| Circle {
                    centre: shots.position[index],
                    radius: shots.radius[index] + 1.5,
                });
                let in_view = |shot: &Circle| {
                    easel.screen.shrink(20.0).contains(camera.screen_from_world(shot.centre))
                };
                let of_shots = red_shots
                    .filter(in_view)
                    .chain([in_the_fire])
                    .map(|shot| contrast(&picture, camera, shot, Subject::Shot));
                let found = [
                    contrast(&picture, camera, ship, Subject::Ship),
                    contrast(&picture, camera, boss, Subject::Boss),
                    of_shots.fold(f32::MAX, f32::min),
                ];
                println!("{} in {view:?}: ship, boss and the worst red shot {found:.1?}", row.name);
                assert!(
                    found.iter().all(|&ratio| ratio >= LEAST_CONTRAST),
                    "{} in {view:?}: {found:?}",
                    row.name
                );
            }
        }
    }

    #[test]
    fn no_edge_of_any_place_opens_on_empty_black() {
        let Some(mut easel) = Easel::new(vec2(160.0, 160.0)) else { return };
        let content = std::sync::Arc::new(Source::BuiltIn.load().unwrap());
        for (id, map) in content.maps.iter() {
            let mut setup = stills::setup_for(&content, content.maps.key(id));
            setup.map = Some(content.maps.reference(id));
            let sim = &Sim::new(content.clone(), &setup).unwrap();
            let (middle, feel) = (sim.rules().arena() / 2.0, &Feel::default());
            for (outward, view) in
                [Vec2::X, Vec2::NEG_Y, Vec2::NEG_X, Vec2::Y].into_iter().zip(VIEWS.repeat(2))
            {
                // The picture is 500 units across, and begins just beyond the edge.
                let camera =
                    Camera::new(easel.screen, middle + outward * (middle + 300.0), 0.32, view);
                let instant =
                    RunInstant { sim, feel, ticks_since_step: 1.0, look: &look_from(view) };
                let picture = easel.picture(camera, SceneList::of(instant, camera), Quality::Low);
                let peaks = picture.pixels().map(|pixel| pixel[0].max(pixel[1]).max(pixel[2]));
                let lit = peaks.filter(|&peak| peak > 70).count();
                assert!(lit > 160 * 160 / 100, "{} toward {outward}: {lit}", map.name);
            }
        }
    }

    impl SceneList {
        /// Adds an enemy's shot as `shots.rs` draws it, in its layer.
        fn add_red_shot(&mut self, shot: Circle, camera: Camera) {
            let mut sketch = Sketch::new(camera);
            crate::game::render::shots::add_red_shot(&mut sketch.on(Layer::RedShots), shot);
            let (sprites, drawings) = sketch.finish();
            let place = self.sprites.partition_point(|sprite| sprite.layer() <= Layer::RedShots);
            self.sprites.insert(place, sprites[0].in_cell(self.drawings.len() as u32));
            self.drawings.extend(drawings);
        }
    }
}
