//! The address of a value.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The address of a value: `folder.file.row.field`, with `.0`, `.1` for the items of a list.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Path(String);

impl Path {
    /// The path of a field or list item inside this one.
    #[must_use]
    pub fn join(&self, step: impl fmt::Display) -> Self {
        Self(if self.0.is_empty() { step.to_string() } else { format!("{}.{step}", self.0) })
    }

    /// The parts between the dots.
    #[doc(hidden)]
    pub fn steps(&self) -> Vec<&str> {
        self.0.split('.').collect()
    }

    /// Whether `other` is this path, or lies inside it.
    pub fn contains(&self, other: &Self) -> bool {
        other.0.strip_prefix(&self.0).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
    }

    /// Whether either path lies inside the other.
    #[doc(hidden)]
    pub fn overlaps(&self, other: &Self) -> bool {
        self.contains(other) || other.contains(self)
    }

    /// Whether the path names a whole row, as `story.weapons.railgun` does.
    #[doc(hidden)]
    pub fn is_row(&self) -> bool {
        self.steps().len() == 3
    }

    /// The path as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<&str> for Path {
    fn from(text: &str) -> Self {
        Self(text.trim().to_owned())
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
