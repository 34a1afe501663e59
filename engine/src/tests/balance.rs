//! Batches, bots and statistics.

use std::sync::atomic::AtomicBool;

use super::support::*;
use crate::balance::{Batch, DEFAULT_TICK_LIMIT, RunResult, Spread};
use crate::bot::{Bot, Style};
use crate::combat::Source;
use crate::sim::{Setup, Sim};
use crate::world::Card;
use crate::world::Event;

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
    assert_eq!(on_one.len(), 27);
    assert_eq!(on_one, on_two);
}

#[test]
fn any_run_of_a_batch_can_be_played_again_alone() {
    let batch = batch(story("grenade", &[]), Style::Cautious, 2, &[]);
    let result = results(&batch)[1];
    let mut sim = Sim::new(content(&[]), &batch.setup_of(result.weapon, result.seed)).unwrap();
    play_out(&mut sim, Style::Cautious, |_| {});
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
fn the_cautious_bot_with_pulse_has_a_median_wave_of_10_to_14() {
    let batch = batch(story("pulse", &[]), Style::Cautious, 200, &[]);
    let median = batch.reports(&results(&batch))[0].waves.median;
    assert!((10.0..=14.0).contains(&median), "{median}");
}

#[test]
fn the_expert_with_a_full_forge_wins() {
    let content = content(&[]);
    let forge = content.modes[content.find_mode("story").unwrap()].full_forge(&content);
    let batch = batch(Setup { forge, ..story("pulse", &[]) }, Style::Expert, 3, &[]);
    assert!(batch.reports(&results(&batch))[0].win_rate > 0.0);
}

#[test]
fn a_bot_under_pressure_uses_the_whole_kit() {
    let setup =
        Setup { modifiers: vec!["tempest".into(), "frenzy".into()], ..story("grenade", &[]) };
    let mut seen = std::collections::BTreeSet::new();
    play_out(&mut Sim::new(content(&[STURDY]), &setup).unwrap(), Style::Expert, |sim| {
        seen.extend(sim.world().events.iter().filter_map(|event| match event {
            Event::Dashed { .. } => Some("dash"),
            Event::Focused => Some("focus"),
            Event::Collected { .. } => Some("pickup"),
            Event::AbilityUsed { .. } => Some("ability"),
            Event::Exploded { source: Source::Detonation, .. } => Some("detonation"),
            _ => None,
        }));
    });
    assert_eq!(Vec::from_iter(seen), ["ability", "dash", "detonation", "focus", "pickup"]);
}

#[test]
fn a_bot_reads_a_card_from_its_data() {
    let choice = |changes: &[&str]| {
        let mut sim = quiet_field(&story("pulse", &[]), changes);
        let (world, rules) = sim.stage_by_hand();
        world.progress.offer = ["thorns", "rapid_fire"]
            .map(|id| Card::Upgrade(rules.content.find("story", id).unwrap()))
            .into();
        Bot::new(Style::Expert).input(&sim).card()
    };
    assert_eq!(choice(&[]), Some(1));
    assert_eq!(choice(&["story.upgrades.thorns.effects=[(stat: Projectiles, add: 3)]"]), Some(0));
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
