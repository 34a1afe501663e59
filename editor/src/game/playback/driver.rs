//! Who supplies the input at the end of a recording.

use std::sync::Arc;

use voidbreaker_engine::bot::{Bot, Style};
use voidbreaker_engine::replay::Replay;
use voidbreaker_engine::sim::Sim;
use voidbreaker_engine::world::{Input, OfferChoice};

use crate::game::input::Controls;

/// Who plays a live run.
#[derive(Clone)]
pub enum Driver {
    Person,
    Bot(Bot),
    /// Repeats the inputs of an earlier recording, for as long as that lasts.
    Echo(Arc<Replay>),
}

impl Driver {
    pub fn bot(style: Style) -> Self {
        Self::Bot(Bot::new(style))
    }

    /// Whether the driver has an input for the next step. A person has none until an offered card
    /// is picked.
    pub(super) fn is_ready(&self, sim: &Sim, controls: &Controls) -> bool {
        match self {
            Self::Person => !is_halted_despite(sim, controls.offer.choice()),
            Self::Bot(_) => true,
            Self::Echo(earlier) => sim.tick() < earlier.ticks(),
        }
    }

    pub(super) fn input(&mut self, sim: &Sim, controls: &mut Controls) -> Input {
        match self {
            Self::Bot(bot) => bot.input(sim),
            Self::Echo(earlier) => {
                let input = earlier.input_after(sim.tick()).unwrap_or_default();
                // Cards can come at another tick than they did, and someone must pick one.
                let is_stuck = is_halted_despite(sim, input.choice());
                if is_stuck { Bot::new(Style::Expert).input(sim) } else { input }
            }
            Self::Person => controls.take_input(sim.world().player.position, sim.rules().book),
        }
    }
}

/// Whether cards are on offer, and a choice would do nothing about them.
fn is_halted_despite(sim: &Sim, choice: Option<OfferChoice>) -> bool {
    let (world, rules) = (sim.world(), sim.rules());
    !world.progress.offer.is_empty() && choice.is_none_or(|choice| !world.allows(rules, choice))
}
