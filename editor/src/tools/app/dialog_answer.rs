//! What comes of a dialog.

use crate::tools::panels::Command;

/// How a dialog was closed.
pub enum DialogAnswer {
    Dismissed,
    Do(Vec<Command>),
    SaveAndQuit,
    QuitAnyway,
}
