//! Finding events in the run on screen, and going to them.

use egui::{Label, RichText, Role, ScrollArea, TextEdit, Ui};
use voidbreaker_engine::content::Content;
use voidbreaker_engine::math::{TICKS_PER_SEC, Tick};
use voidbreaker_engine::replay::{Concordance, Occurrence, Topic};
use voidbreaker_engine::sim::Sim;

use super::{Command, PanelContext};
use crate::common::event_search::{self, FoundTopic};
use crate::common::words;
use crate::game::playback::Playback;
use crate::game::theme;
use crate::platform::jobs::{Job, JobNews, Jobs, TICKS_BETWEEN_PAUSES, pause};
use crate::tools::widgets::{self, Icon};

const ROW_HEIGHT: f32 = 18.0;
/// A run that is still going is searched on each time that it has gained this many ticks.
const GROWTH_TICKS: Tick = 2 * TICKS_PER_SEC;
/// A job searches at most this many ticks, so that a long run shows its first results soon.
const STRETCH_TICKS: Tick = 120 * TICKS_PER_SEC;

/// The events of a run up to a state.
#[derive(Clone)]
struct Searched {
    concordance: Concordance,
    reached: Box<Sim>,
}

/// Lists the topics of the run on screen, and the times that the chosen one came up.
#[derive(Default)]
pub struct SearchPanel {
    query: String,
    chosen: Option<Topic>,
    searched: Option<Searched>,
    job: Option<Job<Searched>>,
    /// The playback's count of rewrites when the search was begun. It is stale once that changes.
    rewrites: u32,
}

impl SearchPanel {
    /// Forgets the run, and keeps the words for the next.
    pub fn forget(&mut self) {
        (self.chosen, self.searched, self.job) = (None, None, None);
    }

    /// The times that the chosen topic came up, for the timeline to show.
    pub fn found(&self, playback: &Playback) -> &[Occurrence] {
        let current = self.searched.iter().filter(|_| self.rewrites == playback.rewrites());
        let mut topics = current.flat_map(|searched| searched.concordance.topics());
        topics
            .find(|&(topic, _)| Some(topic) == self.chosen)
            .map_or(&[], |(_, occurrences)| occurrences)
    }

    fn keep_up(&mut self, playback: &Playback, jobs: &Jobs) {
        if std::mem::replace(&mut self.rewrites, playback.rewrites()) != playback.rewrites() {
            (self.searched, self.job) = (None, None);
        }
        if let Some(JobNews { mut results, ending }) = self.job.as_mut().map(Job::news) {
            self.searched = results.pop().or(self.searched.take());
            self.job.take_if(|_| ending.is_some());
        }
        // Only what has been indexed is known not to crash.
        let (timeline, reached) = (playback.timeline(), self.reached_tick());
        let last = timeline.index().last_tick().min(reached + STRETCH_TICKS);
        let least_gain =
            if playback.is_paused() || playback.sim().is_over() { 1 } else { GROWTH_TICKS };
        if self.job.is_some() || last < reached + least_gain {
            return;
        }
        let replay = timeline.replay().clone();
        let begin = || Searched {
            concordance: Concordance::default(),
            reached: replay.start().clone().into(),
        };
        let mut searched = self.searched.clone().unwrap_or_else(begin);
        self.job = Some(jobs.start(async move |reporter| {
            while searched.reached.tick() < last {
                replay.step(&mut searched.reached);
                searched.concordance.observe(&searched.reached);
                if searched.reached.tick().is_multiple_of(TICKS_BETWEEN_PAUSES) {
                    pause().await;
                }
            }
            reporter.deliver(searched);
            Ok(())
        }));
    }

    fn reached_tick(&self) -> Tick {
        self.searched.as_ref().map_or(0, |searched| searched.reached.tick())
    }

    pub fn ui(&mut self, ui: &mut Ui, context: &mut PanelContext) {
        self.keep_up(context.playback, context.jobs);
        let reached = self.reached_tick();
        let ticks = context.playback.timeline().replay().ticks();
        ui.horizontal(|ui| {
            let field =
                TextEdit::singleline(&mut self.query).hint_text("An enemy, a card, a boss…");
            let field = ui.add(field.desired_width(ui.available_width() - 90.0));
            if widgets::named(field, Role::TextInput, "Search the run").changed() {
                self.chosen = None;
            }
            if reached + 2 * GROWTH_TICKS < ticks {
                ui.weak(format!("Up to {}", words::clock(reached)));
            }
        });
        if self.job.is_some() {
            ui.request_repaint_after_secs(0.1);
        }
        let Some(Searched { concordance, reached }) = &self.searched else { return };
        let found = event_search::find(concordance, reached.content(), &self.query);
        self.chosen = match found.iter().find(|found| Some(found.topic) == self.chosen) {
            Some(chosen) => {
                occurrences_ui(ui, context, chosen, reached.content()).then_some(chosen.topic)
            }
            None => topics_ui(ui, &found).or(self.chosen),
        };
    }
}

/// Draws the topics, and returns the one that is clicked.
fn topics_ui(ui: &mut Ui, found: &[FoundTopic]) -> Option<Topic> {
    if found.is_empty() {
        ui.weak("Nothing like that happens in this run.");
    }
    let list = ScrollArea::vertical().id_salt("topics").auto_shrink(false);
    let shown = list.show_rows(ui, ROW_HEIGHT, found.len(), |ui, places| {
        found[places].iter().fold(None, |clicked, FoundTopic { topic, title, count, .. }| {
            let row =
                line_ui(ui, title, false, RichText::new(words::thousands(*count)).weak(), title);
            row.clicked().then_some(*topic).or(clicked)
        })
    });
    shown.inner
}

/// Draws the times that a topic came up, and returns whether it is still the chosen one.
fn occurrences_ui(
    ui: &mut Ui,
    context: &mut PanelContext,
    found: &FoundTopic,
    content: &Content,
) -> bool {
    let (occurrences, position) = (found.occurrences, context.playback.position());
    let heading = ui.horizontal(|ui| {
        let is_left = ui.button("All topics").clicked();
        let ticks = || occurrences.iter().map(|occurrence| occurrence.tick);
        let neighbours = [
            (Icon::Previous, "The one before", ticks().rfind(|&tick| tick < position)),
            (Icon::Next, "The one after", ticks().find(|&tick| tick > position)),
        ];
        for (icon, name, tick) in neighbours {
            let button =
                ui.add_enabled(tick.is_some(), |ui: &mut Ui| widgets::icon_button(ui, icon, name));
            context.commands.extend(tick.filter(|_| button.clicked()).map(Command::Seek));
        }
        let title = format!("{} ({})", found.title, words::thousands(found.count));
        ui.add(Label::new(RichText::new(title).color(theme::NEON)).truncate());
        !is_left
    });
    let list = ScrollArea::vertical().id_salt(&found.title).auto_shrink(false);
    list.show_rows(ui, ROW_HEIGHT, occurrences.len(), |ui, places| {
        for occurrence @ &Occurrence { tick, .. } in &occurrences[places] {
            let time = RichText::new(words::clock(tick)).color(theme::ACCENT);
            let name = format!("Go to tick {tick}");
            let detail = event_search::describe(occurrence, content);
            let row = line_ui(ui, &name, tick == position, time, &detail);
            context.commands.extend(row.clicked().then_some(Command::Seek(tick)));
        }
    });
    heading.inner
}

/// Draws a row of a figure and a text.
fn line_ui(
    ui: &mut Ui,
    name: &str,
    is_selected: bool,
    figure: RichText,
    text: &str,
) -> egui::Response {
    const FIGURE_WIDTH: f32 = 44.0;
    widgets::list_row(ui, name, ROW_HEIGHT, is_selected, |ui| {
        ui.spacing_mut().interact_size.y = 0.0;
        ui.horizontal(|ui| {
            let left = ui.cursor().left();
            ui.label(figure);
            ui.add_space((left + FIGURE_WIDTH - ui.cursor().left()).max(0.0));
            ui.add(Label::new(text).truncate());
        });
    })
}
