//! The strip under the toolbar, for what a person should know or decide without being interrupted.
//!
//! The strip is always there, so that a banner never moves what is under the pointer. Beside the
//! buttons of the workspaces it holds the most urgent banner, and any others float at the foot
//! of the window, where they cover no button.

mod restart;
mod standing;

use egui::{Align, Align2, Area, Color32, Frame, Label, Layout, Margin, Panel, RichText, Ui};
use voidbreaker_engine::content::{Edit, Path};

use super::{Command, PanelContext, toolbar};
use crate::common::words;
use crate::game::theme;
use restart::{RestartCheck, Waiting};

const MARGIN: Margin = Margin::symmetric(10, 3);
/// The share of the window's width that a floating banner takes. It leaves room for a notice.
const FLOATING_WIDTH: f32 = 0.55;
const FLOATING_OFFSET: [f32; 2] = [80.0, -12.0];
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

impl Banner {
    fn fill(&self) -> Color32 {
        theme::PANEL.lerp_to_gamma(self.colour, 0.14)
    }

    /// Draws the buttons from right to left, and the text in what room is left.
    fn ui(self, ui: &mut Ui, context: &mut PanelContext) {
        for (label, commands) in self.buttons.into_iter().rev() {
            if ui.button(label).clicked() {
                context.commands.extend(commands);
            }
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            let line = RichText::new(self.text.replace('\n', "   ")).color(self.colour);
            ui.add(Label::new(line).truncate().show_tooltip_when_elided(false))
                .on_hover_text(self.text);
        });
    }
}

/// Shows the banners, and how the content stands.
#[derive(Default)]
pub struct Banners {
    restart: RestartCheck,
}

impl Banners {
    pub fn ui(&mut self, ui: &mut Ui, context: &mut PanelContext, alerts: &[Alert]) {
        if self.restart.update(context.playback, context.jobs) {
            ui.request_repaint();
        }
        let mut banners = banners(context, alerts, &self.restart.waiting).into_iter();
        let first = banners.next();
        let frame = Frame::NONE.fill(first.as_ref().map_or(theme::PANEL, Banner::fill));
        Panel::top("banners").frame(frame.inner_margin(MARGIN)).show(ui, |ui| {
            ui.horizontal(|ui| {
                toolbar::navigation_ui(ui, context);
                ui.separator();
                line_ui(ui, |ui| {
                    standing::standing_ui(ui, context);
                    match first {
                        Some(banner) => banner.ui(ui, context),
                        None => source_ui(ui, context),
                    }
                });
            });
        });
        if banners.len() > 0 {
            let area = Area::new(egui::Id::unique("further banners"));
            area.anchor(Align2::LEFT_BOTTOM, FLOATING_OFFSET).show(ui, |ui| {
                ui.set_width(ui.content_rect().width() * FLOATING_WIDTH);
                for banner in banners {
                    let frame = Frame::popup(ui.style()).fill(banner.fill()).inner_margin(MARGIN);
                    frame.show(ui, |ui| line_ui(ui, |ui| banner.ui(ui, context)));
                }
            });
        }
    }
}

/// Lays out one line of a button's height, from right to left.
fn line_ui(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    ui.horizontal(|ui| ui.with_layout(Layout::right_to_left(Align::Center), contents));
}

/// Says which content is being edited.
fn source_ui(ui: &mut Ui, context: &PanelContext) {
    let text = match context.document.whereabouts() {
        Some(place) => format!("Editing {place}"),
        None => "Editing the built-in content".to_owned(),
    };
    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
        ui.add(Label::new(RichText::new(text).weak()).truncate());
    });
}

/// The banners that are due, most urgent first.
fn banners(context: &PanelContext, alerts: &[Alert], waiting: &Waiting) -> Vec<Banner> {
    let (document, mut banners) = (context.document, Vec::new());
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
    let list = |paths: &[Path]| {
        (!paths.is_empty()).then(|| Vec::from_iter(paths.iter().map(Path::as_str)).join(", "))
    };
    let reasons = [
        list(&waiting.values)
            .map(|paths| format!("This run has already begun, so it needs a restart for {paths}.")),
        list(&waiting.rows).map(|paths| format!("Until a restart, this run keeps {paths}.")),
    ];
    if let Some(text) = reasons.into_iter().flatten().reduce(|all, next| all + " " + &next) {
        let buttons = vec![("Restart now".into(), vec![Command::Restart])];
        banners.push(Banner { text, colour: theme::ACCENT, buttons });
    }
    banners
}
