//! The answer that a dialog gives the editor when it closes.

use crate::tools::panels::Command;

/// How a dialog was closed.
pub enum DialogAnswer {
    Dismissed,
    Do(Vec<Command>),
    SaveAndQuit,
    QuitAnyway,
    /// Cancels the files that are being written, and goes on with quitting.
    DropExports,
}
