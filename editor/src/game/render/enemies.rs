//! Sprites for enemies. Fodder recedes as it grows in number, and what is dangerous stands out.

use egui::Color32;
use voidbreaker_engine::combat::{DamageSource, EnemyId, Target};
use voidbreaker_engine::content::{Enemy, Id, Movement};
use voidbreaker_engine::feel::Cue;
use voidbreaker_engine::figures::{Stance, Stock};
use voidbreaker_engine::math::{Circle, Vec2};
use voidbreaker_engine::world::{Enemies, WindUp};

use super::ground::Ground;
use super::layers::Layer;
use super::meters::add_health_bar;
use super::sketch::{Pen, Sketch};
use super::sprite::{Sprite, SpriteShape};
use super::{Camera, RunInstant, bosses};
use crate::game::theme;

/// A body this far outside the view is still drawn, since its glow, warp-in ring or orbit may show.
const VIEW_MARGIN: f32 = 160.0;
/// In a crowd only enemies this large have a health bar.
const BAR_RADIUS_IN_CROWD: f32 = 20.0;
/// An elite's gold reaches this many of its radii from its centre.
const RANK_RADII: f32 = 1.6;
/// Fodder begins to recede with the first of these counts in view, and has done so with the second.
const RECEDING_COUNTS: [f32; 2] = [20.0, 220.0];
/// The brightness of fodder that has receded.
const RECEDED_BRIGHTNESS: f32 = 0.48;
/// Fodder keeps all its brightness within the first of these distances of the ship, where it is about
/// to hurt, and some of it as far as the second.
const MENACING_DISTANCES: [f32; 2] = [50.0, 230.0];

pub fn add(sketch: &mut Sketch, instant: RunInstant, camera: Camera, ground: &Ground) {
    let enemies = &instant.sim.world().enemies;
    let shown = Vec::from_iter((0..enemies.len()).filter(|&index| {
        camera.may_see(enemies.position[index], 2.0 * enemies.radius[index] + VIEW_MARGIN)
    }));
    let mut painter = EnemyPainter::new(instant, ground, shown.len());
    sketch.on(Layer::Fodder).reserve(shown.len());
    for index in shown {
        painter.add(sketch, index);
    }
}

/// What the enemies of one frame have in common.
struct EnemyPainter<'a> {
    instant: RunInstant<'a>,
    ground: &'a Ground,
    is_crowd: bool,
    /// How far fodder has receded, from 0 to 1.
    recession: f32,
    /// The enemies that a hit has lit up, from the highest id to the lowest.
    flashing: Vec<EnemyId>,
    /// The kind and place of each enemy that has just fired, and how much of its recoil is left.
    shots: Vec<(Id<Enemy>, Vec2, f32)>,
    /// A buffer for one enemy's attacks.
    wind_ups: Vec<WindUp>,
}

impl<'a> EnemyPainter<'a> {
    fn new(instant: RunInstant<'a>, ground: &'a Ground, shown: usize) -> Self {
        let (mut flashing, mut shots) = (Vec::new(), Vec::new());
        for (effect, progress) in instant.effects() {
            match effect.cue {
                Cue::Flash(Target::Enemy(id)) => flashing.push(id),
                Cue::Muzzle { source: DamageSource::Enemy(kind), .. } => {
                    shots.push((kind, effect.position, 1.0 - progress));
                }
                _ => {}
            }
        }
        flashing.sort_unstable_by(|a, b| b.cmp(a));
        let is_crowd = instant.sim.rules().book.crowd.is_some();
        let recession = share_between(RECEDING_COUNTS, shown as f32);
        Self { instant, ground, is_crowd, recession, flashing, shots, wind_ups: Vec::new() }
    }

    /// Adds the enemy at `index`. Enemies must come in their order.
    fn add(&mut self, sketch: &mut Sketch, index: usize) {
        let (instant, content) = (self.instant, self.instant.sim.content());
        let enemies = &instant.sim.world().enemies;
        let row = &content.enemies[enemies.kind[index]];
        let centre = instant.between(enemies.previous_position[index], enemies.position[index]);
        let (body, layer) =
            (Circle { centre, radius: enemies.radius[index] }, layer_of(enemies, index, row));
        let (mut pen, is_boss) = (sketch.on(layer), row.boss.is_some());
        if is_boss {
            bosses::add_underlay(&mut pen, instant, index, body);
        }
        if !enemies.is_visible(index) {
            return;
        }

        let (absence, first) =
            (enemies.warp_in_secs(index) / Enemies::VISIBLE_WARP_SECS, pen.len());
        // A boss is hit too often to turn white each time.
        let glare = if is_boss { 0.25 } else { instant.sim.rules().book.feel.glare as f32 };
        let flash =
            if self.is_flashing(enemies.id[index]) { glare * instant.look.flashes() } else { 0.0 };
        let mut colour = theme::colour(row.colour);
        if flash > 0.0 {
            colour = colour.lerp_to_gamma(Color32::WHITE, flash);
        }
        if absence > 0.0 {
            pen.push(Sprite::new(
                SpriteShape::Ring,
                centre,
                body.radius * (1.0 + 2.0 * absence),
                colour,
            ));
        }
        if enemies.traits[index].is_elite {
            self.add_rank(&mut pen, index, body, absence);
        }

        // A crowd's glows would add up to a haze.
        let glow = if self.is_crowd && layer == Layer::Fodder {
            0.0
        } else {
            body.radius.clamp(12.0, 18.0)
        };
        let facing = enemies.facing[index];
        let tremble =
            if enemies.is_winding_up(index) { (instant.secs() * 90.0).sin() * 1.5 } else { 0.0 };
        let wearer = Sprite::wearer(centre + facing.perp() * tremble, body.radius, colour);
        let wearer = wearer.facing(facing).solid().glowing(glow);
        let (figure, stance) = (row.figure_in(content), self.stance(index, row, layer, absence));
        if is_boss {
            bosses::add_body(&mut pen, figure, &stance, wearer, absence);
        } else {
            let shrunk = Vec2::splat(body.radius * (1.0 - 0.7 * absence));
            pen.add_figure(figure, &stance, wearer.sized(shrunk).faded(1.0 - 0.8 * absence));
            if !self.is_crowd || body.radius >= BAR_RADIUS_IN_CROWD {
                add_health_bar(&mut pen, body, enemies.health[index], colour);
            }
        }
        self.add_marks(&mut pen, index, body, absence);

        let brightness = self.brightness(layer, centre).max(flash);
        if brightness < 1.0 {
            pen[first..].iter_mut().for_each(|sprite| *sprite = sprite.lit(brightness));
        }
        for crystal in enemies.crystals(content, index) {
            let offset = crystal.centre - enemies.position[index];
            let wearer = Sprite::wearer(centre + offset, crystal.radius, theme::DANGER);
            sketch
                .on(Layer::RedShots)
                .add_stock(Stock::Crystal, wearer.facing(offset.perp()).solid());
        }
    }

    /// Adds the gold that tells an elite: the figure of its affix, or else a plain ring.
    fn add_rank(&self, pen: &mut Pen, index: usize, body: Circle, absence: f32) {
        let (sim, secs, radius) = (self.instant.sim, self.instant.secs(), body.radius * RANK_RADII);
        let enemies = &sim.world().enemies;
        let affix = enemies.traits[index].affix().map(|id| &sim.content().affixes[id]);
        match affix.and_then(|affix| affix.figure) {
            Some(figure) => {
                let wearer = Sprite::wearer(body.centre, radius, theme::GOLD).faded(1.0 - absence);
                let stance = Stance { secs, ..Stance::default() };
                pen.add_figure(
                    &sim.content().figures[figure],
                    &stance,
                    wearer.facing(enemies.facing[index]),
                );
            }
            None => {
                let halo = Sprite::new(SpriteShape::Halo, body.centre, radius, theme::GOLD);
                pen.push(halo.facing(Vec2::from_angle(secs * 1.5)).faded(1.0 - absence));
            }
        }
    }

    fn is_flashing(&mut self, id: EnemyId) -> bool {
        // The flashes and the enemies are both in order of id, so one walk matches them.
        while self.flashing.pop_if(|flashing| *flashing < id).is_some() {}
        self.flashing.last() == Some(&id)
    }

    fn stance(&mut self, index: usize, row: &Enemy, layer: Layer, absence: f32) -> Stance<'_> {
        let (instant, world) = (self.instant, self.instant.sim.world());
        let (enemies, rules) = (&world.enemies, instant.sim.rules());
        let mut stance = Stance {
            // Each has its own beat, so that a horde does not move as one.
            secs: instant.secs() + (enemies.id[index].0 % 64) as f32 * 0.37,
            thrust: f32::from(enemies.position[index] != enemies.previous_position[index]),
            damage: 1.0 - enemies.health[index].share(),
            arrival: absence,
            ..Stance::default()
        };
        if layer != Layer::Fodder {
            let is_own = |&&(kind, muzzle, _): &&(Id<Enemy>, Vec2, f32)| {
                kind == enemies.kind[index]
                    && muzzle.distance(enemies.position[index]) < 2.0 * enemies.radius[index]
            };
            stance.recoil = self.shots.iter().rfind(is_own).map_or(0.0, |&(.., left)| left);
            self.wind_ups.clear();
            self.wind_ups.extend(world.wind_ups(rules, index));
            stance.wind_ups = &self.wind_ups;
        }
        if row.boss.is_some() {
            stance.arrival = absence.max(world.entrance_left(rules, index));
            stance.phases_passed = bosses::phases_passed(instant, index);
        }
        stance
    }

    /// Adds the element that lies on an enemy, and its shield.
    fn add_marks(
        &self,
        pen: &mut Pen,
        index: usize,
        Circle { centre, radius }: Circle,
        absence: f32,
    ) {
        let (enemies, content) = (&self.instant.sim.world().enemies, self.instant.sim.content());
        if let Some((element, stacks)) = enemies.aura[index].held() {
            let (at, size) =
                (centre + Vec2::new(0.75, -0.75) * radius, 1.8 + 0.35 * f32::from(stacks.min(6)));
            let colour = theme::colour(content.elements[element].colour);
            pen.push(Sprite::new(SpriteShape::Disc, at, size, colour).glowing(6.0));
        }
        if let Some((shield, strength)) = enemies.shield(content, index) {
            let plate = Sprite::new(SpriteShape::Arc, centre, radius * 1.45, Color32::WHITE);
            let plate = plate.facing(enemies.facing[index]).filled(shield.half_angle_radians);
            pen.push(plate.faded((0.3 + 0.7 * strength) * (1.0 - absence)));
        }
    }

    fn brightness(&self, layer: Layer, centre: Vec2) -> f32 {
        match layer {
            Layer::Fodder => {
                let farness =
                    share_between(MENACING_DISTANCES, centre.distance(self.ground.player));
                let receded = 1.0 - (1.0 - RECEDED_BRIGHTNESS) * self.recession * farness;
                receded.min(self.ground.visibility(centre))
            }
            Layer::Threats => self.ground.visibility(centre),
            _ => 1.0,
        }
    }
}

/// The layer that an enemy belongs in, by how dangerous it is from afar.
fn layer_of(enemies: &Enemies, index: usize, row: &Enemy) -> Layer {
    let has_attack = row.attack.is_some()
        || !row.routines.is_empty()
        || matches!(row.movement, Movement::Lunge(_));
    match enemies.traits[index] {
        traits if traits.is_part || row.boss.is_some() => Layer::Bosses,
        traits if traits.is_elite || has_attack => Layer::Threats,
        _ => Layer::Fodder,
    }
}

/// How far `value` is from the first bound to the second, from 0 to 1.
fn share_between([from, to]: [f32; 2], value: f32) -> f32 {
    ((value - from) / (to - from)).clamp(0.0, 1.0)
}
