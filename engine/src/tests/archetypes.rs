//! Combos: their windows, multipliers, caps and chaining.

use super::rows;
use super::support::*;
use crate::bot::{Bot, Style};
use crate::combat::{Side, Target};
use crate::math::{self, Vec2};
use crate::sim::{Setup, Sim};
use crate::world::{Button, Event, Input};

/// Each kind of combo, with its weapon's path: single cuts, several stabs in a step, bursts of
/// bullets, and cuts with a wider finisher.
const WEAPONS: [(&str, &str); 4] = [
    ("saber", "story.weapons.saber"),
    ("daggers", "story.weapons.daggers"),
    ("mechgun", "story.weapons.mechgun"),
    ("survival.blade", "survival.weapons.blade"),
];

fn daggers() -> String {
    rows::weapon(
        "story.daggers",
        r#"damage: 3, interval_secs: 0.4, crit_chance: 0.15, crit_bonus: 0.5,
        fire: Melee(archetype: "flurry", reach: 100)"#,
    )
}

fn archetype_of(sim: &Sim) -> crate::content::Archetype {
    let weapon = &sim.content().weapons[sim.world().player.first_weapon()];
    sim.content().archetypes[weapon.fire.archetype().unwrap()].clone()
}

/// Counts the blows among the events: a burst's bullets fired, or a blade's hits.
fn blows(events: &[Event], is_burst: bool) -> usize {
    match is_burst {
        true => events.iter().filter(|event| matches!(event, Event::Fired { .. })).count(),
        false => hits(events).len(),
    }
}

#[test]
fn each_hit_comes_as_its_window_opens_at_any_attack_speed() {
    for (weapon, path) in WEAPONS {
        // At the shortest interval, several whole swings fit in one tick.
        for interval_secs in [2.0, 0.61, 0.13, 0.017, 0.003] {
            let mut sim =
                dummy(weapon, &[&daggers(), &format!("{path}.interval_secs={interval_secs}")]);
            let combo = archetype_of(&sim);
            let swing_ticks = f64::from(60.0 * interval_secs / combo.speed);
            let steps = combo.steps.iter().cycle().take(30_000).zip(0..);
            let openings: Vec<_> = steps
                .flat_map(|(step, swing)| {
                    (0..step.hits).map(move |hit| {
                        (f64::from(swing) + f64::from(step.window(hit)[0])) * swing_ticks
                    })
                })
                .collect();
            let mut landed = 0;
            for tick in 1..=400 {
                landed += blows(&play(&mut sim, 1, aim_right(200.0)), weapon == "mechgun");
                let [least, most] = [-0.02, 0.02].map(|slack| {
                    openings.partition_point(|&opening| opening < f64::from(tick) + slack)
                });
                assert!(
                    (least..=most).contains(&landed),
                    "{weapon} at {interval_secs} s, tick {tick}"
                );
            }
        }
    }
}

#[test]
fn the_multiplier_of_each_step_reaches_the_resolver() {
    for (weapon, path) in WEAPONS {
        let changes = [format!("{path}.crit_chance=0"), format!("{path}.damage=10")];
        let mut sim =
            dummy_with(story(weapon, &["high_caliber"]), &[&daggers(), &changes[0], &changes[1]]);
        let combo = archetype_of(&sim);
        let expected =
            combo.steps.iter().flat_map(|step| vec![step.multiplier; step.hits as usize]);
        let landed = hits(&play(&mut sim, 400, aim_right(200.0)));
        assert!(landed.len() > 2 * expected.clone().count());
        for (hit, multiplier) in landed.iter().zip(expected.cycle()) {
            assert_eq!(
                (hit.power.multiplier, hit.amount),
                (multiplier, 11.0 * multiplier),
                "{weapon}"
            );
        }
    }
}

#[test]
fn a_bot_equips_each_archetype_and_clears_a_room() {
    for (weapon, _) in WEAPONS {
        let mut sim = quiet_field(&story(weapon, &[]), &[&daggers()]);
        sim.stage_by_hand().0.progress.phase = crate::world::WavePhase::Fighting;
        sim.stage_by_hand().0.progress.overtime = math::Countdown::new(3600.0);
        let kinds = ["drifter", "tank", "dasher", "splitter", "sniper", "shielded"];
        for (kind, outward) in kinds.into_iter().zip(math::spokes(Vec2::X, 6)) {
            place(&mut sim, kind, outward * 350.0);
        }
        let mut bot = Bot::new(Style::Expert);
        while !sim.world().enemies.is_empty() {
            assert!(!sim.is_over() && sim.tick() < 60 * 40, "{weapon} at tick {}", sim.tick());
            sim.step(bot.input(&sim));
        }
        assert_eq!(sim.summary().kills, 8);
    }
}

#[test]
fn a_swing_hits_the_nearest_in_its_arc_up_to_its_cap_and_throws_them_back() {
    let mut sim = firing_range(&story("saber", &[]), &[MOVABLE]);
    let ahead = [110.0, 50.0, 90.0, 70.0].map(|x| place_target(&mut sim, Vec2::X * x, 100.0));
    for outside in [Vec2::new(-60.0, 0.0), Vec2::new(0.0, 90.0), Vec2::new(141.0, 0.0)] {
        place_target(&mut sim, outside, 100.0);
    }
    let struck: Vec<_> =
        hits(&play(&mut sim, 21, aim_right(1.0))).iter().map(|hit| hit.target).collect();
    assert_eq!(struck, [1, 3, 2].map(|index| Target::Enemy(ahead[index])));
    assert_eq!(position_of(&sim, ahead[1]), CENTRE + Vec2::X * 60.0);
}

#[test]
fn the_hitbox_exists_only_inside_its_window() {
    // A swing of 100 ticks, whose window is open from tick 41 to tick 55.
    for (arrival_tick, expected) in [(10, 1), (50, 1), (57, 0)] {
        let mut sim =
            firing_range(&story("saber", &[]), &["story.weapons.saber.interval_secs=1.6667"]);
        play(&mut sim, arrival_tick, aim_right(1.0));
        place_target(&mut sim, Vec2::X * 60.0, 100.0);
        assert_eq!(hits(&play(&mut sim, 99 - arrival_tick, aim_right(1.0))).len(), expected);
    }
}

#[test]
fn facing_is_locked_during_a_swing() {
    let mut sim = firing_range(&story("saber", &[]), &[]);
    let [right, left] = [60.0, -60.0].map(|x| place_target(&mut sim, Vec2::X * x, 100.0));
    sim.step(aim_right(1.0));
    let struck: Vec<_> =
        hits(&play(&mut sim, 40, aim_right(-1.0))).iter().map(|hit| hit.target).collect();
    assert_eq!(struck, [right, left].map(Target::Enemy));
}

/// The steps that begin when the attack is pressed in these ticks, with swings of 20 ticks.
fn steps_after(presses: &[u32], dash_tick: Option<u32>) -> Vec<usize> {
    let setup = Setup {
        assists: crate::sim::Assists { has_manual_fire: true, ..Default::default() },
        ..story("saber", &[])
    };
    let mut sim = firing_range(&setup, &["story.weapons.saber.interval_secs=0.3334"]);
    let mut steps = Vec::new();
    for tick in 0..120 {
        let pulls = sim.summary().shots;
        let input = if presses.contains(&tick) { pressing(Button::Attack) } else { aim_right(1.0) };
        sim.step(if dash_tick == Some(tick) { input.pressing(Button::Dash) } else { input });
        if sim.summary().shots > pulls {
            steps.push(sim.world().player.weapons[0].swing.unwrap().step);
        }
    }
    steps
}

#[test]
fn only_a_press_after_the_chain_point_queues_the_next_step() {
    assert_eq!(steps_after(&[], None), [0; 0]);
    assert_eq!(steps_after(&[0, 5], None), [0], "too early");
    assert_eq!(steps_after(&[0, 15, 35], None), [0, 1, 2]);
    assert_eq!(steps_after(&[0, 30], None), [0, 0], "with nothing queued the combo starts over");
    assert_eq!(steps_after(&[0, 15, 35, 55], None), [0, 1, 2], "the finisher does not chain");
    assert_eq!(steps_after(&[0, 15, 50], Some(25)), [0, 1, 0], "a dash resets it");
}

#[test]
fn a_parrying_swing_erases_the_shots_in_its_arc_alone() {
    let mut sim = firing_range(&story("saber", &[]), &[]);
    enemy_shot(&mut sim, Vec2::X * 90.0, Vec2::NEG_X * 10.0);
    enemy_shot(&mut sim, Vec2::NEG_X * 90.0, Vec2::X * 10.0);
    play(&mut sim, 21, aim_right(1.0));
    let left = &sim.world().projectiles(Side::Enemy).position;
    assert!(left.len() == 1 && left[0].x < CENTRE.x);
}

#[test]
fn the_sheet_agrees_with_the_dummy_for_every_weapon_without_an_aura() {
    for (weapon, _) in WEAPONS {
        let mut sim = dummy_with(
            story(weapon, &["high_caliber", "rapid_fire", "overcharge"]),
            &[&daggers(), "story.rulebooks.story.combat.round_crits=false"],
        );
        play(&mut sim, 60 * 300, aim_right(200.0));
        assert_near(share_of_sheet_dealt(&sim, 300.0), 1.0, 0.03);
    }
}

#[test]
fn a_special_fires_on_its_button_with_its_multiplier_and_element_and_then_cools_down() {
    let shot = "shot: (speed: 600, radius: 5, life_secs: 0.6, fan_step_radians: 0.1)";
    for area in [
        "Beam(range: 400, half_width: 16)".into(),
        "Nova(radius: 200)".into(),
        format!("Spread(pellets: 7, {shot})"),
        format!("Lob(blast_radius: 110, {shot})"),
    ] {
        let setup = Setup {
            assists: crate::sim::Assists { has_manual_fire: true, ..Default::default() },
            ..story("saber", &[])
        };
        let mut sim = dummy_with(setup, &[&format!("story.specials.lance.area={area}")]);
        let content = sim.content().clone();
        let row = &content.weapons[sim.world().player.first_weapon()];
        let special = &content.specials[row.special.unwrap()];
        assert_eq!(hits(&play(&mut sim, 30, aim_right(150.0))), []);

        let held = Input::new(Vec2::ZERO, Vec2::X * 200.0).pressing(Button::Special);
        let events = play(&mut sim, (special.cooldown_secs * 60.0) as u32 + 10, held);
        assert_eq!(
            events.iter().filter(|event| matches!(event, Event::SpecialFired { .. })).count(),
            2
        );
        let power = hits(&events)[0].power;
        assert_eq!(power.ordinary(), row.damage * special.multiplier, "{area}");
        assert_eq!(power.infusion.map(|infusion| infusion.element), special.element);
    }
}
