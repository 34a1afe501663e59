//! The names of rows, and how a reference finds one.

use std::fmt;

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

/// The rows that references can name, as seen from one folder.
#[derive(Clone, Copy)]
pub(super) struct Scope<'a> {
    pub keys: &'a [RowKey],
    pub folder: &'a str,
}

impl<'a> Scope<'a> {
    /// The rows of a kind, with the indices that they have in its table.
    pub fn rows(self, kind: Kind) -> impl Iterator<Item = (usize, &'a RowKey)> {
        self.keys.iter().filter(move |key| key.kind.table() == kind).enumerate()
    }

    /// A reference to any one row of a kind, preferring this folder. It is empty if the kind has no
    /// rows.
    pub fn any(self, kind: Kind) -> String {
        let nearest = self.rows(kind).min_by_key(|(_, key)| key.folder != self.folder);
        nearest.map(|(_, key)| key.reference_from(self.folder)).unwrap_or_default()
    }

    /// The index of the row that `id` or `folder.id` names.
    pub fn find(self, kind: Kind, reference: &str) -> Result<usize, String> {
        let (mut folders, id) = match reference.split_once('.') {
            Some((folder, id)) => (vec![folder], id),
            None => (vec![self.folder, COMMON_FOLDER], reference),
        };
        folders.dedup();
        let in_folder =
            |folder: &&str| self.rows(kind).find(|(_, key)| key.folder == *folder && key.id == id);
        folders.iter().find_map(in_folder).map(|(index, _)| index).ok_or_else(|| {
            let files: Vec<_> = folders.iter().map(|folder| kind.file_in(folder)).collect();
            let known = self.rows(kind).map(|(_, key)| key.reference_from(self.folder));
            format!("no `{id}` in {}{}", files.join(" or "), suggestion(reference, known))
        })
    }

    /// The indices of the rows that one entry of a pool names. A `*` at its end stands for the
    /// rest of any id: `*`, `survival.*`, `lesson_*`.
    pub fn expand(self, kind: Kind, entry: &str) -> Result<Vec<usize>, String> {
        let Some(start) = entry.strip_suffix('*') else {
            return self.find(kind, entry).map(|index| vec![index]);
        };
        let (folder, prefix) = start.split_once('.').unwrap_or((self.folder, start));
        let rows =
            self.rows(kind).filter(|(_, key)| key.folder == folder && key.id.starts_with(prefix));
        let indices: Vec<_> = rows.map(|(index, _)| index).collect();
        if indices.is_empty() {
            return Err(format!(
                "{} is missing or has no row like `{entry}`",
                kind.file_in(folder)
            ));
        }
        Ok(indices)
    }
}
