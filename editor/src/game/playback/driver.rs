//! Who supplies the input at the end of a recording.

use std::sync::Arc;

use voidbreaker_engine::bot::{Bot, Style};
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
        let offered = sim.world().progress.offer.len();
        match self {
            Self::Person => offered == 0 || controls.has_picked(offered),
            Self::Bot(_) => true,
            Self::Echo(earlier) => sim.tick() < earlier.ticks(),
        }
    }

    pub(super) fn input(&mut self, sim: &Sim, controls: &mut Controls) -> Input {
        match self {
            Self::Bot(bot) => bot.input(sim),
            Self::Echo(earlier) => {
                let (input, offered) = (
                    earlier.input_after(sim.tick()).unwrap_or_default(),
                    sim.world().progress.offer.len(),
                );
                // Cards can come at another tick than they did, and someone must pick one.
                let is_stuck = offered > 0 && input.card().is_none_or(|card| card >= offered);
                if is_stuck { Bot::new(Style::Expert).input(sim) } else { input }
            }
            Self::Person => controls.take_input(sim.world().player.position, sim.rules().book),
        }
    }
}
