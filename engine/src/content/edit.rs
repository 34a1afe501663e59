//! Changing content by path, and finding what changed.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::schema::variant_name;
use super::syntax::Node;
use super::{Content, Path, Problem, Problems, Shape, Value};

/// Sets one value. It parses from, and displays as, `PATH=VALUE`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Edit {
    /// What to set.
    pub path: Path,
    /// The new value as RON text, so that a number is saved as it was typed.
    pub ron: String,
}

impl Edit {
    pub(super) fn parse_value(&self) -> Result<Node, Problem> {
        Node::parse(&self.ron).map_err(|error| {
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

/// One value that differs between two versions of the content.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    /// Sets the newer value.
    pub edit: Edit,
    /// The older value as RON text.
    pub old_ron: String,
}

impl Change {
    /// The edit that puts the older value back.
    pub fn reverse(&self) -> Edit {
        Edit { path: self.edit.path.clone(), ron: self.old_ron.clone() }
    }
}

impl Content {
    /// This content with the edits made in order. Either all of them are valid, or none is made.
    pub fn with_edits(&self, edits: &[Edit]) -> Result<Self, Problems> {
        let mut edited = self.clone();
        let mut pending: BTreeMap<usize, Value> = BTreeMap::new();
        for (index, edit) in edits.iter().enumerate() {
            // A path inside a value that an earlier edit replaced is valid only in the new value.
            if edits[..index].iter().any(|earlier| earlier.path.contains(&edit.path)) {
                edited = edited.with_rows(std::mem::take(&mut pending).into_iter(), &[])?;
            }
            edited.get(&edit.path)?;
            let position = edited.position_of(&edit.path)?;
            let row = pending.entry(position).or_insert_with(|| {
                edited.rows().nth(position).map(|(_, row)| row.clone()).unwrap_or_default()
            });
            let pointer: String =
                edit.path.steps()[3..].iter().map(|it| format!("/{it}")).collect();
            let slot = row.pointer_mut(&pointer);
            *slot.ok_or_else(|| Problem::at(&edit.path, "no such value"))? =
                edit.parse_value()?.to_value();
        }
        edited.with_rows(pending.into_iter(), &[])
    }

    /// The smallest values that differ in `newer`, among the rows that both have.
    pub fn changes_to(&self, newer: &Self) -> Vec<Change> {
        let mut changes = Vec::new();
        for (position, (key, old)) in self.rows().enumerate() {
            // Edits keep each row in its place, so the search is only for other content.
            let in_place = newer.rows().nth(position).into_iter();
            if let Some((_, new)) = in_place.chain(newer.rows()).find(|(other, _)| *other == key)
                && !std::ptr::eq(old, new)
            {
                compare(key.kind.shape(), [old, new], &key.path(), &mut changes);
            }
        }
        changes
    }
}

fn compare(shape: &Shape, [old, new]: [&Value; 2], path: &Path, changes: &mut Vec<Change>) {
    match (shape, old, new) {
        // `4` and `4.0` are the same number.
        (Shape::Number(_), ..) if old.as_f64() == new.as_f64() => {}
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
