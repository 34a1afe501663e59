//! Hitstop, trauma, an enemy's life as it is shown, and the assists.

use super::support::*;
use crate::combat::{Side, Target};
use crate::feel::{Cue, Feel};
use crate::math::{Tick, Vec2};
use crate::sim::{Setup, Sim, Start};
use crate::spawning;
use crate::world::{Input, OfferChoice};

/// Steps with no input, and returns the hitstop that each tick asks for.
fn feel_out(sim: &mut Sim, feel: &mut Feel, ticks: Tick) -> Vec<f32> {
    let step = |_| {
        sim.step(Input::default());
        feel.observe(sim);
        feel.hitstop_secs()
    };
    (0..ticks).map(step).collect()
}

fn kill(sim: &mut Sim, feel: &mut Feel, enemy: &str) -> f32 {
    let id = place(sim, enemy, Vec2::new(300.0, 0.0));
    wound(sim, id, 0.0);
    feel_out(sim, feel, 1)[0]
}

fn field(changes: &[&str]) -> (Sim, Feel) {
    (quiet_field(&story("pulse", &[]), changes), Feel::default())
}

fn first_boss() -> String {
    let Start::Boss(boss) = Start::all(field(&[]).0.rules()).remove(1) else { panic!() };
    boss
}

#[test]
fn hitstop_goes_by_weight_up_to_its_cap_and_is_tuned_live() {
    let (mut sim, mut feel) = field(&[]);
    assert_eq!(kill(&mut sim, &mut feel, "drifter"), 0.018);
    assert_eq!(feel_out(&mut sim, &mut feel, 70).iter().sum::<f32>(), 0.0);
    assert_eq!(kill(&mut sim, &mut feel, &first_boss()), 0.22);
    assert_eq!([0.0, 20.0].map(|ticks| feel.pace(ticks)), [0.35, 1.0]);

    sim.edit(&edits(&["story.rulebooks.story.feel.kill.hitstop_secs=0.9"])).unwrap();
    assert_eq!(kill(&mut sim, &mut feel, "drifter"), 0.25);
}

#[test]
fn a_stream_of_kills_gets_no_hitstop_and_little_shake_but_a_boss_still_does() {
    let (mut sim, mut feel) = field(&[]);
    let stops: Vec<_> = (0..200).map(|_| kill(&mut sim, &mut feel, "drifter")).collect();
    assert!(stops[..3] == [0.018; 3] && stops[3..].iter().all(|&secs| secs == 0.0));
    assert_near(feel.trauma(0.0), 0.3, 1e-6);
    assert_eq!(kill(&mut sim, &mut feel, &first_boss()), 0.22);
}

#[test]
fn trauma_adds_up_decays_in_a_line_and_shakes_along_the_blow() {
    let (mut sim, mut feel) = field(&["story.rulebooks.story.player.mercy_secs=0"]);
    let mut hurt = |feel: &mut Feel| {
        enemy_shot(&mut sim, Vec2::new(-14.0, 0.0), Vec2::new(300.0, 0.0));
        feel_out(&mut sim, feel, 1)
    };
    assert_eq!((hurt(&mut feel), feel.trauma(0.0)), (vec![0.07], 0.4));
    assert_near(feel.trauma(12.0), 0.4 - 1.25 * 0.2, 1e-6);
    hurt(&mut feel);
    assert_eq!((feel.trauma(0.0), feel.trauma(40.0)), (0.7, 0.0));

    let shakes: Vec<_> = (0..40).map(|quarter| feel.shake(quarter as f32 / 4.0)).collect();
    let swing = shakes.iter().fold(Vec2::ZERO, |most, shake| most.max(shake.offset.abs()));
    assert!(
        swing.x > 2.0 * swing.y && swing.y > 0.0 && shakes.iter().any(|shake| shake.radians != 0.0)
    );
    assert_eq!(feel.shake(40.0).offset, Vec2::ZERO);
}

#[test]
fn an_enemy_warps_in_untouchable_is_active_dies_in_view_and_is_gone() {
    let (mut sim, mut feel) = field(&[]);
    let (world, rules) = sim.stage_by_hand();
    spawning::spawn_enemy(
        world,
        rules,
        rules.content.find("story", "tank").unwrap(),
        CENTRE + 300.0,
        0.35,
    );
    let (id, arrival) = (world.enemies.id[0], world.enemies.position[0]);
    let poke = |sim: &mut Sim| {
        strike(sim, id, crate::combat::Power::plain(0.1), crate::combat::Delivery::Sure).is_some()
    };
    feel_out(&mut sim, &mut feel, 20);
    assert!(!poke(&mut sim) && position_of(&sim, id) == arrival);
    feel_out(&mut sim, &mut feel, 5);
    assert!(poke(&mut sim) && position_of(&sim, id) != arrival);

    wound(&mut sim, id, 0.0);
    let is_dying =
        |feel: &Feel| feel.effects(0.0).any(|(effect, _)| matches!(effect.cue, Cue::Death { .. }));
    feel_out(&mut sim, &mut feel, 20);
    assert!(is_dying(&feel) && sim.world().enemies.is_empty() && sim.summary().score > 0);
    feel_out(&mut sim, &mut feel, 10);
    assert!(!is_dying(&feel));
}

#[test]
fn assists_soften_hits_and_aim_the_weapons() {
    let assisted = Setup {
        assists: crate::sim::Assists {
            damage_reduction_percent: 50,
            aims_itself: Some(true),
            ..Default::default()
        },
        ..story("pulse", &[])
    };
    let mut sim = firing_range(&assisted, &[]);
    let target = place_target(&mut sim, Vec2::new(0.0, 200.0), 100.0);
    enemy_shot(&mut sim, Vec2::new(-14.0, 0.0), Vec2::new(300.0, 0.0));
    let events = play(&mut sim, 60, aim_right(100.0));
    assert!(damage_to(Target::Enemy(target), &events) > 0.0);
    assert_eq!(sim.world().ledger.totals(Side::Enemy).dealt, 0.5);
}

#[test]
fn effects_do_not_start_over_behind_the_cards_whatever_is_done_with_the_offer() {
    let is_falling = |feel: &Feel| {
        feel.effects(0.0).any(|(effect, _)| matches!(effect.cue, Cue::BossFall { .. }))
    };
    for choice in [OfferChoice::Take(0), OfferChoice::Reroll, OfferChoice::Skip] {
        let mut sim = holding(&[], &["story.modes.story.effects=[(stat: Rerolls, add: 1)]"]);
        let (boss, mut feel) = (place(&mut sim, "usher", Vec2::X * 300.0), Feel::default());
        wound(&mut sim, boss, -1.0);
        feel_out(&mut sim, &mut feel, 1);
        let (world, rules) = sim.stage_by_hand();
        crate::progression::cards::earn(world, rules);
        feel.observe(&sim);
        assert!(is_falling(&feel));
        sim.step(Input::default().choosing(choice));
        feel.observe(&sim);
        assert!(!is_falling(&feel), "{choice:?}");
    }
}
