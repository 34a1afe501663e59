//! Lessons: what they make ready, where their enemies appear, and what dying in one does.

use proptest::prelude::*;

use super::support::*;
use crate::dialogue::Narrator;
use crate::math::Vec2;
use crate::sim::{Setup, Sim};
use crate::world::{Button, Event, Input, Outcome};

fn tutorial(lessons: &str, changes: &[&str]) -> Sim {
    let lessons = format!("story.directors.tutorial.lessons=[{lessons}]");
    Sim::new(content(&[&[&*lessons], changes].concat()), &Setup::new("tutorial")).unwrap()
}

/// Stands still until an event, within a minute, and lets the narrator see each step.
fn wait_for(sim: &mut Sim, narrator: &mut Narrator, event: Event) {
    for _ in 0..3600 {
        sim.step(Input::default());
        narrator.observe(sim);
        if sim.world().events.contains(&event) {
            return;
        }
    }
    panic!("there was no {event:?}");
}

const A_DRIFTER: &str =
    r#"(objective: "", goal: Nothing, enemies: [(enemy: "drifter", x: 700, y: 500)])"#;

#[test]
fn dying_starts_the_lesson_and_its_words_again() {
    let deadly = ["story.enemies.drifter.health=1000", "story.enemies.drifter.contact_damage=100"];
    let (mut sim, mut narrator) = (tutorial(A_DRIFTER, &deadly), Narrator::default());
    for _ in 0..3 {
        wait_for(&mut sim, &mut narrator, Event::WaveStarted { wave: 1 });
        assert_eq!(sim.world().enemies.len(), 1);
        assert_eq!(narrator.speech(sim.content()).unwrap().line.text, "This is a drill.");
        wait_for(&mut sim, &mut narrator, Event::LessonFailed { lesson: 1 });
        let (world, health) = (sim.world(), sim.world().player.health);
        assert!(!sim.is_over() && world.enemies.is_empty() && health.current() == health.max());
    }
}

#[test]
fn a_line_holds_the_run_once_its_enemies_can_be_seen_and_until_the_player_plays_on() {
    let (mut sim, mut narrator) = (tutorial(A_DRIFTER, &[]), Narrator::default());
    wait_for(&mut sim, &mut narrator, Event::WaveStarted { wave: 1 });
    while !narrator.holds(&sim) {
        assert!(sim.world().enemies.warp_in_secs(0) > 0.0);
        sim.step(Input::default());
    }
    assert!(sim.world().enemies.warp_in_secs(0) < 0.05);
    narrator.overtake(&sim);
    assert!(!narrator.holds(&sim) && narrator.speech(sim.content()).is_some());
}

#[test]
fn what_a_lesson_asks_for_works_at_the_first_try() {
    for (goal, button) in
        [("Dash", Button::Dash), ("Focus", Button::Focus), ("Detonate", Button::Detonate)]
    {
        let lesson = format!(r#"(objective: "", goal: {goal}),"#);
        let mut sim = tutorial(&lesson.repeat(2), &[]);
        for wave in [1, 2] {
            wait_for(&mut sim, &mut Narrator::default(), Event::WaveStarted { wave });
            sim.step(pressing(button));
        }
        assert_eq!(sim.summary().outcome, Some(Outcome::Won), "{goal}");
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn enemies_appear_in_view_and_clear_of_the_player(x in 20.0..1580_f32, y in 20.0..980_f32) {
        let lesson = format!(
            r#"(objective: "", goal: Nothing, appears_in_view: true, enemies: [
                (enemy: "drifter", x: 1500, y: 900), (enemy: "drifter", x: {x}, y: {y})])"#
        );
        let (mut sim, player) = (tutorial(&lesson, &[]), Vec2::new(x, y));
        sim.stage_by_hand().0.player.position = player;
        wait_for(&mut sim, &mut Narrator::default(), Event::WaveStarted { wave: 1 });
        for &enemy in &sim.world().enemies.position {
            let offset = (enemy - player).abs();
            prop_assert!(offset.x < 560.0 && offset.y < 240.0 && offset.length() > 150.0, "{offset}");
        }
    }
}
