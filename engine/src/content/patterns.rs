//! What follows from patterns playing one another.

use super::reach::reachable;
use super::{Action, Content, Enemy, Id, Pattern, Step};

impl Content {
    /// How long each round of a step lasts, with any pattern that it plays.
    #[doc(hidden)]
    pub fn round_secs(&self, step: &Step) -> f32 {
        round_secs(step, |pattern| self.pattern_secs(pattern))
    }

    /// How long a pattern lasts.
    #[doc(hidden)]
    pub fn pattern_secs(&self, pattern: Id<Pattern>) -> f32 {
        self.pattern_lengths()[pattern.index()]
    }

    /// Every pattern that an enemy can play, however deep in others, each once.
    #[doc(hidden)]
    pub fn patterns_of(&self, enemy: &Enemy) -> Vec<Id<Pattern>> {
        self.patterns_under(enemy.own_patterns())
    }

    /// Some patterns and all that they lead to, each once.
    #[doc(hidden)]
    pub fn patterns_under(&self, roots: impl Iterator<Item = Id<Pattern>>) -> Vec<Id<Pattern>> {
        reachable(roots, |id| self.patterns[id].nested().chain(self.patterns[id].finisher))
    }

    /// For each pattern, whether it nests more deeply than the limit, as those in a ring do.
    pub(super) fn overnested_patterns(&self) -> Vec<bool> {
        let goes_deeper =
            |pattern: &Pattern, deep: &[bool]| pattern.nested().any(|id| deep[id.index()]);
        self.over_nesting(true, goes_deeper)
    }

    fn pattern_lengths(&self) -> Vec<f32> {
        self.over_nesting(0.0, |pattern, lengths| {
            let secs = pattern.steps.iter().map(|step| {
                let round_secs = round_secs(step, |played| lengths[played.index()]);
                step.wait_secs + step.warning_secs + step.acting_secs(round_secs)
            });
            secs.sum()
        })
    }

    /// Works out a figure for each pattern from those of the patterns in it, one level at a time.
    /// Recursion would take time in step with the steps of all levels multiplied.
    fn over_nesting<T: Clone>(&self, start: T, figure: impl Fn(&Pattern, &[T]) -> T) -> Vec<T> {
        let all = || self.patterns.iter().map(|(_, pattern)| pattern);
        (0..Pattern::MOST_NESTED).fold(vec![start; all().count()], |figures, _| {
            all().map(|pattern| figure(pattern, &figures)).collect()
        })
    }
}

fn round_secs(step: &Step, length_of: impl Fn(Id<Pattern>) -> f32) -> f32 {
    let Action::Play { pattern } = step.action else { return step.duration_secs };
    step.duration_secs + length_of(pattern)
}
