//! Remembering which row is which when ids change.

use std::collections::BTreeMap;

use super::RowKey;

/// The id that each renamed row had at first. Rows of two versions of the content are the same row
/// if they began with the same id in the same file. It is kept only in memory.
#[derive(Clone, Debug, Default)]
pub(super) struct Lineage {
    /// The path that a row had at first, by its present path.
    first_paths: BTreeMap<String, String>,
}

impl Lineage {
    /// Whether every row still has its first id.
    pub fn is_empty(&self) -> bool {
        self.first_paths.is_empty()
    }

    /// What tells a row from all others, whatever its id is by now.
    pub fn identity(&self, key: &RowKey) -> String {
        let path = key.path().to_string();
        self.first_paths.get(&path).cloned().unwrap_or(path)
    }

    pub fn rename(&mut self, old: &RowKey, new: &RowKey) {
        let identity = self.identity(old);
        self.remove(old);
        self.record(new, identity);
    }

    /// Takes in a new row. If it has the id that a renamed row gave up, it must not pass for that.
    pub fn add(&mut self, key: &RowKey) {
        let mut identity = key.path().to_string();
        while self.first_paths.values().any(|taken| *taken == identity) {
            identity.push('+');
        }
        self.record(key, identity);
    }

    pub fn remove(&mut self, key: &RowKey) {
        self.first_paths.remove(key.path().as_str());
    }

    fn record(&mut self, key: &RowKey, identity: String) {
        let path = key.path().to_string();
        if path == identity {
            self.first_paths.remove(&path);
        } else {
            self.first_paths.insert(path, identity);
        }
    }
}
