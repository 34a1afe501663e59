//! The director of Survival.

use std::collections::BTreeMap;

use super::support::*;
use crate::balance::{Measure, Series};
use crate::bot::Style;
use crate::content::{Enemy, Id};
use crate::sim::{Setup, Sim};
use crate::world::{Event, Input, Outcome, Traits};

/// An enemy that arrived: its kind, its maximum health and its traits.
type Arrived = (Id<Enemy>, f32, Traits);

/// Everyone who arrives in each tick of a stretch of the clock.
fn arrivals(from_secs: u32, secs: u32, changes: &[&str]) -> (Sim, Vec<Vec<Arrived>>) {
    let mut sim = Sim::new(content(changes), &Setup::new("survival")).unwrap();
    sim.stage_by_hand().0.progress.clock = from_secs * 60;
    let tick = |_| {
        sim.step(Input::default());
        let (world, _) = sim.stage_by_hand();
        let enemies = &mut world.enemies;
        let all: Vec<_> = (0..enemies.len()).collect();
        let arrived = all
            .iter()
            .map(|&index| (enemies.kind[index], enemies.health[index].max(), enemies.traits[index]))
            .collect();
        enemies.remove(&all);
        arrived
    };
    let ticks = (0..secs * 60).map(tick).collect();
    (sim, ticks)
}

const THICK: &str = "survival.directors.onslaught.pace=[(at_secs: 0, per_sec: 300)]";
const ALONE: &str = "survival.enemies.tank.escorts=None";

fn counts(from_secs: u32, secs: u32, changes: &[&str]) -> BTreeMap<String, f64> {
    let (sim, ticks) = arrivals(from_secs, secs, changes);
    let mut counts = BTreeMap::new();
    for (kind, ..) in ticks.into_iter().flatten() {
        *counts.entry(sim.content().enemies.key(kind).id.clone()).or_default() += 1.0;
    }
    counts
}

#[test]
fn the_mix_and_the_rate_match_the_bands() {
    let middle = r#"survival.bands.middle=(from_secs: 30, until_secs: Some(90), share: 1,
        mix: [(enemy: "swarmer", weight: 80), (enemy: "tank", weight: 20)])"#;
    for (from_secs, shares) in [
        (0, [1.0, 0.0, 0.0, 0.0]),
        (30, [0.8, 0.2, 0.0, 0.0]),
        (60, [0.8, 0.2, 0.0, 0.0]),
        (90, [0.5, 0.2, 0.2, 0.1]),
        (145, [0.5, 0.2, 0.2, 0.1]),
    ] {
        let counts =
            counts(from_secs, 30, &[THICK, ALONE, middle, "survival.bands.late.from_secs=90"]);
        for (kind, share) in ["swarmer", "tank", "splitter", "shooter"].into_iter().zip(shares) {
            // Four standard deviations of 9,000 draws.
            let tolerance = 4.0 * f64::sqrt(9000.0 * share * (1.0 - share));
            assert_near(counts.get(kind).copied().unwrap_or(0.0), 9000.0 * share, tolerance);
        }
    }
}

#[test]
fn bands_that_overlap_add_their_shares_from_their_own_start() {
    let changes = [
        THICK,
        ALONE,
        r#"survival.bands.spiders=(from_secs: 30, share: 0.1, mix: [(enemy: "spider", weight: 1)])"#,
        r#"survival.bands.orbiters=(from_secs: 50, share: 0.01, mix: [(enemy: "orbiter", weight: 1)])"#,
    ];
    assert_eq!(counts(0, 30, &changes).into_keys().collect::<Vec<_>>(), ["swarmer"]);
    let late = counts(50, 70, &changes);
    assert_eq!(late.len(), 4 + 2);
    for (kind, share) in [("spider", 0.1), ("orbiter", 0.01), ("swarmer", 0.5)] {
        let expected: f64 = 21_000.0 * share;
        assert_near(late[kind], expected, 4.0 * expected.sqrt());
    }
}

#[test]
fn a_tank_always_brings_three_to_five_small_escorts() {
    let only = r#"survival.bands.opening.mix=[(enemy: "tank", weight: 1)]"#;
    let (sim, ticks) =
        arrivals(0, 30, &[only, "survival.directors.onslaught.pace=[(at_secs: 0, per_sec: 10)]"]);
    let mut sizes = Vec::new();
    for group in ticks.iter().filter(|group| !group.is_empty()) {
        let ids: Vec<_> =
            group.iter().map(|&(kind, ..)| &*sim.content().enemies.key(kind).id).collect();
        assert!(ids[0] == "tank" && ids[1..].iter().all(|id| ["swarmer", "spider"].contains(id)));
        sizes.push(ids.len() - 1);
    }
    sizes.sort_unstable();
    sizes.dedup();
    assert_eq!(sizes, [3, 4, 5]);
}

#[test]
fn bigger_arrivals_are_tougher_and_slower_and_about_one_in_twelve_is_a_variant() {
    let all: Vec<_> = arrivals(0, 30, &[THICK]).1.into_iter().flatten().collect();
    assert!(
        all.iter()
            .all(|(.., traits)| (0.8..=1.25).contains(&traits.size) && traits.harm == traits.size)
    );
    let is_variant = |(.., traits): &&Arrived| traits.size == 0.8;
    assert_near(all.iter().filter(is_variant).count() as f64 / all.len() as f64, 0.08, 0.012);

    let mean_of_sized = |sizes: std::ops::Range<f32>| {
        let some: Vec<_> = all.iter().filter(|(.., traits)| sizes.contains(&traits.size)).collect();
        let sums = some
            .iter()
            .fold([0.0; 2], |sum, (_, health, traits)| [sum[0] + health, sum[1] + traits.speed]);
        sums.map(|sum| sum / some.len() as f32)
    };
    let ([small_health, small_speed], [big_health, big_speed]) =
        (mean_of_sized(0.81..0.9), mean_of_sized(1.15..1.25));
    assert!(big_health > 1.3 * small_health && big_speed < 0.9 * small_speed);
}

#[test]
fn enemies_arrive_out_of_view_even_in_a_corner_and_stop_at_the_limit() {
    let mut sim = Sim::new(
        content(&[THICK, "survival.directors.onslaught.max_alive=200"]),
        &Setup::new("survival"),
    )
    .unwrap();
    sim.stage_by_hand().0.player.position = crate::math::Vec2::splat(20.0);
    wait(&mut sim, 60);
    assert_eq!(sim.world().enemies.len(), 200);
    assert!(
        sim.world()
            .enemies
            .position
            .iter()
            .all(|position| position.distance(sim.world().player.position) > 690.0)
    );
}

#[test]
fn the_bosses_come_in_turn_and_outlasting_the_clock_wins() {
    let mut sim = unarmed(&[
        r#"survival.directors.onslaught.bosses=[
            (at_secs: 30, enemy: "warden"), (at_secs: 90, enemy: "story.usher"), (at_secs: 150, enemy: "warden"),
        ]"#,
        "survival.rulebooks.survival.player.health=1000000",
    ]);
    let mut bosses = Vec::new();
    while !sim.is_over() {
        for event in wait(&mut sim, 1) {
            if let Event::BossPhase { kind, phase: 1, .. } = event {
                bosses.push((sim.tick() / 60, sim.content().enemies.key(kind).id.clone()));
            }
        }
    }
    let expected = [(30, "warden"), (90, "usher"), (150, "warden")];
    assert_eq!(bosses, expected.map(|(secs, id)| (secs, id.to_owned())));
    assert_eq!((sim.summary().outcome, sim.summary().seconds()), (Some(Outcome::Won), 180.0));
}

#[test]
fn the_same_enemies_come_whatever_the_weapon() {
    // Offspring are left out, because their number does depend on what the player kills.
    let changes = [
        "survival.rulebooks.survival.player.health=100000",
        "survival.enemies.splitter.offspring=None",
    ];
    let spawned = |weapon| {
        let mut sim = Sim::new(content(&changes), &survival(weapon, &[])).unwrap();
        let mut bot = crate::bot::Bot::new(Style::Expert);
        while sim.world().progress.clock < 60 * 120 {
            sim.step(bot.input(&sim));
        }
        sim.world().enemies.spawned()
    };
    assert_eq!(spawned("blade"), spawned("beam"));
}

#[test]
fn a_batch_is_measured_by_the_time_survived() {
    let frail = content(&["survival.rulebooks.survival.player.health=2"]);
    let series = Series::new(frail, survival("beam", &[]), Style::Cautious, 54_000).unwrap();
    let summary = series.play(0, &Default::default()).unwrap().summary;
    assert_eq!(
        (series.measure(), series.measure().of(&summary)),
        (Measure::Seconds, summary.seconds())
    );
    assert_near(summary.progress * 60.0, summary.seconds(), 1.0);
}

#[test]
fn an_encore_repeats_the_last_stretch_with_more_health_and_is_never_won() {
    let mut sim = unarmed(&[
        "survival.directors.onslaught.length_secs=4",
        "survival.directors.onslaught.encore=Some((last_secs: 3, health_factor: 2))",
        r#"survival.directors.onslaught.bosses=[(at_secs: 0.5, enemy: "tank"), (at_secs: 2, enemy: "warden")]"#,
    ]);
    wait(&mut sim, 9 * 60);
    let enemies = &sim.world().enemies;
    let [tanks, wardens] = ["tank", "warden"].map(|id| {
        let kind = sim.content().find("survival", id).unwrap();
        let own = (0..enemies.len()).filter(|&index| enemies.kind[index] == kind);
        Vec::from_iter(
            own.map(|index| enemies.health[index].max() / sim.content().enemies[kind].health),
        )
    });
    assert_eq!((tanks, wardens), (vec![1.0], vec![1.0, 2.0, 4.0]));
    assert!(!sim.is_over() && !sim.rules().director().has_end());
}

#[test]
fn the_pace_scales_the_damage_of_those_who_arrive() {
    let mut sim = unarmed(&[
        "survival.directors.onslaught.pace=[(at_secs: 0, per_sec: 60, damage_factor: 3)]",
    ]);
    wait(&mut sim, 30);
    let traits = &sim.world().enemies.traits;
    assert!(!traits.is_empty() && traits.iter().all(|traits| traits.scale.damage == 3.0));
}
