//! A page, with its headlines and tables.

use voidbreaker_engine::content::Colour;

use super::{Chart, RunLink};
use crate::common::palette;

/// A study's findings, from the most important down.
#[derive(Default)]
pub struct Page {
    pub title: String,
    /// Who played what.
    pub subject: String,
    pub headlines: Vec<Headline>,
    /// Whatever could make the figures mislead.
    pub caveats: Vec<String>,
    pub charts: Vec<Chart>,
    pub tables: Vec<PageTable>,
}

/// How a figure stands to its range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// It has no range, or is within a rule of thumb.
    Plain,
    /// It is within the range that the mode states.
    Met,
    /// It is outside a rule of thumb.
    Doubtful,
    /// It is not within the range that the mode states.
    Missed,
}

impl Standing {
    pub fn colour(self) -> Colour {
        match self {
            Self::Plain => palette::TEXT,
            Self::Met => palette::GOOD,
            Self::Doubtful => palette::GOLD,
            Self::Missed => palette::DANGER,
        }
    }
}

/// One figure that sums up a part of a study.
pub struct Headline {
    /// What is measured, such as "Shortest boss".
    pub label: String,
    pub figure: String,
    /// How it stands in a word or two, such as "too low", unless that is plain.
    pub verdict: &'static str,
    /// The boss, card or the like that the figure is of, or else its interval.
    pub detail: String,
    /// The range that it is held to.
    pub range: String,
    pub standing: Standing,
}

/// Figures in words, under headings.
pub struct PageTable {
    pub title: String,
    pub headings: Vec<String>,
    pub rows: Vec<PageRow>,
}

pub struct PageRow {
    pub cells: Vec<String>,
    /// A run that is typical of the row.
    pub link: Option<RunLink>,
}

impl PageTable {
    pub fn new(title: &str, headings: &[&str], rows: impl IntoIterator<Item = PageRow>) -> Self {
        let headings = headings.iter().map(|&heading| heading.into()).collect();
        Self { title: title.into(), headings, rows: rows.into_iter().collect() }
    }
}

impl From<Vec<String>> for PageRow {
    fn from(cells: Vec<String>) -> Self {
        Self { cells, link: None }
    }
}
