//! Outlines over the game: hitboxes, ranges, the grid, the selection and a loop's ghost.

use egui::{Align2, Color32, Painter, Shape, Stroke};
use voidbreaker_engine::combat::{Side, Target};
use voidbreaker_engine::content::Stats;
use voidbreaker_engine::math::{self, Circle, Vec2};
use voidbreaker_engine::sim::{Entity, Sim};

use crate::game::render::Camera;
use crate::game::theme;
use crate::tools::panels::inspector::Overlays;

/// Draws outlines over the game. It takes positions and sizes in world units.
pub struct OverlayPen<'a> {
    pub painter: &'a Painter,
    pub camera: Camera,
}

impl OverlayPen<'_> {
    pub fn overlays(&self, sim: &Sim, overlays: Overlays, selected: Entity) {
        if overlays.grid_cells {
            self.grid_cells(sim);
        }
        if overlays.ranges {
            self.ranges(sim, selected);
        }
        if overlays.hitboxes {
            self.hitboxes(sim);
        }
    }

    pub fn selection(&self, sim: &Sim, selected: Entity) {
        if let Some(body) = sim.body_of(selected) {
            let radius = body.radius + 7.0 / self.camera.points_per_unit;
            self.circle(Circle { radius, ..body }, Stroke::new(2.0, theme::GOLD));
        }
    }

    /// Draws dashed circles where the player and the enemies were at this tick of the earlier run.
    pub fn ghost(&self, earlier: &Sim) {
        let (world, pale) = (earlier.world(), Color32::WHITE.gamma_multiply(0.4));
        (0..world.enemies.len()).for_each(|index| self.dashed(world.enemies.body(index), pale));
        let ship = Circle {
            centre: world.player.position,
            radius: earlier.rules().book.player.radius * 1.5,
        };
        self.dashed(ship, Color32::WHITE);
        let state = if earlier.is_over() {
            "earlier: over".into()
        } else {
            format!("earlier: {} hp", crate::common::words::number(world.player.health.current()))
        };
        self.caption(ship, &state, Color32::WHITE.gamma_multiply(0.7));
    }

    fn hitboxes(&self, sim: &Sim) {
        let (world, rules) = (sim.world(), sim.rules());
        for entity in sim.entities() {
            let colour = match entity {
                Entity::Body(Target::Player | Target::Ally)
                | Entity::Projectile(Side::Player, _) => theme::GOOD,
                Entity::Body(Target::Enemy(_)) | Entity::Projectile(Side::Enemy, _) => {
                    Color32::WHITE
                }
                Entity::Run | Entity::Body(Target::Piece(_)) | Entity::Pickup(_) => continue,
            };
            sim.body_of(entity)
                .into_iter()
                .for_each(|body| self.circle(body, Stroke::new(1.0, colour)));
        }
        let orbits = world
            .player
            .weapons
            .iter()
            .flat_map(|slot| slot.crystals(sim.content(), world.player.position));
        for body in orbits
            .chain(world.player.blades(rules))
            .chain(world.player.shards(rules).map(|(_, body)| body))
        {
            self.circle(body, Stroke::new(1.0, theme::GOOD));
        }
        for math::Rect { centre, half_size } in world.terrain.standing().map(|piece| piece.rect) {
            let corners = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]]
                .map(|corner| centre + half_size * Vec2::from(corner));
            self.outline(corners.into_iter(), Stroke::new(1.0, theme::DIM));
        }
    }

    /// Draws a ring at the range of each carried weapon, and of the selected enemy's attack.
    fn ranges(&self, sim: &Sim, selected: Entity) {
        let (world, content) = (sim.world(), sim.content());
        let ring = |centre, radius: f32, name: &str, colour| {
            self.circle(Circle { centre, radius }, Stroke::new(1.0, colour));
            self.caption(Circle { centre, radius }, &format!("{name} {radius:.0} u"), colour);
        };
        for slot in &world.player.weapons {
            let row = &content.weapons[slot.weapon];
            ring(
                world.player.position,
                slot.stats.range(&row.fire),
                &row.name,
                theme::colour(row.colour),
            );
        }
        if let Entity::Body(Target::Enemy(id)) = selected
            && let Some(index) = world.enemies.index_of(id)
            && let row = &content.enemies[world.enemies.kind[index]]
            && let Some(attack) = &row.attack
        {
            let range = Stats::base(sim.rules().book).range(&attack.fire);
            ring(world.enemies.position[index], range, &row.name, theme::colour(row.colour));
        }
    }

    fn grid_cells(&self, sim: &Sim) {
        let cells = sim.grid_cells();
        let extent = cells.size * Vec2::from(cells.counts.map(|count| count as f32));
        for (axis, count) in
            [Vec2::X, Vec2::Y].into_iter().zip(cells.counts).filter(|&(_, count)| count > 0)
        {
            for line in 0..=count {
                let from = cells.origin + axis * cells.size * line as f32;
                let ends = [from, from + (1.0 - axis) * extent]
                    .map(|end| self.camera.screen_from_world(end));
                self.painter
                    .line_segment(ends, Stroke::new(1.0, theme::ACCENT.gamma_multiply(0.4)));
            }
        }
    }

    fn circle(&self, Circle { centre, radius }: Circle, stroke: Stroke) {
        if self.camera.may_see(centre, radius) {
            // The rim is drawn as a polygon, because in the 3D view a circle is not round on
            // screen.
            let count = (radius / 2.0).clamp(16.0, 128.0) as u8;
            let rim = (0..count).map(|index| {
                centre
                    + Vec2::from_angle(std::f32::consts::TAU * f32::from(index) / f32::from(count))
                        * radius
            });
            self.outline(rim, stroke);
        }
    }

    fn outline(&self, points: impl Iterator<Item = Vec2>, stroke: Stroke) {
        self.painter.add(Shape::closed_line(
            points.map(|point| self.camera.screen_from_world(point)).collect(),
            stroke,
        ));
    }

    fn dashed(&self, Circle { centre, radius }: Circle, colour: Color32) {
        const DASHES: u8 = 6;
        let rim = |half_dashes: u8| {
            let radians = std::f32::consts::PI * f32::from(half_dashes) / f32::from(DASHES);
            self.camera.screen_from_world(centre + Vec2::from_angle(radians) * radius)
        };
        let dashes = (0..DASHES).filter(|_| self.camera.may_see(centre, radius));
        self.painter.extend(dashes.map(|dash| {
            Shape::line_segment([rim(2 * dash), rim(2 * dash + 1)], Stroke::new(1.2, colour))
        }));
    }

    fn caption(&self, Circle { centre, radius }: Circle, text: &str, colour: Color32) {
        let at = self.camera.screen_from_world(centre + Vec2::Y * radius) + egui::vec2(0.0, 3.0);
        self.painter.text(at, Align2::CENTER_TOP, text, theme::text_font(10.5), colour);
    }
}
