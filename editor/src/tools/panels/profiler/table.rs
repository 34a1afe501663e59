//! The table of scopes, sorted by whichever heading was clicked.

use egui::{Role, Ui};

use super::flame;
use super::format::duration;
use super::scope_row::ScopeRow;
use crate::game::theme;
use crate::tools::widgets;
use crate::tools::widgets::{Sorting, TablePlace};

const COLUMNS: [ScopeColumn; 4] =
    [ScopeColumn::Scope, ScopeColumn::Calls, ScopeColumn::Median, ScopeColumn::Worst];
const COMPARING_COLUMNS: [ScopeColumn; 4] =
    [ScopeColumn::Scope, ScopeColumn::Before, ScopeColumn::Median, ScopeColumn::Change];
/// A median that differs by less than this share has not changed enough to be coloured.
const NOISE: f64 = 0.1;
const ROW_HEIGHT: f32 = 18.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum ScopeColumn {
    Scope,
    Calls,
    #[default]
    Median,
    Worst,
    Before,
    Change,
}

/// A table of each scope's calls and times, which remembers how it is sorted.
#[derive(Default)]
pub struct ScopeTable {
    sorting: Sorting<ScopeColumn>,
}

impl ScopeTable {
    pub fn ui(&mut self, ui: &mut Ui, rows: &mut [ScopeRow], is_comparing: bool) {
        let columns = if is_comparing { COMPARING_COLUMNS } else { COLUMNS };
        if !columns.contains(&self.sorting.column) {
            self.sorting = Sorting::default();
        }
        let change_nanos = |row: &ScopeRow| (row.median_nanos - row.before_nanos).abs();
        rows.sort_by(|a, b| {
            self.sorting.directed(match self.sorting.column {
                ScopeColumn::Scope => a.name.cmp(&b.name),
                ScopeColumn::Calls => b.calls.total_cmp(&a.calls),
                ScopeColumn::Median => b.median_nanos.total_cmp(&a.median_nanos),
                ScopeColumn::Worst => b.worst_nanos.total_cmp(&a.worst_nanos),
                ScopeColumn::Before => b.before_nanos.total_cmp(&a.before_nanos),
                ScopeColumn::Change => change_nanos(b).total_cmp(&change_nanos(a)),
            })
        });
        let size = [rows.len(), columns.len()];
        widgets::table_ui(ui, "scopes", size, ROW_HEIGHT, |ui, place| match place {
            TablePlace::Heading { column } => {
                let heading = match columns[column] {
                    ScopeColumn::Median if is_comparing => "After".into(),
                    column => format!("{column:?}"),
                };
                self.sorting.heading_ui(ui, columns[column], &heading);
            }
            TablePlace::Cell { row, column } => cell_ui(ui, &rows[row], columns[column]),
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
        ScopeColumn::Before => ui.monospace(time(row.before_nanos)),
        ScopeColumn::Change => {
            let (text, colour) = match row.median_nanos / row.before_nanos - 1.0 {
                change if change.is_nan() => (String::new(), theme::DIM),
                f64::INFINITY => ("new".into(), theme::DANGER),
                change => {
                    let signed = if change > 0.0 { theme::DANGER } else { theme::GOOD };
                    let colour = if change.abs() < NOISE { theme::DIM } else { signed };
                    (format!("{:+.0}%", 100.0 * change), colour)
                }
            };
            ui.label(egui::RichText::new(format!("{text:>6}")).monospace().color(colour))
        }
    };
}
