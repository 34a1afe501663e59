//! Tags, set bonuses, what a card needs, and evolutions.

use super::support::*;
use crate::content::Stat;
use crate::progression::{cards, eligibility};
use crate::sim::{Setup, Sim};
use crate::world::Card;

fn is_offerable(sim: &Sim, name: &str) -> bool {
    let mut cards = eligibility::offerable(&sim.world().player, sim.rules());
    cards.any(|card| card.name(sim.content()) == name)
}

const TAGGING: [&str; 2] =
    [r#"story.upgrades.swift.tags=["swift"]"#, r#"story.upgrades.velocity.tags=["swift"]"#];

#[test]
fn a_set_counts_different_cards_and_weapons_and_each_bonus_reached_adds_up() {
    let bonuses = "common.tags.swift.bonuses=[
        (cards: 2, effects: [(stat: Armour, add: 1)]),
        (cards: 3, effects: [(stat: Armour, add: 10)], procs: [(when: Gained, actions: [Drop(what: Heart)])]),
    ]";
    let weapon = r#"story.weapons.pulse.tags=["swift"]"#;
    let cases: [(&[&str], &[&str], _); 3] = [
        (&["swift", "swift", "swift"], &[], (0.0, 0)),
        (&["swift", "velocity"], &[], (1.0, 0)),
        (&["swift", "velocity"], &[weapon], (11.0, 1)),
    ];
    for (held, changes, expected) in cases {
        let mut sim = holding(held, &[&TAGGING, &[bonuses][..], changes].concat());
        wait(&mut sim, 5);
        assert_eq!((sim.world().player.stats[Stat::Armour], firings(&sim)), expected, "{held:?}");
    }
}

#[test]
fn a_card_is_offered_only_to_a_player_who_has_all_that_it_needs() {
    let cases: [(&str, &[&str], bool); 10] = [
        (r#"requires: ["swift", "swift"]"#, &["swift"], false),
        (r#"requires: ["swift", "swift"]"#, &["swift", "swift"], true),
        (r#"needs: [Tag(tag: "swift", cards: 2)]"#, &["swift", "swift"], false),
        (r#"needs: [Tag(tag: "swift", cards: 2)]"#, &["swift", "velocity"], true),
        (r#"needs: [Weapon(weapon: "pulse")]"#, &[], true),
        (r#"needs: [Weapon(weapon: "pulse", level: 2)]"#, &[], false),
        (r#"needs: [Weapon(weapon: "railgun")]"#, &[], false),
        (r#"needs: [Character(character: "striker")]"#, &[], true),
        (r#"needs: [Character(character: "phantom")]"#, &[], false),
        (r#"excludes: ["swift"]"#, &["swift"], false),
    ];
    for (fields, held, is_offered) in cases {
        let trial = card("trial", &format!("effects: [(stat: Damage, add: 1)], {fields}"));
        let sim = holding(held, &[TAGGING[0], TAGGING[1], &trial]);
        assert_eq!(is_offerable(&sim, "trial"), is_offered, "{fields} with {held:?}");
    }
}

#[test]
fn an_exclusion_works_both_ways() {
    let trial = card("trial", r#"effects: [(stat: Damage, add: 1)], excludes: ["swift"]"#);
    assert!(is_offerable(&holding(&[], &[&trial]), "Swift"));
    assert!(!is_offerable(&holding(&["trial"], &[&trial]), "Swift"));
}

#[test]
fn a_card_that_the_modes_rules_give_nothing_to_answer_is_not_offered() {
    let trial =
        card("trial", r#"procs: [(when: Used(what: Focus), actions: [Buff(buff: "rage")])]"#);
    assert!(is_offerable(&holding(&[], &[&trial]), "trial"));
    assert!(!is_offerable(&holding(&[], &[&trial, "story.rulebooks.story.focus=None"]), "trial"));
}

#[test]
fn a_card_leads_to_those_that_it_brings_nearer() {
    let duo =
        card("duo", r#"effects: [(stat: Damage, add: 1)], needs: [Tag(tag: "swift", cards: 2)]"#);
    let sim = holding(&["swift"], &[TAGGING[0], TAGGING[1], &duo]);
    let id_of = |id| sim.content().find("story", id).unwrap();
    let prospects = |id| sim.world().player.prospects(sim.rules(), Card::Upgrade(id_of(id)));
    assert_eq!((prospects("velocity"), prospects("swift")), (vec![id_of("duo")], vec![]));
}

const SUPERNOVA: &str = r##"survival.weapons.supernova=(
    name: "Supernova", colour: "#ffffff", evolves_from: Some("nova"),
    damage: 50, interval_secs: 1, fire: Nova(radius: 300),
)"##;

#[test]
fn an_evolution_takes_its_ancestors_slot_and_neither_is_offered_again() {
    let mut sim = still_arena(&survival("nova", &[]), &[SUPERNOVA]);
    assert!(!is_offerable(&sim, "Supernova"));
    let ancestor = sim.content().weapons[sim.world().player.first_weapon()].name.clone();
    let (world, rules) = sim.stage_by_hand();
    for weapon in ["blade", "supernova"] {
        cards::grant(
            world,
            rules,
            Card::Weapon(rules.content.find("survival", weapon).unwrap()),
            None,
        );
    }
    let carried =
        world.player.weapons.iter().map(|slot| &rules.content.weapons.key(slot.weapon).id);
    assert_eq!(Vec::from_iter(carried), ["supernova", "blade"]);
    assert!(!is_offerable(&sim, "Supernova") && !is_offerable(&sim, &ancestor));
}

#[test]
fn an_evolved_weapon_is_never_a_starting_one_though_its_mode_names_every_weapon() {
    let content = content(&[SUPERNOVA]);
    let mode = &content.modes[content.find("survival", "survival").unwrap()];
    let evolved = content.find("survival", "supernova").unwrap();
    assert!(mode.weapons.contains(&evolved));
    assert!(mode.starting_weapons(&content).all(|weapon| weapon != evolved));
}

#[test]
fn an_evolution_is_not_granted_without_its_ancestor() {
    let gift = r#"procs: [(when: Gained, actions: [GrantWeapon(weapon: "survival.supernova")])]"#;
    let setup: Setup = survival("blade", &["story.trial"]);
    let mut sim = still_arena(&setup, &[SUPERNOVA, &card("trial", gift)]);
    wait(&mut sim, 5);
    assert_eq!((firings(&sim), sim.world().player.weapons.len()), (1, 1));
}
