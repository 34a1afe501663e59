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
    /// Sorts the rows and draws them. A comparison has other columns.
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
    let time = |nanos| format!("{:>8}", if nanos > 0.0 { duration(nanos) } else { "–".into() });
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
            let ratio = row.median_nanos / row.before_nanos;
            let colour = match ratio - 1.0 {
                NOISE.. => theme::DANGER,
                change if change <= -NOISE => theme::GOOD,
                _ => theme::DIM,
            };
            let text = change_text(ratio);
            ui.label(egui::RichText::new(format!("{text:>6}")).monospace().color(colour))
        }
    };
}

/// Writes the ratio of a later time to an earlier one. Large changes are factors, since −100% would
/// hide how large.
fn change_text(ratio: f64) -> String {
    match ratio {
        _ if ratio.is_nan() => String::new(),
        f64::INFINITY => "new".into(),
        0.0 => "gone".into(),
        10.0.. => format!("×{ratio:.0}"),
        ..=0.1 => format!("÷{:.0}", 1.0 / ratio),
        _ => format!("{:+}%", (100.0 * (ratio - 1.0)).round() as i32),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_of_any_size_is_short_and_says_how_large_it_is() {
        let ratios = [0.0, 0.004, 0.7, 0.999, 1.24, 7002.0, f64::INFINITY];
        assert_eq!(
            ratios.map(change_text),
            ["gone", "÷250", "-30%", "+0%", "+24%", "×7002", "new"]
        );
    }
}
