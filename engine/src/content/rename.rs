//! Giving a row another id, while every reference and pool goes on naming the same rows.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::key::{Keys, Scope, first_of_each, is_plain_name};
use super::mention::{Mention, Spelling};
use super::{Change, Content, Edit, Kind, Path, Problem, Problems, RowKey, Shape, Value};

/// A row's key before and after it is given another id.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rename {
    /// The key that the row had.
    pub old: RowKey,
    /// The key that it has afterwards, in the same file.
    pub new: RowKey,
}

impl Rename {
    /// Gives the row at `old` another id.
    pub fn of(old: &RowKey, new_id: &str) -> Self {
        Self { old: old.clone(), new: RowKey { id: new_id.into(), ..old.clone() } }
    }

    /// The edit that changes the id, and no reference.
    pub fn edit(&self) -> Edit {
        Edit::renaming(&self.old, &self.new.id)
    }

    /// Where the value at `path` is after these renames.
    pub fn follow(renames: &[Self], path: &Path) -> Path {
        let moved = renames.iter().find_map(|Self { old, new }| {
            let old = old.path();
            old.contains(path).then(|| format!("{new}{}", &path.as_str()[old.as_str().len()..]))
        });
        moved.map_or_else(|| path.clone(), |moved| moved.as_str().into())
    }
}

/// The edits of references that some renames call for.
#[derive(Default)]
struct Respelling {
    edits: Vec<Edit>,
    /// The pools whose patterns would name other rows. Their edits list the rows one by one.
    upset_pools: Vec<Problem>,
}

impl Content {
    /// The edits that give the row at `path` another id, and rewrite whatever names it.
    ///
    /// A bare id that would come to mean another row gains its folder. A pattern is never
    /// rewritten, since it also speaks of rows to come, so a rename that would change what a pool
    /// holds is refused.
    #[doc(hidden)]
    pub fn edits_renaming(&self, path: &Path, new_id: &str) -> Result<Vec<Edit>, Problems> {
        if !path.is_row() {
            return Err(Problem::at(path, "the path of a row goes folder.file.row").into());
        }
        let rename = Rename::of(&self.keys[self.position_of(path)?], new_id);
        if rename.old == rename.new {
            return Ok(Vec::new());
        }
        if !is_plain_name(new_id) {
            let cause =
                format!("`{new_id}` is no id: an id is letters and digits, with _ or - between");
            return Err(Problem::at(path, cause).into());
        }
        let table = rename.new.kind.table();
        if let [owner] = self.rows_named("", table, &rename.new.reference())[..] {
            return Err(Problem::at(path, format!("the id `{new_id}` is taken by {owner}")).into());
        }
        let Respelling { edits, upset_pools } = self.respell(&[rename]);
        Problems::unless_empty(upset_pools).map(|()| edits)
    }

    /// This content with other ids, for comparing or merging it with content that has those. A pool
    /// whose patterns no longer fit lists its rows one by one.
    #[doc(hidden)]
    pub fn with_renames(&self, renames: &[Rename]) -> Result<Self, Problems> {
        self.with_edits(&self.respell(renames).edits)
    }

    /// The rows that have another id in `newer`. A row that took an id which is in use here is left
    /// out, and so counts as an edit of the row that had it.
    #[doc(hidden)]
    pub fn renames_to(&self, newer: &Self) -> Vec<Rename> {
        if Arc::ptr_eq(&self.keys, &newer.keys)
            || (self.lineage.is_empty() && newer.lineage.is_empty())
        {
            return Vec::new();
        }
        // A file can bring a new row under the id that another began with. Of two such rows, the
        // one that `newer` lacks is the renamed one, so it goes in last.
        let mut own = Vec::from_iter(self.keys.iter());
        own.sort_by_cached_key(|key| !newer.keys.has_id(key));
        let own = own.into_iter().map(|key| (self.lineage.identity(key), key));
        let mut own = BTreeMap::from_iter(own);
        let new_keys = newer.keys.iter().filter(|key| !self.keys.has_id(key));
        let renames = new_keys
            .filter_map(|new| Some(Rename::of(own.remove(&newer.lineage.identity(new))?, &new.id)));
        renames.collect()
    }

    /// Like [`Self::changes_to`], except that a renamed row is not one removed and another added.
    /// The renames come first, and the paths of the other changes have the new ids.
    #[doc(hidden)]
    pub fn renames_and_changes_to(&self, newer: &Self) -> Vec<Change> {
        let renames = self.renames_to(newer);
        let changes = renames.iter().map(|rename| Change {
            edit: rename.edit(),
            old_ron: Shape::Text.to_ron(&rename.old.id.as_str().into()),
        });
        changes.chain(self.rekeyed(&renames).changes_to(newer)).collect()
    }

    /// The edits of [`Self::renames_and_changes_to`].
    #[doc(hidden)]
    pub fn renames_and_edits_to(&self, newer: &Self) -> Vec<Edit> {
        self.renames_and_changes_to(newer).into_iter().map(|change| change.edit).collect()
    }

    /// This content, knowing which ids its rows had before as `other` knows it. Files do not say.
    #[doc(hidden)]
    #[must_use]
    pub fn with_lineage_of(mut self, other: &Self) -> Self {
        self.lineage = Arc::clone(&other.lineage);
        self
    }

    /// The rows as written under their new keys. Nothing is linked again, so the result is good
    /// only for reading rows.
    pub(super) fn rekeyed(&self, renames: &[Rename]) -> Self {
        if renames.is_empty() {
            return self.clone();
        }
        let mut keys = self.keys.to_vec();
        for Rename { old, new } in renames {
            if let Some(position) = self.keys.position(old) {
                keys[position] = new.clone();
            }
        }
        Self { keys: Keys::new(keys).into(), ..self.clone() }
    }

    /// The edits of the ids, followed by those that keep each reference and pool on its rows.
    fn respell(&self, renames: &[Rename]) -> Respelling {
        let renamed = self.rekeyed(renames);
        let mut respelling = Respelling::default();
        respelling.edits.extend(renames.iter().map(Rename::edit));
        for (key, row) in renamed.rows() {
            let [before, after] =
                [self, &renamed].map(|content| Scope { keys: &content.keys, folder: &key.folder });
            Mention::for_each(key.kind, row, |mention| {
                respelling.add(mention, key, [before, after]);
            });
        }
        respelling
    }
}

impl Respelling {
    /// Keeps one mention in `row` on the rows that it names. Those keep their positions.
    fn add(&mut self, mention: &Mention, row: &RowKey, [before, after]: [Scope; 2]) {
        let (kind, mut edits, mut named) = (mention.kind, Vec::new(), Vec::new());
        let mut is_any_empty = false;
        for spelling in mention.spellings() {
            let text = respelt(spelling, kind, [before, after]);
            let positions = after.expand(kind, text.as_deref().unwrap_or(spelling.text));
            is_any_empty |= positions.is_err();
            named.extend(positions.unwrap_or_default());
            edits.extend(text.map(|text| Edit {
                path: spelling.path_in(&mention.path_in(row)),
                ron: Shape::Text.to_ron(&text.into()),
            }));
        }
        let (had, has) = (first_of_each(mention.positions(before)), first_of_each(named));
        if had == has && !is_any_empty {
            return self.edits.append(&mut edits);
        }
        let path = mention.path_in(row);
        let upset = mention.spellings().filter(|entry| entry.is_pattern()).find_map(|pattern| {
            let [old, new] =
                [before, after].map(|scope| scope.expand(kind, pattern.text).unwrap_or_default());
            let lost = old.iter().find(|position| new.binary_search(position).is_err());
            let gained = new.iter().find(|position| old.binary_search(position).is_err());
            let (verb, &position) = lost
                .map(|row| ("no longer match", row))
                .or(gained.map(|row| ("also match", row)))?;
            let cause = format!(
                "`{}` would {verb} the row as `{}`, which would change the pool; choose another \
                 id, or put the ids of the rows in place of that pattern",
                pattern.text, after.keys[position].id
            );
            Some(Problem::at(&pattern.path_in(&path), cause))
        });
        self.upset_pools.extend(upset);
        let listed = Value::from_iter(had.iter().map(|&row| after.keys[row].reference()));
        self.edits.push(Edit { path, ron: Shape::Pool(kind).to_ron(&listed) });
    }
}

/// The text that names after the renames what an id named before, if the old text does not. A bare
/// id stays bare wherever that finds the row.
fn respelt(spelling: Spelling, kind: Kind, [before, after]: [Scope; 2]) -> Option<String> {
    if spelling.is_pattern() {
        return None;
    }
    let position = before.find(kind, spelling.text).ok()?;
    let key = &after.keys[position];
    let stays_bare = !spelling.text.contains('.') && after.find(kind, &key.id) == Ok(position);
    let text = if stays_bare { key.id.clone() } else { key.reference() };
    (text != spelling.text).then_some(text)
}
