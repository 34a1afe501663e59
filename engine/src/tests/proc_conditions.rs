//! The conditions of procs, and what each event lets them read.

use super::support::*;
use crate::math::Vec2;
use crate::sim::{Assists, Setup, Sim};
use crate::world::{Button, Input};

const COUNT: &str = "actions: [Recharge(what: Focus, secs: 0.001)]";

/// A target 100 to the right, and a proc that counts the hits on it that meet some conditions.
fn counting_hits(conditions: &str, changes: &[&str]) -> Sim {
    let mut sim = with_procs(&format!("(when: Hit, {conditions}, {COUNT})"), changes);
    place_target(&mut sim, Vec2::X * 100.0, 10.0);
    sim
}

#[test]
fn of_eight_hits_half_a_second_apart_those_count_that_meet_the_conditions() {
    let cases = [
        ("EveryNth(times: 3)", 2),
        ("Cooldown(secs: 0.9)", 4),
        ("Limit(times: 3, for_each: Run)", 3),
        ("Chance(share: 1)", 8),
        ("From(source: Weapon)", 8),
        ("From(source: Proc)", 0),
        (r#"Tagged(tag: "swift")"#, 0),
        ("Critical", 0),
        (r#"OtherIs(kinds: ["dummy"])"#, 8),
        (r#"OtherIs(kinds: ["tank"])"#, 0),
        ("OtherIsMighty", 0),
        ("OtherHasAura(element: None)", 0),
        ("Below(value: OtherHealthShare, limit: 0.45)", 3),
        ("AtLeast(value: OtherDistance, limit: 100)", 8),
        ("AtLeast(value: OtherDistance, limit: 101)", 0),
        ("AtLeast(value: EventAmount, limit: 1)", 8),
        ("AtLeast(value: EnemiesNear, limit: 1)", 8),
        ("AtLeast(value: EnemiesNear, limit: 2)", 0),
        ("Within(what: Hitting, secs: 1)", 7),
        ("Within(what: Moving, secs: 1)", 0),
        // Only the times that the others hold are counted.
        ("EveryNth(times: 2), Below(value: OtherHealthShare, limit: 0.65)", 2),
    ];
    for (conditions, times) in cases {
        let count = |list: &str| {
            let mut sim = counting_hits(&format!("{list}: [{conditions}]"), &[]);
            (0..8).for_each(|_| _ = shoot(&mut sim));
            firings(&sim)
        };
        assert_eq!(count("only_if"), times, "{conditions}");
        // These two depend on earlier firings, and the pair has no single opposite.
        if !["Cooldown", "Limit", "EveryNth(times: 2)"].iter().any(|kind| conditions.contains(kind))
        {
            assert_eq!(count("unless"), 8 - times, "unless {conditions}");
        }
    }
}

#[test]
fn a_hit_tells_of_its_weapons_tags_its_roll_and_its_victims_aura() {
    let cases = [
        (r#"Tagged(tag: "swift")"#, r#"story.weapons.pulse.tags=["swift"]"#),
        ("Critical", "story.characters.striker.effects=[(stat: CritChance, add: 1)]"),
        (r#"OtherHasAura(element: Some("cold"))"#, r#"story.weapons.pulse.element=Some("cold")"#),
    ];
    for (condition, change) in cases {
        let changes = [change, "story.rulebooks.story.combat.max_crit_chance=1"];
        let mut sim = counting_hits(&format!("only_if: [{condition}]"), &changes);
        (0..2).for_each(|_| _ = shoot(&mut sim));
        assert!(firings(&sim) > 0, "{condition}");
    }
}

#[test]
fn a_boss_is_mighty() {
    let mut sim = with_procs(&format!("(when: Hit, only_if: [OtherIsMighty], {COUNT})"), &[]);
    place(&mut sim, "usher", Vec2::X * 100.0);
    shoot(&mut sim);
    assert_eq!(firings(&sim), 1);
}

#[test]
fn a_limit_starts_over_with_each_wave_or_victim() {
    let mut by_wave = counting_hits("only_if: [Limit(times: 2, for_each: Wave)]", &[]);
    let mut by_victim = counting_hits("only_if: [Limit(times: 2, for_each: Victim)]", &[]);
    for sim in [&mut by_wave, &mut by_victim] {
        (0..3).for_each(|_| _ = shoot(sim));
        assert_eq!(firings(sim), 2);
    }
    by_wave.stage_by_hand().0.progress.wave += 1;
    place_target(&mut by_victim, Vec2::X * 55.0, 10.0);
    for sim in [&mut by_wave, &mut by_victim] {
        (0..3).for_each(|_| _ = shoot(sim));
        assert_eq!(firings(sim), 4);
    }
}

#[test]
fn a_chance_is_kept_and_a_weapon_scales_it_for_its_hits_but_not_for_its_pulls() {
    let share_of = |event: &str| {
        let proc = format!("(when: {event}, only_if: [Chance(share: 0.5)], {COUNT})");
        let rapid =
            ["story.weapons.pulse.interval_secs=0.02", "story.weapons.pulse.proc_scale=0.4"];
        let mut sim = with_procs(&proc, &rapid);
        place(&mut sim, "dummy", Vec2::X * 60.0);
        play(&mut sim, 1800, aim_right(60.0).pressing(Button::Attack));
        firings(&sim) as f64 / sim.summary().shots as f64
    };
    assert_near(share_of("Fired"), 0.5, 0.04);
    assert_near(share_of("Hit"), 0.2, 0.04);
}

#[test]
fn one_procs_rolls_do_not_depend_on_which_other_cards_are_held() {
    let gamble =
        format!("procs: [(when: Every(secs: 0.1), only_if: [Chance(share: 0.5)], {COUNT})]");
    let ticks_of_firings = |cards: &[&str]| {
        let assists = Assists { has_manual_fire: true, ..Default::default() };
        let changes = [card("one", &gamble), card("other", &gamble)];
        let setup = Setup { assists, ..story("pulse", cards) };
        let mut sim = firing_range(&setup, &[&changes[0], &changes[1]]);
        let watched = sim.content().find("story", "one").unwrap();
        let id = crate::content::Holder::Upgrade(watched).procs(sim.content()).next().unwrap().id;
        Vec::from_iter((0..300).map(|_| {
            sim.step(Input::default());
            sim.world().procs.firings_of(id)
        }))
    };
    assert_eq!(ticks_of_firings(&["one"]), ticks_of_firings(&["other", "one"]));
}

#[test]
fn a_proc_that_asks_for_what_its_event_lacks_is_refused_with_the_place_and_the_cause() {
    let cases = r#"
        upgrades.swift.procs=[(when: WaveEnded, only_if: [Critical], actions: [])] => procs.0.only_if.0: a hit that has landed
        upgrades.swift.procs=[(when: Fired, unless: [OtherIsMighty], actions: [])] => procs.0.unless.0: another party
        upgrades.swift.procs=[(when: Hit, actions: [ChangeHit(multiply: 2)])] => procs.0.actions.0: a hit to come
        upgrades.swift.procs=[(when: BeforeHit, actions: [Block])] => procs.0.actions.0: about to take
        upgrades.swift.procs=[(when: Gained, actions: [Damage(to: Other, damage: 1)])] => procs.0.actions.0: another party
        upgrades.swift.procs=[(when: Hit, actions: [Damage(to: Place, damage: 1)])] => procs.0.actions.0: not on a place
        upgrades.swift.procs=[(when: Gained, actions: [Heal(amount: 1, per: Some((value: EventAmount)))])] => procs.0.actions.0: an amount
        upgrades.swift.procs=[(when: Gained, actions: [Fire(fire: Melee(archetype: "saber", reach: 9), damage: 1)])] => procs.0.actions.0: only a weapon
        upgrades.swift.procs=[(when: BeforeHurt, actions: [Block, Block, Block, Block, Block, Block, Block, Block, Block])] => procs.0.actions: limit of 8
        upgrades.swift.effects=[(stat: Damage, add: 1, only_if: [Chance(share: 0.5)])] => effects.0.only_if.0: only in a proc
        upgrades.swift.effects=[(stat: Damage, add: 1, per: Some((value: WeaponDamage)))] => effects.0.per.value: only in a proc
        enemies.tank.procs=[(when: Kill, actions: [])] => procs.0.when: an enemy's events
        enemies.tank.procs=[(when: Died, actions: [Buff(buff: "rage")])] => procs.0.actions.0: the player as
    "#;
    for case in cases.trim().lines().map(str::trim) {
        let (change, expected) = case.split_once(" => ").unwrap();
        let (place, cause) = expected.split_once(": ").unwrap();
        let refusal = content(&[]).with_edits(&edits(&[&format!("story.{change}")])).err();
        let refusal = refusal.expect(case).to_string();
        assert!(refusal.contains(&format!(".{place}: ")) && refusal.contains(cause), "{refusal}");
    }
}
