//! Keeping a run where a panic cannot lock it away.

use super::checkpoint::Checkpoint;
use super::{Panic, Replay, Timeline};
use crate::content::Edit;
use crate::math::Tick;
use crate::sim::Sim;
use crate::world::Input;

/// A copy of a live run that is cheap to keep up.
///
/// Where a panic does not unwind, whatever was borrowed stays borrowed, the [`Timeline`] included.
/// This is borrowed only between steps, so it can still give the replay that leads to the panic.
pub struct BlackBox {
    /// The run up to `sim`.
    replay: Replay,
    sim: Sim,
    /// The steps that have been taken since then.
    steps: Vec<(Vec<Edit>, Input)>,
}

impl BlackBox {
    /// Copies a run as far as its cursor.
    pub fn of(timeline: &Timeline) -> Self {
        let (mut replay, sim) = (timeline.replay().clone(), timeline.sim().clone());
        replay.truncate(sim.tick());
        Self { replay, sim, steps: Vec::new() }
    }

    /// The tick that the run has reached.
    pub fn tick(&self) -> Tick {
        self.sim.tick() + self.steps.len() as Tick
    }

    /// How many steps [`Self::into_crashed`] would have to take again.
    pub fn steps_behind(&self) -> usize {
        self.steps.len()
    }

    /// Notes a step that the run is about to take.
    pub fn begin_step(&mut self, edits: &[Edit], input: Input) {
        self.replay.unfinished = Some((edits.to_vec(), input));
    }

    /// Notes that the step was taken, or else that its edits were refused.
    pub fn end_step(&mut self, was_taken: bool) {
        self.steps.extend(self.replay.unfinished.take().filter(|_| was_taken));
    }

    /// The replay of the run up to a panic, with the step that was under way.
    pub fn into_crashed(self, panic: Panic) -> Replay {
        let Self { mut replay, mut sim, steps } = self;
        let under_way = replay.unfinished.take();
        for (edits, input) in steps {
            let checkpoint = |sim: &Sim| Checkpoint::Known(sim.checksums());
            replay.record(&mut sim, &edits, input, checkpoint).expect("the run took this step");
        }
        (replay.closing, replay.unfinished) = (Some(sim.checksums()), under_way);
        replay.record_crash(panic);
        replay
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::replay::Verdict;
    use crate::tests::support::{aim_right, content, story};

    #[test]
    fn it_gives_the_replay_that_the_timeline_would_and_the_step_under_way() {
        let mut timeline = Timeline::new(content(&[]), story("pulse", &[])).unwrap();
        (0..100).for_each(|_| timeline.record(&[], aim_right(1.0)).unwrap());
        timeline.seek(70);
        let mut black_box = BlackBox::of(&timeline);
        let [valid, refused] = ["3", "\"much\""]
            .map(|ron| Edit { path: "story.weapons.pulse.damage".into(), ron: ron.into() });
        for tick in 70..200 {
            let edits = match tick {
                90 => vec![valid.clone()],
                95 => vec![refused.clone()],
                _ => Vec::new(),
            };
            black_box.begin_step(&edits, aim_right(-1.0));
            black_box.end_step(timeline.record(&edits, aim_right(-1.0)).is_ok());
        }
        black_box.begin_step(&[], aim_right(0.5));
        assert_eq!(black_box.tick(), 199);

        let mut expected = timeline.to_replay();
        expected.unfinished = Some((Vec::new(), aim_right(0.5)));
        expected.record_crash(Panic::saying("a bug"));
        let crashed = black_box.into_crashed(Panic::saying("a bug"));
        assert_eq!(crashed.edits().count(), 1);
        assert!(crashed.to_bytes() == expected.to_bytes());
        assert_eq!(crashed.verify().0, Verdict::Incomplete);
    }
}
