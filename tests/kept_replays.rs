//! Every replay anywhere in `tests` must play as it did when it was recorded.
//!
//! A failure here is a finding. If the change of outcome was meant, `tests/replays/record` records
//! the pins again; name the change in the commit.

use std::collections::BTreeSet;

use std::path::{Path, PathBuf};

use voidbreaker_engine::content::Source;
use voidbreaker_engine::replay::{Replay, Timeline, Verdict};
use voidbreaker_engine::world::{Event, Outcome};

use crate::support::Desk;

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/replays")
}

fn verified(file: &Path) -> Timeline {
    let replay = Replay::load(file).unwrap_or_else(|error| panic!("{}: {error}", file.display()));
    let mut timeline = Timeline::open(replay);
    assert_eq!(timeline.verify(), Verdict::Verified, "{}", file.display());
    timeline
}

#[test]
fn every_kept_replay_verifies() {
    // A report of a crash or a kill is incomplete, and passes once it plays to its end.
    let exit = Desk::new()
        .command()
        .args(["replay", "verify", "--json"])
        .arg(folder().join(".."))
        .output()
        .unwrap();
    assert!(exit.status.success(), "{}", String::from_utf8_lossy(&exit.stderr));
    let findings: Vec<serde_json::Value> = serde_json::from_slice(&exit.stdout).unwrap();
    assert!(findings.iter().filter(|it| it["status"] == "ok").count() >= 4);
}

/// Pulse is the baseline: work on other weapons and on upgrades must leave it exactly as it is.
#[test]
fn pulse_without_upgrades_is_unchanged() {
    let timeline = verified(&folder().join("pulse-parity.vbr"));
    let sim = timeline.sim();
    assert_eq!(sim.world().player.upgrades, []);
    assert!(sim.summary().wave >= 10, "it meets every kind of enemy of the first ten waves");

    let changes = sim.content().changes_to(&Source::BuiltIn.load().unwrap());
    let pulse = sim.content().weapons.key(sim.world().player.first_weapon());
    assert_eq!(pulse.id, "pulse");
    let is_cosmetic = |field: &str| ["name", "subtitle", "description"].contains(&field);
    let retuned = changes.iter().map(|it| &it.edit.path).filter(|it| pulse.path().contains(it));
    assert_eq!(retuned.filter(|path| !is_cosmetic(path.steps()[3])).count(), 0);
}

#[test]
fn the_winning_run_covers_every_map_and_boss() {
    let mut timeline = Timeline::open(Replay::load(&folder().join("story-win.vbr")).unwrap());
    let (mut maps, mut phases) = (BTreeSet::new(), BTreeSet::new());
    while !timeline.is_at_end() {
        timeline.advance();
        let (world, content) = (timeline.sim().world(), timeline.sim().content());
        maps.extend(world.terrain.map.map(|id| content.maps.key(id).id.clone()));
        phases.extend(world.events.iter().filter_map(|event| match *event {
            Event::BossPhase { kind, phase, .. } => {
                Some((content.enemies.key(kind).id.clone(), phase))
            }
            _ => None,
        }));
    }
    let summary = timeline.sim().summary();
    assert_eq!(
        (summary.outcome, summary.wave, summary.bosses_killed),
        (Some(Outcome::Won), 40, 10)
    );
    assert_eq!((maps.len(), phases.len()), (3, 1 + 6 * 3 + 4 + 2 * 2));
}

#[test]
fn the_survival_run_is_whole_meets_every_enemy_and_peaks_above_two_thousand() {
    let mut timeline = Timeline::open(Replay::load(&folder().join("survival-win.vbr")).unwrap());
    let (mut met, mut peak) = (BTreeSet::new(), 0);
    while !timeline.is_at_end() {
        timeline.seek(timeline.sim().tick() + 60);
        let (enemies, content) = (&timeline.sim().world().enemies, timeline.sim().content());
        met.extend(enemies.kind.iter().map(|&kind| content.enemies.key(kind).id.clone()));
        peak = peak.max(enemies.len());
    }
    let summary = timeline.sim().summary();
    assert_eq!((summary.outcome, summary.progress), (Some(Outcome::Won), 15.0));
    assert!(met.len() == 15 + 2 && met.contains("warden") && met.contains("reaver"), "{met:?}");
    assert!(peak > 2000, "{peak}");
}
