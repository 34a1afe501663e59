//! What the game's design asks of its numbers.

use super::shipped;
use crate::balance::{DEFAULT_TICK_LIMIT, Report, RunResult, Series};
use crate::bot::Style;
use crate::sim::Setup;
use crate::tests::balance::runs_of;
use crate::tests::support::story;

fn played(setup: Setup, style: Style, runs: u32) -> Vec<RunResult> {
    runs_of(Series::new(shipped(&[]), setup, style, DEFAULT_TICK_LIMIT).unwrap(), runs)
}

#[test]
fn the_expert_with_a_full_forge_wins() {
    let content = shipped(&[]);
    let forge = content.modes[content.find_mode("story").unwrap()].full_forge(&content);
    let runs = played(Setup { forge, ..story("pulse", &[]) }, Style::Expert, 3);
    assert!(Report::of(&runs).unwrap().win_rate() > 0.0);
}

#[test]
fn each_level_that_gold_buys_costs_more_than_the_last_but_not_steeply() {
    let content = shipped(&[]);
    for (id, node) in content.forge.iter() {
        let costs = node.levels.iter().map(|level| f64::from(level.cost_gold));
        let mut steps = costs.clone().zip(costs.skip(1)).filter(|&(cost, _)| cost > 0.0);
        let rises_gently = steps.all(|(cost, next)| next > cost && next <= 1.6 * cost);
        assert!(rises_gently, "{}", content.forge.key(id));
    }
}
