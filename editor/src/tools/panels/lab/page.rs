//! A study's page, in the window.

use egui::{CollapsingHeader, Frame, Grid, Label, Rect, RichText, Role, ScrollArea, Shape, Ui};

use super::chart::chart_ui;
use super::running::RunningStudy;
use crate::common::page::{Chart, Headline, PageTable, RunLink};
use crate::common::studies::StudyReport;
use crate::game::theme;
use crate::tools::panels::{Command, PanelContext, caveats};
use crate::tools::widgets;

const NARROWEST_HEADLINE: f32 = 185.0;
const WIDEST_HEADLINE: f32 = 300.0;
const LEAST_CHART_WIDTH: f32 = 400.0;
const GAP: f32 = 8.0;
/// A longer table is for a spreadsheet.
const MOST_TABLE_ROWS: usize = 400;

/// Draws a study's page. A headline that differs from its earlier one shows that too.
pub fn page_ui(
    ui: &mut Ui,
    StudyReport { page, saturation, .. }: &StudyReport,
    study: &RunningStudy,
    context: &mut PanelContext,
) {
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing = egui::vec2(GAP, GAP);
        // The scroll bar floats over the right edge.
        ui.set_max_width(ui.available_width() - GAP);
        ui.weak(format!("{}. Click any point to watch its run.", page.subject));
        headlines_ui(ui, &page.headlines, study);
        for caveat in &page.caveats {
            ui.colored_label(theme::GOLD, caveat);
        }
        if let Some(saturation) = *saturation {
            caveats::harder_step_ui(ui, saturation, context);
        }
        let mut clicked = charts_ui(ui, &page.charts);
        clicked.extend(page.tables.iter().filter_map(|table| table_ui(ui, table)));
        context.commands.extend(clicked.into_iter().map(Command::WatchAt));
    });
}

fn headlines_ui(ui: &mut Ui, headlines: &[Headline], study: &RunningStudy) {
    let [fewest, most] = [WIDEST_HEADLINE, NARROWEST_HEADLINE]
        .map(|width| ((ui.available_width() / width) as usize).max(1));
    let columns = headlines.len().clamp(fewest, most);
    for row in headlines.chunks(columns) {
        ui.columns(columns, |uis| {
            // The tiles of a row are as tall as the tallest, so their grounds are painted last.
            let grounds = Vec::from_iter(uis.iter_mut().zip(row).map(|(ui, headline)| {
                let was = study
                    .earlier_headlines
                    .iter()
                    .find(|was| (&was.label, &was.range) == (&headline.label, &headline.range));
                (ui.painter().add(Shape::Noop), headline_ui(ui, headline, was, study.is_done()))
            }));
            let bottom = grounds.iter().map(|(_, rect)| rect.bottom()).fold(0.0, f32::max);
            for (shape, rect) in grounds {
                let ground = Shape::rect_filled(rect.with_max_y(bottom), 4.0, theme::SUNKEN);
                uis[0].painter().set(shape, ground);
            }
        });
    }
}

/// Draws the words of a tile, and returns the room that they take.
fn headline_ui(
    ui: &mut Ui,
    headline: &Headline,
    earlier: Option<&Headline>,
    is_final: bool,
) -> Rect {
    let Headline { label, figure, verdict, detail, range, standing } = headline;
    // The first few runs miss most goals by chance.
    let (verdict, colour) = match is_final {
        true => (*verdict, theme::colour(standing.colour())),
        false => ("so far", theme::TEXT),
    };
    let lines_ui = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.set_width(ui.available_width());
        ui.label(RichText::new(label).color(theme::DIM));
        ui.horizontal_wrapped(|ui| {
            ui.label(RichText::new(figure).font(theme::strong_font(24.0)).color(colour));
            ui.add(Label::new(RichText::new(verdict).color(colour)).extend());
        });
        ui.label(detail);
        ui.label(RichText::new(range).small().color(theme::DIM));
        if let Some(was) = earlier.filter(|was| was.figure != *figure) {
            let text = RichText::new(format!("Before the edit: {}", was.figure));
            ui.label(text.small().color(theme::ACCENT)).on_hover_text(&was.detail);
        }
    };
    let tile = Frame::NONE.inner_margin(8).show(ui, |ui| ui.vertical(lines_ui));
    widgets::named(tile.response, Role::Cell, &format!("{label}: {figure} {verdict}")).rect
}

/// Draws the charts side by side where there is room, and returns the links that were clicked.
fn charts_ui(ui: &mut Ui, charts: &[Chart]) -> Vec<RunLink> {
    let columns = if ui.available_width() >= 2.0 * LEAST_CHART_WIDTH { 2 } else { 1 };
    let rows = charts
        .chunk_by(|one, next| !one.is_wide && !next.is_wide)
        .flat_map(|run| run.chunks(columns));
    let mut clicked = Vec::new();
    for row in rows {
        ui.columns(if row[0].is_wide { 1 } else { columns }, |uis| {
            clicked.extend(uis.iter_mut().zip(row).filter_map(|(ui, chart)| chart_ui(ui, chart)));
        });
    }
    clicked
}

fn table_ui(ui: &mut Ui, table: &PageTable) -> Option<RunLink> {
    let mut clicked = None;
    let rows_ui = |ui: &mut Ui| {
        table.headings.iter().for_each(|heading| _ = ui.weak(heading));
        ui.end_row();
        for row in table.rows.iter().take(MOST_TABLE_ROWS) {
            let Some((name, figures)) = row.cells.split_first() else { continue };
            match &row.link {
                Some(link) if ui.link(name).on_hover_text(format!("Watch {link}")).clicked() => {
                    clicked = Some(link.clone())
                }
                Some(_) => {}
                None => _ = ui.label(name),
            }
            figures.iter().for_each(|figure| _ = ui.label(figure));
            ui.end_row();
        }
    };
    CollapsingHeader::new(format!("Table: {}", table.title)).show(ui, |ui| {
        ScrollArea::horizontal()
            .show(ui, |ui| Grid::new("rows").striped(true).spacing([16.0, 3.0]).show(ui, rows_ui));
        if table.rows.len() > MOST_TABLE_ROWS {
            ui.weak("Export the study to see the rest.");
        }
    });
    clicked
}
