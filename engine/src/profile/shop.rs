//! Spending cores, and picking what to play with.

use super::Profile;
use crate::content::{Character, Content, ForgeNode, Id, Loadout, Mode, Modifier, RowKey, Weapon};
use crate::sim::Setup;

/// Something that cores buy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ware {
    /// A weapon.
    Weapon(Id<Weapon>),
    /// A character.
    Character(Id<Character>),
    /// The next level of a node of the Forge.
    ForgeLevel(Id<ForgeNode>),
}

impl Ware {
    fn key(self, content: &Content) -> &RowKey {
        match self {
            Self::Weapon(id) => content.weapons.key(id),
            Self::Character(id) => content.characters.key(id),
            Self::ForgeLevel(id) => content.forge.key(id),
        }
    }
}

/// Where a player stands with a [`Ware`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    /// There is nothing left to buy.
    Owned,
    /// It costs this many cores, and the player has them.
    Affordable(u32),
    /// It costs this many cores, and the player has fewer.
    TooDear(u32),
}

impl Profile {
    /// How many levels of a ware have been bought.
    pub fn levels(&self, content: &Content, ware: Ware) -> u32 {
        self.bought.get(ware.key(content).path().as_str()).copied().unwrap_or(0)
    }

    /// Where the player stands with a ware.
    pub fn offer(&self, content: &Content, ware: Ware) -> Offer {
        let levels = self.levels(content, ware);
        let once = |cost: u32| (cost > 0 && levels == 0).then_some(cost);
        let cost = match ware {
            Ware::Weapon(id) => once(content.weapons[id].cost_cores),
            Ware::Character(id) => once(content.characters[id].cost_cores),
            Ware::ForgeLevel(id) => {
                content.forge[id].levels.get(levels as usize).map(|it| it.cost_cores)
            }
        };
        match cost {
            None => Offer::Owned,
            Some(cost) if u64::from(cost) <= self.cores => Offer::Affordable(cost),
            Some(cost) => Offer::TooDear(cost),
        }
    }

    /// Buys a ware if it needs buying, and picks it. One that is too dear changes nothing.
    pub fn take(&mut self, content: &Content, ware: Ware) {
        let key = ware.key(content);
        match self.offer(content, ware) {
            Offer::TooDear(_) => return,
            Offer::Affordable(cost) => {
                self.cores -= u64::from(cost);
                *self.bought.entry(key.path().to_string()).or_default() += 1;
            }
            Offer::Owned => {}
        }
        match ware {
            Ware::Weapon(_) => self.selection.weapon = Some(key.reference()),
            Ware::Character(_) => self.selection.character = Some(key.reference()),
            Ware::ForgeLevel(_) => {}
        }
    }

    /// The picked weapon, or the mode's baseline if that one is unknown to it or not owned.
    pub fn weapon(&self, content: &Content, mode: &Mode) -> Id<Weapon> {
        let is_picked =
            |&id: &Id<Weapon>| self.is_picked(content, Ware::Weapon(id), &self.selection.weapon);
        mode.weapons.iter().copied().find(is_picked).unwrap_or(mode.baseline_weapon)
    }

    /// The picked character, or the mode's first if that one is unknown to it or not owned.
    pub fn character(&self, content: &Content, mode: &Mode) -> Option<Id<Character>> {
        let is_picked = |&&id: &&Id<Character>| {
            self.is_picked(content, Ware::Character(id), &self.selection.character)
        };
        mode.characters.iter().find(is_picked).or(mode.characters.first()).copied()
    }

    fn is_picked(&self, content: &Content, ware: Ware, picked: &Option<String>) -> bool {
        *picked == Some(ware.key(content).reference()) && self.offer(content, ware) == Offer::Owned
    }

    /// Whether a modifier is switched on.
    pub fn has_modifier(&self, content: &Content, modifier: Id<Modifier>) -> bool {
        self.selection.modifiers.contains(&content.modifiers.key(modifier).reference())
    }

    /// Switches a modifier on or off.
    pub fn toggle_modifier(&mut self, content: &Content, modifier: Id<Modifier>) {
        let name = content.modifiers.key(modifier).reference();
        if !self.selection.modifiers.remove(&name) {
            self.selection.modifiers.insert(name);
        }
    }

    /// A run of a mode with everything that the player has picked and bought.
    pub fn setup(&self, content: &Content, mode_id: Id<Mode>, seed: u64) -> Setup {
        let mode = &content.modes[mode_id];
        let mut setup = Setup::new(&content.modes.key(mode_id).reference());
        (setup.seed, setup.has_steady_controls) = (seed, self.has_steady_controls);
        for &node in &mode.forge {
            let levels = content.forge[node]
                .levels
                .len()
                .min(self.levels(content, Ware::ForgeLevel(node)) as usize);
            setup.forge.extend(std::iter::repeat_n(content.forge.key(node).reference(), levels));
        }
        if matches!(mode.loadout, Loadout::Chosen) {
            setup.weapon = Some(content.weapons.key(self.weapon(content, mode)).reference());
            setup.character =
                self.character(content, mode).map(|id| content.characters.key(id).reference());
            let modifiers = mode.modifiers.iter().filter(|&&id| self.has_modifier(content, id));
            setup.modifiers = modifiers.map(|&id| content.modifiers.key(id).reference()).collect();
        }
        setup
    }
}
