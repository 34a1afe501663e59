//! A pattern's `finisher`. A further step does the same, and can take its time.

use crate::actors::patterns::PatternTurn;

/// Begins the action of the pattern's finisher, then that of its finisher, and so on. Where
/// finishers form a loop, each happens once.
pub(in crate::actors) fn play(turn: &mut PatternTurn) {
    let (own, first, content) = (turn.pattern_id, turn.pattern.finisher, turn.rules.content);
    let finishers = || std::iter::successors(first, |&id| content.patterns[id].finisher);
    for (done, finisher) in finishers().enumerate() {
        let is_repeat = finishers().take(done).any(|earlier| earlier == finisher);
        if is_repeat || (done > 0 && turn.rules.version < 2) {
            break;
        }
        turn.turn_to(finisher);
        turn.take_aim();
        turn.begin();
    }
    turn.turn_to(own);
}
