//! The weapons of the loadout screen: a page at a time, with a search once there are many.

use egui::{Align2, Area, Role, TextEdit};
use voidbreaker_engine::content::{Id, Mode, Weapon};

use super::Menu;
use super::weapon_tile::traits;
use crate::game::{theme, widgets};

/// With more pages than this there is a search.
const PAGES_WITHOUT_SEARCH: usize = 2;

/// The page of weapons on show.
pub struct WeaponShelf {
    pub shown: Vec<Id<Weapon>>,
    page: usize,
    pages: usize,
}

impl WeaponShelf {
    /// Shows the search if there is one, and keeps the weapons that match it.
    pub fn new(menu: Menu, mode: Id<Mode>, per_page: usize, page: Option<usize>) -> Self {
        let content = menu.content;
        let all = Vec::from_iter(content.modes[mode].starting_weapons(content));
        let has_search = all.len() > PAGES_WITHOUT_SEARCH * per_page;
        let search = if has_search { search_ui(menu).to_lowercase() } else { String::new() };
        let matches = |&id: &Id<Weapon>| {
            let weapon = &content.weapons[id];
            let text = format!("{} {} {}", weapon.name, weapon.subtitle, traits(menu, weapon))
                .to_lowercase();
            search.split_whitespace().all(|word| text.contains(word))
        };
        let matching: Vec<_> = all.iter().copied().filter(matches).collect();
        let picked = menu.profile.weapon(content, mode);
        let page_of_picked = matching.iter().position(|&id| id == picked).unwrap_or(0) / per_page;
        let pages = matching.len().div_ceil(per_page);
        let page = page.unwrap_or(page_of_picked).min(pages.saturating_sub(1));
        Self {
            shown: matching.into_iter().skip(page * per_page).take(per_page).collect(),
            page,
            pages,
        }
    }

    /// Shows the buttons that turn the page, and returns the page that was asked for.
    pub fn pager_ui(&self, menu: Menu) -> Option<usize> {
        let canvas = menu.canvas;
        let (text, at) = match self.pages {
            0 => ("No weapon matches.".to_owned(), canvas.centre(0.0, -150.0)),
            1 => return None,
            pages => (format!("Page {} of {pages}", self.page + 1), canvas.centre(370.0, 312.0)),
        };
        canvas.announce(
            canvas.text(at, Align2::CENTER_CENTER, &text, theme::text_font(15.0), theme::DIM),
            &text,
        );
        let earlier =
            self.page > 0 && canvas.small_button(222.0, 312.0, 170.0, "Earlier weapons").clicked();
        let later = self.page + 1 < self.pages
            && canvas.small_button(519.0, 312.0, 170.0, "More weapons").clicked();
        (earlier || later).then(|| if later { self.page + 1 } else { self.page - 1 })
    }
}

fn search_ui(menu: Menu) -> String {
    let (canvas, id) = (menu.canvas, egui::Id::unique("weapon search"));
    let mut text: String = canvas.ui.data(|data| data.get_temp(id)).unwrap_or_default();
    Area::new(id).fixed_pos(canvas.centre(-460.0, -331.0)).show(canvas.ui.ctx(), |ui| {
        let field = TextEdit::singleline(&mut text).hint_text("Search by name, element or rarity");
        let field =
            field.font(canvas.scaled(theme::text_font(15.0))).desired_width(270.0 * canvas.scale);
        widgets::named(ui.add(field), Role::TextInput, "Search weapons");
    });
    canvas.ui.data_mut(|data| data.insert_temp(id, text.clone()));
    text
}
