//! Runs whose procs and patterns are invented, and replaced as they go. `SOAK_GAMES` says how many.

use rayon::prelude::*;

use super::extremes::{is_finite, references};
use super::inventor::Inventor;
use super::support::*;
use crate::bot::{Bot, Style};
use crate::content::Kind;
use crate::replay::{Replay, Timeline, Verdict};
use crate::sim::{Setup, Start};

const STRETCHES: usize = 4;
const STRETCH_TICKS: u32 = 120;
/// Values at their limits can make every tick very slow, so a stretch ends after this much work.
const MOST_COLLISION_TESTS: u64 = 5_000_000;

fn play(seed: u64) -> u64 {
    let plain = content(&[STURDY]);
    let lists = Vec::from_iter(plain.rows().filter_map(|(key, _)| match key.kind {
        Kind::Upgrade | Kind::Enemy | Kind::Boss => Some(format!("{key}.procs")),
        Kind::Pattern => Some(format!("{key}.steps")),
        _ => None,
    }));
    let start = Start::Wave([4, 5, 10][seed as usize % 3]);
    let upgrades = references(&plain, Kind::Upgrade);
    let setup = Setup { seed, start, upgrades, ..story("scatter", &[]) };
    let mut run = Timeline::new(plain.clone(), setup).unwrap();
    let (mut inventor, mut bot) = (Inventor::new(&plain, seed), Bot::new(Style::Expert));

    for stretch in 0..STRETCHES {
        for list in lists.iter().skip(stretch % 2).step_by(2) {
            // Two patterns that are each valid may play each other, and the second is then refused.
            _ = run.record(&[inventor.valid_edit(list)], bot.input(run.sim()));
        }
        let mut collision_tests = 0;
        for _ in 0..STRETCH_TICKS {
            run.record(&[], bot.input(run.sim())).unwrap();
            collision_tests += run.sim().workload().collision_tests;
            if collision_tests > MOST_COLLISION_TESTS {
                break;
            }
        }
        assert!(is_finite(run.sim()), "game {seed}, tick {}", run.sim().tick());
    }
    let (end, checksum) = (run.sim().tick(), run.sim().checksum());
    run.seek(end / 2);
    run.seek(end);
    assert_eq!(run.sim().checksum(), checksum, "game {seed}, seeking back");
    let stored = Replay::from_bytes(&run.to_replay().to_bytes()).unwrap();
    assert_eq!(stored.verify().0, Verdict::Verified, "game {seed}");
    end.into()
}

#[test]
fn a_soak_of_invented_procs_and_patterns_stays_finite_and_verifies() {
    let games = soak_games(6);
    let ticks: u64 = (0..games).into_par_iter().map(play).sum();
    println!("{games} games of inventions, {ticks} ticks");
}
