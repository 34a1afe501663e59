//! All rows of one kind, kept in step with the document.

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use voidbreaker_engine::content::{Content, Kind, RowKey};

use super::column::TableColumn;
use super::row::TableRow;

/// What a table shows before it is filtered and sorted.
pub struct TableSource {
    pub kind: Kind,
    pub columns: Vec<Rc<TableColumn>>,
    /// The rows in the order of their files.
    pub rows: Vec<Rc<TableRow>>,
    /// The edited and the saved content that the rows were made from.
    followed: Option<[Arc<Content>; 2]>,
}

impl TableSource {
    /// A source that has no rows until it [follows](Self::follow) some content.
    pub fn new(kind: Kind) -> Self {
        Self { kind, columns: TableColumn::all_of(kind), rows: Vec::new(), followed: None }
    }

    /// Catches up with the content, and returns whether it had changed. Only the rows that changed
    /// are laid out again, since a slider's drag makes new content in every frame.
    pub fn follow(&mut self, edited: &Arc<Content>, saved: &Arc<Content>) -> bool {
        let now = [edited, saved];
        let is_current =
            |then: &[Arc<Content>; 2]| then.iter().zip(now).all(|(a, b)| Arc::ptr_eq(a, b));
        if self.followed.as_ref().is_some_and(is_current) {
            return false;
        }
        let then = self.followed.replace(now.map(Arc::clone));
        let then = then.filter(|[_, saved_then]| Arc::ptr_eq(saved_then, saved));
        let earlier_rows = std::mem::take(&mut self.rows);
        let earlier_rows: HashMap<&RowKey, _> =
            earlier_rows.iter().map(|row| (&row.key, row)).collect();
        let rows = edited.rows().filter(|(key, _)| key.kind == self.kind).map(|(key, row)| {
            let earlier = then.as_ref().and_then(|[edited_then, _]| edited_then.row(key));
            let is_same = earlier.is_some_and(|earlier| std::ptr::eq(earlier, row));
            match earlier_rows.get(key) {
                Some(&kept) if is_same => Rc::clone(kept),
                _ => Rc::new(TableRow::new(key, row, saved.row(key), &self.columns)),
            }
        });
        self.rows = rows.collect();
        true
    }
}
