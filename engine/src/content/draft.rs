//! Content with edits that have yet to be validated.

use std::collections::BTreeMap;

use super::check::Checker;
use super::key::Scope;
use super::{Content, Kind, Path, Problem, Problems, RowKey, Value};

/// Takes edits one at a time, each at a cost in step with its own size. Whatever involves other rows
/// is checked once, at the end.
pub(super) struct Draft<'a> {
    base: &'a Content,
    /// The edited rows by position, with `None` for a removed one.
    edited: BTreeMap<usize, Option<Value>>,
    /// The keys of the new rows, whose positions follow those of `base`.
    added: Vec<RowKey>,
    /// The latest position of each new row, by its path.
    added_positions: BTreeMap<String, usize>,
    /// Each path that was set to a bad value, with what is wrong with that.
    spoilt: Vec<(Path, Problems)>,
}

impl<'a> Draft<'a> {
    pub fn of(base: &'a Content) -> Self {
        let (edited, added, added_positions, spoilt) = Default::default();
        Self { base, edited, added, added_positions, spoilt }
    }

    /// Sets the value at `path`. If that names a whole row which does not exist, it is added.
    pub fn set(&mut self, path: &Path, value: Value) -> Result<(), Problems> {
        self.refuse_if_spoilt(path)?;
        if let Some(key) = RowKey::of(path).filter(|key| path.is_row() && self.find(key).is_none())
        {
            let position = self.base.keys.len() + self.added.len();
            self.added_positions.insert(path.to_string(), position);
            self.edited.insert(position, Some(Value::Null));
            self.added.push(key);
        }
        let (key, position) = self.row_at(path)?;
        let row = self.edited.entry(position).or_default();
        let row = row.get_or_insert_with(|| Value::clone(&self.base.written[position]));
        let steps = &path.steps()[3..];
        let (shape, _) = (steps.iter())
            .try_fold((key.kind.shape(), &*row), |(shape, value), step| shape.child(value, step))
            .map_err(|cause| Problem::at(path, cause))?;

        // Checking fills in the defaults, which a later edit may have a path into. References wait,
        // since a later edit may add their rows.
        let (scope, mut problems) =
            (Scope { keys: &self.base.keys, folder: &key.folder }, Vec::new());
        let mut checker = Checker { scope, unread_kinds: Kind::ALL, problems: &mut problems };
        let checked = checker.check(shape, &value, path);
        let pointer: String = steps.iter().map(|step| format!("/{step}")).collect();
        let slot = row.pointer_mut(&pointer).ok_or_else(|| Problem::at(path, "no such value"))?;
        *slot = if problems.is_empty() { checked } else { value };
        self.spoilt
            .extend(Problems::unless_empty(problems).err().map(|found| (path.clone(), found)));
        Ok(())
    }

    /// Removes the row at `path`.
    pub fn remove(&mut self, path: &Path) -> Result<(), Problems> {
        self.refuse_if_spoilt(path)?;
        let (_, position) = self.row_at(path)?;
        self.edited.insert(position, None);
        Ok(())
    }

    pub fn validate(mut self) -> Result<Content, Problems> {
        if self.added.is_empty() && self.edited.values().all(Option::is_some) {
            let rows = self.edited.into_iter().filter_map(|(position, row)| Some((position, row?)));
            return self.base.clone().with_rows(rows, &[]);
        }
        // Any reference or pool may now name something else, so every row is linked again.
        let keys = self.base.keys.iter().cloned().chain(self.added);
        let rows = keys.enumerate().filter_map(|(position, key)| {
            let unedited = || Some(Value::clone(&self.base.written[position]));
            Some((key, self.edited.remove(&position).unwrap_or_else(unedited)?))
        });
        Content::compile(rows.collect(), &[])
    }

    /// A bad value is normally reported at the end, with all others. But no edit can build on it.
    fn refuse_if_spoilt(&mut self, path: &Path) -> Result<(), Problems> {
        if let Some((_, problems)) = self.spoilt.iter().find(|(other, _)| other.contains(path)) {
            return Err(problems.clone());
        }
        self.spoilt.retain(|(other, _)| !path.contains(other));
        Ok(())
    }

    /// The position of a row, if it exists by now.
    fn find(&self, key: &RowKey) -> Option<usize> {
        let added = self.added_positions.get(key.path().as_str()).copied();
        let position = added.or_else(|| self.base.keys.position(key))?;
        self.edited.get(&position).is_none_or(Option::is_some).then_some(position)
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
