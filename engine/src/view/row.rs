//! A row of the content, read without its type.

use std::fmt;

use crate::content::{Content, Path, RowKey, Value};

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

    /// The row's id within its file, such as `railgun`.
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
    pub fn fields(self) -> &'a Value {
        self.content.row(self.key).expect("the key is one of this content's")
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
