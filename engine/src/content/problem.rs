//! What is wrong with some content, and where.

use std::fmt;
use std::path::PathBuf;

use super::Path;
use crate::files::StoreError;

/// A position in a file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Place {
    /// The file.
    pub file: PathBuf,
    /// Line and column, both from 1. `None` means the file as a whole.
    pub line_and_column: Option<(usize, usize)>,
}

/// One fault in some content, or in a request made of it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct Problem {
    /// Where the fault is written, if it came from a file.
    pub place: Option<Place>,
    /// The value at fault, if it is one value.
    pub path: Option<Path>,
    /// What is wrong, and what would be right.
    pub cause: String,
}

impl Problem {
    pub(crate) fn new(cause: impl Into<String>) -> Self {
        Self { place: None, path: None, cause: cause.into() }
    }

    pub(crate) fn at(path: &Path, cause: impl Into<String>) -> Self {
        Self { path: Some(path.clone()), ..Self::new(cause) }
    }

    /// Whether `other` is about this problem's value, or a part of it.
    pub(super) fn covers(&self, other: &Self) -> bool {
        self.path.as_ref().zip(other.path.as_ref()).is_some_and(|(own, other)| own.contains(other))
    }

    pub(super) fn in_file(file: impl Into<PathBuf>, cause: impl fmt::Display) -> Self {
        let place = Place { file: file.into(), line_and_column: None };
        Self { place: Some(place), ..Self::new(cause.to_string()) }
    }
}

impl From<StoreError> for Problem {
    fn from(StoreError { file, fault }: StoreError) -> Self {
        Self::in_file(file, fault)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(place) = &self.place {
            write!(f, "{}", place.file.display())?;
            if let Some((line, column)) = place.line_and_column {
                write!(f, ":{line}:{column}")?;
            }
            f.write_str(": ")?;
        }
        if let Some(path) = &self.path {
            write!(f, "{path}: ")?;
        }
        f.write_str(&self.cause)
    }
}

/// All the faults that one check found. They display one to a line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Problems(pub Vec<Problem>);

impl Problems {
    pub(super) fn unless_empty(problems: Vec<Problem>) -> Result<(), Self> {
        if problems.is_empty() { Ok(()) } else { Err(Self(problems)) }
    }
}

impl From<Problem> for Problems {
    fn from(problem: Problem) -> Self {
        Self(vec![problem])
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines: Vec<_> = self.0.iter().map(Problem::to_string).collect();
        f.write_str(&lines.join("\n"))
    }
}

/// The end of a message about an unknown word. It suggests a similar known word, or else lists the
/// known words if they are few.
pub(super) fn suggestion(word: &str, known: impl Iterator<Item = impl Into<String>>) -> String {
    const LIKELY_SIMILARITY: f64 = 0.8;
    const MOST_LISTED: usize = 16;

    let known: Vec<String> = known.map(Into::into).collect();
    let word: String = word.to_lowercase().chars().take(64).collect();
    let scored = known.iter().map(|name| (strsim::jaro_winkler(&word, &name.to_lowercase()), name));
    match scored.max_by(|(a, _), (b, _)| a.total_cmp(b)) {
        Some((similarity, name)) if similarity >= LIKELY_SIMILARITY => {
            format!("; did you mean `{name}`?")
        }
        Some(_) if known.len() <= MOST_LISTED => format!("; the choices are {}", known.join(", ")),
        _ => String::new(),
    }
}
