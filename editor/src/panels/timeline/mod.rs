//! The run from its start to its last tick, with a cursor to drag.

mod lanes;

use egui::{DragValue, Layout, RichText, Role, Ui};
use voidbreaker_engine::replay::Verdict;
use voidbreaker_engine::sim::Summary;

use super::{Command, FileTask, Workspace};
use crate::playback::Driver;
use crate::{theme, widgets, words};

pub fn timeline_ui(ui: &mut Ui, workspace: &mut Workspace) {
    let playback = workspace.playback;
    let (tick, last_tick) = (playback.sim().tick(), playback.timeline().replay().ticks());
    ui.horizontal(|ui| {
        ui.label(
            RichText::new(format!("{} / {}", words::clock(tick), words::clock(last_tick)))
                .monospace(),
        );
        let mut wanted = tick;
        let field = DragValue::new(&mut wanted)
            .prefix("Tick ")
            .range(0..=last_tick)
            .update_while_editing(false);
        let field = widgets::named(ui.add_sized([84.0, 20.0], field), Role::SpinButton, "Tick");
        // A running count would overwrite what is being typed.
        if wanted != tick || (field.has_focus() && !playback.is_paused) {
            workspace.commands.push(Command::Seek(wanted));
        }
        ui.with_layout(Layout::right_to_left(egui::Align::Center), |ui| {
            for task in [FileTask::SaveReplay, FileTask::OpenReplay] {
                workspace.command_button(ui, Command::AskForPath(task));
            }
            let looping =
                egui::Button::selectable(playback.is_looping(), Command::ToggleLoop.label());
            let looping = ui.add_enabled(
                workspace.allows(&Command::ToggleLoop),
                looping.frame_when_inactive(true),
            );
            if looping
                .on_hover_text(
                    "Repeats the marked stretch, or the last 10 seconds. Shift-drag to mark one.",
                )
                .clicked()
            {
                workspace.commands.push(Command::ToggleLoop);
            }
            if playback.retry().is_some() {
                workspace.command_button(ui, Command::RestoreEarlier);
            } else if workspace.allows(&Command::Branch) {
                for command in [Command::TakeControl, Command::Branch] {
                    workspace.command_button(ui, command).on_hover_text(
                        "Forgets what was recorded after the cursor. No file is changed.",
                    );
                }
                if ui.button("Go to the end").clicked() {
                    workspace.commands.push(Command::Seek(last_tick));
                }
            }
            let (status, colour) = status(workspace);
            ui.with_layout(Layout::left_to_right(egui::Align::Center), |ui| {
                ui.add(egui::Label::new(RichText::new(status).color(colour)).truncate());
            });
        });
    });
    workspace.commands.extend(lanes::lanes_ui(ui, playback));
}

fn status(workspace: &Workspace) -> (String, egui::Color32) {
    let playback = workspace.playback;
    if let Some(retry) = playback.retry() {
        return (
            retry.last_pass.map_or("Looping: each pass takes your edits".into(), describe_pass),
            theme::GOLD,
        );
    }
    let Driver::File { location, verdict } = playback.driver() else {
        return match (playback.is_live(), playback.sim().is_over()) {
            (true, _) if let Some(caption) = &playback.caption => (caption.clone(), theme::GOLD),
            (true, false) => ("Live, recording".into(), theme::GOOD),
            (true, true) => ("The run is over".into(), theme::DIM),
            (false, _) => (
                "Rewound: the run plays as recorded, and new edits wait until it is live".into(),
                theme::GOLD,
            ),
        };
    };
    let (finding, colour) = match verdict {
        Verdict::Verified => ("Verified".to_owned(), theme::GOOD),
        Verdict::Incomplete => {
            ("Incomplete: cut short, and verified up to the cut".into(), theme::GOLD)
        }
        Verdict::Desync(desync) => (format!("Desync: {desync}"), theme::DANGER),
    };
    let (name, sim) = (location.file_name().unwrap_or_default().display(), playback.sim());
    let run =
        format!("{}, {}, seed {}", sim.rules().mode.name, words::loadout(sim), sim.rules().seed);
    (format!("{finding}  ·  {name}  ·  {run}  ·  plays on its own recorded data"), colour)
}

fn describe_pass([beginning, earlier, now]: [Summary; 3]) -> String {
    let figure = |name: &str, of: fn(&Summary) -> f64| {
        let [was, is] = [earlier, now].map(|it| words::number(of(&it) - of(&beginning)));
        format!("{name} {was} → {is}")
    };
    let figures = [
        figure("dealt", |it| it.damage_dealt),
        figure("kills", |it| it.kills as f64),
        figure("taken", |it| it.damage_taken),
    ];
    let end = (earlier.outcome != now.outcome).then(|| {
        [earlier, now]
            .map(|it| it.outcome.map_or("alive", |it| words::outcome(Some(it))))
            .join(" → ")
    });
    format!("Earlier → last pass: {}", Vec::from_iter(figures.into_iter().chain(end)).join(", "))
}
