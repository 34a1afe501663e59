//! The engine as a WebAssembly module that verifies one replay, for `verify.mjs`.
//!
//! Only numbers can cross the module's boundary, so the replay comes in and the finding goes out
//! through one buffer in the module's memory.

#![expect(unsafe_code, reason = "a function is exported by leaving its name unmangled")]

use std::cell::RefCell;
use std::panic;

use serde_json::json;
use voidbreaker_engine::replay::{Replay, Verdict};

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Makes room in the buffer for a replay of this many bytes.
#[unsafe(no_mangle)]
pub extern "C" fn resize_buffer(bytes: usize) {
    BUFFER.set(vec![0; bytes]);
}

/// Where the buffer begins in the module's memory.
#[unsafe(no_mangle)]
pub extern "C" fn buffer_address() -> *mut u8 {
    BUFFER.with_borrow_mut(Vec::as_mut_ptr)
}

/// How many bytes the buffer holds.
#[unsafe(no_mangle)]
pub extern "C" fn buffer_length() -> usize {
    BUFFER.with_borrow(Vec::len)
}

/// Plays the replay that is in the buffer, and leaves the finding there as JSON. Its statuses are
/// those of `voidbreaker replay verify`.
#[unsafe(no_mangle)]
pub extern "C" fn verify() {
    // A panic cannot be caught on this target, so the hook reports it before the module traps.
    panic::set_hook(Box::new(|panic| report("crash", &panic.to_string())));
    let replay = match Replay::from_bytes(&BUFFER.take()) {
        Ok(replay) => replay,
        Err(error) => return report("damaged", &error.to_string()),
    };
    let (verdict, last) = replay.verify();
    let ending = format!("{} ticks, checksum {}", last.tick(), last.checksum());
    match verdict {
        Verdict::Verified => report("ok", &ending),
        Verdict::Incomplete => report("incomplete", &ending),
        Verdict::Desync(desync) => report("desync", &format!("the run {desync}")),
        Verdict::Crash { message, .. } => report("crash", &message),
    }
}

fn report(status: &str, message: &str) {
    BUFFER.set(json!({ "status": status, "message": message }).to_string().into_bytes());
}
