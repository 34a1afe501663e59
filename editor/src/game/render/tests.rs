//! Every shape and every effect, drawn by the real pipeline in both views.

use std::collections::BTreeSet;
use std::mem::discriminant;
use std::path::Path;
use std::sync::Arc;

use egui::{Color32, vec2};
use image::RgbaImage;
use voidbreaker_engine::bot::{Bot, Style};
use voidbreaker_engine::feel::{ActiveCue, Feel};
use voidbreaker_engine::figures::{Stance, Stock};
use voidbreaker_engine::math::Vec2;
use voidbreaker_engine::replay::{Replay, Timeline};
use voidbreaker_engine::sim::{Setup, Sim};
use voidbreaker_engine::world::{Button, Input};

use super::easel::{Easel, VIEWS};
use super::layers::Layer;
use super::particles::Burst;
use super::sketch::{Pen, Sketch};
use super::sprite::{Sprite, SpriteShape};
use super::*;
use crate::game::settings::{Look, Quality, Viewpoint};
use crate::game::test_content;

const SIZE: egui::Vec2 = vec2(128.0, 128.0);

/// The picture of what `add` puts on a layer, with no floor.
fn picture(
    easel: &mut Easel,
    camera: Camera,
    quality: Quality,
    add: impl FnOnce(&mut Pen),
) -> RgbaImage {
    let mut sketch = Sketch::new(camera);
    add(&mut sketch.on(Layer::Threats));
    easel.picture(camera, SceneList::of_sketch(sketch, None, Default::default()), quality)
}

/// The sum of a picture's channels.
fn light(picture: &RgbaImage) -> u32 {
    picture.pixels().flat_map(|pixel| &pixel.0[..3]).map(|&channel| u32::from(channel)).sum()
}

#[test]
fn every_shape_shows_in_both_views_and_bloom_adds_light() {
    let Some(mut easel) = Easel::new(SIZE) else { return };
    let totals = [Quality::Low, Quality::Medium, Quality::High].map(|quality| {
        let mut total = 0;
        for view in VIEWS {
            let camera = Camera::new(easel.screen, Vec2::ZERO, 1.0, view);
            assert_eq!(light(&picture(&mut easel, camera, quality, |_| {})), 0);
            for &shape in SpriteShape::ALL {
                let sprite = Sprite::new(shape, Vec2::ZERO, 30.0, Color32::CYAN).filled(0.5);
                let add = |pen: &mut Pen| pen.push(sprite.tall(20.0).glowing(0.0));
                let found = light(&picture(&mut easel, camera, quality, add));
                assert!(found > 5000, "{shape:?} in {view:?} at {quality:?}: {found}");
                total += found;
            }
        }
        total
    });
    assert!(totals[1] > totals[0] && totals[2] > totals[0], "{totals:?}");
}

#[test]
fn every_stock_figure_shows_in_both_views_and_no_two_are_alike() {
    let Some(mut easel) = Easel::new(SIZE) else { return };
    let wearer = Sprite::wearer(Vec2::ZERO, 30.0, Color32::GREEN).solid().glowing(0.0);
    for view in VIEWS {
        let camera = Camera::new(easel.screen, Vec2::ZERO, 1.0, view);
        let mut seen = Vec::<(Stock, BTreeSet<_>)>::new();
        for &stock in Stock::ALL {
            let drawn =
                picture(&mut easel, camera, Quality::Low, |pen| pen.add_stock(stock, wearer));
            let inked = drawn.enumerate_pixels().filter(|(.., pixel)| pixel[1] > 240);
            let ink = BTreeSet::from_iter(inked.map(|(x, y, _)| [x, y]));
            assert!(ink.len() > 50, "{stock:?} in {view:?}");
            for (other, its_ink) in &seen {
                let (shared, most) =
                    (ink.intersection(its_ink).count(), ink.len().max(its_ink.len()));
                assert!(shared * 10 < most * 8, "{stock:?} is like {other:?} in {view:?}");
            }
            seen.push((stock, ink));
        }
    }
}

#[test]
fn a_figure_is_drawn_as_it_is_written_whichever_way_it_faces_and_an_edit_shows_at_once() {
    let Some(mut easel) = Easel::new(SIZE) else { return };
    let camera = Camera::new(easel.screen, Vec2::ZERO, 1.0, Viewpoint::Flat);
    // More drawings come and go than the atlas has cells for, so cells are used again.
    for step in 0..80_u8 {
        let ahead = 0.5 + f32::from(step) / 100.0;
        let dot = format!("(form: Circle(radius: 0.2), paint: Ink, x: 0.5, y: -{ahead})");
        let content =
            test_content::load(&[&format!("common.figures.dot=(parts: [(shapes: [{dot}])])")]);
        let figure = &content.figures[content.find("common", "dot").unwrap()];
        let facing = Vec2::from_angle(f32::from(step));
        let wearer = Sprite::wearer(Vec2::ZERO, 30.0, Color32::WHITE).facing(facing).glowing(0.0);
        let add = |pen: &mut Pen| pen.add_figure(figure, &Stance::default(), wearer);
        let drawn = picture(&mut easel, camera, Quality::Low, add);
        let lit = drawn.enumerate_pixels().filter(|(.., pixel)| pixel[0] > 127);
        let lit = Vec::from_iter(lit.map(|(x, y, _)| Vec2::new(x as f32, y as f32) - 63.5));
        let (middle, wanted) = (
            lit.iter().sum::<Vec2>() / lit.len() as f32,
            30.0 * (facing * ahead + facing.perp() * 0.5),
        );
        assert!(middle.distance(wanted) < 0.7, "step {step}: {middle}, and not {wanted}");
        assert!((100..126).contains(&lit.len()), "step {step}: {} pixels", lit.len());
    }
}

/// A kept win of Story, and short runs for what it may lack: turrets, beams, healing, misses and focus.
fn runs() -> Vec<Replay> {
    let content = test_content::load(&[
        "story.patterns.mend=(action: Heal(amount: 1, range: 220))",
        r#"story.enemies.tank.routines=[(pattern: "mend", first_secs: 1.5, every_secs: 2.5)]"#,
        "story.weapons.pulse.procs=[(when: Every(secs: 2), actions: [Spend(health: 1), Heal(amount: 1)])]",
        "story.enemies.tank.evasion=0.5",
        "story.enemies.tank.health=50",
        r#"common.directors.dummy_crowd.enemy="story.tank""#,
    ]);
    let mut armed = Setup::new("survival");
    armed.more_weapons = ["turret", "beam"].map(String::from).into();
    let mut healed = Setup::new("story");
    healed.scenario = Some("dummy_crowd".into());
    let staged = [(armed, 3000), (healed, 600)].map(|(setup, ticks)| {
        let (mut run, mut bot) =
            (Timeline::new(Arc::clone(&content), setup).unwrap(), Bot::new(Style::Cautious));
        (0..ticks).for_each(|_| run.record(&[], bot.input(run.sim())).unwrap());
        run.record(&[], Input::default().pressing(Button::Focus)).unwrap();
        run.to_replay()
    });
    let win = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/replays/story-win.vbr");
    staged.into_iter().chain([Replay::load(&win).unwrap()]).collect()
}

/// Shows `visit` the first effect of each kind, and returns the kinds' names.
fn for_each_kind_of_effect(mut visit: impl FnMut(&str, &ActiveCue, &Sim, &Feel)) -> Vec<String> {
    let (mut kinds, mut names) = (Vec::new(), Vec::new());
    for replay in runs() {
        let mut sim = replay.start().clone();
        while sim.tick() < replay.ticks() {
            replay.step(&mut sim);
            let mut feel = Feel::default();
            feel.observe(&sim);
            for effect in feel.fresh() {
                if !kinds.contains(&discriminant(&effect.cue)) {
                    let name: String = format!("{:?}", effect.cue)
                        .chars()
                        .take_while(|letter| letter.is_alphabetic())
                        .collect();
                    visit(&name, effect, &sim, &feel);
                    kinds.push(discriminant(&effect.cue));
                    names.push(name);
                }
            }
        }
    }
    names
}

#[test]
fn every_effect_shows_in_both_views_and_reduced_effects_only_take_away() {
    // These are drawn on a body, on the floor or as text, and have no sprites of their own.
    const ELSEWHERE: [&str; 8] =
        ["Flash", "Number", "Miss", "WaveStarted", "Gained", "WaveCleared", "NewMap", "Encounter"];
    let Some(mut easel) = Easel::new(SIZE) else { return };
    let (looks, mut counts) =
        ([false, true].map(|is_reduced| Look { is_reduced, ..Look::default() }), [0; 2]);
    let seen = for_each_kind_of_effect(|kind, effect, sim, feel| {
        for view in VIEWS {
            let camera = Camera::new(easel.screen, effect.position, 0.25, view);
            let [(found, full, full_flash), (_, reduced, reduced_flash)] =
                looks.each_ref().map(|look| {
                    let (instant, mut count) =
                        (RunInstant { sim, feel, ticks_since_step: 1.0, look }, 0);
                    let burst = Burst { effect, progress: 0.2, density: look.intensity() };
                    let drawn = picture(&mut easel, camera, Quality::Low, |pen| {
                        effects::add_one(pen, burst, instant, camera);
                        count = pen.len();
                    });
                    (light(&drawn), count, set_pieces::grade(instant).flash[3])
                });
            assert_eq!(found == 0, ELSEWHERE.contains(&kind), "{kind} in {view:?}");
            assert!(reduced <= full && reduced_flash <= 0.41 * full_flash, "{kind}");
            counts = [counts[0] + full, counts[1] + reduced];
        }
    });
    assert!(counts[1] < counts[0]);
    assert_eq!(seen.len(), 34, "{seen:?}");
}
