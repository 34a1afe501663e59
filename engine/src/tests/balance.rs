//! Batches, bots and statistics.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::support::*;
use crate::balance::{
    Batch, BatchPart, BatchShard, CardStudy, ChangeVerdict, Comparison, Confidence,
    DEFAULT_TICK_LIMIT, Measure, Report, RunResult, Series, SeriesPair, Survey, Trial, ValueSweep,
};
use crate::bot::{Bot, Style};
use crate::combat::DamageSource;
use crate::content::Content;
use crate::sim::{Setup, Sim, Start};
use crate::world::{Card, Event};

/// A Story whose waves grow until they kill, so that how far a run gets depends on its build.
fn deadly(changes: &[&str]) -> Arc<Content> {
    let deadly = [
        "story.directors.campaign.count=40",
        "story.directors.campaign.growth.health=0.5",
        "story.directors.campaign.growth.speed_fraction=0.15",
    ];
    content(&[&deadly, changes].concat())
}

fn series(setup: Setup, changes: &[&str]) -> Series {
    Series::new(deadly(changes), setup, Style::Cautious, DEFAULT_TICK_LIMIT).unwrap()
}

/// Some series with their results.
struct Played(Vec<Series>, Vec<Vec<RunResult>>);

impl Played {
    fn new(series: &[Series], runs: u32) -> Self {
        let batch = Batch { series: series.into(), runs };
        let results = batch.play(batch.jobs(), &AtomicBool::new(false), |_, _| {}).unwrap();
        Self(batch.series, results)
    }

    fn of(&self, series: &Series) -> &[RunResult] {
        &self.1[self.0.iter().position(|played| played == series).unwrap()]
    }
}

pub fn runs_of(series: Series, runs: u32) -> Vec<RunResult> {
    Played::new(&[series], runs).1.remove(0)
}

fn verdict(pair: &SeriesPair, runs: u32) -> ChangeVerdict {
    let played = Played::new(&[pair.before.clone(), pair.after.clone()], runs);
    pair.difference(|series| played.of(series)).unwrap().verdict
}

#[test]
fn a_batch_is_identical_on_one_and_two_threads() {
    let survey = Survey::new(&series(Setup::new("story"), &[])).unwrap();
    let [on_one, on_two] = [1, 2].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| Played::new(survey.series(), 3).1)
    });
    assert_eq!(on_one.concat().len(), 7 * 3);
    assert_eq!(on_one, on_two);
}

#[test]
fn any_run_of_a_batch_can_be_played_again_alone() {
    let result = &runs_of(series(story("grenade", &[]), &[]), 2)[1];
    let mut sim = Sim::new(deadly(&[]), &Setup { seed: 2, ..story("grenade", &[]) }).unwrap();
    play_out(&mut sim, Style::Cautious, |_| {});
    assert_eq!((result.seed, sim.checksum()), (2, result.checksum));
}

#[test]
fn a_crippled_weapon_falls_out_of_the_band_and_the_baseline_is_in_it() {
    let survey =
        Survey::new(&series(story("arc", &[]), &["story.weapons.arc.interval_secs=30"])).unwrap();
    let played = Played::new(survey.series(), 5);
    let reports = survey.reports(Measure::Wave, |series| played.of(series));
    let verdicts: Vec<_> =
        reports.iter().map(|report| (report.series.weapon_id(), report.is_in_band())).collect();
    assert_eq!(verdicts, [("arc".into(), false), ("pulse".into(), true)]);
}

#[test]
fn a_report_accounts_for_all_damage_and_every_death() {
    let runs = runs_of(series(story("scatter", &[]), &[]), 8);
    let report = Report::of(&runs).unwrap();
    let dealt: f64 = runs.iter().map(|run| run.summary.damage_dealt).sum();
    assert_near(report.damage().iter().map(|source| source.amount).sum::<f64>(), dealt, 1e-6);
    assert_eq!(report.killers().iter().map(|killer| killer.amount).sum::<f64>(), 8.0);

    let [worst, _, best] = report.landmarks().map(|run| run.summary.progress);
    let curve = report.survival();
    assert_eq!([curve[1], curve[2], curve[16]], [[worst, 1.0], [worst, 0.875], [best, 0.0]]);
    assert!(runs.iter().any(|run| run.summary.progress.fract() > 0.0));
}

#[test]
fn no_change_gives_exactly_zero_and_a_change_elsewhere_does_too() {
    for changes in [&[][..], &["story.weapons.railgun.damage=9"]] {
        let comparison = Comparison::new(&deadly(&[]), &series(story("pulse", &[]), changes));
        let SeriesPair { before, after } = comparison.pairs[0].clone();
        let played = Played::new(&[before, after], 3);
        let found = comparison.pairs[0].difference(|series| played.of(series)).unwrap();
        assert_eq!(
            (found.mean, found.interval, found.verdict),
            (0.0, [0.0; 2], ChangeVerdict::Identical)
        );
    }
}

#[test]
fn a_large_change_has_a_verdict_but_not_from_too_few_runs() {
    let crippled = series(story("pulse", &[]), &["story.weapons.pulse.damage=0.05"]);
    let SeriesPair { before, after } = Comparison::new(&deadly(&[]), &crippled).pairs.remove(0);
    let verdicts = [1, 3, 20]
        .map(|runs| verdict(&SeriesPair { before: before.clone(), after: after.clone() }, runs));
    assert_eq!(verdicts, [ChangeVerdict::Unclear, ChangeVerdict::Unclear, ChangeVerdict::Weaker]);
    assert_eq!(verdict(&SeriesPair { before: after, after: before }, 20), ChangeVerdict::Stronger);
}

#[test]
fn a_dead_card_and_a_must_pick_are_told_apart() {
    let changes = [
        "story.upgrades.thorns.effects=[]",
        "story.upgrades.rapid_fire.effects=[(stat: MaxHealth, add: 15)]",
    ];
    let base = series(story("railgun", &[]), &changes);
    let mut study = CardStudy::new(&base);
    study.pairs.retain(|&(id, _)| {
        ["thorns", "rapid_fire"].contains(&&*base.content().upgrades.key(id).id)
    });
    let played = Played::new(&study.series(), 12);
    let worths = study.worths(Confidence::USUAL, |series| played.of(series));
    let findings =
        worths.iter().map(|worth| (worth.difference.verdict, worth.is_must_pick, worth.is_dead));
    assert_eq!(
        Vec::from_iter(findings),
        [(ChangeVerdict::Stronger, true, false), (ChangeVerdict::Identical, false, true)]
    );
}

#[test]
fn a_sweep_has_both_ends_and_finds_the_values_that_match_the_baseline() {
    // Against a clock, and with no deaths, a dozen runs can tell a weak gun from the baseline.
    let base = Series::new(deadly(&[STURDY]), Setup::new("story"), Style::Cautious, 3000).unwrap();
    let sweep =
        ValueSweep::new(&base, &"story.weapons.pulse.damage".into(), [0.1, 1.9], 3).unwrap();
    assert_eq!(Vec::from_iter(sweep.steps().iter().map(|step| step.0)), [0.1, 1.0, 1.9]);
    let played = Played::new(&sweep.series(), 12);
    let [least, most] = sweep.finding(|series| played.of(series)).range().unwrap();
    assert!((least..=most).contains(&1.0), "{least} to {most}");

    let pellets =
        ValueSweep::new(&base, &"story.weapons.scatter.fire.pellets".into(), [2.0, 4.0], 9)
            .unwrap();
    assert_eq!(Vec::from_iter(pellets.steps().iter().map(|step| step.0)), [2.0, 3.0, 4.0]);
    assert_eq!(pellets.steps()[0].1.weapon_id(), "scatter");
}

#[test]
fn trials_show_what_armour_and_a_crowd_do_and_how_long_a_kill_takes() {
    let base = series(story("railgun", &[]), &["story.enemies.tank.health=9"]);
    let trials: Vec<_> = Trial::scenarios(&base)
        .into_iter()
        .map(|scenario| Trial::new(&base, scenario).unwrap())
        .collect();
    let [plain, armoured, crowd] = [0, 1, 2].map(|index| measure(trials[index].damage_per_sec()));
    assert_near(armoured / plain, 0.5, 0.05);
    assert!(crowd > 2.0 * plain, "{crowd} against {plain}");

    // It takes three slugs of 4 damage, and the first is fired at once.
    let interval = f64::from(base.content().weapons[base.weapon()].interval_secs);
    let secs = trials[0].secs_to_kill(base.content().find("story", "tank").unwrap()).unwrap();
    assert_near(measure(secs), 2.0 * interval + 0.15, 0.1);
}

#[test]
fn a_victim_has_the_health_that_its_mode_would_give_it() {
    let plain = "story.directors.campaign.variation=Some((min_size: 1, max_size: 1, noise: 0, \
                 variant_chance: 0, variant_factor: 1, whole_hit_points: true))";
    let trial = |health: &str, start| {
        let health = format!("story.enemies.drifter.health={health}");
        let growth = "story.directors.campaign.growth.health=1";
        let base = series(Setup { start, ..story("pulse", &[]) }, &[plain, growth, &health]);
        let drifter = base.content().find("story", "drifter").unwrap();
        let trial = Trial::new(&base, Trial::scenarios(&base)[0]).unwrap();

        let mut sim = base.start().clone();
        while sim.world().enemies.is_empty() {
            sim.step(Default::default());
        }
        let enemies = &sim.world().enemies;
        let sent = enemies.kind.iter().position(|&kind| kind == drifter).unwrap();
        assert_eq!(trial.health_of(drifter), enemies.health[sent].max());
        measure(trial.secs_to_kill(drifter).unwrap())
    };
    let secs = trial("1", Start::Beginning);
    assert_eq!(trial("1.1", Start::Beginning), secs);
    assert!(trial("1.6", Start::Beginning) > secs && trial("1", Start::Wave(2)) > secs);
}

#[test]
fn shards_in_any_order_merge_into_the_unsharded_results() {
    let base = series(story("grenade", &[]), &[]);
    let batch = Batch { series: Survey::new(&base).unwrap().series().into(), runs: 4 };
    let shard = |part: &str, base: &Series| {
        let part: BatchPart = part.parse().unwrap();
        let results = batch.play(part.jobs(&batch), &AtomicBool::new(false), |_, _| {}).unwrap();
        BatchShard::new(base, 4, part, results).to_json()
    };
    let [one, two, three] = ["1/3", "2/3", "3/3"].map(|part| shard(part, &base));
    let merge = |texts: &[&str]| {
        let shards = BatchShard::read_all(texts.join("\n").as_bytes())?;
        BatchShard::results_of(
            &shards,
            Survey::new(&BatchShard::base_of(&shards)?).unwrap().series(),
        )
    };
    assert_eq!(merge(&[&three, &one, &two]).unwrap(), Played::new(&batch.series, 4).1);

    let stranger = shard("2/3", &base.with_edits(&edits(&["story.weapons.arc.damage=9"])).unwrap());
    let refusals: [(&[&str], _); 4] = [
        (&[&one, &three], "shard 2/3 is missing"),
        (&[&one, &two, &two, &three], "shard 2/3 is there twice"),
        (&[&one, &stranger, &three], "another content"),
        (&[&one[..500]], "not a whole shard"),
    ];
    for (texts, cause) in refusals {
        assert!(merge(texts).unwrap_err().to_string().contains(cause), "{cause}");
    }
}

#[test]
fn a_bot_under_pressure_uses_the_whole_kit() {
    // A dash is for being trapped, which takes many fast enemies.
    let swarming = deadly(&[
        STURDY,
        "story.directors.campaign.count=15",
        "story.directors.campaign.budget_per_wave=12",
        "story.directors.campaign.growth.speed_fraction=0.5",
    ]);
    let setup =
        Setup { modifiers: vec!["tempest".into(), "frenzy".into()], ..story("grenade", &[]) };
    let mut seen = std::collections::BTreeSet::new();
    play_out(&mut Sim::new(swarming, &setup).unwrap(), Style::Expert, |sim| {
        seen.extend(sim.world().events.iter().filter_map(|event| match event {
            Event::Dashed { .. } => Some("dash"),
            Event::Focused => Some("focus"),
            Event::Collected { .. } => Some("pickup"),
            Event::AbilityUsed { .. } => Some("ability"),
            Event::Exploded { source: DamageSource::Detonation, .. } => Some("detonation"),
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
    let batch = Batch { series: vec![series(Setup::new("story"), &[])], runs: 1000 };
    let cancel = AtomicBool::new(false);
    let stop = |_, _: &RunResult| cancel.store(true, std::sync::atomic::Ordering::Relaxed);
    assert_eq!(batch.play(batch.jobs(), &cancel, stop), None);
}
