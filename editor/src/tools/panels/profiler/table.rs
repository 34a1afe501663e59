//! The table of scopes, sorted by whichever heading was clicked.

use egui::{Grid, Role, ScrollArea, Ui};

use super::flame;
use super::format::duration;
use super::history::ScopeRow;
use crate::game::theme;
use crate::tools::widgets;
use crate::tools::widgets::Sorting;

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
        let grid = Grid::new("scopes")
            .striped(true)
            .spacing([8.0, 2.0])
            .min_row_height(16.0)
            .min_col_width(24.0);
        ScrollArea::both().auto_shrink(false).show(ui, |ui| {
            grid.show(ui, |ui| {
                self.headings_ui(ui);
                rows.iter().for_each(|row| row_ui(ui, row));
            });
        });
    }

    fn headings_ui(&mut self, ui: &mut Ui) {
        for column in
            [ScopeColumn::Scope, ScopeColumn::Calls, ScopeColumn::Median, ScopeColumn::Worst]
        {
            self.sorting.heading_ui(ui, column, &format!("{column:?}"));
        }
        ui.end_row();
    }
}

fn row_ui(ui: &mut Ui, row: &ScopeRow) {
    ui.horizontal(|ui| {
        widgets::swatch(ui, flame::colour_of(&row.name));
        widgets::named(ui.label(&row.name), Role::RowHeader, &row.name);
    });
    ui.colored_label(theme::DIM, format!("{:.1}", row.calls));
    for nanos in [row.median_nanos, row.worst_nanos] {
        ui.monospace(format!("{:>8}", duration(nanos)));
    }
    ui.end_row();
}
