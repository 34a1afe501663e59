//! Following references in both directions: what one names, and what names a row.

use std::sync::Arc;

use super::key::{Keys, Scope};
use super::mention::Mention;
use super::{Content, Kind, Path, RowKey};

/// One place that names a row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Use {
    /// The path of the reference, or of the entry of a pool.
    pub path: Path,
    /// The pattern, such as `lesson_*`, if the row is named by one and not by its id.
    pub pattern: Option<String>,
}

/// The places that name each row. Finding them reads all of the content, so keep the answer.
pub struct Uses {
    keys: Arc<Keys>,
    /// The uses of each row, by its position. The rows that one pattern names share its use.
    by_position: Vec<Vec<Arc<Use>>>,
}

impl Uses {
    /// Finds the uses of every row.
    pub fn in_content(content: &Content) -> Self {
        let mut by_position = vec![Vec::new(); content.keys.len()];
        for (key, row) in content.rows() {
            let scope = Scope { keys: &content.keys, folder: &key.folder };
            Mention::for_each(key.kind, row, |mention| {
                let path = mention.path_in(key);
                for spelling in mention.spellings() {
                    let pattern = spelling.is_pattern().then(|| spelling.text.to_owned());
                    let found = Arc::new(Use { path: spelling.path_in(&path), pattern });
                    for position in scope.expand(mention.kind, spelling.text).unwrap_or_default() {
                        by_position[position].push(Arc::clone(&found));
                    }
                }
            });
        }
        Self { keys: Arc::clone(&content.keys), by_position }
    }

    /// The places that name a row, in the order of the content.
    pub fn of(&self, key: &RowKey) -> &[Arc<Use>] {
        self.keys.position(key).map_or(&[], |position| &self.by_position[position])
    }
}

impl Content {
    /// The name by which a row in `folder` would refer to each row of a kind, those of that folder
    /// first.
    #[doc(hidden)]
    pub fn references_from(&self, folder: &str, kind: Kind) -> Vec<String> {
        let mut keys = Vec::from_iter(self.keys.iter().filter(|key| key.kind.table() == kind));
        keys.sort_by_key(|key| key.folder != folder);
        keys.into_iter().map(|key| key.reference_from(folder)).collect()
    }

    /// The rows of a kind that a reference or an entry of a pool names when it is written in
    /// `folder`.
    #[doc(hidden)]
    pub fn rows_named(&self, folder: &str, kind: Kind, text: &str) -> Vec<&RowKey> {
        let positions = Scope { keys: &self.keys, folder }.expand(kind, text).unwrap_or_default();
        positions.into_iter().map(|position| &self.keys[position]).collect()
    }
}
