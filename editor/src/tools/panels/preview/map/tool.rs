//! The map tool's buttons and keys.

use egui::{Button, CursorIcon, EventFilter, Key, Modifiers, Ui};
use voidbreaker_engine::balance::Series;
use voidbreaker_engine::math::Vec2;
use voidbreaker_engine::rehearsal::Act;

use super::brushes::Brush;
use super::gestures::Gestures;
use super::operations::PieceOperation;
use super::overlays::{self, Heat, SealedGround};
use crate::tools::panels::preview::board::Board;
use crate::tools::panels::preview::editing::{changing_list, items_at};
use crate::tools::panels::preview::tool::{RowTool, Workbench};
use crate::tools::widgets;

/// While the board has the keyboard, egui does not move the focus with these keys.
const KEPT_KEYS: EventFilter =
    EventFilter { tab: false, horizontal_arrows: true, vertical_arrows: true, escape: true };

const BUTTONS: [(PieceOperation, &str, &str); 5] = [
    (PieceOperation::Duplicate, "Duplicate", "Adds copies beside the selected pieces (Ctrl+D)"),
    (
        PieceOperation::Mirror(0),
        "Mirror across",
        "Adds copies on the other side of the arena, left for right",
    ),
    (
        PieceOperation::Mirror(1),
        "Mirror down",
        "Adds copies on the other side of the arena, top for bottom",
    ),
    (
        PieceOperation::ExtendPath,
        "Add path point",
        "Makes the selected pieces travel, or travel further",
    ),
    (PieceOperation::Delete, "Delete", "Removes the selected pieces (Delete)"),
];

/// Shows a map, and lets its pieces be drawn and moved.
#[derive(Default)]
pub struct MapTool {
    gestures: Gestures,
    sealed: SealedGround,
    heat: Heat,
}

impl MapTool {
    fn operate(&mut self, bench: &mut Workbench, operation: PieceOperation) {
        let (selection, arena) = (&mut self.gestures.selection, bench.rules().arena());
        bench.edit(changing_list(bench.content, &bench.path("pieces"), |pieces| {
            operation.apply(pieces, selection, arena)
        }));
        self.gestures.show_form(bench);
    }

    fn read_keys(&mut self, board: &Board, bench: &mut Workbench) {
        let response = &board.response;
        if response.is_pointer_button_down_on() || response.clicked() {
            response.request_focus();
        }
        // A brush is chosen with a button, and so without the board having the keyboard.
        let is_near = response.has_focus() || response.contains_pointer();
        if is_near
            && board.ui.input(|input| input.key_pressed(Key::Escape))
            && self.gestures.brush.take().is_none()
        {
            self.gestures.selection.clear();
        }
        if !response.has_focus() || self.gestures.is_dragging() {
            return;
        }
        board.ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, KEPT_KEYS));
        let is_pressed =
            |modifiers, key| board.ui.input_mut(|input| input.consume_key(modifiers, key));
        if is_pressed(Modifiers::COMMAND, Key::A) {
            self.gestures.selection =
                (0..items_at(bench.content, &bench.path("pieces")).len()).collect();
        }
        bench.projector.is_playing ^= is_pressed(Modifiers::NONE, Key::Space);

        let nudge =
            if board.ui.input(|input| input.modifiers.shift) { 1.0 } else { self.gestures.grid };
        let keys = [
            (Modifiers::COMMAND, Key::D, PieceOperation::Duplicate),
            (Modifiers::NONE, Key::Delete, PieceOperation::Delete),
            (Modifiers::NONE, Key::Backspace, PieceOperation::Delete),
            (Modifiers::NONE, Key::ArrowLeft, PieceOperation::Move(Vec2::NEG_X * nudge)),
            (Modifiers::NONE, Key::ArrowRight, PieceOperation::Move(Vec2::X * nudge)),
            (Modifiers::NONE, Key::ArrowUp, PieceOperation::Move(Vec2::NEG_Y * nudge)),
            (Modifiers::NONE, Key::ArrowDown, PieceOperation::Move(Vec2::Y * nudge)),
        ];
        if let Some((.., operation)) =
            keys.into_iter().find(|&(modifiers, key, _)| is_pressed(modifiers, key))
        {
            self.operate(bench, operation);
        }
    }
}

impl RowTool for MapTool {
    fn script(&mut self, bench: &Workbench) -> anyhow::Result<(Series, Act)> {
        let series = bench.home.with_setup(|setup| setup.map = Some(bench.key.reference()))?;
        // A stand-in would only be buried by the waves that a bot fights.
        Ok((series, if bench.projector.has_bot() { Act::Run } else { Act::Deserted }))
    }

    fn hint(&self) -> &'static str {
        match self.gestures.brush {
            Some(_) => "Drag to draw, or click for a small one. Escape goes back to selecting.",
            None => {
                "Drag a piece to move it, or the floor to select several. The wheel zooms, and the right button pans."
            }
        }
    }

    fn bar_ui(&mut self, ui: &mut Ui, bench: &mut Workbench) {
        let gestures = &mut self.gestures;
        // An undo can take selected pieces away.
        let count = items_at(bench.content, &bench.path("pieces")).len();
        gestures.selection.retain(|&index| index < count);
        ui.spacing_mut().item_spacing.x = 3.0;
        ui.selectable_value(&mut gestures.brush, None, "Select");
        ui.separator();
        for brush in Brush::ALL {
            ui.selectable_value(&mut gestures.brush, Some(brush), format!("{brush:?}"))
                .on_hover_text(brush.description());
        }
        let grids = [1.0, 5.0, 10.0, 20.0, 50.0, 100.0];
        let grids = grids.into_iter().map(|grid| {
            (grid, if grid > 1.0 { format!("Snap to {grid}") } else { "No snap".into() })
        });
        gestures.grid =
            widgets::choice_ui(ui, "Snap", 84.0, gestures.grid, grids).unwrap_or(gestures.grid);
        ui.end_row();
        for (operation, label, tooltip) in BUTTONS {
            let button = ui.add_enabled(!self.gestures.selection.is_empty(), Button::new(label));
            if button.on_hover_text(tooltip).clicked() {
                self.operate(bench, operation);
            }
        }
        ui.separator();
        let map = bench.key.reference();
        bench.play_button(ui, "Play here", |setup| setup.map = Some(map));
    }

    fn strip_ui(&mut self, ui: &mut Ui, bench: &mut Workbench, _: f32) {
        ui.horizontal(|ui| self.heat.bar_ui(ui, bench, self.gestures.is_dragging()));
    }

    fn board_ui(&mut self, board: &Board, bench: &mut Workbench) {
        let (Ok(id), content) = (bench.id(), bench.content) else { return };
        self.heat.paint(board);
        self.sealed.paint(board, bench, &content.maps[id]);
        overlays::paint_pieces(board, &content.maps[id], &self.gestures.selection);
        if self.gestures.brush.is_some() && board.response.hovered() {
            board.ui.set_cursor_icon(CursorIcon::Crosshair);
        }
        self.gestures.ui(board, bench);
        self.read_keys(board, bench);
    }
}
