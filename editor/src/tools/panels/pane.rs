//! The panels and the workspaces, by name.

use serde::{Deserialize, Serialize};

/// Which panel a tab of the dock shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pane {
    Game,
    Tuning,
    Changes,
    Scenario,
    Replay,
    Balance,
    Inspector,
    Profiler,
    Timeline,
    Weapons,
    Tables,
    Preview,
    Lab,
    Story,
    Inbox,
    Search,
}

/// One of the editor's workspaces, each with its own layout of panels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrangement {
    /// The game, among the panels for tuning and scrubbing it.
    Game,
    /// The studies, with most of the window.
    Balance,
    /// The scenes, beside the form that edits them.
    Story,
    /// Reports, beside the game that shows the one which is opened.
    Inbox,
}

impl Arrangement {
    pub const ALL: [Self; 4] = [Self::Game, Self::Balance, Self::Story, Self::Inbox];
}
