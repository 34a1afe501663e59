//! Every boss.

use std::collections::BTreeSet;

use super::shipped;
use crate::balance::{DEFAULT_TICK_LIMIT, Series};
use crate::bot::Style;
use crate::content::{Content, Director, Enemy, Id};
use crate::lab::{EpisodeEnd, Tracer};
use crate::sim::{Setup, Start};

fn bosses(content: &Content) -> impl Iterator<Item = (Id<Enemy>, &Enemy)> {
    content.enemies.iter().filter(|(_, row)| row.boss.is_some())
}

#[test]
fn no_boss_comes_in_two_waves_of_one_director() {
    for (_, director) in shipped(&[]).directors.iter() {
        let Director::Waves(waves) = director else { continue };
        for (index, boss) in waves.bosses.iter().enumerate() {
            let is_new = waves.bosses[..index].iter().all(|earlier| earlier.enemy != boss.enemy);
            assert!(is_new, "wave {}", boss.wave);
        }
    }
}

#[test]
fn each_boss_opens_with_a_pattern_that_no_other_opens_with() {
    let (content, mut openings) = (shipped(&[]), BTreeSet::new());
    for (_, row) in bosses(&content) {
        let pattern = row.phase(0).unwrap().routines[0].pattern;
        assert!(openings.insert(content.patterns.reference(pattern)), "{}", row.name);
    }
}

/// No pair of cards, and no build, deals more than a weapon that kills with every hit.
#[test]
fn no_damage_ends_a_boss_before_each_of_its_phases_has_been_seen() {
    /// `pacing` counts a phase of this length as seen.
    const SEEN_SECS: f64 = 2.0;
    let content = shipped(&["story.weapons.pulse.damage=1000000"]);
    for (id, row) in bosses(&content) {
        let start = Start::Boss(content.enemies.reference(id));
        let setup = Setup { start, is_solo: true, is_invulnerable: true, ..Setup::new("story") };
        let series =
            Series::new(content.clone(), setup, Style::Expert, DEFAULT_TICK_LIMIT).unwrap();
        let (mut tracer, mut run) = (Tracer::default(), series.begin(0));
        let last = run.advance_watching(DEFAULT_TICK_LIMIT, |sim| tracer.watch(sim)).unwrap();
        let fight = &tracer.finish(last).bosses[0];
        let secs = Vec::from_iter(fight.phases.iter().map(|phase| phase.secs));
        assert_eq!((fight.episode.end, secs.len()), (EpisodeEnd::Passed, fight.phase_count));
        assert!(secs.iter().all(|&secs| secs >= SEEN_SECS), "{}: {secs:?}", row.name);
    }
}
