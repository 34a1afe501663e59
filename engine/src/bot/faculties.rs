//! What a bot of some skill notices, and how well it acts on that.

use super::Skill;
use crate::math::Tick;

/// The figures that make a bot play well or badly.
#[derive(Clone, Copy)]
pub(super) struct Faculties {
    /// Ticks from one decision to the next.
    pub reaction_ticks: Tick,
    /// How far ahead it foresees danger.
    pub foresight_secs: f32,
    /// How many of the nearest threats it keeps in mind.
    pub attention: usize,
    /// The chance that it misses a decision, and blunders on.
    pub lapse_chance: f32,
    /// How far it misjudges a target's velocity, as a share of it.
    pub lead_error: f32,
    /// How far its aim strays while it moves at full speed.
    pub sway_radians: f32,
    /// How much it values firepower on a card, as an exponent. Staying alive has the exponent 1.
    pub aggression: f32,
    /// How far it misjudges a card's worth, as a share of it.
    pub card_error: f32,
    /// The chance that it thinks of its buttons when it makes a decision.
    pub button_chance: f32,
}

const CAUTIOUS: Faculties = Faculties {
    reaction_ticks: 30,
    foresight_secs: 0.4,
    attention: 2,
    lapse_chance: 0.72,
    lead_error: 0.5,
    sway_radians: 0.1,
    aggression: 0.4,
    card_error: 0.6,
    button_chance: 0.2,
};

const EXPERT: Faculties = Faculties {
    reaction_ticks: 5,
    foresight_secs: 0.6,
    attention: 24,
    lapse_chance: 0.0,
    lead_error: 0.2,
    sway_radians: 0.03,
    aggression: 1.0,
    card_error: 0.0,
    button_chance: 1.0,
};

impl Faculties {
    /// Every figure moves from the cautious bot's to the expert's as skill rises.
    pub fn at(skill: Skill) -> Self {
        let (low, high, share) = (CAUTIOUS, EXPERT, skill.level() as f32);
        // This form gives each end exactly.
        let mix = |low: f32, high: f32| low * (1.0 - share) + high * share;
        Self {
            reaction_ticks: mix(low.reaction_ticks as f32, high.reaction_ticks as f32).round()
                as Tick,
            foresight_secs: mix(low.foresight_secs, high.foresight_secs),
            attention: mix(low.attention as f32, high.attention as f32).round() as usize,
            lapse_chance: mix(low.lapse_chance, high.lapse_chance),
            lead_error: mix(low.lead_error, high.lead_error),
            sway_radians: mix(low.sway_radians, high.sway_radians),
            aggression: mix(low.aggression, high.aggression),
            card_error: mix(low.card_error, high.card_error),
            button_chance: mix(low.button_chance, high.button_chance),
        }
    }
}
