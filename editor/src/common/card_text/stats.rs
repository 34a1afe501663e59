//! Effects on stats, in words.

use voidbreaker_engine::content::{Effect, Stat, Wording};

use super::Phrasing;
use super::phrasing::percent;
use crate::common::words::number;

impl Phrasing<'_> {
    /// The lines for one effect, each with whether it is good for the player.
    pub fn effect_lines(self, effect: &Effect) -> Vec<(String, bool)> {
        let &Effect { stat, add, multiply, per, only_for, .. } = effect;
        let (name, is_share) = match stat.wording() {
            Wording::Amount(name) => (name, false),
            Wording::Share(name) => (name, true),
        };
        let scope =
            only_for.map(|tag| format!("with {} weapons and cards", self.content.tags[tag].name));
        let cap =
            per.and_then(|per| per.max_times).map(|most| format!("(up to {} times)", number(most)));
        let tail = [scope, per.map(|per| self.scaling(per)), cap, self.states(effect)];
        let tail: String = tail.into_iter().flatten().map(|part| format!(" {part}")).collect();
        let line = |change: f32, is_percent: bool| {
            let sign = if change < 0.0 { '−' } else { '+' };
            let amount = if is_percent { percent(change.abs()) } else { number(change.abs()) };
            (change != 0.0)
                .then(|| (format!("{sign}{amount} {name}{tail}"), stat.is_better(change, 0.0)))
        };
        line(add, is_share).into_iter().chain(line(multiply - 1.0, true)).collect()
    }

    /// All lines of some effects, in one.
    pub fn effects(self, effects: &[Effect]) -> String {
        let lines = effects.iter().flat_map(|effect| self.effect_lines(effect));
        Vec::from_iter(lines.map(|(text, _)| text)).join(", ")
    }
}

/// Writes the value of a stat, as a percentage if cards write it so.
pub fn stat_figure(stat: Stat, value: f32) -> String {
    match stat.wording() {
        Wording::Amount(_) => number(value),
        Wording::Share(_) => format!("{:.0}%", value * 100.0),
    }
}
