//! Patterns as steps: waits, repeats, nesting, aims, moves and scripted shots.

use super::rows;
use super::support::*;
use crate::combat::Side;
use crate::math::{Tick, Vec2};
use crate::sim::Sim;
use crate::world::{Aftermath, Event};

/// A `Shoot` of one slow bullet in each direction, with these further fields.
fn shoot(fields: &str) -> String {
    format!(
        "action: Shoot(damage: 1, fire: Single(shot: (speed: 100, radius: 4, life_secs: 1)), {fields})"
    )
}

fn pattern(id: &str, steps: &[&str]) -> String {
    format!("story.patterns.{id}=(steps: [({})])", steps.join("), ("))
}

/// A motionless enemy, 300 to the left of the player, that plays `story.patterns.act` once.
fn stage(patterns: &[&str]) -> Sim {
    let row = rows::enemy(
        "story.actor",
        r#"health: 9, radius: 10, speed: 0, contact_damage: 0, movement: Chase,
        routines: [(pattern: "act", first_secs: 0, every_secs: 1, max_times: 1)]"#,
    );
    let mut sim = quiet_field(&story("pulse", &[]), &[patterns, &[&row, STURDY]].concat());
    place(&mut sim, "actor", Vec2::NEG_X * 300.0);
    sim
}

/// The tick and the angle of each trigger pull in the next ticks.
fn pulls(sim: &mut Sim, ticks: Tick) -> Vec<(Tick, f32)> {
    let mut pulls = Vec::new();
    for _ in 0..ticks {
        for event in wait(sim, 1) {
            if let Event::Fired { direction, .. } = event {
                pulls.push((
                    sim.tick(),
                    (libm::atan2f(direction.y, direction.x) * 100.0).round() / 100.0,
                ));
            }
        }
    }
    pulls
}

#[test]
fn steps_follow_one_another_each_after_its_wait_and_warning() {
    let aimed = shoot("aim: Player");
    let steps = [
        format!("warning_secs: 0.5, {aimed}, duration_secs: 1"),
        format!("wait_secs: 0.5, warning_secs: 0.25, {aimed}"),
        aimed,
    ];
    let mut sim = stage(&[&pattern("act", &steps.each_ref().map(String::as_str))]);
    assert_eq!(pulls(&mut sim, 300), [(30, 0.0), (135, 0.0), (135, 0.0)]);
    assert_eq!(sim.content().pattern_secs(sim.content().find("story", "act").unwrap()), 2.25);
}

#[test]
fn a_step_written_in_the_row_plays_to_the_bit_as_a_listed_one() {
    let step = format!("warning_secs: 0.5, {}, duration_secs: 0.2", shoot("aim: Player"));
    let checksums = [format!("story.patterns.act=({step})"), pattern("act", &[&step])].map(|row| {
        let mut sim = stage(&[&row]);
        Vec::from_iter((0..90).map(|_| (wait(&mut sim, 1), sim.checksum()).1))
    });
    assert_eq!(checksums[0], checksums[1]);
}

#[test]
fn a_repeat_warns_once_and_changes_the_aim_the_speed_and_the_count_each_time() {
    let repeat = "repeat: Some((times: 3, every_secs: 0.1, turn_radians: 0.5, add_speed: 50, add_directions: 1))";
    let step = format!("warning_secs: 0.5, {}, {repeat}", shoot("aim: Fixed(radians: 1)"));
    let mut sim = stage(&[&pattern("act", &[&step])]);
    assert_eq!(pulls(&mut sim, 60), [(30, 1.0), (36, 1.5), (42, 2.0)]);
    assert_eq!(
        sim.world().projectiles(Side::Enemy).speed,
        [100.0, 150.0, 150.0, 200.0, 200.0, 200.0]
    );
}

#[test]
fn the_changes_of_nested_repeats_add_up() {
    let inner = format!(
        "{}, repeat: Some((times: 2, every_secs: 0.1, turn_radians: 0.1))",
        shoot("aim: Player")
    );
    let outer = r#"action: Play(pattern: "inner"), repeat: Some((times: 2, every_secs: 0.5, turn_radians: 1))"#;
    let last = format!("wait_secs: 0.5, {}", shoot("aim: Previous(radians: 1)"));
    let mut sim = stage(&[&pattern("inner", &[&inner]), &pattern("act", &[outer, &last])]);
    assert_eq!(pulls(&mut sim, 200), [(1, 0.0), (6, 0.1), (36, 1.0), (42, 1.1), (72, 2.1)]);
}

#[test]
fn a_move_is_announced_and_ends_on_its_place() {
    let step = "warning_secs: 0.5, action: Move(from: Player, y: -200), duration_secs: 1";
    let mut sim = stage(&[&pattern("act", &[step])]);
    wait(&mut sim, 10);
    let line = sim.world().telegraphs(sim.rules()).next().unwrap();
    let goal = CENTRE + Vec2::NEG_Y * 200.0;
    assert!((line.origin + line.direction * line.length).distance(goal) < 0.1);
    wait(&mut sim, 49);
    assert_near(sim.world().enemies.position[0].distance(goal), f64::from(line.length) / 2.0, 4.0);
    wait(&mut sim, 40);
    assert_eq!(sim.world().enemies.position[0], goal);
}

#[test]
fn a_shot_speeds_up_turns_and_starts_a_pattern_where_it_ends_after_its_owner_has_died() {
    let flight = r#"flight: Some((acceleration: 100, radians_per_sec: 1, then: Some("burst")))"#;
    let burst = format!("warning_secs: 0.5, {}", shoot("aim: Facing(radians: 0), directions: 6"));
    let first = shoot(&format!("aim: Fixed(radians: 1), {flight}"));
    let mut sim = stage(&[&pattern("burst", &[&burst]), &pattern("act", &[&first])]);
    wait(&mut sim, 30);
    assert_near(sim.world().projectiles(Side::Enemy).speed[0], 150.0, 0.1);
    let owner = sim.world().enemies.id[0];
    wound(&mut sim, owner, 0.0);
    wait(&mut sim, 40);
    assert_eq!(sim.world().telegraphs(sim.rules()).count(), 6);
    assert_eq!(pulls(&mut sim, 30), [(90, 2.0)]);
    assert_eq!(sim.world().projectiles(Side::Enemy).len(), 6);
    assert!(sim.world().aftermaths.is_empty());
}

#[test]
fn a_routine_with_a_range_waits_for_the_player_and_banks_nothing() {
    let mut sim = stage(&[&pattern("act", &[&shoot("aim: Player")])]);
    sim.edit(&edits(&[r#"story.enemies.actor.routines=[(pattern: "act", first_secs: 0, every_secs: 1, range: Some(200))]"#])).unwrap();
    assert_eq!(pulls(&mut sim, 300), []);
    sim.stage_by_hand().0.player.position.x -= 150.0;
    assert_eq!(pulls(&mut sim, 90), [(301, 0.0), (360, 0.0)]);
}

#[test]
fn a_ring_of_patterns_and_a_fifth_level_are_refused() {
    let play =
        |id: &str, next: &str| pattern(id, &[&format!(r#"action: Play(pattern: "{next}")"#)]);
    let chain = [play("a", "fan"), play("b", "a"), play("c", "b")];
    let content = content(&chain.each_ref().map(String::as_str));
    let by_shot = shoot(r#"aim: Player, flight: Some((then: Some("a")))"#);
    for (edit, culprit) in [(play("d", "c"), "d"), (pattern("a", &[&by_shot]), "a")] {
        let refusal = content.with_edits(&edits(&[&edit])).unwrap_err().to_string();
        assert!(
            refusal.contains(&format!("story.patterns.{culprit}.steps: its patterns start")),
            "{refusal}"
        );
    }
}

#[test]
fn billions_of_actions_with_no_waits_are_spread_over_ticks() {
    let many = "repeat: Some((times: 256, every_secs: 0))";
    let leaf = format!(
        "{}, {many}",
        shoot(r#"aim: Fixed(radians: 1), flight: Some((then: Some("long")))"#)
    );
    let play = |next: &str| format!(r#"action: Play(pattern: "{next}"), {many}"#);
    let mut sim = stage(&[
        &pattern("long", &["action: Nothing, duration_secs: 9"]),
        &pattern("a", &[&leaf]),
        &pattern("b", &[&play("a")]),
        &pattern("act", &[&play("b")]),
    ]);
    assert!((1000..=1025).contains(&pulls(&mut sim, 1).len()));
    wait(&mut sim, 61);
    assert_eq!(sim.world().aftermaths.len(), Aftermath::CAPACITY);
}

#[test]
fn an_edit_that_removes_the_step_under_way_ends_the_pattern() {
    let slow = format!("warning_secs: 2, {}", shoot("aim: Player"));
    let mut sim = stage(&[
        &pattern("inner", &[&slow]),
        &pattern("act", &[r#"action: Play(pattern: "inner")"#]),
    ]);
    wait(&mut sim, 30);
    sim.edit(&edits(&["story.patterns.act.steps=[(action: Nothing)]"])).unwrap();
    assert_eq!(pulls(&mut sim, 200), []);
    assert_eq!(sim.world().performances[0].playhead.times_done, 1);
}
