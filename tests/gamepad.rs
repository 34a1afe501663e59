//! The game with a gamepad, and nothing else.

use egui::Role;
use egui_kittest::kittest::{NodeT as _, Queryable as _};
use serde_json::json;
use voidbreaker::harness::{PadButton, PadEvent};
use voidbreaker_engine::math::Vec2;
use voidbreaker_engine::world::Card;

use crate::standalone::{DOOMED, Window, game, sim};
use crate::support::{Desk, Driving};

fn tap(window: &mut Window, button: PadButton) {
    for event in [PadEvent::Pressed(button), PadEvent::Released(button)] {
        window.state_mut().feed(event);
        window.run_steps(2);
    }
}

/// Steers the focus to a button as a person would, by what they see.
fn steer_to(window: &mut Window, label: &str) {
    let mut tried = Vec::new();
    for _ in 0..40 {
        let goal = window.get_by_role_and_label(Role::Button, label);
        if goal.accesskit_node().is_focused() {
            return;
        }
        let focused = window.query_by(|node| node.is_focused() && node.role() == Role::Button);
        let here = focused.map_or(egui::Pos2::ZERO, |button| button.rect().center());
        let gap = goal.rect().center() - here;
        let mut ways = [
            (PadButton::Down, gap.y * 4.0),
            (PadButton::Up, -gap.y * 4.0),
            (PadButton::Right, gap.x),
            (PadButton::Left, -gap.x),
        ];
        ways.sort_by(|a, b| b.1.total_cmp(&a.1));
        let way =
            ways.iter().find(|&&(way, _)| !tried.contains(&(here, way))).unwrap_or(&ways[0]).0;
        tried.push((here, way));
        tap(window, way);
    }
    panic!("the focus never reached {label}: {tried:?}");
}

fn choose(window: &mut Window, label: &str) {
    steer_to(window, label);
    tap(window, PadButton::South);
}

fn playing(desk: &Desk) -> Window {
    let mut window = game(desk);
    choose(&mut window, "Story");
    choose(&mut window, "Start");
    window
}

#[test]
fn every_menu_is_walked() {
    let desk =
        Desk::with_edits(DOOMED).with_profile(json!({ "cores": 200, "met": ["story.drifter"] }));
    let mut window = game(&desk);
    for (page, tile, sign) in [
        ("Void Forge", "Vitality", "VOID FORGE"),
        ("Armoury", "Thrusters", "ARMOURY"),
        ("Bestiary", "Drifter", "BESTIARY"),
        ("Grimoire", "Back", "GRIMOIRE"),
        ("Settings", "Music", "SETTINGS"),
    ] {
        choose(&mut window, page);
        assert!(window.shows(sign), "{page}");
        if page == "Settings" {
            choose(&mut window, "Sound");
        }
        steer_to(&mut window, tile);
        tap(&mut window, if page == "Settings" { PadButton::Left } else { PadButton::South });
        tap(&mut window, PadButton::East);
        assert!(window.shows("VOID BREAKER"), "{page}");
    }
    assert!(desk.read("saves/settings.json").contains(r#""music_volume": 0.6"#));

    for tile in ["Story", "Railgun", "Juggernaut", "Frail", "Start"] {
        choose(&mut window, tile);
    }
    assert_eq!(window.state().profile().cores(), 200 - 30 - 90 - 60);
    tap(&mut window, PadButton::Start);
    choose(&mut window, "Settings");
    tap(&mut window, PadButton::East);
    choose(&mut window, "Resume");
    window.wait_for("GAME OVER");
    for tile in [
        "Watch replay",
        "Back",
        "Void Forge",
        "Back",
        "Ready to buy: Reserves, level 1",
        "Back",
        "Main menu",
    ] {
        choose(&mut window, tile);
    }
    assert!(window.shows("VOID BREAKER"));
}

#[test]
fn the_sticks_move_by_degrees_and_aim_and_a_resting_one_does_neither() {
    let desk = Desk::with_data();
    let mut window = playing(&desk);
    let travel = [0.15, 0.6, 1.0].map(|tilt| {
        window.state_mut().feed(PadEvent::Sticks([Vec2::X * tilt, Vec2::NEG_Y]));
        window.run_steps(2);
        let before = sim(&window).world().player.position;
        window.run_steps(2);
        (sim(&window).world().player.position - before).x
    });
    assert!(travel[0] == 0.0 && (travel[1] / travel[2] - 0.5).abs() < 0.1, "{travel:?}");
    assert!(sim(&window).world().player.aim.normalize().abs_diff_eq(Vec2::NEG_Y, 0.01));
}

#[test]
fn a_card_is_picked_with_the_direction_pad() {
    let desk = Desk::with_edits("story.weapons.pulse.fire=Nova(radius:2000)");
    let mut window = playing(&desk);
    window.wait_for("WAVE 1 CLEARED");
    let second = sim(&window).world().progress.offer[1];
    tap(&mut window, PadButton::Right);
    tap(&mut window, PadButton::South);
    assert_eq!(Card::Upgrade(sim(&window).world().player.upgrades[0]), second);
}

#[test]
fn losing_the_gamepad_pauses() {
    let desk = Desk::with_data();
    let mut window = playing(&desk);
    window.state_mut().feed(PadEvent::Lost);
    window.run_steps(3);
    assert!(window.shows("PAUSED"));
}

#[test]
fn a_bug_is_reported_and_a_weapon_ground() {
    let desk = Desk::with_data().with_profile(json!({ "cores": 85 }));
    let mut window = game(&desk);
    for tile in ["Story", "More weapons", "Saber", "Grind Saber", "Start"] {
        choose(&mut window, tile);
    }
    assert_eq!(sim(&window).world().player.loadout.grind.len(), 1);
    tap(&mut window, PadButton::Start);
    choose(&mut window, "Report a bug");
    tap(&mut window, PadButton::South);
    assert_eq!(desk.files("saves/reports").len(), 1);
}

#[test]
fn the_tutorial_names_the_gamepads_controls_and_its_cards_can_be_taken() {
    let desk = Desk::with_data();
    let mut window = game(&desk);
    choose(&mut window, "Tutorial");
    window.wait_for("Continue");
    window.run_steps(5);
    tap(&mut window, PadButton::South);
    assert!(window.shows("Move with the left stick"));
    window.state_mut().feed(PadEvent::Sticks([Vec2::X, Vec2::ZERO]));
    window.wait_for("TAKE A CARD");
    tap(&mut window, PadButton::South);
    assert_eq!(sim(&window).world().player.upgrades.len(), 1);
}
