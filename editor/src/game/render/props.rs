//! Sprites for a map's decor: its props, its weather, and what lies in the depths.

use std::f32::consts::{PI, TAU};

use voidbreaker_engine::content::{Prop, PropLayout, Region};
use voidbreaker_engine::figures::Stance;
use voidbreaker_engine::math::{Circle, Rect, Vec2};

use super::ground::Lamp;
use super::layers::Layer;
use super::particles::dice;
use super::sketch::Sketch;
use super::sprite::Sprite;
use super::{Camera, RunInstant};
use crate::game::settings::Quality;
use crate::game::theme;

/// The most places that are tried for a frame's props. A row that would pass it is left out, as a
/// fine one is when the preview is zoomed far out.
const MOST_TRIED: usize = 12_000;
/// No figure is expected to reach further than this many of its radii.
const FIGURE_REACH: f32 = 1.7;

/// One copy of a prop.
struct Placed<'a> {
    row: &'a Prop,
    centre: Vec2,
    facing: Vec2,
    /// The height of its top above the floor.
    altitude: f32,
    opacity: f32,
    /// Numbers from 0 to 1 that are its own.
    dice: [f32; 3],
}

/// Adds the props that the camera sees, and returns their lamps.
pub fn add(sketch: &mut Sketch, instant: RunInstant, camera: Camera) -> Vec<Lamp> {
    let (mut placed, mut tries_left) = (Vec::new(), MOST_TRIED);
    for (number, row) in (0..).zip(&instant.decor().props) {
        Scatterer { instant, camera, row, number }.place(&mut placed, &mut tries_left);
    }
    // The lower and the further come first, so that each hides the walls of those behind it.
    let eye = camera.eye();
    placed.sort_by(|a, b| {
        let further = b.centre.distance_squared(eye).total_cmp(&a.centre.distance_squared(eye));
        a.altitude.total_cmp(&b.altitude).then(further)
    });

    let mut lamps = Vec::new();
    // Props are only for looks, so Reduced Effects holds them still.
    let secs = if instant.look.is_reduced { 0.0 } else { instant.secs() };
    for Placed { row, centre, facing, altitude, opacity, dice } in placed {
        let varied = |roll: f32| 1.0 - row.variety * roll;
        let (radius, brightness) = (row.radius * varied(dice[0]), row.brightness * varied(dice[1]));
        let colour = row.colour.map_or(instant.map_colour(), theme::colour);
        let wearer = Sprite::wearer(centre, radius, colour).facing(facing).faded(opacity);
        let wearer = (wearer.raised(camera.floor_level() + altitude).tall(row.height))
            .in_parallax()
            .with_windows(row.has_windows)
            .lit(brightness)
            .glowing((0.3 * radius).min(10.0));
        let stance = Stance { secs: secs + 60.0 * dice[2], ..Stance::default() };
        let layer = if row.altitude < 0.0 { Layer::Depths } else { Layer::Ground };
        sketch.on(layer).add_figure(&instant.sim.content().figures[row.figure], &stance, wearer);
        if row.light_radius > 0.0 {
            let pool = Circle { centre, radius: row.light_radius };
            lamps.push(Lamp { pool, colour: colour.gamma_multiply(brightness) });
        }
    }
    lamps
}

/// Finds where the copies of one row of props are.
struct Scatterer<'a> {
    instant: RunInstant<'a>,
    camera: Camera,
    row: &'a Prop,
    /// The row's place in its list, which seeds its dice.
    number: u32,
}

/// Where a copy stands, the way that it faces, and the cell of a grid or a list that it belongs to.
type Site = (Vec2, Vec2, [i32; 2]);

impl<'a> Scatterer<'a> {
    fn place(&self, placed: &mut Vec<Placed<'a>>, tries_left: &mut usize) {
        let (row, middle) = (self.row, self.instant.sim.rules().arena() / 2.0);
        let (tiers, drop, twist_radians) =
            row.tiers.map_or((1, 0.0, 0.0), |tiers| (tiers.count, tiers.drop, tiers.twist_radians));
        for tier in 0..tiers {
            let (top, twist) =
                (row.altitude - drop * tier as f32, Vec2::from_angle(twist_radians * tier as f32));
            let margin = (FIGURE_REACH * row.radius + row.height).max(row.light_radius);
            let seen = self.camera.seen_at(top);
            let seen = Rect { half_size: seen.half_size + margin, ..seen };
            for (centre, facing, cell) in self.sites(seen, tries_left) {
                let [size, glow, timing, turn, sunk] = self.dice(cell, 1);
                let centre = middle + twist.rotate(centre - middle);
                let turn = row.turn_radians + row.turn_scatter_radians * (2.0 * turn - 1.0);
                let altitude = top - row.variety * sunk * top.abs();
                if is_within(seen, centre) && !self.is_hidden_by_floor(centre, altitude) {
                    placed.push(Placed {
                        row,
                        centre,
                        facing: twist.rotate(Vec2::from_angle(turn).rotate(facing)),
                        altitude,
                        opacity: 1.0 - tier as f32 / tiers as f32,
                        dice: [size, glow, timing],
                    });
                }
            }
        }
    }

    /// The sites of the row's layout, or at least those within `seen`.
    fn sites(&self, seen: Rect, tries_left: &mut usize) -> Vec<Site> {
        let arena = self.instant.sim.rules().arena();
        let mut can_try = |count: f32| {
            let left = tries_left.checked_sub(count as usize);
            left.inspect(|&left| *tries_left = left).is_some()
        };
        match self.row.layout {
            PropLayout::Scattered { over, spacing, share, stray, drift_right, drift_down } => {
                let (drift, look) = (Vec2::new(drift_right, drift_down), self.instant.look);
                let thinning =
                    look.intensity() * if look.quality == Quality::Low { 0.5 } else { 1.0 };
                let share = if drift == Vec2::ZERO { share } else { share * thinning };
                let origin = arena / 2.0 + drift * self.instant.secs();
                let first = ((seen.centre - seen.half_size - origin) / spacing).floor();
                let count = (2.0 * seen.half_size / spacing).ceil() + 2.0;
                if !can_try(count.x * count.y) {
                    return Vec::new();
                }
                let cells = (0..count.y as i32).flat_map(|row| {
                    (0..count.x as i32)
                        .map(move |column| first + Vec2::new(column as f32, row as f32))
                });
                let site = |point: Vec2| {
                    let cell = point.to_array().map(|index| index as i32);
                    let [chance, right, down] = self.dice(cell, 0);
                    let centre =
                        origin + (point + stray * (Vec2::new(right, down) - 0.5)) * spacing;
                    (chance < share && self.is_in(over, centre)).then_some((
                        centre,
                        Vec2::NEG_Y,
                        cell,
                    ))
                };
                cells.filter_map(site).collect()
            }
            PropLayout::Border { spacing, outside } => {
                let (half_size, mut sites) = (arena / 2.0 + outside, Vec::new());
                for (side, outward) in (0..).zip([Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y]) {
                    let along = outward.perp() * 2.0 * half_size;
                    let count = (along.length() / spacing).round().max(1.0);
                    let site = |index: i32| {
                        let share = (index as f32 + 0.5) / count - 0.5;
                        (arena / 2.0 + outward * half_size + along * share, -outward, [side, index])
                    };
                    sites.extend((0..if can_try(count) { count as i32 } else { 0 }).map(site));
                }
                sites
            }
            PropLayout::Circle { count, distance } if can_try(count as f32) => {
                let site = |index: i32| {
                    let outward = Vec2::from_angle(TAU * index as f32 / count as f32 + PI / 2.0);
                    (arena / 2.0 + outward * distance, -outward, [0, index])
                };
                (0..count as i32).map(site).collect()
            }
            PropLayout::At { ref spots } if can_try(spots.len() as f32) => {
                let sites = (0..).zip(spots);
                sites
                    .map(|(index, spot)| (Vec2::new(spot.x, spot.y), Vec2::NEG_Y, [0, index]))
                    .collect()
            }
            PropLayout::Circle { .. } | PropLayout::At { .. } => Vec::new(),
        }
    }

    /// Whether a copy at a point lies wholly in a region.
    fn is_in(&self, region: Region, point: Vec2) -> bool {
        match region {
            Region::Inside => is_within(self.arena(-self.row.radius), point),
            Region::Outside => !is_within(self.arena(FIGURE_REACH * self.row.radius), point),
            Region::Everywhere => true,
        }
    }

    /// Whether the floor covers all of a copy, which then need not be drawn.
    fn is_hidden_by_floor(&self, centre: Vec2, altitude: f32) -> bool {
        let (floor, window_radius) =
            (self.arena(-FIGURE_REACH * self.row.radius), self.instant.decor().window_radius);
        let is_covered = |altitude| is_within(floor, self.camera.over_floor(centre, altitude));
        altitude < 0.0
            && window_radius == 0.0
            && is_covered(altitude)
            && is_covered(altitude - self.row.height)
    }

    /// The arena, grown by a margin.
    fn arena(&self, margin: f32) -> Rect {
        let middle = self.instant.sim.rules().arena() / 2.0;
        Rect { centre: middle, half_size: middle + margin }
    }

    /// Numbers from 0 to 1 that are fixed for a cell of this row. Each `throw` gives others.
    fn dice<const COUNT: usize>(&self, [column, row]: [i32; 2], throw: u32) -> [f32; COUNT] {
        let seed = (column.cast_unsigned() << 16) ^ row.cast_unsigned();
        std::array::from_fn(|die| dice(seed, (self.number << 8) | (throw << 4) | die as u32))
    }
}

fn is_within(rect: Rect, point: Vec2) -> bool {
    (point - rect.centre).abs().cmple(rect.half_size).all()
}
