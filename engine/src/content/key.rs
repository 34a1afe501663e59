//! The names of rows, and how a reference finds one.

use std::collections::BTreeSet;
use std::fmt;
use std::ops::Deref;

use xxhash_rust::xxh3::xxh3_64;

use super::problem::suggestion;
use super::{Kind, Path};

/// The folder that every bare id falls back to.
const COMMON_FOLDER: &str = "common";

/// The full name of a row: `story.weapons.railgun` is `railgun` in `story/weapons.ron`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RowKey {
    /// The folder that holds the row's file.
    pub folder: String,
    /// The kind of row, which gives the file its name.
    pub kind: Kind,
    /// The row's id, which is unique within the file.
    pub id: String,
}

impl RowKey {
    /// The row that a path starts with, whether or not there is such a row.
    pub fn of(path: &Path) -> Option<Self> {
        let [folder, stem, id, ..] = path.steps()[..] else { return None };
        Some(Self { folder: folder.into(), kind: Kind::from_file_stem(stem)?, id: id.into() })
    }

    /// The path of the whole row.
    pub fn path(&self) -> Path {
        Path::default().join(&self.folder).join(self.kind.file_stem()).join(&self.id)
    }

    /// The steps of that path: the row's folder, its file and its id.
    pub(super) fn steps(&self) -> [&str; 3] {
        [&self.folder, self.kind.file_stem(), &self.id]
    }

    /// The number that stands for the row in checksums and random draws.
    pub(crate) fn fingerprint(&self) -> u64 {
        xxh3_64(self.path().as_str().as_bytes())
    }

    /// Says why no row can have this key, if its folder or its id is not a plain name.
    pub fn misspelling(&self) -> Option<&'static str> {
        let is_plain = is_plain_name(&self.folder) && is_plain_name(&self.id);
        (!is_plain).then_some("an id is letters and digits, with _ or - between")
    }

    /// The reference that names this row from anywhere, such as `story.railgun`.
    pub fn reference(&self) -> String {
        format!("{}.{}", self.folder, self.id)
    }

    /// The reference that names this row from a row in `folder`: its bare id if it lives there.
    pub fn reference_from(&self, folder: &str) -> String {
        if self.folder == folder { self.id.clone() } else { self.reference() }
    }
}

impl fmt::Display for RowKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.path().fmt(f)
    }
}

/// Whether `name` can be a folder or an id. Any other name would need quoting in a path, or could
/// pass for a flag or a spreadsheet formula.
pub(super) fn is_plain_name(name: &str) -> bool {
    name.starts_with(char::is_alphanumeric)
        && name.chars().all(|letter| letter.is_alphanumeric() || letter == '_' || letter == '-')
}

/// The key of every row, in order. A row's place in that order is its position.
#[derive(Debug)]
pub(super) struct Keys {
    list: Vec<RowKey>,
    /// The index that each row has in the table of its kind.
    table_indices: Vec<usize>,
    /// The positions in order of name, so that finding a row does not mean reading every key.
    by_name: Vec<usize>,
}

/// What a reference tells a row by: its table, its folder and its id.
type Name<'a> = (usize, &'a str, &'a str);

fn name<'a>(kind: Kind, folder: &'a str, id: &'a str) -> Name<'a> {
    (kind.table() as usize, folder, id)
}

impl RowKey {
    fn name(&self) -> Name<'_> {
        name(self.kind, &self.folder, &self.id)
    }
}

impl Keys {
    pub fn new(list: Vec<RowKey>) -> Self {
        let mut table_lengths = [0; Kind::ALL.len()];
        let next_index = |key: &RowKey| {
            let length = &mut table_lengths[key.kind.table() as usize];
            std::mem::replace(length, *length + 1)
        };
        let table_indices = list.iter().map(next_index).collect();
        let mut by_name = Vec::from_iter(0..list.len());
        by_name.sort_by_key(|&position| list[position].name());
        Self { list, table_indices, by_name }
    }

    /// The position of the row with this key, if there is one.
    pub fn position(&self, key: &RowKey) -> Option<usize> {
        self.named(key.name()).filter(|&position| self[position].kind == key.kind)
    }

    /// Whether some row has this key's id in its folder and table. A boss's may be an enemy's.
    pub fn has_id(&self, key: &RowKey) -> bool {
        self.named(key.name()).is_some()
    }

    /// The index that the row at `position` has in the table of its kind.
    pub fn table_index(&self, position: usize) -> usize {
        self.table_indices[position]
    }

    fn named(&self, name: Name) -> Option<usize> {
        self.starting_with(name).next().filter(|&position| self[position].name() == name)
    }

    /// The positions of the rows of one table and folder whose ids have a prefix, in order of id.
    fn starting_with(&self, start @ (table, folder, prefix): Name) -> impl Iterator<Item = usize> {
        let first = self.by_name.partition_point(|&position| self[position].name() < start);
        self.by_name[first..].iter().copied().take_while(move |&position| {
            let (own_table, own_folder, id) = self[position].name();
            own_table == table && own_folder == folder && id.starts_with(prefix)
        })
    }
}

impl Deref for Keys {
    type Target = [RowKey];

    fn deref(&self) -> &[RowKey] {
        &self.list
    }
}

/// The rows that references can name, as seen from one folder.
#[derive(Clone, Copy)]
pub(super) struct Scope<'a> {
    pub keys: &'a Keys,
    pub folder: &'a str,
}

impl<'a> Scope<'a> {
    fn rows(self, kind: Kind) -> impl Iterator<Item = &'a RowKey> {
        self.keys.iter().filter(move |key| key.kind.table() == kind)
    }

    /// A reference to any one row of a kind, preferring this folder. It is empty if the kind has no
    /// rows.
    pub fn any(self, kind: Kind) -> String {
        let nearest = self.rows(kind).min_by_key(|key| key.folder != self.folder);
        nearest.map(|key| key.reference_from(self.folder)).unwrap_or_default()
    }

    /// The position of the row that `id` or `folder.id` names.
    pub fn find(self, kind: Kind, reference: &str) -> Result<usize, String> {
        let (mut folders, id) = match reference.split_once('.') {
            Some((folder, id)) => (vec![folder], id),
            None => (vec![self.folder, COMMON_FOLDER], reference),
        };
        folders.dedup();
        folders.iter().find_map(|folder| self.keys.named(name(kind, folder, id))).ok_or_else(|| {
            let files: Vec<_> = folders.iter().map(|folder| kind.file_in(folder)).collect();
            let known = self.rows(kind).map(|key| key.reference_from(self.folder));
            format!("no `{id}` in {}{}", files.join(" or "), suggestion(reference, known))
        })
    }

    /// The positions of the rows that one entry of a pool names, in order. A `*` at its end stands
    /// for the rest of any id: `*`, `survival.*`, `lesson_*`.
    pub fn expand(self, kind: Kind, entry: &str) -> Result<Vec<usize>, String> {
        let Some(start) = entry.strip_suffix('*') else {
            return self.find(kind, entry).map(|position| vec![position]);
        };
        let (folder, prefix) = start.split_once('.').unwrap_or((self.folder, start));
        let mut positions = Vec::from_iter(self.keys.starting_with(name(kind, folder, prefix)));
        if positions.is_empty() {
            return Err(format!(
                "{} is missing or has no row like `{entry}`",
                kind.file_in(folder)
            ));
        }
        positions.sort_unstable();
        Ok(positions)
    }
}

/// The rows of a pool, which holds each once, at the place where it is first named.
pub(super) fn first_of_each(positions: impl IntoIterator<Item = usize>) -> Vec<usize> {
    let mut seen = BTreeSet::new();
    positions.into_iter().filter(|&position| seen.insert(position)).collect()
}
