//! When steps are slow, the game slows and the window does not. The clock is a counted one.

use std::time::Duration;

use egui::{Key, Modifiers, Role};
use voidbreaker::harness::pretend_steps_take;

use crate::editor::{DAMAGE, Window, railgun_at_the_dummy, sim, value_in_force};
use crate::scrubbing::mark;
use crate::support::{Desk, Driving};

/// A frame of the tests' window has time for two of these.
const SLOW_STEP: Duration = Duration::from_millis(30);

fn ticks_in_a_frame(window: &mut Window) -> u32 {
    let before = sim(window).tick();
    window.step();
    sim(window).tick() - before
}

/// Runs frames until the cursor is at `tick`, and returns how many that took.
fn frames_until(window: &mut Window, tick: u32) -> usize {
    let mut frames = (0..500).map(|_| {
        window.step();
        sim(window).tick()
    });
    frames.position(|reached| reached == tick).unwrap()
}

#[test]
fn slow_steps_are_left_out_and_never_caught_up_on() {
    let desk = Desk::with_data();
    let mut window = railgun_at_the_dummy(&desk);
    window.choose("Speed", "16×");
    window.type_into(Role::SpinButton, DAMAGE, "6");
    pretend_steps_take(SLOW_STEP);
    assert!((0..10).all(|_| (1..=2).contains(&ticks_in_a_frame(&mut window))));
    assert!(window.shows("slowed"));
    window.key_press_modifiers(Modifiers::COMMAND, Key::Z);
    window.run_steps(2);
    assert_eq!(value_in_force(&window, DAMAGE), 4.0);

    pretend_steps_take(Duration::ZERO);
    assert!(ticks_in_a_frame(&mut window) <= 97 && !window.shows("slowed"));
}

#[test]
fn a_seek_and_the_turn_of_a_loop_are_spread_over_frames() {
    let desk = Desk::with_data();
    let mut window = railgun_at_the_dummy(&desk);
    window.run_steps(30);
    mark(&mut window, [50, 56]);
    pretend_steps_take(SLOW_STEP);
    window.type_into(Role::SpinButton, "Tick", "40");
    assert!(frames_until(&mut window, 40) > 5);

    window.click("Loop");
    assert!(frames_until(&mut window, 50) > 5);
    frames_until(&mut window, 56);
    assert!(frames_until(&mut window, 50) > 5 && window.shows("Earlier → last pass"));
}
