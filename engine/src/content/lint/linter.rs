//! Running checks over rows, and gathering what they find.

use std::fmt::Display;

use super::usage::{Setting, Usage};
use crate::content::{Content, Path, Problem, Row, RowKey, Table};

/// Looks for one fault, or a few of a kind, in one row.
type Check<T> = fn(&Subject, &T, &mut Warnings);

/// The row that is being checked, in its surroundings.
pub(super) struct Subject<'a> {
    pub content: &'a Content,
    pub usage: &'a Usage<'a>,
    pub key: &'a RowKey,
    /// The settings in which the row is played. There is always at least one.
    pub settings: Vec<Setting<'a>>,
}

impl Subject<'_> {
    /// Whether `holds` is false in every setting that the row is played in.
    pub fn never(&self, holds: impl Fn(&Setting) -> bool) -> bool {
        !self.settings.iter().any(holds)
    }
}

/// Takes the warnings about one row.
pub(super) struct Warnings<'a> {
    /// The row, or the part of it that fields are named within.
    place: Path,
    found: &'a mut Vec<Problem>,
}

impl Warnings<'_> {
    /// Takes the warnings about a part of the row.
    pub fn within(&mut self, place: Path) -> Warnings<'_> {
        Warnings { place, found: self.found }
    }

    /// Warns of the value at `field`, which is a path within the row.
    pub fn add(&mut self, field: impl Display, cause: impl Display) {
        self.found.push(Problem::at(&self.place.join(field), cause.to_string()));
    }

    /// Does as [`Self::add`] does, if `is_faulty`.
    pub fn add_if(&mut self, is_faulty: bool, field: impl Display, cause: impl Display) {
        if is_faulty {
            self.add(field, cause);
        }
    }

    /// Warns of a number that is 0, and says what comes of that.
    pub fn add_if_zero(&mut self, number: impl Into<f64>, field: impl Display, result: &str) {
        self.add_if(number.into() == 0.0, field, format_args!("at 0, {result}; raise it"));
    }

    /// Warns of the row as a whole.
    pub fn add_for_row(&mut self, cause: impl Display) {
        self.found.push(Problem::at(&self.place, cause.to_string()));
    }
}

/// The warnings about some content so far.
pub(super) struct Linter<'a> {
    content: &'a Content,
    usage: Usage<'a>,
    found: Vec<Problem>,
}

impl<'a> Linter<'a> {
    pub fn new(content: &'a Content) -> Self {
        Self { content, usage: Usage::of(content), found: Vec::new() }
    }

    /// Runs each of `checks` on each row of a table.
    pub fn check<T: Row>(&mut self, table: &Table<T>, checks: &[Check<T>]) {
        for (id, row) in table.iter() {
            let (content, usage, key) = (self.content, &self.usage, table.key(id));
            let subject = Subject { content, usage, key, settings: usage.settings_of(key) };
            let mut warnings = Warnings { place: key.path(), found: &mut self.found };
            checks.iter().for_each(|check| check(&subject, row, &mut warnings));
        }
    }

    /// All that the checks found, and then the rows that nothing uses.
    pub fn finish(mut self) -> Vec<Problem> {
        self.found.extend(self.usage.unused_rows());
        self.found
    }
}
