//! A row of the content, read without its type.

use std::fmt;

use crate::content::{Content, Kind, Path, RowKey, Value};

/// The row that says what something is: a kind of enemy, a weapon, an upgrade or the like. Two are
/// equal if they have the same path.
#[derive(Clone, Copy)]
pub struct RowView<'a> {
    content: &'a Content,
    key: &'a RowKey,
    name: &'a str,
}

impl<'a> RowView<'a> {
    pub(super) fn new(content: &'a Content, key: &'a RowKey, name: &'a str) -> Self {
        Self { content, key, name }
    }

    /// The row's id, such as `railgun`. Another folder may use it too: only [`Self::path`] is unique.
    pub fn id(self) -> &'a str {
        &self.key.id
    }

    /// The name that players see.
    pub fn name(self) -> &'a str {
        self.name
    }

    /// The row's full name, such as `story.weapons.railgun`.
    pub fn path(self) -> Path {
        self.key.path()
    }

    /// The row's fields, as `docs/data-reference.md` lists them, with defaults filled in. Each call
    /// searches the rows, so keep the result rather than ask again for every enemy of a horde.
    ///
    /// A choice whose variants can have fields is an object that names one, such as
    /// `{"variant": "Lunge", "warning_secs": 0.5}`. A choice among bare names is a string, such as
    /// `"Damage"`. Another row is named by its id: see [`Self::referenced`].
    pub fn fields(self) -> &'a Value {
        self.content.row(self.key).expect("the key is one of this content's")
    }

    /// The fields of a row that this one names, such as `referenced("patterns", "cutter")`. `file`
    /// is the kind of row, as in a path. The id is looked up as the game does, from this row's folder.
    pub fn referenced(self, file: &str, id: &str) -> Option<&'a Value> {
        self.content.find_written(&self.key.folder, Kind::from_file_stem(file)?, id)
    }
}

impl PartialEq for RowView<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl Eq for RowView<'_> {}

impl fmt::Debug for RowView<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self.key, f)
    }
}

/// The [`RowView`] of an id in one of the content's tables.
macro_rules! row_view {
    ($content:expr, $table:ident, $id:expr) => {{
        let (content, id) = ($content, $id);
        RowView::new(content, content.$table.key(id), &content.$table[id].name)
    }};
}
pub(super) use row_view;
