//! How well a bot plays: a dial, and the places on it that have names.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// A kind of bot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Style {
    /// A newcomer: slow to react, often distracted, loose in its aim and unsure of the cards.
    #[default]
    Cautious,
    /// Quick, far-sighted and accurate.
    Expert,
    /// Half way between the other two.
    Steady,
}

impl Style {
    /// Every style, in order of skill.
    #[doc(hidden)]
    pub const ALL: [Self; 3] = [Self::Cautious, Self::Steady, Self::Expert];
}

impl fmt::Display for Style {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Cautious => "cautious",
            Self::Steady => "steady",
            Self::Expert => "expert",
        })
    }
}

impl FromStr for Style {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        Self::ALL.into_iter().find(|style| style.to_string() == name).ok_or_else(|| {
            let [others @ .., last] = Self::ALL.map(|style| style.to_string());
            format!("the bots are {} and {last}", others.join(", "))
        })
    }
}

/// How well a bot plays, from 0 for the cautious bot to 1 for the expert.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "f64", into = "f64")]
pub struct Skill {
    /// It is whole, so that two skills can be told equal.
    thousandths: u16,
}

impl Skill {
    /// The place on the dial, from 0 to 1.
    pub fn level(self) -> f64 {
        f64::from(self.thousandths) / 1000.0
    }

    /// The style that is nearest on the dial.
    pub(crate) fn nearest_style(self) -> Style {
        let distance = |&style: &Style| Self::from(style).thousandths.abs_diff(self.thousandths);
        Style::ALL.into_iter().min_by_key(distance).unwrap_or_default()
    }

    /// The style that has exactly this skill, if one does.
    #[doc(hidden)]
    pub fn style(self) -> Option<Style> {
        Some(self.nearest_style()).filter(|&style| Self::from(style) == self)
    }
}

/// A number beyond either end of the dial counts as that end.
impl From<f64> for Skill {
    fn from(level: f64) -> Self {
        Self { thousandths: (level.clamp(0.0, 1.0) * 1000.0).round() as u16 }
    }
}

impl From<Skill> for f64 {
    fn from(skill: Skill) -> Self {
        skill.level()
    }
}

impl From<Style> for Skill {
    fn from(style: Style) -> Self {
        Self::from(match style {
            Style::Cautious => 0.0,
            Style::Steady => 0.5,
            Style::Expert => 1.0,
        })
    }
}

/// It is the name of a style, or else as in `skill 0.25`.
impl fmt::Display for Skill {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.style() {
            Some(style) => style.fmt(f),
            None => write!(f, "skill {}", self.level()),
        }
    }
}

impl FromStr for Skill {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let level = text.trim().parse::<f64>().ok().filter(|level| (0.0..=1.0).contains(level));
        level.map(Self::from).ok_or_else(|| "expected a number from 0 to 1, such as 0.25".into())
    }
}
