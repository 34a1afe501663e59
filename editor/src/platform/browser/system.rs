//! What the browser knows.

use std::path::PathBuf;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./address.js")]
extern "C" {
    /// What to hand to someone else for a run's code: the address that opens it.
    #[wasm_bindgen(js_name = addressOfCode)]
    pub fn shared_form(code: &str) -> String;
}

/// A page knows of no folders.
pub fn home_dir() -> Option<PathBuf> {
    None
}

/// A seed that differs each time, and is short enough to type into the editor.
pub fn random_seed() -> u64 {
    (js_sys::Math::random() * 1_000_000.0) as u64
}
