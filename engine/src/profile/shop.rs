//! Spending cores and gold, and picking what to play with.

use super::Profile;
use crate::content::{
    Character, Content, Feat, ForgeNode, Id, Loadout, Mode, Modifier, Unlock, Weapon,
};
use crate::sim::Setup;

/// Something that can be bought.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ware {
    /// A weapon.
    Weapon(Id<Weapon>),
    /// The next level of a weapon's grind.
    Grind(Id<Weapon>),
    /// A character.
    Character(Id<Character>),
    /// The next level of a node of the Forge.
    ForgeLevel(Id<ForgeNode>),
}

impl Ware {
    /// The key under which the profile counts the purchases of this ware.
    fn path(self, content: &Content) -> String {
        match self {
            Self::Weapon(id) => content.weapons.key(id).path(),
            Self::Grind(id) => content.weapons.key(id).path().join("grind"),
            Self::Character(id) => content.characters.key(id).path(),
            Self::ForgeLevel(id) => content.forge.key(id).path(),
        }
        .to_string()
    }
}

/// What a ware costs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Price {
    /// The cost in Void Cores.
    pub cores: u32,
    /// The cost in gold.
    pub gold: u32,
}

/// Whether a player owns a [`Ware`], and if not, whether they can afford it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    /// There is nothing left to buy.
    Owned,
    /// The ware has this price, and the player can pay it.
    Affordable(Price),
    /// The ware has this price, and the player cannot pay it.
    TooDear(Price),
    /// The ware is an alternative to this node, which must be refunded first.
    RuledOutBy(Id<ForgeNode>),
    /// The ware cannot be had until this feat is done.
    LockedBy(Id<Feat>),
}

impl Profile {
    /// How many levels of a ware have been bought.
    pub fn levels(&self, content: &Content, ware: Ware) -> u32 {
        self.bought.get(&ware.path(content)).copied().unwrap_or(0)
    }

    /// Whether the player owns a ware, and if not, its price and whether they can afford it.
    pub fn offer(&self, content: &Content, ware: Ware) -> Offer {
        if let Ware::ForgeLevel(id) = ware
            && let Some(rival) = self.rival_held(content, id)
        {
            return Offer::RuledOutBy(rival);
        }
        let levels = self.levels(content, ware);
        if let (Ware::Character(character), 0) = (ware, levels)
            && let Some(feat) = self.feat_locking(content, Unlock::Character { character })
        {
            return Offer::LockedBy(feat);
        }
        let once = |cores: u32| (cores > 0 && levels == 0).then_some(Price { cores, gold: 0 });
        let price = match ware {
            Ware::Weapon(id) => once(content.weapons[id].cost_cores),
            Ware::Character(id) => once(content.characters[id].cost_cores),
            Ware::Grind(id) => {
                let grind =
                    content.weapons[id].grind.as_ref().filter(|grind| levels < grind.levels);
                grind.map(|grind| Price { cores: grind.cost_cores, gold: 0 })
            }
            Ware::ForgeLevel(id) => {
                let level = content.forge[id].levels.get(levels as usize);
                level.map(|level| Price { cores: level.cost_cores, gold: level.cost_gold })
            }
        };
        match price {
            None => Offer::Owned,
            Some(price)
                if u64::from(price.cores) <= self.cores && u64::from(price.gold) <= self.gold =>
            {
                Offer::Affordable(price)
            }
            Some(price) => Offer::TooDear(price),
        }
    }

    /// The alternative to a node that counts in its place, if the player has one. Where a change of
    /// the content has made rivals of two that were bought, the first counts.
    fn rival_held(&self, content: &Content, node: Id<ForgeNode>) -> Option<Id<ForgeNode>> {
        let mut held = content.forge.iter().map(|(id, _)| id).filter(|&id| {
            (id == node || content.are_rivals(id, node))
                && self.levels(content, Ware::ForgeLevel(id)) > 0
        });
        held.next().filter(|&first| first != node)
    }

    /// What all the levels that the player has of a node cost.
    fn refund_of(&self, content: &Content, node: Id<ForgeNode>) -> Price {
        let bought = self.levels(content, Ware::ForgeLevel(node)) as usize;
        content.forge[node].levels.iter().take(bought).fold(Price::default(), |sum, level| Price {
            cores: sum.cores.saturating_add(level.cost_cores),
            gold: sum.gold.saturating_add(level.cost_gold),
        })
    }

    /// Gives up every level of a node, for all that they cost.
    pub fn refund(&mut self, content: &Content, node: Id<ForgeNode>) {
        let Price { cores, gold } = self.refund_of(content, node);
        self.cores = self.cores.saturating_add(cores.into());
        self.gold = self.gold.saturating_add(gold.into());
        self.bought.remove(&Ware::ForgeLevel(node).path(content));
    }

    /// Buys a ware if it needs buying, and picks it for a mode. One that is too dear changes
    /// nothing, and nor does a weapon that the picked character may not equip.
    pub fn take(&mut self, content: &Content, mode: Id<Mode>, ware: Ware) {
        let character = self.character(content, mode);
        if matches!(ware, Ware::Weapon(id) if content.may_equip(character, id).is_err()) {
            return;
        }
        match self.offer(content, ware) {
            Offer::TooDear(_) | Offer::RuledOutBy(_) | Offer::LockedBy(_) => return,
            Offer::Affordable(price) => {
                self.cores -= u64::from(price.cores);
                self.gold -= u64::from(price.gold);
                *self.bought.entry(ware.path(content)).or_default() += 1;
            }
            Offer::Owned => {}
        }
        match ware {
            Ware::Weapon(id) => {
                let folder = content.modes.key(mode).folder.clone();
                self.selection.weapons.insert(folder, content.weapons.reference(id));
            }
            Ware::Character(id) => {
                self.selection.character = Some(content.characters.reference(id))
            }
            Ware::Grind(_) | Ware::ForgeLevel(_) => {}
        }
    }

    /// The picked weapon. The mode's baseline takes its place if the pick is not in the mode, is
    /// not owned, or is not for the picked character.
    pub fn weapon(&self, content: &Content, mode: Id<Mode>) -> Id<Weapon> {
        let picked = self.selection.weapons.get(&content.modes.key(mode).folder);
        let picked = picked.and_then(|reference| content.named(reference));
        let is_usable = |&id: &Id<Weapon>| {
            content.modes[mode].starting_weapons(content).any(|starter| starter == id)
                && self.offer(content, Ware::Weapon(id)) == Offer::Owned
                && content.may_equip(self.character(content, mode), id).is_ok()
        };
        picked.filter(is_usable).unwrap_or(content.modes[mode].baseline_weapon)
    }

    /// The picked character. The mode's first takes its place if the pick is not in the mode or is
    /// not owned.
    pub fn character(&self, content: &Content, mode: Id<Mode>) -> Option<Id<Character>> {
        let characters = &content.modes[mode].characters;
        let picked =
            self.selection.character.as_ref().and_then(|reference| content.named(reference));
        let is_usable = |id: &_| {
            characters.contains(id) && self.offer(content, Ware::Character(*id)) == Offer::Owned
        };
        picked.filter(is_usable).or(characters.first().copied())
    }

    /// Whether a modifier is switched on.
    pub fn has_modifier(&self, content: &Content, modifier: Id<Modifier>) -> bool {
        self.selection.modifiers.contains(&content.modifiers.reference(modifier))
    }

    /// Switches a modifier on or off.
    pub fn toggle_modifier(&mut self, content: &Content, modifier: Id<Modifier>) {
        let name = content.modifiers.reference(modifier);
        if !self.selection.modifiers.remove(&name) {
            self.selection.modifiers.insert(name);
        }
    }

    /// The setup for a run of a mode, with everything that the player has picked, bought and opened. A
    /// mode that gives everyone the same loadout has no locks either.
    pub fn setup(&self, content: &Content, mode_id: Id<Mode>, seed: u64) -> Setup {
        let mode = &content.modes[mode_id];
        let mut setup = Setup::new(&content.modes.reference(mode_id));
        (setup.seed, setup.assists) = (seed, self.assists);
        for &node in mode.forge.iter().filter(|&&node| self.rival_held(content, node).is_none()) {
            let levels = content.forge[node]
                .levels
                .len()
                .min(self.levels(content, Ware::ForgeLevel(node)) as usize);
            setup.forge.extend(std::iter::repeat_n(content.forge.reference(node), levels));
        }
        if matches!(mode.loadout, Loadout::Chosen) {
            setup.weapon = Some(content.weapons.reference(self.weapon(content, mode_id)));
            for id in mode.starting_weapons(content) {
                let most = content.weapons[id].grind.as_ref().map_or(0, |grind| grind.levels);
                let levels = self.levels(content, Ware::Grind(id)).min(most) as usize;
                setup.grind.extend(std::iter::repeat_n(content.weapons.reference(id), levels));
            }
            setup.ladder = self.step(content, mode_id);
            let undone =
                mode.locking_feats(content).into_iter().filter(|&id| !self.has_done(content, id));
            setup.undone_feats = undone.map(|id| content.feats.reference(id)).collect();
            setup.character =
                self.character(content, mode_id).map(|id| content.characters.reference(id));
            let modifiers = mode.modifiers.iter().filter(|&&id| self.has_modifier(content, id));
            setup.modifiers = modifiers.map(|&id| content.modifiers.reference(id)).collect();
        }
        setup
    }
}
