//! When each event is raised, and who can have procs.

use super::support::*;
use crate::combat::{DamageSource, Target};
use crate::content::{AbilitySlot, PickupKind};
use crate::math::Vec2;
use crate::progression::cards;
use crate::sim::{Assists, Setup, Sim, Start};
use crate::world::{Button, Card, Input, WavePhase};

/// A proc that only counts.
fn counting(event: &str) -> String {
    format!("(when: {event}, actions: [Recharge(what: Focus, secs: 0.001)])")
}

fn awaiting(event: &str) -> Sim {
    with_procs(&counting(event), &[])
}

fn right(distance: f32) -> Vec2 {
    Vec2::X * distance
}

#[test]
fn each_move_raises_its_own_event_and_only_when_it_is_made() {
    let moves = [
        ("Dash", Button::Dash),
        ("Focus", Button::Focus),
        ("Detonation", Button::Detonate),
        ("Special", Button::Special),
        ("Ability", Button::Ability(AbilitySlot::First)),
    ];
    for (awaited, _) in moves {
        let trial =
            card("trial", &format!("procs: [{}]", counting(&format!("Used(what: {awaited})"))));
        for (made, button) in moves {
            let mut sim = firing_range(&story("saber", &["trial"]), &[&trial]);
            sim.stage_by_hand().0.progress.wave = 2;
            give_shards(&mut sim, 5);
            // All but the first press come while the move is not ready.
            play(&mut sim, 10, pressing(button));
            assert_eq!(firings(&sim), u64::from(made == awaited), "{made} for {awaited}");
        }
    }
}

#[test]
fn a_timer_keeps_its_period() {
    let mut sim = awaiting("Every(secs: 0.5)");
    wait(&mut sim, 29);
    assert_eq!(firings(&sim), 0);
    wait(&mut sim, 91);
    assert_eq!(firings(&sim), 4);
}

#[test]
fn three_shots_at_a_target_that_takes_two_raise_each_event_as_often_as_it_happens() {
    for (event, times) in
        [("Fired", 3), ("BeforeHit", 2), ("Hit", 2), ("Kill", 1), ("ShotEnded", 3)]
    {
        let mut sim = awaiting(event);
        place_target(&mut sim, right(100.0), 2.0);
        (0..3).for_each(|_| _ = shoot(&mut sim));
        wait(&mut sim, 150);
        assert_eq!(firings(&sim), times, "{event}");
    }
}

#[test]
fn the_blow_that_kills_the_player_is_a_death_and_not_a_hurt() {
    for (event, times) in [("BeforeHurt", 3), ("Hurt", 2), ("Died", 1)] {
        let mut sim = with_procs(&counting(event), &["story.rulebooks.story.player.health=3"]);
        (0..3).for_each(|_| _ = suffer_a_shot(&mut sim));
        assert_eq!((firings(&sim), sim.is_over()), (times, true), "{event}");
    }
}

#[test]
fn a_heart_is_collected_and_heals_and_a_shard_is_only_collected() {
    for (event, times) in
        [("Collected(what: None)", 2), ("Collected(what: Some(Shard))", 1), ("Healed", 1)]
    {
        let mut sim = awaiting(event);
        suffer_a_shot(&mut sim);
        for kind in [PickupKind::Heart, PickupKind::Shard] {
            sim.stage_by_hand().0.pickups.add(kind, CENTRE, Vec2::ZERO, 9.0);
        }
        wait(&mut sim, 5);
        assert_eq!(firings(&sim), times, "{event}");
    }
}

#[test]
fn a_wave_ends_and_the_next_starts() {
    for (event, times) in [("WaveEnded", [1, 1]), ("WaveStarted", [0, 1])] {
        let trial = card("trial", &format!("procs: [{}]", counting(event)));
        let mut sim = quiet_field(&story("pulse", &["trial"]), &[&trial]);
        let progress = &mut sim.stage_by_hand().0.progress;
        (progress.wave, progress.phase) = (1, WavePhase::Fighting);
        wait(&mut sim, 1);
        let at_the_end = firings(&sim);
        play(&mut sim, 130, Input::default().picking(0));
        assert_eq!([at_the_end, firings(&sim)], times, "{event}");
    }
}

#[test]
fn in_an_onslaught_a_minute_counts_as_a_wave() {
    let trial = card("trial", &format!("procs: [{}]", counting("WaveEnded")));
    let mut sim = still_arena(&survival("pulse", &["story.trial"]), &[&trial]);
    wait(&mut sim, 3500);
    assert_eq!(firings(&sim), 0);
    wait(&mut sim, 200);
    assert_eq!(firings(&sim), 1);
}

#[test]
fn auras_and_reactions_raise_their_own_events_and_no_hit() {
    let lay = |element| format!(r#"Aura(to: Around(radius: 200), element: "{element}")"#);
    let laying = format!("(when: Gained, actions: [{}, {}])", lay("fire"), lay("lightning"));
    let events = [
        (r#"AuraLaid(element: Some("fire"))"#, 1),
        (r#"AuraLaid(element: Some("cold"))"#, 0),
        ("Reacted", 1),
        ("Hit", 0),
    ];
    for (event, times) in events {
        let mut sim = with_procs(&format!("{laying}, {}", counting(event)), &[]);
        let target = place_target(&mut sim, right(100.0), 1000.0);
        wait(&mut sim, 120);
        assert!(health_of(&sim, target) < 1000.0);
        assert_eq!(firings(&sim) - 1, times, "{event}");
    }
}

#[test]
fn each_stack_of_a_card_is_gained_once() {
    let mut sim = awaiting("Gained");
    wait(&mut sim, 10);
    assert_eq!(firings(&sim), 1);
    let (world, rules) = sim.stage_by_hand();
    cards::grant(world, rules, Card::Upgrade(world.player.upgrades[0]), None);
    wait(&mut sim, 10);
    assert_eq!(firings(&sim), 2);
}

#[test]
fn steady_damage_counts_as_two_hits_a_second() {
    let mut sim = with_procs(
        r#"(when: Gained, actions: [Leave(zone: "pool")]),
           (when: Hit, actions: [Recharge(what: Focus, secs: 0.001)])"#,
        &[],
    );
    place_target(&mut sim, right(50.0), 1000.0);
    wait(&mut sim, 300);
    assert_eq!(firings(&sim) - 1, 4);
}

const PULSE: &str =
    "[(when: Every(secs: 1), actions: [Damage(to: Around(radius: 200), damage: 5)])]";

#[test]
fn whoever_holds_a_proc_is_credited_with_its_damage_in_both_modes() {
    let manual = Assists { has_manual_fire: true, ..Default::default() };
    let in_story = Setup { assists: manual, ..story("pulse", &[]) };
    let cases = [
        (
            "story.upgrades.swift.procs",
            Setup { upgrades: vec!["swift".into()], ..in_story.clone() },
        ),
        ("story.characters.striker.procs", in_story.clone()),
        ("story.weapons.pulse.procs", in_story.clone()),
        (
            "story.modifiers.swarm.procs",
            Setup { modifiers: vec!["swarm".into()], ..in_story.clone() },
        ),
        (
            "survival.upgrades.tempo.procs",
            Setup { assists: manual, ..survival("pulse", &["tempo"]) },
        ),
    ];
    for (path, setup) in cases {
        let change = format!("{path}={PULSE}");
        let stage = if setup.mode == "story" { firing_range } else { still_arena };
        let mut sim = stage(&setup, &[&change]);
        place_target(&mut sim, right(100.0), 100.0);
        wait(&mut sim, 125);
        let mut accounts = sim.world().ledger.accounts().iter();
        let (source, totals) = accounts.find(|(_, totals)| totals.dealt > 0.0).expect(path);
        assert_eq!(format!("{}.procs", source.key(sim.content()).unwrap()), path);
        assert_eq!(totals.dealt, 10.0, "{path}");
    }
}

#[test]
fn a_weapons_level_brings_its_procs_when_it_is_reached() {
    let mut sim = unarmed(&[&format!("survival.weapons.pulse.levels=[(procs: {PULSE})]")]);
    wait(&mut sim, 125);
    assert_eq!(firings(&sim), 0);
    let (world, rules) = sim.stage_by_hand();
    cards::grant(world, rules, Card::Weapon(world.player.first_weapon()), None);
    wait(&mut sim, 125);
    assert_eq!(firings(&sim), 2);
}

#[test]
fn a_weapons_procs_answer_its_own_hits_alone() {
    let of_weapon = format!("story.weapons.pulse.procs=[{}]", counting("Hit"));
    let blast = "(when: Gained, actions: [Damage(to: Around(radius: 200), damage: 5)])";
    let mut sim = with_procs(blast, &[&of_weapon]);
    let target = place_target(&mut sim, right(100.0), 100.0);
    shoot(&mut sim);
    assert_eq!((health_of(&sim, target), firings(&sim) - 1), (94.0, 1));
}

#[test]
fn an_enemy_answers_its_arrival_its_wounds_and_its_death() {
    for (event, times) in
        [("Gained", 1), ("Every(secs: 0.5)", 2), ("BeforeHurt", 3), ("Hurt", 2), ("Died", 1)]
    {
        let procs =
            format!("story.enemies.tank.procs=[(when: {event}, actions: [Drop(what: Shard)])]");
        let mut sim = holding(&[], &[&procs, "story.enemies.tank.health=3"]);
        place(&mut sim, "tank", right(200.0));
        (0..4).for_each(|_| _ = shoot(&mut sim));
        assert_eq!((firings(&sim), sim.summary().kills), (times, 1), "{event}");
    }
}

#[test]
fn an_enemys_touch_is_its_hit() {
    let mut sim = holding(
        &[],
        &["story.enemies.tank.procs=[(when: Hit, actions: [Push(to: Other, distance: 200)])]"],
    );
    place(&mut sim, "tank", right(25.0));
    wait(&mut sim, 3);
    assert_eq!(firings(&sim), 1);
    assert_near(sim.world().player.position.x, f64::from(CENTRE.x) - 200.0, 0.01);
}

#[test]
fn an_enemy_that_bursts_as_it_dies_hurts_the_player_and_not_its_own_side() {
    let burst = "(when: Died, actions: [Damage(to: Around(radius: 150), damage: 2)])";
    let mut sim = holding(&[], &[&format!("story.enemies.drifter.procs=[{burst}]")]);
    place(&mut sim, "drifter", right(100.0));
    let bystander = place_target(&mut sim, Vec2::new(100.0, 60.0), 10.0);
    let on_player = hits(&shoot(&mut sim)).into_iter().find(|hit| hit.target == Target::Player);
    let drifter = DamageSource::Enemy(sim.content().find("story", "drifter").unwrap());
    assert_eq!(on_player.map(|hit| (hit.source, hit.amount)), Some((drifter, 2.0)));
    assert_eq!(health_of(&sim, bystander), 10.0);
}

#[test]
fn a_boss_can_have_procs() {
    let regrowth = "story.bosses.usher.procs=[(when: Every(secs: 1), actions: [Heal(amount: 1)])]";
    let setup = Setup { start: Start::Wave(5), ..story("pulse", &[]) };
    let mut sim = Sim::new(content(&[STURDY, regrowth]), &setup).unwrap();
    wait(&mut sim, 600);
    assert!(firings(&sim) > 2);
}
