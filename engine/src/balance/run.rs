//! One run that a bot plays, and its result.

use serde::{Deserialize, Serialize};

use crate::bot::Pilot;
use crate::combat::{DamageSource, Side, Target};
use crate::content::Colour;
use crate::math::{Checksum, Tick};
use crate::sim::{Sim, Summary};
use crate::view::PlayerView;
use crate::world::Event;

/// A bot's run that can be paused between any two ticks.
pub struct BotRun {
    sim: Sim,
    bot: Box<dyn Pilot + Send>,
    tick_limit: Tick,
}

impl BotRun {
    pub(super) fn new(sim: Sim, bot: Box<dyn Pilot + Send>, tick_limit: Tick) -> Self {
        Self { sim, bot, tick_limit }
    }

    /// Plays at most `ticks` more, and gives the result once the run has ended. How the run is
    /// sliced makes no difference to the result.
    pub fn advance(&mut self, ticks: Tick) -> Option<RunResult> {
        self.advance_until(ticks, |_| false).map(RunResult::of)
    }

    /// Plays at most `ticks` more, shows `watch` the state after each, and gives the last state once
    /// the run has ended.
    pub fn advance_watching(&mut self, ticks: Tick, mut watch: impl FnMut(&Sim)) -> Option<&Sim> {
        for _ in 0..ticks {
            if self.has_ended() {
                break;
            }
            self.step();
            watch(&self.sim);
        }
        self.has_ended().then_some(&self.sim)
    }

    /// The state that the run has reached.
    pub fn sim(&self) -> &Sim {
        &self.sim
    }

    fn has_ended(&self) -> bool {
        self.sim.is_over() || self.sim.tick() >= self.tick_limit
    }

    fn step(&mut self) {
        self.sim.step(self.bot.decide(PlayerView::of(&self.sim)));
    }

    /// Plays at most `ticks` more, and gives the last state once the run has ended or `is_decided`.
    pub(super) fn advance_until(
        &mut self,
        ticks: Tick,
        is_decided: impl Fn(&Sim) -> bool,
    ) -> Option<&Sim> {
        let pause_at = self.sim.tick().saturating_add(ticks);
        while !self.has_ended() && !is_decided(&self.sim) {
            if self.sim.tick() == pause_at {
                return None;
            }
            self.step();
        }
        Some(&self.sim)
    }
}

/// An amount that goes to a source of damage.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Credit {
    /// The path of the source's row, or a fixed word such as `thorns`.
    pub id: String,
    /// The source's name.
    pub name: String,
    /// Its colour, if it has one.
    #[doc(hidden)]
    pub colour: Option<Colour>,
    /// Damage, or runs ended.
    pub amount: f64,
}

/// One finished run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RunResult {
    /// Its seed.
    pub seed: u64,
    /// How it went.
    pub summary: Summary,
    /// Its last state.
    pub checksum: Checksum,
    /// What each of the player's sources dealt.
    pub damage: Vec<Credit>,
    /// What struck the last blow, if the player died. Its amount is 1.
    pub killer: Option<Credit>,
}

impl RunResult {
    fn of(sim: &Sim) -> Self {
        let (world, content) = (sim.world(), sim.content());
        let credit = |source: DamageSource, amount| Credit {
            id: source.id(content),
            name: source.name(content).into(),
            colour: source.colour(content),
            amount,
        };
        let own =
            world.ledger.accounts().iter().filter(|(source, _)| source.side() == Side::Player);
        Self {
            seed: sim.rules().seed,
            summary: sim.summary(),
            checksum: sim.checksum(),
            damage: own.map(|(source, totals)| credit(*source, totals.dealt)).collect(),
            killer: world.events.iter().find_map(|event| match event {
                Event::Hit { hit, .. } if hit.target == Target::Player && hit.is_fatal => {
                    Some(credit(hit.source, 1.0))
                }
                _ => None,
            }),
        }
    }
}
