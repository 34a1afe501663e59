//! Content with edits that have yet to be validated.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::check::check;
use super::key::Scope;
use super::lineage::Lineage;
use super::{Content, Kind, Path, Problem, Problems, RowKey, Shape, Value};

/// Takes edits one at a time, each at a cost in step with its own size. Whatever involves other rows
/// is checked once, at the end.
pub struct Draft<'a> {
    base: &'a Content,
    /// The edited rows by position, with `None` for a removed one.
    edited: BTreeMap<usize, Option<Value>>,
    /// The keys of the new rows, whose positions follow those of `base`.
    added: Vec<RowKey>,
    /// The latest position of each new or renamed row, by its path.
    added_positions: BTreeMap<String, usize>,
    /// The keys of the renamed rows, by position.
    renamed: BTreeMap<usize, RowKey>,
    lineage: Lineage,
    /// Each path that was set to a bad value, with what is wrong with that.
    spoilt: Vec<(Path, Problems)>,
}

impl<'a> Draft<'a> {
    /// A draft with no edits yet.
    pub fn of(base: &'a Content) -> Self {
        Self {
            base,
            edited: BTreeMap::new(),
            added: Vec::new(),
            added_positions: BTreeMap::new(),
            renamed: BTreeMap::new(),
            lineage: Lineage::clone(&base.lineage),
            spoilt: Vec::new(),
        }
    }

    /// The content before any edit.
    pub(super) fn base(&self) -> &Content {
        self.base
    }

    /// Every row as it is by now.
    pub(super) fn rows(&self) -> impl Iterator<Item = (&RowKey, &Value)> {
        let keys = self.base.keys.iter().chain(&self.added).enumerate();
        keys.filter_map(|(position, key)| {
            Some((self.renamed.get(&position).unwrap_or(key), self.row(position)?))
        })
    }

    /// The row or field at `path` as it is by now, with its shape.
    pub fn get(&self, path: &Path) -> Result<(&Shape, &Value), Problem> {
        let (key, position) = self.row_at(path)?;
        key.kind.shape().within_row(self.row(position).unwrap_or(&Value::Null), path)
    }

    /// Sets the value at `path`. If that names a whole row which does not exist, it is added.
    pub(super) fn set(&mut self, path: &Path, value: Value) -> Result<(), Problems> {
        self.refuse_if_spoilt(path)?;
        if let Some(key) = RowKey::of(path).filter(|key| path.is_row() && self.find(key).is_none())
        {
            let position = self.base.keys.len() + self.added.len();
            self.added_positions.insert(path.to_string(), position);
            self.edited.insert(position, Some(Value::Null));
            self.lineage.add(&key);
            self.added.push(key);
        }
        let (key, position) = self.row_at(path)?;
        let row = self.edited.entry(position).or_default();
        let row = row.get_or_insert_with(|| Value::clone(&self.base.written[position]));
        let (shape, _) = key.kind.shape().within_row(row, path)?;

        // Checking fills in the defaults, which a later edit may have a path into. References wait,
        // since a later edit may add their rows.
        let scope = Scope { keys: &self.base.keys, folder: &key.folder };
        let (checked, problems) = check(shape, &value, path, scope, Kind::ALL);
        let pointer: String = path.steps()[3..].iter().map(|step| format!("/{step}")).collect();
        let slot = row.pointer_mut(&pointer).ok_or_else(|| Problem::at(path, "no such value"))?;
        *slot = if problems.is_empty() { checked } else { value };
        if let Err(problems) = Problems::unless_empty(problems) {
            self.spoilt.push((path.clone(), problems));
        }
        Ok(())
    }

    /// Removes the row at `path`.
    pub(super) fn remove(&mut self, path: &Path) -> Result<(), Problems> {
        self.refuse_if_spoilt(path)?;
        let (key, position) = self.row_at(path)?;
        self.edited.insert(position, None);
        self.lineage.remove(&key);
        Ok(())
    }

    /// Gives the row at `path` another key. It keeps its position.
    pub fn rename(&mut self, path: &Path, new: RowKey) -> Result<(), Problems> {
        let (old, position) = self.row_at(path)?;
        if let Some((_, problems)) = self.spoilt.iter().find(|(other, _)| path.contains(other)) {
            return Err(problems.clone());
        }
        if self.find(&new).is_some_and(|owner| owner != position) {
            return Err(Problem::at(path, format!("the id `{}` is taken by {new}", new.id)).into());
        }
        self.lineage.rename(&old, &new);
        self.added_positions.insert(new.path().to_string(), position);
        self.renamed.insert(position, new);
        Ok(())
    }

    /// The edited content, or everything that is wrong with it.
    pub fn validate(mut self) -> Result<Content, Problems> {
        let has_same_keys = self.added.is_empty() && self.renamed.is_empty();
        if has_same_keys && self.edited.values().all(Option::is_some) {
            let rows = self.edited.into_iter().filter_map(|(position, row)| Some((position, row?)));
            return self.base.clone().with_rows(rows, &[]);
        }
        // Any reference or pool may now name something else, so every row is linked again.
        let keys = self.base.keys.iter().cloned().chain(self.added);
        let rows = keys.enumerate().filter_map(|(position, key)| {
            let unedited = || Some(Value::clone(&self.base.written[position]));
            let key = self.renamed.remove(&position).unwrap_or(key);
            Some((key, self.edited.remove(&position).unwrap_or_else(unedited)?))
        });
        Ok(Content { lineage: Arc::new(self.lineage), ..Content::compile(rows.collect(), &[])? })
    }

    /// A bad value is normally reported at the end, with all others. But no edit can build on it.
    fn refuse_if_spoilt(&mut self, path: &Path) -> Result<(), Problems> {
        if let Some((_, problems)) = self.spoilt.iter().find(|(other, _)| other.contains(path)) {
            return Err(problems.clone());
        }
        self.spoilt.retain(|(other, _)| !path.contains(other));
        Ok(())
    }

    /// The row at a position, unless it has been removed.
    fn row(&self, position: usize) -> Option<&Value> {
        self.edited
            .get(&position)
            .map_or_else(|| Some(&*self.base.written[position]), Option::as_ref)
    }

    /// The position of a row, if it exists by now.
    fn find(&self, key: &RowKey) -> Option<usize> {
        let added = self.added_positions.get(key.path().as_str()).copied();
        let position = added.or_else(|| self.base.keys.position(key))?;
        let has_key = self.renamed.get(&position).is_none_or(|present| present == key);
        (has_key && self.edited.get(&position).is_none_or(Option::is_some)).then_some(position)
    }

    /// The key and position of the row that `path` starts with.
    fn row_at(&self, path: &Path) -> Result<(RowKey, usize), Problem> {
        let found =
            RowKey::of(path).and_then(|key| self.find(&key).map(|position| (key, position)));
        found.ok_or_else(|| {
            let removed = || Problem::at(path, "an earlier edit removed this row");
            self.base.position_of(path).err().unwrap_or_else(removed)
        })
    }
}
