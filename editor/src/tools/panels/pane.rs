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

impl Pane {
    pub const ALL: [Self; 16] = [
        Self::Game,
        Self::Preview,
        Self::Tuning,
        Self::Changes,
        Self::Tables,
        Self::Weapons,
        Self::Scenario,
        Self::Inspector,
        Self::Balance,
        Self::Lab,
        Self::Story,
        Self::Timeline,
        Self::Replay,
        Self::Search,
        Self::Inbox,
        Self::Profiler,
    ];

    /// The name on the panel's tab.
    pub fn title(self) -> &'static str {
        match self {
            Self::Game => "Game",
            Self::Preview => "Preview",
            Self::Tuning => "Tuning",
            Self::Changes => "Changes",
            Self::Tables => "Tables",
            Self::Weapons => "Weapon table",
            Self::Scenario => "Scenario",
            Self::Inspector => "Inspector",
            Self::Balance => "Balance",
            Self::Lab => "Lab",
            Self::Story => "Story",
            Self::Timeline => "Timeline",
            Self::Replay => "Replay",
            Self::Search => "Search",
            Self::Inbox => "Inbox",
            Self::Profiler => "Profiler",
        }
    }

    /// What a person does in the panel, in a few words.
    pub fn purpose(self) -> &'static str {
        match self {
            Self::Game => "Play, or watch the bot or a replay",
            Self::Preview => "Draw maps, walls, figures and moves, or fight a boss",
            Self::Tuning => "Edit weapons, cards, enemies and every other row",
            Self::Changes => "Review and revert unsaved edits",
            Self::Tables => "Edit many rows at once, as in a spreadsheet",
            Self::Weapons => "Compare the weapons' damage a second",
            Self::Scenario => "Stage a run: its wave, cards and enemies",
            Self::Inspector => "Look into the player, an enemy or a hit",
            Self::Balance => "See whether a change mattered, or what cards are worth",
            Self::Lab => "Study pacing, builds, pairs of cards and careers",
            Self::Story => "See the scenes of dialogue as a graph, and play one",
            Self::Timeline => "Scrub, mark and loop the run",
            Self::Replay => "Why did I die? Also the notes, and whether it verifies",
            Self::Search => "Find hits, kills and other events in the run",
            Self::Inbox => "Sort and mark bug reports, and see which are fixed",
            Self::Profiler => "See where the time of slow frames went",
        }
    }
}

/// One of the editor's workspaces, each with its own layout of panels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Workspace {
    /// The game, among the panels for tuning and scrubbing it.
    Game,
    /// The studies, with most of the window.
    Balance,
    /// The scenes, beside the form that edits them.
    Story,
    /// Reports, beside the game that shows the one which is opened.
    Inbox,
}

impl Workspace {
    pub const ALL: [Self; 4] = [Self::Game, Self::Balance, Self::Story, Self::Inbox];
}
