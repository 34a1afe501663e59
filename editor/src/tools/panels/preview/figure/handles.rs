//! The handles of a figure's parts, shapes and points. They lie where the row puts things, before any
//! motion.

use egui::{Color32, CursorIcon, Response};
use voidbreaker_engine::content::{
    Figure, FigurePart, Form, Path, PathUnits, SvgPath, TracedShape,
};
use voidbreaker_engine::math::{Circle, Vec2};

use crate::game::theme;
use crate::tools::panels::preview::board::Board;
use crate::tools::panels::preview::editing::{rounded, setting};
use crate::tools::panels::preview::tool::Workbench;

/// The figure is shown with this radius in the world.
pub const SHOWN_RADIUS: f32 = 40.0;
/// A drag moves in hundredths of a radius.
const STEPS_PER_RADIUS: f64 = 100.0;

/// Which part has been picked, and which of its shapes.
#[derive(Clone, Copy, PartialEq)]
pub struct Picked {
    pub part: usize,
    pub shape: Option<usize>,
}

impl Picked {
    /// The path of what has been picked.
    pub fn path(self, bench: &Workbench) -> Path {
        let part = bench.path(format_args!("parts.{}", self.part));
        self.shape.map_or(part.clone(), |shape| part.join(format_args!("shapes.{shape}")))
    }
}

/// Where the origin of a part or a shape is in the world, and how it is turned.
#[derive(Clone, Copy)]
struct LocalSpace {
    origin: Vec2,
    turn: Vec2,
}

impl LocalSpace {
    const OF_FIGURE: Self = Self { origin: Vec2::ZERO, turn: Vec2::X };

    fn child(self, x: f32, y: f32, turn_radians: f32) -> Self {
        let turn = self.turn.rotate(Vec2::from_angle(turn_radians));
        Self { origin: self.world_from_own(Vec2::new(x, y)), turn }
    }

    fn of_part(part: &FigurePart) -> Self {
        Self::OF_FIGURE.child(part.x, part.y, part.turn_radians)
    }

    fn world_from_own(self, point: Vec2) -> Vec2 {
        self.origin + self.turn.rotate(point) * SHOWN_RADIUS
    }

    /// The point in this space that a handle is being dragged to, if it is.
    fn dragged_to(self, board: &Board, handle: &Response) -> Option<Vec2> {
        let unturn = Vec2::new(self.turn.x, -self.turn.y);
        board.dragged_to(handle).map(|point| unturn.rotate(point - self.origin) / SHOWN_RADIUS)
    }
}

/// Draws the handles of whatever lies within what has been picked: the parts, or one part's shapes, or
/// one shape's size or points. Returns what was clicked.
pub fn ui(
    board: &Board,
    bench: &mut Workbench,
    figure: &Figure,
    picked: Option<Picked>,
) -> Option<Picked> {
    let Some((picked, part)) =
        picked.and_then(|picked| Some((picked, figure.parts.get(picked.part)?)))
    else {
        let places = figure.parts.iter().enumerate().map(|(index, part)| {
            (Picked { part: index, shape: None }, part_name(index, part), Vec2::new(part.x, part.y))
        });
        return places_ui(board, bench, LocalSpace::OF_FIGURE, places);
    };
    let (space, shapes) = (LocalSpace::of_part(part), part.shapes.shapes());
    for (index, shape) in shapes.iter().enumerate() {
        let colour = if picked.shape == Some(index) { theme::GOLD } else { theme::DIM };
        trace(board, space, shape, colour);
    }
    let Some(TracedShape { row, .. }) = picked.shape.and_then(|index| shapes.get(index)) else {
        let places = shapes.iter().enumerate().map(|(index, TracedShape { row, .. })| {
            (
                Picked { shape: Some(index), ..picked },
                format!("Shape {index}"),
                Vec2::new(row.x, row.y),
            )
        });
        return places_ui(board, bench, space, places);
    };
    let place = (picked, "This shape".to_owned(), Vec2::new(row.x, row.y));
    places_ui(board, bench, space, [place].into_iter());
    let path = picked.path(bench).join("form");
    form_ui(board, bench, space.child(row.x, row.y, row.turn_radians), &row.form, &path);
    None
}

/// What a part is called in the list of parts, and on its handle.
pub fn part_name(index: usize, part: &FigurePart) -> String {
    if part.name.is_empty() {
        format!("Part {index}")
    } else {
        format!("Part {index}: {}", part.name)
    }
}

/// Draws a handle for the `x` and `y` of each of some parts or shapes, and returns one that was clicked.
fn places_ui(
    board: &Board,
    bench: &mut Workbench,
    space: LocalSpace,
    places: impl Iterator<Item = (Picked, String, Vec2)>,
) -> Option<Picked> {
    let mut clicked = None;
    for (owner, name, place) in places {
        let handle =
            board.handle(&name, space.world_from_own(place), CursorIcon::Move).on_hover_text(&name);
        if let Some(point) = space.dragged_to(board, &handle) {
            let path = owner.path(bench);
            drag_numbers(bench, &path, [("x", point.x), ("y", point.y)]);
        }
        clicked = clicked.or(handle.clicked().then_some(owner));
    }
    clicked
}

/// Draws the handles that resize a form, or that move the points of a path.
fn form_ui(board: &Board, bench: &mut Workbench, space: LocalSpace, form: &Form, path: &Path) {
    const LEAST_SIZE: f32 = 0.02;
    let drag = |name: &str, point| {
        let handle = board.handle(name, space.world_from_own(point), CursorIcon::Crosshair);
        space.dragged_to(board, &handle)
    };
    match *form {
        Form::Circle { radius }
        | Form::Polygon { radius, .. }
        | Form::Star { radius, .. }
        | Form::Arc { radius, .. } => {
            if let Some(point) = drag("Radius", Vec2::NEG_Y * radius) {
                drag_numbers(bench, path, [("radius", point.length().max(LEAST_SIZE))]);
            }
        }
        Form::Oval { width, height } | Form::Box { width, height, .. } => {
            if let Some(corner) = drag("Size", Vec2::new(width, height) / 2.0) {
                let size = (2.0 * corner.abs()).max(Vec2::splat(LEAST_SIZE));
                drag_numbers(bench, path, [("width", size.x), ("height", size.y)]);
            }
        }
        Form::Path { ref data, view_size } => {
            let units = PathUnits::of(view_size);
            let Ok(mut edited) = data.parse::<SvgPath>() else { return };
            let mut has_moved = false;
            for (index, point) in edited.points_mut().enumerate() {
                if let Some(moved) = drag(&format!("Point {index}"), units.radii_from_path(*point))
                {
                    let steps = STEPS_PER_RADIUS as f32;
                    (*point, has_moved) =
                        (units.path_from_radii((moved * steps).round() / steps), true);
                }
            }
            if has_moved {
                bench.drag(setting(bench.content, &path.join("data"), edited.to_string()));
            }
        }
    }
}

/// Sets numbers of a record in one edit, since a drag is one undo step only while its path stays the same.
fn drag_numbers<const COUNT: usize>(
    bench: &mut Workbench,
    record: &Path,
    fields: [(&str, f32); COUNT],
) {
    let Ok(mut edited) = bench.content.get(record).map(|(_, written)| written.clone()) else {
        return;
    };
    for (field, number) in fields {
        edited[field] = rounded(number, STEPS_PER_RADIUS);
    }
    bench.drag(setting(bench.content, record, edited));
}

/// Draws the contours of a shape's copies as thin lines.
fn trace(board: &Board, space: LocalSpace, shape: &TracedShape, colour: Color32) {
    for contour in shape.copies().flatten() {
        if let [centre] = contour.points[..] {
            let radius = shape.swell * SHOWN_RADIUS;
            board.ring(Circle { centre: space.world_from_own(centre), radius }, (1.0, colour));
        }
        let closing = contour.points.first().filter(|_| contour.is_closed);
        let points = contour.points.iter().chain(closing);
        board.line(points.map(|&point| space.world_from_own(point)), (1.0, colour));
    }
}
