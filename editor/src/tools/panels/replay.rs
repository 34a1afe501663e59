//! What the run on screen is, how it ended, its notes, and how its data differs from today's.

use std::sync::Arc;

use egui::{CollapsingHeader, Color32, Grid, Label, RichText, Role, ScrollArea, Ui};
use voidbreaker_engine::content::Content;
use voidbreaker_engine::replay::Verdict;

use super::{Command, FileTask, PanelContext, hits};
use crate::common::words;
use crate::game::playback::{Playback, ReplayCheck};
use crate::game::theme;
use crate::tools::widgets::{self, Icon};

/// A panel that is this wide is likely to be low, and the notes and hits must not be below its edge.
const WIDTH_FOR_TWO_COLUMNS: f32 = 400.0;
const LAST_HITS: usize = 6;
/// A list shows at most this many lines, and then says how many more there are.
const MOST_LINES: usize = 200;

/// Returns a line and its colour that say whether an opened replay plays as it was recorded, or
/// `None` if the run is not being checked.
pub fn verification(playback: &Playback) -> Option<(String, Color32)> {
    let timeline = playback.timeline();
    Some(match playback.check()? {
        ReplayCheck::Skipped => return None,
        ReplayCheck::Failed(error) => (format!("Not verified: {error:#}"), theme::DANGER),
        ReplayCheck::Running(_) => {
            let share = f64::from(timeline.index().last_tick())
                / f64::from(timeline.replay().ticks().max(1));
            (format!("Verifying and indexing: {:.0}%", share * 100.0), theme::DIM)
        }
        ReplayCheck::Done(Verdict::Verified) => ("Verified".into(), theme::GOOD),
        ReplayCheck::Done(Verdict::Incomplete) => {
            ("Incomplete: cut short, and matches up to the cut".into(), theme::GOLD)
        }
        ReplayCheck::Done(Verdict::Desync(desync)) => (format!("Desync: {desync}"), theme::DANGER),
        ReplayCheck::Done(Verdict::Crash { tick, message }) => {
            (format!("This build crashes in the step to tick {tick}: {message}"), theme::DANGER)
        }
    })
}

/// Shows the setup, notes and last hits of the run on screen.
#[derive(Default)]
pub struct ReplayPanel {
    /// A replay's content and today's, with a line for each difference. The lines are kept until
    /// either content changes.
    differences: Option<([Arc<Content>; 2], Vec<String>)>,
}

impl ReplayPanel {
    pub fn ui(&mut self, ui: &mut Ui, context: &mut PanelContext) {
        let playback = context.playback;
        let (replay, annotations) =
            (playback.timeline().replay(), playback.timeline().replay().annotations());
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.label(
                RichText::new(playback.origin().map_or("This run".into(), |origin| origin.name()))
                    .font(theme::strong_font(13.0)),
            );
            if let Some((text, colour)) =
                verification(playback).or(playback.caption().map(|caption| (caption, theme::GOLD)))
            {
                ui.colored_label(colour, text);
            }
            if let Some(crash) = &annotations.crash {
                ui.add(
                    Label::new(
                        RichText::new(format!("It ended in a crash: {}", crash.panic))
                            .color(theme::DANGER),
                    )
                    .selectable(true),
                );
            }
            if let Some(fault) = annotations.fault.as_ref().filter(|_| annotations.crash.is_none())
            {
                let text = format!("{}: {}", words::fault(fault), fault.detail);
                if hits::moment_ui(
                    ui,
                    context,
                    fault.tick,
                    RichText::new(text).color(theme::DANGER),
                ) {
                    context.commands.push(Command::Seek(fault.tick));
                }
            }
            if ui.available_width() >= WIDTH_FOR_TWO_COLUMNS {
                ui.columns_const(|[left, right]| {
                    left.vertical(|ui| notes_ui(ui, context));
                    right.vertical(|ui| last_hits_ui(ui, context));
                });
            } else {
                notes_ui(ui, context);
                ui.separator();
                last_hits_ui(ui, context);
            }
            ui.separator();
            self.data_ui(ui, context);
            run_ui(ui, playback);
            lines_ui(
                ui,
                "Live edits",
                replay.edits().count(),
                replay.edits().map(|(tick, edit)| format!("{tick}: {edit}")),
            );
            if !annotations.environment.is_empty() {
                CollapsingHeader::new("Machine").show(ui, |ui| {
                    facts_ui(
                        ui,
                        "machine",
                        annotations
                            .environment
                            .iter()
                            .map(|(name, value)| (name.as_str(), value.clone())),
                    )
                });
            }
            lines_ui(ui, "Log", annotations.log.len(), annotations.log.iter().cloned());
        });
    }

    fn data_ui(&mut self, ui: &mut Ui, context: &mut PanelContext) {
        let Some(origin) = context.playback.origin() else { return };
        let both = [origin.replay.start().content(), context.document.content()];
        self.differences
            .take_if(|(known, _)| !known.iter().zip(both).all(|(a, b)| Arc::ptr_eq(a, b)));
        let (_, lines) = self.differences.get_or_insert_with(|| {
            (
                both.map(Arc::clone),
                both[0].changes_to(both[1]).iter().map(words::difference_in_data).collect(),
            )
        });
        ui.horizontal_wrapped(|ui| {
            context.command_button(ui, Command::PlayAsRecorded);
            context.command_button(ui, Command::Rerun).on_hover_text(
                "A new run with the same setup and inputs. The replay's live edits are left out.",
            );
        });
        if lines.is_empty() {
            ui.weak("Today's data is the same as the replay's.");
        }
        lines_ui(ui, "Differences in today's data", lines.len(), lines.iter().cloned());
    }
}

/// Draws what the run is.
fn run_ui(ui: &mut Ui, playback: &Playback) {
    // Hashing a large run takes too long for every frame of play.
    let at_rest = playback.is_paused().then(|| playback.timeline().sim());
    let checksum = at_rest.map_or("shown while paused".into(), |sim| {
        format!("{} at tick {}", sim.checksum(), sim.tick())
    });
    facts_ui(
        ui,
        "run",
        words::run_facts(playback.timeline().replay()).chain([("Checksum", checksum)]),
    );
}

fn facts_ui<'a>(ui: &mut Ui, id: &str, facts: impl Iterator<Item = (&'a str, String)>) {
    Grid::new(id).num_columns(2).min_row_height(15.0).spacing([10.0, 2.0]).show(ui, |ui| {
        for (name, value) in facts {
            ui.weak(name);
            widgets::named(
                ui.add(Label::new(&value).wrap().selectable(true)),
                Role::Cell,
                &format!("{name}: {value}"),
            );
            ui.end_row();
        }
    });
}

fn last_hits_ui(ui: &mut Ui, context: &mut PanelContext) {
    let taken: Vec<_> =
        context.playback.timeline().chronicle().hits_taken().take(LAST_HITS).collect();
    let has_died = taken.first().is_some_and(|(_, hit)| hit.is_fatal);
    widgets::section(ui, if has_died { "Why did I die" } else { "The last hits taken" });
    if taken.is_empty() {
        ui.weak("None");
    }
    for (tick, hit) in taken {
        if hits::hit_ui(ui, context, tick, &hit) {
            context.commands.push(Command::InspectAttacker(tick, hit));
        }
    }
}

fn notes_ui(ui: &mut Ui, context: &mut PanelContext) {
    widgets::section(ui, "Notes");
    let (playback, notes) =
        (context.playback, &context.playback.timeline().replay().annotations().notes);
    for (index, note) in notes.iter().enumerate() {
        ui.horizontal_top(|ui| {
            if widgets::icon_button(
                ui,
                Icon::Remove,
                &format!("Remove the note at tick {}", note.tick),
            )
            .clicked()
            {
                context.commands.push(Command::RemoveNote(index));
            }
            if hits::moment_ui(ui, context, note.tick, RichText::new(&note.text)) {
                context.commands.push(Command::Seek(note.tick));
            }
        });
    }
    if let Some(origin) = playback.origin() {
        // A re-run or a fork lacks the notes on ticks that it plays anew.
        let recorded = &origin.replay.annotations().notes;
        for note in recorded.iter().filter(|note| !notes.contains(note)) {
            let text = RichText::new(format!("As recorded: {}", note.text));
            if hits::moment_ui(ui, context, note.tick, text) {
                context.commands.push(Command::Seek(note.tick));
            }
        }
        if let Some(copy) = &origin.noted_copy {
            let text = format!("The file is not changed. Notes are kept in {}.", copy.name());
            ui.weak(text).on_hover_text(copy.to_string());
        }
    }
    ui.horizontal_wrapped(|ui| {
        context.command_button(ui, Command::AskForNote);
        for task in [FileTask::SaveClip, FileTask::SaveGif] {
            context
                .command_button(ui, Command::AskForPath(task))
                .on_disabled_hover_text("Shift-drag on the timeline to mark a stretch");
        }
        context.command_button(ui, Command::AskForPath(FileTask::SaveTicket));
    });
}

fn lines_ui(ui: &mut Ui, title: &str, count: usize, lines: impl Iterator<Item = String>) {
    if count > 0 {
        CollapsingHeader::new(format!("{title} ({count})")).id_salt(title).show(ui, |ui| {
            let more = (count > MOST_LINES).then(|| {
                format!("and {} more; `replay info --json` lists them all", count - MOST_LINES)
            });
            for line in lines.take(MOST_LINES).chain(more) {
                ui.add(Label::new(RichText::new(line).small()).wrap().selectable(true));
            }
        });
    }
}
