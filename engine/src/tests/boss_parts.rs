//! The parts, the entrance and the signatures of bosses.

use super::support::*;
use crate::bot::{Bot, Style};
use crate::combat::{Delivery, EnemyId, Power, Side};
use crate::math::Vec2;
use crate::sim::Sim;
use crate::world::Event;

const BOSS: &str = "story.bosses.assessor";

/// The Assessor, 300 to the left of a player who holds fire, with these fields of its `boss` set.
fn fight(fields: &[&str]) -> (Sim, EnemyId) {
    let changes = Vec::from_iter(fields.iter().map(|field| format!("{BOSS}.boss.{field}")));
    let mut sim = holding(&[], &Vec::from_iter(changes.iter().map(String::as_str)));
    let boss = place(&mut sim, "assessor", Vec2::NEG_X * 300.0);
    (sim, boss)
}

/// Strikes far harder than any health, and tells whether that landed.
fn smite(sim: &mut Sim, id: EnemyId) -> bool {
    strike(sim, id, Power::plain(1e5), Delivery::Sure).is_some()
}

fn part(sim: &Sim, boss: EnemyId, entry: usize) -> Option<EnemyId> {
    let (world, enemies) = (sim.world(), &sim.world().enemies);
    let part = world.parts_of(sim.rules(), enemies.index_of(boss)?).nth(entry)?;
    Some(enemies.id[part.index?])
}

#[test]
fn parts_keep_their_places_on_a_walking_boss_and_fall_with_it_for_no_reward() {
    let (mut sim, boss) = fight(&[r#"parts=[(enemy: "tank", ahead: 20, right: 70),
        (enemy: "drifter", ahead: 90, right: 0, radians_per_sec: Some(1.5708))]"#]);
    wait(&mut sim, 60);
    let offset =
        |entry| position_of(&sim, part(&sim, boss, entry).unwrap()) - position_of(&sim, boss);
    assert!(position_of(&sim, boss).x > CENTRE.x - 260.0);
    assert!(offset(0).distance(Vec2::new(20.0, 70.0)) < 0.1);
    assert!(offset(1).distance(Vec2::new(0.0, 90.0)) < 0.1);
    smite(&mut sim, boss);
    wait(&mut sim, 1);
    let (mut bare, bare_boss) = fight(&[]);
    smite(&mut bare, bare_boss);
    wait(&mut bare, 1);
    assert_eq!((sim.world().enemies.len(), sim.summary().score), (1, bare.summary().score));
    assert!(sim.world().mounts.is_empty());
}

#[test]
fn breaking_a_shielding_part_bares_the_boss_and_starts_its_routine() {
    let (mut sim, boss) = fight(&[
        "phases.0.routines=[]",
        r#"parts=[(enemy: "tank", ahead: 0, right: 70, shields: true,
            when_broken: [(pattern: "ring_8", first_secs: 0, every_secs: 9)])]"#,
    ]);
    wait(&mut sim, 60);
    assert!(!smite(&mut sim, boss) && sim.world().projectiles(Side::Enemy).is_empty());
    let shield = part(&sim, boss, 0).unwrap();
    smite(&mut sim, shield);
    wait(&mut sim, 5);
    assert_eq!(part(&sim, boss, 0), None);
    assert_eq!(sim.world().projectiles(Side::Enemy).len(), 8);
    assert!(smite(&mut sim, boss));
}

#[test]
fn a_part_comes_with_its_phase_and_follows_edits() {
    let (mut sim, boss) =
        fight(&[r#"parts=[(enemy: "tank", ahead: 0, right: 70, from_phase: 2)]"#]);
    wait(&mut sim, 5);
    assert_eq!(part(&sim, boss, 0), None);
    wound(&mut sim, boss, 0.45);
    wait(&mut sim, 2);
    let tank = part(&sim, boss, 0).unwrap();
    sim.edit(&edits(&[&format!(r#"{BOSS}.boss.parts.0.enemy="sniper""#)])).unwrap();
    wait(&mut sim, 2);
    assert!(health_of(&sim, tank) == 0.0 && part(&sim, boss, 0).is_some());
    sim.edit(&edits(&[&format!("{BOSS}.boss.parts=[]")])).unwrap();
    wait(&mut sim, 1);
    assert_eq!(sim.world().enemies.len(), 2);
}

#[test]
fn nothing_hurts_a_boss_during_its_entrance_and_its_routines_wait() {
    let mut sim = holding(
        &[],
        &[
            "story.patterns.bow=(steps: [(action: Nothing, duration_secs: 3)])",
            &format!(r#"{BOSS}.boss.entrance=Some("bow")"#),
        ],
    );
    let boss = place(&mut sim, "assessor", Vec2::NEG_X * 600.0);
    wait(&mut sim, 179);
    assert!(!smite(&mut sim, boss) && sim.world().projectiles(Side::Enemy).is_empty());
    wait(&mut sim, 1);
    assert!(smite(&mut sim, boss));
}

#[test]
fn no_hit_carries_a_boss_past_a_signature() {
    let (mut sim, boss) =
        fight(&["phases.1.shows_signature=true", "phases.2.shows_signature=true"]);
    // Each of the two phases first plays its fan after a second.
    for left in [20.0, 0.8] {
        assert!(smite(&mut sim, boss));
        assert_near(health_of(&sim, boss), left, 1e-3);
        wait(&mut sim, 45);
        assert!(!smite(&mut sim, boss));
        wait(&mut sim, 20);
    }
    assert!(smite(&mut sim, boss) && health_of(&sim, boss) == 0.0);
    assert_near(sim.summary().damage_dealt, 80.0, 1e-3);
}

#[test]
fn no_hit_carries_a_boss_past_the_shield_of_a_later_phase() {
    let (mut sim, boss) =
        fight(&[r#"parts=[(enemy: "tank", ahead: 0, right: 70, shields: true, from_phase: 2)]"#]);
    smite(&mut sim, boss);
    wait(&mut sim, 60);
    assert_near(health_of(&sim, boss), 40.0, 0.01);
    assert!(part(&sim, boss, 0).is_some() && !smite(&mut sim, boss));
}

#[test]
fn a_boss_that_starts_in_a_later_phase_has_lost_its_earlier_shields_and_no_other_part() {
    let (mut sim, boss) = fight(&[
        r#"parts=[(enemy: "tank", ahead: 0, right: 70, shields: true), (enemy: "tank", ahead: 0, right: -70)]"#,
    ]);
    let (world, rules) = sim.stage_by_hand();
    world.skip_to_phase(rules, 1, 1);
    wait(&mut sim, 5);
    assert_eq!([0, 1].map(|entry| part(&sim, boss, entry).is_some()), [false, true]);
}

#[test]
fn an_edit_that_removes_a_signature_frees_the_boss() {
    let (mut sim, boss) = fight(&["phases.0.shows_signature=true"]);
    smite(&mut sim, boss);
    sim.edit(&edits(&[&format!("{BOSS}.boss.phases.0.routines=[]")])).unwrap();
    assert!(smite(&mut sim, boss));
}

#[test]
fn a_bot_shoots_the_shielding_part_behind_the_boss_first() {
    let parts =
        format!(r#"{BOSS}.boss.parts=[(enemy: "tank", ahead: -60, right: 120, shields: true)]"#);
    let mut sim = firing_range(&story("pulse", &[]), &[&parts, STURDY]);
    let (boss, mut bot) = (place(&mut sim, "assessor", Vec2::X * 300.0), Bot::new(Style::Expert));
    (0..900).for_each(|_| sim.step(bot.input(&sim)));
    assert!(part(&sim, boss, 0).is_none() && health_of(&sim, boss) < 80.0);
}

#[test]
fn a_boss_as_a_part_is_refused() {
    let edit = format!(r#"{BOSS}.boss.parts=[(enemy: "assessor", ahead: 0, right: 70)]"#);
    let refusal = content(&[]).with_edits(&edits(&[&edit])).unwrap_err().to_string();
    assert!(refusal.contains("a part cannot be a boss"), "{refusal}");
}

#[test]
fn a_part_reports_arriving_and_breaking_but_not_falling_with_its_boss() {
    let (mut sim, boss) = fight(&[
        r#"parts=[(enemy: "tank", ahead: 0, right: 70), (enemy: "tank", ahead: 0, right: -70)]"#,
    ]);
    let arrivals_and_breaks = |sim: &mut Sim| {
        let events = wait(sim, 60);
        let arrivals = events.iter().filter(|event| matches!(event, Event::PartArrived { .. }));
        let breaks = events.iter().filter(|event| matches!(event, Event::PartBroken { .. }));
        (arrivals.count(), breaks.count())
    };
    assert_eq!(arrivals_and_breaks(&mut sim), (2, 0));
    let first = part(&sim, boss, 0).unwrap();
    smite(&mut sim, first);
    assert_eq!(arrivals_and_breaks(&mut sim), (0, 1));
    smite(&mut sim, boss);
    assert_eq!(arrivals_and_breaks(&mut sim), (0, 0));
}

#[test]
fn a_shot_glances_once_off_a_boss_and_only_while_it_is_guarded() {
    for shields in [true, false] {
        let parts = format!(
            r#"{BOSS}.boss.parts=[(enemy: "tank", ahead: 0, right: 150, shields: {shields})]"#
        );
        let mut sim = holding(&[], &[&parts]);
        place(&mut sim, "assessor", Vec2::X * 200.0);
        wait(&mut sim, 2);
        let events = shoot(&mut sim);
        let glances = events.iter().filter(|event| matches!(event, Event::Glanced { .. }));
        assert_eq!(glances.count(), usize::from(shields));
    }
}
