//! The rows of any kind as a table, to sort, filter and edit many at once.
//!
//! Everything here follows from the kind's shape, so a new kind or field needs no code:
//!
//! ```text
//! content --TableSource--> cells --TableView--> filtered and sorted --TableGrid--> those in view
//! ```
//!
//! The first two steps are taken only when what they read has changed.

mod bulk;
mod cell;
mod cell_editor;
mod clipboard;
mod column;
mod filter;
mod grid;
mod keys;
mod paint;
mod panel;
mod report;
mod row;
mod selection;
mod source;
#[cfg(test)]
mod tests;
mod tsv;
mod view;
mod writer;

pub use panel::TablesPanel;
