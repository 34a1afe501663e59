//! The run from its start to its last tick, with a cursor to drag.

mod lanes;
mod track;

use egui::{Align, Button, Color32, Label, Layout, PointerButton, RichText, Role, Sense, Ui, vec2};
use voidbreaker_engine::math::{TICKS_PER_SEC, Tick};
use voidbreaker_engine::replay::Occurrence;
use voidbreaker_engine::sim::Summary;

use super::{Command, FileTask, PanelContext, replay};
use crate::common::words;
use crate::game::playback::Playback;
use crate::game::theme;
use crate::tools::widgets;
use crate::tools::widgets::{Icon, NumberBox};
use track::{RULER_HEIGHT, Track};

const GUTTER_WIDTH: f32 = 62.0;
/// The timeline spans at least this many ticks, so that a run's first few seconds are not stretched
/// over the whole width.
const SHORTEST_SPAN: Tick = 30 * TICKS_PER_SEC;

/// Shows the run's events along a track, on which a person seeks and marks stretches.
#[derive(Default)]
pub struct TimelinePanel {
    /// The ticks at the left and right ends of the track, or `None` while it shows the whole run.
    view: Option<[f64; 2]>,
    /// The cursor's tick in the last frame. The view follows the cursor only when that moves, so
    /// that a paused run can be looked over.
    last_position: Tick,
}

impl TimelinePanel {
    /// Draws the panel, with a mark for each thing that the Search panel has found.
    pub fn ui(&mut self, ui: &mut Ui, context: &mut PanelContext, found: &[Occurrence]) {
        ui.horizontal(|ui| {
            position_ui(ui, context);
            if self.view.is_some() && ui.button("Zoom out").clicked() {
                self.view = None;
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                buttons_ui(ui, context);
                let (status, colour) = status(context.playback);
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.add(Label::new(RichText::new(status).color(colour)).truncate())
                });
            });
        });
        let command = self.track_ui(ui, context.playback, found);
        context.commands.extend(command);
    }

    /// Draws the track, and returns the seek or the mark that a click or a drag asks for.
    fn track_ui(
        &mut self,
        ui: &mut Ui,
        playback: &Playback,
        found: &[Occurrence],
    ) -> Option<Command> {
        let whole = ui.available_rect_before_wrap();
        let rect = whole.with_min_x(whole.left() + GUTTER_WIDTH);
        if rect.size().min_elem() < RULER_HEIGHT {
            return None;
        }
        let response = widgets::named(
            ui.allocate_rect(rect, Sense::click_and_drag()),
            Role::Slider,
            "Scrubber",
        );
        let (last_tick, position) = (playback.timeline().replay().ticks(), playback.position());
        let span = last_tick.max(SHORTEST_SPAN).max(playback.range().map_or(0, |[_, to]| to));
        let mut track = Track {
            rect: rect.shrink2(vec2(4.0, 0.0)),
            view: self.view.unwrap_or([0.0, span.into()]),
        };
        track.navigate(&response, span);
        if std::mem::replace(&mut self.last_position, position) != position {
            track.reveal(position, span);
        }
        self.view = Some(track.view).filter(|[from, to]| to - from < f64::from(span) - 0.5);
        let hovered = lanes::paint(
            &ui.painter_at(whole),
            whole.left(),
            &track,
            playback,
            found,
            response.hover_pos(),
        );

        // In the frame that ends a drag, the pointer may already have moved on to something else.
        let is_pointing = response.clicked()
            || ui.input(|input| input.pointer.button_down(PointerButton::Primary));
        let pointer =
            response.interact_pointer_pos().filter(|_| is_pointing && !response.drag_stopped());
        let pointed =
            pointer.map(|pointer| track.tick_at(rect.x_range().clamp(pointer.x)).min(last_tick));
        if let Some(origin) =
            ui.input(|input| input.pointer.press_origin().filter(|_| input.modifiers.shift))
        {
            return pointed.map(|tick| Command::Mark(Some([track.tick_at(origin.x), tick])));
        }
        let wanted = match hovered {
            Some((tick, description)) if !response.dragged() => {
                response.on_hover_text_at_pointer(description);
                pointed.and(Some(tick))
            }
            _ => pointed,
        };
        wanted.filter(|&tick| tick != position || !playback.is_paused()).map(Command::Seek)
    }
}

fn position_ui(ui: &mut Ui, context: &mut PanelContext) {
    let playback = context.playback;
    let (tick, last_tick) = (playback.position(), playback.timeline().replay().ticks());
    ui.label(
        RichText::new(format!("{} / {}", words::clock(tick), words::clock(last_tick))).monospace(),
    );
    let mut wanted = tick;
    // A tick past the end is taken to mean the end.
    let field = NumberBox::new("Tick", &mut wanted, 0..=Tick::MAX).prefix("Tick ");
    let field = ui.add_sized([84.0, 20.0], field);
    // Focusing the field seeks, which pauses the run. A running count would overwrite what is being
    // typed.
    if wanted != tick || (field.has_focus() && !playback.is_paused()) {
        context.commands.push(Command::Seek(wanted));
    }
    for (icon, command) in
        [(Icon::Previous, Command::PreviousEvent), (Icon::Next, Command::NextEvent)]
    {
        if ui
            .add_enabled(context.allows(&command), |ui: &mut Ui| {
                widgets::icon_button(ui, icon, command.label())
            })
            .clicked()
        {
            context.commands.push(command);
        }
    }
}

/// Draws the buttons at the right of the timeline's header, from right to left.
fn buttons_ui(ui: &mut Ui, context: &mut PanelContext) {
    let playback = context.playback;
    for task in [FileTask::SaveReplay, FileTask::OpenReplay] {
        context.command_button(ui, Command::AskForPath(task));
    }
    let looping = Button::selectable(playback.is_looping(), Command::ToggleLoop.label());
    let looping =
        ui.add_enabled(context.allows(&Command::ToggleLoop), looping.frame_when_inactive(true));
    if looping
        .on_hover_text(
            "Repeats the marked stretch, or the last 10 seconds. Shift-drag to mark one.",
        )
        .clicked()
    {
        context.commands.push(Command::ToggleLoop);
    }
    if playback.retry().is_some() {
        context.command_button(ui, Command::RestoreEarlier);
    } else if context.allows(&Command::Branch) {
        for command in [Command::TakeControl, Command::Branch] {
            context.command_button(ui, command).on_hover_text(
                "Forgets what was recorded after the cursor. An opened file is not changed.",
            );
        }
        if ui.button("Go to the end").clicked() {
            context.commands.push(Command::Seek(playback.timeline().replay().ticks()));
        }
    }
}

fn status(playback: &Playback) -> (String, Color32) {
    if let Some(((finding, colour), origin)) = replay::verification(playback).zip(playback.origin())
    {
        return (
            format!("{finding}  ·  as recorded, on its own data  ·  {}", origin.name()),
            colour,
        );
    }
    let is_rewound = !playback.plays_new_ticks() && !playback.is_forecast();
    let (text, colour) = match (playback.retry(), playback.caption()) {
        (Some(retry), _) => (
            retry.last_pass().map_or("Looping: each pass takes your edits".into(), describe_pass),
            theme::GOLD,
        ),
        _ if is_rewound => ("Rewound: it plays as recorded, and edits wait".into(), theme::GOLD),
        (None, Some(caption)) => (caption, theme::GOLD),
        _ if playback.sim().is_over() => ("The run is over".into(), theme::DIM),
        _ if playback.is_paused() => ("Live, paused".into(), theme::GOOD),
        _ => ("Live".into(), theme::GOOD),
    };
    let aside = match (playback.is_looking_ahead(), playback.is_slowed()) {
        (true, _) => "  ·  playing ahead…",
        (_, true) => "  ·  slowed: its ticks take too long for this speed",
        _ => "",
    };
    (text + aside, colour)
}

/// Compares a loop's last pass with the earlier run, over the looped stretch.
fn describe_pass([beginning, earlier, now]: [Summary; 3]) -> String {
    let figure = |name: &str, of: fn(&Summary) -> f64| {
        let [was, is] = [earlier, now].map(|summary| words::number(of(&summary) - of(&beginning)));
        format!("{name} {was} → {is}")
    };
    let figures = [
        figure("dealt", |summary| summary.damage_dealt),
        figure("kills", |summary| summary.kills as f64),
        figure("taken", |summary| summary.damage_taken),
    ];
    let end = (earlier.outcome != now.outcome).then(|| {
        [earlier, now]
            .map(|summary| summary.outcome.map_or("alive", |outcome| words::outcome(Some(outcome))))
            .join(" → ")
    });
    format!("Earlier → last pass: {}", Vec::from_iter(figures.into_iter().chain(end)).join(", "))
}
