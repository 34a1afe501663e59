//! The way in for the benchmarks and the fuzzer, which must use the game's own code and never a
//! copy.
//!
//! This is no part of the engine's stable interface.

use std::f32::consts::PI;

use crate::attacks::move_projectiles;
use crate::collision::{FindBuffers, Grid, NumberedPath};
use crate::content::{Content, Director, Edit, Problem, Problems};
use crate::crew::Quota;
use crate::director;
use crate::math::{Circle, Purpose, Random, Sweep, TICK_SECS, Vec2, sunflower};
use crate::profiling;
use crate::sim::{Setup, Sim};
use crate::world::Projectiles;

/// A run of the `horde` scenario under Survival's rules, at a size.
pub fn horde(
    content: &Content,
    enemies: u32,
    projectiles: u32,
    seed: u64,
) -> Result<Sim, Problems> {
    let (content, setup) =
        HordeScene { projectiles, seed, ..HordeScene::of(enemies) }.stage(content)?;
    Ok(Sim::new(content.into(), &setup)?)
}

/// A horde to time.
#[derive(Clone, Debug)]
pub struct HordeScene {
    /// How many enemies it is held at.
    pub enemies: u32,
    /// How many bullets it is held at.
    pub projectiles: u32,
    /// How many solid pieces are spread through it.
    pub pieces: u32,
    /// A scenario that Survival's `horde` director runs.
    pub scenario: String,
    /// The run's seed.
    pub seed: u64,
}

impl HordeScene {
    /// The share of the horde's ground that its pieces cover.
    const PIECE_COVERAGE: f32 = 0.05;

    /// A horde on open ground, with a bullet for every five enemies.
    pub fn of(enemies: u32) -> Self {
        Self { enemies, projectiles: enemies / 5, pieces: 0, scenario: "horde".into(), seed: 1 }
    }

    /// The content and the setup of a run of this horde.
    pub fn stage(&self, content: &Content) -> Result<(Content, Setup), Problems> {
        let sizes = [("enemies", self.enemies), ("projectiles", self.projectiles)];
        let mut content = content.with_edits(&sizes.map(|(field, count)| Edit {
            path: format!("survival.directors.horde.{field}").as_str().into(),
            ron: count.to_string(),
        }))?;
        let scenario = Some(self.scenario.clone());
        let mut setup = Setup { scenario, seed: self.seed, ..Setup::new("survival.survival") };
        let rules = setup.rules_in(&content)?;
        let Director::Horde(horde) = rules.director() else {
            return Err(
                Problem::new(format!("the scenario `{}` has no horde", self.scenario)).into()
            );
        };
        if self.pieces > 0 {
            let ron = self.map_over(director::horde_ground(rules, horde));
            content =
                content.with_edits(&[Edit { path: "survival.maps.horde_pieces".into(), ron }])?;
            setup.map = Some("horde_pieces".into());
        }
        Ok((content, setup))
    }

    /// A map of square blocks, which lie over a disc as evenly as a sunflower's seeds do.
    fn map_over(&self, ground: Circle) -> String {
        let scale = ground.radius / (self.pieces as f32).sqrt();
        let side = (scale * (Self::PIECE_COVERAGE * PI).sqrt()).max(1.0);
        let pieces = String::from_iter((0..self.pieces).map(|number| {
            let Vec2 { x, y } =
                (ground.centre + sunflower(number as f32 + 0.5, scale)).max(Vec2::ZERO);
            format!("(kind: Building, x: {x}, y: {y}, width: {side}, height: {side}),")
        }));
        format!(
            r##"(name: "Pieces", colour: "#5078c8", pieces: [{pieces}], hazard_damage: 0, hazard_mercy_secs: 0)"##
        )
    }
}

/// Moves and ages projectiles by a tick, and lists those that ended.
pub fn fly(pool: &mut Projectiles, arena: Vec2, ended: &mut Vec<usize>) {
    move_projectiles(pool, arena, TICK_SECS, ended);
}

/// A replay file with sound framing around any chunks, so that a fuzzer gets past the hashes.
pub fn frame_replay(payloads: &[&[u8]]) -> Vec<u8> {
    crate::replay::frame(crate::world::RULES_VERSION, payloads.iter())
}

/// Opens and closes one of the engine's profiling scopes.
#[inline(never)]
pub fn empty_scope() {
    profiling::scope!("empty");
}

/// How the circles of a [`StressScene`] stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scatter {
    /// Over a square, covering 25% of it.
    Uniform,
    /// In a disc, covering 90% of it.
    Clumped,
    /// Over a square, covering 0.5% of it.
    Sparse,
}

/// Bare enemies and projectiles, which any spatial index can take.
pub struct StressScene {
    /// Where the enemies are in each of two ticks, which are a walking step apart.
    pub centres: [Vec<Vec2>; 2],
    /// The enemies' radii: nine in ten are 10, and the rest 8 to 26.
    pub radii: Vec<f32>,
    /// The paths of the shots, each a tick's flight long. There is one for every five enemies.
    pub shots: Vec<Sweep>,
}

impl StressScene {
    /// Builds a scene, which is always the same for the same arguments.
    pub fn new(enemies: usize, layout: Scatter) -> Self {
        let random = &mut Random::new(1, Purpose::Stress, [enemies as u64, layout as u64]);
        let radius =
            |random: &mut Random| if random.chance(0.9) { 10.0 } else { random.between(8.0, 26.0) };
        let radii: Vec<_> = (0..enemies).map(|_| radius(random)).collect();
        let covered: f32 = radii.iter().map(|radius| PI * radius * radius).sum();
        let place = |random: &mut Random| match layout {
            Scatter::Uniform => Vec2::new(random.unit(), random.unit()) * (covered / 0.25).sqrt(),
            Scatter::Sparse => Vec2::new(random.unit(), random.unit()) * (covered / 0.005).sqrt(),
            Scatter::Clumped => (random.in_disc() + 1.0) * (covered / 0.9 / PI).sqrt(),
        };
        let first: Vec<_> = (0..enemies).map(|_| place(random)).collect();
        let second =
            first.iter().map(|&centre| centre + random.direction() * 70.0 * TICK_SECS).collect();
        let shot = |_| Sweep {
            start: Circle { centre: place(random), radius: random.between(4.0, 6.0) },
            heading: random.direction(),
            length: random.between(550.0, 1100.0) * TICK_SECS,
        };
        Self { shots: (0..enemies / 5).map(shot).collect(), centres: [first, second], radii }
    }
}

/// The game's collision grid, with no run around it.
#[derive(Default)]
pub struct BareGrid {
    grid: Grid,
    paths: Vec<NumberedPath>,
    points: Vec<Vec2>,
    buffers: Box<FindBuffers>,
}

impl BareGrid {
    /// Files every circle anew, as each tick does.
    pub fn rebuild(&mut self, centres: &[Vec2], radii: &[f32]) {
        self.grid.rebuild(centres, radii, |_| true);
    }

    /// Visits each circle on each path: the path's number, the circle's, and the distance to it.
    #[inline]
    pub fn along(&mut self, paths: &[Sweep], mut visit: impl FnMut(u32, u32, f32)) {
        let Self { grid, paths: listed, buffers, .. } = self;
        listed.clear();
        listed.extend((0..).zip(paths.iter().copied()));
        grid.along(listed, buffers, &Quota::of(usize::MAX), |&(path, _), index, _, distance| {
            visit(path, index, distance);
        });
    }

    /// Visits every two circles that touch.
    #[inline]
    pub fn pairs(&mut self, mut visit: impl FnMut([u32; 2])) {
        let Self { grid, buffers, .. } = self;
        for band in grid.bands(1) {
            grid.pairs(band, buffers, &mut |pairs| {
                pairs.iter().for_each(|[one, other]| visit([grid.index(one), grid.index(other)]));
                true
            });
        }
    }

    /// Visits the number of each path that has a circle's centre within a range of its start, with
    /// the nearest such centre.
    #[inline]
    pub fn nearest(&mut self, paths: &[Sweep], range: f32, mut visit: impl FnMut(u32, Vec2)) {
        self.points.clear();
        self.points.extend(paths.iter().map(|path| path.start.centre));
        self.grid.nearest_to_each(&self.points, range, |number, found| {
            found.into_iter().for_each(|(_, body)| visit(number as u32, body.centre));
        });
    }
}
