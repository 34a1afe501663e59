//! Turning each form of shape into straight lines.

use std::f32::consts::TAU;

use super::units::FIGURE_OFFSET;
use super::{Form, PathUnits, SvgPath};
use crate::math::{Vec2, direction};

/// A whole turn of an arc or an oval is made of this many lines.
const LINES_IN_A_TURN: u32 = 64;
/// A curve of a path is made of this many lines.
const LINES_IN_A_CURVE: u8 = 10;
/// How to mend a path that is far too large.
pub(crate) const PASTING_ADVICE: &str =
    "if it is pasted from a drawing, give it that drawing's side, as in `view_size: Some(24)`";

/// Points that are joined by straight lines.
#[derive(Clone, Debug)]
pub struct Contour {
    /// The points. There is at least one.
    pub points: Vec<Vec2>,
    /// Whether the last point is joined to the first, so that the contour has an inside.
    pub is_closed: bool,
}

impl Contour {
    /// The ends of each line. A lone point is a line of no length.
    pub fn lines(&self) -> impl Iterator<Item = [Vec2; 2]> {
        let (first, last) = (self.points[0], self.points[self.points.len() - 1]);
        let closing = (self.is_closed || self.points.len() == 1).then_some([last, first]);
        self.points.array_windows().copied().chain(closing)
    }
}

impl Form {
    /// The form's contours, and how far it swells beyond those that are closed. An error says what
    /// is wrong with a path.
    pub fn contours(&self) -> Result<(Vec<Contour>, f32), String> {
        let area = |points| vec![Contour { points, is_closed: true }];
        let around = |count: u32, reach: &dyn Fn(u32) -> Vec2| {
            let corner = |index| bearing(TAU * index as f32 / count as f32) * reach(index);
            area((0..count).map(corner).collect())
        };
        Ok(match *self {
            Self::Circle { radius } => (area(vec![Vec2::ZERO]), radius),
            Self::Oval { width, height } => {
                (around(LINES_IN_A_TURN, &|_| Vec2::new(width, height) / 2.0), 0.0)
            }
            Self::Box { width, height, rounding } => {
                let half_size = Vec2::new(width, height) / 2.0;
                let rounding = rounding.min(half_size.min_element());
                let signs = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]];
                let corners = signs.map(|signs| Vec2::from(signs) * (half_size - rounding));
                (area(corners.into()), rounding)
            }
            Self::Polygon { sides, radius } => (around(sides, &|_| Vec2::splat(radius)), 0.0),
            Self::Star { tips, radius, inner_radius } => {
                let reach = |index: u32| [radius, inner_radius][index as usize % 2];
                (around(2 * tips, &|index| Vec2::splat(reach(index))), 0.0)
            }
            Self::Arc { radius, radians } => {
                let lines = (LINES_IN_A_TURN as f32 * radians / TAU) as u32 + 1;
                let point = |index| bearing(radians * (index as f32 / lines as f32 - 0.5)) * radius;
                (vec![Contour { points: (0..=lines).map(point).collect(), is_closed: false }], 0.0)
            }
            Self::Path { ref data, view_size } => {
                (path_contours(data.parse()?, PathUnits::of(view_size))?, 0.0)
            }
        })
    }
}

/// The unit vector at an angle clockwise from straight up.
fn bearing(radians: f32) -> Vec2 {
    direction(radians).rotate(Vec2::NEG_Y)
}

fn path_contours(mut path: SvgPath, units: PathUnits) -> Result<Vec<Contour>, String> {
    let [_, limit] = FIGURE_OFFSET.limits;
    for point in path.points_mut() {
        *point = units.radii_from_path(*point);
        if f64::from(point.abs().max_element()) > limit {
            return Err(format!("the path reaches further than {limit} radii; {PASTING_ADVICE}"));
        }
    }
    let mut contours = Vec::<Contour>::new();
    for (letter, points) in path.commands() {
        match (letter, contours.last_mut()) {
            ('Z', Some(last)) => last.is_closed = true,
            ('L', Some(last)) => last.points.extend(points),
            ('Q' | 'C', Some(last)) => add_curve(&mut last.points, points),
            _ => contours.push(Contour { points: points.into(), is_closed: false }),
        }
    }
    Ok(contours)
}

/// Continues `points` along the Bézier curve from the last of them through `controls`.
fn add_curve(points: &mut Vec<Vec2>, controls: &[Vec2]) {
    let mut hull = [points[points.len() - 1]; 4];
    hull[1..=controls.len()].copy_from_slice(controls);
    points.extend((1..=LINES_IN_A_CURVE).map(|step| {
        let (mut blend, along) = (hull, f32::from(step) / f32::from(LINES_IN_A_CURVE));
        for index in (1..=controls.len()).rev().flat_map(|count| 0..count) {
            blend[index] = blend[index].lerp(blend[index + 1], along);
        }
        blend[0]
    }));
}
