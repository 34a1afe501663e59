//! A pattern's `finisher`. A further step does the same, and can take its time.

use crate::actors::patterns::PatternTurn;
use crate::world::StepCursor;

/// After a pattern's first step, begins the action of its finisher, then that of its finisher, and
/// so on. Where finishers form a loop, each happens once.
pub(in crate::actors) fn play(turn: &mut PatternTurn) {
    let (own, content) = (turn.current, turn.rules.content);
    let first = content.patterns[own.id.pattern].finisher.filter(|_| own.id.index == 0);
    let finishers = || std::iter::successors(first, |&id| content.patterns[id].finisher);
    for (done, finisher) in finishers().enumerate() {
        let is_repeat = finishers().take(done).any(|earlier| earlier == finisher);
        // Version 1 ignores a finisher's own finisher.
        if is_repeat || (done > 0 && turn.rules.version < 2) {
            break;
        }
        if let Some(step) = StepCursor::default().step_in(content, finisher) {
            turn.current = step;
            turn.take_aim();
            turn.begin();
        }
    }
    turn.current = own;
}
