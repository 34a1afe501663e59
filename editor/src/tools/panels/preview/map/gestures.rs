//! What the pointer does to a map: draw, select, move and resize.

use egui::{CursorIcon, PointerButton};
use voidbreaker_engine::content::Value;
use voidbreaker_engine::math::{Rect, Vec2};

use super::brushes::Brush;
use super::geometry::{
    between, intersect, path_points, rect_of, set_rect, set_vector, snapped, vector,
};
use super::operations::{PieceOperation, PieceSelection};
use crate::game::theme;
use crate::tools::panels::preview::board::Board;
use crate::tools::panels::preview::editing::{items_at, new_item, setting};
use crate::tools::panels::preview::tool::Workbench;

/// The size of a piece that is placed with a click.
const CLICKED_SIZE: f32 = 40.0;
/// A click picks a piece that is this near, in points.
const PICK_POINTS: f32 = 3.0;

/// Each handle of a rectangle: its name, the sides that it moves, and its cursor.
const HANDLES: [(&str, [f32; 2], CursorIcon); 8] = [
    ("left", [-1.0, 0.0], CursorIcon::ResizeHorizontal),
    ("right", [1.0, 0.0], CursorIcon::ResizeHorizontal),
    ("top", [0.0, -1.0], CursorIcon::ResizeVertical),
    ("bottom", [0.0, 1.0], CursorIcon::ResizeVertical),
    ("top left", [-1.0, -1.0], CursorIcon::ResizeNwSe),
    ("top right", [1.0, -1.0], CursorIcon::ResizeNeSw),
    ("bottom left", [-1.0, 1.0], CursorIcon::ResizeNeSw),
    ("bottom right", [1.0, 1.0], CursorIcon::ResizeNwSe),
];

/// A drag on the board, with the pieces as they were before it.
struct Drag {
    from: Vec2,
    before: Vec<Value>,
    purpose: DragPurpose,
}

enum DragPurpose {
    Draw(Brush),
    /// It moves the selection, and snaps this corner of the piece that was grabbed.
    Move {
        corner: Vec2,
    },
    /// It adds all that it touches to this selection.
    Lasso(PieceSelection),
}

/// What the pointer is set to do, and is doing.
pub struct Gestures {
    /// What a drag draws. Without one it selects and moves.
    pub brush: Option<Brush>,
    /// The spacing of the grid that places snap to.
    pub grid: f32,
    pub selection: PieceSelection,
    drag: Option<Drag>,
}

impl Default for Gestures {
    fn default() -> Self {
        Self { brush: None, grid: 10.0, selection: PieceSelection::new(), drag: None }
    }
}

impl Gestures {
    /// Whether a drag is drawing, moving or selecting pieces.
    pub fn is_dragging(&self) -> bool {
        self.drag.is_some()
    }

    /// Answers the pointer on the board, and draws the handles of a piece that is selected alone.
    pub fn ui(&mut self, board: &Board, bench: &mut Workbench) {
        let (path, response) = (bench.path("pieces"), &board.response);
        let pieces = items_at(bench.content, &path);
        if response.drag_started_by(PointerButton::Primary)
            && let Some(from) = board.press_origin()
        {
            let purpose = self
                .brush
                .map_or_else(|| self.grab(board, bench, &pieces, from), DragPurpose::Draw);
            self.drag = Some(Drag { from, before: pieces.clone(), purpose });
        }
        let changed = match (board.pointer(), self.brush) {
            (Some(to), _) if self.drag.is_some() => self.continue_drag(board, bench, to),
            (Some(at), Some(brush)) if response.clicked() => {
                let corner = snapped(at - CLICKED_SIZE / 2.0, self.grid);
                Some(self.with_new_piece(bench, pieces, brush, [corner, corner + CLICKED_SIZE]))
            }
            (Some(at), None) if response.clicked() => {
                self.click(board, piece_at(board, bench, &pieces, at));
                None
            }
            _ => self.handles_ui(board, pieces),
        };
        if let Some(changed) = changed {
            bench.drag(setting(bench.content, &path, changed));
        }
        if response.clicked() || response.drag_stopped_by(PointerButton::Primary) {
            self.show_form(bench);
        }
        self.drag.take_if(|_| !response.dragged());
    }

    /// Shows the form of the piece that is selected, if only one is.
    pub fn show_form(&self, bench: &mut Workbench) {
        if let Some(index) = self.only_selected() {
            bench.show_form(bench.path("pieces").join(index));
        }
    }

    fn only_selected(&self) -> Option<usize> {
        self.selection.first().copied().filter(|_| self.selection.len() == 1)
    }

    fn click(&mut self, board: &Board, piece: Option<usize>) {
        if !is_adding(board) {
            self.selection.clear();
        }
        if let Some(index) = piece.filter(|index| !self.selection.remove(index)) {
            self.selection.insert(index);
        }
    }

    /// Decides what a drag with no brush is for, by what it began on.
    fn grab(
        &mut self,
        board: &Board,
        bench: &Workbench,
        pieces: &[Value],
        from: Vec2,
    ) -> DragPurpose {
        let piece = piece_at(board, bench, pieces, from);
        if !piece.is_some_and(|index| self.selection.contains(&index)) {
            self.click(board, piece);
        }
        match piece.map(|index| rect_of(&pieces[index])) {
            Some(rect) => DragPurpose::Move { corner: rect.centre - rect.half_size },
            None => DragPurpose::Lasso(self.selection.clone()),
        }
    }

    /// Follows the drag to a point, and returns the pieces if it changes them.
    fn continue_drag(&mut self, board: &Board, bench: &Workbench, to: Vec2) -> Option<Vec<Value>> {
        let Drag { from, before, purpose } = self.drag.as_ref()?;
        let (mut pieces, arena) = (before.clone(), bench.rules().arena());
        match *purpose {
            DragPurpose::Draw(brush) => {
                let corners =
                    [*from, to].map(|corner| snapped(corner, self.grid).clamp(Vec2::ZERO, arena));
                Some(self.with_new_piece(bench, pieces, brush, corners))
            }
            DragPurpose::Move { corner } => {
                let offset = snapped(corner + to - *from, self.grid) - corner;
                PieceOperation::Move(offset).apply(&mut pieces, &mut self.selection, arena);
                Some(pieces)
            }
            DragPurpose::Lasso(ref kept) => {
                let lasso = between(*from, to);
                board.fill(lasso, theme::ACCENT.gamma_multiply(0.1));
                board.outline(lasso, (1.0, theme::ACCENT));
                let touched =
                    (0..pieces.len()).filter(|&index| intersect(lasso, rect_of(&pieces[index])));
                self.selection = touched.chain(kept.iter().copied()).collect();
                None
            }
        }
    }

    fn with_new_piece(
        &mut self,
        bench: &Workbench,
        mut pieces: Vec<Value>,
        brush: Brush,
        [from, to]: [Vec2; 2],
    ) -> Vec<Value> {
        let mut piece = new_item(bench.content, &bench.path("pieces"), &brush.fields(to - from));
        let Rect { centre, half_size } = between(from, to);
        // A drag along a line makes a thin wall, and not one of no width.
        set_rect(
            &mut piece,
            Rect { centre, half_size: half_size.max(Vec2::splat(CLICKED_SIZE / 4.0)) },
        );
        self.selection = [pieces.len()].into();
        pieces.push(piece);
        pieces
    }

    /// Draws the handles of a piece that is selected alone, and returns the pieces if one is in use.
    fn handles_ui(&self, board: &Board, mut pieces: Vec<Value>) -> Option<Vec<Value>> {
        let (piece, mut is_changed) = (pieces.get_mut(self.only_selected()?)?, false);
        let rect = rect_of(piece);
        // The handles stand off a small piece, so that it can still be grabbed between them.
        let reach = rect.half_size.max(Vec2::splat(board.units(11.0)));
        for (name, sides, cursor) in HANDLES {
            let sides = Vec2::from(sides);
            let handle =
                board.handle(&format!("Resize {name}"), rect.centre + sides * reach, cursor);
            if let Some(to) = board.dragged_to(&handle) {
                let fixed = rect.centre - sides * rect.half_size;
                let size = ((snapped(to, self.grid) - fixed) * sides).max(Vec2::splat(self.grid));
                let half_size = Vec2::select(sides.cmpeq(Vec2::ZERO), rect.half_size, size / 2.0);
                set_rect(piece, Rect { centre: fixed + sides * half_size, half_size });
                is_changed = true;
            }
        }
        if let Some(points) = path_points(piece) {
            is_changed |= self.path_handles_ui(board, points, rect.centre);
        }
        is_changed.then_some(pieces)
    }

    /// Draws a handle on each point of a path, and returns whether one was dragged or removed.
    fn path_handles_ui(&self, board: &Board, points: &mut Vec<Value>, origin: Vec2) -> bool {
        let (mut is_changed, mut number) = (false, 0);
        points.retain_mut(|point| {
            number += 1;
            let name = format!("Path point {number}");
            let handle = board.handle(&name, origin + vector(point, ["x", "y"]), CursorIcon::Grab);
            let handle = handle.on_hover_text("Drag it, or remove it with a right click");
            if let Some(to) = board.dragged_to(&handle) {
                set_vector(point, ["x", "y"], snapped(to - origin, self.grid));
            }
            is_changed |= handle.dragged() || handle.secondary_clicked();
            !handle.secondary_clicked()
        });
        is_changed
    }
}

fn is_adding(board: &Board) -> bool {
    board.ui.input(|input| input.modifiers.shift || input.modifiers.command)
}

/// The smallest piece at a point: where its row has it, or where it has been scattered or has gone.
fn piece_at(board: &Board, bench: &Workbench, pieces: &[Value], point: Vec2) -> Option<usize> {
    let placed = bench.sim().into_iter().flat_map(|sim| sim.world().terrain.unbroken());
    let rects = pieces
        .iter()
        .map(rect_of)
        .enumerate()
        .chain(placed.map(|piece| (piece.index.into(), piece.rect)));
    let pointer = Rect { centre: point, half_size: Vec2::splat(board.units(PICK_POINTS)) };
    // The last of equals is the one that is drawn on top.
    let smallest = rects.filter(|&(_, rect)| intersect(pointer, rect)).max_by(|(_, a), (_, b)| {
        b.half_size.element_product().total_cmp(&a.half_size.element_product())
    });
    smallest.map(|(index, _)| index)
}
