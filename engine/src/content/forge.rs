//! What can be bought between runs: the nodes of the Forge, and the grind of weapons.

use super::{Content, ForgeNode, Id, Mode};

impl Content {
    /// Whether two nodes of the Forge rule each other out, as alternatives to one thing do.
    #[doc(hidden)]
    pub fn are_rivals(&self, one: Id<ForgeNode>, other: Id<ForgeNode>) -> bool {
        let first_of = |id: Id<ForgeNode>| self.forge[id].instead_of.unwrap_or(id);
        one != other && first_of(one) == first_of(other)
    }
}

impl Mode {
    /// The `forge` of a setup that has bought everything: each of the mode's Forge nodes that is no
    /// alternative to another, named once for each of its levels.
    pub fn full_forge(&self, content: &Content) -> Vec<String> {
        let nodes = self.forge.iter().filter(|&&id| content.forge[id].instead_of.is_none());
        let levels = nodes.flat_map(|&id| content.forge[id].levels.iter().map(move |_| id));
        levels.map(|id| content.forge.reference(id)).collect()
    }

    /// The `grind` of a setup that has bought everything: each of the mode's weapons, named once
    /// for each of its levels of grind.
    pub fn full_grind(&self, content: &Content) -> Vec<String> {
        let levels =
            |id| content.weapons[id].grind.as_ref().map_or(0, |grind| grind.levels as usize);
        let ground =
            self.starting_weapons(content).flat_map(|id| std::iter::repeat_n(id, levels(id)));
        ground.map(|id| content.weapons.reference(id)).collect()
    }
}
