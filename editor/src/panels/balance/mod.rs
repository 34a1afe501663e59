//! How far a bot gets with each weapon, on the content as it is being edited.

mod job;
mod plot;

use egui::{Grid, ProgressBar, RichText, Ui};
use voidbreaker_engine::balance::{Batch, WeaponReport};

use super::{Command, Workspace};
use crate::{theme, widgets, words};
use job::{Job, Question, Simulator, WEAPONS_PER_PAGE};

const RUN_COUNTS: [u32; 5] = [10, 40, 100, 200, 1000];

pub struct BalancePanel {
    simulator: Simulator,
    runs_per_weapon: u32,
}

impl BalancePanel {
    pub fn new() -> std::io::Result<Self> {
        Ok(Self { simulator: Simulator::new()?, runs_per_weapon: 40 })
    }

    /// Keeps the simulations going, whether the panel is in view or not.
    pub fn update(&mut self, workspace: &Workspace, now_secs: f64) {
        self.simulator.update(self.question(workspace), workspace.document.saved(), now_secs);
    }

    pub fn is_busy(&self) -> bool {
        self.simulator.is_busy()
    }

    fn question(&self, workspace: &Workspace) -> Question {
        // Every weapon plays the same seeds, with the toolbar's character, modifiers and Forge.
        let (mut setup, content) = (workspace.setup.clone(), workspace.document.content());
        let place_of_weapon = || {
            let mode = content.find_mode(&setup.mode).ok()?;
            let weapon =
                content.find(&content.modes.key(mode).folder, setup.weapon.as_ref()?).ok()?;
            content.modes[mode].weapons.iter().position(|&it| it == weapon)
        };
        let page = place_of_weapon().unwrap_or(0) / WEAPONS_PER_PAGE;
        (setup.weapon, setup.scenario, setup.seed) = (None, None, 1);
        Question {
            content: content.clone(),
            page,
            setup,
            style: workspace.bot_style,
            runs_per_weapon: self.runs_per_weapon,
        }
    }

    pub fn ui(&mut self, ui: &mut Ui, workspace: &mut Workspace) {
        let question = self.question(workspace);
        let job = self.simulator.latest();
        let is_stale = job.is_some_and(|job| job.question != question);
        ui.horizontal(|ui| {
            let counts = RUN_COUNTS.into_iter().map(|count| (count, format!("{count} runs each")));
            let chosen = widgets::choice_ui(ui, "Runs", 110.0, self.runs_per_weapon, counts);
            self.runs_per_weapon = chosen.unwrap_or(self.runs_per_weapon);
            match job {
                _ if is_stale => _ = ui.colored_label(theme::GOLD, "Stale: the data has changed"),
                Some(job) if job.is_done() => {
                    _ = ui.weak(format!("Up to date: {} bot", job.batch.style()))
                }
                Some(job) => {
                    let (done, total) = (job.results.len(), job.batch.run_count());
                    ui.add(
                        ProgressBar::new(done as f32 / total as f32)
                            .text(format!("{done} of {total}")),
                    );
                }
                None => {}
            }
        });
        let Some(job) = job else { return };
        let weapons = job.batch.content().modes[job.batch.mode()].weapons.len();
        if weapons > WEAPONS_PER_PAGE {
            let first = job.question.page * WEAPONS_PER_PAGE;
            ui.weak(format!(
                "Weapons {} to {} of {weapons}: those around the toolbar's",
                first + 1,
                weapons.min(first + WEAPONS_PER_PAGE)
            ));
        }
        let reports = job.batch.reports(&job.results);
        let before = self.simulator.before_edits(workspace.document.saved());
        let before = before.map(|job| job.batch.reports(&job.results)).unwrap_or_default();

        let table_height =
            ((reports.len() + 1) as f32 * 21.0 + 6.0).min(ui.available_height() * 0.42);
        let plot_height = (ui.available_height() - table_height - 8.0).max(60.0);
        if is_stale {
            ui.multiply_opacity(0.4);
        }
        let clicked = plot::plot_ui(ui, plot_height, job, &reports, &before);
        if let Some(run) = clicked.filter(|_| !is_stale) {
            workspace.commands.push(Command::Watch(job.batch.setup_of(run.weapon, run.seed)));
        }
        egui::ScrollArea::both()
            .auto_shrink(false)
            .show(ui, |ui| table_ui(ui, job, &reports, &before));
    }
}

fn table_ui(ui: &mut Ui, job: &Job, reports: &[WeaponReport], before: &[WeaponReport]) {
    Grid::new("medians")
        .striped(true)
        .spacing([12.0, 3.0])
        .min_row_height(17.0)
        .min_col_width(24.0)
        .show(ui, |ui| {
            for heading in ["Weapon", "Median", "Wins", "Band"] {
                ui.weak(heading);
            }
            ui.end_row();
            for report in reports {
                let weapon = &job.batch.content().weapons[report.weapon];
                ui.colored_label(theme::colour(weapon.colour), &weapon.name);
                let measure = job.batch.measure();
                let median = words::measured(measure, report.measured.median);
                let cell = match before
                    .iter()
                    .find(|it| it.weapon == report.weapon && it.measured != report.measured)
                {
                    Some(old) => RichText::new(format!(
                        "{} → {median}",
                        words::measured(measure, old.measured.median)
                    ))
                    .color(theme::GOLD),
                    None => RichText::new(median),
                };
                let description = format!(
                    "{}: median {} {}",
                    weapon.name,
                    words::measure_name(measure),
                    cell.text()
                );
                widgets::named(ui.label(cell), egui::Role::Cell, &description);
                ui.label(format!("{:.0}%", report.win_rate * 100.0));
                let (verdict, colour) = verdict(&job.batch, report);
                ui.colored_label(if job.is_done() { colour } else { theme::DIM }, verdict);
                ui.end_row();
            }
        });
}

fn verdict(batch: &Batch, report: &WeaponReport) -> (&'static str, egui::Color32) {
    match report.band {
        _ if report.weapon == batch.content().modes[batch.mode()].baseline_weapon => {
            ("baseline", theme::DIM)
        }
        _ if report.is_in_band() => ("inside", theme::GOOD),
        Some([low, _]) if report.measured.median < low => ("too weak", theme::DANGER),
        Some(_) => ("too strong", theme::DANGER),
        None => ("", theme::DIM),
    }
}
