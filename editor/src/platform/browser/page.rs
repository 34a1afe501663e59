//! Doing for a page what egui asks of a window, where eframe does not.

use egui::{Context, FullOutput, RawInput, ViewportCommand};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./screen.js")]
extern "C" {
    #[wasm_bindgen(js_name = isFullscreen)]
    fn is_fullscreen() -> bool;
    #[wasm_bindgen(js_name = setFullscreen)]
    fn set_fullscreen(is_on: bool);
}

#[wasm_bindgen(raw_module = "./keys.js")]
extern "C" {
    #[wasm_bindgen(js_name = requestPaste)]
    fn request_paste();
}

#[wasm_bindgen(raw_module = "./address.js")]
extern "C" {
    /// Goes from the game to the editor, or back.
    #[wasm_bindgen(js_name = openTheOther)]
    fn open_the_other();
}

/// Carries out the commands for the viewport.
pub struct PageCommands;

impl egui::Plugin for PageCommands {
    fn debug_name(&self) -> &'static str {
        "page commands"
    }

    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        input.viewports.entry(input.viewport_id).or_default().fullscreen = Some(is_fullscreen());
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        for viewport in output.viewport_output.values_mut() {
            viewport.commands.retain(|command| !carry_out(command));
        }
    }
}

/// Returns false for a command that is left to eframe.
fn carry_out(command: &ViewportCommand) -> bool {
    match *command {
        ViewportCommand::Fullscreen(is_on) => set_fullscreen(is_on),
        ViewportCommand::RequestPaste => request_paste(),
        ViewportCommand::Close => open_the_other(),
        _ => return false,
    }
    true
}
