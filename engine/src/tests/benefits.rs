//! Cards that would do nothing, and handicaps that would cost nothing.

use super::rows;
use super::support::*;
use crate::progression::cards;
use crate::sim::{Setup, Sim};
use crate::world::Card;

/// Whether any of a hundred offers has the card.
fn is_ever_offered(mut sim: Sim, card: Card) -> bool {
    let (world, rules) = sim.stage_by_hand();
    (1..100).any(|choice| {
        (world.progress.wave, world.progress.levels) = (choice, choice);
        cards::offer(world, rules);
        world.progress.offer.contains(&card)
    })
}

fn is_offered(effects: &str, held: &[&str], changes: &[&str]) -> bool {
    let card = rows::upgrade("story.trial", effects);
    let sim = quiet_field(&story("pulse", held), &[&[&card[..]], changes].concat());
    let id = sim.content().find("story", "trial").unwrap();
    is_ever_offered(sim, Card::Upgrade(id))
}

#[test]
fn a_weapons_own_critical_chance_counts_toward_the_cap() {
    let (chance, keen) = ("(stat: CritChance, add: 0.12)", ["story.weapons.pulse.crit_chance=0.3"]);
    assert!(is_offered(chance, &["deadeye"; 3], &keen));
    assert!(!is_offered(chance, &["deadeye"; 4], &keen));
}

#[test]
fn a_stat_with_nothing_to_act_on_is_not_offered() {
    for (stat, numbing) in [
        ("CritChance", "combat.crit_multiplier=1"),
        ("Bounces", "transformers.seek_range=0"),
        ("Homing", "transformers.seek_range=0"),
        ("ChainHops", "transformers.hop_range=0"),
        ("ExplosionRadius", "transformers.max_explosions=0"),
        ("HealOnKillChance", "combat.heal_on_kill=0"),
        ("Armour", "combat.defence.armour_floor=1"),
    ] {
        let effect = format!("(stat: {stat}, add: 1)");
        assert!(is_offered(&effect, &[], &[]), "{stat}");
        assert!(
            !is_offered(&effect, &[], &[&format!("story.rulebooks.story.{numbing}")]),
            "{stat}"
        );
    }
    assert!(!is_offered("(stat: StartShards, add: 3)", &[], &[]));

    let harder_crits = "(stat: CritMultiplier, add: 1)";
    assert!(!is_offered(harder_crits, &[], &[]));
    assert!(is_offered(harder_crits, &["deadeye"], &[]));
    assert!(is_offered(harder_crits, &["overcharge"], &[]));
    assert!(is_offered(harder_crits, &[], &[r#"story.weapons.pulse.element=Some("light")"#]));
}

#[test]
fn a_stat_that_is_rounded_is_offered_only_if_its_stacks_can_come_to_a_step() {
    assert!(is_offered("(stat: Projectiles, add: 0.5)", &[], &[]));
    assert!(!is_offered("(stat: Projectiles, add: 0.25)", &[], &[]));
    let every_pull = ["story.rulebooks.story.transformers.overcharge_period=2"];
    assert!(!is_offered("(stat: Overcharge, add: 1)", &["overcharge"], &every_pull));
}

#[test]
fn a_weapons_level_is_not_offered_if_neither_it_nor_a_later_one_does_anything() {
    let is_offered_with = |levels: &str| {
        let levels = format!("survival.weapons.blade.levels=[{levels}]");
        let sim = still_arena(&survival("blade", &[]), &[&levels]);
        let blade = sim.world().player.first_weapon();
        is_ever_offered(sim, Card::Weapon(blade))
    };
    let idle = "(effects: [(stat: Pierce, add: 1)])";
    assert!(!is_offered_with(idle));
    assert!(is_offered_with(&format!("{idle}, (effects: [(stat: Area, add: 1)])")));
}

#[test]
fn a_card_that_is_required_twice_must_be_held_twice() {
    let twice = [r#"story.upgrades.trial.requires=["swift", "swift"]"#];
    assert!(!is_offered("(stat: Damage, add: 1)", &["swift"], &twice));
    assert!(is_offered("(stat: Damage, add: 1)", &["swift"; 2], &twice));
}

fn paying(mode: &str, character: &str, modifiers: &[&str]) -> Vec<String> {
    let glass = "core_bonus: 0.5, effects: [(stat: MaxHealth, add: -2), (stat: Damage, add: 2)]";
    let content = content(&[&rows::named("story.glass", "modifiers", glass)]);
    let modifiers = modifiers.iter().map(|&id| id.into()).collect();
    let setup = Setup { character: Some(character.into()), modifiers, ..Setup::new(mode) };
    let ids = setup.paying_modifiers(&content).unwrap();
    ids.into_iter().map(|id| content.modifiers.key(id).id.clone()).collect()
}

#[test]
fn a_handicap_pays_only_if_the_run_is_harder_for_it() {
    assert_eq!(paying("story", "striker", &["frail", "glass"]), ["glass"]);
    assert_eq!(paying("story", "phantom", &["glass", "frail"]), ["glass"]);
    assert_eq!(paying("story", "juggernaut", &["frail", "glass"]), ["frail", "glass"]);
    let of_waves = ["swarm", "frenzy", "tempest"];
    assert_eq!(paying("story", "striker", &of_waves), of_waves);
    assert_eq!(paying("boss_rush", "striker", &of_waves), ["tempest"]);
}
