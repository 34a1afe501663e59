//! What a tweak or a card changes on the same seeds, drawn as an interval beside a line at zero.

use std::collections::HashMap;

use egui::{Align2, Color32, Label, RichText, Role, ScrollArea, Sense, Stroke, Ui, pos2, vec2};
use voidbreaker_engine::balance::{
    CardStudy, ChangeVerdict, Comparison, Confidence, Difference, SeriesPair,
};

use super::plot;
use super::results::ResultsSoFar;
use crate::common::page::RunSource;
use crate::common::words;
use crate::game::theme;
use crate::tools::panels::Command;
use crate::tools::widgets;

struct DifferenceBar<'a> {
    name: &'a str,
    colour: Color32,
    pair: &'a SeriesPair,
    difference: Difference,
    verdict: (String, Color32),
}

/// Returns the text and colour of a verdict, or a count of runs until all have been played. Judging
/// again after each run would sooner or later find a result in noise.
fn verdict(results: ResultsSoFar, pair: &SeriesPair, difference: &Difference) -> (String, Color32) {
    let colour = match difference.verdict {
        _ if !results.is_whole(&pair.before) || !results.is_whole(&pair.after) => {
            return (format!("{} of {} runs", difference.pairs, results.question.runs), theme::DIM);
        }
        ChangeVerdict::Identical => theme::DIM,
        ChangeVerdict::Unclear => theme::TEXT,
        ChangeVerdict::Stronger => theme::GOOD,
        ChangeVerdict::Weaker => theme::DANGER,
    };
    (difference.verdict.to_string(), colour)
}

/// Draws one line that says what the unsaved changes do to a weapon.
pub fn headline_ui(ui: &mut Ui, results: ResultsSoFar, pair: &SeriesPair) {
    let Some(difference) = pair.difference(|series| results.of(series)) else { return };
    let ((verdict, colour), unit) =
        (verdict(results, pair, &difference), words::progress_unit(pair.after.measure()));
    let text = format!(
        "{}: {verdict}, {} {unit}",
        plot::name_of(&pair.after),
        words::difference(&difference)
    );
    ui.add(Label::new(RichText::new(text).font(theme::strong_font(12.5)).color(colour)).wrap())
        .on_hover_text("Your unsaved changes against the saved content, on the same seeds, with a 95% interval");
}

/// Draws a bar for each weapon, which shows what the unsaved changes do to its progress.
pub fn compare_ui(ui: &mut Ui, results: ResultsSoFar, comparison: &Comparison) -> Option<Command> {
    let against = results.question.against.as_ref();
    if let Some(other) = against.filter(|_| comparison.pairs.is_empty()) {
        let refusal = results.question.subject.with_content(results.question.before.clone()).err();
        let reason = refusal.map_or(String::new(), |problem| format!(": {problem}"));
        ui.colored_label(theme::GOLD, format!("This setup cannot be played on {other}{reason}."));
        return None;
    }
    if comparison.pairs.is_empty() {
        ui.weak("Nothing differs from the saved content. Change a value, and this shows whether it mattered.");
        return None;
    }
    let entries = comparison.pairs.iter().filter_map(|pair| {
        let difference = pair.difference(|series| results.of(series))?;
        let (name, colour) = (plot::name_of(&pair.after), plot::colour_of(&pair.after));
        Some(DifferenceBar {
            name,
            colour,
            pair,
            difference,
            verdict: verdict(results, pair, &difference),
        })
    });
    let title = against.map_or("Tweaked against saved".into(), |other| format!("Against {other}"));
    entries_ui(ui, results, &format!("{title}, on the same seeds"), &Vec::from_iter(entries))
}

/// Draws a bar for each card, which shows what it adds to the progress of the toolbar's weapon.
pub fn cards_ui(ui: &mut Ui, results: ResultsSoFar, study: &CardStudy) -> Option<Command> {
    let subject = &results.question.subject;
    let pairs: HashMap<_, _> = study.pairs.iter().map(|(id, pair)| (*id, pair)).collect();
    let entries =
        study.worths(Confidence::USUAL, |series| results.of(series)).into_iter().map(|worth| {
            let pair = pairs[&worth.upgrade];
            let is_whole = results.is_whole(&pair.before) && results.is_whole(&pair.after);
            let verdict = match (worth.is_dead, worth.is_must_pick) {
                (true, _) if is_whole => ("dead".into(), theme::GOLD),
                (_, true) if is_whole => ("must-pick".into(), theme::GOLD),
                _ => verdict(results, pair, &worth.difference),
            };
            let name = &subject.content().upgrades[worth.upgrade].name;
            DifferenceBar { name, colour: theme::TEXT, pair, difference: worth.difference, verdict }
        });
    let which = if study.pairs.len() == 1 { "the card" } else { "one of each card" };
    let weapon = plot::name_of(subject);
    let title = format!("{weapon} with {which} from the start, against never having it");
    entries_ui(ui, results, &title, &Vec::from_iter(entries))
}

fn entries_ui(
    ui: &mut Ui,
    results: ResultsSoFar,
    title: &str,
    entries: &[DifferenceBar],
) -> Option<Command> {
    let unit = words::progress_unit(results.question.subject.measure());
    ui.weak(format!("{title}: {unit} gained, with a 95% interval."));
    let ends = entries.iter().flat_map(|entry| entry.difference.interval);
    let extent = ends.fold([-0.5_f64, 0.5], |[least, most], end| [least.min(end), most.max(end)]);
    let bars_ui =
        |ui: &mut Ui| Vec::from_iter(entries.iter().filter(|entry| entry_ui(ui, entry, extent)));
    let clicked = ScrollArea::vertical().auto_shrink(false).show(ui, bars_ui).inner;
    clicked.first().and_then(|entry| watch_typical_run(results, entry))
}

/// Asks to watch the run with the change whose gain is nearest to the mean.
fn watch_typical_run(results: ResultsSoFar, entry: &DifferenceBar) -> Option<Command> {
    let SeriesPair { before, after } = entry.pair;
    let distances = results.of(after).iter().filter_map(|new| {
        let old = results.of(before).iter().find(|old| old.seed == new.seed)?;
        Some((
            (new.summary.progress - old.summary.progress - entry.difference.mean).abs(),
            new.seed,
        ))
    });
    let mut setup = after.setup().clone();
    (_, setup.seed) = distances.min_by(|(a, _), (b, _)| a.total_cmp(b))?;
    Some(Command::WatchAt(RunSource::played_by(after, setup).at(0)))
}

/// Draws one bar, and returns whether it was clicked.
fn entry_ui(ui: &mut Ui, entry: &DifferenceBar, [least, most]: [f64; 2]) -> bool {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width() - 10.0, 34.0), Sense::click());
    if !ui.is_rect_visible(rect) {
        return false;
    }
    let (painter, figures, (verdict, colour)) =
        (ui.painter(), words::difference(&entry.difference), &entry.verdict);
    painter.rect_filled(rect, 3.0, theme::SUNKEN);
    let inner = rect.shrink2(vec2(7.0, 2.0));
    painter.text(
        inner.left_top(),
        Align2::LEFT_TOP,
        entry.name,
        theme::text_font(12.0),
        entry.colour,
    );
    painter.text(
        inner.left_bottom(),
        Align2::LEFT_BOTTOM,
        &figures,
        theme::text_font(10.5),
        theme::DIM,
    );
    painter.text(inner.right_top(), Align2::RIGHT_TOP, verdict, theme::strong_font(12.0), *colour);

    let (track, y) = (inner.with_min_x(inner.left() + 115.0), inner.bottom() - 7.0);
    let x = |value: f64| egui::lerp(track.x_range(), ((value - least) / (most - least)) as f32);
    let [low, high] = entry.difference.interval;
    painter.hline(track.x_range(), y, Stroke::new(1.0, theme::OUTLINE));
    painter.vline(x(0.0), y - 6.0..=y + 6.0, Stroke::new(1.0, theme::DIM));
    painter.hline(x(low)..=x(high), y, Stroke::new(3.0, colour.gamma_multiply(0.7)));
    painter.circle_filled(pos2(x(entry.difference.mean), y), 3.2, Color32::WHITE);
    let response =
        widgets::named(response, Role::Cell, &format!("{}: {verdict}, {figures}", entry.name));
    response.on_hover_text("Click to watch a typical run").clicked()
}
