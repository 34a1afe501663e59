//! Feeds the reader of share codes any text. The setup of a code that it accepts must have a
//! code again, and start a run or be refused.

#![no_main]

#[path = "../editor/src/common/share_code.rs"]
mod share_code;

use std::sync::{Arc, LazyLock};

use voidbreaker_engine::content::{Content, Source};
use voidbreaker_engine::sim::Sim;

static CONTENT: LazyLock<Arc<Content>> = LazyLock::new(|| Source::BuiltIn.load().unwrap().into());

libfuzzer_sys::fuzz_target!(|code: &str| {
    if let Ok(setup) = share_code::decode(&CONTENT, code) {
        assert!(share_code::encode(&CONTENT, &setup).is_some());
        // A refusal is sound: the code may name a weapon that its character cannot hold.
        _ = Sim::new(CONTENT.clone(), &setup);
    }
});
