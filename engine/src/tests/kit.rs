//! Focus, shards, the detonation, score, hearts, abilities and the ally.

use super::rows;
use super::support::*;
use crate::combat::{DamageSource, Side, Target};
use crate::content::AbilitySlot;
use crate::math::Vec2;
use crate::sim::Sim;
use crate::world::{Button, Event, Input, PickupKind};

const NO_HEARTS: &str = "story.rulebooks.story.hearts.chance=0";

fn field(changes: &[&str]) -> Sim {
    quiet_field(&story("pulse", &[]), changes)
}

/// A field in which the abilities and the ally of a wave have arrived. The shared content brings
/// its pulse in wave 2 and the ally in wave 6, and four more abilities are added here.
fn field_at_wave(wave: u32) -> Sim {
    let ability = |id: &str, fields: &str| {
        rows::named(&format!("story.{id}"), "abilities", &format!(r#"description: "", {fields}"#))
    };
    let mut sim = field(&[
        "story.directors.campaign.growth=(health: 0, speed_fraction: 0, shot_speed: 0, shot_damage: 0)",
        &ability(
            "phase_shift",
            "from_wave: 3, slot: Some(Second), duration_secs: 1.8, cooldown_secs: 20, action: Some(Phase)",
        ),
        &ability(
            "area_burst",
            "from_wave: 4,
            effects: [(stat: DetonationRadius, multiply: 1.4), (stat: DetonationDamage, add: 8)]",
        ),
        &ability(
            "reflect_shield",
            "from_wave: 5, slot: Some(Third), duration_secs: 1.5, cooldown_secs: 20,
            action: Some(Reflect(damage: 2, radius: 200))",
        ),
        &ability(
            "ally_synergy",
            "from_wave: 7, slot: Some(Fourth), duration_secs: 8, cooldown_secs: 30,
            effects: [(stat: AllyDamage, multiply: 2)]",
        ),
    ]);
    sim.stage_by_hand().0.progress.wave = wave;
    sim.step(aim_right(1.0));
    sim
}

fn kill(sim: &mut Sim, enemy: &str, offset: Vec2) {
    let id = place(sim, enemy, offset);
    wound(sim, id, 0.0);
    sim.step(aim_right(1.0));
}

#[test]
fn focus_slows_the_world_more_than_the_player_and_leaves_the_dash_alone() {
    let mut sim = firing_range(&story("pulse", &[]), &[]);
    let drifter = place(&mut sim, "drifter", Vec2::new(-700.0, 0.0));
    enemy_shot(&mut sim, Vec2::new(0.0, 300.0), Vec2::X * 100.0);
    play(&mut sim, 120, Input::new(Vec2::X, Vec2::Y * -1.0).pressing(Button::Focus));

    assert_near(position_of(&sim, drifter).x, 100.0 + 160.0 * 0.3, 0.1);
    assert_near(sim.world().projectiles(Side::Enemy).position[0].x, 800.0 + 200.0 * 0.3, 0.1);
    assert_near(sim.world().player.position.x, 800.0 + 440.0 * 0.6, 0.1);
    assert_eq!(sim.summary().shots, 6);
    sim.step(pressing(Button::Dash));
    play(&mut sim, 20, aim_right(1.0));
    assert_near(sim.world().player.position.x, 1064.0 + 130.0, 0.1);
}

#[test]
fn kills_drop_double_shards_in_focus_and_bring_it_back_sooner() {
    let mut sim = field(&[NO_HEARTS]);
    sim.step(pressing(Button::Focus));
    kill(&mut sim, "tank", Vec2::X * 400.0);
    assert_eq!(sim.world().pickups.len(), 6);

    play(&mut sim, 150, aim_right(1.0));
    (0..4).for_each(|_| kill(&mut sim, "drifter", Vec2::X * 400.0));
    assert_near(sim.world().player.kit.focus.charge(), 2.0 / 12.0, 0.01);
}

#[test]
fn shards_are_pulled_in_up_to_forty_and_the_rest_expire() {
    let mut sim = field(&[NO_HEARTS, "story.enemies.drifter.shards=45"]);
    kill(&mut sim, "drifter", Vec2::X * 40.0);
    play(&mut sim, 120, aim_right(1.0));
    assert_eq!((sim.world().player.kit.shard_count(), sim.world().pickups.len()), (40, 5));
    assert!(
        sim.world()
            .player
            .shards(sim.rules())
            .all(|(_, shard)| (shard.centre.distance(CENTRE) - 57.0).abs() < 0.01)
    );
    play(&mut sim, 20 * 60, aim_right(1.0));
    assert!(sim.world().pickups.is_empty());
}

#[test]
fn a_held_shard_stops_one_bullet_unless_the_player_is_invulnerable() {
    for (is_invulnerable, shards_left) in [(false, 39), (true, 40)] {
        let mut sim = field(&[]);
        give_shards(&mut sim, 40);
        sim.stage_by_hand().0.player.make_invulnerable(if is_invulnerable { 9.0 } else { 0.0 });
        enemy_shot(&mut sim, Vec2::X * 100.0, Vec2::X * -60.0);
        play(&mut sim, 150, aim_right(1.0));
        assert_eq!(
            (sim.world().player.kit.shard_count(), sim.summary().damage_taken),
            (shards_left, 0.0)
        );
    }
}

#[test]
fn a_detonation_spends_every_shard_on_a_blast_that_erases_shots_and_starts_a_surge() {
    let mut sim = field(&[]);
    give_shards(&mut sim, 4);
    assert_eq!(play(&mut sim, 1, pressing(Button::Detonate)), []);

    give_shards(&mut sim, 6);
    let inside = place_target(&mut sim, Vec2::X * 199.0, 99.0);
    place_target(&mut sim, Vec2::X * -201.0, 99.0);
    enemy_shot(&mut sim, Vec2::Y * 150.0, Vec2::X);
    enemy_shot(&mut sim, Vec2::Y * 250.0, Vec2::X);
    let hits = hits(&play(&mut sim, 1, pressing(Button::Detonate)));

    assert_eq!(
        hits.iter().map(|hit| (hit.source, hit.target, hit.dealt)).collect::<Vec<_>>(),
        [(DamageSource::Detonation, Target::Enemy(inside), 5.0)]
    );
    let kit = &sim.world().player.kit;
    assert_eq!(
        (kit.shard_count(), kit.surge(), sim.world().projectiles(Side::Enemy).len()),
        (0, 2.0, 1)
    );
    play(&mut sim, 180, aim_right(1.0));
    assert_near(sim.world().player.kit.surge(), 1.5, 0.001);
    play(&mut sim, 181, aim_right(1.0));
    assert_eq!(sim.world().player.kit.surge(), 1.0);
}

#[test]
fn score_is_multiplied_by_shards_and_a_combo_that_lapses() {
    let mut sim = field(&[]);
    give_shards(&mut sim, 10);
    let mut gain = |wait_ticks| {
        play(&mut sim, wait_ticks, aim_right(1.0));
        let before = sim.summary().score;
        kill(&mut sim, "tank", Vec2::X * 600.0);
        sim.summary().score - before
    };
    assert_eq!([0, 100, 121].map(&mut gain), [115, 130, 115]);
    assert_eq!((0..20).map(|_| gain(0)).max(), Some(300));
}

#[test]
fn a_heart_waits_until_the_player_is_hurt() {
    let mut sim =
        field(&["story.rulebooks.story.hearts.chance=1", "story.enemies.drifter.shards=0"]);
    kill(&mut sim, "drifter", Vec2::X * 45.0);
    play(&mut sim, 60, aim_right(1.0));
    assert_eq!(sim.world().pickups.kind, [PickupKind::Heart]);

    enemy_shot(&mut sim, Vec2::Y * 20.0, Vec2::Y * -100.0);
    play(&mut sim, 60, aim_right(1.0));
    assert_eq!((sim.summary().damage_taken, sim.world().player.health.current()), (1.0, 3.0));
    assert!(sim.world().pickups.is_empty());
}

#[test]
fn abilities_arrive_with_their_waves() {
    let held = |wave| field_at_wave(wave).world().player.kit.abilities.len();
    assert_eq!([1, 2, 3, 4, 5, 6, 7].map(held), [0, 1, 2, 3, 4, 4, 5]);
}

#[test]
fn void_pulse_hurts_and_erases_and_then_cools_down() {
    let mut sim = field_at_wave(2);
    place_target(&mut sim, Vec2::X * 150.0, 99.0);
    enemy_shot(&mut sim, Vec2::Y * 150.0, Vec2::X);
    let pulsing = pressing(Button::Ability(AbilitySlot::First));
    play(&mut sim, 480, pulsing);
    assert_eq!((sim.summary().damage_dealt, sim.world().projectiles(Side::Enemy).len()), (2.0, 0));
    play(&mut sim, 2, pulsing);
    assert_eq!(sim.summary().damage_dealt, 4.0);
}

#[test]
fn phase_shift_makes_the_player_untouchable_for_its_duration() {
    let mut sim = field_at_wave(3);
    place(&mut sim, "tank", Vec2::X * 30.0);
    assert_eq!(hits(&play(&mut sim, 108, pressing(Button::Ability(AbilitySlot::Second)))), []);
    assert_eq!(hits(&play(&mut sim, 1, aim_right(1.0))).len(), 1);
}

#[test]
fn area_burst_makes_detonations_wider_and_stronger() {
    let dealt = [3, 4].map(|wave| {
        let mut sim = field_at_wave(wave);
        give_shards(&mut sim, 5);
        place_target(&mut sim, Vec2::X * 100.0, 99.0);
        place_target(&mut sim, Vec2::X * -220.0, 99.0);
        sim.step(pressing(Button::Detonate));
        sim.summary().damage_dealt
    });
    assert_eq!(dealt, [4.0, 24.0]);
}

#[test]
fn reflect_turns_shots_that_arrive_at_any_time_in_its_window() {
    let mut sim = field_at_wave(5);
    place_target(&mut sim, Vec2::X * 600.0, 99.0);
    // The shots come within the shield's radius after 1 s and 1.7 s, and it lasts 1.5 s.
    enemy_shot(&mut sim, Vec2::X * 400.0, Vec2::X * -200.0);
    enemy_shot(&mut sim, Vec2::X * -540.0, Vec2::X * 200.0);
    play(&mut sim, 240, pressing(Button::Ability(AbilitySlot::Third)));
    assert_eq!((sim.summary().damage_dealt, sim.summary().damage_taken), (2.0, 1.0));
}

#[test]
fn the_ally_joins_at_its_wave_and_follows() {
    assert!(field_at_wave(5).world().ally.is_none());
    let mut sim = field_at_wave(6);
    play(&mut sim, 120, Input::new(Vec2::X, Vec2::X));
    play(&mut sim, 120, aim_right(1.0));
    assert_near(
        sim.world().ally.as_ref().unwrap().position.distance(sim.world().player.position),
        134.0,
        2.0,
    );
}

#[test]
fn the_ally_fights_and_its_ability_doubles_its_damage_for_a_while() {
    let mut sim = field_at_wave(7);
    place_target(&mut sim, Vec2::X * 200.0, 999.0);
    let mut dealt = |ticks, input| hits(&play(&mut sim, ticks, input)).last().unwrap().dealt;
    let boosting = pressing(Button::Ability(AbilitySlot::Fourth));
    assert_eq!(
        [dealt(120, aim_right(1.0)), dealt(470, boosting), dealt(90, boosting)],
        [1.0, 2.0, 1.0]
    );
    assert_eq!(sim.summary().shots, 0, "its shots are not the player's");
}

#[test]
fn the_ally_falls_to_bullets_and_gets_up_with_half_its_health() {
    let mut sim = field_at_wave(6);
    play(&mut sim, 20, Input::new(Vec2::Y, Vec2::X));
    (0..6).for_each(|_| enemy_shot(&mut sim, Vec2::X * 30.0, Vec2::X * -200.0));
    assert!(
        play(&mut sim, 10, aim_right(1.0))
            .iter()
            .any(|event| matches!(event, Event::AllyFell { .. }))
    );
    let health = |sim: &Sim| sim.world().ally.as_ref().unwrap().health.current();
    play(&mut sim, 470, aim_right(1.0));
    assert_eq!(health(&sim), 0.0);
    play(&mut sim, 10, aim_right(1.0));
    assert_eq!((health(&sim), sim.summary().damage_taken), (3.0, 0.0));
}

#[test]
fn each_shard_adds_a_share_of_firepower_to_a_detonation() {
    let dealt = |share: f32| {
        let mut sim =
            field(&[&format!("story.rulebooks.story.detonation.firepower_per_shard={share}")]);
        let target = place_target(&mut sim, Vec2::Y * 100.0, 100.0);
        give_shards(&mut sim, 10);
        sim.step(pressing(Button::Detonate));
        100.0 - health_of(&sim, target)
    };
    // Pulse deals 5 in a second.
    assert_near(dealt(0.2) - dealt(0.0), 10.0 * 0.2 * 5.0, 1e-3);
}

#[test]
fn a_called_ally_comes_before_its_wave_and_stays_and_hits_with_a_share_of_firepower() {
    let call = "(when: Gained, actions: [CallAlly])";
    let mut sim = with_procs(call, &["story.rulebooks.story.ally.firepower_share=2"]);
    let target = place_target(&mut sim, Vec2::Y * 100.0, 1000.0);
    let events = wait(&mut sim, 120);
    let ally = sim.rules().book.ally.as_ref().unwrap();
    assert!(sim.world().ally.is_some() && sim.world().progress.wave < ally.from_wave);
    let shots = hits(&events).len() as f64;
    assert!(shots > 1.0);
    assert_near(1000.0 - health_of(&sim, target), shots * f64::from(ally.damage + 2.0 * 5.0), 1e-2);
}
