//! What bots make of cards that they have never seen.

use super::support::*;
use crate::bot::{Bot, Style};
use crate::math::Vec2;
use crate::sim::{Setup, Sim, Start};
use crate::world::{Card, OfferChoice};

/// What the expert does in wave 4 with an offer of cards that have these fields.
fn choice_among(offer: &[&str], held: &[&str], changes: &[&str]) -> OfferChoice {
    let ids = Vec::from_iter((0..offer.len()).map(|place| format!("offered_{place}")));
    let rows = Vec::from_iter(ids.iter().zip(offer).map(|(id, fields)| card(id, fields)));
    let changes = Vec::from_iter(rows.iter().map(String::as_str).chain(changes.iter().copied()));
    let mut sim = quiet_field(&story("pulse", held), &changes);
    let (world, rules) = sim.stage_by_hand();
    let cards = ids.iter().map(|id| Card::Upgrade(rules.content.find("story", id).unwrap()));
    (world.progress.wave, world.progress.offer) = (4, cards.collect());
    Bot::new(Style::Expert).input(&sim).choice().unwrap()
}

const SLIGHT: &str = "effects: [(stat: MoveSpeed, multiply: 1.01)]";
const FAIR: &str = "effects: [(stat: FireInterval, multiply: 0.85)]";

#[test]
fn a_strong_rule_is_taken_over_a_fair_number_and_a_feeble_one_is_not() {
    // Each goes with the figure that makes it strong, and the one that makes it feeble.
    let rules = [
        (
            "procs: [(when: Every(secs: #), actions: [Damage(to: Around(radius: 400), damage: 5)])]",
            "0.5",
            "600",
        ),
        (
            "procs: [(when: Hit, only_if: [Chance(share: #)], actions: [Damage(to: Nearest(count: 3, range: 400), damage: 3)])]",
            "1",
            "0.001",
        ),
        (
            "procs: [(when: Used(what: Dash), actions: [Fire(fire: Nova(radius: #), damage: 20)])]",
            "600",
            "5",
        ),
        (
            "procs: [(when: Fired, only_if: [EveryNth(times: #)], actions: [ChangeHit(multiply: 4)])]",
            "2",
            "500",
        ),
        (r#"procs: [(when: Every(secs: #), actions: [Buff(buff: "rage")])]"#, "0.5", "600"),
        (
            r#"procs: [(when: Every(secs: #), actions: [Leave(zone: "pool", at: Nearest(count: 3, range: 400))])]"#,
            "0.2",
            "600",
        ),
        (
            "procs: [(when: BeforeHurt, only_if: [Chance(share: #)], actions: [Block])]",
            "0.95",
            "0.001",
        ),
        (
            "effects: [(stat: FireInterval, multiply: 0.3, only_if: [Below(value: HealthShare, limit: #)])]",
            "0.99",
            "0.001",
        ),
    ];
    for (rule, strong, feeble) in rules {
        for (figure, place) in [(strong, 1), (feeble, 0)] {
            let rule = rule.replace('#', figure);
            assert_eq!(choice_among(&[FAIR, &rule], &[], &[]), OfferChoice::Take(place), "{rule}");
        }
    }
}

#[test]
fn a_card_is_valued_with_the_cards_that_it_works_with() {
    let payoff = r#"procs: [(when: ZoneEnded(zone: Some("pool")), actions: [Damage(to: Around(radius: 500), damage: 30)])]"#;
    assert_eq!(choice_among(&[FAIR, payoff], &[], &[]), OfferChoice::Take(0));
    assert_eq!(choice_among(&[FAIR, payoff], &["wake"], &[]), OfferChoice::Take(1));
}

#[test]
fn a_card_that_completes_a_set_is_taken_over_a_better_one_that_does_not() {
    let bonus =
        ["common.tags.swift.bonuses=[(cards: 2, effects: [(stat: FireInterval, multiply: 0.6)])]"];
    let tagged = format!(r#"tags: ["swift"], {SLIGHT}"#);
    assert_eq!(choice_among(&[FAIR, &tagged], &[], &bonus), OfferChoice::Take(0));
    assert_eq!(choice_among(&[FAIR, &tagged], &["wake"], &bonus), OfferChoice::Take(1));
}

#[test]
fn a_poor_offer_is_rerolled_or_thinned_and_a_harmful_one_is_skipped() {
    let allowing = |stat| format!("story.modes.story.effects=[(stat: {stat}, add: 1)]");
    let harmful = "procs: [(when: Every(secs: 5), actions: [Spend(health: 1)])], effects: [(stat: Damage, add: 0.01)]";
    assert_eq!(choice_among(&[SLIGHT, FAIR], &[], &[&allowing("Rerolls")]), OfferChoice::Take(1));
    assert_eq!(choice_among(&[SLIGHT], &[], &[&allowing("Rerolls")]), OfferChoice::Reroll);
    let thinned = choice_among(&[SLIGHT, harmful], &[], &[&allowing("Banishes")]);
    assert_eq!(thinned, OfferChoice::Banish(1));
    assert_eq!(choice_among(&[harmful], &[], &[]), OfferChoice::Skip);
}

#[test]
fn a_bot_makes_a_move_more_often_when_a_card_rewards_it() {
    for what in ["Dash", "Focus", "Detonation"] {
        let uses_with = |held: &[&str]| {
            let proc = |action| format!("[(when: Used(what: {what}), actions: [{action}])]");
            let reward = card(
                "trial",
                &format!("procs: {}", proc("Damage(to: Around(radius: 200), damage: 1)")),
            );
            // A bot takes a lone summons for a cost, so this counts without rewarding.
            let never = r#"Summon(enemy: "drifter", count: 1, distance: 9, max_alive: 1)"#;
            let counter = format!("story.characters.striker.procs={}", proc(never));
            let setup = Setup { start: Start::Wave(4), ..story("pulse", &[]) };
            let setup = Setup { upgrades: held.iter().map(|&id| id.into()).collect(), ..setup };
            let mut sim = firing_range(&setup, &[&reward, &counter, STURDY]);
            place(&mut sim, "dummy", Vec2::X * 150.0);
            let mut bot = Bot::new(Style::Expert);
            for tick in 0..1800 {
                give_shards(&mut sim, u32::from(tick % 60 == 0));
                sim.step(bot.input(&sim));
            }
            uses(&sim)
        };
        let (plain, rewarded) = (uses_with(&[]), uses_with(&["trial"]));
        assert!(rewarded >= plain + 2, "{what}: {rewarded} against {plain}");
    }
}

/// How often the proc that fired most has fired.
fn uses(sim: &Sim) -> u64 {
    sim.world().procs.firings().map(|(_, firings)| firings).max().unwrap_or(0)
}

#[test]
fn a_bot_that_hoards_shards_does_not_spend_them_for_another_cards_sake() {
    let cards = [
        card("fuse", "procs: [(when: Used(what: Detonation), actions: [Heal(amount: 1)])]"),
        card("purse", "effects: [(stat: Damage, add: 1, per: Some((value: Shards)))]"),
    ];
    for (held, shards_left) in [(&["fuse"][..], 0), (&["fuse", "purse"], 10)] {
        let mut sim = holding(held, &cards.each_ref().map(String::as_str));
        place_target(&mut sim, Vec2::X * 200.0, 1e6);
        give_shards(&mut sim, 10);
        let mut bot = Bot::new(Style::Expert);
        (0..30).for_each(|_| sim.step(bot.input(&sim)));
        assert_eq!(sim.world().player.kit.shard_count(), shards_left, "{held:?}");
    }
}
