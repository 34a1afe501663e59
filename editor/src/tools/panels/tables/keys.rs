//! What the keys ask of a table that has the keyboard.

use egui::{Event, EventFilter, FocusDirection, Id, Key, Ui};

/// What a key or the clipboard asks for.
pub enum TableKey {
    /// Moves the cursor by these rows and columns, and with Shift stretches the selection.
    Move {
        by: [isize; 2],
        is_stretched: bool,
    },
    SelectAll,
    /// Does what a double click does.
    Activate,
    /// Begins to edit. The text stays among the events, for the field to take.
    Type,
    Copy,
    Paste(String),
}

/// Keys that wait for a later frame. After a slow frame, `5`, Enter and `6` can arrive together,
/// and one field would read them as 56.
#[derive(Default)]
pub struct TypeAhead(Vec<Event>);

impl TypeAhead {
    /// Leaves this frame the keys up to the first Enter or Tab, beginning with those that waited.
    pub fn pace(&mut self, ui: &Ui) {
        ui.input_mut(|input| {
            input.events.splice(..0, self.0.drain(..));
            let ends_entry = |event: &Event| {
                matches!(event, Event::Key { key: Key::Enter | Key::Tab, pressed: true, .. })
            };
            let is_typed = |event: &mut Event| {
                matches!(event, Event::Key { .. } | Event::Text(_) | Event::Copy | Event::Paste(_))
            };
            if let Some(end) = input.events.iter().position(ends_entry) {
                self.0.extend(input.events.extract_if(end + 1.., is_typed));
            }
        });
        if !self.0.is_empty() {
            ui.request_repaint();
        }
    }
}

/// Takes this frame's keys for the table with this id. `page_rows` is how many rows are in view.
pub fn take_keys(ui: &Ui, id: Id, page_rows: isize) -> Vec<TableKey> {
    let mut keys = Vec::new();
    ui.input_mut(|input| {
        input.events.retain(|event| {
            // Whatever follows the first letter is the field's.
            let is_typing = matches!(keys.last(), Some(TableKey::Type));
            let key = meaning(event, page_rows).filter(|_| !is_typing);
            let is_left = matches!(key, None | Some(TableKey::Type));
            keys.extend(key);
            is_left
        });
    });
    ui.memory_mut(|memory| {
        let arrows =
            EventFilter { horizontal_arrows: true, vertical_arrows: true, ..Default::default() };
        memory.set_focus_lock_filter(id, arrows);
        // The lock begins a frame after the focus, and an arrow in that frame would move the focus.
        if !keys.is_empty() {
            memory.move_focus(FocusDirection::None);
        }
    });
    keys
}

fn meaning(event: &Event, page_rows: isize) -> Option<TableKey> {
    let (key, modifiers) = match event {
        Event::Copy => return Some(TableKey::Copy),
        Event::Paste(text) => return Some(TableKey::Paste(text.clone())),
        // Space is a habit for pausing the game, and must not wipe a cell.
        Event::Text(text) if !text.trim().is_empty() => return Some(TableKey::Type),
        Event::Key { key, modifiers, pressed: true, .. } => (key, modifiers),
        _ => return None,
    };
    let reach = if modifiers.command { isize::MAX } else { 1 };
    let by = match key {
        Key::A if modifiers.command => return Some(TableKey::SelectAll),
        Key::Enter => return Some(TableKey::Activate),
        Key::ArrowUp => [-reach, 0],
        Key::ArrowDown => [reach, 0],
        Key::ArrowLeft => [0, -reach],
        Key::ArrowRight => [0, reach],
        Key::PageUp => [-page_rows, 0],
        Key::PageDown => [page_rows, 0],
        Key::Home => [0, -isize::MAX],
        Key::End => [0, isize::MAX],
        _ => return None,
    };
    Some(TableKey::Move { by, is_stretched: modifiers.shift })
}
