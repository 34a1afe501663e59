//! Which auras a build can lay. Offers and the text of cards both ask here.

use super::{Content, Element, Id, Proc, Weapon};

impl Content {
    /// The elements that some weapons, their specials and some procs lay on enemies, each once. One
    /// that leaves no aura is left out.
    #[doc(hidden)]
    pub fn auras_laid_by<'a>(
        &self,
        weapons: impl IntoIterator<Item = Id<Weapon>>,
        procs: impl IntoIterator<Item = &'a Proc>,
    ) -> Vec<Id<Element>> {
        let of_weapons = weapons.into_iter().flat_map(|id| {
            let weapon = &self.weapons[id];
            [weapon.element, weapon.special.and_then(|id| self.specials[id].element)]
        });
        let actions = procs.into_iter().flat_map(|proc| &proc.actions);
        let of_procs = actions.map(|action| action.element(&self.zones));
        let mut elements = Vec::new();
        for element in of_weapons.chain(of_procs).flatten() {
            if self.elements[element].max_stacks > 0 && !elements.contains(&element) {
                elements.push(element);
            }
        }
        elements
    }
}
