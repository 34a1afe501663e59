//! Effects that hold only for a while, scale with a figure, or count only for a tag.

use super::support::*;
use crate::content::Stat;
use crate::math::Vec2;
use crate::sim::Sim;
use crate::world::{Button, Input};

fn with_effects(effects: &str, changes: &[&str]) -> Sim {
    holding(&["trial"], &[&[&*card("trial", &format!("effects: [{effects}]"))], changes].concat())
}

/// A stat as it is after one more tick with this input.
fn stat_after(sim: &mut Sim, input: Input, stat: Stat) -> f32 {
    sim.step(input);
    sim.world().player.stats[stat]
}

#[test]
fn an_effect_comes_and_goes_with_its_conditions() {
    let mut sim =
        with_effects("(stat: Armour, add: 2, unless: [Within(what: Moving, secs: 0.5)])", &[]);
    assert_eq!(stat_after(&mut sim, Input::default(), Stat::Armour), 2.0);
    assert_eq!(stat_after(&mut sim, Input::new(Vec2::X, Vec2::X), Stat::Armour), 0.0);
    wait(&mut sim, 25);
    assert_eq!(stat_after(&mut sim, Input::default(), Stat::Armour), 0.0);
    wait(&mut sim, 5);
    assert_eq!(stat_after(&mut sim, Input::default(), Stat::Armour), 2.0);
}

#[test]
fn an_effect_scales_with_a_figure_up_to_its_cap() {
    let per = "per: Some((value: Shards, every: 2, max_times: Some(3)))";
    let mut sim = with_effects(&format!("(stat: Damage, add: 1, {per})"), &[]);
    let bonuses = [0, 3, 20].map(|shards| {
        give_shards(&mut sim, shards);
        stat_after(&mut sim, Input::default(), Stat::Damage)
    });
    assert_eq!(bonuses, [0.0, 1.5, 3.0]);
    sim.step(pressing(Button::Detonate));
    assert_eq!(stat_after(&mut sim, Input::default(), Stat::Damage), 0.0);
}

#[test]
fn conversions_cannot_feed_each_other() {
    let effects = "(stat: Armour, add: 1), (stat: Thorns, add: 2),
        (stat: Armour, add: 1, per: Some((value: Stat(stat: Thorns)))),
        (stat: Thorns, add: 1, per: Some((value: Stat(stat: Armour))))";
    let mut sim = with_effects(effects, &[]);
    wait(&mut sim, 10);
    assert_eq!([Stat::Armour, Stat::Thorns].map(|stat| sim.world().player.stats[stat]), [3.0; 2]);
}

#[test]
fn an_effect_for_a_tag_counts_for_the_weapons_and_cards_that_have_it() {
    let effect = r#"(stat: DamageMultiplier, multiply: 3, only_for: Some("swift"))"#;
    let blast = "procs: [(when: Gained, actions: [Damage(to: Around(radius: 200), damage: 10)])]";
    let tagging =
        [r#"story.weapons.pulse.tags=["swift"]"#, r#"story.upgrades.blast.tags=["swift"]"#];
    for (tagged, expected) in [(&tagging[..0], 11.0), (&tagging[..1], 13.0), (&tagging[1..], 31.0)]
    {
        let cards = [card("trial", &format!("effects: [{effect}]")), card("blast", blast)];
        let mut sim = holding(&["trial", "blast"], &[&[&*cards[0], &cards[1]], tagged].concat());
        place_target(&mut sim, Vec2::X * 100.0, 100.0);
        shoot(&mut sim);
        assert_eq!(sim.summary().damage_dealt, expected, "{tagged:?}");
    }
}

#[test]
fn a_maximum_of_health_that_comes_and_goes_neither_heals_nor_kills() {
    let effect = "(stat: MaxHealth, add: 5, only_if: [Within(what: Moving)])";
    let mut sim = with_effects(effect, &["story.rulebooks.story.player.health=3"]);
    wound_player(&mut sim, 1.0 / 3.0);
    for _ in 0..5 {
        play(&mut sim, 3, Input::new(Vec2::X, Vec2::X));
        wait(&mut sim, 3);
    }
    assert_near(sim.world().player.health.current(), 1.0, 1e-4);
}
