//! Playing the inputs of a recording in another run.

use super::{Bot, Style};
use crate::replay::Replay;
use crate::sim::Sim;
use crate::world::Input;

/// The input that `earlier` had for the next step of `sim`, which may be on other content. Cards
/// can then come at another tick than they did, so a bot picks where the recording does not.
pub fn echo(earlier: &Replay, sim: &Sim) -> Input {
    let input = earlier.attempted_input_after(sim.tick()).unwrap_or_default();
    // A bot can dither over an offer, and its recording then waits too.
    let is_stuck = sim.waits_despite(input.choice()) && !earlier.is_followed_by(sim);
    if is_stuck { Bot::new(Style::Expert).input(sim) } else { input }
}
