//! Reading and writing the text of a path.

use std::fmt;
use std::str::FromStr;

use svgtypes::{PathParser, PathSegment, SimplePathSegment, SimplifyingPathParser};

use crate::math::Vec2;

const MOST_COMMANDS: usize = 256;
const LARGEST_NUMBER: f64 = 10_000.0;

/// A path that has only the commands M, L, Q, C and Z, with absolute points. The first is M.
#[derive(Clone, Debug)]
pub struct SvgPath {
    commands: Vec<(char, Vec<Vec2>)>,
}

impl SvgPath {
    /// The letter of each command, with its points. Of a curve's, all but the last are controls.
    pub fn commands(&self) -> impl Iterator<Item = (char, &[Vec2])> {
        self.commands.iter().map(|(letter, points)| (*letter, &points[..]))
    }

    /// Every point of every command, in order.
    pub fn points_mut(&mut self) -> impl Iterator<Item = &mut Vec2> {
        self.commands.iter_mut().flat_map(|(_, points)| points)
    }
}

/// How the numbers of a path map to radii.
#[derive(Clone, Copy, Debug)]
pub struct PathUnits {
    /// The point of the path that lies at the shape's centre.
    centre: Vec2,
    per_radius: f32,
}

impl PathUnits {
    /// The units of a path with this `view_size`.
    pub fn of(view_size: Option<f32>) -> Self {
        let half = view_size.map(|side| side / 2.0);
        Self { centre: Vec2::splat(half.unwrap_or(0.0)), per_radius: half.unwrap_or(1.0) }
    }

    /// Where a point of the path is, in radii from the shape's centre.
    pub fn radii_from_path(self, point: Vec2) -> Vec2 {
        (point - self.centre) / self.per_radius
    }

    /// Where a point that is in radii from the shape's centre is in the path's own numbers.
    pub fn path_from_radii(self, point: Vec2) -> Vec2 {
        self.centre + point * self.per_radius
    }
}

impl FromStr for SvgPath {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        // The library cuts an arc into more curves the larger it is, so sizes are checked first.
        for (index, command) in PathParser::from(text).enumerate() {
            if index == MOST_COMMANDS {
                return Err(format!("the path has more than {MOST_COMMANDS} commands"));
            }
            if let PathSegment::EllipticalArc { rx, ry, x, y, .. } = command.map_err(misread)? {
                points(&[[rx, ry], [x, y]])?;
            }
        }
        let commands = SimplifyingPathParser::from(text).map(|command| {
            Ok(match command.map_err(misread)? {
                SimplePathSegment::MoveTo { x, y } => ('M', points(&[[x, y]])?),
                SimplePathSegment::LineTo { x, y } => ('L', points(&[[x, y]])?),
                SimplePathSegment::Quadratic { x1, y1, x, y } => {
                    ('Q', points(&[[x1, y1], [x, y]])?)
                }
                SimplePathSegment::CurveTo { x1, y1, x2, y2, x, y } => {
                    ('C', points(&[[x1, y1], [x2, y2], [x, y]])?)
                }
                SimplePathSegment::ClosePath => ('Z', Vec::new()),
            })
        });
        commands.collect::<Result<_, String>>().map(|commands| Self { commands })
    }
}

impl fmt::Display for SvgPath {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Adding 0 turns -0 into 0.
        let number = |value: f32| ((value * 1000.0).round() / 1000.0 + 0.0).to_string();
        let words = self.commands().flat_map(|(letter, points)| {
            let numbers = points.iter().flat_map(Vec2::to_array).map(number);
            [letter.to_string()].into_iter().chain(numbers)
        });
        formatter.write_str(&Vec::from_iter(words).join(" "))
    }
}

fn misread(error: svgtypes::Error) -> String {
    format!("this is not an SVG path, such as \"M 0 -1 L 1 1 L -1 1 Z\": {error}")
}

fn points(pairs: &[[f64; 2]]) -> Result<Vec<Vec2>, String> {
    if pairs.as_flattened().iter().all(|number| number.abs() <= LARGEST_NUMBER) {
        Ok(pairs.iter().map(|&[x, y]| Vec2::new(x as f32, y as f32)).collect())
    } else {
        Err(format!("the path has a number beyond {LARGEST_NUMBER}; scale it down"))
    }
}
