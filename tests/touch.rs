//! The game played with fingers.

use egui::{Event, Pos2, TouchDeviceId, TouchId, TouchPhase, pos2, vec2};
use egui_kittest::kittest::Queryable as _;

use crate::standalone::{Window, game, sim};
use crate::support::{Desk, Driving};

fn touch(window: &mut Window, finger: u64, phase: TouchPhase, pos: Pos2) {
    let (device_id, id) = (TouchDeviceId(0), TouchId(finger));
    window.event(Event::Touch { device_id, id, phase, pos, force: None });
    window.run_steps(2);
}

fn tap(window: &mut Window, button: &str) {
    let centre = window.get_by_label(button).rect().center();
    touch(window, 9, TouchPhase::Start, centre);
    touch(window, 9, TouchPhase::End, centre);
}

#[test]
fn thumbs_move_aim_dash_and_pause_and_a_key_puts_the_buttons_away() {
    let desk = Desk::with_edits("story.directors.campaign.countdown_secs=30");
    let mut window = game(&desk);
    window.click("Story");
    window.click("Start");
    assert!(window.query_by_label("Pause").is_none());
    let start = sim(&window).world().player.position;
    let thumbs =
        [(1, pos2(200.0, 400.0), vec2(-60.0, 0.0)), (2, pos2(900.0, 400.0), vec2(0.0, -60.0))];
    for (finger, from, drag) in thumbs {
        touch(&mut window, finger, TouchPhase::Start, from);
        touch(&mut window, finger, TouchPhase::Move, from + drag);
    }
    let player = &sim(&window).world().player;
    assert!(player.position.x < start.x - 20.0 && player.position.y == start.y);
    assert!(player.facing.y < -0.99 && player.dash_charge() == 1.0);

    tap(&mut window, "Dash");
    assert!(sim(&window).world().player.dash_charge() < 1.0);
    tap(&mut window, "Pause");
    window.click("Resume");
    window.run_steps(10);
    // The thumbs were lifted unseen, behind the pause screen.
    let rest = sim(&window).world().player.position;
    window.key_press(egui::Key::P);
    window.run_steps(5);
    assert!(sim(&window).world().player.position.distance(rest) < 1.0);
    assert!(window.query_by_label("Pause").is_none());
}
