//! The menus by name, and what each can ask of the window.

use voidbreaker_engine::content::{Enemy, ForgeNode, Id, Lore, Mode, Modifier, Scene};
use voidbreaker_engine::profile::Ware;

use super::codex_index::CodexEntry;

/// Which menu is on show, and what is open on it.
#[derive(Clone, Copy)]
pub enum MenuPage {
    Title,
    Loadout {
        mode: Id<Mode>,
        /// The page of weapons that the player has turned to. `None` shows the picked weapon's
        /// page.
        weapon_page: Option<usize>,
    },
    /// Asks before a new run replaces the one that was left.
    GiveUp {
        then: Id<Mode>,
    },
    /// The shop of a mode.
    Forge {
        mode: Id<Mode>,
    },
    Bestiary {
        open: Option<Id<Enemy>>,
    },
    Grimoire {
        open: Option<Id<Lore>>,
    },
    Chapters {
        page: usize,
    },
    Codex {
        open: Option<CodexEntry>,
    },
    Feats {
        page: usize,
    },
    History {
        page: usize,
    },
    CodeEntry,
}

/// What a screen asks for.
#[derive(Clone, Copy)]
pub enum MenuRequest {
    Show(MenuPage),
    /// Leaves a menu for where it was opened from: the title screen, or the results of a run.
    Back,
    Start(Id<Mode>),
    GiveUpAndStart(Id<Mode>),
    /// Starts the run of the code that has been entered.
    StartCode,
    Resume,
    /// The player clicked a ware, to buy it or to pick it.
    Take(Id<Mode>, Ware),
    PickStep(Id<Mode>, u32),
    Refund(Id<ForgeNode>),
    ToggleModifier(Id<Modifier>),
    /// Opens an entry of the Grimoire, which then counts as read.
    Read(Id<Lore>),
    WatchScene(Id<Scene>),
    /// Plays the replay of the run at this place in the history.
    WatchPast(usize),
    /// Asks for a replay's file, and plays it.
    WatchFile,
    /// Copies the code of the run at this place in the history.
    CopyPastCode(usize),
    Settings,
    Quit,
}
