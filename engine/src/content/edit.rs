//! Changing content by path, and finding what changed.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::draft::Draft;
use super::parse::parse;
use super::schema::variant_name;
use super::syntax::Node;
use super::{Content, Path, Problem, Problems, RowKey, Shape, Value};

/// The RON text that stands for a row which does not exist: one not yet added, or removed.
pub(super) const NO_ROW: &str = "None";
/// How the RON text begins that gives a row another id.
const RENAMED: &str = "Renamed(";

/// Sets one value. It parses from, and displays as, `PATH=VALUE`.
///
/// Setting a row that does not exist adds it, and setting a row to `None` removes it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Edit {
    /// The path of the value or row to set.
    pub path: Path,
    /// The new value as RON text, so that a number is saved as it was typed.
    pub ron: String,
}

impl Edit {
    /// The edit that removes a row.
    #[doc(hidden)]
    pub fn removing(row: &RowKey) -> Self {
        Self { path: row.path(), ron: NO_ROW.into() }
    }

    /// Whether this edit removes a whole row.
    #[doc(hidden)]
    pub fn is_removal(&self) -> bool {
        self.path.is_row() && self.ron.trim() == NO_ROW
    }

    /// The edit that gives a row another id in its place, and changes no reference.
    pub(super) fn renaming(row: &RowKey, new_id: &str) -> Self {
        let id = Shape::Text.to_ron(&new_id.into());
        Self { path: row.path(), ron: format!("{RENAMED}to: {id})") }
    }

    /// The key that this edit gives a row, if it renames one.
    #[doc(hidden)]
    pub fn new_key(&self) -> Option<RowKey> {
        let is_rename = self.ron.trim_start().starts_with(RENAMED) && self.path.is_row();
        let value = is_rename.then(|| self.parse_value())?.ok()?.to_value();
        Some(RowKey { id: value["to"].as_str()?.into(), ..RowKey::of(&self.path)? })
    }

    pub(super) fn parse_value(&self) -> Result<Node, Problem> {
        parse(&self.ron).map_err(|error| {
            Problem::at(&self.path, format!("cannot read `{:.60}`: {}", self.ron, error.cause))
        })
    }
}

impl FromStr for Edit {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        let (path, ron) = text.split_once('=').ok_or_else(|| {
            Problem::new(format!("expected PATH=VALUE, found `{text}` with no `=` in it"))
        })?;
        Ok(Self { path: path.into(), ron: ron.trim().to_owned() })
    }
}

impl fmt::Display for Edit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.path, self.ron)
    }
}

/// One value or row that differs between two versions of the content.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    /// The edit that sets the newer value.
    pub edit: Edit,
    /// The older value as RON text.
    pub old_ron: String,
}

impl Change {
    /// Whether this change adds a whole row.
    pub fn is_addition(&self) -> bool {
        self.reverse().is_removal()
    }

    /// The edit that puts the older value back.
    pub fn reverse(&self) -> Edit {
        if let Some((new, old)) = self.edit.new_key().zip(RowKey::of(&self.edit.path)) {
            return Edit::renaming(&new, &old.id);
        }
        Edit { path: self.edit.path.clone(), ron: self.old_ron.clone() }
    }
}

impl Draft<'_> {
    /// Makes an edit. A bad path or bad RON is refused at once, and a bad value when validating.
    pub fn apply(&mut self, edit: &Edit) -> Result<(), Problems> {
        if edit.is_removal() {
            self.remove(&edit.path)
        } else if let Some(key) = edit.new_key() {
            self.rename(&edit.path, key)
        } else {
            self.set(&edit.path, edit.parse_value()?.to_value())
        }
    }
}

impl Content {
    /// This content with the edits made in order. Either all of them are valid, or none is made.
    ///
    /// New rows go last, so only a removal shifts any [`Id`](super::Id).
    pub fn with_edits(&self, edits: &[Edit]) -> Result<Self, Problems> {
        let mut draft = Draft::of(self);
        edits.iter().try_for_each(|edit| draft.apply(edit))?;
        draft.validate()
    }

    /// Like [`Self::with_edits`], for content that a run is using. Removing a row is refused, since
    /// that would shift the ids which the run holds.
    #[doc(hidden)]
    pub fn with_live_edits(&self, edits: &[Edit]) -> Result<Self, Problems> {
        if let Some(edit) = edits.iter().find(|edit| edit.new_key().is_some()) {
            return Err(Problem::at(&edit.path, "a row cannot be renamed during a run").into());
        }
        match edits.iter().find(|edit| edit.is_removal()) {
            Some(edit) => {
                Err(Problem::at(&edit.path, "a row cannot be removed during a run").into())
            }
            None => self.with_edits(edits),
        }
    }

    /// The edit that makes other content match this content at `path`. If this content has no such
    /// row, the edit removes it.
    #[doc(hidden)]
    pub fn edit_matching(&self, path: &Path) -> Edit {
        let ron = self.get(path).map_or(NO_ROW.into(), |(shape, value)| shape.to_ron(value));
        Edit { path: path.clone(), ron }
    }

    /// The rows that `newer` adds, the smallest values that differ in it, and the rows it removes.
    #[doc(hidden)]
    pub fn changes_to(&self, newer: &Self) -> Vec<Change> {
        let whole_row = |key: &RowKey| Change {
            edit: newer.edit_matching(&key.path()),
            old_ron: self.edit_matching(&key.path()).ron,
        };
        let mut changes = Vec::new();
        for (key, both) in self.rows_that_may_differ(newer) {
            match both {
                Some(both) => compare(key.kind.shape(), both, &key.path(), &mut changes),
                None => changes.push(whole_row(key)),
            }
        }
        changes
    }

    /// The rows of `newer` that it does not share with this content, and then those that it lacks.
    /// A row that both have comes with its older and its newer value.
    pub(super) fn rows_that_may_differ<'a>(
        &'a self,
        newer: &'a Self,
    ) -> impl Iterator<Item = (&'a RowKey, Option<[&'a Value; 2]>)> {
        let of_newer = newer.rows().map(|(key, new)| (key, self.row(key).map(|old| [old, new])));
        let unshared =
            of_newer.filter(|(_, both)| both.is_none_or(|[old, new]| !std::ptr::eq(old, new)));
        let removed = self.keys.iter().filter(|key| newer.row(key).is_none());
        unshared.chain(removed.map(|key| (key, None)))
    }

    /// The edits that turn this content into `newer`: one for each row that is added or removed,
    /// and one for each smallest value that differs.
    pub fn edits_to(&self, newer: &Self) -> Vec<Edit> {
        self.changes_to(newer).into_iter().map(|change| change.edit).collect()
    }
}

/// Adds a change for each smallest part in which `old` and `new` differ.
fn compare(shape: &Shape, [old, new]: [&Value; 2], path: &Path, changes: &mut Vec<Change>) {
    match (shape, old, new) {
        // `4` and `4.0` are the same number.
        (_, Value::Number(old), Value::Number(new)) if old.as_f64() == new.as_f64() => {}
        _ if old == new => {}
        (Shape::List(item), Value::Array(old), Value::Array(new)) if old.len() == new.len() => {
            for (index, (old, new)) in old.iter().zip(new).enumerate() {
                compare(item, [old, new], &path.join(index), changes);
            }
        }
        (_, Value::Object(_), Value::Object(_)) if variant_name(old) == variant_name(new) => {
            for field in shape.fields_of(old) {
                let name = &field.name;
                compare(&field.shape, [&old[name], &new[name]], &path.join(name), changes);
            }
        }
        _ => changes.push(Change {
            edit: Edit { path: path.clone(), ron: shape.to_ron(new) },
            old_ron: shape.to_ron(old),
        }),
    }
}
