//! The odds of an offer, and rerolling, banishing and skipping one.

use super::support::*;
use crate::bot::{Bot, Style};
use crate::content::{Rarity, Upgrade};
use crate::progression::cards;
use crate::sim::Sim;
use crate::world::{Card, Input, OfferChoice};

/// The share of the cards in 1,000 offers that `is_counted`.
fn share_offered(mut sim: Sim, is_counted: impl Fn(&Upgrade) -> bool) -> f64 {
    let (world, rules) = sim.stage_by_hand();
    let offered = Vec::from_iter((1..=1000).flat_map(|wave| {
        world.progress.wave = wave;
        cards::offer(world, rules);
        world.progress.offer.clone()
    }));
    let counted =
        offered.iter().filter(|&&card| is_counted(&rules.content.upgrades[upgrade_of(card)]));
    counted.count() as f64 / offered.len() as f64
}

#[test]
fn rare_cards_come_as_often_however_many_common_ones_there_are() {
    for extra in [0, 60] {
        let fillers =
            (0..extra).map(|n| card(&format!("filler_{n}"), "effects: [(stat: Damage, add: 1)]"));
        let fillers = Vec::from_iter(fillers);
        let sim = holding(&[], &Vec::from_iter(fillers.iter().map(String::as_str)));
        assert_near(share_offered(sim, |card| card.rarity == Rarity::Rare), 0.144, 0.02);
    }
}

#[test]
fn an_earned_card_is_in_most_offers_and_a_granted_one_in_none() {
    let sim = || holding(&[], &["story.upgrades.swift.rarity=Earned"]);
    assert!(3.0 * share_offered(sim(), |card| card.rarity == Rarity::Earned) > 0.8);
    assert_eq!(share_offered(sim(), |card| card.rarity == Rarity::Granted), 0.0);
}

#[test]
fn offers_lean_toward_the_tags_that_are_held() {
    let share_with = |held: &[&str]| {
        let leaning =
            [r#"story.upgrades.swift.tags=["swift"]"#, "story.modes.story.cards.tag_lean=1"];
        share_offered(holding(held, &leaning), |card| card.name == "Swift")
    };
    assert!((1.3..2.0).contains(&(share_with(&["wake"]) / share_with(&[]))));
}

/// A run that is halted at an offer, with one reroll and one banish.
fn at_an_offer(changes: &[&str]) -> Sim {
    let allowance = "story.modes.story.effects=[(stat: Rerolls, add: 1), (stat: Banishes, add: 1)]";
    let mut sim = holding(&[], &[&[allowance], changes].concat());
    let (world, rules) = sim.stage_by_hand();
    cards::earn(world, rules);
    sim
}

fn offer_after(sim: &mut Sim, choice: OfferChoice) -> Vec<Card> {
    sim.step(Input::default().choosing(choice));
    sim.world().progress.offer.clone()
}

#[test]
fn a_reroll_brings_other_cards_and_is_used_up() {
    let mut sim = at_an_offer(&[]);
    let first = sim.world().progress.offer.clone();
    let second = offer_after(&mut sim, OfferChoice::Reroll);
    assert!(second.len() == 3 && second.iter().all(|card| !first.contains(card)));
    assert_eq!(offer_after(&mut sim, OfferChoice::Reroll), second);
}

#[test]
fn a_banished_card_is_replaced_where_it_lay_and_never_comes_again() {
    let mut sim = at_an_offer(&[]);
    let first = sim.world().progress.offer.clone();
    let second = offer_after(&mut sim, OfferChoice::Banish(1));
    assert_eq!([0, 1, 2].map(|place| first[place] == second[place]), [true, false, true]);
    assert_eq!(offer_after(&mut sim, OfferChoice::Banish(0)), second);
    let name = first[1].name(sim.content()).to_owned();
    assert_eq!(share_offered(sim, |card| card.name == name), 0.0);
}

#[test]
fn a_skip_takes_nothing_goes_on_to_the_next_pick_and_earns_a_reroll() {
    let mut sim = at_an_offer(&["story.modes.story.cards.picks=2"]);
    assert_eq!(offer_after(&mut sim, OfferChoice::Skip).len(), 3);
    assert_eq!(offer_after(&mut sim, OfferChoice::Skip), []);
    let world = sim.world();
    assert_eq!(
        (world.player.upgrades.len(), world.progress.rerolls_left(&world.player.stats)),
        (0, 3)
    );
}

#[test]
fn with_no_other_card_left_a_reroll_keeps_the_offer_and_a_banish_ends_it() {
    let mut sim = at_an_offer(&[r#"story.modes.story.upgrades=["swift"]"#]);
    assert_eq!(offer_after(&mut sim, OfferChoice::Reroll).len(), 1);
    assert_eq!(sim.world().progress.rerolls_used, 0);
    assert_eq!(offer_after(&mut sim, OfferChoice::Banish(0)), []);
}

#[test]
fn a_bot_gets_past_a_poor_offer_that_no_other_card_can_replace() {
    let mut sim = at_an_offer(&[r#"story.modes.story.upgrades=["swift"]"#]);
    assert!(!sim.world().allows(sim.rules(), OfferChoice::Reroll));
    let choice = Bot::new(Style::Expert).input(&sim).choice().unwrap();
    assert_eq!(offer_after(&mut sim, choice), []);
}

#[test]
fn the_rules_of_version_1_allow_only_taking_a_card() {
    use OfferChoice::{Banish, Reroll, Skip, Take};
    let sim = at_an_offer(&[]);
    let allowed_under = |version| {
        let mut rules = sim.rules();
        rules.version = version;
        [Take(0), Banish(0), Reroll, Skip].map(|choice| sim.world().allows(rules, choice))
    };
    assert_eq!([1, 2].map(allowed_under), [[true, false, false, false], [true; 4]]);
}

#[test]
fn every_choice_survives_the_inputs_one_byte_and_only_taking_is_a_card() {
    use OfferChoice::{Banish, Reroll, Skip, Take};
    for choice in [Take(0), Take(7), Banish(0), Banish(7), Reroll, Skip] {
        let input = Input::default().choosing(choice);
        assert_eq!(
            (input.choice(), input.card().is_some()),
            (Some(choice), matches!(choice, Take(_)))
        );
    }
}
