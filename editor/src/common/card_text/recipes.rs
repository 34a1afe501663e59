//! What a card needs before it is offered, and what it is needed for.

use voidbreaker_engine::content::{Content, Id, Need, Upgrade};

use super::phrasing::listed;

/// All that a player must hold for a card to be offered, unless that is nothing.
pub fn recipe(card: &Upgrade, content: &Content) -> Option<String> {
    let of_needs = card.needs.iter().map(|&need| match need {
        Need::Tag { tag, cards } => format!("{cards} of {}", content.tags[tag].name),
        Need::Weapon { weapon, level: 1 } => content.weapons[weapon].name.clone(),
        Need::Weapon { weapon, level } => {
            format!("{} at level {level}", content.weapons[weapon].name)
        }
        Need::Character { character } => format!("being {}", content.characters[character].name),
    });
    let of_cards = card.requires.chunk_by(|a, b| a == b).map(|stacks| {
        let name = &content.upgrades[stacks[0]].name;
        if stacks.len() == 1 { name.clone() } else { format!("{name} ×{}", stacks.len()) }
    });
    Some(listed(of_needs.chain(of_cards), "and")).filter(|recipe| !recipe.is_empty())
}

/// The names of the cards whose recipes a card counts toward, unless there are none.
pub fn uses(id: Id<Upgrade>, content: &Content) -> Option<String> {
    let card = &content.upgrades[id];
    let counts_for = |need: &Need| matches!(need, Need::Tag { tag, .. } if card.tags.contains(tag));
    let others = content.upgrades.iter().filter(|&(other, row)| {
        other != id && (row.requires.contains(&id) || row.needs.iter().any(counts_for))
    });
    Some(listed(others.map(|(_, row)| row.name.clone()), "and")).filter(|names| !names.is_empty())
}
