//! The cards that change the rules.

use std::collections::{BTreeMap, BTreeSet};

use super::shipped;
use crate::balance::{DEFAULT_TICK_LIMIT, Series};
use crate::bot::Style;
use crate::content::{Holder, Kind, Loadout, Rarity, Shape};
use crate::progression::eligibility;
use crate::sim::Setup;
use crate::tests::cookbook;
use crate::tests::folder::Folder;
use crate::world::Card;

#[test]
fn between_them_the_cards_use_every_event_and_every_action() {
    let content = shipped(&[]);
    let cards = content.rows().filter(|(key, _)| key.kind == Kind::Upgrade);
    let procs = Vec::from_iter(cards.flat_map(|(key, row)| {
        (0..row["procs"].as_array().unwrap().len())
            .map(|index| key.path().join("procs").join(index))
    }));
    let events = procs.iter().map(|proc| proc.join("when"));
    let actions =
        procs.iter().flat_map(|proc| (0..8).map(|index| proc.join("actions").join(index)));
    let (mut known, mut used) = (BTreeSet::new(), BTreeSet::new());
    for (shape, value) in events.chain(actions).filter_map(|path| content.get(&path).ok()) {
        let Shape::Choice(variants) = shape else { panic!("{value} is no choice") };
        known.extend(variants.iter().map(|variant| &variant.name));
        used.insert(&shape.variant_of(value).unwrap().name);
    }
    assert_eq!(Vec::from_iter(known.difference(&used)), Vec::<&&String>::new());
}

#[test]
fn what_a_card_needs_can_be_had_in_each_of_its_modes() {
    let content = shipped(&[]);
    for (id, mode) in content.modes.iter().filter(|(_, it)| matches!(it.loadout, Loadout::Chosen)) {
        let setup = Setup::new(&content.modes.reference(id));
        let base = Series::new(content.clone(), setup, Style::Expert, DEFAULT_TICK_LIMIT).unwrap();
        for &card in
            mode.upgrades.iter().filter(|&&id| content.upgrades[id].rarity == Rarity::Earned)
        {
            let ready = base.ready_for(card).unwrap();
            let mut offerable =
                eligibility::offerable(&ready.start().world().player, ready.start().rules());
            let name = Holder::Upgrade(card).name(&content);
            assert!(offerable.any(|it| it == Card::Upgrade(card)), "{name} in {}", mode.name);
        }
    }
}

#[test]
fn every_starting_weapon_evolves() {
    let content = shipped(&[]);
    for (id, _) in content.weapons.iter().filter(|(_, row)| row.evolves_from.is_none()) {
        let evolves = content.weapons.iter().any(|(_, row)| row.evolves_from == Some(id));
        assert!(evolves, "{}", content.weapons.key(id));
    }
}

#[test]
fn no_card_of_a_mode_is_another_with_other_numbers() {
    let content = shipped(&[]);
    for (_, mode) in content.modes.iter() {
        let mut rules = BTreeMap::new();
        for key in mode.upgrades.iter().map(|&id| content.upgrades.key(id)) {
            let (_, row) = content.get(&key.path()).unwrap();
            let mut written = format!("{} {}", row["effects"], row["procs"]);
            written.retain(|letter| !letter.is_ascii_digit() && letter != '.');
            assert_eq!(rules.insert(written, key), None, "{key} in {}", mode.name);
        }
    }
}

#[test]
fn the_cookbook_can_be_pasted_into_the_game_and_only_its_enemy_is_left_unused() {
    let folder = Folder::copy_of(concat!(env!("CARGO_MANIFEST_DIR"), "/../data"));
    cookbook::recipes().for_each(|(_, recipe)| cookbook::paste(recipe, &folder));
    let warned = folder.source.load().unwrap().warnings().into_iter().map(|it| it.path.unwrap());
    assert_eq!(Vec::from_iter(warned), ["story.enemies.pod".into()]);
}
