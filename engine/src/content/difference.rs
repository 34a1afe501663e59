//! How two versions of the content differ, as a person would list it.
//!
//! A [`Change`](super::Change) is an edit, and no edit can add an item to a list but by setting all
//! of it. Here the items are matched, and only those that differ are named.

use super::alignment::align;
use super::edit::NO_ROW;
use super::schema::variant_name;
use super::{Content, Edit, Path, Problem, Rename, RowKey, Shape, Value};

/// A row or list item that only one version has, or a smallest value that differs.
#[derive(Clone, Debug)]
pub struct ContentDifference {
    /// Where it is in the newer version, or in the older if only that has it.
    pub path: Path,
    /// What the older version has. `None` if the row or item was added.
    pub old: Option<Value>,
    /// What the newer version has. `None` if the row or item was removed.
    pub new: Option<Value>,
    shape: &'static Shape,
    /// For an item that was added or removed, where it is or would be in the newer version.
    slot: Option<ListSlot>,
    /// For a row whose id has changed, the rename that takes that back.
    undoing_rename: Option<Rename>,
}

#[derive(Clone, Debug)]
struct ListSlot {
    list: Path,
    index: usize,
}

impl ContentDifference {
    /// The older and the newer value as RON on one line, without fields that have their defaults.
    pub fn to_ron(&self) -> [Option<String>; 2] {
        let print = |value| self.shape.to_ron(&self.shape.without_defaults(value));
        [&self.old, &self.new].map(|value| value.as_ref().map(print))
    }

    /// Where to look in the newer version. For a removed item that is its list.
    pub fn newer_path(&self) -> &Path {
        self.slot.as_ref().filter(|_| self.new.is_none()).map_or(&self.path, |slot| &slot.list)
    }

    /// The edit of `newer` that takes back this difference, and leaves all others.
    pub fn reverting(&self, newer: &Content) -> Result<Edit, Problem> {
        if let Some(rename) = &self.undoing_rename {
            return Ok(rename.edit());
        }
        let Some(ListSlot { list, index }) = &self.slot else {
            let ron = self.old.as_ref().map_or(NO_ROW.into(), |old| self.shape.to_ron(old));
            return Ok(Edit { path: self.path.clone(), ron });
        };
        let (shape, items) = newer.get(list)?;
        let items = items.as_array().into_iter().flatten();
        let after = items.clone().skip(index + usize::from(self.new.is_some()));
        let reverted = items.take(*index).chain(&self.old).chain(after).cloned().collect();
        Ok(Edit { path: list.clone(), ron: shape.to_ron(&reverted) })
    }
}

impl Content {
    /// What differs in `newer`: the ids of renamed rows, then its rows in order, and then the rows
    /// that it lacks.
    #[doc(hidden)]
    pub fn differences_to(&self, newer: &Self) -> Vec<ContentDifference> {
        let renames = self.renames_to(newer);
        let of_ids = renames.iter().map(|Rename { old, new }| ContentDifference {
            path: new.path(),
            old: Some(old.id.as_str().into()),
            new: Some(new.id.as_str().into()),
            shape: &Shape::Text,
            slot: None,
            undoing_rename: Some(Rename::of(new, &old.id)),
        });
        of_ids.chain(self.rekeyed(&renames).differences_in_rows(newer)).collect()
    }

    fn differences_in_rows(&self, newer: &Self) -> Vec<ContentDifference> {
        let whole_row = |key: &RowKey| ContentDifference {
            path: key.path(),
            old: self.row(key).cloned(),
            new: newer.row(key).cloned(),
            shape: key.kind.shape(),
            slot: None,
            undoing_rename: None,
        };
        let mut found = Vec::new();
        for (key, both) in self.rows_that_may_differ(newer) {
            match both {
                Some(both) => {
                    compare(key.kind.shape(), both, &[key.path(), key.path()], &mut found)
                }
                None => found.push(whole_row(key)),
            }
        }
        found
    }
}

/// Adds the differences between two values. Their `paths` differ within an item that has moved.
fn compare(
    shape: &'static Shape,
    [old, new]: [&Value; 2],
    paths: &[Path; 2],
    found: &mut Vec<ContentDifference>,
) {
    match (shape, old, new) {
        // `4` and `4.0` are the same number.
        (_, Value::Number(old), Value::Number(new)) if old.as_f64() == new.as_f64() => {}
        _ if old == new => {}
        (Shape::Optional(inner), ..) if !old.is_null() && !new.is_null() => {
            compare(inner, [old, new], paths, found);
        }
        (Shape::List(item), Value::Array(old), Value::Array(new)) => {
            compare_items(item, [old, new], paths, found);
        }
        (Shape::Pool(_), Value::Array(old), Value::Array(new)) => {
            compare_items(&Shape::Text, [old, new], paths, found);
        }
        (_, Value::Object(_), Value::Object(_)) if variant_name(old) == variant_name(new) => {
            for field in shape.fields_of(old) {
                let (name, paths) =
                    (&field.name, paths.each_ref().map(|path| path.join(&field.name)));
                compare(&field.shape, [&old[name], &new[name]], &paths, found);
            }
        }
        _ => found.push(ContentDifference {
            path: paths[1].clone(),
            old: Some(old.clone()),
            new: Some(new.clone()),
            shape,
            slot: None,
            undoing_rename: None,
        }),
    }
}

fn compare_items(
    shape: &'static Shape,
    [old, new]: [&[Value]; 2],
    [old_list, new_list]: &[Path; 2],
    found: &mut Vec<ContentDifference>,
) {
    let pairs = if is_retuned_in_place(old, new) {
        (0..old.len()).zip(0..).collect()
    } else {
        align(old, new)
    };
    let slot = |index| Some(ListSlot { list: new_list.clone(), index });
    let (mut next_old, mut next_new) = (0, 0);
    for (from, to) in pairs.into_iter().chain([(old.len(), new.len())]) {
        found.extend((next_old..from).map(|index| ContentDifference {
            path: old_list.join(index),
            old: Some(old[index].clone()),
            new: None,
            shape,
            slot: slot(next_new),
            undoing_rename: None,
        }));
        found.extend((next_new..to).map(|index| ContentDifference {
            path: new_list.join(index),
            old: None,
            new: Some(new[index].clone()),
            shape,
            slot: slot(index),
            undoing_rename: None,
        }));
        if let Some((old, new)) = old.get(from).zip(new.get(to)) {
            compare(shape, [old, new], &[old_list.join(from), new_list.join(to)], found);
        }
        (next_old, next_new) = (from + 1, to + 1);
    }
}

/// Whether each item differs in one number at most, as after `spawns.*.cost+=1`. Matching such
/// items would be slow in a long list, and could take the new numbers for a shift of the old ones.
fn is_retuned_in_place(old: &[Value], new: &[Value]) -> bool {
    let is_retuned = |(old, new): (&Value, &Value)| {
        old.as_object().is_some_and(|members| {
            let mut differing = members.iter().filter(|&(name, member)| *member != new[name]);
            differing.next().is_none_or(|(_, member)| member.is_number())
                && differing.next().is_none()
        })
    };
    old.len() == new.len() && old.iter().zip(new).all(is_retuned)
}
