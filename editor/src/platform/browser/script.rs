//! What every call between the program and the page's scripts needs.

use anyhow::anyhow;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./lifetime.js")]
extern "C" {
    #[wasm_bindgen(js_name = repeat)]
    fn script_repeat(period_ms: u32, action: JsValue);
}

/// Calls `action` at intervals, for as long as the program runs.
pub fn repeat(period_ms: u32, action: impl FnMut() + 'static) {
    script_repeat(period_ms, Closure::<dyn FnMut()>::new(action).into_js_value());
}

/// What a script has thrown, as an error.
pub fn error_from(thrown: JsValue) -> anyhow::Error {
    match thrown.dyn_into::<js_sys::Error>() {
        Ok(error) => anyhow!(String::from(error.message())),
        Err(other) => anyhow!(other.as_string().unwrap_or_else(|| format!("{other:?}"))),
    }
}
