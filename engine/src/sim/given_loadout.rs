//! What a mode gives a player who chooses nothing, which in a daily mode the seed draws.

use crate::content::{Content, Id, Loadout, Mode, Rarity, Upgrade, Weapon};
use crate::math::{Purpose, Random};
use crate::world::Equipment;

pub(super) struct GivenLoadout {
    pub weapon: Id<Weapon>,
    pub equipment: Equipment,
    /// The cards that are held from the start.
    pub cards: Vec<Id<Upgrade>>,
}

impl GivenLoadout {
    /// The loadout of a player who has chosen at most a weapon. The character is one who can equip
    /// that, if the mode has any.
    pub fn of(content: &Content, mode: &Mode, seed: u64, chosen: Option<Id<Weapon>>) -> Self {
        let wielders = |weapon| {
            let characters = mode.characters.iter().copied();
            characters.filter(move |&character| content.may_equip(Some(character), weapon).is_ok())
        };
        let Loadout::Daily { modifiers, cards } = mode.loadout else {
            let weapon = chosen.unwrap_or(mode.baseline_weapon);
            let equipment =
                Equipment { character: wielders(weapon).next(), ..Equipment::default() };
            return Self { weapon, equipment, cards: Vec::new() };
        };
        let random = &mut Random::new(seed, Purpose::Loadout, [0, 0]);
        let drawable = mode.drawn_weapons(content);
        let weapon = chosen.unwrap_or(drawable[random.index(drawable.len())]);
        let character = wielders(weapon).nth(random.index(wielders(weapon).count()));
        let modifiers = draw(mode.modifiers.to_vec(), modifiers, random);
        let equipment = Equipment { character, modifiers, ..Equipment::default() };
        Self { weapon, equipment, cards: draw_of_one_tag(content, mode, cards, random) }
    }
}

/// Draws up to `count` different items.
fn draw<T>(mut undrawn: Vec<T>, count: u32, random: &mut Random) -> Vec<T> {
    let draws = 0..undrawn.len().min(count as usize);
    draws.map(|_| undrawn.remove(random.index(undrawn.len()))).collect()
}

/// Draws common cards that need nothing, all with the first tag of the first one.
fn draw_of_one_tag(
    content: &Content,
    mode: &Mode,
    count: u32,
    random: &mut Random,
) -> Vec<Id<Upgrade>> {
    let tag_of = |id: Id<Upgrade>| content.upgrades[id].tags.first();
    let mut openers = Vec::from_iter(mode.upgrades.iter().copied().filter(|&id| {
        let card = &content.upgrades[id];
        let needs_nothing = card.requires.is_empty() && card.needs.is_empty();
        card.rarity == Rarity::Common
            && card.max_stacks > 0
            && needs_nothing
            && tag_of(id).is_some()
    }));
    let tag = draw(openers.clone(), 1, random).pop().and_then(tag_of);
    openers.retain(|&id| tag_of(id) == tag);
    draw(openers, count, random)
}
