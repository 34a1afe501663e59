//! The list of likely causes, each of which is a group of reports.

use egui::{Color32, Label, RichText, ScrollArea, Ui};

use super::intake::Intake;
use super::listing::Listing;
use crate::common::triage::{CauseKind, InboxFile, ReportMark};
use crate::common::words;
use crate::game::theme;
use crate::tools::widgets;

const ROW_HEIGHT: f32 = 34.0;

/// Draws a row for all reports and one for each cause. A click shows its reports.
pub fn causes_ui(ui: &mut Ui, listing: &mut Listing, intake: &Intake, marks: &InboxFile) {
    let (grouping, mut clicked) = (&listing.grouping, None);
    let rows = 1 + grouping.groups.len();
    ScrollArea::vertical().auto_shrink(false).show_rows(ui, ROW_HEIGHT, rows, |ui, rows| {
        for place in rows.map(|row| row.checked_sub(1)) {
            let groups =
                place.map_or(&grouping.groups[..], |place| &grouping.groups[place..=place]);
            let members =
                Vec::from_iter(groups.iter().flat_map(|group| group.members.iter().copied()));
            let cause = place.map(|place| &grouping.groups[place].cause);
            let title = words::one_line(cause.map_or("All reports", |cause| &cause.title), 200);
            let marks =
                Vec::from_iter(members.iter().map(|&index| intake.reports[index].mark(marks)));
            let is_handled =
                marks.iter().all(|mark| matches!(mark, ReportMark::Known | ReportMark::Fixed));
            let colour = if is_handled {
                theme::DIM
            } else {
                cause.map_or(theme::TEXT, |cause| colour_of(cause.kind))
            };
            let row =
                widgets::list_row(ui, &title, ROW_HEIGHT, cause == listing.chosen_cause(), |ui| {
                    ui.spacing_mut().item_spacing.y = 0.0;
                    ui.add(Label::new(RichText::new(&title).color(colour)).truncate());
                    let figures = figures(&marks, grouping.runs_among(&members));
                    ui.add(Label::new(RichText::new(figures).small().weak()).truncate());
                });
            clicked = row.clicked().then_some(place).or(clicked);
        }
    });
    if let Some(place) = clicked {
        listing.choose(place);
    }
}

/// Such as "12 reports of 9 runs · 3 new · 9 known".
fn figures(marks: &[ReportMark], runs: usize) -> String {
    let mut size = words::count(marks.len(), "report");
    if runs < marks.len() {
        size += &format!(" of {}", words::count(runs, "run"));
    }
    let tallies = ReportMark::ALL.into_iter().filter_map(|mark| {
        let count = marks.iter().filter(|&&given| given == mark).count();
        (count > 0).then(|| format!("{count} {}", words::stored_name(mark)))
    });
    Vec::from_iter([size].into_iter().chain(tallies)).join(" · ")
}

fn colour_of(kind: CauseKind) -> Color32 {
    match kind {
        CauseKind::Crash | CauseKind::Desync | CauseKind::Finding => theme::DANGER,
        CauseKind::Spot | CauseKind::Unreadable => theme::GOLD,
        CauseKind::SameRun | CauseKind::Killer | CauseKind::Unexplained => theme::TEXT,
        CauseKind::Pending => theme::DIM,
    }
}
