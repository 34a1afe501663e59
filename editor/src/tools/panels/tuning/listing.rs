//! What the Tuning panel would have to read every row to know, kept from frame to frame.

use std::cell::OnceCell;
use std::sync::Arc;

use voidbreaker_engine::content::{Content, Kind, RowKey, Use, Uses};

use super::search::SearchMatch;

/// Which rows a person has asked to see.
#[derive(Clone, PartialEq)]
pub struct RowQuery {
    /// The kind that is listed while there is no search.
    pub kind: Kind,
    pub search: String,
}

/// The rows that answer a query.
pub struct RowListing {
    content: Arc<Content>,
    query: RowQuery,
    first_folder: String,
    pub rows: Vec<SearchMatch>,
    uses: OnceCell<Uses>,
}

impl RowListing {
    /// Lists the rows by folder, with `first_folder` before the others.
    pub fn of(content: &Arc<Content>, query: &RowQuery, first_folder: &str) -> Self {
        let search = query.search.to_lowercase();
        let words = Vec::from_iter(search.split_whitespace());
        let rows = content.rows().filter(|(key, _)| !words.is_empty() || key.kind == query.kind);
        let mut rows =
            Vec::from_iter(rows.filter_map(|(key, row)| SearchMatch::search(key, row, &words)));
        rows.sort_by(|a, b| {
            let [a, b] = [a, b].map(|found| (found.key.folder != first_folder, &found.key.folder));
            a.cmp(&b)
        });
        let (content, query) = (Arc::clone(content), query.clone());
        Self { content, query, first_folder: first_folder.into(), rows, uses: OnceCell::new() }
    }

    /// Whether it was made for this query, with this folder first.
    pub fn answers(&self, query: &RowQuery, first_folder: &str) -> bool {
        self.query == *query && self.first_folder == first_folder
    }

    /// Whether it was made from this very version of the content.
    pub fn is_of(&self, content: &Arc<Content>) -> bool {
        Arc::ptr_eq(&self.content, content)
    }

    /// The places that name a row.
    pub fn uses_of(&self, key: &RowKey) -> &[Arc<Use>] {
        self.uses.get_or_init(|| Uses::in_content(&self.content)).of(key)
    }
}
