//! What the panels of studies say when the bot's runs went wrong, or went too well.

use egui::Ui;
use voidbreaker_engine::balance::Saturation;

use super::{Command, FileTask, PanelContext};
use crate::common::batches::RunCrash;
use crate::game::theme;

/// Shows an error, with the way to the replay if it is a run's crash.
pub fn failure_ui(
    ui: &mut Ui,
    consequence: &str,
    error: &anyhow::Error,
    context: &mut PanelContext,
) {
    ui.colored_label(theme::DANGER, format!("{consequence}: {error:#}"));
    if let Some(RunCrash { replay: Ok(file), .. }) = error.downcast_ref()
        && ui.button("Open its replay").clicked()
    {
        context.commands.push(Command::DoWithPath(FileTask::OpenReplay, file.path().into()));
    }
}

/// Offers to put the toolbar's setup on the next step of the ladder, if there is one.
pub fn harder_step_ui(ui: &mut Ui, saturation: Saturation, context: &mut PanelContext) {
    if let Some(step) = saturation.harder_step
        && ui.button(format!("Go to ladder step {step}")).clicked()
    {
        let mut setup = context.choices.setup().clone();
        setup.ladder = step;
        context.commands.push(Command::Start(setup));
    }
}
