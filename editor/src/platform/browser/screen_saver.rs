//! Keeping the screen on. A device does not count a gamepad, or watching, as someone being there.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./screen.js")]
extern "C" {
    #[wasm_bindgen(js_name = stayAwake)]
    fn stay_awake();
}

/// Keeps the screen on for as long as it is nudged.
pub struct ScreenWaker;

impl ScreenWaker {
    pub fn start() -> Option<Self> {
        Some(Self)
    }

    /// Says that someone is there. It is cheap enough for every frame.
    pub fn nudge(&self) {
        stay_awake();
    }
}
