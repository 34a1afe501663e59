//! The rows and columns on show, in their order.

use std::rc::Rc;

use super::cell::TableCell;
use super::column::TableColumn;
use super::row::TableRow;
use super::source::TableSource;

/// What the rows are sorted by.
#[derive(Clone, Copy, PartialEq)]
pub struct RowOrder {
    /// The index of a column, or `None` for the rows' names.
    pub column: Option<usize>,
    pub is_descending: bool,
}

impl RowOrder {
    /// The order after a click on a heading: ascending, then descending, then that of the files.
    pub fn after_click(order: Option<Self>, column: Option<usize>) -> Option<Self> {
        match order.filter(|order| order.column == column) {
            None => Some(Self { column, is_descending: false }),
            Some(order) => (!order.is_descending).then_some(Self { column, is_descending: true }),
        }
    }
}

/// A place in a view, counted as it is on screen. Column 0 has the rows' names.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Spot {
    pub row: usize,
    pub column: usize,
}

/// A table after filtering and sorting.
#[derive(Default)]
pub struct TableView {
    /// The columns that any row has, whether or not the filter shows that row.
    pub columns: Vec<Rc<TableColumn>>,
    pub rows: Vec<Rc<TableRow>>,
}

impl TableView {
    /// The wanted rows in an order, or else in that of their files.
    pub fn of(
        source: &TableSource,
        is_wanted: impl Fn(&TableRow) -> bool,
        order: Option<RowOrder>,
    ) -> Self {
        let is_used = |column: &&Rc<TableColumn>| {
            source.rows.iter().any(|row| *row.cell(column) != TableCell::Absent)
        };
        let columns = source.columns.iter().filter(is_used).cloned().collect();
        let rows = source.rows.iter().filter(|row| is_wanted(row)).cloned();
        let rows = match order {
            None => rows.collect(),
            Some(RowOrder { column, is_descending }) => {
                sorted(rows, column.map(|index| &*source.columns[index]), is_descending)
            }
        };
        Self { columns, rows }
    }

    /// The number of columns on screen, with that of the names.
    pub fn width(&self) -> usize {
        1 + self.columns.len()
    }

    /// The field in a column of the screen. That of the names has none.
    pub fn column(&self, on_screen: usize) -> Option<&Rc<TableColumn>> {
        self.columns.get(on_screen.checked_sub(1)?)
    }

    /// The column of the screen that has a field, or else the nearest before it.
    pub fn place_of(&self, column: &TableColumn) -> usize {
        self.columns.partition_point(|shown| shown.index <= column.index)
    }
}

/// Rows with no value go last in either direction, and equal ones stay in order.
fn sorted(
    rows: impl Iterator<Item = Rc<TableRow>>,
    column: Option<&TableColumn>,
    is_descending: bool,
) -> Vec<Rc<TableRow>> {
    let key_of = |row: &TableRow| match column.map(|column| row.cell(column)) {
        None => Some((0.0, row.name.to_lowercase())),
        Some(cell) => cell.has_value().then(|| match cell.magnitude() {
            Some(number) => (number, String::new()),
            None => (0.0, cell.text().to_lowercase()),
        }),
    };
    let mut keyed = Vec::from_iter(rows.map(|row| (key_of(&row), row)));
    keyed.sort_by(|(a, _), (b, _)| match a.as_ref().zip(b.as_ref()) {
        Some((a, b)) => {
            let order = a.0.total_cmp(&b.0).then_with(|| a.1.cmp(&b.1));
            if is_descending { order.reverse() } else { order }
        }
        None => a.is_none().cmp(&b.is_none()),
    });
    keyed.into_iter().map(|(_, row)| row).collect()
}
