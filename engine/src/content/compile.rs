//! From rows as written to validated content.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::check::check;
use super::cross_check::cross_check;
use super::key::{Keys, Scope};
use super::link::link;
use super::{Content, Id, Kind, Path, Problem, Problems, RowKey, Value};

impl Content {
    /// Validates and compiles rows. `unread_kinds` are those with a file that could not be read.
    pub(super) fn compile(
        rows: Vec<(RowKey, Value)>,
        unread_kinds: &[Kind],
    ) -> Result<Self, Problems> {
        let (keys, values): (Vec<_>, Vec<_>) = rows.into_iter().unzip();
        check_keys(&keys)?;
        Self::without_rows(Keys::new(keys).into())
            .with_rows(values.into_iter().enumerate(), unread_kinds)
    }

    /// Validates and compiles the rows at these positions of [`Self::rows`].
    pub(super) fn with_rows(
        mut self,
        rows: impl Iterator<Item = (usize, Value)>,
        unread_kinds: &[Kind],
    ) -> Result<Self, Problems> {
        let keys = Arc::clone(&self.keys);
        let (mut problems, mut is_compiled) = (Vec::new(), unread_kinds.is_empty());
        for (position, value) in rows {
            let key = &keys[position];
            let (shape, scope) = (key.kind.shape(), Scope { keys: &keys, folder: &key.folder });
            let (written, in_row) = check(shape, &value, &key.path(), scope, unread_kinds);
            problems.extend(in_row);
            if is_compiled
                && let Err(error) = self.store_compiled(position, link(shape, &written, scope))
            {
                is_compiled = false;
                if problems.is_empty() {
                    problems.push(Problem::at(&key.path(), error.to_string()));
                }
            }
            self.written[position] = Arc::new(written);
        }
        if !is_compiled {
            return Err(Problems(problems));
        }
        // A bad value was replaced by a stand-in that nobody wrote, so problems with that are
        // dropped.
        let mut across = cross_check(&self);
        across.retain(|problem| !problems.iter().any(|bad| bad.covers(problem)));
        problems.append(&mut across);
        Problems::unless_empty(problems).map(|()| self)
    }

    /// Reads [`Self::to_stored`] back, with the same checks as for files.
    #[doc(hidden)]
    pub fn from_stored(rows: Vec<(Path, Value)>) -> Result<Self, Problems> {
        let keyed = rows.into_iter().map(|(path, value)| {
            let key = RowKey::of(&path).filter(|_| path.is_row());
            key.map(|key| (key, value))
                .ok_or_else(|| Problem::at(&path, "this is not the path of a row"))
        });
        Self::compile(keyed.collect::<Result<_, _>>()?, &[])
    }
}

/// Checks that no kind has too many rows, and that each row's name is plain and unique.
fn check_keys(keys: &[RowKey]) -> Result<(), Problems> {
    let capacity = Id::<()>::CAPACITY;
    for &kind in Kind::ALL {
        if let Some(excess) = keys.iter().filter(|key| key.kind.table() == kind).nth(capacity) {
            let cause = format!("there are more than {capacity} {}", kind.file_stem());
            return Err(Problem::at(&excess.path(), cause).into());
        }
    }
    let (mut seen, mut folders) = (BTreeSet::new(), BTreeMap::new());
    let problems = keys.iter().filter_map(|key| {
        // On Windows and macOS two such folders are one, and saving to either would replace both.
        let spelling = *folders.entry(key.folder.to_lowercase()).or_insert(&key.folder);
        let cause = if let Some(cause) = key.misspelling() {
            cause.to_owned()
        } else if *spelling != key.folder {
            format!("its folder differs from `{spelling}` only in case")
        } else if !seen.insert([&key.folder, key.kind.table().file_stem(), &key.id]) {
            format!("the id is there twice among the {}", key.kind.table().file_stem())
        } else {
            return None;
        };
        Some(Problem::at(&key.path(), cause))
    });
    Problems::unless_empty(problems.collect())
}
