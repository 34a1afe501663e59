//! The screens between runs. Each reads the profile and returns what was asked for.

mod bestiary;
mod chapters;
mod code_entry;
mod codex;
mod codex_index;
mod context;
mod crew;
mod feats;
mod forge;
mod grimoire;
mod history;
mod ladder;
mod loadout;
mod modifiers;
mod pager;
mod request;
mod shelf;
mod title;
mod weapon_tile;

pub use code_entry::CodeEntry;
pub use context::Menu;
pub use loadout::page_selling;
pub use request::{MenuPage, MenuRequest};

/// Shows a menu, and returns what was asked for. `code` is the share code that is being entered.
pub fn page_ui(menu: Menu, page: MenuPage, code: &mut CodeEntry) -> Option<MenuRequest> {
    match page {
        MenuPage::Title => title::title_ui(menu),
        MenuPage::Loadout { mode, weapon_page } => loadout::loadout_ui(menu, mode, weapon_page),
        MenuPage::GiveUp { then } => title::give_up_ui(menu, then),
        MenuPage::Forge { mode } => forge::forge_ui(menu, mode),
        MenuPage::Bestiary { open } => bestiary::bestiary_ui(menu, open),
        MenuPage::Grimoire { open } => grimoire::grimoire_ui(menu, open),
        MenuPage::Chapters { page } => chapters::chapters_ui(menu, page),
        MenuPage::Codex { open } => codex::codex_ui(menu, open),
        MenuPage::Feats { page } => feats::feats_ui(menu, page),
        MenuPage::History { page } => history::history_ui(menu, page),
        MenuPage::CodeEntry => code_entry::code_entry_ui(menu, code),
    }
}
