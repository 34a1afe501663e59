//! Every shape and every effect, drawn by the real pipeline in both views.

use std::mem::discriminant;
use std::path::Path;
use std::sync::Arc;

use egui::{Color32, Pos2, Rect, vec2};
use egui_kittest::Harness;
use voidbreaker_engine::bot::{Bot, Style};
use voidbreaker_engine::feel::{ActiveCue, Feel};
use voidbreaker_engine::math::Vec2;
use voidbreaker_engine::replay::{Replay, Timeline};
use voidbreaker_engine::sim::{Setup, Sim};
use voidbreaker_engine::world::{Button, Input};

use super::particles::Burst;
use super::sprite::{Sprite, SpriteShape};
use super::*;
use crate::game::settings::{Look, Quality, Viewpoint};
use crate::game::test_content;

const SCREEN: Rect = Rect::from_min_max(Pos2::ZERO, Pos2::new(160.0, 160.0));
const VIEWS: [Viewpoint; 2] = [Viewpoint::Flat, Viewpoint::Tilted];

/// An app that paints the scene that it is given, once.
struct Easel(Option<(Camera, SceneList, Quality)>);

impl eframe::App for Easel {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        ui.painter().rect_filled(SCREEN, 0.0, Color32::BLACK);
        if let Some((camera, scene, quality)) = self.0.take() {
            paint(ui.painter(), super::Picture::Game, camera, scene, quality);
        }
    }
}

fn easel() -> Option<Harness<'static, Easel>> {
    let instance = eframe::wgpu::Instance::default();
    if futures_lite::future::block_on(instance.request_adapter(&Default::default())).is_err() {
        assert!(std::env::var_os("CI").is_none(), "CI needs a graphics adapter, such as Mesa's");
        eprintln!("skipped: there is no graphics adapter");
        return None;
    }
    let side = SCREEN.width();
    Some(Harness::builder().with_size(vec2(side, side)).wgpu().build_eframe(|context| {
        context.wgpu_render_state.iter().for_each(install);
        Easel(None)
    }))
}

/// The sum of the picture's channels, away from the harness's margin.
fn light(easel: &mut Harness<Easel>, camera: Camera, sprites: &[Sprite], quality: Quality) -> u32 {
    let mut scene = SceneList::of_portraits([].into_iter());
    (scene.sprites, scene.grade.bloom) = (sprites.to_vec(), 1.0);
    easel.state_mut().0 = Some((camera, scene, quality));
    easel.step();
    let image = easel.render().unwrap();
    let inner = image.enumerate_pixels().filter(|&(x, y, _)| x.min(y) > 12 && x.max(y) < 148);
    inner.flat_map(|(.., pixel)| &pixel.0[..3]).map(|&channel| u32::from(channel)).sum()
}

#[test]
fn every_shape_shows_in_both_views_and_bloom_adds_light() {
    let Some(mut easel) = easel() else { return };
    let totals = [Quality::Low, Quality::Medium, Quality::High].map(|quality| {
        let mut total = 0;
        for view in VIEWS {
            let camera = Camera::new(SCREEN, Vec2::ZERO, 1.0, view);
            assert_eq!(light(&mut easel, camera, &[], quality), 0);
            for &shape in SpriteShape::ALL {
                let flat = Sprite::new(shape, Vec2::ZERO, 30.0, Color32::CYAN).filled(0.5);
                let is_meshed = (shape as u32) < SpriteShape::Arc as u32;
                let sprite = if is_meshed { flat.solid() } else { flat }.glowing(0.0);
                let found = light(&mut easel, camera, &[sprite], quality);
                assert!(found > 5000, "{shape:?} in {view:?} at {quality:?}: {found}");
                total += found;
            }
        }
        total
    });
    assert!(totals[1] > totals[0] && totals[2] > totals[0], "{totals:?}");
}

/// A kept win of Story, and short runs for what it lacks: turrets, beams, healers, misses and focus.
fn runs() -> Vec<Replay> {
    let content = test_content::load(&[
        "story.patterns.mend=(action: Heal(amount: 1, range: 220))",
        r#"story.enemies.tank.routines=[(pattern: "mend", first_secs: 1.5, every_secs: 2.5)]"#,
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
    const ELSEWHERE: [&str; 7] =
        ["Flash", "Number", "Miss", "WaveStarted", "Gained", "WaveCleared", "NewMap"];
    let Some(mut easel) = easel() else { return };
    let (looks, mut counts) =
        ([false, true].map(|is_reduced| Look { is_reduced, ..Look::default() }), [0; 2]);
    let seen = for_each_kind_of_effect(|kind, effect, sim, feel| {
        for view in VIEWS {
            let camera = Camera::new(SCREEN, effect.position, 0.25, view);
            let [(full, full_flash), (reduced, reduced_flash)] = looks.each_ref().map(|look| {
                let (moment, mut sprites) =
                    (RunInstant { sim, feel, ticks_since_step: 1.0, look }, Vec::new());
                let burst = Burst { effect, progress: 0.2, density: look.intensity() };
                effects::add_one(&mut sprites, burst, moment, camera);
                (sprites, staging::grade(moment).flash[3])
            });
            let found = light(&mut easel, camera, &full, Quality::Low);
            assert_eq!(found == 0, ELSEWHERE.contains(&kind), "{kind} in {view:?}");
            assert!(reduced.len() <= full.len() && reduced_flash <= 0.41 * full_flash, "{kind}");
            counts = [counts[0] + full.len(), counts[1] + reduced.len()];
        }
    });
    assert!(counts[1] < counts[0]);
    assert_eq!(seen.len(), 29, "{seen:?}");
}
