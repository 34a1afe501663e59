//! The weapons of the loadout screen: a page at a time, with a search once there are many.

use egui::{Align2, Area, Role, TextEdit};
use voidbreaker_engine::content::{Id, Mode, Weapon};

use super::Menu;
use super::pager::Pager;
use super::weapon_tile::traits;
use crate::game::{theme, widgets};

/// With more pages than this there is a search.
const PAGES_WITHOUT_SEARCH: usize = 2;

/// The page of weapons on show.
pub struct WeaponShelf {
    pub shown: Vec<Id<Weapon>>,
    pager: Pager,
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
        let pager = Pager::new(matching.len(), per_page, page.unwrap_or(page_of_picked));
        Self { shown: pager.shown(matching).collect(), pager }
    }

    /// Shows the buttons that turn the page, and returns the page that was asked for.
    pub fn pager_ui(&self, menu: Menu) -> Option<usize> {
        let canvas = menu.canvas;
        if self.shown.is_empty() {
            let (text, at) = ("No weapon matches.", canvas.centre(0.0, -150.0));
            let font = theme::text_font(15.0);
            canvas.label(at, Align2::CENTER_CENTER, text, font, theme::DIM);
        }
        self.pager.ui(canvas, 370.5, ["Earlier weapons", "More weapons"])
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
