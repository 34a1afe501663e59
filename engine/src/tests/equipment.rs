//! Who may carry what, grind, and the gold shop.

use serde_json::json;

use super::rows;
use super::support::*;
use crate::balance::{Series, Survey};
use crate::bot::Style;
use crate::profile::{Offer, Profile, Ware};
use crate::progression::cards;
use crate::sim::{Setup, Sim};
use crate::world::Card;

fn as_phantom(weapon: &str) -> Setup {
    Setup { character: Some("phantom".into()), ..story(weapon, &[]) }
}

#[test]
fn a_setup_the_picker_the_cards_and_a_batch_all_ask_the_one_predicate() {
    let blade = r#"damage: 3, interval_secs: 0.5, fire: Melee(archetype: "saber", reach: 100)"#;
    let content = content(&[
        &rows::weapon(
            "story.sword",
            &format!(r#"{blade}, wielders: Some(["striker", "juggernaut"])"#),
        ),
        &rows::weapon(
            "story.daggers",
            &format!(r#"{blade}, wielders: Some(["phantom", "striker"])"#),
        ),
        "story.modes.story.weapon_slots=8",
        "story.modes.story.cards.weapon_weight=50",
        "story.modes.story.cards.offered=5",
    ]);
    let (mode, sword) =
        (content.find_mode("story").unwrap(), content.find("story", "sword").unwrap());

    let refusal = Sim::new(content.clone(), &as_phantom("sword")).err().unwrap().to_string();
    assert_eq!(refusal, "Phantom cannot equip sword: it is for Striker or Juggernaut");

    let mut profile: Profile = serde_json::from_value(json!({ "cores": 1000 })).unwrap();
    profile.take(&content, mode, Ware::Weapon(sword));
    profile.take(&content, mode, Ware::Character(content.find("story", "phantom").unwrap()));
    assert_eq!(profile.weapon(&content, mode), content.modes[mode].baseline_weapon);
    let before = profile.clone();
    profile.take(&content, mode, Ware::Weapon(content.find("story", "mechgun").unwrap()));
    assert_eq!(profile, before, "what cannot be equipped is not sold");

    let mut sim = Sim::new(content.clone(), &as_phantom("pulse")).unwrap();
    let (world, rules) = sim.stage_by_hand();
    let offer_after = |wave| {
        world.progress.wave = wave;
        cards::offer(world, rules);
        world.progress.offer.clone()
    };
    let offered: Vec<_> = (1..40).flat_map(offer_after).collect();
    assert!(offered.contains(&Card::Weapon(content.find("story", "daggers").unwrap())));
    assert!(!offered.contains(&Card::Weapon(sword)));

    let base = Series::new(content, Setup { weapon: None, ..as_phantom("") }, Style::Cautious, 1);
    assert_eq!(Survey::new(&base.unwrap()).unwrap().series().len(), 7);
}

#[test]
fn loading_refuses_what_could_never_be_used() {
    for (change, cause) in [
        ("story.weapons.mechgun.wielders=Some([])", "nobody could equip it"),
        (r#"story.weapons.pulse.wielders=Some(["phantom"])"#, "every character"),
        ("common.archetypes.saber.steps=[]", "at least one step"),
        (r#"story.specials.lance.area=Melee(archetype: "saber", reach: 9)"#, "only a weapon"),
        (r#"common.reactions.shatter.between=["fire", "fire"]"#, "two different"),
    ] {
        let problems = content(&[]).with_edits(&edits(&[change])).unwrap_err().to_string();
        assert!(problems.contains(cause), "{problems}");
    }
}

#[test]
fn every_daily_loadout_can_be_equipped() {
    let content = content(&[]);
    for seed in 20_270_101..20_270_301 {
        assert!(Sim::new(content.clone(), &Setup { seed, ..Setup::new("daily") }).is_ok());
    }
}

#[test]
fn grind_is_bought_with_cores_and_raises_damage_in_equal_steps_to_its_maximum() {
    let content =
        content(&["story.weapons.saber.damage=3", "story.weapons.saber.grind.max_damage=4"]);
    let (mode, saber) =
        (content.find_mode("story").unwrap(), content.find("story", "saber").unwrap());
    let mut profile: Profile = serde_json::from_value(json!({ "cores": 200 })).unwrap();
    profile.take(&content, mode, Ware::Weapon(saber));
    for expected in [3.0, 3.2, 3.4, 3.6, 3.8, 4.0, 4.0] {
        let setup = Setup { scenario: Some("dummy".into()), ..profile.setup(&content, mode, 1) };
        let mut sim = Sim::new(content.clone(), &setup).unwrap();
        assert_near(hits(&play(&mut sim, 20, aim_right(1.0)))[0].amount, expected, 1e-5);
        profile.take(&content, mode, Ware::Grind(saber));
    }
    assert_eq!(
        (profile.cores(), profile.offer(&content, Ware::Grind(saber))),
        (200 - 70 - 75, Offer::Owned)
    );
}

#[test]
fn gold_buys_survivals_upgrades_and_each_mode_keeps_its_own_pick() {
    let content = content(&[&rows::named(
        "survival.bulwark",
        "forge",
        "levels: [(cost_gold: 600), (cost_gold: 900), (cost_gold: 1200)],
        effects: [(stat: MaxHealth, add: 12)]",
    )]);
    let [story, survival] = ["story", "survival"].map(|id| content.find_mode(id).unwrap());
    let mut profile: Profile =
        serde_json::from_value(json!({ "cores": 5000, "gold": 1600 })).unwrap();
    for _ in 0..3 {
        profile.take(
            &content,
            survival,
            Ware::ForgeLevel(content.find("survival", "bulwark").unwrap()),
        );
    }
    profile.take(&content, story, Ware::Weapon(content.find("story", "arc").unwrap()));
    profile.take(&content, survival, Ware::Weapon(content.find("survival", "nova").unwrap()));
    assert_eq!((profile.gold(), profile.cores()), (100, 4880));

    let [in_story, in_survival] = [story, survival].map(|mode| profile.setup(&content, mode, 1));
    assert_eq!((in_story.weapon.as_deref(), in_story.forge.len()), (Some("story.arc"), 0));
    assert_eq!(in_survival.weapon.as_deref(), Some("survival.nova"));
    assert_eq!(Sim::new(content.clone(), &in_survival).unwrap().world().player.health.max(), 124.0);
}
