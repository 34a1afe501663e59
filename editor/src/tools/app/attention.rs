//! Whether the run on screen matters to anyone.

/// Whether anyone has shown an interest in the run on screen, as opposed to the content it plays.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Attention {
    /// Nobody has. The run may have been over since this time of the window's.
    Untouched {
        over_since_secs: Option<f64>,
    },
    Touched,
}
