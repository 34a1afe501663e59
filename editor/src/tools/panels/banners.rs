//! Strips under the toolbar, for what a person should know or decide without being interrupted.

use egui::{Align, Color32, Frame, Label, Layout, Panel, RichText, Ui};
use voidbreaker_engine::content::Edit;

use super::{Command, Workspace};
use crate::common::words;
use crate::game::theme;

/// At most this many clashes have a banner. The others appear as those are decided.
const MOST_CLASHES_SHOWN: usize = 3;

/// Something that happened, which stays in view until it is dismissed.
pub struct Alert {
    pub text: String,
    /// A command that is offered as a button beside Dismiss.
    pub remedy: Option<Command>,
}

struct Banner {
    text: String,
    colour: Color32,
    /// Each button's label, and the commands that a click on it issues.
    buttons: Vec<(String, Vec<Command>)>,
}

pub fn banners_ui(ui: &mut Ui, workspace: &mut Workspace, alerts: &[Alert]) {
    for (number, banner) in banners(workspace, alerts).into_iter().enumerate() {
        let fill = theme::PANEL.lerp_to_gamma(banner.colour, 0.14);
        let frame = Frame::NONE.fill(fill).inner_margin(egui::Margin::symmetric(10, 4));
        Panel::top(egui::Id::unique("banner").with(number)).frame(frame).show(ui, |ui| {
            ui.horizontal(|ui| {
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    for (label, commands) in banner.buttons.into_iter().rev() {
                        if ui.button(label).clicked() {
                            workspace.commands.extend(commands);
                        }
                    }
                    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                        let line =
                            RichText::new(banner.text.replace('\n', "   ")).color(banner.colour);
                        ui.add(Label::new(line).truncate().show_tooltip_when_elided(false))
                            .on_hover_text(banner.text);
                    });
                });
            });
        });
    }
}

fn banners(workspace: &Workspace, alerts: &[Alert]) -> Vec<Banner> {
    let (document, mut banners) = (workspace.document, Vec::new());
    let labelled = |command: &Command| (command.label().to_owned(), vec![command.clone()]);
    if let Some(problems) = document.disk_problems() {
        let count = words::count(problems.0.len(), "problem");
        let text = format!("{count} on disk, so the last good data stays in use.\n{problems}");
        banners.push(Banner { text, colour: theme::DANGER, buttons: Vec::new() });
    }
    for clash in document.clashes().iter().take(MOST_CLASHES_SHOWN) {
        let side = |label: &str, edit: &Edit| {
            (format!("{label}: {}", words::brief(edit)), vec![Command::Edit(edit.clone())])
        };
        banners.push(Banner {
            text: format!(
                "{} has changed on disk, and you have an unsaved change to it.",
                clash.mine.path
            ),
            colour: theme::GOLD,
            buttons: vec![side("Keep mine", &clash.mine), side("Take the file's", &clash.theirs)],
        });
    }
    for (index, alert) in alerts.iter().enumerate() {
        let mut buttons: Vec<_> =
            alert.remedy.iter().map(labelled).chain([("Dismiss".into(), Vec::new())]).collect();
        buttons.iter_mut().for_each(|(_, commands)| commands.push(Command::DismissAlert(index)));
        banners.push(Banner { text: alert.text.clone(), colour: theme::GOLD, buttons });
    }
    if let waiting @ [_, ..] = workspace.playback.waiting_for_restart() {
        let paths: Vec<_> = waiting.iter().map(|path| path.as_str()).collect();
        banners.push(Banner {
            text: format!(
                "This run has already begun, so it needs a restart for {}",
                paths.join(", ")
            ),
            colour: theme::ACCENT,
            buttons: vec![("Restart now".into(), vec![Command::Restart])],
        });
    }
    banners
}
