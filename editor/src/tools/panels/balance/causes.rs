//! Where the damage of the toolbar's weapon came from, and what killed the bot.

use egui::{Align2, Role, ScrollArea, Sense, Ui, vec2};
use voidbreaker_engine::balance::{Credit, Report};

use super::plot;
use super::results::ResultsSoFar;
use crate::common::words;
use crate::game::theme;
use crate::tools::widgets;

pub fn causes_ui(ui: &mut Ui, results: ResultsSoFar) {
    let subject = &results.question.subject;
    let Some(report) = Report::of(results.of(subject)) else { return };
    ui.weak(format!(
        "{}, over {}",
        plot::name_of(subject),
        words::count(report.runs().len(), "run")
    ));
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        widgets::section(ui, "What killed the bot");
        bars_ui(ui, &report.killers(), |runs| words::count(runs as usize, "run"));
        ui.add_space(6.0);
        widgets::section(ui, "Damage by source, in a mean run");
        bars_ui(ui, &report.damage(), |damage| {
            words::thousands((damage / report.runs().len() as f64).round() as u64)
        });
    });
}

/// Draws a bar for each credit. The largest must come first, since it sets the scale.
fn bars_ui(ui: &mut Ui, credits: &[Credit], amount: impl Fn(f64) -> String) {
    let total: f64 = credits.iter().map(|credit| credit.amount).sum();
    if credits.is_empty() {
        ui.weak("Nothing");
    }
    for credit in credits {
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width() - 10.0, 18.0), Sense::hover());
        let figures = format!("{}   {:.0}%", amount(credit.amount), 100.0 * credit.amount / total);
        let bar = rect
            .with_max_x(rect.left() + rect.width() * (credit.amount / credits[0].amount) as f32);
        let painter = ui.painter();
        painter.rect_filled(
            bar,
            3.0,
            credit.colour.map_or(theme::DIM, theme::colour).gamma_multiply(0.3),
        );
        painter.text(
            rect.left_center() + vec2(6.0, 0.0),
            Align2::LEFT_CENTER,
            &credit.name,
            theme::text_font(12.0),
            theme::TEXT,
        );
        painter.text(
            rect.right_center() - vec2(6.0, 0.0),
            Align2::RIGHT_CENTER,
            &figures,
            theme::text_font(12.0),
            theme::TEXT,
        );
        widgets::named(response, Role::Cell, &format!("{}: {figures}", credit.name));
    }
}
