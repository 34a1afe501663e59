//! No procs can loop, or take more of a tick than its budget.

use proptest::prelude::*;

use super::extremes::{is_finite, references};
use super::inventor::Inventor;
use super::support::*;
use crate::bot::{Bot, Style};
use crate::combat::Side;
use crate::content::Kind;
use crate::math::Vec2;
use crate::sim::{Setup, Sim, Start};
use crate::world::Event;

const ECHO: &str = "procs: [(when: Hit, actions: [Damage(to: Other, damage: 1)])]";

#[test]
fn no_proc_is_twice_in_a_chain_and_a_chain_ends_at_three() {
    // With n cards there are n chains of one, n(n-1) of two and n(n-1)(n-2) of three.
    for (count, expected) in [(1, 1), (2, 2 + 2), (4, 4 + 12 + 24)] {
        let ids = &["a", "b", "c", "d"][..count];
        let rows = Vec::from_iter(ids.iter().map(|id| card(id, ECHO)));
        let mut sim = holding(ids, &Vec::from_iter(rows.iter().map(String::as_str)));
        place_target(&mut sim, Vec2::X * 100.0, 100.0);
        assert_eq!((hits(&shoot(&mut sim)).len() - 1, firings(&sim)), (expected, expected as u64));
    }
}

#[test]
fn a_hit_names_the_procs_behind_it_through_shots_and_zones() {
    let volley = "Fire(fire: Single(shot: (speed: 600, radius: 4, life_secs: 1)), damage: 1)";
    let rows = [
        card(
            "opener",
            &format!(
                "procs: [(when: Every(secs: 0.1), only_if: [Limit(times: 1, for_each: Run)], actions: [{volley}])]"
            ),
        ),
        card("spill", r#"procs: [(when: Hit, actions: [Leave(zone: "pool")])]"#),
    ];
    let mut sim = holding(&["opener", "spill"], &[&rows[0], &rows[1]]);
    place_target(&mut sim, Vec2::X * 100.0, 100.0);
    let hits = hits(&play(&mut sim, 300, aim_right(1.0)));
    let mut chains = Vec::from_iter(hits.iter().map(|hit| hit.power.cause.names(sim.content())));
    chains.dedup();
    assert_eq!(chains, ["opener", "opener › spill"]);
}

#[test]
fn a_storm_of_procs_in_a_horde_is_cut_down_to_the_budget_and_the_rest_is_counted() {
    let blast = "procs: [(when: Hit, actions: [Damage(to: Around(radius: 1000), damage: 0.001)])]";
    let rows = ["a", "b", "c"].map(|id| card(id, blast));
    let changes = [&rows[0], &rows[1], &rows[2], "survival.directors.horde.enemies=3000"];
    let held = survival("pulse", &["story.a", "story.b", "story.c"]);
    let mut sim =
        Sim::new(content(&changes), &Setup { scenario: Some("horde".into()), ..held }).unwrap();
    let workloads = Vec::from_iter((0..20).map(|_| {
        sim.step(aim_right(1.0));
        sim.workload()
    }));
    assert!(workloads.iter().any(|work| work.dropped_procs > 0));
    assert!(workloads.iter().all(|work| work.procs <= 2048 && work.hits < 80_000), "{workloads:?}");
}

/// A run in which every card is held, and cards, enemies, the buff and the zone are all invented.
fn run_of_random_procs(seed: u64) -> Sim {
    let plain = content(&[STURDY, "survival.rulebooks.survival.player.health=100000"]);
    let mut inventor = Inventor::new(&plain, seed);
    let lists = plain.rows().filter_map(|(key, _)| match key.kind {
        Kind::Upgrade | Kind::Enemy | Kind::Boss => Some(format!("{key}.procs")),
        _ => None,
    });
    let others = ["common.zones.pool", "common.buffs.rage.effects", "story.upgrades.wake.effects"];
    let edits = Vec::from_iter(
        lists.chain(others.map(String::from)).map(|path| inventor.valid_edit(&path)),
    );
    let place = match seed % 2 {
        0 => Setup { start: Start::Wave(4), ..story("scatter", &[]) },
        _ => Setup { start: Start::Minute(2), ..survival("nova", &[]) },
    };
    let setup = Setup { seed, upgrades: references(&plain, Kind::Upgrade), ..place };
    Sim::new(plain.with_edits(&edits).unwrap().into(), &setup).unwrap()
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn random_procs_keep_the_state_finite_the_work_bounded_and_a_copy_in_step(seed: u64) {
        let (mut sim, mut bot) = (run_of_random_procs(seed), Bot::new(Style::Expert));
        (0..300).for_each(|_| sim.step(bot.input(&sim)));
        let mut copy = sim.clone();
        for _ in 0..100 {
            let input = bot.input(&sim);
            sim.step(input);
            copy.step(input);
            prop_assert!(sim.workload().procs <= 2048);
        }
        let mut zones = Side::BOTH.into_iter().flat_map(|side| sim.world().zones.of(side));
        prop_assert!(is_finite(&sim) && zones.all(|zone| zone.position.is_finite()));
        prop_assert!(firings(&sim) > 0);
        prop_assert_eq!(sim.checksum(), copy.checksum());
    }
}

#[test]
fn a_rare_proc_reports_each_firing_and_a_stream_of_them_five_a_second() {
    for (every_secs, expected) in [(0.5, 4..=4), (0.05, 10..=11)] {
        let proc = format!("(when: Every(secs: {every_secs}), actions: [Heal(amount: 1)])");
        let events = wait(&mut with_procs(&proc, &[]), 125);
        let reports =
            events.iter().filter(|event| matches!(event, Event::ProcFired { .. })).count();
        assert!(expected.contains(&reports), "{reports} at {every_secs}");
    }
}
