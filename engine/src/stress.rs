//! Seeded crowds for the benchmarks, which reach the game's own loops through here.
//!
//! This is no part of the engine's stable interface.

use std::f32::consts::{PI, TAU};

use crate::attacks::{Contacts, Volley, move_projectiles};
use crate::combat::{Power, Side, Source};
use crate::content::{self, Edit};
use crate::math::{self, Circle, Purpose, Random, TICK_SECS, Vec2};
use crate::sim::{Setup, Sim};
use crate::world::{Bodies, Input, Phase, Terrain};

/// How a crowd stands.
#[derive(Clone, Copy, Debug)]
pub enum Layout {
    /// Over a square, covering 25% of it.
    Uniform,
    /// In a disc, covering 90% of it.
    Clumped,
}

/// A run with many enemies, and a fifth as many of the player's bullets among them.
#[derive(Clone)]
pub struct Crowd {
    sim: Sim,
}

/// Buffers for running one loop at a time.
#[derive(Default)]
pub struct Buffers {
    bodies: Bodies,
    contacts: Contacts,
    ended: Vec<usize>,
}

impl Crowd {
    /// Nine in ten enemies have radius 10, and the rest 8 to 20.
    pub fn new(enemies: usize, layout: Layout) -> Self {
        const MEAN_BODY_AREA: f32 = PI * 110.0;
        let body_area = enemies as f32 * MEAN_BODY_AREA;
        let side = (body_area / 0.25).sqrt().ceil().max(200.0);
        let disc_radius = (body_area / 0.9 / PI).sqrt();
        let place = |random: &mut Random| match layout {
            Layout::Uniform => Vec2::new(random.unit(), random.unit()) * side,
            Layout::Clumped => {
                side / 2.0
                    + math::direction(random.unit() * TAU) * random.unit().sqrt() * disc_radius
            }
        };

        let arena = Edit {
            path: "story.rulebooks.story.arena".into(),
            ron: format!("(width: {side}, height: {side})"),
        };
        let content = content::Source::BuiltIn.load().and_then(|it| it.with_edits(&[arena]));
        let content = content.expect("the built-in content is valid");
        let mut sim = Sim::new(content.into(), &Setup::new("story")).expect("Story is built in");
        let (world, rules) = sim.stage_by_hand();
        let mut random = rules.random(Purpose::Stress, [0, 0]);
        world.terrain = Terrain::default();
        world.progress.phase = Phase::Fighting;
        world.player.make_invulnerable(3600.0);

        let kinds = ["drifter", "dasher", "splitter", "tank"]
            .map(|id| rules.content.find("story", id).expect("Story has this enemy"));
        for _ in 0..enemies {
            let kind = if random.chance(0.9) { kinds[0] } else { kinds[1 + random.index(3)] };
            world.spawn_enemy(rules, kind, place(&mut random), 0.0);
        }
        let weapon = world.player.first_weapon();
        for _ in 0..enemies / 5 {
            let (fire, muzzle) = (
                &rules.content.weapons[weapon].fire,
                Circle { centre: place(&mut random), radius: 0.0 },
            );
            let plain = Volley::plain(
                Source::Weapon(weapon),
                fire,
                Power::plain(1.0),
                muzzle,
                random.direction(),
            );
            let volley = Volley {
                speed: random.between(550.0, 1100.0),
                radius: random.between(4.0, 6.0),
                ..plain
            };
            volley.fire(world);
        }
        Self { sim }
    }

    /// Rebuilds the grid and sweeps every bullet through it. Returns the number of contacts.
    pub fn collide(&self, buffers: &mut Buffers) -> usize {
        let world = self.sim.world();
        buffers.bodies.rebuild(world, self.sim.rules());
        buffers.contacts.find(
            world,
            self.sim.rules(),
            Side::Player,
            buffers.bodies.opposing(Side::Player),
        );
        buffers.contacts.len()
    }

    /// Moves and ages every bullet. Returns how many ended.
    pub fn move_projectiles(&mut self, buffers: &mut Buffers) -> usize {
        let (world, rules) = self.sim.stage_by_hand();
        move_projectiles(
            world.projectiles_mut(Side::Player),
            rules.arena(),
            TICK_SECS,
            &mut buffers.ended,
        );
        buffers.ended.len()
    }

    /// Takes one whole tick.
    pub fn step(&mut self) {
        self.sim.step(Input::default());
    }
}
