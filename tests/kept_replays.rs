//! Every replay anywhere in `tests` must play as it did when it was recorded.
//!
//! A failure here is a finding: see `docs/testing.md`.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use voidbreaker_engine::combat::{self, EnemyId, Target};
use voidbreaker_engine::crew::Crew;
use voidbreaker_engine::math::Vec2;
use voidbreaker_engine::replay::{Replay, Timeline, Verdict};
use voidbreaker_engine::world::{Event, Outcome, World};

use crate::support::Desk;

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/replays")
}

pub fn opened(file: &str) -> Timeline {
    let replay = Replay::load(&folder().join(file));
    Timeline::open(replay.unwrap_or_else(|error| panic!("{file}: {error}")))
}

/// What `replay verify --json` says of one file.
#[derive(Deserialize)]
struct Finding {
    file: String,
    status: String,
    message: Option<String>,
}

/// A replay that `statuses.json` lists must exist and have that status. Any other may also be
/// incomplete, as the report of a crash or a kill is. `wasm/verify.mjs` applies the same rule.
#[test]
fn every_kept_replay_verifies() {
    let mut verify = Desk::new().command();
    verify.current_dir(folder().join("..")).args(["replay", "verify", "--json", "."]);
    let findings: Vec<Finding> = serde_json::from_slice(&verify.output().unwrap().stdout).unwrap();
    let statuses = fs::read(folder().join("statuses.json")).unwrap();
    let mut statuses: BTreeMap<String, String> = serde_json::from_slice(&statuses).unwrap();

    let mut faults = Vec::new();
    for Finding { file, status, message } in findings {
        let file = file.replace('\\', "/").replacen("./", "", 1);
        let is_allowed = match statuses.remove(&file) {
            Some(listed) => status == listed,
            None => status == "ok" || status == "incomplete",
        };
        if !is_allowed {
            faults.push(format!("tests/{file}: {status}: {}", message.unwrap_or_default()));
        }
    }
    faults.extend(statuses.keys().map(|file| format!("tests/{file} is missing")));
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// A crew leaves small scenes alone unless it is told otherwise, and then it makes them slow. So it
/// shares the first minute of each.
#[test]
fn kept_replays_verify_on_several_threads() {
    let crew = Crew::of(NonZeroUsize::new(3).unwrap()).taking_any_work();
    let statuses = fs::read(folder().join("statuses.json")).unwrap();
    for file in serde_json::from_slice::<BTreeMap<String, String>>(&statuses).unwrap().keys() {
        let verdict = crew.assist(|| opened(&format!("../{file}")).verify_through(3600));
        assert!(matches!(verdict, None | Some(Verdict::Verified)), "{file}: {verdict:?}");
    }
}

/// Pulse is the baseline: work on other weapons and on upgrades must leave it exactly as it is.
#[test]
fn pulse_without_upgrades_is_unchanged() {
    let mut timeline = opened("pulse-parity.vbr");
    assert_eq!(timeline.verify(), Verdict::Verified);
    let sim = timeline.sim();
    assert_eq!(sim.world().player.upgrades, []);
    assert!(sim.summary().wave >= 10, "it meets every kind of enemy of the first ten waves");
}

#[test]
fn the_winning_runs_of_story_cover_every_place_and_every_phase_of_every_boss() {
    let (mut met, mut sent) = (BTreeSet::new(), BTreeSet::new());
    for file in ["story-win.vbr", "story-other-way.vbr"] {
        let mut timeline = opened(file);
        while !timeline.is_at_end() {
            timeline.advance();
            let (world, content) = (timeline.sim().world(), timeline.sim().content());
            met.extend(world.events.iter().filter_map(|event| match *event {
                Event::BossPhase { kind, phase, .. } => {
                    Some(format!("{} {phase}", content.enemies.key(kind)))
                }
                _ => None,
            }));
        }
        let (sim, content) = (timeline.sim(), timeline.sim().content());
        assert_eq!(sim.summary().outcome, Some(Outcome::Won), "{file}");
        met.extend(
            sim.world().itinerary.stages.iter().map(|&id| content.stages.key(id).to_string()),
        );
        sent.extend(sim.rules().director().stages().map(|id| content.stages.key(id).to_string()));
        for (id, row) in content.enemies.iter() {
            let phases = row.boss.as_ref().map_or(0, |boss| boss.phases.len());
            sent.extend((1..=phases).map(|phase| format!("{} {phase}", content.enemies.key(id))));
        }
    }
    assert_eq!(met, sent);
}

#[test]
fn the_survival_run_is_whole_meets_every_enemy_and_peaks_above_two_thousand() {
    let mut timeline = opened("survival-win.vbr");
    let (mut met, mut peak) = (BTreeSet::new(), 0);
    while !timeline.is_at_end() {
        timeline.seek(timeline.sim().tick() + 60);
        let (enemies, content) = (&timeline.sim().world().enemies, timeline.sim().content());
        met.extend(enemies.kind.iter().map(|&kind| content.enemies.key(kind).to_string()));
        peak = peak.max(enemies.len());
    }
    let summary = timeline.sim().summary();
    assert_eq!((summary.outcome, summary.progress), (Some(Outcome::Won), 15.0));
    let content = timeline.sim().content();
    for kind in timeline.sim().rules().director().roster(content) {
        let key = content.enemies.key(kind).to_string();
        assert!(met.contains(&key), "{key}");
    }
    assert!(peak > 2000, "{peak}");
}

#[test]
fn the_runs_of_survival_cover_every_place() {
    let (mut entered, mut offered) = (BTreeSet::new(), BTreeSet::new());
    for file in ["survival-win.vbr", "reservoir.vbr", "fairground.vbr"] {
        let mut timeline = opened(file);
        timeline.seek(60);
        let sim = timeline.sim();
        let name = |id| sim.content().stages.key(id).to_string();
        entered.extend(sim.world().itinerary.stages.iter().copied().map(name));
        offered.extend(sim.rules().director().stages().map(name));
    }
    assert_eq!(entered, offered);
}

#[test]
fn the_run_through_stages_halts_at_a_fork_takes_the_belts_and_meets_a_guarded_boss() {
    let (mut timeline, mut has_met_guard) = (opened("stages.vbr"), false);
    assert!(timeline.sim().world().progress.is_at_fork());
    while !timeline.is_at_end() {
        timeline.advance();
        let (world, rules) = (timeline.sim().world(), timeline.sim().rules());
        has_met_guard |=
            world.enemies.boss_index().is_some_and(|boss| world.is_guarded(rules, boss));
    }
    let first = timeline.sim().world().itinerary.stages[0];
    assert!(has_met_guard && timeline.sim().content().stages.key(first).id == "intake");
}

#[test]
fn the_run_with_procs_fires_over_twenty_evolves_and_meets_an_enemys_zone() {
    let (mut timeline, mut has_met_zone) = (opened("procs.vbr"), false);
    while !timeline.is_at_end() {
        timeline.advance();
        has_met_zone |= timeline.sim().world().zones.of(combat::Side::Enemy).next().is_some();
    }
    let (world, content) = (timeline.sim().world(), timeline.sim().content());
    assert!(has_met_zone && world.procs.firings().count() > 20);
    assert!(content.weapons[world.player.first_weapon()].evolves_from.is_some());
}

#[test]
fn the_horde_stays_at_forty_thousand_while_bullets_kill_and_ids_outgrow_sixteen_bits() {
    let mut timeline = opened("0.1.0/horde.vbr");
    while !timeline.is_at_end() {
        timeline.advance();
        assert_eq!(timeline.sim().world().enemies.len(), 40_000);
    }
    let (summary, enemies) = (timeline.sim().summary(), &timeline.sim().world().enemies);
    // The churn accounts for fewer than 10,000.
    assert!(summary.kills > 20_000, "{summary:?}");
    assert!(enemies.id.last() > Some(&EnemyId(u16::MAX.into())));
}

/// The pieces that an enemy rests against while it also overlaps another enemy.
fn pieces_under_pressure(world: &World) -> impl Iterator<Item = u16> {
    let bodies = || world.enemies.position.iter().zip(&world.enemies.radius);
    let crowded = Vec::from_iter(bodies().filter(|&(centre, radius)| {
        bodies().any(|(other, reach)| other != centre && centre.distance(*other) < radius + reach)
    }));
    let pressed = world.terrain.standing().filter(move |piece| {
        crowded.iter().any(|&(&centre, radius)| {
            let outside = (centre - piece.rect.centre).abs() - piece.rect.half_size;
            (outside.max(Vec2::ZERO).length() - radius).abs() < 0.001
        })
    });
    pressed.map(|piece| piece.index)
}

#[test]
fn the_crowd_presses_on_most_solids_while_cover_breaks_and_hazards_hurt() {
    let mut timeline = opened("0.1.0/crowd-among-pieces.vbr");
    assert_eq!(timeline.sim().world().terrain.standing().count(), 150);
    let (mut pressed, mut broken, mut hazard_hits) = (BTreeSet::new(), 0, 0);
    while !timeline.is_at_end() {
        timeline.advance();
        let world = timeline.sim().world();
        if world.tick.is_multiple_of(60) {
            pressed.extend(pieces_under_pressure(world));
        }
        for event in &world.events {
            let Event::Hit { hit, .. } = event else { continue };
            broken += u32::from(hit.is_fatal && matches!(hit.target, Target::Piece(_)));
            hazard_hits += u32::from(hit.source == combat::DamageSource::Hazard);
        }
    }
    let counts = (pressed.len(), broken, hazard_hits);
    // 107 of the pieces are solid.
    assert!(pressed.len() > 75 && broken > 10 && hazard_hits > 0, "{counts:?}");
}
