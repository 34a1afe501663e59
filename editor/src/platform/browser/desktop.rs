//! What the browser is, and what its user prefers.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./screen.js")]
extern "C" {
    #[wasm_bindgen(js_name = prefersReducedMotion)]
    pub fn prefers_reduced_motion() -> bool;

    /// The browser and its system, for a bug report.
    #[wasm_bindgen(js_name = describeBrowser)]
    pub fn describe() -> String;
}
