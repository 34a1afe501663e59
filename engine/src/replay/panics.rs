//! What a panic said, and where in the source it was raised.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::fmt;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use serde::{Deserialize, Serialize};

thread_local! {
    static LATEST: RefCell<Option<Panic>> = const { RefCell::new(None) };
    static IS_QUIET: Cell<bool> = const { Cell::new(false) };
}

/// A panic, as a report keeps it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Panic {
    /// What it said.
    pub message: String,
    /// The file and line that raised it, if those are known.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub place: Option<String>,
}

impl Panic {
    /// Has the place of each later panic noted. Only the panic hook is told of it, so this adds one.
    pub fn note_places() {
        static HOOKED: Once = Once::new();
        HOOKED.call_once(|| {
            let earlier_hook = panic::take_hook();
            panic::set_hook(Box::new(move |info| {
                let place = info.location().map(|at| format!("{}:{}", at.file(), at.line()));
                let noted = Self { message: panic_message(info.payload()).into(), place };
                _ = LATEST.try_with(|latest| latest.replace(Some(noted)));
                if !IS_QUIET.get() {
                    earlier_hook(info);
                }
            }));
        });
    }

    /// The last panic of this thread, since places were first noted.
    pub fn latest() -> Option<Self> {
        LATEST.try_with(|latest| latest.borrow().clone()).ok()?
    }

    /// The panic with this message that has just been caught. One that another thread raised has
    /// no place.
    pub fn saying(message: &str) -> Self {
        let noted = Self::latest().filter(|latest| latest.message == message);
        noted.unwrap_or_else(|| Self { message: message.into(), place: None })
    }

    /// The same, from the payload that `catch_unwind` returns.
    pub fn caught(payload: &(dyn Any + Send)) -> Self {
        Self::saying(panic_message(payload))
    }

    /// Does work in which a panic is an answer, and so is not printed.
    pub(crate) fn catch<T>(work: impl FnOnce() -> T) -> Result<T, Self> {
        Self::quietly(|| panic::catch_unwind(AssertUnwindSafe(work)))
            .map_err(|payload| Self::caught(&*payload))
    }

    /// Does work that catches its own panics, and prints none of them.
    pub(super) fn quietly<T>(work: impl FnOnce() -> T) -> T {
        Self::note_places();
        // Where a panic does not unwind it ends the program, which someone must be told of.
        let was_quiet = IS_QUIET.replace(cfg!(panic = "unwind"));
        let outcome = work();
        IS_QUIET.set(was_quiet);
        outcome
    }
}

impl fmt::Display for Panic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)?;
        self.place.iter().try_for_each(|place| write!(f, " ({place})"))
    }
}

/// The message of a panic, from the payload that `catch_unwind` returns.
pub fn panic_message(payload: &(dyn Any + Send)) -> &str {
    let owned = || payload.downcast_ref::<String>().map(String::as_str);
    payload.downcast_ref::<&str>().copied().or_else(owned).unwrap_or("a panic with no message")
}

#[cfg(test)]
mod tests {
    use super::Panic;

    #[test]
    fn a_caught_panic_has_its_own_place_and_never_that_of_an_earlier_one() {
        let (caught, line) = (Panic::catch(|| panic!("bug {}", 7)).unwrap_err(), line!());
        assert_eq!(caught.message, "bug 7");
        assert_eq!(caught.place, Some(format!("{}:{line}", file!())));
        assert_eq!(Panic::saying("another bug").place, None);
    }
}
