//! Batches, bots and statistics.

use std::sync::atomic::AtomicBool;

use super::support::*;
use crate::balance::{Batch, DEFAULT_TICK_LIMIT, RunResult, Spread};
use crate::bot::{Bot, Style};
use crate::sim::{Setup, Sim};

fn batch(setup: Setup, style: Style, runs: u32, changes: &[&str]) -> Batch {
    Batch::new(content(changes), setup, style, runs, DEFAULT_TICK_LIMIT).unwrap()
}

fn results(batch: &Batch) -> Vec<RunResult> {
    batch.run(&AtomicBool::new(false), |_| {}).unwrap()
}

#[test]
fn a_batch_is_identical_on_one_and_two_threads() {
    let batch = batch(Setup::new("story"), Style::Cautious, 3, &[]);
    let [on_one, on_two] = [1, 2].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| results(&batch))
    });
    assert_eq!(on_one.len(), 15);
    assert_eq!(on_one, on_two);
}

#[test]
fn any_run_of_a_batch_can_be_played_again_alone() {
    let batch = batch(story("grenade", &[]), Style::Cautious, 2, &[]);
    let result = results(&batch)[1];
    let mut sim = Sim::new(content(&[]), &batch.setup_of(result.weapon, result.seed)).unwrap();
    let mut bot = Bot::new(Style::Cautious);
    while !sim.is_over() {
        sim.step(bot.input(&sim));
    }
    assert_eq!((result.seed, sim.checksum()), (2, result.checksum));
}

#[test]
fn a_crippled_weapon_falls_out_of_the_band_and_the_baseline_is_in_it() {
    let batch =
        batch(story("arc", &[]), Style::Cautious, 5, &["story.weapons.arc.interval_secs=30"]);
    let reports = batch.reports(&results(&batch));
    let verdicts: Vec<_> = reports
        .iter()
        .map(|it| (&*batch.content().weapons.key(it.weapon).id, it.is_in_band()))
        .collect();
    assert_eq!(verdicts, [("arc", false), ("pulse", true)]);
}

#[test]
fn the_expert_outlasts_the_cautious_bot() {
    let [cautious, expert] = Style::ALL.map(|style| {
        let results = results(&batch(story("railgun", &[]), style, 8, &[]));
        results.iter().map(|run| run.summary.progress).sum::<f64>() / 16.0
    });
    assert!(cautious >= 5.0 && expert > cautious + 3.0, "{cautious} and {expert}");
}

#[test]
fn a_cancelled_batch_gives_no_results() {
    let batch = batch(Setup::new("story"), Style::Cautious, 1000, &[]);
    let cancel = AtomicBool::new(false);
    assert_eq!(
        batch.run(&cancel, |_| cancel.store(true, std::sync::atomic::Ordering::Relaxed)),
        None
    );
}

#[test]
fn quartiles_interpolate() {
    let spread = Spread::of([7.0, 1.0, 3.0, 5.0].into_iter()).unwrap();
    assert_eq!(
        spread,
        Spread { min: 1.0, lower_quartile: 2.5, median: 4.0, upper_quartile: 5.5, max: 7.0 }
    );
    assert_eq!(Spread::of([].into_iter()), None);
}
