//! Reading the editor's keys.

use egui::Ui;

use crate::game::input::REPORT_KEY;
use crate::tools::panels::{Command, PanelContext, palette};

/// Turns the shortcuts that were pressed into commands. Keys without a modifier belong to whichever
/// widget has the keyboard, the game included, except that the key to report a bug always works.
pub fn read_shortcuts(ui: &Ui, context: &mut PanelContext) {
    // Keys that were down when the game let go of the keyboard must not act as shortcuts.
    let (is_owned, is_any_down) = (
        ui.memory(|memory| memory.focused().is_some()),
        ui.input(|input| !input.keys_down.is_empty()),
    );
    let is_fresh = ui.input(|input| {
        input
            .events
            .iter()
            .any(|event| matches!(event, egui::Event::Key { pressed: true, repeat: false, .. }))
    });
    let is_keyboard_free = ui.data_mut(|data| {
        let is_held_over = data.get_temp_mut_or_default::<bool>(egui::Id::unique("keys held over"));
        *is_held_over = is_owned || (*is_held_over && is_any_down && !is_fresh);
        !*is_held_over
    });
    for command in Command::WITH_SHORTCUTS {
        let is_for_text =
            ui.text_edit_focused() && matches!(command, Command::Undo | Command::Redo);
        if let Some(keys) = command.shortcut().filter(|keys| {
            is_keyboard_free || keys.modifiers.any() || keys.logical_key == REPORT_KEY
        }) && !is_for_text
            && ui.input_mut(|input| input.consume_shortcut(&keys))
            && context.allows(&command)
        {
            // An arrow key would otherwise also move egui's focus, which would then own the arrows.
            ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
            context.commands.push(match command {
                Command::ShowPalette(_) => Command::ShowPalette(palette::take_typing(ui)),
                other => other,
            });
        }
    }
}
