//! Where each panel is docked, in each workspace.

use egui_tiles::{Container, Linear, LinearDir, TileId, Tiles, Tree};

use crate::tools::panels::{Pane, Workspace};

/// The panels of each workspace, in their tabs, rows and columns.
pub struct DockLayout {
    game: Tree<Pane>,
    balance: Tree<Pane>,
    story: Tree<Pane>,
    inbox: Tree<Pane>,
    /// The workspace on show.
    pub workspace: Workspace,
}

impl Default for DockLayout {
    fn default() -> Self {
        Self {
            game: game_tree(),
            balance: balance_tree(),
            story: story_tree(),
            inbox: inbox_tree(),
            workspace: Workspace::Game,
        }
    }
}

/// The keys under which eframe stores the layouts. The number is a layout's version.
const GAME_KEY: &str = "layout 1";
const BALANCE_KEY: &str = "balance layout 1";
const STORY_KEY: &str = "story layout 1";
const INBOX_KEY: &str = "inbox layout 1";

fn tabs(tiles: &mut Tiles<Pane>, panes: &[Pane]) -> TileId {
    let panes = panes.iter().map(|&pane| tiles.insert_pane(pane)).collect();
    tiles.insert_tab_tile(panes)
}

fn game_tree() -> Tree<Pane> {
    let mut tiles = Tiles::default();
    let columns = [
        (tabs(&mut tiles, &[Pane::Tuning, Pane::Changes, Pane::Scenario, Pane::Replay]), 0.235),
        (tabs(&mut tiles, &[Pane::Game, Pane::Preview]), 0.485),
        (tabs(&mut tiles, &[Pane::Balance, Pane::Inspector, Pane::Profiler, Pane::Search]), 0.28),
    ];
    let timeline = tabs(&mut tiles, &[Pane::Timeline, Pane::Weapons, Pane::Tables]);
    let mut top = Linear::new(LinearDir::Horizontal, columns.map(|(id, _)| id).into());
    for (id, share) in columns {
        top.shares.set_share(id, share * 3.0);
    }
    let top = tiles.insert_container(top);
    let root =
        tiles.insert_container(Linear::new_binary(LinearDir::Vertical, [top, timeline], 0.735));
    Tree::new(egui::Id::unique("panels"), root, tiles)
}

fn balance_tree() -> Tree<Pane> {
    let mut tiles = Tiles::default();
    let columns = [
        tabs(&mut tiles, &[Pane::Tuning, Pane::Changes, Pane::Scenario]),
        tabs(&mut tiles, &[Pane::Lab, Pane::Balance]),
    ];
    let root = tiles.insert_container(Linear::new_binary(LinearDir::Horizontal, columns, 0.235));
    Tree::new(egui::Id::unique("balance panels"), root, tiles)
}

fn story_tree() -> Tree<Pane> {
    let mut tiles = Tiles::default();
    let columns =
        [tabs(&mut tiles, &[Pane::Tuning, Pane::Changes]), tabs(&mut tiles, &[Pane::Story])];
    let root = tiles.insert_container(Linear::new_binary(LinearDir::Horizontal, columns, 0.26));
    Tree::new(egui::Id::unique("story panels"), root, tiles)
}

fn inbox_tree() -> Tree<Pane> {
    let mut tiles = Tiles::default();
    let [inbox, game, timeline] =
        [Pane::Inbox, Pane::Game, Pane::Timeline].map(|pane| tabs(&mut tiles, &[pane]));
    let details = tabs(&mut tiles, &[Pane::Replay, Pane::Search, Pane::Inspector]);
    let mut split = |direction, halves, share| {
        tiles.insert_container(Linear::new_binary(direction, halves, share))
    };
    let report = split(LinearDir::Vertical, [game, details], 0.56);
    let top = split(LinearDir::Horizontal, [inbox, report], 0.61);
    let root = split(LinearDir::Vertical, [top, timeline], 0.745);
    Tree::new(egui::Id::unique("inbox panels"), root, tiles)
}

/// A stored layout, unless there is none or it lacks a panel of the default one.
fn stored_or(default: Tree<Pane>, stored: Option<Tree<Pane>>) -> Tree<Pane> {
    let has_all = |tree: &Tree<Pane>| {
        let mut panes = default.tiles.iter().filter_map(|(id, _)| default.tiles.get_pane(id));
        tree.root.is_some() && panes.all(|pane| tree.tiles.find_pane(pane).is_some())
    };
    stored.filter(has_all).unwrap_or(default)
}

impl DockLayout {
    /// Loads the stored layouts. One that cannot be read gives way to the default.
    pub fn load(storage: Option<&dyn eframe::Storage>) -> Self {
        let stored = |key| storage.and_then(|storage| eframe::get_value(storage, key));
        Self {
            game: stored_or(game_tree(), stored(GAME_KEY).map(with_newer_panes)),
            balance: stored_or(balance_tree(), stored(BALANCE_KEY)),
            story: stored_or(story_tree(), stored(STORY_KEY)),
            inbox: stored_or(inbox_tree(), stored(INBOX_KEY)),
            workspace: Workspace::Game,
        }
    }

    pub fn save(&self, storage: &mut dyn eframe::Storage) {
        eframe::set_value(storage, GAME_KEY, &self.game);
        eframe::set_value(storage, BALANCE_KEY, &self.balance);
        eframe::set_value(storage, STORY_KEY, &self.story);
        eframe::set_value(storage, INBOX_KEY, &self.inbox);
    }

    /// Puts the panels of every workspace where they began.
    pub fn reset(&mut self) {
        *self = Self { workspace: self.workspace, ..Self::default() };
    }

    /// The panels of the workspace on show.
    pub fn shown_tree(&mut self) -> &mut Tree<Pane> {
        match self.workspace {
            Workspace::Game => &mut self.game,
            Workspace::Balance => &mut self.balance,
            Workspace::Story => &mut self.story,
            Workspace::Inbox => &mut self.inbox,
        }
    }

    /// Whether a panel is in view.
    pub fn is_showing(&mut self, pane: Pane) -> bool {
        let tree = self.shown_tree();
        tree.tiles.find_pane(&pane).is_some_and(|tile| tree.active_tiles().contains(&tile))
    }

    /// Brings a panel's tab to the front, in another workspace if this one lacks it.
    pub fn show(&mut self, pane: Pane) {
        if self.shown_tree().tiles.find_pane(&pane).is_none() {
            self.workspace = match pane {
                Pane::Lab => Workspace::Balance,
                Pane::Story => Workspace::Story,
                Pane::Inbox => Workspace::Inbox,
                _ => Workspace::Game,
            };
        }
        self.shown_tree()
            .make_active(|_, tile| matches!(tile, egui_tiles::Tile::Pane(held) if *held == pane));
    }

    /// Moves the preview from the game's tabs to its side, or from anywhere else back to them.
    pub fn dock_preview(&mut self) {
        let tiles = &mut self.game.tiles;
        let (Some(preview), Some(games)) =
            (tiles.find_pane(&Pane::Preview), tabs_of(tiles, Pane::Game))
        else {
            return;
        };
        if let Some(own) = tiles.parent_of(preview).filter(|&own| own != games) {
            // The game takes back the width that the preview had beside it.
            let is_alone = tiles.get_container(own).is_some_and(|tabs| tabs.num_children() == 1);
            let row =
                tiles.parent_of(games).filter(|&row| is_alone && tiles.parent_of(own) == Some(row));
            if let Some(egui_tiles::Tile::Container(Container::Linear(row))) =
                row.and_then(|row| tiles.get_mut(row))
            {
                row.shares[games] += row.shares[own];
            }
            self.game.move_tile_to_container(preview, games, usize::MAX, false);
        } else if let Some(tabs) = tiles.remove(games) {
            // A row takes the place of the game's tabs, so that the other columns keep their widths.
            let (kept, added) = (tiles.insert_new(tabs), tiles.insert_tab_tile(Vec::new()));
            let row = Linear::new_binary(LinearDir::Horizontal, [kept, added], 0.4);
            tiles.insert(games, egui_tiles::Tile::Container(row.into()));
            self.game.move_tile_to_container(preview, added, 0, false);
            self.show(Pane::Game);
        }
        self.show(Pane::Preview);
    }
}

/// Adds the panels that a layout from release 0.1.0 lacks, since it would otherwise be thrown away.
fn with_newer_panes(mut tree: Tree<Pane>) -> Tree<Pane> {
    let additions = [
        (Pane::Tables, Pane::Weapons),
        (Pane::Preview, Pane::Game),
        (Pane::Search, Pane::Inspector),
    ];
    for (newer, neighbour) in additions {
        if tree.tiles.find_pane(&newer).is_none()
            && let Some(tabs) = tabs_of(&tree.tiles, neighbour)
        {
            let pane = tree.tiles.insert_pane(newer);
            if let Some(egui_tiles::Tile::Container(tabs)) = tree.tiles.get_mut(tabs) {
                tabs.add_child(pane);
            }
        }
    }
    tree
}

/// The tabs that a panel is among.
fn tabs_of(tiles: &Tiles<Pane>, pane: Pane) -> Option<TileId> {
    tiles.parent_of(tiles.find_pane(&pane)?)
}

#[cfg(test)]
mod tests {
    use super::{Pane, game_tree, tabs_of, with_newer_panes};

    #[test]
    fn a_layout_without_tables_gains_it_beside_the_weapon_table() {
        let mut tree = game_tree();
        tree.remove_recursively(tree.tiles.find_pane(&Pane::Tables).unwrap());
        let tiles = with_newer_panes(tree).tiles;
        assert_eq!(tabs_of(&tiles, Pane::Tables).unwrap(), tabs_of(&tiles, Pane::Weapons).unwrap());
    }
}
