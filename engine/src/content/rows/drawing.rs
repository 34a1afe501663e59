//! The shapes of one part of a figure, ready to be drawn.

use std::sync::Arc;

use serde::Deserialize;
use xxhash_rust::xxh3::xxh3_64;

use super::{Contour, FigureShape, Paint};
use crate::math::{Circle, Vec2, direction};

/// A drawing's bounds leave this share of its reach free, so that its glow has room to round off.
const MARGIN_SHARE: f32 = 0.12;

/// The shapes of a part, traced into lines. Clones share them.
#[derive(Clone, Debug, Deserialize)]
#[serde(from = "Vec<FigureShape>")]
pub struct Drawing {
    shapes: Arc<[TracedShape]>,
    inked_half_size: Vec2,
    fingerprint: u64,
}

/// A shape with its contours.
#[derive(Debug)]
pub struct TracedShape {
    /// The shape as its row has it.
    pub row: FigureShape,
    /// What is wrong with the shape's path, if anything. It then has no contours.
    pub fault: Option<String>,
    /// How far the shape swells beyond its closed contours.
    pub swell: f32,
    contours: Vec<Contour>,
}

impl TracedShape {
    fn new(row: FigureShape) -> Self {
        let traced = row.form.contours();
        let fault = traced.as_ref().err().cloned();
        let (contours, swell) = traced.unwrap_or_default();
        Self { row, fault, swell, contours }
    }

    /// The contours of each copy of the shape, around the part's pivot.
    pub fn copies(&self) -> impl Iterator<Item = Vec<Contour>> {
        let FigureShape { x, y, turn_radians, copies, is_mirrored, .. } = self.row;
        let turn = direction(turn_radians);
        Replica::all(copies, is_mirrored).map(move |replica| {
            let place = |&point: &Vec2| replica.place(Vec2::new(x, y) + turn.rotate(point));
            let placed = |contour: &Contour| Contour {
                points: contour.points.iter().map(place).collect(),
                ..*contour
            };
            self.contours.iter().map(placed).collect()
        })
    }

    fn line_count(&self) -> usize {
        let in_one: usize = self.contours.iter().map(|contour| contour.points.len()).sum();
        in_one * Replica::all(self.row.copies, self.row.is_mirrored).count()
    }
}

impl From<Vec<FigureShape>> for Drawing {
    fn from(rows: Vec<FigureShape>) -> Self {
        let fingerprint = xxh3_64(&serde_json::to_vec(&rows).expect("shapes are plain data"));
        let shapes = rows.into_iter().map(TracedShape::new).collect();
        let mut drawing = Self { shapes, inked_half_size: Vec2::splat(0.02), fingerprint };
        // One that is past the limit is about to be refused, and measuring it could take long.
        if drawing.line_count() <= Self::MOST_LINES {
            let corners = drawing.extremities().map(|dot| dot.centre.abs() + dot.radius);
            drawing.inked_half_size = corners.fold(drawing.inked_half_size, Vec2::max);
        }
        drawing
    }
}

impl Drawing {
    /// The most straight lines that a drawing can come to, which bounds the time to draw it.
    pub const MOST_LINES: usize = 2048;

    /// The shapes, in the order that they are painted.
    pub fn shapes(&self) -> &[TracedShape] {
        &self.shapes
    }

    /// Half the size of the least rectangle around the pivot that holds all of the drawing.
    pub fn inked_half_size(&self) -> Vec2 {
        self.inked_half_size
    }

    /// The same with a margin, which is what a picture of the drawing covers.
    #[inline]
    pub fn half_size(&self) -> Vec2 {
        self.inked_half_size + MARGIN_SHARE * self.inked_half_size.max_element()
    }

    /// A number that only drawings of the same shapes share, under which to keep a picture of it.
    pub fn fingerprint(&self) -> u64 {
        self.fingerprint
    }

    /// A dot at each corner of each painted shape, as wide as the paint there can be.
    pub(crate) fn extremities(&self) -> impl Iterator<Item = Circle> {
        self.shapes.iter().filter(|shape| shape.row.paint != Paint::Cut).flat_map(|shape| {
            let radius = shape.swell + shape.row.thickness / 2.0;
            let corners = shape.copies().flatten().flat_map(|contour| contour.points);
            corners.map(move |centre| Circle { centre, radius })
        })
    }

    pub(crate) fn line_count(&self) -> usize {
        self.shapes.iter().map(TracedShape::line_count).sum()
    }
}

/// One of the copies of a shape or a part that stand evenly around a centre, or its mirror image.
#[derive(Clone, Copy, Debug)]
pub struct Replica {
    /// The copy's place in the ring, from 0.
    pub index: u32,
    /// Whether it is the mirror image.
    pub is_flipped: bool,
    /// The cosine and the sine of the angle that it stands at.
    turn: Vec2,
}

impl Replica {
    /// Each of so many copies, and then each of their mirror images if they have those.
    #[inline]
    pub fn all(copies: u32, is_mirrored: bool) -> impl Iterator<Item = Self> {
        (0..copies << u32::from(is_mirrored)).map(move |number| {
            let index = number % copies;
            // Most have one copy, and a horde has thousands of them in each frame.
            let turn = match index {
                0 => Vec2::X,
                _ => direction(std::f32::consts::TAU * index as f32 / copies as f32),
            };
            Self { index, is_flipped: number >= copies, turn }
        })
    }

    /// Where a point or a direction of the original is in this copy.
    #[inline]
    pub fn place(self, point: Vec2) -> Vec2 {
        let turned = self.turn.rotate(point);
        if self.is_flipped { Vec2::new(-turned.x, turned.y) } else { turned }
    }
}
