//! Puffin scopes that only chosen threads record.
//!
//! Puffin's own switch is global. A balance batch steps thousands of ticks for each one on screen,
//! and its scopes would bury the game's and slow the batch down.

use std::cell::Cell;

thread_local! {
    static PROFILED: Cell<bool> = const { Cell::new(false) };
}

/// Makes the engine report its scopes to puffin when it runs on the calling thread.
pub fn profile_this_thread() {
    puffin::set_scopes_on(true);
    PROFILED.set(true);
}

/// Does work that is no part of the run on screen, without reporting its scopes.
pub fn unprofiled<T>(work: impl FnOnce() -> T) -> T {
    profiled_if(false, work)
}

/// Does work that reports its scopes or does not, whichever thread it is on.
pub(crate) fn profiled_if<T>(is_profiled: bool, work: impl FnOnce() -> T) -> T {
    let was_profiled = PROFILED.replace(is_profiled);
    let result = work();
    PROFILED.set(was_profiled);
    result
}

#[inline]
pub(crate) fn is_thread_profiled() -> bool {
    PROFILED.get()
}

/// Times the rest of the enclosing block.
macro_rules! scope {
    ($name:literal) => {
        puffin::profile_scope_if!($crate::profiling::is_thread_profiled(), $name);
    };
}
pub(crate) use scope;
