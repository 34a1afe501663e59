//! What the panels of studies say when the bot's runs are staged, went wrong or went too well.

use egui::Ui;
use voidbreaker_engine::balance::{Saturation, Series};

use super::{Command, FileTask, PanelContext};
use crate::common::batches::RunCrash;
use crate::common::words;
use crate::game::theme;

/// Says how a studied series is staged, if it is, and offers to clear that. A button such as
/// Fight this now leaves its staging behind, and a study of that is no study of the game. A card
/// that is `on_trial` is left out, since the study plays both with it and without.
pub fn staging_ui(
    ui: &mut Ui,
    studied: &Series,
    on_trial: Option<&str>,
    context: &mut PanelContext,
) {
    let mut staging = words::series_staging(studied);
    staging.retain(|name| Some(name.as_str()) != on_trial);
    if staging.is_empty() {
        return;
    }
    let clear = ui.horizontal_wrapped(|ui| {
        ui.colored_label(theme::GOLD, format!("These runs are staged: {}.", staging.join(", ")));
        ui.button("Measure ordinary runs").on_hover_text("Clears the Scenario panel")
    });
    if clear.inner.clicked() {
        let mut ordinary = context.choices.setup().clone();
        ordinary.unstage();
        context.commands.push(Command::Start(ordinary));
    }
}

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
