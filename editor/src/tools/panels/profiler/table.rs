//! The table of scopes, sorted by whichever heading was clicked.

use egui::{Role, Ui};

use super::flame;
use super::format::duration;
use super::history::ScopeRow;
use crate::game::theme;
use crate::tools::widgets;
use crate::tools::widgets::{Sorting, TablePlace};

const COLUMNS: [ScopeColumn; 4] =
    [ScopeColumn::Scope, ScopeColumn::Calls, ScopeColumn::Median, ScopeColumn::Worst];
const ROW_HEIGHT: f32 = 18.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum ScopeColumn {
    Scope,
    Calls,
    #[default]
    Median,
    Worst,
}

/// A table of each scope's calls and times, which remembers how it is sorted.
#[derive(Default)]
pub struct ScopeTable {
    sorting: Sorting<ScopeColumn>,
}

impl ScopeTable {
    pub fn ui(&mut self, ui: &mut Ui, rows: &mut [ScopeRow]) {
        rows.sort_by(|a, b| {
            self.sorting.directed(match self.sorting.column {
                ScopeColumn::Scope => a.name.cmp(&b.name),
                ScopeColumn::Calls => b.calls.total_cmp(&a.calls),
                ScopeColumn::Median => b.median_nanos.total_cmp(&a.median_nanos),
                ScopeColumn::Worst => b.worst_nanos.total_cmp(&a.worst_nanos),
            })
        });
        let size = [rows.len(), COLUMNS.len()];
        widgets::table_ui(ui, "scopes", size, ROW_HEIGHT, |ui, place| match place {
            TablePlace::Heading { column } => {
                self.sorting.heading_ui(ui, COLUMNS[column], &format!("{:?}", COLUMNS[column]));
            }
            TablePlace::Cell { row, column } => cell_ui(ui, &rows[row], COLUMNS[column]),
        });
    }
}

fn cell_ui(ui: &mut Ui, row: &ScopeRow, column: ScopeColumn) {
    let time = |nanos| format!("{:>8}", duration(nanos));
    match column {
        ScopeColumn::Scope => {
            widgets::swatch(ui, flame::colour_of(&row.name));
            widgets::named(ui.label(&row.name), Role::RowHeader, &row.name)
        }
        ScopeColumn::Calls => ui.colored_label(theme::DIM, format!("{:.1}", row.calls)),
        ScopeColumn::Median => ui.monospace(time(row.median_nanos)),
        ScopeColumn::Worst => ui.monospace(time(row.worst_nanos)),
    };
}
