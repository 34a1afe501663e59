//! Who may carry what. The picker, the cards, the bots and the command line all ask here.

use super::{Character, Content, Id, Loadout, Mode, Weapon};

/// Why a character may not equip a weapon.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{character} cannot equip {weapon}: it is for {}", wielders.join(" or "))]
pub struct EquipRefusal {
    /// The character's name.
    pub character: String,
    /// The weapon's name.
    pub weapon: String,
    /// The names of the characters who can equip the weapon.
    pub wielders: Vec<String>,
}

impl Content {
    /// Whether a character may equip a weapon. In a mode without characters, anyone may.
    #[doc(hidden)]
    pub fn may_equip(
        &self,
        character: Option<Id<Character>>,
        weapon: Id<Weapon>,
    ) -> Result<(), EquipRefusal> {
        let (weapon, name_of) = (&self.weapons[weapon], |id| self.characters[id].name.clone());
        match (character, &weapon.wielders) {
            (Some(character), Some(wielders)) if !wielders.contains(&character) => {
                Err(EquipRefusal {
                    character: name_of(character),
                    weapon: weapon.name.clone(),
                    wielders: wielders.iter().copied().map(name_of).collect(),
                })
            }
            _ => Ok(()),
        }
    }

    /// A weapon, then the one that it evolved from, and so on.
    pub(crate) fn with_earlier_forms(
        &self,
        weapon: Id<Weapon>,
    ) -> impl Iterator<Item = Id<Weapon>> {
        std::iter::successors(Some(weapon), |&id| self.weapons[id].evolves_from)
    }

    /// The weapon that this one began as, which is itself unless it is an evolution.
    #[doc(hidden)]
    pub fn unevolved(&self, weapon: Id<Weapon>) -> Id<Weapon> {
        self.with_earlier_forms(weapon).last().unwrap_or(weapon)
    }
}

impl Mode {
    /// The weapons that a run of this mode can start with or be offered: all but the evolved ones.
    pub fn starting_weapons(&self, content: &Content) -> impl Iterator<Item = Id<Weapon>> {
        self.weapons.iter().copied().filter(|&id| content.weapons[id].evolves_from.is_none())
    }

    /// The weapons that a seed can draw, if the seed picks the loadout.
    pub(crate) fn drawn_weapons(&self, content: &Content) -> Vec<Id<Weapon>> {
        let is_drawn = matches!(self.loadout, Loadout::Daily { .. });
        self.starting_weapons(content).filter(|_| is_drawn).collect()
    }
}
