//! How well each style of bot plays.

use std::fmt;
use std::str::FromStr;

use crate::math::Tick;

/// A kind of bot.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize,
)]
#[non_exhaustive]
pub enum Style {
    /// A newcomer: slow to react, often distracted, loose in its aim and unsure of the cards.
    #[default]
    Cautious,
    /// Quick, far-sighted and accurate.
    Expert,
}

/// The figures that make a [`Style`] of bot play well or badly.
pub(super) struct Skill {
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

impl Style {
    /// Every style, the default first.
    #[doc(hidden)]
    pub const ALL: [Self; 2] = [Self::Cautious, Self::Expert];

    pub(super) fn skill(self) -> &'static Skill {
        match self {
            Self::Cautious => &Skill {
                reaction_ticks: 30,
                foresight_secs: 0.4,
                attention: 2,
                lapse_chance: 0.72,
                lead_error: 0.5,
                sway_radians: 0.1,
                aggression: 0.4,
                card_error: 0.6,
                button_chance: 0.2,
            },
            Self::Expert => &Skill {
                reaction_ticks: 5,
                foresight_secs: 0.6,
                attention: 24,
                lapse_chance: 0.0,
                lead_error: 0.2,
                sway_radians: 0.03,
                aggression: 1.0,
                card_error: 0.0,
                button_chance: 1.0,
            },
        }
    }
}

impl fmt::Display for Style {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Cautious => "cautious",
            Self::Expert => "expert",
        })
    }
}

impl FromStr for Style {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        Self::ALL.into_iter().find(|style| style.to_string() == name).ok_or_else(|| {
            format!("the bots are {}", Self::ALL.map(|style| style.to_string()).join(" and "))
        })
    }
}
