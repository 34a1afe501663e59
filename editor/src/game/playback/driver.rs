//! Who supplies the input at the end of a recording.

use std::sync::Arc;

use voidbreaker_engine::bot::{self, Bot, Style};
use voidbreaker_engine::replay::Replay;
use voidbreaker_engine::sim::Sim;
use voidbreaker_engine::world::Input;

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
            Self::Person => !sim.waits_despite(controls.offer.choice()),
            Self::Bot(_) => true,
            Self::Echo(earlier) => sim.tick() < earlier.attempted_ticks(),
        }
    }

    pub(super) fn input(&mut self, sim: &Sim, controls: &mut Controls) -> Input {
        match self {
            Self::Bot(bot) => bot.input(sim),
            Self::Echo(earlier) => bot::echo(earlier, sim),
            Self::Person => controls.take_input(sim.world().player.position, sim.rules().book),
        }
    }
}
