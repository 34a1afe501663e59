//! Threads change no result.

use std::num::NonZeroUsize;

use super::support::*;
use crate::crew::Crew;
use crate::math::Vec2;
use crate::replay::{Timeline, Verdict};
use crate::sim::Sim;
use crate::stress::HordeScene;
use crate::world::Input;

fn eager_crew(threads: usize) -> Crew {
    Crew::of(NonZeroUsize::new(threads).unwrap()).taking_any_work()
}

/// A horde among pieces, whose bullets kill, and whose hits set off a proc.
fn busy_horde() -> Timeline {
    let sparks = "procs: [(when: Hit, only_if: [Chance(share: 0.1)], \
        actions: [Damage(to: Around(radius: 30), damage: 1)])]";
    let content = content(&[&card("sparks", sparks), "survival.directors.horde.damage=2"]);
    let (content, mut setup) =
        HordeScene { pieces: 70, ..HordeScene::of(1200) }.stage(&content).unwrap();
    setup.upgrades.push("story.sparks".into());
    Timeline::new(content.into(), setup).unwrap()
}

fn record(timeline: &mut Timeline, ticks: u32, heading: Vec2) {
    (0..ticks).for_each(|_| timeline.record(&[], Input::new(heading, Vec2::X)).unwrap());
}

#[test]
fn any_number_of_threads_plays_the_same_ticks() {
    let played = || {
        let mut sim = busy_horde().sim().clone();
        let tick = |_| {
            sim.step(Input::new(Vec2::Y, Vec2::X));
            let work = sim.workload();
            (sim.checksum(), work.overlaps, work.hits, work.procs)
        };
        Vec::from_iter((0..60).map(tick))
    };
    let alone = played();
    assert!(alone.iter().any(|&(_, overlaps, hits, procs)| overlaps * hits * procs as usize > 0));
    for threads in [2, 3, 7] {
        assert_eq!(eager_crew(threads).assist(played), alone, "{threads} threads");
    }
}

#[test]
fn a_recording_that_the_clerk_hashes_is_the_same_file_and_seeks_to_the_same_states() {
    let recorded = || {
        let mut timeline = busy_horde();
        // The copy of each checkpoint after the first reuses memory, and some are then thinned out.
        timeline.limit_keyframes(800_000);
        record(&mut timeline, 250, Vec2::Y);
        timeline.seek(130);
        record(&mut timeline, 120, Vec2::NEG_X);
        timeline
    };
    let (mut alone, mut assisted) = (recorded(), eager_crew(1).assist(recorded));
    assert_eq!(assisted.to_replay().to_bytes(), alone.to_replay().to_bytes());
    assert_eq!(assisted.to_replay().verify().0, Verdict::Verified);
    for tick in [61, 125, 245] {
        let at = |timeline: &mut Timeline| {
            timeline.seek(tick);
            timeline.sim().checksum()
        };
        assert_eq!(at(&mut assisted), at(&mut alone));
    }
}

#[test]
fn a_copy_made_over_another_run_is_the_same_as_a_fresh_one() {
    let mut horde = busy_horde();
    record(&mut horde, 20, Vec2::Y);
    let mut small = dummy("pulse", &[]);
    wait(&mut small, 50);
    for (model, spare) in [(horde.sim(), &small), (&small, horde.sim())] {
        let (mut reused, mut fresh): (Sim, Sim) = (spare.clone(), model.clone());
        reused.clone_from(model);
        wait(&mut reused, 10);
        wait(&mut fresh, 10);
        assert_eq!(reused.checksum(), fresh.checksum());
    }
}
