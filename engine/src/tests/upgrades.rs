//! Each upgrade, character, modifier and node of the Forge doing its job in a run. The six
//! transformers have a file of their own.

use super::support::*;
use crate::combat::Side;
use crate::math::{Countdown, Purpose, Vec2};
use crate::progression::pickups::drop_shards;
use crate::sim::{Setup, Sim};
use crate::world::{Button, Event, Input};

/// Plays a little, and returns one figure.
type Measure = fn(&Setup) -> f64;

const RAPID: &str = "story.weapons.pulse.interval_secs=0.01";

fn shots_in_a_minute(setup: &Setup) -> f64 {
    let mut sim = dummy_with(setup.clone(), &[RAPID]);
    play(&mut sim, 3600, aim_right(200.0));
    sim.summary().shots as f64
}

fn mean_hit(setup: &Setup) -> f64 {
    let mut sim = dummy_with(setup.clone(), &[RAPID, "story.weapons.pulse.damage=10"]);
    play(&mut sim, 6000, aim_right(200.0));
    sim.summary().damage_dealt / sim.summary().hits as f64
}

fn first_pull(setup: &Setup) -> crate::world::Projectiles {
    let mut sim = dummy_with(setup.clone(), &[]);
    sim.step(aim_right(200.0));
    sim.world().projectiles(Side::Player).clone()
}

/// The hits of one pull on targets of radius 20 at these offsets.
fn hits_on(setup: &Setup, offsets: &[[f32; 2]]) -> f64 {
    let mut sim = firing_range(setup, &["story.weapons.pulse.interval_secs=3600"]);
    offsets.iter().for_each(|&offset| _ = place_target(&mut sim, offset.into(), 99.0));
    hits(&play(&mut sim, 120, aim_right(1.0))).len() as f64
}

fn walked_in_a_second(setup: &Setup) -> f64 {
    let mut sim = quiet_field(setup, &[]);
    play(&mut sim, 60, Input::new(Vec2::X, Vec2::X));
    sim.world().player.position.distance(CENTRE).into()
}

/// How many touches it takes to end the run.
fn lives(setup: &Setup) -> f64 {
    let mut sim = quiet_field(setup, &[]);
    place(&mut sim, "tank", Vec2::X * 30.0);
    play(&mut sim, 1500, aim_right(1.0));
    sim.summary().damage_taken
}

fn secs_between(setup: &Setup, button: Button, is_use: fn(&Event) -> bool) -> f64 {
    let mut sim = quiet_field(setup, &[]);
    let uses: Vec<_> =
        (0..1000).filter(|_| play(&mut sim, 1, pressing(button)).iter().any(is_use)).collect();
    f64::from(uses[1] - uses[0]) / 60.0
}

fn secs_between_dashes(setup: &Setup) -> f64 {
    secs_between(setup, Button::Dash, |it| matches!(it, Event::Dashed { .. }))
}

fn heals_per_kill(setup: &Setup) -> f64 {
    let mut sim = quiet_field(
        setup,
        &[STURDY, "story.enemies.tank.contact_damage=9000", "story.rulebooks.story.hearts=None"],
    );
    let tank = place(&mut sim, "tank", Vec2::X * 30.0);
    sim.step(aim_right(1.0));
    wound(&mut sim, tank, 0.0);
    for _ in 0..4000 {
        let id = place(&mut sim, "drifter", Vec2::X * 400.0);
        wound(&mut sim, id, 0.0);
    }
    play(&mut sim, 1, aim_right(1.0)).iter().filter(|it| matches!(it, Event::Healed { .. })).count()
        as f64
        / 4000.0
}

fn thorn_damage(setup: &Setup) -> f64 {
    let mut sim = quiet_field(setup, &[]);
    place(&mut sim, "tank", Vec2::X * 30.0);
    sim.step(aim_right(1.0));
    sim.summary().damage_dealt
}

/// The damage of a detonation of five shards to a target that only a wider one reaches.
fn far_detonation_damage(setup: &Setup) -> f64 {
    let mut sim = quiet_field(setup, &[]);
    give_shards(&mut sim, 5);
    place_target(&mut sim, Vec2::X * 200.0, 99.0);
    sim.step(pressing(Button::Detonate));
    sim.summary().damage_dealt
}

fn shards_held(setup: &Setup) -> f64 {
    let mut sim = quiet_field(setup, &["story.rulebooks.story.shards.fling_speed=0"]);
    let (world, rules) = sim.stage_by_hand();
    drop_shards(
        world,
        rules,
        CENTRE + Vec2::X * 120.0,
        1,
        &mut rules.random(Purpose::Drops, [0, 0]),
    );
    play(&mut sim, 60, aim_right(1.0));
    sim.world().player.kit.shard_count().into()
}

fn sixth_wave(setup: &Setup) -> Sim {
    let only_drifters = [
        "story.directors.campaign.spawns=[(enemy: \"drifter\", cost: 1, from_wave: 1)]",
        "story.directors.campaign.variation=None",
    ];
    let mut sim = quiet_field(setup, &only_drifters);
    let progress = &mut sim.stage_by_hand().0.progress;
    (progress.wave, progress.wait) = (5, Countdown::default());
    play(&mut sim, 25, aim_right(1.0));
    sim
}

fn enemy_speed(setup: &Setup) -> f64 {
    let sim = sixth_wave(setup);
    f64::from(sim.world().enemies.position[0].distance(sim.world().enemies.previous_position[0]))
        * 60.0
}

fn boss_volleys(setup: &Setup) -> f64 {
    let mut sim = quiet_field(setup, &[STURDY, "story.bosses.usher.routines=[]"]);
    place(&mut sim, "usher", Vec2::X * 400.0);
    play(&mut sim, 3600, aim_right(1.0))
        .iter()
        .filter(|it| matches!(it, Event::Fired { .. }))
        .count() as f64
}

#[track_caller]
fn assert_measures(name: &str, setup: &Setup, measure: Measure, expected: f64) {
    let actual = measure(setup);
    assert!(
        (actual - expected).abs() <= 0.015 * expected.max(0.9),
        "{name}: {actual} is not {expected}"
    );
    assert!(
        (measure(&story("pulse", &[])) - expected).abs() > 0.015 * expected.max(0.9),
        "{name} changes nothing"
    );
}

#[test]
fn each_upgrade_does_its_job() {
    let jobs: [(&str, Measure, f64); 25] = [
        ("rapid_fire", shots_in_a_minute, 6000.0 / 0.82),
        ("multishot", |it| first_pull(it).len() as f64, 2.0),
        ("high_caliber", mean_hit, 11.0),
        ("piercing", |it| hits_on(it, &[[100.0, 0.0], [200.0, 0.0], [300.0, 0.0]]), 2.0),
        ("velocity", |it| first_pull(it).speed[0].into(), 550.0 * 1.25),
        ("swift", walked_in_a_second, 220.0 * 1.12),
        ("vitality", lives, 4.0),
        ("adrenaline", secs_between_dashes, 0.2 + 1.6),
        ("bigger_bang", far_detonation_damage, 5.0),
        ("siphon", heals_per_kill, 0.06),
        ("deadeye", mean_hit, 11.2),
        ("magnetism", shards_held, 1.0),
        ("focus_flow", |it| secs_between(it, Button::Focus, |it| *it == Event::Focused), 2.5 + 9.6),
        ("thorns", thorn_damage, 2.0),
        ("executioner", mean_hit, 10.0 + 0.06 * 13.0),
        ("glass_core", mean_hit, 13.0),
        ("glass_core", lives, 2.0),
        ("tesla_capacitor", |it| hits_on(it, &[[100.0, 0.0], [100.0, 100.0], [100.0, 200.0]]), 2.0),
        ("gyro_rounds", |it| hits_on(it, &[[300.0, 70.0]]), 1.0),
        ("bloodlust", heals_per_kill, 0.08),
        ("bloodlust", secs_between_dashes, 0.2 + 2.3),
        ("heavy_rounds", mean_hit, 12.0),
        ("heavy_rounds", shots_in_a_minute, 5000.0),
        ("tachyon", |it| first_pull(it).speed[0].into(), 550.0 * 1.3),
        ("tachyon", |it| first_pull(it).radius[0].into(), 3.4),
    ];
    for (upgrade, measure, expected) in jobs {
        assert_measures(upgrade, &story("pulse", &[upgrade]), measure, expected);
    }
    let wide = [[100.0, 0.0], [100.0, 105.0]];
    assert_eq!(
        [&["explosive_rounds"][..], &["explosive_rounds", "napalm"]]
            .map(|it| hits_on(&story("pulse", it), &wide)),
        [1.0, 2.0]
    );
}

#[test]
fn each_character_plays_differently() {
    let jobs: [(&str, Measure, f64); 7] = [
        ("juggernaut", lives, 5.0),
        ("juggernaut", mean_hit, 11.0),
        ("juggernaut", walked_in_a_second, 187.0),
        ("phantom", lives, 2.0),
        ("phantom", secs_between_dashes, 1.3),
        ("gunner", shots_in_a_minute, 6000.0 / 0.68),
        ("gunner", shards_held, 3.0),
    ];
    for (character, measure, expected) in jobs {
        assert_measures(
            character,
            &Setup { character: Some(character.into()), ..story("pulse", &[]) },
            measure,
            expected,
        );
    }
}

#[test]
fn each_modifier_does_its_job() {
    let jobs: [(&str, Measure, f64); 6] = [
        ("swarm", |it| sixth_wave(it).world().enemies.len() as f64, 23.0),
        ("frenzy", enemy_speed, 80.0 * 1.12 * 1.25),
        ("frail", lives, 2.0),
        ("glasscannon", lives, 1.0),
        ("glasscannon", mean_hit, 12.0),
        ("tempest", boss_volleys, 49.0),
    ];
    for (modifier, measure, expected) in jobs {
        assert_measures(
            modifier,
            &Setup { modifiers: vec![modifier.into()], ..story("pulse", &[]) },
            measure,
            expected,
        );
    }
}

#[test]
fn each_node_of_the_forge_counts_once_for_each_level() {
    let jobs: [(&str, Measure, f64); 5] = [
        ("vitality", lives, 5.0),
        ("arsenal", mean_hit, 12.0),
        ("swift", walked_in_a_second, 220.0 * 1.06 * 1.06),
        ("reserves", shards_held, 6.0),
        ("quickdraw", shots_in_a_minute, 6000.0 / 0.92 / 0.92),
    ];
    for (node, measure, expected) in jobs {
        assert_measures(
            node,
            &Setup { forge: vec![node.into(); 2], ..story("pulse", &[]) },
            measure,
            expected,
        );
    }
}

#[test]
fn an_upgrade_adds_to_the_health_that_handicaps_left() {
    let modifiers = vec!["glasscannon".into(), "frail".into()];
    let setup =
        Setup { character: Some("phantom".into()), modifiers, ..story("pulse", &["vitality"]) };
    assert_eq!(lives(&setup), 2.0);
}
