//! The table of scopes, sorted by whichever heading was clicked.

use egui::{Button, Grid, Role, ScrollArea, Ui};

use super::history::Row;
use super::{duration, flame};
use crate::{theme, widgets};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Column {
    Scope,
    Calls,
    #[default]
    Median,
    Worst,
}

#[derive(Default)]
pub struct Table {
    sorted_by: Column,
    is_reversed: bool,
}

impl Table {
    pub fn ui(&mut self, ui: &mut Ui, rows: &mut [Row]) {
        rows.sort_by(|a, b| {
            let order = match self.sorted_by {
                Column::Scope => a.name.cmp(&b.name),
                Column::Calls => b.calls.total_cmp(&a.calls),
                Column::Median => b.median_nanos.total_cmp(&a.median_nanos),
                Column::Worst => b.worst_nanos.total_cmp(&a.worst_nanos),
            };
            if self.is_reversed { order.reverse() } else { order }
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
        for column in [Column::Scope, Column::Calls, Column::Median, Column::Worst] {
            let heading =
                Button::selectable(self.sorted_by == column, format!("{column:?}")).small();
            if ui.add(heading).on_hover_text("Sort by this. A second click reverses it.").clicked()
            {
                self.is_reversed = self.sorted_by == column && !self.is_reversed;
                self.sorted_by = column;
            }
        }
        ui.end_row();
    }
}

fn row_ui(ui: &mut Ui, row: &Row) {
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
